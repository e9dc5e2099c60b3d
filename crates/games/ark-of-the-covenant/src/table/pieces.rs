//! Each thing as a piece: its model, its place and what it says on hover.

use super::furniture::Furniture;
use super::things::{LAP, STACKS};
use super::{Scene, Thing};
use crate::art::mat_place;
use crate::components::Design;
use crate::rules::faces::DesignIndex;
use crate::rules::sets::TileIndex;
use crate::words::phrases::{self, count};
use baize_pieces::{Key, Piece, Point, Pose, Posture, Seat, Text, text};

const PROPHET_PLACE: u32 = 8;
const LAP_PLACE: Point = [3.7, -1.4];

pub fn tile_picture(design: &Design) -> Key {
    format!("tile/{}", design.id).into()
}

fn plain(model: &str, at: Point, help: impl Into<Text>) -> Piece {
    Piece {
        model: model.into(),
        pose: Pose::at(at),
        help: help.into(),
        ..Piece::default()
    }
}

fn printed(model: &str, face: impl Into<Key>, at: Point, help: impl Into<Text>) -> Piece {
    Piece {
        face: Some(face.into()),
        ..plain(model, at, help)
    }
}

impl Scene<'_> {
    pub fn pieces(self, furniture: &Furniture) -> Vec<Piece> {
        let markers = self.marker_places();
        let piece = |thing| {
            Some(Piece {
                id: self.id(thing),
                ..self.piece(thing, furniture, &markers)?
            })
        };
        self.things().into_iter().filter_map(piece).collect()
    }

    fn piece(self, thing: Thing, furniture: &Furniture, markers: &[Point]) -> Option<Piece> {
        let state = self.state;
        let owned = |seat: Seat, on: Option<Thing>, piece| Piece {
            owner: Some(seat),
            on: on.map(|on| self.id(on)),
            ..piece
        };
        let on_mat = |seat, piece| owned(seat, Some(Thing::Mat(seat)), piece);
        let score = |seat| state.holding(seat).score.total();
        Some(match thing {
            Thing::Laid(tile) => {
                let title = if tile == 0 {
                    "The start tile,"
                } else {
                    "A tile"
                };
                self.tile(thing, self.map[tile].design, self.tile_pose(tile), title)
            }
            Thing::Drawn => self.tile(
                thing,
                state.drawn?,
                Pose::at(furniture.drawn()),
                "The tile to be laid,",
            ),
            Thing::Discarded(index) => {
                let below = index
                    .checked_sub(1)
                    .map(|below| self.id(Thing::Discarded(below)));
                let at = if below.is_some() {
                    [0.0; 2]
                } else {
                    furniture.discards()
                };
                let title = "Out of the game, because it fitted nowhere: a tile";
                Piece {
                    on: below,
                    ..self.tile(thing, state.discards[index].design, Pose::at(at), title)
                }
            }
            Thing::Stack(stack) => {
                let help = format!(
                    "The pile has {} left. The game ends when it runs out.",
                    count(state.pile.len() as i64, "tile")
                );
                Piece {
                    back: Some("tile-back".into()),
                    posture: Posture::FaceDown,
                    under: ((state.pile.len() - 1 - stack) / STACKS) as u32,
                    ..printed("tile", "tile-back", furniture.stack(stack), help)
                }
            }
            Thing::Placed(tile) => self.placed(tile)?,
            Thing::Ark => match state.ark {
                Some(tile) => Piece {
                    on: Some(self.id(Thing::Laid(tile))),
                    pose: self.ark_stand(tile),
                    ..plain(
                        "ark",
                        [0.0; 2],
                        "The Ark. Instead of placing a piece, a player may move it 1 to 5 tiles. Each piece that it reaches scores 1 for its owner.",
                    )
                },
                None => plain(
                    "ark",
                    furniture.waiting_ark(),
                    "The Ark. Whoever completes the first city puts it on the map.",
                ),
            },
            Thing::Track => printed(
                "track",
                "track",
                furniture.track(),
                format!("The score track. Each time round is {LAP} points."),
            ),
            Thing::Marker(seat) => {
                let help = text![seat, " has ", count(score(seat), "point"), "."];
                owned(
                    seat,
                    Some(Thing::Track),
                    plain("follower", markers[seat.index()], help),
                )
            }
            Thing::Mat(seat) => owned(
                seat,
                None,
                printed("mat", "mat", furniture.mat(seat), text![seat, "'s supply."]),
            ),
            Thing::Supply(seat, place) => {
                let help = text![
                    seat,
                    "'s follower. It can claim a free road, city or field on a tile that they have just laid."
                ];
                on_mat(seat, plain("follower", mat_place(place.into()), help))
            }
            Thing::Prophet(seat) => {
                let help = text![
                    seat,
                    "'s prophet. Once in the game it can claim a city, and double their points for it."
                ];
                on_mat(seat, plain("prophet", mat_place(PROPHET_PLACE), help))
            }
            Thing::SpentProphet(seat) => {
                let help = text![seat, "'s prophet has been used, and is out of the game."];
                let prophet = plain("prophet", furniture.spent_prophet(seat), help);
                Piece {
                    posture: Posture::Lying,
                    ..owned(seat, None, prophet)
                }
            }
            Thing::Lap(seat) => {
                let points = score(seat) / LAP * LAP;
                let help = text![
                    seat,
                    format!(" has {points} points more than the track shows.")
                ];
                on_mat(
                    seat,
                    printed("lap", format!("lap/{points}"), LAP_PLACE, help),
                )
            }
        })
    }

    fn tile(self, thing: Thing, design: DesignIndex, pose: Pose, title: &str) -> Piece {
        let design = self.game.design(design);
        // The stacks are drawn from in turn, so that they stay level.
        let drawn = self.draw_number(thing).filter(|&number| number > 0);
        let left = drawn.map(|number| self.game.tile_count().saturating_sub(number + 1));
        Piece {
            pose,
            back: Some("tile-back".into()),
            from: left.map(|left| self.id(Thing::Stack(left % STACKS))),
            ..printed(
                "tile",
                tile_picture(design),
                pose.at,
                format!("{title} with {}.", phrases::tile_in_full(design)),
            )
        }
    }

    fn placed(self, tile: TileIndex) -> Option<Piece> {
        let figure = self.map[tile].figure?;
        let feature = &self.map[self.map.feature_of(tile, figure.segment)];
        let (pose, posture) = self.stand(tile, figure.segment);
        let (name, within) = (
            phrases::figure(figure.prophet),
            phrases::preposition(feature.kind),
        );
        let help = text![
            figure.seat,
            format!("'s {name}, {within} {}.", phrases::feature(feature))
        ];
        Some(Piece {
            owner: Some(figure.seat),
            on: Some(self.id(Thing::Laid(tile))),
            pose,
            posture,
            ..plain(name, pose.at, help)
        })
    }
}
