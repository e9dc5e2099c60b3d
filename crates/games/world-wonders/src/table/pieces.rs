//! Each sort of component as a piece, before it is given a place.

use super::places::{SMALL, map_id};
use super::{Scene, offers};
use crate::Item;
use crate::art::{self, CELL, MAP_HEIGHT};
use crate::components::{Cells, MonumentId, Pack, Part, Wonder};
use crate::words::{help, phrases};
use baize_pieces::{Id, Piece, Point, Pose, Seat, Text, text};

/// Between a piece's name and the rest of its help.
pub const AFTER_NAME: &str = ": ";

pub fn piece(id: impl Into<Id>, model: &str, name: &str, help: impl Into<Text>) -> Piece {
    Piece {
        id: id.into(),
        model: model.into(),
        help: text![name, AFTER_NAME, help.into()],
        base: Some(0.0),
        ..Piece::default()
    }
}

/// `face` and `back` are the ends of their pictures' keys.
pub fn card(face: &str, back: &str, name: &str, help: impl Into<Text>) -> Piece {
    let key = format!("card/{face}");
    Piece {
        face: Some(key.as_str().into()),
        back: Some(format!("back/{back}").into()),
        enlarged: Some(key.as_str().into()),
        ..piece(key, "card", name, help)
    }
}

pub fn nugget(id: String, help: String) -> Piece {
    piece(id, "nugget", "Gold Nugget", help)
}

pub fn barbarian(id: String) -> Piece {
    piece(id, "barbarian", "Barbarian", help::barbarian())
}

pub fn coin(id: String) -> Piece {
    let help = "What is left to spend in this round. None is kept for the next.";
    piece(id, "coin", "Gold", help)
}

pub trait Placing: Sized {
    fn at(self, pose: Pose) -> Self;
    /// On a board, with its underside so high above the table.
    fn upon(self, board: &Id, at: Point, base: f32) -> Self;
    fn showing(self, face: String) -> Self;
    fn owned_by(self, seat: Seat) -> Self;
    fn small(self) -> Self;
}

impl Placing for Piece {
    fn at(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    fn upon(self, board: &Id, at: Point, base: f32) -> Self {
        let (on, base) = (Some(board.clone()), Some(base));
        Self { on, base, ..self }.at(Pose::at(at))
    }

    fn showing(self, face: String) -> Self {
        let face = Some(face.into());
        Self { face, ..self }
    }

    fn owned_by(self, seat: Seat) -> Self {
        let owner = Some(seat);
        Self { owner, ..self }
    }

    fn small(self) -> Self {
        let scale = SMALL;
        Self { scale, ..self }
    }
}

impl Scene<'_> {
    /// `part` numbers a Monument's parts. Of Short Roads, part 1 is the tile of one cell.
    pub fn item(&self, id: impl Into<Id>, item: Item, part: usize) -> Piece {
        let components = &self.game.components;
        let (name, help) = (phrases::name(components, item), help::item(self.game, item));
        let named = |model: String| piece(id, &model, &name, help);
        let printed = |piece: Piece, face: String, back: String| Piece {
            back: Some(back.into()),
            ..piece.showing(face)
        };
        match item {
            Item::Wonder(wonder) => Piece {
                enlarged: self.wonder_card(wonder).enlarged,
                ..named(format!("wonder/{wonder}"))
            },
            Item::LongRoad => printed(
                named("road/4".into()),
                "road/4".into(),
                "road/bridge".into(),
            ),
            Item::ShortRoad => {
                let key = format!("road/{}", 2 - part);
                printed(named(key.clone()), key.clone(), key)
            }
            Item::Tower => named("tower".into()),
            Item::Building(tile) => {
                let stack = tile.stack();
                printed(
                    named(format!("tile/{stack}")),
                    format!("tile/{tile}"),
                    format!("stack/{stack}"),
                )
            }
            Item::Monument(monument) => {
                // Like parts share a model, so that either may stand for the other.
                let parts = &components.monument(monument).shape.parts;
                let like = parts
                    .iter()
                    .position(|own| *own == parts[part])
                    .unwrap_or(part);
                Piece {
                    enlarged: self.monument_card(monument).enlarged,
                    ..named(format!("monument/{monument}/{like}"))
                }
            }
        }
    }

    pub fn card_id(&self, item: Item) -> Option<Id> {
        match item {
            Item::Monument(id) => Some(self.monument_card(id).id),
            Item::Wonder(wonder) => Some(self.wonder_card(wonder).id),
            _ => None,
        }
    }

    pub fn monument_card(&self, id: MonumentId) -> Piece {
        let (face, back) = match id.pack() {
            _ if self.game.is_mundo_card(id) => ("mundo", "mundo"),
            Pack::Europe => ("monument", "europe"),
            _ => ("monument", "monument"),
        };
        let name = &self.game.components.monument(id).name;
        card(
            &format!("{face}/{id}"),
            back,
            name,
            help::monument(self.game, id),
        )
    }

    pub fn wonder_card(&self, wonder: Wonder) -> Piece {
        let name = &self.game.components.wonder(wonder).name;
        card(
            &format!("wonder/{wonder}"),
            "wonder",
            name,
            help::wonder(self.game, wonder),
        )
    }

    /// An unbuilt Monument about a pose. Parts that are half laid stand on the map instead.
    pub fn monument(&self, id: MonumentId, pose: Pose) -> Vec<Piece> {
        let parts = &self.game.components.monument(id).shape.parts;
        let is_long = parts.iter().all(|part| part.width > 2);
        let axis = usize::from(is_long);
        let extent =
            |index: usize| CELL * f32::from([parts[index].width, parts[index].height][axis]);
        let total: f32 = (0..parts.len()).map(extent).sum();
        let stand = |index: usize| {
            let piece = self.item(part_id(id, index), Item::Monument(id), index);
            let mut down = self.intent.parts.iter();
            if let Some(&(.., cells)) = down.find(|own| (own.0, own.1) == (id, index)) {
                return self.laid(piece, self.seat, &parts[index], cells, None);
            }
            let mut at = [0.0; 2];
            at[axis] = (0..index).map(extent).sum::<f32>() + (extent(index) - total) / 2.0;
            // The longest would touch its neighbours, so it stands further back.
            at[1] += if parts[index].width > 4 { 1.4 } else { 0.0 };
            piece.at(pose.carry(Pose::at(at)))
        };
        (0..parts.len()).map(stand).collect()
    }

    /// A piece on some cells of a map, with the turn that is given or else the first that fits.
    pub fn laid(
        &self,
        piece: Piece,
        seat: Seat,
        part: &Part,
        cells: Cells,
        turn: Option<u8>,
    ) -> Piece {
        let (grid, shape) = (self.grid(seat), offers::covering(part));
        let placement = offers::placement(&shape, cells, turn);
        let pose = placement.map(|placement| grid.pose(&shape, placement));
        let map = map_id(seat);
        piece
            .upon(&map, [0.0; 2], MAP_HEIGHT)
            .at(pose.unwrap_or_default())
    }
}

pub fn part_id(id: MonumentId, part: usize) -> Id {
    format!("monument/{id}/{part}").into()
}

/// Where a card's model stands.
pub fn above(card: Pose, depth: f32) -> Pose {
    card.carry(Pose::at([0.0, art::CARD[1] / 2.0 + 0.3 + depth / 2.0]))
}
