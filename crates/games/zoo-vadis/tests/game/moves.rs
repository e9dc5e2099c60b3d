//! The worked examples of set-up, the four actions, special tokens and the end.

use crate::scene::*;
use baize_rules::{Chance, Game, Setup};
use baize_zoo_vadis::{Action::*, Bonus as Use, Figure, Step, Term::*, Tokens, ZooVadis};

#[test]
fn e01_setup() {
    let game = ZooVadis::new(&Setup::new("zoo-vadis", 4)).unwrap();
    let scene = Scene {
        state: game.start(Chance::new(1)),
        game,
        log: Vec::new(),
    };
    let position = scene.game.save(&scene.state);
    assert_eq!(
        position.table.figures,
        ["A3", "B1", "C3"].map(|name| (at(name), Figure::Peacock))
    );
    assert_eq!((position.bag.len(), position.table.supply), (32, 52));
    let mut counts = [0; 4];
    for action in scene.listed() {
        if let Announce(motion) = action
            && motion.is_plain()
        {
            counts[match motion.step {
                Step::Add(_) => 0,
                Step::Animal(_) => 1,
                Step::Peacock(_) => 2,
                Step::Keeper(_) => 3,
            }] += 1;
        }
    }
    assert_eq!(counts, [4, 0, 5, 9]);
}

#[test]
fn e03_one_space_exhibit() {
    let mut scene = draft("A1:T").begin();
    scene.carry(animal("A1>B1"), &[]);
    assert_eq!(
        (scene.figures("B1"), scene.totals()),
        (vec![Figure::Animal(TIGER)], vec![2; 4])
    );
    draft("A1:T B1:RIp")
        .begin()
        .refuses(Announce(animal("A1>B1")), "room in B1");
}

#[test]
fn e04_own_majority() {
    let (mut scene, motion) = (draft("A2:TTR").begin(), animal("A2>B1"));
    scene.announce(motion);
    scene.refuses(
        Offer(offer(RHINO, Some(motion), &[], &[Vote(1)])),
        "more votes than",
    );
    scene.execute(motion);
    assert_eq!((scene.hand(TIGER), scene.totals()[1]), (vec![1, 1, 3], 2));
    assert_eq!(scene.token("A2>B1"), "IV");
    assert_eq!(
        scene.log,
        ["Tiger advanced an animal from A2 to B1, and collected a III."]
    );
}

#[test]
fn e05_size_not_occupancy() {
    let mut scene = draft("A2:T").begin();
    scene.announce(animal("A2>B1"));
    scene.refuses(Execute(animal("A2>B1"), Tokens::NONE), "1 vote short");
}

#[test]
fn e07_bribe() {
    let (mut scene, motion) = (draft("B1:Tp").hand(TIGER, &[1, 4]).begin(), animal("B1>C1"));
    let boxed = scene.table().players[0].ledger.bribes;
    scene.announce(motion);
    scene.act(Execute(motion, tokens(&[4])));
    assert_eq!(
        (scene.hand(TIGER), scene.figures("B1")),
        (vec![1, 3], vec![Figure::Peacock])
    );
    assert_eq!(
        (
            scene.table().players[0].ledger.bribes - boxed,
            scene.table().supply
        ),
        (4, 52)
    );
}

#[test]
fn e09_keeper() {
    let mut scene = draft("C3:T")
        .with(|table| table.keeper = path("C3>D3"))
        .begin();
    scene.call_floor();
    scene.refuses(Execute(animal("C3>D2"), Tokens::NONE), "2 votes short");
    scene.execute(animal("C3>D3"));
    assert_eq!(
        (scene.totals()[0], scene.table().keeper),
        (2, path("C3>D3"))
    );
    assert_eq!(scene.token("C3>D3"), "III");
}

#[test]
fn e10_peacock() {
    let mut scene = draft("A3:p").begin();
    scene.carry(peacock("A3>B3"), &[]);
    assert_eq!((scene.totals()[0], scene.table().supply), (3, 51));
    assert_eq!(scene.token("A3>B3"), "III");
    for way in ["A3>B2", "A3>B3"] {
        draft("A3:p B2:R B3:I")
            .begin()
            .refuses(Announce(peacock(way)), "room");
    }
}

#[test]
fn e11_short_supply() {
    let mut scene = draft("A3:ITR")
        .mover(IBIS)
        .with(|table| table.supply = 1)
        .begin();
    scene.carry(animal("A3>B2"), &[(RHINO, Vote(1)), (TIGER, Vote(1))]);
    assert_eq!(scene.totals(), [3, 2, 5, 2]);
}

#[test]
fn e12_special_tokens() {
    let collect = |token, ready| {
        let draft = draft("A2:TT C3:p").token("A2>B1", token);
        let mut scene = draft.with(|table| table.ready_tiles[0] = ready).begin();
        scene.carry(animal("A2>B1"), &[]);
        scene
    };
    let mut scene = collect("II-Peacock", 2);
    scene.refuses(Bonus(Use::Keeper(path("A2>B1"))), "different bonus");
    scene.act(Bonus(Use::Peacock(path("C3>D3"))));
    assert_eq!((scene.totals()[0], scene.table().supply), (5, 51));

    let mut scene = collect("II-Keeper", 2);
    assert_eq!(
        scene
            .listed()
            .iter()
            .filter(|action| matches!(action, Bonus(Use::Keeper(_))))
            .count(),
        9
    );
    scene.act(Bonus(Use::Keeper(path("A2>B1"))));
    assert_eq!(
        (scene.totals()[0], scene.table().keeper),
        (4, path("A2>B1"))
    );

    let scene = collect("II-Recover", 0);
    assert_eq!(
        (
            scene.totals()[0],
            scene.table().ready_tiles[0],
            scene.asked()
        ),
        (4, 1, RHINO)
    );
}

#[test]
fn e22_scoring() {
    let end = |mover| {
        let draft = draft("ST:RpTR D3:p")
            .hand(TIGER, &[1; 14])
            .hand(RHINO, &[1; 14]);
        let mut scene = draft
            .hand(IBIS, &[1; 22])
            .hand(MARMOSET, &[1; 9])
            .mover(mover)
            .begin();
        scene.carry(peacock("D3>ST"), &[]);
        (scene.winners(), scene.totals())
    };
    assert_eq!(end(TIGER), (vec![TIGER], vec![15, 14, 22, 9]));
    assert_eq!(end(MARMOSET), (vec![RHINO], vec![14, 14, 22, 10]));
}

#[test]
fn e23_stall() {
    let eleven_turns = |figures| {
        let mut scene = draft(figures).hand(TIGER, &[5]).begin();
        (0..11).for_each(|_| scene.idle());
        scene
    };
    for (figures, winners) in [("ST:I", vec![IBIS]), ("", vec![])] {
        let mut scene = eleven_turns(figures);
        scene.idle();
        assert_eq!(scene.winners(), winners);
    }
    let mut scene = eleven_turns("ST:I");
    scene.carry(add("A1"), &[]);
    assert_eq!((scene.table().quiet_turns, scene.asked()), (0, TIGER));
}

#[test]
fn an_empty_bag_leaves_the_space_empty_but_usable() {
    let mut draft = draft("A2:TTR");
    draft.position.bag.clear();
    let mut scene = draft.begin();
    scene.carry(animal("A2>B1"), &[]);
    assert_eq!(scene.token("A2>B1"), "");
    scene.carry(animal("A2>B1"), &[(TIGER, Vote(1))]);
    scene.carry(keeper("A2>B1"), &[]);
    assert_eq!(scene.totals(), [6, 2, 2, 2]);
}

#[test]
fn the_last_move_is_paid_for_but_has_no_bonus() {
    let draft = draft("ST:RRRR D2:TTR").token("D2>ST", "II-Keeper");
    let (mut scene, motion) = (
        draft.with(|table| table.keeper = path("A2>B1")).begin(),
        animal("D2>ST"),
    );
    scene.announce(motion);
    scene.deal(offer(RHINO, Some(motion), &[PayOnMove(1)], &[Vote(1)]));
    scene.execute(motion);
    assert_eq!(
        (scene.totals(), scene.winners()),
        (vec![3, 4, 2, 2], vec![RHINO])
    );
}
