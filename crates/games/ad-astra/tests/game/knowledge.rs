//! Who knows what.

use crate::scene::*;

/// Red is on the way to Twin Yellow, which is Water, alien and Energy.
fn looking(options: &[(&str, &str)]) -> Scene {
    let mut scene = Scene::with(options);
    scene.shrink(System::TwinYellow).adrift(RED, 1);
    scene
        .surface("TY.1", Surface::Water)
        .surface("TY.2", Surface::Alien)
        .surface("TY.3", Surface::Energy);
    assert_eq!(
        scene
            .reveal(RED, Card::M1)
            .undo_of(RED, launch("space", "TY")),
        Undo::Revealed
    );
    scene
}

fn sight(scene: &Scene, viewer: Viewer) -> [Option<Surface>; 3] {
    let view = scene.game.view(&scene.state, viewer);
    ["TY.1", "TY.2", "TY.3"].map(|name| view.surface(planet(name)))
}

const ALL_THREE: [Option<Surface>; 3] = [
    Some(Surface::Water),
    Some(Surface::Alien),
    Some(Surface::Energy),
];
const THE_LAST: [Option<Surface>; 3] = [None, None, Some(Surface::Energy)];

#[test]
fn a_look_is_the_movers_alone_and_is_remembered() {
    let mut scene = looking(&[]);
    assert_eq!(sight(&scene, Viewer::Seat(BLUE)), [None; 3]);
    scene
        .refuse(RED, Action::Pass, "must land")
        .act(RED, land("TY.3"));
    assert_eq!(sight(&scene, Viewer::Seat(RED)), ALL_THREE);
    assert_eq!(sight(&scene, Viewer::Seat(BLUE)), THE_LAST);
    assert_eq!(sight(&scene, Viewer::Public), THE_LAST);
    assert_eq!(
        (
            scene.held(RED),
            scene.view(RED).known.planets.planets().len()
        ),
        (vec![], 2)
    );
}

#[test]
fn without_memory_a_look_lasts_until_the_landing() {
    let mut scene = looking(&[("remember_looks", "off")]);
    assert_eq!(sight(&scene, Viewer::Seat(RED)), ALL_THREE);
    assert_eq!(sight(&scene, Viewer::Seat(BLUE)), [None; 3]);
    assert_eq!(
        sight(scene.act(RED, land("TY.3")), Viewer::Seat(RED)),
        THE_LAST
    );
}

#[test]
fn others_learn_only_that_an_artifact_was_drawn() {
    let [one, other] = [Artifact::Oracle, Artifact::StarGate].map(|artifact| {
        let mut scene = looking(&[]);
        scene.on_top(artifact).act(RED, land("TY.2"));
        assert_eq!(scene.held(RED), [artifact]);
        assert!(scene.view(RED).known.deck.is_empty());
        (scene.view(BLUE), scene.log)
    });
    assert_eq!(one, other);
}

/// Blue holds an artifact, and without it could do nothing on Red's card.
fn idle_holder(artifact: Artifact, card: Card) -> Scene {
    let mut scene = Scene::new();
    scene
        .put(BLUE, "SR.1", Surface::Water, &[Pawn::Starship])
        .give(BLUE, artifact)
        .reveal(RED, card);
    if card == Card::P1 {
        scene.act(RED, Action::Produce(Resource::Water));
    }
    scene
}

#[test]
fn a_skip_never_tells_another_person_which_artifact_is_held() {
    for (useful, card) in [
        (Artifact::StarGate, Card::M1),
        (Artifact::ColonyPod, Card::Build),
        (Artifact::HarvestEngine, Card::P1),
    ] {
        let [mut able, mut unable] =
            [useful, Artifact::Monolith].map(|artifact| idle_holder(artifact, card));
        let skip = |scene: &Scene, humans: &[Seat]| {
            assert_eq!((scene.asked(), scene.slot()), (BLUE, 1));
            scene
                .game
                .automatic(&scene.state, BLUE, humans.iter().copied().collect())
        };
        for humans in [&[RED, BLUE][..], &[RED]] {
            assert_eq!((skip(&able, humans), skip(&unable, humans)), (None, None));
        }
        assert_eq!(
            (skip(&able, &[BLUE]), skip(&unable, &[BLUE])),
            (None, Some(Action::Pass))
        );
        assert_eq!(
            able.act(BLUE, Action::Pass).log,
            unable.act(BLUE, Action::Pass).log
        );
    }
}

#[test]
fn a_player_with_no_artifact_and_no_choice_is_not_asked() {
    for card in [Card::M1, Card::Build] {
        assert_eq!(
            Scene::new()
                .put(BLUE, "SR.1", Surface::Water, &[Pawn::Starship])
                .reveal(RED, card)
                .slot(),
            2
        );
    }
}
