//! Rare turns, unusual footprints, and edits that look harmless.

use crate::scene::{BASE, ME, Scene, monument, named, random_game, setup};
use baize_rules::{Game, Problem, Seat, SeatSet};
use baize_world_wonders::components::{Shape, Wonder};
use baize_world_wonders::{Action, Card, Item, Phase, State, WorldWonders};

/// Buys a Long Road in round 2, with a loan from round 1.
fn indebted(players: u8, gold: u8) -> (Scene, Option<Action>) {
    let mut scene = Scene::new(players, &[BASE])
        .roads(&["d1-d4"])
        .holding(gold, 0);
    (scene.view().round, scene.me().loan) = (2, Some(1));
    scene.buy(Item::LongRoad, "d5-d8");
    let automatic = scene.game.automatic(&scene.state, ME, SeatSet::only(ME));
    (scene, automatic)
}

#[test]
fn a_lone_player_may_end_the_round_by_repaying_before_the_automa_moves_again() {
    let (mut scene, automatic) = indebted(1, 4);
    assert_eq!(automatic, None);
    let played = scene.view().automa.played.len();
    scene.act(Action::Repay { nuggets: 0 });
    // Its one card since then opened round 3.
    assert_eq!(
        (scene.view().round, scene.view().automa.played.len()),
        (3, played + 1)
    );
    for (players, gold) in [(1, 5), (2, 4)] {
        assert_eq!(indebted(players, gold).1, Some(Action::EndTurn));
    }
}

fn corrected(file: &str, from: &str, to: &str) -> Result<WorldWonders, Problem> {
    let mut tables = WorldWonders::ABOUT.tables.iter();
    let text = tables.find(|table| table.file == file).unwrap().text;
    let mut setup = setup(2, &[BASE]);
    setup.tables.insert(file.into(), text.replacen(from, to, 1));
    WorldWonders::new(&setup)
}

#[test]
fn what_a_table_would_ignore_is_pointed_out() {
    for (file, from, to, line, column) in [
        ("maps.tsv", "lake\t13", "lak\t13", 2, "board"),
        ("maps.tsv", "arid-top-5\t14", "arid-top-6\t14", 178, "board"),
        ("buildings.tsv", "#./##", "$./##", 2, "shape"),
        ("wonders.tsv", "NNNNN", "NN$NN", 6, "shape"),
        ("monuments.tsv", "L?L", "L?$", 4, "footprint"),
        ("monuments.tsv", "C\t-", "C\tfarms", 2, "measure"),
        ("automa.tsv", "S1 LONG", "S1\tLONG", 4, "bottom"),
    ] {
        let problem = corrected(file, from, to).err().unwrap().to_string();
        let place = format!("{file}, row {line}, column {column}");
        assert!(problem.contains(&place), "{problem}");
    }
}

#[test]
fn three_parts_lie_in_the_same_ways_whatever_their_order_in_the_table() {
    let ways = |text| {
        let forms = named::<Shape>(text).forms;
        let mut ways: Vec<_> = forms.iter().map(|form| (form.land, form.water)).collect();
        ways.sort();
        ways
    };
    // Only the single cell joins the square to the pair.
    assert!(ways("LL/LL + WW + L").contains(&(named("a1-b2 c1"), named("d1-e1"))));
    assert_eq!(ways("LL/LL + WW + L"), ways("L + LL/LL + WW"));
    assert_eq!(ways("L + L + LL/LL").len(), 42);
}

#[test]
fn a_gap_at_one_end_turns_to_stay_on_the_map() {
    let mut scene = Scene::lake().roads(&["i1-l1", "i2-l2"]);
    scene.game = corrected("monuments.tsv", "L?L\ttemple library", "L?\troad").unwrap();
    assert_eq!(scene.unmet(monument("M03"), "m1"), None);
}

#[test]
fn a_position_that_play_cannot_reach_is_refused() {
    type Edit = fn(&mut State);
    let edits: [(u8, Edit, &str); 9] = [
        (
            1,
            |state| state.view.pedestals[0] = Some(Seat(0)),
            "pedestals",
        ),
        (
            2,
            |state| state.view.automa.played.push(named("A01")),
            "Automa",
        ),
        (
            1,
            |state| state.view.has_expulsion_nugget = true,
            "Expulsion",
        ),
        (
            2,
            |state| state.view.has_expulsion_nugget = false,
            "Expulsion",
        ),
        (2, |state| state.view.players[0].nuggets = 255, "nuggets"),
        (
            2,
            |state| (state.view.players[0].pieces).retain(|piece| piece.item != Item::LongRoad),
            "Long Road",
        ),
        (
            2,
            |state| {
                let mover = &mut state.view.players[state.view.mover.index()];
                (mover.activations, state.view.phase) = (0, Phase::ExtraPurchase);
            },
            "phase",
        ),
        (
            2,
            |state| {
                let card = state.view.market.monuments[0].take().unwrap();
                state.decks.monuments.push(Card::Monument(card));
            },
            "empty place",
        ),
        (
            2,
            |state| {
                state.view.players[0].markers.population = 12;
                state.view.phase = Phase::Over;
            },
            "over too soon",
        ),
    ];
    for (players, edit, cause) in edits {
        let (game, mut kept) = (Scene::dealt(players, &[]).game, None);
        random_game(&game, 2, |state| {
            if kept.is_none() && state.view.turns >= 12 && state.view.phase == Phase::Purchase {
                kept = Some(state.clone());
            }
        });
        let mut state = game.load(kept.unwrap()).unwrap();
        edit(&mut state);
        let problem = game.load(state).unwrap_err().to_string();
        assert!(problem.contains(cause), "{cause}: {problem}");
    }
}

#[test]
fn a_saved_wonder_must_cover_the_placement_markers() {
    let mut scene = Scene::dealt(1, &[("map", "arid")]);
    let spare = scene
        .view()
        .draft
        .iter()
        .copied()
        .find(|&other| other != Wonder::Fuji);
    (scene.me().map, scene.view().draft) = (named("arid-1-1"), vec![Wonder::Fuji, spare.unwrap()]);
    scene.buy(Item::Wonder(Wonder::Fuji), "e9-f10");
    assert!(scene.game.load(scene.state.clone()).is_ok());
    scene.me().pieces[0].cells = named("a10-b11");
    let problem = scene.game.load(scene.state).unwrap_err().to_string();
    assert!(problem.contains("Placement Markers"), "{problem}");
}
