//! The Automa.

use crate::scene::{BASE, ME, Scene, named, random_game};
use baize_rules::Tabletop;
use baize_world_wonders::components::{MonumentId, Wonder};
use baize_world_wonders::{Action, Card, Event, Item, Phase, Token};

/// The player ends a turn, and the Automa turns up this card.
fn automa_takes(scene: &mut Scene, card: &str) -> Vec<Item> {
    (scene.state.decks.solo, scene.view().phase) = (vec![named(card)], Phase::Afterwards);
    match scene.act(Action::EndTurn).swap_remove(0) {
        Event::AutomaPlayed { took, .. } => took,
        other => panic!("{other:?}"),
    }
}

fn cards(ids: &[&str]) -> Vec<MonumentId> {
    ids.iter().map(|id| named(id)).collect()
}

#[test]
fn the_automa_uses_the_first_section_with_anything_on_sale() {
    let mut scene = Scene::new(1, &[BASE]).roads(&["d1-d4"]);
    let [s1, s5] = ["S1.1", "S5.1"].map(|tile| Item::Building(named(tile)));
    [s1, s5, Item::LongRoad]
        .into_iter()
        .for_each(|item| scene.sell(item));
    assert_eq!(automa_takes(&mut scene, "A03"), [s1, Item::LongRoad]);
    scene.sell(Item::LongRoad);
    assert_eq!(automa_takes(&mut scene, "A03"), [Item::LongRoad]);
    assert_eq!(automa_takes(&mut scene, "A03"), [s5]);
    scene.view().market.monuments = cards(&["M01", "M02"]).into_iter().map(Some).collect();
    scene.view().automa.monuments.clear();
    for id in ["M01", "M02"] {
        assert_eq!(automa_takes(&mut scene, "A03"), [Item::Monument(named(id))]);
    }
    assert_eq!(automa_takes(&mut scene, "A03"), []);
    assert_eq!(scene.view().automa.monuments, cards(&["M01", "M02"]));
}

#[test]
fn the_automa_moves_once_before_each_turn_and_reshuffles_after_14() {
    let scene = Scene::dealt(1, &[BASE]);
    let end = random_game(&scene.game, 3, |state| {
        if state.view.phase != Phase::Over {
            assert_eq!(
                state.view.automa.played.len() as u32,
                state.view.turns % 14 + 1
            );
            assert_eq!(state.view.pedestals, [None; 2]);
        }
    });
    assert!(end.view.turns > 14);
}

#[test]
fn the_opening_that_set_up_played_is_told_with_the_first_move() {
    let mut scene = Scene::dealt(1, &[BASE]);
    let (card, road) = (scene.view().automa.played[0], scene.listed()[0]);
    let market = scene.view().market.clone();
    let events = scene.act(road);
    assert_eq!(events[0], Event::RoundBegan);
    let Event::AutomaPlayed { card: told, took } = &events[1] else {
        panic!("{events:?}");
    };
    // In a full market, everything in a card's top section is on sale.
    let top = &scene.game.components().solo_card(card).sections[0];
    assert_eq!((*told, took.len()), (card, top.len()));
    assert!(market.items().all(|item| !took.contains(&item)));
}

#[test]
fn the_score_sheet_sets_out_the_automas_points() {
    let mut scene = Scene::new(1, &[("solo_level", "hard")]);
    scene.view().automa.monuments = cards(&["M02", "M05", "M07"]);
    (scene.me().markers.resources, scene.me().nuggets_spent) = ([10, 9, 11], 7);
    scene.view().phase = Phase::Over;
    let layout = scene.game.layout(&scene.state.view, &Default::default());
    assert_eq!(
        layout.verdict.spell(&["Ann"]),
        "Ann lost to the Automa, with 9 points to its 39.\nThe Automa has 30 for your three \
        resources, 6 for its Monuments and 3 for the nuggets that you spent."
    );
}

#[test]
fn the_automa_takes_the_mundo_card_on_the_same_side() {
    let mut scene = Scene::new(1, &[("mundo", "mundo_mode")]);
    let market = scene.view().market.clone();
    let next = scene.state.decks.mundo[0];
    scene.state.decks.monuments = vec![Card::Monument(named("M21"))];
    let rightmost =
        [market.monuments[1], market.mundo[1]].map(|card| Item::Monument(card.unwrap()));
    assert_eq!(automa_takes(&mut scene, "A02"), rightmost);
    assert_eq!(
        scene.view().market.monuments,
        [market.monuments[0], Some(named("M21"))]
    );
    assert_eq!(scene.view().market.mundo, [market.mundo[0], Some(next)]);
}

#[test]
fn the_automas_events_strike_the_player_before_their_turn() {
    let mut scene = Scene::new(1, &[("map", "arid")]).on_arid(Wonder::Fuji, "e9-f10");
    assert!(!scene.view().has_expulsion_nugget);
    scene.state.decks.monuments = vec![Card::Event(named("V6"))];
    scene.state.decks.locations = vec![named("L2")];
    automa_takes(&mut scene, "A01");
    assert_eq!(
        scene.view().phase,
        Phase::Tie {
            seat: ME,
            token: Token::Nugget,
            by_automa: true
        }
    );
    scene.act(Action::Nugget(named("m13")));
    assert_eq!(
        (scene.view().phase, scene.view().automa.played.len()),
        (Phase::Purchase, 1)
    );
}

#[test]
fn each_level_scores_more_and_the_player_needs_more_still() {
    let (mundo, wonders) = (("mundo", "mundo_mode"), ("natural", "wonders_only"));
    let cases: [(&[_], &str, i32); 11] = [
        (&[], "easy", 30),
        (&[], "medium", 36),
        (&[], "hard", 39),
        (&[wonders], "hard", 39),
        (&[mundo], "easy", 30),
        (&[mundo], "medium", 39),
        (&[mundo], "hard", 45),
        (&[BASE], "easy", 30),
        (&[BASE], "hard", 36),
        (&[BASE, mundo], "hard", 42),
        (&[BASE, ("mundo", "extra_monuments")], "hard", 38),
    ];
    for (options, level, automa) in cases {
        let mut scene = Scene::new(1, &[options, &[("solo_level", level)]].concat());
        let has = |key| options.iter().any(|option| option.0 == key);
        scene.view().automa.monuments = cards(&["M02", "M05", "M07"]);
        scene.view().automa.monuments.extend(if has("mundo") {
            cards(&["U1", "U2"])
        } else {
            Vec::new()
        });
        scene.me().markers.resources = [10, 9, 11];
        scene.me().nuggets_spent = if options.contains(&BASE) { 0 } else { 7 };
        // With the weakest resource that makes 38.
        scene.me().nuggets = 58;
        let result = scene.game.result(&scene.state.view);
        assert_eq!(
            scene.game.automa_score(&scene.state.view).total(),
            automa,
            "{options:?} {level}"
        );
        assert_eq!(
            (result.scores[0], result.winners.contains(ME)),
            (38, automa < 38)
        );
    }
}
