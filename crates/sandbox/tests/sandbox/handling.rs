use super::*;
use baize_pieces::{Guide, GuideForm, Kind, Lattice, Posture, Spin};
use baize_sandbox::{Rested, TableSize};

/// The middle of a square of a chessboard in the middle of the table.
fn square(name: &str) -> Point {
    let [file, rank] = [name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1'];
    [file, rank].map(|index| ((f32::from(index) - 3.5) * 44.0).round() / 10.0)
}

#[test]
fn a_chessman_snaps_to_a_square_and_turns_another_off_the_board() {
    let mut table = Table::new();
    let board = table.add("Chess set", [0.0; 2]);
    let [pawn, victim] = ["e2", "d7"].map(|name| table.near(square(name)));
    table.carry(pawn, [square("e4")[0] + 1.5, square("e4")[1] - 1.9]);
    assert_eq!(table.at(pawn), square("e4"));
    table.carry(pawn, square("d7"));
    assert_eq!(table.at(pawn), square("d7"));
    assert!(table.at(victim).iter().any(|v| v.abs() > 20.0) && table.base(victim) == 0.0);
    assert!(
        table
            .refused(
                RED,
                Op::Move {
                    piles: vec![board],
                    to: Pose::default(),
                    under: false
                }
            )
            .contains("locked")
    );
}

#[test]
fn a_board_carries_its_men_and_its_grid() {
    let mut table = Table::new();
    let board = table.add("Chess set", [0.0; 2]);
    let (rook, bystander) = (table.near(square("a1")), table.add("Pawn", [-30.0, 0.0]));
    table.act(Op::Lock {
        piles: vec![board],
        locked: false,
    });
    table.act(Op::Move {
        piles: vec![board],
        to: Pose::at([11.0, 0.0]).turned(90.0),
        under: false,
    });
    assert_eq!(table.at(rook), [-4.4, 15.4]);
    assert_eq!(table.at(bystander), [-30.0, 0.0]);
    table.carry(rook, [12.0, 1.0]);
    assert_eq!(table.at(rook), [13.2, 2.2]);
}

#[test]
fn a_cube_stacks_and_sinks_when_what_held_it_is_gone() {
    let mut table = Table::new();
    let [lower, upper] = [0.0, 9.0].map(|x| table.add("Cube", [x, 0.0]));
    table.carry(upper, [0.1, 0.0]);
    assert!((table.base(upper) - 1.2).abs() < 1e-3);
    table.act(Op::Delete(vec![lower]));
    assert_eq!((table.at(upper), table.base(upper)), ([0.1, 0.0], 0.0));
}

#[test]
fn figures_never_share_a_place_or_leave_the_table() {
    let mut table = Table::new();
    let mut pawns: Vec<PileId> = (0..12).map(|_| table.add("Pawn", [0.0; 2])).collect();
    for &pawn in &pawns[..6] {
        table.carry(pawn, [500.0, 500.0]);
    }
    pawns.extend(table.act(Op::Copy(pawns.clone())).made);
    for (index, &pawn) in pawns.iter().enumerate() {
        let at = table.at(pawn);
        assert!(
            TableSize::Small.bounds().grown(-0.5).contains(at) && table.base(pawn) == 0.0,
            "{at:?}"
        );
        for other in pawns[..index].iter().map(|&other| table.at(other)) {
            assert!(
                (at[0] - other[0]).hypot(at[1] - other[1]) > 1.2,
                "{at:?} {other:?}"
            );
        }
    }
    assert!(table.act(Op::TableSize(TableSize::Large)).made.is_empty());
    table.carry(pawns[0], [70.0, 0.0]);
    assert!(
        table
            .refused(RED, Op::TableSize(TableSize::Small))
            .contains("off that table")
    );
}

#[test]
fn a_snap_point_sets_place_turn_and_face_for_its_own_kind() {
    let mut table = Table::new();
    let form = GuideForm::Point {
        turns: true,
        face_up: Some(true),
    };
    let guide = Guide {
        pose: Pose::at([10.0, 5.0]).turned(90.0),
        ..Guide::new([0.0; 2], form, &["card"])
    };
    table.act(Op::Guide {
        old: None,
        new: Some(guide),
    });
    let (card, cube) = (table.deck("a", [-20.0, 0.0]), table.add("Cube", [0.0; 2]));
    table.carry(cube, [10.5, 5.0]);
    table.carry(card, [11.0, 6.0]);
    assert_eq!((table.at(cube), table.at(card)), ([10.5, 5.0], [10.0, 5.0]));
    assert_eq!(
        (
            table.pile(card).pose.turn,
            table.pile(card).items[0].posture
        ),
        (90.0, Posture::Upright)
    );
}

#[test]
fn a_guide_placed_on_a_board_travels_with_it() {
    let mut table = Table::new();
    let note = table.add("Ruler", [0.0; 2]);
    table.act(Op::Guide {
        old: None,
        new: Some(Guide::point([5.0, 0.0], &[])),
    });
    table.carry(note, [0.0, 10.0]);
    let cube = table.add("Cube", [-20.0, -10.0]);
    table.carry(cube, [5.4, 10.3]);
    assert_eq!(table.at(cube), [5.0, 10.0]);
}

#[test]
fn a_hex_grid_turns_in_sixths() {
    let mut table = Table::new();
    let lattice = Lattice {
        hex: true,
        pitch: 4.0,
        cells: [3, 3],
        captures: false,
    };
    table.act(Op::Guide {
        old: None,
        new: Some(Guide::new([0.0; 2], GuideForm::Grid(lattice), &[])),
    });
    let card = table.deck("a", [-20.0, 0.0]);
    table.act(Op::Move {
        piles: vec![card],
        to: Pose::at([-0.5, 3.0]).turned(50.0),
        under: false,
    });
    assert_eq!(
        (table.at(card), table.pile(card).pose.turn),
        ([-1.0, 3.5], 60.0)
    );
    assert_eq!(table.view().turn_step(card), 60.0);
}

#[test]
fn dice_report_their_faces_and_total() {
    let mut table = Table::new();
    let rested = [("d6", 6, 4, -9.0), ("d20", 20, 17, 9.0)].map(|(name, sides, face, x)| Rested {
        pile: table.add(name, [x, 0.0]),
        at: [x, 3.0],
        base: 0.0,
        spin: baize_chest::Die::with(sides)
            .unwrap()
            .resting(face)
            .then(Spin::turn(33.0)),
    });
    table.act(Op::Rest(rested.into()));
    assert_eq!(table.last_line(), "Red rolled 4 + 17 = 21.");
    assert_eq!(
        table.pile(rested[1].pile).items[0].kind,
        Kind::Die {
            sides: 20,
            shows: 17
        }
    );
    assert_eq!(table.pile(rested[1].pile).pose.turn.round(), 33.0);
}

#[test]
fn physics_loses_nothing_and_reorders_no_stack() {
    let mut table = Table::new();
    let (deck, card) = (table.deck("abc", [0.0; 2]), table.deck("d", [20.0, 0.0]));
    let over = Posture::Upright.spin();
    let rested = |pile, at| Rested {
        pile,
        at,
        base: 0.0,
        spin: over,
    };
    table.act(Op::Rest(vec![
        rested(deck, [3.0, 3.0]),
        rested(card, [90.0, 0.0]),
    ]));
    table.act(Op::Rest(vec![rested(card, [f32::NAN, 0.0])]));
    assert_eq!(
        (table.at(deck), table.names(deck).concat()),
        ([3.0, 3.0], "abc".into())
    );
    assert_eq!(
        (table.at(card), table.pile(card).items[0].posture),
        ([20.0, 0.0], Posture::FaceDown)
    );
}

#[test]
fn impossible_edits_are_refused() {
    let mut table = Table::new();
    let pile = table.add("d6", [0.0; 2]);
    let piles = vec![pile];
    for (op, cause) in [
        (
            Op::Resize {
                piles: piles.clone(),
                scale: 0.0,
            },
            "a quarter",
        ),
        (
            Op::Resize {
                piles: piles.clone(),
                scale: f32::NAN,
            },
            "a quarter",
        ),
        (
            Op::Move {
                piles: piles.clone(),
                to: Pose::at([f32::INFINITY, 0.0]),
                under: false,
            },
            "no place",
        ),
        (
            Op::Turn {
                piles,
                degrees: f32::NAN,
            },
            "no place",
        ),
        (Op::Set { pile, value: 7 }, "1 to 6"),
        (
            Op::Rename {
                pile,
                name: "x".repeat(81),
            },
            "80 characters",
        ),
        (Op::Seats(9), "1 to 8"),
    ] {
        assert!(table.refused(RED, op).contains(cause), "{cause}");
    }
}

#[test]
fn nothing_hangs_from_the_edge_of_a_tall_stack() {
    let mut table = Table::new();
    table.add("Chips of 5", [0.0; 2]);
    for (piece, at) in [
        (table.deck("a", [20.0, 0.0]), [4.5, 0.0]),
        (table.add("Pawn", [-20.0, 0.0]), [-2.6, 0.0]),
    ] {
        table.carry(piece, at);
        assert_eq!(table.base(piece), 0.0);
    }
}
