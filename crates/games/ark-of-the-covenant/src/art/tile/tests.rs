use super::places::{Places, Symbol};
use super::plan::Plan;
use super::rim::{HALF, MIDDLE, half_side};
use super::{Shapes, TILE, on_table};
use crate::art::tests::assert_simple;
use crate::components::{BUILT_IN, Design, Kind, Tiles};
use baize_art::plane::{between, distance};
use baize_pieces::{Point, contains};

fn built_in() -> Vec<Design> {
    Tiles::parse(BUILT_IN).unwrap().designs
}

/// The built-in designs, and others that an owner's table might hold.
fn designs() -> Vec<Design> {
    let unusual = Tiles::parse(include_str!("unusual.tsv")).unwrap();
    [built_in(), unusual.designs].concat()
}

/// The segment that pointing here chooses. A temple covers what is under it.
fn owner(shapes: &Shapes, at: Point) -> Option<usize> {
    let covered = shapes
        .temple
        .as_ref()
        .is_some_and(|temple| contains(temple, at));
    let segment = shapes
        .segments
        .iter()
        .position(|shape| contains(&shape.area, at));
    segment.filter(|_| !covered)
}

#[test]
fn stands_are_on_their_own_segments() {
    for design in designs() {
        let shapes = Shapes::of(&design);
        assert_eq!(shapes.segments.len(), design.segments.len());
        assert_eq!(shapes.temple.is_some(), design.temple, "{}", design.id);
        for (index, shape) in shapes.segments.iter().enumerate() {
            assert_eq!(owner(&shapes, shape.stand), Some(index), "{}", design.id);
        }
    }
}

#[test]
fn stands_keep_clear_of_each_other_and_of_symbols() {
    for design in built_in() {
        let places = Places::on(&Plan::of(&design), &design);
        for (index, &stand) in places.stands.iter().enumerate() {
            assert!(
                places.room(stand) > 12.0,
                "{}: stand {index} hides a symbol",
                design.id
            );
            for &other in &places.stands[..index] {
                assert!(
                    distance(stand, other) > 20.0,
                    "{}: stand {index} is crowded",
                    design.id
                );
            }
        }
    }
}

#[test]
fn each_half_side_belongs_to_its_segment() {
    for design in designs() {
        let shapes = Shapes::of(&design);
        for half in 0..8 {
            let touching = |road: bool| {
                let mut segments = design.segments.iter();
                segments.position(|s| (s.kind == Kind::Road) == road && s.halves >> half & 1 == 1)
            };
            let [from, to] = half_side(half);
            let (corner, mouth) = if half % 2 == 0 {
                (from, to)
            } else {
                (to, from)
            };
            let found = |share| {
                owner(
                    &shapes,
                    on_table(between(between(corner, mouth, share), MIDDLE, 0.01)),
                )
            };
            let ground = touching(false);
            assert_eq!(
                [found(0.1), found(0.4)],
                [ground; 2],
                "{} half {half}",
                design.id
            );
            assert_eq!(
                found(0.95),
                touching(true).or(ground),
                "{} half {half}",
                design.id
            );
        }
    }
}

#[test]
fn areas_are_simple_and_cover_the_tile_once() {
    for design in designs() {
        let shapes = Shapes::of(&design);
        for shape in &shapes.segments {
            assert_simple(&shape.area, &design.id);
            assert!(shape.area.len() <= 64, "{}", design.id);
            assert!(
                shape
                    .area
                    .as_flattened()
                    .iter()
                    .all(|v| v.abs() <= TILE / 2.0 + 0.001)
            );
        }
        // Between cities with no field there is grass that belongs to nothing.
        let least = usize::from(
            design
                .segments
                .iter()
                .any(|segment| segment.kind == Kind::Field),
        );
        for index in 0..400 {
            let at = on_table([
                (index % 20) as f32 * 5.0 - HALF + 2.13,
                (index / 20) as f32 * 5.0 - HALF + 2.71,
            ]);
            let holding = shapes
                .segments
                .iter()
                .zip(&design.segments)
                .filter(|(shape, segment)| segment.kind != Kind::Road && contains(&shape.area, at));
            assert!(
                (least..=1).contains(&holding.count()),
                "{} at {at:?}",
                design.id
            );
        }
    }
}

#[test]
fn symbols_match_the_table_and_lie_in_their_segments() {
    for design in designs() {
        let shapes = Shapes::of(&design);
        let marks = Places::on(&Plan::of(&design), &design).marks;
        for (index, segment) in design.segments.iter().enumerate() {
            let drawn =
                [Symbol::Scroll, Symbol::Oasis, Symbol::Sheep, Symbol::Wolf].map(|symbol| {
                    marks
                        .iter()
                        .filter(|mark| mark.segment == index && mark.symbol == symbol)
                        .count() as u8
                });
            assert_eq!(
                drawn,
                [
                    segment.scrolls,
                    segment.oases,
                    segment.sheep,
                    segment.wolves
                ],
                "{}",
                design.id
            );
        }
        for (index, mark) in marks.iter().enumerate() {
            assert_eq!(
                owner(&shapes, on_table(mark.disc.at)),
                Some(mark.segment),
                "{}",
                design.id
            );
            for other in &marks[..index] {
                assert!(
                    other.disc.gap(mark.disc.at) > mark.disc.radius - 0.01,
                    "{}: symbols overlap",
                    design.id
                );
            }
        }
    }
}

#[test]
fn crowding_leaves_the_built_in_symbols_large() {
    for design in built_in() {
        for mark in Places::on(&Plan::of(&design), &design).marks {
            assert!(
                mark.disc.radius > 0.65 * mark.symbol.radius(),
                "{}",
                design.id
            );
        }
    }
}

/// The table's checks allow rows that no flat picture can show, such as crossing cities.
#[test]
fn impossible_rows_still_get_a_face_and_stands() {
    let table =
        "id count start edges cities scrolls roads oases road_end fields sheep wolves temple
Crossed 1 1 CCCC NS|EW 4|4 - - - - - - 1
Tunnel 1 0 CRCR NS 4 EW 4 - E1+W2|E2+W1 4|4 4|4 1
Cutoff 1 0 CRRR N 0 EW|S 0|4 gate E1+E2+S1+S2+W1+W2 4 4 1";
    for design in Tiles::parse(&table.replace(' ', "\t")).unwrap().designs {
        assert!(!super::face(&design).0.contains("NaN"), "{}", design.id);
        assert_eq!(Shapes::of(&design).segments.len(), design.segments.len());
    }
}
