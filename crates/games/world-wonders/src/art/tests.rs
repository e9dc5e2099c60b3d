use super::*;
use crate::WorldWonders;
use crate::components::{MonumentId, Shape, Wonder};
use baize_art::Picture;
use baize_pieces::{Artist, Model};
use baize_rules::{Game, Setup};

fn game(tables: &[(&str, String)]) -> WorldWonders {
    let mut setup = Setup::new(WorldWonders::ABOUT.id, 2).with("natural", "off");
    (setup.tables).extend(tables.iter().map(|own| (own.0.into(), own.1.clone())));
    WorldWonders::new(&setup).unwrap()
}

/// Every part of every Monument and Natural Wonder, with its key.
fn models(game: &WorldWonders) -> Vec<(String, &Part, Model)> {
    let parts = &game.components;
    let of_monument = |id: MonumentId| {
        let each = parts.monument(id).shape.parts.iter().enumerate();
        each.map(move |(index, part)| (format!("monument/{id}/{index}"), part))
    };
    let wonders =
        Wonder::ALL.map(|own| (format!("wonder/{own}"), &parts.wonder(own).shape.parts[0]));
    let made = |(key, part): (String, _)| {
        let model = game.model(&key.as_str().into()).unwrap();
        (key, part, model)
    };
    let all = MonumentId::all().flat_map(of_monument).chain(wonders);
    all.map(made).collect()
}

fn assert_on_their_footprints(game: &WorldWonders) {
    let strays = |(_, part, model): &(String, &Part, Model)| {
        let covered = part.cells.iter().filter(|cell| cell.1 != Footing::Gap);
        let middles: Vec<Point> =
            (covered.map(|cell| middle_of(part, cell.0.map(|v| v as f32)))).collect();
        let is_over = |[x, y, z]: [f32; 3]| {
            let gap = |at: &Point| (x / CELL - at[0]).abs().max((y / CELL - at[1]).abs());
            z > -0.01 && middles.iter().any(|at| gap(at) < 0.53)
        };
        !model.extremes().into_iter().all(is_over)
    };
    let keys: Vec<String> = models(game)
        .into_iter()
        .filter(strays)
        .map(|own| own.0)
        .collect();
    assert_eq!(keys, [""; 0]);
}

#[test]
fn every_model_keeps_to_its_footprint_and_its_budget() {
    let game = game(&[]);
    assert_on_their_footprints(&game);
    for (key, _, model) in models(&game) {
        assert!(model.extremes().len() / 3 < 3600, "{key}");
    }
}

#[test]
fn models_fit_footprints_that_an_owner_has_corrected() {
    let edited = |table: &str, shapes: &[&str]| {
        let rows = table.lines().enumerate().map(|(index, line)| {
            let mut columns: Vec<&str> = line.split('\t').collect();
            if index > 0 {
                columns[2] = shapes[index % shapes.len()];
            }
            columns.join("\t") + "\n"
        });
        rows.collect::<String>()
    };
    let monuments = include_str!("../../../../../assets/world-wonders/monuments.tsv");
    let wonders = include_str!("../../../../../assets/world-wonders/wonders.tsv");
    let odd = [
        "L",
        "L/L/W",
        "L./LL",
        "?LL",
        "LLL/L.L/LLL",
        "LL + L",
        "L?/?L",
    ];
    let game = game(&[
        ("monuments.tsv", edited(monuments, &odd)),
        ("wonders.tsv", edited(wonders, &["N/N/N", "NN/N.", "N"])),
    ]);
    assert_on_their_footprints(&game);
    for id in MonumentId::all().take(odd.len()) {
        assert!(game.draw(&format!("card/monument/{id}").into()).is_some());
    }
    assert!(odd.iter().all(|shape| shape.parse::<Shape>().is_ok()));
}

#[test]
fn every_sort_of_picture_rasterises() {
    let keys = "icon/gold badge/gears map/lake map/tundra-1-2 map/arid-3-4 tile/S1.1 tile/S4.3 \
        tile/S5.5 built/S7.7 built/S8.9 ruin/S2 stack/S4 road/1 road/bridge resources market \
        marker/12 expulsion loan/owed pedestal/1st card/monument/M19 card/mundo/U5 card/wonder/N5 \
        card/objective/O01 card/solo/A03 card/event/V1 card/location/L1 back/mundo";
    let game = game(&[]);
    for key in keys.split_whitespace() {
        let picture = Picture::render(&game.draw(&key.into()).unwrap().0, 24).unwrap();
        assert!(picture.rgba.iter().any(|&value| value > 0), "{key}");
    }
}

#[test]
fn unknown_keys_give_nothing() {
    let game = game(&[]);
    for key in [
        "monument/M99/0",
        "monument/M01/1",
        "wonder/N9",
        "map/sea",
        "back/x",
        "icon/x",
    ] {
        assert!(
            game.model(&key.into()).is_none() && game.draw(&key.into()).is_none(),
            "{key}"
        );
    }
}
