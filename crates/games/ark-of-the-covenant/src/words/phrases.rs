//! Small pieces of sentences.

use crate::components::{Design, Kind, RoadEnd, Segment};
use crate::rules::features::Feature;
use crate::rules::map::STEPS;
use crate::rules::sets::Crowd;
use baize_pieces::{Cell, Text, text};

const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

/// "1 tile" or "3 tiles".
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    match (number.into(), noun) {
        (number @ 1, _) | (number, "sheep") => format!("{number} {noun}"),
        (number, "city") => format!("{number} cities"),
        (number, "oasis") => format!("{number} oases"),
        (number, "wolf") => format!("{number} wolves"),
        (number, _) => format!("{number} {noun}s"),
    }
}

/// "an oasis" or "2 oases", and nothing for none.
pub fn some(number: usize, noun: &str) -> Option<String> {
    match number {
        0 => None,
        1 if noun == "oasis" => Some("an oasis".to_owned()),
        1 => Some(format!("a {noun}")),
        _ => Some(count(number as i64, noun)),
    }
}

/// "a, b and c".
pub fn list<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> String {
    Text::list(items).spell(&[""; 0])
}

pub fn figure(prophet: bool) -> &'static str {
    if prophet { "prophet" } else { "follower" }
}

pub fn preposition(kind: Kind) -> &'static str {
    if kind == Kind::Road { "on" } else { "in" }
}

/// What a feature's worth comes from: "5 tiles with 1 scroll", or "3 sheep and 1 wolf".
pub fn contents(feature: &Feature) -> String {
    let (tiles, symbols) = (count(feature.size(), "tile"), feature.symbols);
    match (feature.kind, symbols, feature.wolves) {
        (Kind::Field, 0, 0) => "no sheep".to_owned(),
        (Kind::Field, _, 0) => count(symbols, "sheep"),
        (Kind::Field, 0, wolves) => format!("no sheep and {}", count(wolves, "wolf")),
        (Kind::Field, _, wolves) => format!("{symbols} sheep and {}", count(wolves, "wolf")),
        (_, 0, _) => tiles,
        (Kind::City, ..) => format!("{tiles} with {}", count(symbols, "scroll")),
        (Kind::Road, ..) => format!("{tiles} with {}", count(symbols, "oasis")),
    }
}

/// "a city of 5 tiles with 1 scroll", "an unfinished road of 2 tiles" or "a field with 3 sheep".
pub fn feature(feature: &Feature) -> String {
    let (kind, contents) = (feature.kind.name(), contents(feature));
    match feature.kind {
        Kind::Field => format!("a field with {contents}"),
        _ if feature.is_complete() => format!("a {kind} of {contents}"),
        _ => format!("an unfinished {kind} of {contents}"),
    }
}

/// "Red has 2 pieces and Blue has 1 piece".
pub fn crowd(crowd: Crowd) -> Text {
    let seats = crowd.present().iter();
    Text::list(seats.map(|seat| text![seat, " has ", count(crowd.of(seat), "piece")]))
}

/// "a temple and 2 roads".
pub fn tile_in_brief(design: &Design) -> String {
    let of = |kind| design.segments.iter().filter(|s| s.kind == kind).count();
    let parts = [
        (design.temple.into(), "temple"),
        (of(Kind::City), "city"),
        (of(Kind::Road), "road"),
    ];
    let brief = list(
        parts
            .into_iter()
            .filter_map(|(number, noun)| some(number, noun)),
    );
    if brief.is_empty() {
        "only fields".to_owned()
    } else {
        brief
    }
}

/// "a city on 2 sides, a road that bends, a scroll and a wolf".
pub fn tile_in_full(design: &Design) -> String {
    let mut parts = Vec::new();
    let shaped = |test: fn(&Segment) -> bool| design.segments.iter().filter(|s| test(s)).count();
    let cities = design.segments.iter().filter(|s| s.kind == Kind::City);
    parts.extend(
        match cities.map(|city| city.halves).collect::<Vec<_>>()[..] {
            [] => None,
            [0x33 | 0xcc] => Some("a city right across it".to_owned()),
            [halves] => Some(format!(
                "a city on {}",
                count(halves.count_ones() / 2, "side")
            )),
            ref cities => Some(format!("{} separate cities", cities.len())),
        },
    );
    let straight = shaped(|s| s.kind == Kind::Road && matches!(s.halves, 0x33 | 0xcc));
    let stopping = shaped(|s| s.kind == Kind::Road && s.halves.count_ones() == 2);
    let bending = shaped(|s| s.kind == Kind::Road) - straight - stopping;
    parts.extend(some(straight, "straight road"));
    parts.extend(some(bending, "curved road"));
    parts.extend(some(stopping, "road").map(|roads| match design.road_end {
        Some(RoadEnd::Temple) => format!("{roads} ending at a temple"),
        Some(RoadEnd::Gate) => format!("{roads} ending at the city"),
        _ => format!("{roads} ending at a junction"),
    }));
    parts.extend(some(
        (design.temple && design.road_end != Some(RoadEnd::Temple)).into(),
        "temple",
    ));
    let total = |of: fn(&Segment) -> u8| design.segments.iter().map(|s| usize::from(of(s))).sum();
    parts.extend(some(total(|s| s.scrolls), "scroll"));
    parts.extend(some(total(|s| s.oases), "oasis"));
    parts.extend(some(total(|s| s.sheep), "sheep"));
    parts.extend(some(total(|s| s.wolves), "wolf"));
    if parts.is_empty() {
        tile_in_brief(design)
    } else {
        list(parts)
    }
}

/// Tells a segment from the others on its tile: "the road to the east and west".
pub fn segment(segment: &Segment) -> String {
    let (kind, touches) = (segment.kind.name(), |half: usize| {
        segment.halves >> half & 1 == 1
    });
    if segment.kind != Kind::Field {
        let sides = (0..4)
            .filter(|side| touches(side * 2))
            .map(|side| COMPASS[side]);
        return format!("the {kind} to the {}", list(sides));
    }
    const MIDDLES: [Cell; 8] = [
        [-1, 2],
        [1, 2],
        [2, 1],
        [2, -1],
        [1, -2],
        [-1, -2],
        [-2, -1],
        [-2, 1],
    ];
    let lean = |axis: usize| {
        (0..8)
            .filter(|&half| touches(half))
            .map(|half| MIDDLES[half][axis])
            .sum::<i32>()
    };
    let is_corner = matches!(segment.halves, 0x06 | 0x18 | 0x60 | 0x81);
    let pick = |lean: i32, less, more| match lean {
        ..0 => Some(less),
        0 => None,
        1.. => Some(more),
    };
    match (
        pick(lean(1), "south", "north"),
        pick(lean(0), "west", "east"),
    ) {
        (Some(along), Some(across)) if is_corner => {
            format!("the field in the {along}-{across} corner")
        }
        (Some(along), Some(across)) => format!("the field to the {along}-{across}"),
        (Some(way), None) | (None, Some(way)) => format!("the field to the {way}"),
        (None, None) => "the field in the middle".to_owned(),
    }
}

/// "2 east and 1 north of the start tile", for a cell of the map or beside it.
pub fn place([x, y]: Cell) -> String {
    let ways = [(x, "east"), (-x, "west"), (y, "north"), (-y, "south")];
    let taken = ways.into_iter().filter(|&(far, _)| far > 0);
    match list(taken.map(|(far, way)| format!("{far} {way}"))) {
        way if way.is_empty() => "on the start tile".to_owned(),
        way => format!("{way} of the start tile"),
    }
}

/// The way from a cell to its neighbour.
pub fn heading(from: Cell, to: Cell) -> &'static str {
    let step = [to[0] - from[0], to[1] - from[1]];
    COMPASS[STEPS
        .iter()
        .position(|way| way.map(i32::from) == step)
        .unwrap_or(0)]
}
