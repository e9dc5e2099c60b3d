//! Everything that undo restores.

use baize_pieces::{Bounds, Guide, Id, Item, Pile, Point};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Names a place on the table, and says nothing of what lies there.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct PileId(pub(crate) u64);

#[derive(Clone, Debug, PartialEq)]
pub struct Loose {
    pub id: PileId,
    /// Shared with every step of the history in which it lay the same.
    pub pile: Arc<Pile>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HandOfCards {
    pub items: Vec<Item>,
    pub is_shown: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableSize {
    #[default]
    Small,
    Medium,
    Large,
    Huge,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    /// Where piles overlap, the later one is on top.
    pub piles: Vec<Loose>,
    /// One for each seat.
    pub hands: Vec<HandOfCards>,
    pub guides: Vec<Guide>,
    pub size: TableSize,
    /// Pieces can be thrown and knocked over.
    pub is_lively: bool,
}

impl PileId {
    /// The id of its piece in a layout.
    pub fn piece(self) -> Id {
        self.0.to_string().into()
    }

    pub fn of(piece: &Id) -> Option<Self> {
        piece.as_str().parse().ok().map(Self)
    }
}

impl TableSize {
    pub const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "Small",
            Self::Medium => "Medium",
            Self::Large => "Large",
            Self::Huge => "Huge",
        }
    }

    pub fn centimetres(self) -> Point {
        match self {
            Self::Small => [76.0, 46.0],
            Self::Medium => [104.0, 66.0],
            Self::Large => [150.0, 96.0],
            Self::Huge => [240.0, 150.0],
        }
    }

    pub fn bounds(self) -> Bounds {
        Bounds::centred(self.centimetres())
    }
}

impl Contents {
    pub fn pile(&self, id: PileId) -> Option<&Pile> {
        let loose = self.piles.iter().find(|loose| loose.id == id)?;
        Some(&loose.pile)
    }

    /// What lies on the table or is in a hand. Bags hold more.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        let lying = self.piles.iter().flat_map(|loose| &loose.pile.items);
        lying.chain(self.hands.iter().flat_map(|hand| &hand.items))
    }

    pub fn count(&self) -> usize {
        self.items().map(Item::count).sum()
    }
}
