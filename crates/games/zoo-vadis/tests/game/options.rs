//! Every option changes what it says it does.

use crate::scene::*;
use baize_rules::{Chance, Game, Setup, Tabletop, Viewer};
use baize_zoo_vadis::{
    Action::*, Bonus as Use, Motion, Passenger, Term::*, ZooVadis, components::Species,
};

#[test]
fn special_tokens_free_choice() {
    let draft = draft("A2:TT C3:p")
        .token("A2>B1", "II-Recover")
        .option("special_tokens", "free_choice");
    let mut scene = draft.with(|table| table.ready_tiles[0] = 1).begin();
    scene.carry(animal("A2>B1"), &[]);
    for bonus in [
        Use::Recover,
        Use::Keeper(path("A2>B1")),
        Use::Peacock(path("C3>D3")),
    ] {
        assert!(scene.listed().contains(&Bonus(bonus)));
    }
}

#[test]
fn traded_bonus_kept() {
    let mut scene = crate::deals::pay_with_the_special_token("kept");
    scene.act(Bonus(Use::Keeper(path("A2>B1"))));
    assert_eq!(
        (scene.totals()[0], scene.table().keeper),
        (0, path("A2>B1"))
    );
}

#[test]
fn surplus_votes_paid() {
    let mut scene = draft("A2:TRI").option("surplus_votes", "paid").begin();
    scene.carry(animal("A2>B1"), &[(RHINO, Vote(1)), (IBIS, Vote(1))]);
    assert_eq!(scene.totals(), [5, 3, 3, 2]);
    let (mut scene, motion) = (
        draft("A2:RI")
            .mover(RHINO)
            .option("surplus_votes", "paid")
            .begin(),
        animal("A2>B1"),
    );
    scene.announce(motion);
    scene.deal(offer(IBIS, Some(motion), &[], &[Vote(1)]));
    scene.refuses(
        Offer(offer(TIGER, Some(motion), &[], &[Lend])),
        "more votes than",
    );
}

#[test]
fn own_tile_on_peacocks() {
    let begin = |value| {
        draft("A3:p B2:R A1:R")
            .mover(IBIS)
            .option("own_tile_on_peacocks", value)
            .begin()
    };
    let motion = Motion {
        ibis: true,
        ..peacock("A3>B2")
    };
    begin("off").refuses(Announce(motion), "own tile");
    let mut scene = begin("on");
    scene.refuses(
        Announce(Motion {
            ibis: true,
            ..add("A1")
        }),
        "own tile",
    );
    scene.carry(motion, &[]);
    assert_eq!((scene.totals()[2], scene.table().ready_tiles[2]), (5, 1));
}

#[test]
fn peacocks_enter_star_off() {
    let scene = draft("D2:Tp").option("peacocks_enter_star", "off").begin();
    scene.refuses(Announce(peacock("D2>ST")), "may not enter");
    scene.refuses(
        Announce(Motion {
            rhino: Some(Passenger::Peacock),
            ..animal("D2>ST")
        }),
        "may not enter",
    );
}

#[test]
fn change_none() {
    let (mut scene, motion) = (
        draft("A2:TR")
            .hand(TIGER, &[5])
            .option("change", "none")
            .begin(),
        animal("A2>B1"),
    );
    scene.announce(motion);
    scene.refuses(Offer(offer(RHINO, None, &[Pay(1)], &[])), "no change");
    scene.deal(offer(RHINO, Some(motion), &[PayOnMove(1)], &[Vote(1)]));
    scene.execute(motion);
    assert_eq!(
        (scene.hand(TIGER), scene.hand(RHINO)),
        (vec![5], vec![1, 1, 1, 3])
    );
}

#[test]
fn recover_both() {
    let draft = draft("A2:TT")
        .token("A2>B1", "II-Recover")
        .option("recover", "both");
    let mut scene = draft.with(|table| table.ready_tiles[0] = 0).begin();
    scene.carry(animal("A2>B1"), &[]);
    assert_eq!(scene.table().ready_tiles[0], 2);
}

#[test]
fn abilities_off() {
    let draft = draft("A2:TT A1:R")
        .token("A2>B1", "II-Recover")
        .option("abilities", "off");
    let mut scene = draft
        .option("special_tokens", "free_choice")
        .with(|table| table.ready_tiles.fill(0))
        .begin();
    scene.refuses(
        Announce(Motion {
            ibis: true,
            ..add("A1")
        }),
        "without abilities",
    );
    scene.carry(animal("A2>B1"), &[]);
    assert_eq!((scene.table().ready_tiles[0], scene.asked()), (0, RHINO));
}

#[test]
fn open_laurels() {
    for (value, seen) in [("off", 0), ("on", 4)] {
        let scene = draft("").option("open_laurels", value).begin();
        assert_eq!(
            scene
                .game
                .view(&scene.state, Viewer::Public)
                .hands
                .iter()
                .flatten()
                .count(),
            seen
        );
    }
}

#[test]
fn stall_rounds() {
    let mut scene = draft("ST:I").option("stall_rounds", "2").begin();
    (0..8).for_each(|_| scene.idle());
    assert_eq!(scene.winners(), [IBIS]);
}

#[test]
fn the_summary_preset_changes_two_options() {
    let resolved = |setup: Setup| {
        setup
            .resolved(&ZooVadis::ABOUT, &ZooVadis::options(3))
            .unwrap()
    };
    let usual = || Setup::new("zoo-vadis", 3);
    let by_hand = usual()
        .with("special_tokens", "free_choice")
        .with("surplus_votes", "paid");
    assert_eq!(
        resolved(usual().with("preset", "summary")),
        resolved(by_hand)
    );
    assert_eq!(
        resolved(usual().with("preset", "published")),
        resolved(usual())
    );
}

#[test]
fn species_may_be_chosen_but_not_shared() {
    let setup = Setup::new("zoo-vadis", 7).with("species_2", "ibis");
    let game = ZooVadis::new(&setup).unwrap();
    let deals = [1, 2].map(|seed| game.save(&game.start(Chance::new(seed))).table.species);
    assert!(deals[0] != deals[1] && deals.iter().all(|species| species[1] == Species::Ibis));
    let problem = ZooVadis::new(&setup.with("species_5", "ibis"))
        .err()
        .unwrap();
    assert!(
        problem
            .to_string()
            .starts_with("Players 2 and 5 are both the Ibis")
    );
}

#[test]
fn without_abilities_the_reference_offers_no_tile() {
    for special_tokens in ["by_icon", "free_choice"] {
        let setup = Setup::new("zoo-vadis", 4)
            .with("abilities", "off")
            .with("special_tokens", special_tokens);
        let topics = ZooVadis::new(&setup).unwrap().reference();
        let mut paragraphs = topics.iter().flat_map(|topic| &topic.paragraphs);
        assert!(!paragraphs.any(|text| text.contains("recover")));
    }
}
