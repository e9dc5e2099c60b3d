//! Components that no rules hold in place: what a game's box unpacks into.

use crate::{Guide, Key, Layout, Piece, Pose, Posture, Rgb, Seat};
use serde::{Deserialize, Serialize};

/// One component. It has no id, so nothing can follow it through a shuffle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    /// As secret as the face, such as "Queen of hearts".
    pub name: String,
    /// What its owner has written about it. It is as secret as the face.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What anyone can tell that it is, such as "card". Guides accept pieces by it.
    pub family: String,
    pub model: Key,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<Key>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back: Option<Key>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tint: Option<Rgb>,
    #[serde(skip_serializing_if = "is_one")]
    pub scale: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub posture: Posture,
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// Measured from its middle, so that they travel with it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub guides: Vec<Guide>,
    /// What a bag holds, in the order in which it was put in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub inside: Vec<Item>,
    /// The other forms that it can be switched to, in order. They have none of their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub states: Vec<Item>,
    /// How many of `states` come before the form that it has now.
    #[serde(skip_serializing_if = "is_default")]
    pub state: usize,
}

/// What a component does, besides lying there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Kind {
    #[default]
    Plain,
    /// A card, tile or chip: those of one family, model and size merge into a stack.
    Card,
    Die {
        sides: u8,
        shows: u8,
    },
    /// Its face is heads.
    Coin,
    Bag(BagOrder),
    Counter(i32),
    Note(String),
    /// The seconds that it counts down from.
    Timer(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BagOrder {
    Random,
    NewestFirst,
    OldestFirst,
    /// It hands out copies, and never runs out.
    Endless,
}

/// One item on the table, or a stack of cards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pile {
    /// From the bottom up.
    pub items: Vec<Item>,
    pub pose: Pose,
    /// A name for all to see, whatever is on top.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    /// How far above the table it came to rest, if it fell where no hand would put it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub height: Option<f32>,
}

/// A position as free pieces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unpacked {
    /// Each comes after whatever it lies on.
    pub piles: Vec<Pile>,
    pub guides: Vec<Guide>,
    /// For each seat, if the game has any.
    pub hands: Vec<Vec<Item>>,
}

fn is_one(scale: &f32) -> bool {
    *scale == 1.0
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Item {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            family: String::new(),
            model: Key::default(),
            face: None,
            back: None,
            owner: None,
            tint: None,
            scale: 1.0,
            posture: Posture::Upright,
            kind: Kind::Plain,
            guides: Vec::new(),
            inside: Vec::new(),
            states: Vec::new(),
            state: 0,
        }
    }
}

impl Item {
    /// A piece of a layout, named after its model.
    pub fn like(piece: &Piece) -> Self {
        Self {
            family: piece.model.to_string(),
            model: piece.model.clone(),
            face: piece.face.clone(),
            back: piece.back.clone(),
            owner: piece.owner,
            tint: piece.tint,
            scale: piece.scale,
            posture: piece.posture,
            ..Self::default()
        }
    }

    /// What it holds, and its other forms.
    pub fn within(&self) -> impl Iterator<Item = &Item> {
        self.inside.iter().chain(&self.states)
    }

    /// Itself and everything within it.
    pub fn count(&self) -> usize {
        1 + self.within().map(Self::count).sum::<usize>()
    }
}

impl Pile {
    pub fn of(item: Item, pose: Pose) -> Self {
        Self {
            items: vec![item],
            pose,
            ..Self::default()
        }
    }
}

impl Layout {
    /// A piece's pose measured from the table, and not from what it stands on.
    pub fn pose_on_table(&self, piece: &Piece) -> Pose {
        let under = piece.on.as_ref().and_then(|on| self.piece(on));
        under.map_or(piece.pose, |under| {
            self.pose_on_table(under).carry(piece.pose)
        })
    }
}
