//! The names of the pieces and places that play refers to.

use crate::TaskKind;
use crate::art::geometry::{cell, zoo_grid};
use crate::art::keys::Body;
use crate::components::*;
use baize_pieces::{Id, Key, Mark, Patch, Piece, Point, Pose, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Card(Card),
    Goal(Goal),
    Deck,
    Map(MapId),
    Alternate(Alternate),
    Bonus(BonusTile),
    /// With how many have been built, so that the piece that is put down is the one that stays.
    Supply(Tile, usize),
    Zoo(Seat),
    ActionCard(Seat, ActionKind),
    /// By its first hex.
    Building(Seat, Hex),
    XToken(Seat, u8),
    /// An active one.
    Worker(Seat, u8),
    Working(Seat, TaskKind, u8),

    // Places.
    /// In the zoo at the front, by its first hex.
    Enclosure(Hex),
    Grounds,
    Edge(u8),
    Task(TaskKind),
    Partner(Icon),
    /// Without a kind, the placeholder.
    University(Option<University>),
    Slot(Card, u8),
    Donation,
}

impl Thing {
    pub fn id(self) -> Id {
        Id::from(match self {
            Self::Card(card) => format!("card/{}", card.number()),
            Self::Goal(goal) => format!("goal/{}", goal.0),
            Self::Deck => "deck".into(),
            Self::Map(map) => format!("map/{}", map.name()),
            Self::Alternate(card) => format!("alternate/{}", card.name()),
            Self::Bonus(tile) => format!("bonus/{}", tile.name()),
            Self::Supply(tile, built) => format!("supply/{}/{built}", tile.name()),
            Self::Zoo(seat) => format!("zoo/{}", seat.0),
            Self::ActionCard(seat, kind) => format!("action/{}/{}", seat.0, kind.name()),
            Self::Building(seat, hex) => format!("building/{}/{hex}", seat.0),
            Self::XToken(seat, index) => format!("x/{}/{index}", seat.0),
            Self::Worker(seat, index) => format!("worker/{}/{index}", seat.0),
            Self::Working(seat, task, index) => {
                format!("working/{}/{}/{index}", seat.0, task as u8)
            }
            Self::Enclosure(hex) => format!("enclosure/{hex}"),
            Self::Grounds => "grounds".into(),
            Self::Edge(space) => format!("edge/{space}"),
            Self::Task(task) => format!("task/{}", task as u8),
            Self::Partner(continent) => format!("partner/{}", continent.name()),
            Self::University(kind) => format!("university/{}", kind.map_or("any", |it| it.name())),
            Self::Slot(project, slot) => format!("slot/{}/{slot}", project.number()),
            Self::Donation => "donation".into(),
        })
    }

    pub fn mark(self) -> Mark {
        Mark::Piece(self.id())
    }

    pub fn university(kind: University) -> Self {
        Self::University(kind.category().is_none().then_some(kind))
    }
}

/// The grid of the zoo at the front.
pub const HEXES: &str = "hexes";
pub const DISPLAY: &str = "display";
pub const ASSOCIATION: &str = "association";

pub fn piece(id: impl Into<Id>, body: Body, at: Point) -> Piece {
    Piece {
        id: id.into(),
        model: body.key(),
        pose: Pose::at(at),
        ..Piece::default()
    }
}

pub fn printed(id: impl Into<Id>, body: Body, face: Key, at: Point) -> Piece {
    Piece {
        face: Some(face),
        ..piece(id, body, at)
    }
}

/// Spares a layout many struct literals.
pub trait Dressed {
    fn on(self, under: &Id) -> Self;
    fn of(self, owner: Seat) -> Self;
    fn saying(self, help: impl Into<baize_pieces::Text>) -> Self;
}

impl Dressed for Piece {
    fn on(mut self, under: &Id) -> Self {
        self.on = Some(under.clone());
        self
    }

    fn of(mut self, owner: Seat) -> Self {
        self.owner = Some(owner);
        self
    }

    fn saying(mut self, help: impl Into<baize_pieces::Text>) -> Self {
        self.help = help.into();
        self
    }
}

/// On a zoo's board.
pub fn outlines(hexes: Hexes) -> Vec<Vec<Point>> {
    zoo_grid().borders(&hexes.iter().map(cell).collect::<Vec<_>>())
}

pub fn hex_marks(seat: Seat, hexes: Hexes) -> Vec<Mark> {
    let patch = |outline| {
        let on = Some(Thing::Zoo(seat).id());
        Mark::Patch(Patch { on, outline })
    };
    outlines(hexes).into_iter().map(patch).collect()
}
