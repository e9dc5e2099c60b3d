//! The names of every model and picture. Faces that differ between editions carry theirs.

use crate::components::{
    ActionKind, Alternate, BonusTile, Card, Edition, Goal, Icon, MapId, Tile, University,
};
use baize_pieces::Key;

fn of(parts: &[&str]) -> Key {
    parts.join("/").into()
}

fn numbered(what: &str, edition: Edition, number: u16) -> String {
    let edition = u8::from(edition.marine_worlds) + 2 * u8::from(edition.peaceful);
    format!("{what}/{edition}/{number}")
}

/// A model that needs no more than its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Card,
    Plaque,
    ActionCard,
    Zoo,
    Strip,
    Display,
    Association,
    ConservationTrack,
    AppealTrack,
    BreakTrack,
    /// A partner zoo, university or bonus tile.
    Chit,
    Counter,
    /// A coin or any [`Token`].
    Token,
    Worker,
    Cube,
    Marker,
    BreakToken,
}

impl Body {
    pub const ALL: [(Self, &str); 17] = [
        (Self::Card, "card"),
        (Self::Plaque, "plaque"),
        (Self::ActionCard, "action-card"),
        (Self::Zoo, "zoo"),
        (Self::Strip, "strip"),
        (Self::Display, "display"),
        (Self::Association, "association"),
        (Self::ConservationTrack, "conservation-track"),
        (Self::AppealTrack, "appeal-track"),
        (Self::BreakTrack, "break-track"),
        (Self::Chit, "chit"),
        (Self::Counter, "counter"),
        (Self::Token, "token"),
        (Self::Worker, "worker"),
        (Self::Cube, "cube"),
        (Self::Marker, "marker"),
        (Self::BreakToken, "break-token"),
    ];

    pub fn key(self) -> Key {
        Self::ALL[self as usize].1.into()
    }
}

/// The model of a building, whose face is [`floor`].
pub fn building(tile: Tile) -> Key {
    of(&["building", tile.name()])
}

/// The model of an animal, small enough for one hex. It faces east.
pub fn figure(animal: Card) -> Key {
    format!("figure/{}", animal.number()).into()
}

/// A building's face. For a standard enclosure it is the empty side.
pub fn floor(tile: Tile) -> Key {
    of(&["floor", tile.name()])
}

/// A standard enclosure's occupied side, as a face.
pub fn occupied(tile: Tile) -> Key {
    of(&["floor", tile.name(), "occupied"])
}

/// The same as a back, for an enclosure that is [`turned_over`](super::geometry::turned_over).
pub fn occupied_back(tile: Tile) -> Key {
    of(&["floor", tile.name(), "back"])
}

/// The small face of an animal, sponsor or project.
pub fn card(edition: Edition, card: Card) -> Key {
    numbered("card", edition, card.number()).into()
}

/// With an animal's price or a sponsor's level as it is now: green if lower, red if higher.
/// Every price is another texture, so use [`card`] for the printed one.
pub fn priced_card(edition: Edition, card: Card, price: u8) -> Key {
    format!("{}/{price}", numbered("card", edition, card.number())).into()
}

/// The enlarged face, which explains every symbol.
pub fn full_card(edition: Edition, card: Card) -> Key {
    numbered("full-card", edition, card.number()).into()
}

pub fn plaque(edition: Edition, project: Card) -> Key {
    numbered("plaque", edition, project.number()).into()
}

pub fn goal(edition: Edition, goal: Goal) -> Key {
    numbered("goal", edition, goal.0.into()).into()
}

pub fn full_goal(edition: Edition, goal: Goal) -> Key {
    numbered("full-goal", edition, goal.0.into()).into()
}

pub fn zoo_back() -> Key {
    "back/zoo".into()
}

pub fn project_back() -> Key {
    "back/project".into()
}

pub fn goal_back() -> Key {
    "back/goal".into()
}

fn side(what: &str, kind: ActionKind, alternate: Option<Alternate>, upgraded: bool) -> Key {
    let name = alternate.map_or(kind.name(), Alternate::name);
    of(&[what, name, if upgraded { "II" } else { "I" }])
}

pub fn action(kind: ActionKind, alternate: Option<Alternate>, upgraded: bool) -> Key {
    side("action", kind, alternate, upgraded)
}

pub fn full_action(kind: ActionKind, alternate: Option<Alternate>, upgraded: bool) -> Key {
    side("full-action", kind, alternate, upgraded)
}

pub fn zoo(map: MapId) -> Key {
    of(&["zoo", map.name()])
}

pub fn strip() -> Key {
    "board/strip".into()
}

pub fn display() -> Key {
    "board/display".into()
}

pub fn association() -> Key {
    "board/association".into()
}

pub fn conservation_track() -> Key {
    "board/conservation".into()
}

pub fn appeal_track() -> Key {
    "board/appeal".into()
}

/// For one player it is the track of 27 turns.
pub fn break_track(players: u8) -> Key {
    format!("break/{players}").into()
}

pub fn partner_zoo(continent: Icon) -> Key {
    of(&["partner", continent.name()])
}

/// Without a kind it is Marine Worlds' placeholder.
pub fn university(kind: Option<University>) -> Key {
    of(&["university", kind.map_or("any", University::name)])
}

pub fn bonus_tile(tile: BonusTile) -> Key {
    of(&["bonus", tile.name()])
}

pub fn coin(value: u8) -> Key {
    format!("coin/{value}").into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    X,
    Venom,
    Constriction,
    Multiplier,
}

pub fn token(token: Token) -> Key {
    let names = ["x", "venom", "constriction", "multiplier"];
    of(&["token", names[token as usize]])
}

/// The face of a [`Body::Counter`]. A count of 0 is faded.
pub fn counter(icon: Icon, count: u8) -> Key {
    format!("counter/{}/{count}", icon.name()).into()
}

/// A player's count towards a project, green if they could support it.
pub fn standing(count: u8, is_enough: bool) -> Key {
    format!("standing/{count}/{is_enough}").into()
}

/// In colour, for a panel: a [`Resource`](crate::components::Resource), an [`ActionKind`], `income`,
/// `worker`, `hand`, `break` or `end`.
pub fn emblem(name: &str) -> Key {
    of(&["emblem", name])
}

/// An action card, small enough for a panel.
pub fn action_emblem(kind: ActionKind, upgraded: bool) -> Key {
    side("action-emblem", kind, None, upgraded)
}

/// An icon in its colours, on a clear ground.
pub fn badge(icon: Icon) -> Key {
    of(&["badge", icon.name()])
}

/// White on a clear ground, for a panel. The name is that of an [`Icon`], an [`ActionKind`], or
/// one of [`GLYPHS`].
pub fn glyph(name: &str) -> Key {
    of(&["glyph", name])
}

pub const GLYPHS: [&str; 14] = [
    "money",
    "appeal",
    "conservation",
    "reputation",
    "x",
    "worker",
    "income",
    "break",
    "end",
    "university",
    "partner-zoo",
    "kiosk",
    "pavilion",
    "upgrade",
];

/// A picture for the rules reference, by one of [`TOPICS`].
pub fn topic(name: &str) -> Key {
    of(&["topic", name])
}

pub const TOPICS: [&str; 12] = [
    "goal",
    "turn",
    "animals",
    "build",
    "cards",
    "association",
    "sponsors",
    "projects",
    "break",
    "marine",
    "solo",
    "end",
];
