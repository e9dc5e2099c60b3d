//! The layout, prompts and previews. The laws check that gestures and actions agree.

use crate::{Staged, game, random_game, setup, spell};
use baize_ark_of_the_covenant::{Action, ArkOfTheCovenant, Phase};
use baize_pieces::{Bounds, Gesture, Id, Layout, Mark, Piece, Placement, Pose, Posture, contains};
use baize_rules::{Chance, Game, Seat, Tabletop, Undo, Viewer};
use std::collections::BTreeSet;

fn pose_on_table(layout: &Layout, piece: &Piece) -> Pose {
    let base = piece
        .on
        .as_ref()
        .map(|on| pose_on_table(layout, layout.piece(on).unwrap()));
    base.unwrap_or_default().carry(piece.pose)
}

fn footprint(layout: &Layout, piece: &Piece) -> Bounds {
    let [width, depth] = match (piece.model.as_str(), piece.posture) {
        ("tile", _) => [4.5, 4.5],
        ("track", _) => [13.0, 22.0],
        ("mat", _) => [11.0, 4.6],
        ("lap", _) => [1.7, 1.7],
        ("ark", _) => [2.3, 1.3],
        (_, Posture::Lying) => [1.6, 1.6],
        _ => [1.6, 0.85],
    };
    let (pose, own) = (
        pose_on_table(layout, piece),
        Bounds {
            min: [-width / 2.0, -depth / 2.0],
            max: [width / 2.0, depth / 2.0],
        },
    );
    Bounds::around(own.corners().map(|corner| pose.outer(corner))).unwrap()
}

fn overlap(one: Bounds, other: Bounds) -> bool {
    (0..2).all(|axis| {
        one.min[axis] < other.max[axis] - 0.01 && other.min[axis] < one.max[axis] - 0.01
    })
}

#[test]
fn nothing_overlaps_and_every_legal_cell_is_clear_and_in_view() {
    for players in 2..=5 {
        let game = ArkOfTheCovenant::new(&setup(players).with("eight_followers", "on")).unwrap();
        random_game(&game, players.into(), |state, _, action| {
            let layout = game.layout(&game.view(state, Viewer::Public), &None);
            let mut taken: Vec<_> = (layout.pieces.iter())
                .map(|piece| (&piece.id, &piece.on, footprint(&layout, piece)))
                .collect();
            let next = Id::from("the next tile");
            if let &Action::Lay { cell, .. } = action {
                taken.push((
                    &next,
                    &None,
                    Bounds::around(layout.grids[0].outline(cell)).unwrap(),
                ));
            }
            for (index, (id, on, bounds)) in taken.iter().enumerate() {
                assert_eq!(
                    layout.focus.grown(0.01).union(*bounds),
                    layout.focus.grown(0.01),
                    "{id} is out of view"
                );
                for (other, _, others) in taken[..index].iter().filter(|other| other.1 == *on) {
                    assert!(!overlap(*bounds, *others), "{id} overlaps {other}");
                }
            }
            assert!(layout.pieces.iter().all(|piece| !piece.help.is_empty()));
        });
    }
}

#[test]
fn a_tile_keeps_its_id_from_the_pile_to_the_map() {
    let mut staged = Staged::new(&["T21", "T01", "T44", "T45"]);
    let face_of = |staged: &Staged, id: &str| {
        let layout = staged.game.layout(&staged.view(), &None);
        let stacks = layout
            .pieces
            .iter()
            .filter(|piece| piece.posture == Posture::FaceDown);
        let left: u32 = staged
            .view()
            .unseen
            .values()
            .map(|&count| u32::from(count))
            .sum();
        assert_eq!(stacks.map(|stack| stack.under + 1).sum::<u32>(), left);
        layout
            .piece(&id.into())
            .and_then(|piece| piece.face.as_ref())
            .map(|face| face.to_string())
    };
    assert_eq!(face_of(&staged, "tile/1").unwrap(), "tile/T21");
    assert_eq!(face_of(&staged, "tile/2"), None);
    staged.play("{\"lay\": {\"cell\": [0, 1], \"turn\": 2}}\n\"pass\"\n{\"enter_ark\": [0, 0]}");
    let faces =
        |staged: &Staged| ["tile/1", "tile/2", "tile/3"].map(|id| face_of(staged, id).unwrap());
    assert_eq!(faces(&staged), ["tile/T21", "tile/T01", "tile/T44"]);
    staged.play(r#"{"lay": {"cell": [1, 0], "turn": 0}}"#);
    assert_eq!(faces(&staged), ["tile/T21", "tile/T01", "tile/T44"]);
    let last_moves = staged.game.layout(&staged.view(), &None).last_moves;
    assert_eq!(
        last_moves,
        [
            (Seat(1), Mark::Piece("tile/3".into())),
            (Seat(0), Mark::Piece("tile/1".into()))
        ]
    );
}

#[test]
fn pointing_at_a_follower_finds_its_feature_and_what_it_is_worth() {
    let mut staged = Staged::new(&["T18", "T48", "T23", "T44"]);
    staged.play(
        r#"{"lay": {"cell": [0, 1], "turn": 0}}
        {"prophet": {"on": "city", "side": "N"}}
        {"lay": {"cell": [0, -1], "turn": 0}}
        {"follower": {"on": "road", "side": "E"}}
        {"lay": {"cell": [0, -2], "turn": 2}}
        {"follower": {"on": "field", "side": "N1"}}"#,
    );
    let layout = staged.game.layout(&staged.view(), &None);
    let help_at = |id: &str| {
        let at = pose_on_table(&layout, layout.piece(&id.into()).unwrap()).at;
        let frame = |on: &Option<Id>| {
            on.as_ref()
                .map(|on| layout.piece(on).unwrap().pose)
                .unwrap_or_default()
        };
        let mut regions = layout.regions.iter();
        let region = regions.find(|region| {
            region
                .patches
                .iter()
                .any(|patch| contains(&patch.outline, frame(&patch.on).inner(at)))
        });
        region
            .map(|region| format!("{}. {}", region.title, spell(&region.help)))
            .unwrap()
    };
    for (id, facts) in [
        (
            "piece/1",
            ["City", "6 if completed, or 3", "Red's prophet doubles"],
        ),
        ("piece/2", ["Road", "worth 1", "Blue holds it"]),
        ("piece/3", ["Field", "worth 4 at the end", "Red holds it"]),
        (
            "tile/2",
            ["Temple", "2 more tiles", "Red and Blue share it"],
        ),
    ] {
        let help = help_at(id);
        assert!(facts.iter().all(|fact| help.contains(fact)), "{help}");
    }
}

#[test]
fn previews_differ_and_promise_what_then_happens() {
    let game = game(3);
    random_game(&game, 11, |state, seat, _| {
        let view = game.view(state, Viewer::Seat(seat));
        let mut texts = BTreeSet::new();
        for gesture in game.prompt(&view, seat, &None).gestures() {
            let (mut intent, preview) = game.intend(&view, seat, &None, &gesture).unwrap();
            assert!(
                texts.insert(spell(&preview.text)),
                "{:?} is said twice",
                preview.text
            );
            if view.unseen.len() < 2 {
                continue;
            }
            let mut after = state.clone();
            let undo = game.apply(
                &mut after,
                seat,
                &game.next(&view, seat, &mut intent).unwrap(),
                &mut |_, _| {},
            );
            if view.table.phase == Phase::Lay {
                game.apply(&mut after, seat, &Action::Pass, &mut |_, _| {});
            } else {
                assert_eq!(preview.is_final, undo == Undo::Revealed);
            }
            let mut promised = game.scores(state);
            preview
                .gains
                .iter()
                .for_each(|gain| promised[gain.seat.index()] += gain.points);
            assert_eq!(promised, game.scores(&after));
        }
    });
}

#[test]
fn any_gesture_is_a_legal_action_or_is_refused_in_words() {
    let (game, mut chance) = (game(2), Chance::new(2));
    let mut try_everything = |state: &crate::State| {
        let view = game.view(state, Viewer::Public);
        let layout = game.layout(&view, &None);
        let strays = [
            "",
            "segment/7",
            "segment/255",
            "ground/200",
            "temple",
            "end-turn",
            "tile/999",
        ]
        .map(Id::from);
        let spots: Vec<Id> = layout
            .spots
            .iter()
            .map(|spot| spot.id.clone())
            .chain(strays.clone())
            .collect();
        for seat in [Seat(0), Seat(1), Seat(200)] {
            let prompt = game.prompt(&view, seat, &None);
            let usable: Vec<&Id> = prompt.ways.iter().flat_map(|way| way.pieces()).collect();
            for piece in layout
                .pieces
                .iter()
                .filter(|piece| !["track", "mat"].contains(&piece.model.as_str()))
            {
                let is_barred = prompt.barred.iter().any(|(id, _)| *id == piece.id);
                assert_ne!(
                    is_barred,
                    usable.contains(&&piece.id),
                    "{} is both or neither",
                    piece.id
                );
            }
            let any = &chance.pick(&layout.pieces).unwrap().id;
            for piece in usable.into_iter().chain([any, &strays[6]]) {
                let far = [0, 1, -1, 127, i32::MAX, i32::MIN];
                let at = Placement {
                    cell: [0; 2].map(|_| *chance.pick(&far).unwrap()),
                    turn: chance.below(6) as u8,
                };
                let path: Vec<Id> = (0..chance.below(8))
                    .map(|_| chance.pick(&spots).unwrap().clone())
                    .collect();
                let (piece, to) = (|| piece.clone(), chance.pick(&spots).unwrap().clone());
                for gesture in [
                    Gesture::Place { piece: piece(), at },
                    Gesture::Trace {
                        piece: piece(),
                        path,
                    },
                    Gesture::Press(to.clone()),
                    Gesture::Move { piece: piece(), to },
                ] {
                    match game.intend(&view, seat, &None, &gesture) {
                        Ok((action, _)) => game.check(state, seat, &action.unwrap()).unwrap(),
                        Err(refusal) => assert!(!refusal.text.is_empty()),
                    }
                }
            }
        }
    };
    let end = random_game(&game, 4, |state, _, _| try_everything(state));
    try_everything(&end);
}

#[test]
fn the_reference_follows_each_option() {
    let usual = game(2).reference();
    for spec in ArkOfTheCovenant::options(2)
        .iter()
        .filter(|spec| spec.advanced)
    {
        let changed = ArkOfTheCovenant::new(&setup(2).with(spec.key, "on")).unwrap();
        assert_ne!(changed.reference(), usual, "{}", spec.key);
    }
}
