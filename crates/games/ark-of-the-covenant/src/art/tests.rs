use super::{MAT, TILE, TRACK, draw, mat_place, model, track_space};
use crate::components::{BUILT_IN, Tiles};
use baize_art::curve;
use baize_art::plane::{cross, distance};
use baize_pieces::{Bounds, Point, Solid};

const PICTURES: &str = "tile-back track mat box lap/50 lap/1000 icon/follower icon/prophet \
    icon/ark icon/tile topic/tile topic/road topic/city topic/temple topic/field topic/ark \
    topic/prophet topic/score";

pub fn assert_simple(outline: &[Point], name: &str) {
    let sides: Vec<[Point; 2]> = (0..outline.len())
        .map(|i| [outline[i], outline[(i + 1) % outline.len()]])
        .collect();
    assert!(sides.len() >= 3, "{name} has no area");
    for (index, &side) in sides.iter().enumerate() {
        assert!(side[0] != side[1], "{name} repeats {side:?}");
        assert!(
            !sides[..index].iter().any(|&other| cross(side, other)),
            "{name} crosses itself at {side:?}"
        );
    }
}

#[test]
fn every_picture_draws() {
    let tiles = Tiles::parse(BUILT_IN).unwrap();
    let faces = tiles
        .designs
        .iter()
        .map(|design| format!("tile/{}", design.id));
    for key in faces.chain(PICTURES.split(' ').map(String::from)) {
        let svg = draw(&tiles, &key.as_str().into()).unwrap_or_else(|| panic!("no {key}"));
        // The rasteriser would skip a shape with such a number in it without complaint.
        assert!(!svg.0.contains("NaN") && !svg.0.contains("inf"), "{key}");
    }
}

#[test]
fn unknown_keys_are_refused() {
    let tiles = Tiles::parse(BUILT_IN).unwrap();
    for key in ["", "tile/T99", "lap/<", "icon/wolf", "topic/", "track/1"] {
        assert_eq!(draw(&tiles, &key.into()), None);
        assert_eq!(model(&key.into()), None);
    }
}

#[test]
fn models_have_simple_outlines_of_the_right_size() {
    for (key, size) in [
        ("tile", [TILE; 2]),
        ("track", TRACK),
        ("mat", MAT),
        ("lap", [1.7, 1.7]),
        ("follower", [1.6, 1.7]),
        ("prophet", [1.75, 2.45]),
        ("ark", [1.74, 1.45]),
    ] {
        let mut points = Vec::new();
        for part in model(&key.into()).unwrap().parts {
            if let Solid::Slab { outline, .. } | Solid::Standee { outline, .. } = part.solid {
                assert_simple(&outline, key);
                points.extend(outline);
            }
        }
        let made = Bounds::around(points).unwrap().size();
        assert!(distance(made, size) < 0.1, "{key} is {made:?}");
    }
}

#[test]
fn no_corner_of_a_wooden_piece_is_too_tight_for_its_bevel() {
    for key in ["follower", "prophet"] {
        let Solid::Standee { outline, bevel, .. } = &model(&key.into()).unwrap().parts[0].solid
        else {
            panic!("{key} does not stand");
        };
        let wrapped = [&outline[..], &outline[..2]].concat();
        assert_simple(&curve::beside(&wrapped, *bevel)[1..=outline.len()], key);
    }
}

#[test]
fn the_track_is_one_path_of_separate_spaces_on_its_board() {
    let spaces: Vec<Point> = (0..50).map(track_space).collect();
    for (index, &at) in spaces.iter().enumerate() {
        assert!(
            (0..2).all(|axis| at[axis].abs() + 1.1 < TRACK[axis] / 2.0),
            "{index}"
        );
        assert!(
            spaces[..index]
                .iter()
                .all(|&other| distance(at, other) > 1.75),
            "{index}"
        );
    }
    assert!(
        spaces
            .windows(2)
            .all(|pair| distance(pair[0], pair[1]) < 2.0)
    );
    assert_eq!(track_space(107), spaces[7]);
}

#[test]
fn a_full_supply_fits_on_its_mat() {
    let places: Vec<Point> = (0..=8).map(mat_place).collect();
    for (index, &at) in places.iter().enumerate() {
        assert!(
            (0..2).all(|axis| at[axis].abs() + 0.9 < MAT[axis] / 2.0),
            "{index}"
        );
        assert!(
            places[..index]
                .iter()
                .all(|&other| distance(at, other) > 1.7),
            "{index}"
        );
    }
}
