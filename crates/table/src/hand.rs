//! What the player points at and holds. A piece is carried by dragging it, or between two clicks.

use baize_pieces::{Bounds, Id, Piece, Point, Pose, Posture};
use bevy::{platform::collections::HashSet, prelude::*};

/// What is under the pointer.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    /// The point of the table, or of whatever lies flat there.
    pub at: Point,
    /// The nearest piece, other than the held one.
    pub piece: Option<Id>,
    pub pixel: Vec2,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Handling {
    Lifted(Id),
    /// The held piece passed over a point.
    Carried(Id, Aim),
    /// The piece falls, and then goes to its place in the layout, changed or not.
    Dropped(Id, Aim),
    PutBack(Id),
    /// A click with an empty hand that lifted nothing.
    Clicked(Aim),
    /// An attempt to drag a figure that may not be lifted.
    Tugged(Id),
    /// Steps clockwise, asked for by key or wheel.
    Turned(i8),
}

#[derive(Resource, Default)]
pub struct Hand {
    /// It reports [`Stroke`](crate::Stroke)s in place of [`Handling`].
    pub is_free: bool,
    /// A finger on the bare table draws a box, and does not pan.
    pub is_selecting: bool,
    /// The pieces that may be lifted.
    pub liftable: Vec<Id>,
    /// Where the held piece would land, if not just under the pointer.
    pub snap: Option<(Pose, Posture)>,
    /// How the held piece is turned when it is not snapped, if not as it lay.
    pub turn: Option<f32>,
    /// The part of the table that the held piece is bound for.
    pub destination: Option<Bounds>,
    /// It is snapped to free cells of a board, so it need not clear the figures beside them.
    pub fits: bool,
    pub(crate) aim: Option<Aim>,
    pub(crate) is_finger: bool,
    pub(crate) pixel: Option<Vec2>,
    held: Option<Id>,
    /// What moves with the held piece.
    carried: HashSet<Id>,
    dropped: Option<Id>,
    was_put_back: bool,
}

impl Hand {
    /// Nothing, while the pointer is over a panel or outside the window.
    pub fn aim(&self) -> Option<&Aim> {
        self.aim.as_ref()
    }

    /// The table was last pointed at by touch, which cannot hover.
    pub fn is_finger(&self) -> bool {
        self.is_finger
    }

    pub fn held(&self) -> Option<&Id> {
        self.held.as_ref()
    }

    pub fn lift(&mut self, piece: Id) -> Handling {
        (self.held, self.snap) = (Some(piece.clone()), None);
        (self.dropped, self.was_put_back) = (None, true);
        Handling::Lifted(piece)
    }

    /// Where the pointer is, even over a panel.
    pub fn pixel(&self) -> Option<Vec2> {
        self.pixel
    }

    /// Holds the first piece, and carries the rest along with it.
    pub fn lift_all(&mut self, pieces: impl IntoIterator<Item = Id>) {
        let mut pieces = pieces.into_iter();
        (self.held, self.carried) = (pieces.next(), pieces.collect());
        self.was_put_back = true;
    }

    /// Lets everything fall.
    pub fn let_go(&mut self) {
        self.put_back();
        self.was_put_back = false;
    }

    pub(crate) fn holds(&self, piece: &Id) -> bool {
        self.held
            .as_ref()
            .is_some_and(|held| held == piece || self.carried.contains(piece))
    }

    pub(crate) fn carried(&self) -> impl ExactSizeIterator<Item = &Id> {
        self.carried.iter()
    }

    pub fn put_back(&mut self) -> Option<Handling> {
        self.carried.clear();
        let piece = self.held.take()?;
        self.was_put_back = true;
        Some(Handling::PutBack(piece))
    }

    pub(crate) fn drop_at(&mut self, aim: Aim) -> Option<Handling> {
        (self.dropped, self.was_put_back) = (self.held.take(), false);
        Some(Handling::Dropped(self.dropped.clone()?, aim))
    }

    pub(crate) fn take_dropped(&mut self) -> Option<Id> {
        self.dropped.take()
    }

    /// Whether the piece last held was sent home, and not let go.
    pub(crate) fn was_put_back(&self) -> bool {
        self.was_put_back
    }

    pub(crate) fn held_pose(&self, piece: &Piece, home: Pose) -> (Pose, Posture) {
        let at = self.aim.as_ref().map_or(home.at, |aim| aim.at);
        self.snap.unwrap_or((
            Pose {
                at,
                turn: self.turn.unwrap_or(home.turn),
            },
            piece.posture,
        ))
    }
}
