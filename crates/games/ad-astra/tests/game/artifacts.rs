//! What each artifact does, and when it may not be used.

use crate::scene::*;
use Artifact::*;
use Pawn::*;

fn gate(from: &str, to: &str) -> Action {
    Action::Launch {
        from: from.parse().unwrap(),
        to: to.parse().unwrap(),
        gate: true,
    }
}

fn helped(pawn: Pawn, site: &str, pay: &str) -> Action {
    Action::Build(Order {
        artifact: true,
        ..order(pawn, site, pay)
    })
}

fn convert(give: &str, take: &str) -> Action {
    Action::Convert {
        give: goods(give),
        take: goods(take),
    }
}

/// Red has just drawn the Warehouse on the first move of Red's own card.
fn warehouse(blue_hand: &str) -> Scene {
    let mut scene = Scene::new();
    scene
        .surface("LY.1", Surface::Alien)
        .put(RED, "NR.1", Surface::Food, &[Starship])
        .adrift(RED, 1);
    scene
        .hand(BLUE, blue_hand)
        .on_top(Warehouse)
        .reveal(RED, Card::M1);
    scene.act(RED, launch("space", "LY")).act(RED, land("LY.1"));
    scene
}

#[test]
fn the_warehouse_gives_two_cards_at_once() {
    let mut scene = warehouse("W24");
    scene.refuse(RED, Action::Pass, "First take").refuse(
        RED,
        Action::Take(goods("E3")),
        "exactly 2",
    );
    scene.refuse(RED, Action::Take(goods("W2")), "bank is short of 1 Water");
    scene.act(RED, Action::Take(goods("E2"))).refuse(
        RED,
        Action::Take(goods("E2")),
        "Movement card",
    );
    scene
        .refuse(RED, Action::Use(Warehouse), "do not hold")
        .act(RED, launch("NR.1", "TY"));
    assert_eq!((scene.hands()[0].as_str(), scene.held(RED)), ("-", vec![]));
    scene.told("Red drew the Repositorium Alienum (Alien Warehouse).");
}

#[test]
fn the_warehouse_gives_no_more_than_the_bank_has() {
    assert_eq!(
        warehouse("W25 F25 E25 X25 Y25 Z24").legal(),
        [Action::Take(goods("Z1"))]
    );
    assert_eq!(warehouse("W25 F25 E25 X25 Y25 Z25").slot(), 2);
}

#[test]
fn the_star_gate_is_one_free_move_to_any_outer_system() {
    let mut scene = Scene::new();
    scene
        .put(GREEN, "SR.1", Surface::Food, &[Starship])
        .adrift(GREEN, 1)
        .surface("NY.1", Surface::Water);
    scene.give(GREEN, StarGate).reveal(RED, Card::M1).refuse(
        GREEN,
        gate("SR.1", "Sol"),
        "Sol is closed",
    );
    assert!(
        scene.legal().contains(&gate("SR.1", "SR")) && scene.legal().contains(&gate("space", "NR"))
    );
    scene.act(GREEN, gate("SR.1", "NY"));
    assert_eq!(
        scene.view(GREEN).surface(planet("NY.1")),
        Some(Surface::Water)
    );
    scene.act(GREEN, land("NY.1"));
    assert_eq!((scene.slot(), scene.held(GREEN)), (2, vec![]));
}

#[test]
fn the_star_gate_works_on_the_card_that_drew_it_but_not_for_a_ship_that_has_moved() {
    let mut scene = Scene::new();
    scene
        .surface("LY.1", Surface::Alien)
        .adrift(RED, 2)
        .on_top(StarGate)
        .reveal(RED, Card::M1);
    scene.act(RED, launch("space", "LY")).act(RED, land("LY.1"));
    scene
        .refuse(RED, gate("LY.1", "NY"), "only once")
        .act(RED, gate("space", "NY"));
}

fn workshop(artifacts: &[Artifact], hand: &str, owner: Seat) -> Scene {
    let mut scene = Scene::new();
    scene
        .put(BLUE, "LY.1", Surface::Zozodium, &[Starship])
        .hand(BLUE, hand);
    for &artifact in artifacts {
        scene.give(BLUE, artifact);
    }
    scene.reveal(owner, Card::Build);
    scene
}

#[test]
fn the_owner_may_use_all_four_building_artifacts_in_one_go() {
    let mut scene = workshop(
        &[Shipyard, ColonyPod, ClimateEngine, Converter],
        "E2 X2",
        BLUE,
    );
    scene
        .act(BLUE, convert("E2", "W1 F1"))
        .act(BLUE, helped(Terraformer, "LY.1", "W1 F1"));
    scene
        .act(BLUE, helped(Colony, "LY.1", "-"))
        .act(BLUE, helped(Starship, "space", "X2"));
    assert_eq!(
        (
            scene.scores()[1],
            scene.hands()[1].as_str(),
            scene.held(BLUE)
        ),
        (4, "-", vec![])
    );
    assert_eq!(
        Pawn::ALL.map(|pawn| scene.player(BLUE).in_play(pawn)),
        [2, 1, 1, 1]
    );
}

#[test]
fn the_shipyard_takes_any_two_ores_for_one_ship() {
    let mut scene = workshop(&[Shipyard, Monolith], "W1 X2 Y2", BLUE);
    scene.refuse(
        BLUE,
        helped(Starship, "space", "W1 X1"),
        "exactly any 2 ores",
    );
    scene.act(BLUE, helped(Starship, "space", "X1 Y1"));
    scene.refuse(
        BLUE,
        helped(Starship, "space", "X1 Y1"),
        "do not hold the Alien Shipyard",
    );
    workshop(&[Shipyard], "X2", BLUE).adrift(BLUE, 3).refuse(
        BLUE,
        helped(Starship, "space", "X2"),
        "no starship left",
    );
}

#[test]
fn the_colony_pod_needs_the_usual_site_and_is_a_rivals_one_pawn() {
    let mut scene = Scene::new();
    scene
        .put(BLUE, "LY.1", Surface::Alien, &[Starship])
        .put(BLUE, "LY.2", Surface::Water, &[]);
    scene
        .give(BLUE, ColonyPod)
        .hand(BLUE, "X1 Y1 Z1")
        .reveal(RED, Card::Build);
    scene
        .refuse(BLUE, helped(Colony, "LY.2", "-"), "where you have")
        .refuse(BLUE, helped(Factory, "LY.1", "-"), "No artifact");
    scene.act(BLUE, helped(Colony, "LY.1", "-"));
    assert_eq!((scene.scores()[1], scene.slot()), (3, 2));
}

#[test]
fn the_climate_engine_never_terraforms_an_alien_planet_or_any_planet_twice() {
    let mut scene = Scene::new();
    scene.put(BLUE, "LY.1", Surface::Alien, &[Starship]).put(
        BLUE,
        "LY.2",
        Surface::Water,
        &[Terraformer],
    );
    scene
        .give(BLUE, ClimateEngine)
        .hand(BLUE, "W1 F1")
        .reveal(RED, Card::Build);
    scene.refuse(
        BLUE,
        helped(Terraformer, "LY.1", "W1 F1"),
        "alien planet can never",
    );
    scene.refuse(BLUE, helped(Terraformer, "LY.2", "W1 F1"), "already has");
    assert_eq!(
        scene
            .act(BLUE, helped(Terraformer, "Sol.2", "W1 F1"))
            .scores()[1],
        4
    );
}

#[test]
fn the_converter_swaps_up_to_three_cards_and_is_not_a_rivals_one_pawn() {
    let mut scene = workshop(&[Converter], "E4", RED);
    for (give, take) in [("E4", "W4"), ("E2", "W1"), ("-", "-")] {
        scene.refuse(BLUE, convert(give, take), "1 to 3 cards");
    }
    scene.refuse(BLUE, convert("X1", "W1"), "You are short");
    scene
        .hand(GREEN, "Z25")
        .refuse(BLUE, convert("E1", "Z1"), "bank is short");
    scene
        .act(BLUE, convert("E3", "W1 F1 X1"))
        .act(BLUE, build(Colony, "LY.1", "W1 F1 X1"));
    assert_eq!(scene.hands()[1], "E1");
}

/// Red names Water, and Blue holds the Harvest Engine.
fn harvest(pawns: &[Pawn], green_hand: &str) -> Scene {
    let mut scene = Scene::new();
    scene
        .put(BLUE, "LY.1", Surface::Water, pawns)
        .put(RED, "LY.2", Surface::Water, &[Colony]);
    scene
        .give(BLUE, HarvestEngine)
        .hand(GREEN, green_hand)
        .reveal(RED, Card::P1);
    scene.act(RED, Action::Produce(Resource::Water));
    scene
}

#[test]
fn the_harvest_engine_doubles_an_income_by_at_most_four() {
    let (three, five) = ([Factory, Starship], [Factory, Starship, Starship, Starship]);
    assert_eq!(
        harvest(&three, "-").hands(),
        ["-", "-", "-"],
        "nobody is paid before the answer"
    );
    assert_eq!(
        harvest(&three, "-")
            .act(BLUE, Action::Use(HarvestEngine))
            .hands(),
        ["W1", "W6", "-"]
    );
    assert_eq!(
        harvest(&five, "-")
            .act(BLUE, Action::Use(HarvestEngine))
            .hands()[1],
        "W9"
    );
    assert_eq!(harvest(&five, "-").act(BLUE, Action::Pass).hands()[1], "W5");
    assert_eq!(
        harvest(&three, "W21")
            .act(BLUE, Action::Use(HarvestEngine))
            .hands()[..2],
        ["W1", "W3"]
    );
    assert_eq!(
        harvest(&[], "-").slot(),
        2,
        "with no income the holder is not asked"
    );
}

#[test]
fn the_oracle_shows_the_cards_so_far_and_one_system() {
    let mut scene = Scene::new();
    scene
        .surface("NR.1", Surface::Alien)
        .give(GREEN, Oracle)
        .ready();
    let cards = [
        Card::Build,
        Card::Trade,
        Card::P1,
        Card::S2,
        Card::M3,
        Card::P2,
        Card::S3,
    ];
    for (slot, card) in (1..).zip(cards) {
        if slot == 6 {
            scene.act(GREEN, Action::Use(Oracle)).refuse(
                GREEN,
                Action::Plan { card, slot },
                "First choose a system",
            );
            assert_eq!(
                scene.view(GREEN).card(1),
                Some(Card::Build),
                "the cards are seen before the choice"
            );
            scene
                .refuse(GREEN, Action::Look(System::Sol), "outer system")
                .act(GREEN, Action::Look(System::RedNebula));
        }
        scene.act(scene.asked(), Action::Plan { card, slot });
    }
    let (green, blue) = (scene.view(GREEN), scene.view(BLUE));
    assert!((1..=6).all(|slot| green.card(slot) == Some(cards[usize::from(slot - 1)])));
    assert_eq!((green.card(7), blue.card(1)), (None, None));
    assert_eq!(
        [&green, &blue].map(|view| view.surface(planet("NR.1"))),
        [Some(Surface::Alien), None]
    );
    assert!(
        blue.table
            .player(GREEN)
            .looked_at
            .contains(System::RedNebula)
    );
    assert_eq!((blue.table.deck, scene.held(GREEN)), (10, vec![]));
}

#[test]
fn the_monolith_scores_three_when_planning_and_can_bring_on_the_end() {
    let mut scene = Scene::new();
    scene
        .score(RED, 47)
        .give(RED, Monolith)
        .ready()
        .act(RED, Action::Use(Monolith));
    assert_eq!((scene.scores()[0], scene.asked()), (50, RED));
    scene
        .refuse(RED, Action::Use(Monolith), "do not hold")
        .round(&[])
        .idle_out();
    assert_eq!((scene.scores()[0], scene.winners()), (50, vec![RED]));
}

fn finale(options: &[(&str, &str)], scores: [u16; 3], green_holds_answer: bool) -> Scene {
    let mut scene = Scene::with(options);
    scene
        .score(RED, scores[0])
        .score(BLUE, scores[1])
        .score(GREEN, scores[2]);
    scene
        .put(BLUE, "LY.1", Surface::Alien, &[Starship, Colony])
        .put(BLUE, "LY.2", Surface::Alien, &[Starship]);
    scene.give(BLUE, Monolith).give(BLUE, Secret);
    if green_holds_answer {
        scene.give(GREEN, Answer);
    }
    scene.round(&[]).idle_out();
    scene
}

#[test]
fn the_monolith_and_the_secret_score_at_the_end() {
    let scene = finale(&[], [55, 47, 42], false);
    assert_eq!(
        (scene.scores(), scene.winners()),
        (vec![55, 56, 42], vec![BLUE])
    );
    assert_eq!(
        scene.view(RED).known.artifacts[1].len(),
        2,
        "artifacts are shown at the end"
    );
    assert_eq!(
        finale(&[], [49, 47, 42], false).scores(),
        [49, 47, 42],
        "they do not bring on the end"
    );
}

#[test]
fn the_answer_wins_on_exactly_42_at_the_end() {
    assert_eq!(finale(&[], [55, 47, 42], true).winners(), [GREEN]);
    assert_eq!(finale(&[], [55, 47, 41], true).winners(), [BLUE]);
    assert_eq!(finale(&[], [55, 47, 43], true).winners(), [BLUE]);
    assert!(!finale(&[], [45, 47, 42], true).state.table.is_over());
}

#[test]
fn the_answer_is_tested_before_the_closing_points() {
    for (score, winner) in [(42, GREEN), (39, RED)] {
        let mut scene = Scene::new();
        scene
            .score(RED, 50)
            .score(GREEN, score)
            .give(GREEN, Answer)
            .give(GREEN, Monolith);
        assert_eq!(scene.round(&[]).idle_out().winners(), [winner]);
    }
}

#[test]
fn the_answer_can_be_tested_after_every_round() {
    let options = [("answer_timing", "any_round_end")];
    assert_eq!(finale(&options, [45, 47, 42], true).winners(), [GREEN]);
    assert!(!finale(&options, [42, 47, 43], true).state.table.is_over());
}

#[test]
fn no_artifact_works_at_another_moment_or_for_someone_who_lacks_it() {
    let uses = [
        (StarGate, gate("space", "NY"), "move"),
        (Shipyard, helped(Starship, "space", "X2"), "build"),
        (ColonyPod, helped(Colony, "LY.1", "-"), "build"),
        (ClimateEngine, helped(Terraformer, "LY.1", "W1 F1"), "build"),
        (Converter, convert("X1", "E1"), "build"),
        (HarvestEngine, Action::Use(HarvestEngine), "harvest"),
        (Oracle, Action::Use(Oracle), "plan"),
        (Monolith, Action::Use(Monolith), "plan"),
        (Answer, Action::Use(Answer), "never"),
        (Secret, Action::Use(Secret), "never"),
    ];
    for (artifact, action, its_moment) in uses {
        for moment in [
            "plan", "produce", "harvest", "move", "build", "trade", "score",
        ] {
            for holder in [RED, BLUE] {
                let mut scene = Scene::new();
                scene
                    .put(RED, "LY.1", Surface::Water, &[Starship])
                    .adrift(RED, 1)
                    .hand(RED, "W1 F1 X2");
                scene
                    .give(holder, artifact)
                    .give(RED, if artifact == Secret { Answer } else { Secret });
                match moment {
                    "plan" => scene.ready(),
                    "produce" => scene.reveal(RED, Card::P1),
                    "harvest" => scene
                        .reveal(RED, Card::P1)
                        .act(RED, Action::Produce(Resource::Water)),
                    "move" => scene.reveal(RED, Card::M1),
                    "build" => scene.reveal(RED, Card::Build),
                    "trade" => scene.reveal(RED, Card::Trade),
                    _ => scene.reveal(RED, Card::S1),
                };
                match holder {
                    RED if moment == its_moment => {
                        assert!(!scene.act(RED, action).held(RED).contains(&artifact))
                    }
                    RED => _ = scene.refuse(RED, action, "works only"),
                    _ => _ = scene.refuse(RED, action, "do not hold"),
                }
            }
        }
    }
}
