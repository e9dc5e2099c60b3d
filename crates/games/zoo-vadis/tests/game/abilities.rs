//! The worked examples of the seven tiles, and their limits.

use crate::scene::*;
use baize_zoo_vadis::{Action::*, Figure, Motion, Passenger, Term::*, Tokens};

#[test]
fn e02_full_entrances() {
    let mut scene = draft("A1:R A2:RRI A3:IIMMM A4:p").begin();
    for entrance in ["A1", "A2", "A3", "A4"] {
        scene.refuses(Announce(add(entrance)), "room");
    }
    let squeeze = Motion {
        ibis: true,
        ..add("A2")
    };
    scene.carry(squeeze, &[(IBIS, Lend)]);
    assert_eq!((scene.figures("A2").len(), scene.totals()[2]), (4, 4));
    assert_eq!(
        (scene.table().ready_tiles[2], scene.table().supply),
        (1, 50)
    );
    scene.refuses(Announce(squeeze), "room");
}

#[test]
fn e14_armadillo() {
    let mut scene = draft("A3:T").species(MARMOSET, "armadillo").begin();
    scene.refuses(Announce(animal("A3>C3")), "No path");
    scene.carry(
        Motion {
            armadillo: true,
            ..animal("A3>C3")
        },
        &[(MARMOSET, Lend)],
    );
    assert_eq!(
        (scene.totals(), scene.table().ready_tiles[3]),
        (vec![2, 2, 2, 3], 1)
    );
    assert_eq!(scene.figures("C3"), [Figure::Animal(TIGER)]);
}

#[test]
fn e15_rhino() {
    let both = |way| Motion {
        rhino: Some(Passenger::Animal),
        ..animal(way)
    };
    let mut scene = draft("A2:TT").begin();
    scene.refuses(Announce(both("A2>B2")), "room in B2");
    scene.carry(both("A2>B1"), &[(RHINO, Lend)]);
    assert_eq!(
        (scene.totals(), scene.table().ready_tiles[1]),
        (vec![5, 2, 2, 2], 1)
    );
    assert_eq!(scene.figures("B1").len(), 2);
}

#[test]
fn e16_marmoset() {
    let mut scene = draft("A2:TT").token("C1>D1", "V").begin();
    let fetch = |space| Motion {
        marmoset: Some(path(space)),
        ..animal("A2>B1")
    };
    scene.refuses(Announce(fetch("D2>ST")), "change nothing");
    scene.carry(fetch("C1>D1"), &[(MARMOSET, Lend)]);
    assert_eq!(scene.totals(), [7, 2, 2, 3]);
    assert_eq!([scene.token("C1>D1"), scene.token("A2>B1")], ["IV", "III"]);
}

#[test]
fn e17_tiger() {
    let motion = animal("C1>D1");
    let mut scene = draft("C1:R").mover(RHINO).begin();
    scene.carry(motion, &[(TIGER, Lend)]);
    assert_eq!(
        (scene.totals(), scene.table().supply),
        (vec![4, 5, 2, 2], 50)
    );

    let mut scene = draft("C1:T").begin();
    scene.announce(motion);
    scene.refuses(
        Offer(offer(RHINO, Some(motion), &[Lend], &[])),
        "only to the player whose turn",
    );
    scene.refuses(Execute(motion, Tokens::NONE), "1 vote short");
}

#[test]
fn e18_hyena_and_crocodile() {
    let mut scene = draft("C3:T")
        .species(IBIS, "hyena")
        .species(MARMOSET, "crocodile")
        .begin();
    let motion = Motion {
        hyena: Some(path("C3>D3")),
        crocodile: true,
        ..animal("C3>D3")
    };
    scene.carry(motion, &[(IBIS, Lend), (MARMOSET, Lend)]);
    assert_eq!(
        (scene.totals(), scene.table().keeper),
        (vec![5, 2, 2, 3], path("C3>D3"))
    );
    assert_eq!(scene.token("C3>D3"), "IV");
}

#[test]
fn a_tile_needs_an_owner_consent_and_a_purpose() {
    let mut scene = draft("A1:R A3:T D1:T ST:RRRR")
        .with(|table| table.ready_tiles[1] = 0)
        .begin();
    scene.refuses(
        Announce(Motion {
            ibis: true,
            ..add("A2")
        }),
        "change nothing",
    );
    scene.refuses(
        Announce(Motion {
            armadillo: true,
            ..animal("A3>C3")
        }),
        "Nobody is playing",
    );
    scene.call_floor();
    scene.refuses(
        Execute(
            Motion {
                ibis: true,
                ..add("A1")
            },
            Tokens::NONE,
        ),
        "Ibis has not agreed",
    );
    let pair = Motion {
        rhino: Some(Passenger::Animal),
        ..animal("A2>B1")
    };
    draft("A2:TT")
        .with(|table| table.ready_tiles[1] = 0)
        .begin()
        .refuses(Announce(pair), "no tile ready");
    let crowding = Motion {
        ibis: true,
        rhino: Some(Passenger::Animal),
        ..animal("D2>ST")
    };
    draft("D2:TT ST:RRRR")
        .begin()
        .refuses(Announce(crowding), "room in the Star");
}
