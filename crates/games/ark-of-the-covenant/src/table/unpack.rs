//! The position as free pieces, with room for the map to grow.

use super::furniture::Furniture;
use super::marks::PITCH;
use super::pieces::tile_picture;
use super::things::{LAP, STACKS};
use super::{Scene, Thing};
use crate::art::{mat_place, track_space};
use baize_pieces::{Bounds, Guide, GuideForm, Item, Kind, Lattice, Layout, Pile, Pose, Unpacked};

/// The fewest columns and rows that are left clear for the map.
const LEAST_CELLS: [f32; 2] = [17.0, 13.0];
const FIGURES: &[&str] = &["follower", "prophet"];
/// Enough for any score that play reaches.
const LAPS: i32 = 6;

impl Scene<'_> {
    pub fn unpack(self) -> Unpacked {
        let least = Bounds::centred(LEAST_CELLS.map(|cells| cells * PITCH));
        let furniture = Furniture::beside(self, Furniture::around(self).ring.union(least));
        let layout = Layout {
            pieces: self.pieces(&furniture),
            ..Layout::default()
        };
        let pile = |thing| {
            let piece = layout.piece(&self.id(thing))?;
            Some(Pile {
                locked: matches!(thing, Thing::Track | Thing::Mat(_)),
                items: self.items(thing, Item::like(piece)),
                pose: layout.pose_on_table(piece),
                ..Pile::default()
            })
        };
        let mut piles: Vec<Pile> = self.things().into_iter().filter_map(pile).collect();
        piles.extend((1..=LAPS).map(|lap| self.lap_tokens(lap, &furniture)));
        let lattice = Lattice {
            hex: false,
            pitch: PITCH,
            cells: furniture
                .ring
                .size()
                .map(|side| (side / PITCH).round() as u16),
            captures: false,
        };
        Unpacked {
            piles,
            guides: vec![Guide::new(
                furniture.ring.centre(),
                GuideForm::Grid(lattice),
                &["tile"],
            )],
            hands: Vec::new(),
        }
    }

    fn items(self, thing: Thing, like: Item) -> Vec<Item> {
        let named = |name: &str| Item {
            name: name.into(),
            ..like.clone()
        };
        let tile = Item {
            kind: Kind::Card,
            ..named("Tile")
        };
        vec![match thing {
            Thing::Stack(stack) => {
                let designs = self.state.pile.iter().skip(stack).step_by(STACKS);
                let face = |&design| Some(tile_picture(self.game.design(design)));
                return designs
                    .map(|design| Item {
                        face: face(design),
                        ..tile.clone()
                    })
                    .collect();
            }
            Thing::Laid(_) | Thing::Drawn | Thing::Discarded(_) => tile,
            Thing::Ark => named("The Ark"),
            Thing::Track => Item {
                guides: (0..LAP as u32)
                    .map(|space| Guide::point(track_space(space), FIGURES))
                    .collect(),
                ..named("Score track")
            },
            Thing::Mat(_) => Item {
                guides: (0..=8)
                    .map(|place| Guide::point(mat_place(place), FIGURES))
                    .collect(),
                ..named("Supply mat")
            },
            Thing::Marker(_) => named("Score marker"),
            Thing::Lap(seat) => lap_token(self.state.holding(seat).score.total() / LAP),
            _ if like.family == "prophet" => named("Prophet"),
            _ => named("Follower"),
        }]
    }

    fn lap_tokens(self, lap: i32, furniture: &Furniture) -> Pile {
        let is_out = |seat: &_| self.state.holding(*seat).score.total() / LAP == lap;
        let left = self
            .game
            .seats()
            .filter(|seat| !is_out(seat))
            .count()
            .max(1);
        Pile {
            items: vec![lap_token(lap); left],
            pose: Pose::at(furniture.lap_tokens(lap)),
            ..Pile::default()
        }
    }
}

fn lap_token(lap: i32) -> Item {
    let points = lap * LAP;
    Item {
        name: format!("{points} points"),
        family: "token".into(),
        model: "lap".into(),
        face: Some(format!("lap/{points}").into()),
        back: Some(format!("lap/{points}").into()),
        kind: Kind::Card,
        ..Item::default()
    }
}
