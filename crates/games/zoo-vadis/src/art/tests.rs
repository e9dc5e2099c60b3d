use super::*;
use crate::components::Species;
use baize_art::plane::{cross, distance};
use baize_art::{Picture, curve};
use baize_pieces::{Point, Solid, contains};

/// Each row is a name, a size, x, y, and the exits, starred where they have a laurel space.
const SIDES: [&str; 2] = [
    "A1 1 10 10 B1; A2 3 35 10 B1* B2*; A3 5 65 10 B2* B3*; A4 1 90 10 B3; B1 3 20 30 C1*;
     B2 1 50 30 C1 C2; B3 1 80 30 C2 C3; C1 3 20 50 D1* D2*; C2 1 50 50 D2; C3 5 80 50 D2* D3*;
     D1 1 20 70 ST; D2 5 50 70 ST*; D3 1 80 70 ST; ST 5 50 92",
    "A1 1 10 10 B1; A2 5 34 10 B1* B2*; A3 5 62 10 B2* B3*; A4 3 88 10 B3* B4*; B1 3 16 30 C1*;
     B2 1 44 30 C1 C2; B3 1 68 30 C2 C3; B4 1 90 30 C3; C1 3 20 50 D1* D2*; C2 1 50 50 D2;
     C3 5 80 50 D2* D3*; D1 1 20 70 ST; D2 7 50 70 ST*; D3 1 80 70 ST; ST 7 50 92",
];

fn plan(side: &str) -> Plan {
    let rows: Vec<Vec<&str>> = side
        .split(';')
        .map(|row| row.split_whitespace().collect())
        .collect();
    let find = |name: &str| {
        rows.iter()
            .position(|row| row[0] == name.trim_end_matches('*'))
            .unwrap()
    };
    let exhibit = |row: &Vec<&str>| Exhibit {
        name: row[0].into(),
        size: row[1].parse().unwrap(),
        at: [2, 3].map(|column| row[column].parse().unwrap()),
        is_star: row[0] == "ST",
        is_entrance: row[0].starts_with('A'),
    };
    let mut paths = Vec::new();
    for (from, row) in rows.iter().enumerate() {
        paths.extend(row[4..].iter().map(|exit| Path {
            from,
            to: find(exit),
            has_laurel: exit.ends_with('*'),
        }));
    }
    let tunnels = [["A2", "C1"], ["A3", "C3"], ["B1", "D2"], ["B3", "D2"]];
    Plan {
        exhibits: rows.iter().map(exhibit).collect(),
        paths,
        tunnels: tunnels.map(|ends| ends.map(find)).to_vec(),
    }
}

fn keys(patterns: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    for pattern in patterns.split_whitespace() {
        if pattern.contains('*') {
            keys.extend(
                Species::ALL
                    .map(|species| pattern.replace('*', &species.name().to_lowercase()).into()),
            );
        } else {
            keys.push(pattern.into());
        }
    }
    keys
}

const PICTURES: &str = "laurel/1 laurel/2 laurel/3 laurel/4 laurel/5 laurel/keeper laurel/peacock
    laurel/recover laurel-back tile/* tile/*/0 tile/*/1 tile/*/2 tile-used mat/* chip/vote chip/lend
    chip/pay chip/keeper chip/avoid icon/* icon/tile icon/laurel icon/star icon/bag topic/goal
    topic/turn topic/votes topic/peacocks topic/keeper topic/deals topic/abilities topic/end box";
const MODELS: &str = "board animal/* peacock keeper laurel tile screen mat bag chip";

fn crosses_itself(outline: &[Point]) -> bool {
    let side = |index: usize| [outline[index], outline[(index + 1) % outline.len()]];
    (0..outline.len()).any(|a| (0..a).any(|b| cross(side(a), side(b))))
}

fn assert_apart(places: &[Point], gap: f32) {
    for (index, &a) in places.iter().enumerate() {
        for &b in &places[..index] {
            assert!(distance(a, b) >= gap, "{a:?} is too near {b:?}");
        }
    }
}

#[test]
fn every_picture_rasterises() {
    let [small, large] = SIDES.map(plan);
    let boards = [
        (&small, "board/small".into()),
        (&large, "board/large".into()),
    ];
    for (plan, key) in keys(PICTURES)
        .into_iter()
        .map(|key| (&small, key))
        .chain(boards)
    {
        let svg = draw(plan, &key).unwrap_or_else(|| panic!("{key} is not drawn"));
        let picture = Picture::render(&svg.0, 32).unwrap();
        assert!(
            picture.rgba.iter().any(|&value| value > 0),
            "{key} is blank"
        );
    }
}

#[test]
fn unknown_keys_give_nothing() {
    let plan = plan(SIDES[0]);
    for key in keys(
        "zebra animal/zebra laurel/0 laurel/6 tile/tiger/3 tile/ mat/zebra chip/x icon/x topic/x",
    ) {
        assert!(
            draw(&plan, &key).is_none() && model(&key).is_none(),
            "{key}"
        );
    }
}

#[test]
fn no_outline_crosses_itself() {
    for key in keys(MODELS) {
        for (index, part) in model(&key).unwrap().parts.iter().enumerate() {
            if let Solid::Slab { outline, .. } | Solid::Standee { outline, .. } = &part.solid {
                assert!(!crosses_itself(outline), "part {index} of {key}");
            }
        }
    }
    for plan in SIDES.map(plan) {
        assert!((0..plan.exhibits.len()).all(|exhibit| !crosses_itself(&plan.outline(exhibit))));
    }
}

#[test]
fn markings_stay_on_their_animal() {
    for species in Species::ALL {
        let body = species.body();
        for at in species
            .markings()
            .into_iter()
            .flat_map(|(_, shapes)| shapes.concat())
        {
            assert!(contains(&body, at), "{species:?} at {at:?}");
        }
    }
}

#[test]
fn figures_and_tokens_have_room() {
    for plan in SIDES.map(plan) {
        let mut places = plan.laurel_spaces();
        assert!(
            places
                .iter()
                .all(|&at| plan.gap_to_exhibits(at) > LAUREL / 2.0)
        );
        for (exhibit, row) in plan.exhibits.iter().enumerate() {
            for index in 0..=usize::from(row.size) {
                let at = plan.space(exhibit, index);
                assert!(contains(&plan.outline(exhibit), at));
                places.push(at);
            }
        }
        assert_apart(&places, 2.25);
    }
    assert_apart(&(0..6).map(mat_animal).collect::<Vec<_>>(), 2.25);
    assert_apart(&[mat_tile(0), mat_tile(1)], TILE);
}

#[test]
fn tunnels_pass_clear_of_exhibits_laurels_and_burrows() {
    for plan in SIDES.map(plan) {
        let routes = plan.tunnel_routes();

        for route in &routes {
            for other in routes.iter().filter(|&other| other != route) {
                for burrow in [other[0], other[other.len() - 1]] {
                    assert!(curve::distance_to(route, burrow) > 1.0);
                }
            }
            assert!(route.iter().all(|&at| plan.gap_to_exhibits(at) > 0.0));
            for laurel in plan.laurel_spaces() {
                assert!(curve::distance_to(route, laurel) > LAUREL / 2.0);
            }
        }
    }
}
