use baize_art::{Picture, hex};
use baize_chest::{Chest, Die, Entry, entries, note_face, portrait, search};
use baize_pieces::{Artist, Facet, Key, Model, Point3, Posture, Solid, Spin, Stuff};
use std::collections::BTreeSet;

const SIDES: [u8; 6] = [4, 6, 8, 10, 12, 20];

fn entry(name: &str) -> Entry {
    entries()
        .into_iter()
        .find(|entry| entry.name == name)
        .expect(name)
}

fn facets(sides: u8) -> Vec<Facet> {
    let mut model = Chest.model(&format!("chest/d{sides}").into()).unwrap();
    let Solid::Facets(facets) = model.parts.remove(0).solid else {
        panic!("a die is made of facets");
    };
    facets
}

fn sub(a: Point3, b: Point3) -> Point3 {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

fn rasterise(key: &Key) {
    let svg = Chest
        .draw(key)
        .unwrap_or_else(|| panic!("{key} has no picture"));
    let picture = Picture::render(&svg.0, 24).unwrap_or_else(|error| panic!("{key}: {error}"));
    assert!(picture.rgba.iter().any(|&byte| byte > 0), "{key} is blank");
}

#[test]
fn packs_are_whole_and_face_down() {
    for (name, count) in [("Playing cards", 54), ("Dominoes", 28)] {
        let items = entry(name).piles.remove(0).items;
        let faces: BTreeSet<_> = items
            .iter()
            .map(|item| Chest.draw(item.face.as_ref().unwrap()).unwrap().0)
            .collect();
        let names: BTreeSet<_> = items.iter().map(|item| &item.name).collect();
        assert_eq!([items.len(), faces.len(), names.len()], [count; 3]);
        assert!(
            items
                .iter()
                .all(|item| item.posture == Posture::FaceDown && item.back == items[0].back)
        );
    }
}

#[test]
fn men_start_on_their_squares() {
    let diagram = |name: &str| {
        let mut ranks = [['.'; 8]; 8];
        for pile in &entry(name).piles[1..] {
            let [file, rank] = pile.pose.at.map(|v| (v / 4.4 + 4.0) as usize);
            let (side, kind) = pile.items[0].name.split_once(' ').unwrap();
            let letter = kind
                .trim_start_matches('k')
                .chars()
                .next()
                .filter(|_| kind != "king")
                .unwrap_or('k');
            ranks[7 - rank][file] = if side == "White" {
                letter.to_ascii_uppercase()
            } else {
                letter
            };
        }
        ranks.map(String::from_iter).join("/")
    };
    assert_eq!(
        diagram("Chess set"),
        "rnbqkbnr/pppppppp/......../......../......../......../PPPPPPPP/RNBQKBNR"
    );
    assert_eq!(
        diagram("Draughts set"),
        ".d.d.d.d/d.d.d.d./.d.d.d.d/......../......../D.D.D.D./.D.D.D.D/D.D.D.D."
    );
}

#[test]
fn a_die_lies_flat_and_reads_what_it_shows() {
    for (sides, corners_of_a_face) in SIDES.into_iter().zip([3, 4, 3, 4, 5, 3]) {
        let die = Die::with(sides).unwrap();
        let corners: Vec<Point3> = facets(sides)
            .drain(..usize::from(sides))
            .flat_map(|facet| facet.corners)
            .collect();
        for value in 1..=sides {
            let spin = die.resting(value);
            for turn in [0.0, 37.0, 90.0, 180.0, 301.0] {
                assert_eq!(die.reads(spin.then(Spin::turn(turn))), value);
            }
            let heights = corners.iter().map(|&at| spin.apply(at)[2]);
            let floor = heights.clone().fold(f32::MAX, f32::min);
            assert_eq!(
                heights.filter(|z| z - floor < 1e-3).count(),
                corners_of_a_face,
                "d{sides}"
            );
            if sides > 4 {
                assert_eq!(
                    die.reads(spin.then(Posture::FaceDown.spin())),
                    sides + 1 - value
                );
            }
        }
    }
}

#[test]
fn dice_are_convex_and_wound_outward() {
    for sides in SIDES {
        let facets = facets(sides);
        for facet in &facets {
            let [[ax, ay, az], [bx, by, bz]] =
                [1, 2].map(|index| sub(facet.corners[index], facet.corners[0]));
            let out = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
            for &corner in facets.iter().flat_map(|facet| &facet.corners) {
                let [x, y, z] = sub(corner, facet.corners[0]);
                assert!(x * out[0] + y * out[1] + z * out[2] < 1e-4, "d{sides}");
            }
            assert_eq!(facet.printed_at.len(), facet.corners.len());
            assert!(
                facet
                    .printed_at
                    .as_flattened()
                    .iter()
                    .all(|v| (0.0..=1.0).contains(v))
            );
        }
    }
}

#[test]
fn every_key_has_its_model_or_picture() {
    let mut pictures = BTreeSet::new();
    for entry in entries() {
        pictures.insert(entry.picture);
        for item in entry.piles.into_iter().flat_map(|pile| pile.items) {
            assert!(Chest.model(&item.model).is_some(), "{}", item.model);
            assert!(!item.name.is_empty() && !item.family.is_empty());
            assert_eq!(item.face.is_some(), item.back.is_some());
            pictures.extend(item.face.into_iter().chain(item.back));
        }
    }
    pictures.iter().for_each(rasterise);
}

#[test]
fn odd_keys_name_nothing() {
    let odd = "card chest/ chest/d7 chest/d999 chest/die/0 chest/card/ chest/domino/7-1 chest/domino/- chest/chip/2 chest/icon/é chest/man/";
    for key in odd.split(' ').map(Key::from) {
        assert!(
            Chest.model(&key).is_none() && Chest.draw(&key).is_none(),
            "{key}"
        );
    }
    let nothing = Model {
        stuff: Stuff::Wood,
        parts: Vec::new(),
    };
    assert!(Picture::render(&portrait(&nothing, hex(0)).0, 8).is_ok());
}

#[test]
fn a_note_takes_any_text() {
    for text in [
        "",
        "<&> ]]> \"a/b\"",
        "\0\u{b}\u{1b}\u{ffff}",
        "骰子 🎲 é",
        &"W".repeat(900),
        &"a\n".repeat(200),
    ] {
        rasterise(&note_face(text));
    }
}

#[test]
fn a_search_needs_every_word() {
    let names = |words| {
        search(words)
            .into_iter()
            .map(|entry| entry.name)
            .collect::<Vec<_>>()
    };
    assert_eq!(names(" ").len(), entries().len());
    assert_eq!(names("CHECKERS set"), ["Draughts set"]);
    assert!(names("dice checkers").is_empty());
}
