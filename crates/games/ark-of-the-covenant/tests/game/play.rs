//! What the examples cannot say: the log, steps, undo, forced moves and the score sheet.

use crate::{Staged, action, game, listed, setup, spell};
use baize_ark_of_the_covenant::{Action, ArkOfTheCovenant, components};
use baize_pieces::Mark;
use baize_rules::{Chance, Game, Seat, SeatSet, Undo};
use std::collections::BTreeSet;

#[test]
fn the_log_tells_a_game_and_the_sheet_adds_it_up() {
    let mut staged = Staged::new(&["T18", "T21", "T01", "T45", "T46"]);
    let log = staged.play(
        r#"{"lay": {"cell": [0, 1], "turn": 0}}
        {"prophet": {"on": "city", "side": "N"}}
        {"lay": {"cell": [0, 2], "turn": 2}}
        "pass"
        {"enter_ark": [0, 1]}
        {"lay": {"cell": [1, 0], "turn": 0}}
        {"follower": {"on": "road", "side": "E"}}
        {"lay": {"cell": [2, 0], "turn": 0}}
        {"move_ark": [[0, 0], [1, 0], [2, 0]]}"#,
    );
    assert_eq!(
        log,
        [
            "Red laid a tile with a city.",
            "Red put the prophet in a city.",
            "Blue laid a tile with a city.",
            "Red scored 16 for a city of 3 tiles with 1 scroll, doubled by the prophet. Red's prophet left the game.",
            "Blue completed the first city and brought in the Ark.",
            "Red drew a tile with a city on 4 sides and a scroll. It fitted nowhere and left the game.",
            "Red laid a tile with a road.",
            "Red put a follower on a road.",
            "Blue laid a tile with a road.",
            "Blue moved the Ark 3 tiles.",
            "Red scored 1 on the Ark's second step.",
            "The pile ran out, and final scoring began.",
            "Red scored 4 for an unfinished road of 3 tiles with 1 oasis.",
        ]
    );
    let outcome = staged.game.outcome(&staged.state).unwrap();
    let earned = outcome.sheet.iter().filter(|line| line.points != [0, 0]);
    let earned: Vec<_> = earned
        .map(|line| (line.label.as_str(), line.points[0]))
        .collect();
    assert_eq!(
        earned,
        [("Cities", 16), ("The Ark", 1), ("Unfinished roads", 4)]
    );
    assert_eq!(
        (outcome.scores, outcome.winners),
        (vec![21, 0], SeatSet::only(Seat(0)))
    );
    assert_eq!(staged.game.turns(&staged.state), 4);
    assert!(
        staged.view().table.map[3].piece.is_some(),
        "pieces stay for the last picture"
    );
}

#[test]
fn equal_scores_share_the_win() {
    let mut staged = Staged::new(&["T44"]);
    staged.play("{\"lay\": {\"cell\": [1, 0], \"turn\": 0}}\n\"pass\"");
    assert_eq!(staged.game.outcome(&staged.state).unwrap().winners.len(), 2);
}

#[test]
fn a_follower_that_scores_at_once_is_seen_first_and_only_a_draw_stops_undo() {
    let Staged { game, mut state } = Staged::new(&["T21", "T44"]);
    let mut seen = Vec::new();
    let undos = [
        r#"{"lay": {"cell": [0, 1], "turn": 2}}"#,
        r#"{"follower": {"on": "city", "side": "S"}}"#,
        r#"{"enter_ark": [0, 0]}"#,
    ]
    .map(|json| {
        game.apply(&mut state, Seat(0), &action(json), &mut |state, _| {
            let table = game.save(state).table;
            seen.push((
                table.map[1].piece.is_some(),
                game.scores(state)[0],
                table.ark.is_some(),
                table.drawn.is_some(),
            ));
        })
    });
    assert_eq!(undos, [Undo::Free, Undo::Free, Undo::Revealed]);
    assert_eq!(
        seen,
        [
            (false, 0, false, false),
            (true, 0, false, false),
            (false, 4, false, false),
            (false, 4, true, false),
            (false, 4, true, true),
        ]
    );
}

#[test]
fn only_a_decision_with_one_answer_is_automatic() {
    let automatic = |staged: &Staged| {
        staged
            .game
            .automatic(&staged.state, staged.seat(), SeatSet::EMPTY)
    };
    // The all-city tile has one place, and looks the same in all four turns.
    let mut staged = Staged::new(&["T01", "T02", "T44"]);
    assert_eq!(listed(&staged.game, &staged.state).len(), 4);
    assert_eq!(
        automatic(&staged),
        Some(Action::Lay {
            cell: [0, 1],
            turn: 0
        })
    );
    staged.play(r#"{"lay": {"cell": [0, 1], "turn": 3}}"#);
    assert_eq!(automatic(&staged), None);
    staged.play(r#"{"follower": {"on": "city", "side": "N"}}"#);
    assert_eq!(automatic(&staged), None);

    // Its only city is taken, and there is no Ark to move.
    let mut staged = Staged::new(&["T18", "T01", "T44"]);
    staged.play(
        r#"{"lay": {"cell": [0, 1], "turn": 0}}
        {"follower": {"on": "city", "side": "N"}}
        {"lay": {"cell": [0, 2], "turn": 0}}"#,
    );
    assert_eq!(automatic(&staged), Some(Action::Pass));
}

#[test]
fn the_largest_set_can_be_laid_in_one_line() {
    let length = components::MAX_TILES as i32 - 1;
    for way in [1, -1] {
        let mut staged = Staged::new(&vec!["T44"; length as usize]);
        for x in 1..=length {
            let act = if x == 1 {
                r#"{"follower": {"on": "road", "side": "E"}}"#
            } else {
                r#""pass""#
            };
            staged.play(&format!(
                "{{\"lay\": {{\"cell\": [{}, 0], \"turn\": 0}}}}\n{act}",
                x * way
            ));
        }
        let reloaded = staged.game.load(staged.game.save(&staged.state)).unwrap();
        assert_eq!(staged.game.scores(&reloaded), [length + 1, 0]);
    }
}

#[test]
fn the_first_seat_is_chosen_or_drawn_by_lot() {
    let firsts = |game: ArkOfTheCovenant| -> BTreeSet<_> {
        (0..60)
            .filter_map(|seed| game.active(&game.start(Chance::new(seed))).first())
            .collect()
    };
    assert_eq!(firsts(game(4)), Seat::all(4).collect());
    assert_eq!(
        firsts(ArkOfTheCovenant::new(&setup(4).with("first_seat", "3")).unwrap()),
        [Seat(2)].into()
    );
    assert!(ArkOfTheCovenant::new(&setup(4).with("first_seat", "5")).is_err());
}

#[test]
fn a_refusal_names_the_rule_and_marks_the_cause() {
    let refusal = |Staged { game, state }: &Staged, seat, json| {
        let refusal = game.explain(&game.check(state, Seat(seat), &action(json)).unwrap_err());
        (spell(&refusal.text), refusal.culprits)
    };
    let mut staged = Staged::new(&["T44", "T45"]);
    let (words, culprits) = refusal(&staged, 0, r#"{"lay": {"cell": [1, 0], "turn": 1}}"#);
    assert!(words.contains("a field would meet a road"), "{words}");
    let [Mark::Line(edge)] = &culprits[..] else {
        panic!("{culprits:?}")
    };
    assert!(
        edge.iter()
            .all(|[x, y]| (x - 2.27).abs() < 0.01 && (y.abs() - 2.25).abs() < 0.01),
        "{edge:?}"
    );
    let (words, _) = refusal(
        &staged,
        0,
        r#"{"lay": {"cell": [2147483647, -2147483648], "turn": 0}}"#,
    );
    assert!(words.contains("must touch"), "{words}");

    staged.play(
        r#"{"lay": {"cell": [1, 0], "turn": 0}}
        {"follower": {"on": "road", "side": "E"}}
        {"lay": {"cell": [-1, 0], "turn": 0}}"#,
    );
    let (words, culprits) = refusal(&staged, 1, r#"{"follower": {"on": "road", "side": "E"}}"#);
    assert!(
        words.starts_with("Red already has a piece on this road."),
        "{words}"
    );
    assert_eq!(culprits, [Mark::Piece("piece/1".into())]);
    let (words, _) = refusal(&staged, 1, r#"{"follower": {"on": "field", "side": "N"}}"#);
    assert!(words.ends_with("N1."), "{words}");
}
