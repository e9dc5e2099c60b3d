use super::*;
use baize_pieces::{Guide, GuideForm};

fn seen_by(table: &Table, viewer: Viewer) -> String {
    let view = table.0.view(viewer);
    let words: Vec<_> = view
        .piles
        .iter()
        .map(|seen| (seen.title(), seen.details()))
        .collect();
    format!(
        "{:?} {:?} {:?} {words:?} {:?}",
        view.piles,
        view.hands,
        view.layout(),
        table.0.log()
    )
}

/// Red does all sorts with face-down cards, a bag, a hand and a hidden zone.
fn busy_table(reversed: bool) -> Table {
    let mut table = Table::new();
    let mut pack = entry("Playing cards");
    if reversed {
        pack[0].items.reverse();
    }
    let (deck, bag) = (table.put(pack, [0.0; 2]), table.add("Bag", [15.0, 0.0]));
    let zone = GuideForm::Zone {
        seat: RED,
        size: [20.0, 12.0],
    };
    table.act(Op::Guide {
        old: None,
        new: Some(Guide::new([-25.0, 0.0], zone, &[])),
    });
    table.act(Op::Shuffle(vec![deck]));
    table.act(Op::Draw {
        pile: deck,
        count: 5,
    });
    table.act(Op::Peek(deck));
    table.act(Op::Look(deck));
    table.act(Op::Pick {
        pile: deck,
        index: 9,
        to_hand: true,
    });
    let play = |at, face_up| Op::Play {
        index: 0,
        to: Pose::at(at),
        face_up,
    };
    table.act(play([15.0, 0.0], true));
    table.act(play([0.0, 14.0], false));
    let hidden = table.act(play([-25.0, 0.0], true)).made[0];
    table.carry(hidden, [-23.0, 0.0]);
    table.act(Op::Flip(vec![hidden]));
    table.act(Op::Flip(vec![hidden]));
    table.act(Op::ToHand {
        piles: vec![hidden],
        seat: RED,
    });
    table.act(Op::Give {
        index: 0,
        seat: Seat(2),
    });
    table.act(Op::Draw {
        pile: bag,
        count: 1,
    });
    table.0.undo(RED);
    table.act(play([-25.0, 0.0], true));
    table
}

#[test]
fn nothing_that_others_see_depends_on_the_hidden_cards() {
    let (one, other) = (busy_table(false), busy_table(true));
    for viewer in [Viewer::Seat(BLUE), Viewer::Public] {
        assert_eq!(seen_by(&one, viewer), seen_by(&other, viewer));
    }
    assert_ne!(
        seen_by(&one, Viewer::Seat(RED)),
        seen_by(&other, Viewer::Seat(RED))
    );
}

#[test]
fn a_shown_hand_is_seen_by_all() {
    let mut table = Table::new();
    let deck = table.deck("ab", [0.0; 2]);
    table.act(Op::Draw {
        pile: deck,
        count: 2,
    });
    let seen = |table: &Table| names(&table.0.view(Viewer::Seat(BLUE)).hands[0].items);
    assert_eq!(seen(&table), ["", ""]);
    table.act(Op::ShowHand(true));
    assert_eq!(seen(&table), ["b", "a"]);
}

#[test]
fn another_seat_cannot_reach_into_a_zone_or_lift_it() {
    let mut table = busy_table(false);
    let hidden = table.near([-25.0, 0.0]);
    assert!(table.0.view(Viewer::Seat(BLUE)).pile(hidden).is_none());
    assert!(table.refused(BLUE, Op::Peek(hidden)).contains("no longer"));
    let old = Some(table.view().guides[0].0);
    assert!(
        table
            .refused(BLUE, Op::Guide { old, new: None })
            .contains("own seat")
    );
}

#[test]
fn a_peek_and_an_undone_draw_are_announced() {
    let mut table = Table::new();
    let deck = table.deck("ab", [0.0; 2]);
    assert_eq!(names(&table.act(Op::Peek(deck)).shown), ["b"]);
    assert_eq!(
        table.last_line(),
        "Red peeked at the top of a stack of 2 cards."
    );
    table.act(Op::Draw {
        pile: deck,
        count: 1,
    });
    table.0.undo(RED);
    assert_eq!(
        table.last_line(),
        "Red undid: Red drew a card from a stack of 2 cards."
    );
}
