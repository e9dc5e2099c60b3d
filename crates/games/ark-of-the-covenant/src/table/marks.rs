//! Cells, features and points as places on the table.

use super::{Scene, Thing};
use crate::art::TILE;
use crate::rules::map::STEPS;
use crate::rules::sets::TileIndex;
use crate::rules::state::{Source, Trail};
use crate::rules::turn::Event;
use baize_pieces::{Bounds, Cell, Gain, Mark, Patch, Point, Pose};

/// From the middle of one cell to the middle of the next.
pub const PITCH: f32 = TILE + 0.04;

pub fn cell_centre(cell: Cell) -> Point {
    cell.map(|steps| steps as f32 * PITCH)
}

pub fn square(centre: Point, side: f32) -> Bounds {
    Bounds {
        min: centre,
        max: centre,
    }
    .grown(side / 2.0)
}

pub fn cell_mark(cell: Cell) -> Mark {
    Mark::Patch(Patch {
        on: None,
        outline: square(cell_centre(cell), PITCH).corners().into(),
    })
}

pub fn edge_mark(cell: Cell, side: usize) -> Mark {
    let facing = Pose::at(cell_centre(cell)).turned(90.0 * side as f32);
    Mark::Line(
        [-TILE, TILE]
            .map(|x| facing.outer([x / 2.0, PITCH / 2.0]))
            .into(),
    )
}

impl Scene<'_> {
    pub fn tile_pose(self, tile: TileIndex) -> Pose {
        let laid = &self.map[tile];
        Pose::at(cell_centre(laid.cell())).turned(90.0 * f32::from(laid.turn))
    }

    pub fn segment_patch(self, tile: TileIndex, segment: u8) -> Patch {
        let shapes = self.game.shapes(self.map[tile].design);
        Patch {
            on: Some(self.id(Thing::Laid(tile))),
            outline: shapes.segments[usize::from(segment)].area.clone(),
        }
    }

    /// A temple, and a thin band round its cross. Filling the cross would hide the roads, cities
    /// and fields on it from the pointer.
    pub fn temple_patches(self, tile: TileIndex) -> Vec<Patch> {
        const OUT: f32 = TILE / 2.0;
        const IN: f32 = OUT - 0.2;
        const BAND: [Point; 8] = [
            [-OUT, -OUT],
            [-OUT, OUT],
            [OUT, OUT],
            [OUT, -OUT],
            [IN, -OUT],
            [IN, IN],
            [-IN, IN],
            [-IN, -OUT],
        ];
        let laid = &self.map[tile];
        let court = (self.game.shapes(laid.design).temple.clone()).map(|outline| Patch {
            on: Some(self.id(Thing::Laid(tile))),
            outline,
        });
        let arms = (0..4).map(|side| {
            let cell = [0, 1].map(|axis| laid.cell()[axis] + i32::from(STEPS[side][axis]));
            let outwards = Pose::at(cell_centre(cell)).turned(90.0 * side as f32);
            let base = laid.neighbours[side];
            let frame = base.map_or(Pose::default(), |tile| self.tile_pose(tile));
            Patch {
                on: base.map(|tile| self.id(Thing::Laid(tile))),
                outline: BAND.map(|point| frame.inner(outwards.outer(point))).into(),
            }
        });
        court.into_iter().chain(arms).collect()
    }

    pub fn marks(self, source: Source) -> Vec<Mark> {
        let (map, game) = (self.map, self.game);
        let id = match source {
            Source::Temple(tile) => {
                return self
                    .temple_patches(tile)
                    .into_iter()
                    .map(Mark::Patch)
                    .collect();
            }
            Source::Feature { tile, segment } => map.feature_of(tile, segment),
        };
        (map[id].tiles.iter())
            .flat_map(|tile| {
                (0..game.face(map, tile).segments.len() as u8).map(move |segment| (tile, segment))
            })
            .filter(|&(tile, segment)| map.feature_of(tile, segment) == id)
            .map(|(tile, segment)| Mark::Patch(self.segment_patch(tile, segment)))
            .collect()
    }

    pub fn trail_line(self, trail: &Trail) -> Mark {
        Mark::Line(
            trail
                .tiles()
                .iter()
                .map(|&tile| self.tile_pose(tile).at)
                .collect(),
        )
    }

    /// The points that an event has just paid.
    pub fn gains(self, event: &Event) -> Vec<Gain> {
        match *event {
            Event::Scored(payout) => {
                let at = match payout.source {
                    Source::Temple(tile) => self.tile_pose(tile).at,
                    Source::Feature { tile, segment } => self.stand_on_table(tile, segment),
                };
                let gain = |seat| Gain {
                    seat,
                    points: payout.points(seat),
                    at,
                };
                payout
                    .winners
                    .iter()
                    .map(gain)
                    .filter(|gain| gain.points > 0)
                    .collect()
            }
            Event::ArkStepped { .. } => Vec::from_iter(self.state.ark.and_then(|tile| {
                let figure = self.map[tile].figure?;
                Some(Gain {
                    seat: figure.seat,
                    points: 1,
                    at: self.stand_on_table(tile, figure.segment),
                })
            })),
            _ => Vec::new(),
        }
    }
}
