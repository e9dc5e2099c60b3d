//! Keys come in saves and from other players. Any that is accepted must give a sound model or face.

use crate::mutate;
use baize_media::{Art, Cutout, Face, Library, MediaId, Outline, Typed, make};
use baize_rules::Chance;

const WORDS: [&str; 12] = [
    "round",
    "hex",
    "rounded_hex",
    "square",
    "cut",
    "size",
    "title",
    "text",
    "die",
    "picture",
    "sha256-00",
    "Some words that go on",
];

fn cutout(chance: &mut Chance, picture: MediaId) -> Cutout {
    let [width, height, clear] = [24, 24, 6].map(|most| 1 + mutate::below(chance, most));
    let alpha = |_| {
        [if mutate::one_in(chance, clear) {
            0
        } else {
            255
        }; 4]
    };
    let rgba: Vec<u8> = (0..width * height).flat_map(alpha).collect();
    Cutout::trace(picture, width as u32, &rgba)
}

pub fn case(chance: &mut Chance) -> Vec<u8> {
    let id = MediaId::of(b"");
    let typed = Art::Typed(Typed {
        title: "Title".into(),
        text: "Some text".into(),
        picture: Some(id),
        ..Typed::default()
    });
    let sides = [typed, Art::cell(id, [10, 7], 12)];
    let item = match mutate::below(chance, 6) {
        0 => make::card("", Outline::Rounded, make::CARD, sides),
        1 => make::standee(
            "",
            Outline::Hex,
            make::CARD,
            [Art::stand_in("Label"), Art::whole(id)],
        ),
        2 => make::model("", id, [1.0; 3], Some(id)),
        3 => make::die("", [sides.clone(), sides].concat()).unwrap(),
        _ => make::token("", &cutout(chance, id), [3.0, 2.0, 0.2], None),
    };
    let key = mutate::pick(chance, &[Some(item.model), item.face, item.back]).unwrap();
    let Some((prefix, description)) = key
        .as_str()
        .split_once('/')
        .filter(|_| baize_media::is_own(&key))
    else {
        return key.as_str().into();
    };
    let mut description = description.parse().unwrap();
    if !mutate::one_in(chance, 10) {
        mutate::json(chance, &mut description, &WORDS);
    }
    let mut bytes = format!("{prefix}/{description}").into_bytes();
    if mutate::one_in(chance, 8) {
        mutate::bytes(chance, &mut bytes);
    }
    bytes
}

pub fn run(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    for id in MediaId::named_in(&text) {
        assert!(id.to_string().parse().is_ok_and(|own: MediaId| own == id));
    }
    let key = text.as_ref().into();
    if let Some(model) = Library::default().model(&key) {
        assert!(
            model
                .extremes()
                .as_flattened()
                .iter()
                .all(|v| v.is_finite())
        );
        return true;
    }
    let Some(face) = Face::of(&key) else {
        return false;
    };
    let (drawing, pastes) = face.drawing();
    let is_markup_safe =
        |c: char| c == '\n' || c == '\t' || c == '\r' || (c >= ' ' && c != '\u{ffff}');
    assert!(drawing.0.chars().all(is_markup_safe));
    assert!(
        pastes
            .iter()
            .all(|own| own.outline.as_flattened().iter().all(|v| v.is_finite()))
    );
    true
}
