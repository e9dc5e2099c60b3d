//! The laws pass a sound game, and each of them can fail.

use baize_rules::{
    Setup,
    laws::{self, Law},
    toy::{Flaw, Toy},
};

#[test]
fn a_sound_game_passes() {
    let setups = laws::setups::<Toy>();
    assert_eq!(setups, [Setup::new("toy", 2), Setup::new("toy", 3)]);
    for setup in setups {
        (0..20).for_each(|seed| laws::check::<Toy>(&setup, seed).unwrap());
    }
}

#[test]
fn each_flaw_breaks_its_law() {
    let flaws = [
        (Flaw::LosesACard, Law::Audit),
        (Flaw::ForgetsToAsk, Law::SomeoneCanAct),
        (Flaw::ListsTooMuch, Law::ListedIsAccepted),
        (Flaw::AcceptsAnyCard, Law::AcceptedIsListed),
        (Flaw::ActsOutOfTurn, Law::AcceptedIsListed),
        (Flaw::SilentRefusal, Law::Refusals),
        (Flaw::RefusalCostsAPoint, Law::Refusals),
        (Flaw::LoadForgetsBids, Law::Saving),
        (Flaw::DealsByWhim, Law::Replay),
        (Flaw::ViewShowsNextHand, Law::GuessLooksTheSame),
        (Flaw::RefusalNamesHolder, Law::GuessLooksTheSame),
        (Flaw::LogNamesBid, Law::LogKeepsSecrets),
        (Flaw::LogNamesHand, Law::LogKeepsSecrets),
        (Flaw::RevealIsFree, Law::UndoIsNoPeek),
        (Flaw::ReshufflesHands, Law::ReshuffleIsUnseen),
        (Flaw::SheetOmitsALine, Law::ScoreSheet),
        (Flaw::TwinIds, Law::Layout),
        (Flaw::ParentComesLast, Law::Layout),
        (Flaw::RestlessLayout, Law::Layout),
        (Flaw::NoModel, Law::Art),
        (Flaw::NoPicture, Law::Art),
        (Flaw::SpotIsMissing, Law::OfferedIsLegal),
        (Flaw::OffersTooMuch, Law::OfferedIsLegal),
        (Flaw::ButtonIsMissing, Law::LegalIsOffered),
    ];
    for (flaw, law) in flaws {
        let broken = laws::check::<Toy>(&flaw.setup(3), 1).err();
        assert_eq!(broken.map(|broken| broken.law), Some(law), "{flaw:?}");
    }
}

#[test]
fn an_endless_game_and_a_wrong_setup_are_noticed() {
    let law = |setup| laws::check_play::<Toy>(&setup, 1).unwrap_err().law;
    assert_eq!(law(Flaw::NeverEnds.setup(2)), Law::Ends);
    assert_eq!(law(Setup::new("toy", 4)), Law::SetsUp);
}
