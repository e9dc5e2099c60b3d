//! The faces that an owner may scan.

use crate::components::{Artifact, Card, Faction, Resource, Surface, System};
use baize_rules::Component;

pub fn all() -> Vec<Component> {
    let actions = |faction| Card::ALL.map(|card| format!("action/{faction}/{card}"));
    let rest = "action/back resource/back artifact/back planet/unknown yard track box";
    (Faction::ALL.into_iter().flat_map(actions))
        .chain(Resource::ALL.map(|resource| format!("resource/{resource}")))
        .chain(Artifact::ALL.map(|artifact| format!("artifact/{artifact}")))
        .chain(Surface::ALL.map(|surface| format!("planet/{surface}")))
        .chain(System::ALL.map(|system| format!("plate/{system}")))
        .chain(rest.split(' ').map(str::to_owned))
        .map(Component::of)
        .collect()
}
