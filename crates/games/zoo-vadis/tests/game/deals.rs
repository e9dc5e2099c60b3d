//! The worked examples of negotiation, and offers that cannot be made.

use crate::scene::*;
use baize_rules::{Game, Seat, SeatSet, Signal, Undo, Viewer};
use baize_zoo_vadis::{Action::*, Bonus as Use, Pattern, Term::*, Tokens, Why};

#[test]
fn e06_a_bought_vote() {
    let (mut scene, motion) = (draft("A3:TRR").token("A3>B2", "V").begin(), animal("A3>B2"));
    scene.announce(motion);
    scene.deal(offer(RHINO, Some(motion), &[PayOnMove(3)], &[Vote(2)]));
    scene.execute(motion);
    assert_eq!(
        (scene.hand(TIGER), scene.hand(RHINO), scene.table().supply),
        (vec![1; 4], vec![1; 7], 50)
    );
}

#[test]
fn e08_buying_a_bribe() {
    let (mut scene, motion) = (draft("B1:Tp").hand(IBIS, &[2]).begin(), animal("B1>C1"));
    scene.announce(motion);
    scene.refuses(Execute(motion, tokens(&[1, 1])), "II or more");
    scene.deal(offer(IBIS, None, &[Pay(2)], &[Give(2)]));
    scene.act(Execute(motion, tokens(&[2])));
    assert_eq!((scene.hand(TIGER), scene.hand(IBIS)), (vec![3], vec![1, 1]));
}

/// Tiger, with nothing, pays for Rhino's vote out of a II-Keeper.
pub fn pay_with_the_special_token(traded_bonus: &str) -> Scene {
    let draft = draft("A2:TR").hand(TIGER, &[]).token("A2>B1", "II-Keeper");
    let (mut scene, motion) = (
        draft.option("traded_bonus", traded_bonus).begin(),
        animal("A2>B1"),
    );
    scene.announce(motion);
    scene.deal(offer(RHINO, Some(motion), &[PayOnMove(2)], &[Vote(1)]));
    scene.execute(motion);
    scene
}

#[test]
fn e13_bonus_traded_away() {
    let scene = pay_with_the_special_token("lost");
    assert_eq!(
        (scene.hand(TIGER), scene.hand(RHINO)),
        (vec![], vec![1, 1, 1, 2])
    );
    assert_eq!(
        (scene.table().turn.mover, scene.table().keeper),
        (RHINO, path("D2>ST"))
    );
}

#[test]
fn e19_failed_vote() {
    let (mut scene, motion) = (draft("A3:TRI").begin(), animal("A3>B2"));
    scene.announce(motion);
    scene.deal(offer(RHINO, Some(motion), &[PayOnMove(1)], &[Vote(1)]));
    let ask = Offer(offer(IBIS, Some(motion), &[], &[Vote(1)]));
    scene.act(ask.clone());
    scene.act(Decline(None));
    scene.refuses(ask, "has been declined");
    scene.refuses(Accept(None), "lapses");
    scene.refuses(Execute(motion, Tokens::NONE), "1 vote short");
    scene.execute(add("A1"));
    assert_eq!((scene.totals(), scene.table().supply), (vec![2; 4], 52));
}

#[test]
fn e20_thread_limit() {
    let (mut scene, motion) = (draft("A2:TR").begin(), animal("A2>B1"));
    let bid = |price| offer(RHINO, Some(motion), &[PayOnMove(price)], &[Vote(1)]);
    let demand = |price| offer(TIGER, Some(motion), &[Vote(1)], &[PayOnMove(price)]);
    scene.announce(motion);
    scene.act(Offer(bid(1)));
    scene.act(Counter(demand(4), None));
    scene.act(Counter(bid(2), None));
    scene.act(Counter(demand(3), Some(Why::YouLead)));
    scene.refuses(Counter(bid(1), None), "fourth offer");
    assert_eq!(scene.listed(), [Accept(None), Decline(None)]);
    scene.act(Accept(None));
    let deal = "Rhino and Tiger haggled and agreed: Rhino gives 1 vote, and Tiger pays 3 laurels if the move is made. Rhino: “You are too far ahead.”";
    assert_eq!(scene.log[1..], [deal]);
}

#[test]
fn an_impossible_offer_is_refused_with_its_reason() {
    let (mut scene, motion) = (draft("A3:TR").begin(), animal("A3>B2"));
    scene.refuses(Execute(add("A1"), Tokens::NONE), "Announce a move");
    scene.announce(motion);
    let named = Some(motion);
    for (wrong, words) in [
        (
            offer(RHINO, None, &[Pay(3)], &[]),
            "not have that many laurels",
        ),
        (offer(RHINO, None, &[Give(2)], &[]), "not have the token"),
        (offer(RHINO, None, &[Give(9)], &[]), "II to V"),
        (offer(RHINO, None, &[Pay(0)], &[]), "1 to 192"),
        (offer(RHINO, None, &[Pay(1), Pay(1)], &[]), "twice"),
        (offer(RHINO, None, &[Give(2); 5], &[]), "at most four"),
        (offer(RHINO, None, &[], &[]), "at least one"),
        (offer(TIGER, None, &[Pay(1)], &[]), "two players"),
        (offer(Seat(200), None, &[Pay(1)], &[]), "Nobody sits"),
        (offer(RHINO, None, &[], &[Vote(1)]), "which move"),
        (
            offer(RHINO, named, &[PayOnMove(6)], &[Vote(1)]),
            "would owe",
        ),
        (offer(RHINO, named, &[], &[Vote(2)]), "that many votes"),
        (offer(IBIS, named, &[], &[Vote(1)]), "that many votes"),
        (offer(IBIS, named, &[], &[Lend]), "does not use"),
        (offer(RHINO, named, &[], &[Vote(1), Withhold]), "withhold"),
        (
            offer(RHINO, named, &[Do(Tokens::NONE)], &[Vote(1)]),
            "1 vote short",
        ),
        (
            offer(RHINO, named, &[UseBonus(Use::Skip)], &[]),
            "no special token",
        ),
        (
            offer(RHINO, Some(animal("A3>B3")), &[], &[Vote(1)]),
            "not been announced",
        ),
    ] {
        scene.refuses(Offer(wrong), words);
    }
    scene.act(Offer(offer(RHINO, named, &[], &[Vote(1)])));
    assert!(scene.game.check(&scene.state, IBIS, &Accept(None)).is_err());
    assert!(
        scene
            .game
            .check(&scene.state, TIGER, &Accept(None))
            .is_err()
    );
}

#[test]
fn asking_for_too_much_tells_the_sender_nothing() {
    let mut scene = draft("").begin();
    scene.call_floor();
    scene.act(Offer(offer(RHINO, None, &[], &[Pay(50), Give(5)])));
    assert_eq!(scene.listed(), [Decline(None)]);
    assert_eq!(
        scene
            .game
            .automatic(&scene.state, RHINO, SeatSet::only(RHINO)),
        None
    );
    let hands = scene.game.view(&scene.state, Viewer::Seat(TIGER)).hands;
    assert_eq!(hands, [Some(tokens(&[1, 1])), None, None, None]);
}

#[test]
fn a_do_term_cuts_the_floor_round_short() {
    let mut scene = draft("A2:TR").begin();
    scene.act(CallFloor);
    scene.deal(offer(
        TIGER,
        Some(animal("A2>B1")),
        &[Vote(1)],
        &[Do(Tokens::NONE), PayOnMove(1)],
    ));
    assert_eq!(
        (scene.totals(), scene.table().turn.mover),
        (vec![4, 4, 2, 2], RHINO)
    );
}

#[test]
fn a_bonus_can_be_sold_beforehand_or_afterwards_or_lost_in_a_deal() {
    let (motion, bonus) = (animal("A2>B1"), Use::Keeper(path("C1>D1")));
    let announced = || {
        let mut scene = draft("A2:TT").token("A2>B1", "II-Keeper").begin();
        scene.announce(motion);
        scene
    };
    let mut scene = announced();
    scene.refuses(
        Offer(offer(
            IBIS,
            Some(motion),
            &[UseBonus(bonus), PayOnMove(3)],
            &[],
        )),
        "special token",
    );
    scene.deal(offer(
        IBIS,
        Some(motion),
        &[UseBonus(bonus)],
        &[PayOnMove(1)],
    ));
    scene.execute(motion);
    assert_eq!(
        (scene.table().keeper, scene.totals()),
        (path("C1>D1"), vec![5, 2, 1, 2])
    );
    for (term, keeper) in [(DoBonus(bonus), "C1>D1"), (Give(2), "D2>ST")] {
        let mut scene = announced();
        scene.execute(motion);
        scene.refuses(
            Offer(offer(IBIS, None, &[], &[Withhold])),
            "move has been made",
        );
        scene.deal(offer(IBIS, None, &[term], &[Pay(1)]));
        assert_eq!(
            (scene.table().keeper, scene.table().turn.mover),
            (path(keeper), RHINO)
        );
    }
}

#[test]
fn the_mover_always_keeps_an_action() {
    let mut scene = draft("").begin();
    scene.call_floor();
    scene.deal(offer(
        RHINO,
        None,
        &["A1", "A2", "A3", "A4"].map(|name| Avoid(Pattern::Enter(at(name)))),
        &[],
    ));
    scene.refuses(
        Offer(offer(RHINO, None, &[Avoid(Pattern::MoveKeeper)], &[])),
        "no action",
    );
}

#[test]
fn floor_rounds_and_threads_run_out() {
    let mut scene = draft("").begin();
    (0..4).for_each(|_| scene.call_floor());
    scene.refuses(Announce(add("A1")), "four times");
    for amount in 1..=8 {
        scene.act(Offer(offer(RHINO, None, &[], &[Pay(amount)])));
        scene.act(Decline(None));
    }
    scene.refuses(Offer(offer(IBIS, None, &[Pay(1)], &[])), "as many deals");
    assert!(
        scene
            .listed()
            .iter()
            .all(|action| matches!(action, Execute(..)))
    );
}

#[test]
fn humans_pass_by_themselves_unless_their_hand_is_up() {
    let mut scene = draft("").begin();
    scene.act(Signal::RaiseHand(IBIS).to_action().parse().unwrap());
    scene.act(Announce(add("A1")));
    let humans = Seat::all(4).collect();
    assert_eq!(
        scene.game.automatic(&scene.state, RHINO, SeatSet::EMPTY),
        None
    );
    assert_eq!(
        scene.game.automatic(&scene.state, RHINO, humans),
        Some(Pass)
    );
    assert_eq!(
        scene
            .game
            .apply(&mut scene.state, RHINO, &Pass, &mut |_, _| panic!()),
        Undo::Pass
    );
    assert_eq!(scene.game.automatic(&scene.state, IBIS, humans), None);
    scene.deal(offer(RHINO, None, &[Pay(1)], &[]));
    assert!(scene.table().raised_hands.is_empty() && scene.asked() == MARMOSET);
}

#[test]
fn the_log_names_a_deals_move_unless_it_has_just_told_of_it() {
    let mut scene = draft("A2:TR").begin();
    scene.announce(animal("A2>B1"));
    scene.announce(add("A1"));
    scene.deal(offer(IBIS, Some(add("A1")), &[], &[PayOnMove(1)]));
    assert_eq!(
        scene.log,
        [
            "Tiger wants to advance an animal from A2 to B1, and is 1 vote short.",
            "Tiger and Ibis agreed: Ibis pays 1 laurel if the move is made; the move is to add an animal to A1."
        ]
    );
}
