//! The component tables, as they ship and as an owner might edit them.

use crate::scene::*;
use baize_ad_astra::components::Face;

fn edited(file: &str, from: &str, to: &str) -> Setup {
    let text = AdAstra::ABOUT
        .tables
        .iter()
        .find(|table| table.file == file)
        .unwrap()
        .text;
    assert!(text.contains(from));
    let mut setup = setup(3, &[]);
    setup.tables.insert(file.into(), text.replacen(from, to, 1));
    setup
}

#[test]
fn each_colour_calls_every_resource_and_six_systems() {
    let game = AdAstra::new(&setup(5, &[])).unwrap();
    // In seat order: red, blue, green, yellow and grey.
    let unreached = [
        ["SR", "NY"],
        ["LY", "NR"],
        ["SY", "TR"],
        ["LR", "TY"],
        ["LR", "NY"],
    ];
    let mut pairs = Vec::new();
    for (seat, unreached) in Seat::all(5).zip(unreached) {
        let (mut resources, mut systems) = (Set::EMPTY, Set::from_iter(System::OUTER));
        for card in Card::ALL {
            match game.components().face(seat, card) {
                Face::Production(pair) => {
                    assert!(!pairs.contains(&Set::from_iter(pair)));
                    pairs.push(Set::from_iter(pair));
                    resources = resources | Set::from_iter(pair);
                }
                Face::Movement(pair) => systems = systems - Set::from_iter(pair),
                _ => {}
            }
        }
        assert_eq!(resources.len(), 6);
        assert_eq!(
            systems.iter().map(System::id).collect::<Vec<_>>(),
            unreached
        );
    }
}

#[test]
fn corrections_change_the_game() {
    let mut scene = Scene::of(edited("costs.tsv", "X1 Y1 Z1 ore1", "E2"));
    scene
        .hand(RED, "E2")
        .reveal(RED, Card::Build)
        .act(RED, build(Pawn::Starship, "space", "E2"));
    let mut scene = Scene::of(edited("cards.tsv", "water\txanthium", "water\tzozodium"));
    assert_eq!(
        scene
            .reveal(RED, Card::P1)
            .act(RED, Action::Produce(Resource::Zozodium))
            .hands(),
        ["Z2"; 3]
    );
    let mut scene = Scene::of(edited(
        "scoring.tsv",
        "settlements\tstarships",
        "settlements\tsystems",
    ));
    assert_eq!(
        scene
            .reveal(RED, Card::S1)
            .act(RED, Action::Score(Category::Systems))
            .scores(),
        [1; 3]
    );
    let mut scene = Scene::of(edited("planets.tsv", "zozodium\t6\tno", "zozodium\t6\tyes"));
    scene
        .hand(RED, "W2 F2")
        .reveal(RED, Card::Build)
        .act(RED, build(Pawn::Terraformer, "Sol.1", "W2 F2"));
    let mut scene = Scene::of(edited("artifacts.tsv", "Monolith\t3", "Obelisk\t5"));
    scene
        .give(RED, Artifact::Monolith)
        .ready()
        .act(RED, Action::Use(Artifact::Monolith));
    scene.told("Red used the Obelisk (Monolith) and scored 5 points.");
}

#[test]
fn a_mistake_is_pointed_out() {
    let mistakes = [
        (
            "cards.tsv",
            "water",
            "wine",
            "cards.tsv, row 2, column first: \"wine\" is not one of water,",
        ),
        (
            "cards.tsv",
            "LY\tTY",
            "LY\tSol",
            "row 5, column second: no ship may enter Sol",
        ),
        ("cards.tsv", "LY\tTY", "LY\tLY", "must differ"),
        (
            "cards.tsv",
            "red\tP2",
            "red\tP1",
            "row 3, column card: P1 has an earlier row",
        ),
        (
            "cards.tsv",
            "red\tP1\twater\txanthium\n",
            "",
            "has no row for P1",
        ),
        ("cards.tsv", "red", "pink", "column colour"),
        (
            "costs.tsv",
            "W2 F2",
            "W2 Q2",
            "costs.tsv, row 5, column cost: \"Q2\"",
        ),
        (
            "planets.tsv",
            "energy\t8",
            "energy\t30",
            "65 planets, and 3 players need 27 to 59",
        ),
        (
            "planets.tsv",
            "alien\t5\tno",
            "alien\t5\tyes",
            "takes no terraformer",
        ),
        ("artifacts.tsv", "Oracle\t-", "Oracle\t2", "has no amount"),
        (
            "artifacts.tsv",
            "Monolith\t3\t-",
            "Monolith\t3\tW1",
            "builds nothing",
        ),
        ("scoring.tsv", "first", "1st", "no column first"),
    ];
    for (file, from, to, why) in mistakes {
        let problem = AdAstra::new(&edited(file, from, to))
            .err()
            .unwrap()
            .to_string();
        assert!(problem.contains(why), "{problem}");
    }
}
