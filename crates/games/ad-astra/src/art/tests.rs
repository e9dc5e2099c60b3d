use super::*;
use crate::components::{Artifact, Card, MOST_ORBITS, Resource, Surface, System};
use baize_art::{Picture, plane::distance};
use baize_rules::Setup;

fn components() -> Components {
    Components::read(&Setup::new("ad-astra", 3)).unwrap()
}

#[test]
fn every_picture_rasterises() {
    let plain = "box sky board/12 board/15 track bank hold yard station globe/unknown
        planet/unknown resource/back artifact/back icon/cards  icon/colony";
    let mut keys: Vec<String> = plain.split_whitespace().map(String::from).collect();
    keys.extend(System::ALL.map(|system| format!("plate/{system}")));
    keys.extend(Card::ALL.map(|card| format!("action/grey/{card}")));
    keys.extend(Resource::ALL.map(|resource| format!("resource/{resource}")));
    keys.extend(Artifact::ALL.map(|artifact| format!("artifact/{artifact}")));
    for kind in ["globe", "planet", "scan"] {
        keys.extend(Surface::ALL.map(|surface| format!("{kind}/{surface}")));
    }
    let components = components();
    for key in keys {
        let svg = draw(&components, &key.as_str().into()).expect(&key);
        let picture = Picture::render(&svg.0, 32).unwrap();
        assert!(picture.rgba.iter().any(|&value| value > 0), "{key}");
    }
}

#[test]
fn unknown_keys_give_nothing() {
    for key in [
        "moon",
        "board/13",
        "star/XX",
        "action/red/P4",
        "icon/x",
        "topic/x",
    ] {
        let key = key.into();
        assert!(draw(&components(), &key).is_none() && model(&key).is_none());
    }
}

#[test]
fn planets_keep_clear_of_each_other() {
    for count in 3..=MOST_ORBITS {
        let of_system = |system| (0..count).map(move |index| chart::planet(system, index, count));
        let places: Vec<_> = System::ALL.into_iter().flat_map(of_system).collect();
        for (index, &at) in places.iter().enumerate() {
            for &other in &places[..index] {
                assert!(distance(at, other) > 2.0 * chart::PLANET_RADIUS + 0.8);
            }
        }
    }
}
