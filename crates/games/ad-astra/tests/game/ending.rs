//! The end of the game.

use crate::scene::*;
use Pawn::*;

#[test]
fn the_last_round_is_played_out() {
    let mut scene = Scene::new();
    scene
        .score(RED, 46)
        .adrift(RED, 1)
        .score(BLUE, 44)
        .hand(BLUE, "W4 F4")
        .hand(GREEN, "E12");
    scene
        .put(BLUE, "LY.1", Surface::Water, &[Colony])
        .put(BLUE, "LY.2", Surface::Water, &[Colony]);
    scene
        .round(&[(4, RED, Card::S1), (10, BLUE, Card::Build)])
        .idle_to(4);
    assert_eq!(
        scene.act(RED, Action::Score(Category::Starships)).scores()[0],
        51
    );
    scene.told("Red has reached 50 points, so this round is the last.");
    scene
        .idle_to(10)
        .act(BLUE, build(Terraformer, "LY.1", "W2 F2"))
        .act(BLUE, build(Terraformer, "LY.2", "W2 F2"));
    scene.idle_out();
    assert_eq!(
        (scene.slot(), scene.scores(), scene.winners()),
        (12, vec![51, 52, 0], vec![BLUE])
    );
    assert_eq!(scene.hands()[2], "E12", "the last round has no hand limit");
    scene.refuse(RED, Action::Pass, "over");
}

#[test]
fn forty_nine_points_end_nothing() {
    assert_eq!(
        Scene::new()
            .score(RED, 49)
            .round(&[])
            .idle_out()
            .state
            .table
            .round,
        2
    );
    assert_eq!(
        Scene::new().score(RED, 50).round(&[]).idle_out().winners(),
        [RED]
    );
}

#[test]
fn turning_up_the_last_planet_ends_the_game_but_looking_at_it_does_not() {
    for (landing, is_over) in [("LY.1", true), ("LY.2", false)] {
        let mut scene = Scene::new();
        scene
            .surface("LY.1", Surface::Water)
            .adrift(RED, 1)
            .score(GREEN, 1);
        for planet in (scene.state.table.face_down - Set::only(planet("LY.1"))).iter() {
            scene.turn_up(planet);
        }
        scene
            .reveal(RED, Card::M1)
            .act(RED, launch("space", "LY"))
            .act(RED, land(landing))
            .idle_out();
        assert_eq!(scene.state.table.is_over(), is_over);
    }
}

#[test]
fn a_tie_is_shared_or_goes_to_the_most_pawns() {
    for (tiebreak, blue_ships, winners) in [
        ("shared", 3, vec![RED, BLUE]),
        ("pawns", 3, vec![RED]),
        ("pawns", 4, vec![RED, BLUE]),
    ] {
        let mut scene = Scene::with(&[("tiebreak", tiebreak)]);
        scene
            .score(RED, 53)
            .score(BLUE, 53)
            .score(GREEN, 40)
            .adrift(RED, 4)
            .adrift(BLUE, blue_ships);
        for (seat, name) in [(RED, "LY.1"), (RED, "LY.2"), (BLUE, "LY.3"), (BLUE, "LY.4")] {
            scene.put(seat, name, Surface::Water, &[Colony, Terraformer]);
        }
        assert_eq!(scene.round(&[]).idle_out().winners(), winners);
    }
}

#[test]
fn a_game_in_which_nobody_scores_stops_at_the_cap() {
    for (options, cap) in [(&[][..], 30), (&[("round_cap", "5")], 5)] {
        let mut scene = Scene::with(options);
        scene.adrift(RED, 1).adrift(BLUE, 1).adrift(GREEN, 1);
        for _ in 0..cap {
            assert!(!scene.state.table.is_over());
            scene.round(&[]).idle_out();
        }
        assert_eq!((scene.state.table.round, scene.scores()), (cap, vec![0; 3]));
        assert_eq!(scene.winners(), [RED, BLUE, GREEN]);
    }
}
