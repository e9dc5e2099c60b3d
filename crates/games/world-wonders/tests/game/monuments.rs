//! Every Monument is built by legal purchases, and does what its card says.

use crate::scene::{BASE, ME, Scene, monument, named, tile};
use baize_rules::Game;
use baize_world_wonders::components::Kind::{Farm, Market};
use baize_world_wonders::components::{Cells, Gains, MapId, Measure, MonumentId, Need};
use baize_world_wonders::{Action, Item, Markers, Phase, Requirement};

/// Makes a legal placement, with Gold and the market no object.
fn place(scene: &mut Scene, item: Item, cells: Cells) {
    scene.sell(item);
    let action = Action::Place {
        item,
        cells,
        nuggets: 0,
    };
    assert_eq!(scene.check(action), Ok(()));
    scene
        .game
        .apply(&mut scene.state, ME, &action, &mut |_, _| {});
    scene.again();
    scene.me().gold = 7;
}

fn gap(a: Cells, b: Cells) -> u8 {
    let gaps = a.iter().flat_map(|a| {
        b.iter()
            .map(move |b| a.x().abs_diff(b.x()) + a.y().abs_diff(b.y()))
    });
    gaps.min().unwrap()
}

/// Brings Roads up to a site, and puts round it whatever the Monument lacks.
fn surround(scene: &mut Scene, item: Item, site: Cells) -> Option<()> {
    let spared = site | (site.rim() & scene.game.ground(&scene.state.view, ME).resources());
    for _ in 0..12 {
        let checks = scene.game.quote(&scene.state.view, ME, item, site).checks;
        let Some(unmet) = checks.iter().find(|check| !check.is_met) else {
            return Some(());
        };
        let wanted = match unmet.requirement {
            Requirement::Need(Need::Road) => Item::LongRoad,
            Requirement::Need(Need::Tower) => Item::Tower,
            Requirement::Need(need) => tile("S2", need.kind()?),
            _ => return None,
        };
        let places = |item| {
            scene
                .places(item)
                .into_iter()
                .filter(|cells| !cells.overlaps(spared))
        };
        let touch = |cells: &Cells| (*cells & site.rim()).len();
        let beside = places(wanted)
            .filter(|cells| touch(cells) > 0)
            .min_by_key(touch);
        let nearer = || places(Item::LongRoad).min_by_key(|&cells| gap(cells, site).abs_diff(2));
        let (next, cells) = beside
            .map(|cells| (wanted, cells))
            .or_else(|| Some((Item::LongRoad, nearer()?)))?;
        place(scene, next, cells);
    }
    None
}

/// From an empty map to a city with a place for the Monument.
fn prepare(scene: &mut Scene, item: Item) -> Option<Cells> {
    let map = scene.game.ground(&scene.state.view, ME).map.clone();
    let (shape, mut sites) = (scene.game.components().shape(item), Vec::new());
    for form in &shape.forms {
        let corners = form.corners(map.land(), map.water, map.all).iter();
        sites.extend(corners.map(|corner| form.cells.moved_to(corner)));
    }
    scene.me().pieces.clear();
    scene.view().phase = Phase::StartingRoad;
    place(scene, Item::LongRoad, named("a1-d1"));
    let start = scene.state.clone();
    sites.into_iter().find(|&site| {
        scene.state = start.clone();
        surround(scene, item, site).is_some()
    })
}

fn check_card(id: &str, size: u32, needs: &[Need], rings: i32, gains: &str) {
    let (mut scene, item) = (
        Scene::new(2, &[BASE, ("mundo", "extra_monuments")]),
        monument(id),
    );
    let site = prepare(&mut scene, item).expect("it should fit on the Lake");
    let checks = scene.game.quote(&scene.state.view, ME, item, site).checks;
    let asked = checks.iter().filter_map(|check| match check.requirement {
        Requirement::Need(need) => Some(need),
        _ => None,
    });
    assert_eq!(
        (site.len(), asked.collect::<Vec<_>>()),
        (size, needs.to_vec())
    );
    for &need in needs {
        // Another Monument takes the place of whatever meets the need.
        let (city, ground) = (
            scene.me().pieces.clone(),
            scene.game.ground(&scene.state.view, ME),
        );
        let feature = ground.feature(need) - site;
        scene
            .me()
            .pieces
            .retain(|piece| !piece.cells.overlaps(feature));
        scene = scene.with(monument("M01"), &feature.to_string());
        assert_eq!(
            scene.unmet(item, &site.to_string()),
            Some(Requirement::Need(need))
        );
        scene.me().pieces = city;
    }
    scene.me().markers = Markers::default();
    scene.buy(item, &site.to_string());
    let Gains {
        resources,
        population,
    } = named(gains);
    // The first space of Gears has a Population symbol.
    assert_eq!(
        scene.me().markers,
        Markers {
            resources,
            population: population + resources[2]
        }
    );
    assert_eq!((scene.me().gold, scene.score().monuments), (0, rings));
}

/// A test for each card: its id, cells, needs, rings and gains.
macro_rules! cards {
    ($($name:ident: $id:literal $size:literal [$($need:ident)+] $rings:literal $gains:literal,)+) => {
        $(#[test]
        fn $name() {
            check_card($id, $size, &[$(Need::$need),+], $rings, $gains);
        })+
    };
}

cards! {
    ziggurat: "M01" 4 [Temple Habitation Road] 1 "C",
    giza_pyramids: "M02" 6 [Farm Temple Resource] 2 "-",
    obelisks: "M03" 2 [Temple Library] 1 "G",
    trojan_horse: "M04" 2 [Tower Habitation] 1 "P",
    ishtar_gate: "M05" 3 [Market Tower Road] 2 "-",
    theater: "M06" 4 [Library Habitation] 1 "C",
    parthenon: "M07" 6 [Temple Library Road] 2 "-",
    port_of_carthage: "M08" 4 [Market Road] 1 "C",
    aqueduct: "M09" 6 [Farm Habitation Water] 1 "F",
    petra: "M10" 3 [Market Resource Road] 1 "C",
    lighthouse_of_alexandria: "M11" 1 [Library Road] 1 "G",
    great_wall_of_china: "M12" 6 [Farm Tower Resource] 2 "-",
    roman_bridge: "M13" 4 [Habitation Road] 1 "G",
    colosseum: "M14" 6 [Habitation Market Road] 1 "P",
    hippodrome: "M15" 4 [Farm Market Road] 1 "F",
    el_castillo: "M16" 4 [Temple Farm] 1 "F",
    shitenno_ji: "M17" 2 [Temple Market] 1 "G",
    angkor_wat: "M18" 4 [Temple Habitation Water] 2 "-",
    moai: "M19" 3 [Market Water Resource] 1 "P",
    machu_picchu: "M20" 6 [Farm Library Resource] 2 "F",
    thien_mu_pagoda: "M21" 1 [Library Water] 1 "-",
    stonehenge: "U1" 4 [Temple Resource] 1 "G",
    great_sphinx_of_giza: "U2" 3 [Library Market] 1 "C",
    himeji_castle: "U3" 4 [Habitation Resource Road] 1 "F",
    hanging_gardens_of_babylon: "U4" 4 [Farm Water] 1 "F",
    gate_of_all_nations: "U5" 2 [Market] 1 "C",
    arch_of_ctesiphon: "U6" 3 [Library Habitation Road] 1 "G",
    colossus_of_rhodes: "U7" 2 [Temple Road] 1 "C",
    olmec_colossal_heads: "U8" 2 [Farm Temple] 1 "F",
    terracotta_army: "U9" 6 [Tower Habitation] 1 "GP",
    leaning_tower_of_pisa: "E01" 1 [Library Market Road] 2 "-",
    notre_dame_de_paris: "E02" 3 [Temple Habitation Water] 2 "-",
    alhambra: "E03" 4 [Farm Library Road] 2 "-",
    hagia_sophia: "E04" 4 [Temple Market Road] 2 "-",
    belem_tower: "E05" 1 [Market Tower] 2 "-",
    mont_saint_michel: "E06" 4 [Temple Farm] 2 "-",
    tower_of_london: "E07" 4 [Habitation Tower Road] 2 "-",
    saint_basils_cathedral: "E08" 2 [Temple Library Resource] 2 "-",
    charles_bridge: "E09" 4 [Habitation Market Road] 2 "-",
    pantheon: "E10" 4 [Farm Habitation Resource] 2 "-",
}

#[test]
fn every_monument_can_be_built_on_each_base_map_and_on_every_modular_half() {
    let mut scene = Scene::lake();
    for map in MapId::all().filter(|map| map.halves().is_none_or(|[top, bottom]| top == bottom)) {
        scene.me().map = map;
        for item in MonumentId::all().map(Item::Monument) {
            let site = prepare(&mut scene, item).unwrap_or_else(|| panic!("{item:?} on {map}"));
            place(&mut scene, item, site);
        }
    }
}

#[test]
fn monuments_in_several_parts_lie_in_so_many_ways() {
    let scene = Scene::lake();
    for (id, forms) in [("M02", 42), ("M12", 24), ("M09", 24), ("U8", 2)] {
        assert_eq!(
            scene.game.components().shape(monument(id)).forms.len(),
            forms,
            "{id}"
        );
    }
}

#[test]
fn monuments_stand_on_the_terrain_that_their_cards_show() {
    let scene = Scene::lake();
    let cases = [
        ("M08", "f4-g5", "f3-g4"),
        ("M11", "f5", "f4"),
        ("M13", "e5-h5", "e4-h4"),
        ("M09", "e6-e8 d6-d8", "f4-f6 e4-e6"),
        ("U7", "e5-f5", "f5-g5"),
        ("E05", "g7", "a1"),
        ("E06", "g9-h10", "f5-g6"),
        ("E09", "e6-e9", "f4-f7"),
    ];
    for (id, right, wrong) in cases {
        let is_met = |cells| {
            let checks = scene
                .game
                .quote(&scene.state.view, ME, monument(id), named(cells))
                .checks;
            checks
                .iter()
                .find(|check| check.requirement == Requirement::Terrain)
                .unwrap()
                .is_met
        };
        assert_eq!((is_met(right), is_met(wrong)), (true, false), "{id}");
    }
}

fn mundo() -> Scene {
    Scene::new(2, &[BASE, ("mundo", "mundo_mode")])
}

#[test]
fn each_mundo_card_scores_one_to_three_by_its_goal() {
    let cards = [
        ("U1", Measure::Temples, 3, 5),
        ("U2", Measure::Monuments, 4, 5),
        ("U3", Measure::ScoringResources, 7, 9),
        ("U4", Measure::Farms, 3, 5),
        ("U5", Measure::RoadInGap, 14, 24),
        ("U6", Measure::Neighbours, 3, 4),
        ("U7", Measure::ByWater, 4, 6),
        ("U8", Measure::Districts, 9, 12),
        ("U9", Measure::Towers, 2, 3),
    ];
    let scene = mundo();
    for (id, measure, two, three) in cards {
        let goal = scene.game.components().monument(named(id)).goal.unwrap();
        let points = [0, two - 1, two, three - 1, three, 99].map(|measured| goal.points(measured));
        assert_eq!(
            (goal.measure, points),
            (measure, [1, 1, 2, 2, 3, 3]),
            "{id}"
        );
    }
}

#[test]
fn mundo_measures_count_the_owners_city() {
    let mut scene = crate::base::finished_city()
        .with(Item::Tower, "m1")
        .with(Item::Tower, "m13");
    let (player, own) = (scene.me().clone(), Some((named("U6"), named("h1-h3"))));
    let measures = [
        Measure::ScoringResources,
        Measure::Districts,
        Measure::Towers,
        Measure::Neighbours,
    ];
    assert_eq!(
        measures.map(|measure| scene.game.measure(&player, measure, own)),
        [2, 3, 2, 2]
    );
}

#[test]
fn the_hanging_gardens_count_farms() {
    let farms = ["a1-c1", "a2-c2", "a3-c3", "a4-c4", "a5-c5"];
    for (count, points) in [(2, 1), (4, 2), (5, 3)] {
        let gardens = mundo().with(monument("U4"), "d5-e6");
        let scene = farms[..count]
            .iter()
            .fold(gardens, |scene, cells| scene.built(Farm, cells));
        assert_eq!(scene.score().monuments, points);
    }
}

#[test]
fn the_gate_counts_the_road_through_its_gap() {
    for (cells, length) in [("e2 g2", 0), ("c2 e2", 4)] {
        let mut scene = mundo().roads(&["d1-d4"]).built(Market, "e1-g1");
        scene.buy(monument("U5"), cells);
        let (player, own) = (scene.me().clone(), Some((named("U5"), named(cells))));
        assert_eq!(
            (
                scene.game.measure(&player, Measure::RoadInGap, own),
                scene.score().monuments
            ),
            (length, 1)
        );
        let longer = scene.roads(&["d5-d8", "d9-d12", "b4-c4"]);
        assert_eq!(longer.score().monuments, if length > 0 { 2 } else { 1 });
    }
}
