//! The move that the player is making, by hand or from the panels.

use super::aiming;
use baize_host::PromptId;
use baize_pieces::{Gesture, Id, Placement, Preview, Refusal, Way};
use baize_table::{Aim, Table};
use bevy::prelude::*;

/// What the panels and keys ask for.
#[derive(Message, Clone)]
pub enum Command {
    Make(Gesture),
    /// Takes a piece in hand, or puts it back if it is there already.
    Lift(Id),
    Turn(i8),
    /// Moves through the list of legal moves.
    Browse(isize),
    /// Moves through that list by whole pieces.
    Leap(isize),
    /// Makes the move on show.
    Confirm,
}

#[derive(Resource, Default)]
pub struct Choice {
    /// The move on show, and what the rules say of it.
    pub candidate: Option<(Gesture, Result<Preview, Refusal>)>,
    /// A move that a panel points at during this frame.
    pub pointed: Option<Gesture>,
    /// A move reached by keyboard.
    pub browsed: Option<Gesture>,
    /// How the player would like a piece to be turned on its grid.
    pub turn: u8,
    /// The spots that a traced piece has crossed. Nothing counts until the pointer has been on its start.
    pub(super) path: Option<Vec<Id>>,
    pub(super) prompt: Option<PromptId>,
}

impl Choice {
    /// The gesture, legal or not, that putting a piece down at `aim` would be.
    pub(super) fn gesture(
        &self,
        table: &Table,
        way: &Way,
        piece: Option<&Id>,
        aim: &Aim,
    ) -> Option<Gesture> {
        let is_held = piece.is_some();
        let piece = piece.or(way.pieces().first())?.clone();
        match way {
            Way::Move { to, wrong, .. } => Some(Gesture::Move {
                piece,
                to: aiming::spot_at(table, aim.at, to, wrong)?,
            }),
            Way::Place {
                grid,
                shape,
                at: legal,
                ..
            } => {
                let grid = table.layout().grid(grid)?;
                let local = table.locate(grid.on.as_ref(), default()).pose.inner(aim.at);
                let wanted = grid.placement(shape, local, self.turn);
                let is_home = table.place(&piece).is_some_and(|home| {
                    Vec2::from(home.pose.at).distance(aim.at.into()) < grid.pitch * 0.7
                });
                let is_meant = grid.extent.is_none_or(|extent| extent.contains(local))
                    && if is_held {
                        !is_home
                    } else {
                        aim.piece == grid.on && aiming::is_near(legal, wanted.cell)
                    };
                let fitting = match shape.len() {
                    1 => aiming::fitting_turn(legal, wanted, grid.turns(), 1),
                    _ => aiming::nearest_fit(grid, shape, legal, local, self.turn),
                };
                let at = fitting.or(is_meant.then_some(wanted))?;
                Some(Gesture::Place { piece, at })
            }
            Way::Trace { .. } if is_held => {
                let (mut path, misstep) =
                    aiming::trace(table, way, self.path.as_deref().unwrap_or_default(), aim.at)?;
                path.extend(misstep);
                (!path.is_empty()).then_some(Gesture::Trace { piece, path })
            }
            _ => None,
        }
    }

    /// With a single tile over a legal cell, this goes to the next turn that fits there.
    pub(super) fn turn_by(&mut self, steps: i8, table: &Table, way: &Way) {
        let Way::Place {
            grid,
            shape,
            at: legal,
            ..
        } = way
        else {
            return;
        };
        let Some(turns) = table.layout().grid(grid).map(|grid| grid.turns()) else {
            return;
        };
        let stepped =
            |turn: u8| (i16::from(turn) + i16::from(steps)).rem_euclid(turns.into()) as u8;
        self.turn = match &mut self.candidate {
            Some((Gesture::Place { at, .. }, Ok(_))) if shape.len() == 1 => {
                *at = aiming::fitting_turn(
                    legal,
                    Placement {
                        turn: stepped(at.turn),
                        ..*at
                    },
                    turns,
                    steps.signum(),
                )
                .unwrap_or(*at);
                if let Some(Gesture::Place { at: browsed, .. }) = &mut self.browsed {
                    *browsed = *at;
                }
                at.turn
            }
            _ => stepped(self.turn),
        };
    }
}
