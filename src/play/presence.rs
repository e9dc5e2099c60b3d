//! Hands at an online table: what the others may see of this one, and the pieces in theirs.

use super::Session;
use crate::online::Room;
use baize_online::{Held, Locus, Pointer};
use baize_pieces::{Id, Point, Pose};
use baize_table::{Afloat, Hand, Table};
use bevy::prelude::*;
use std::collections::BTreeSet;

/// Centimetres from a secret piece within which the pointer would tell which one is being read.
const DISCRETION: f32 = 4.0;

/// The ids in this seat's layout that everyone knows, and those that only it does.
#[derive(Default)]
pub struct Publicity {
    public: BTreeSet<Id>,
    secret: BTreeSet<Id>,
}

impl Session {
    /// Worked out with no half-made move, since that may be of a secret too.
    fn publicity(&self) -> &Publicity {
        self.playback.publicity.get_or_init(|| {
            let mut presenter = self.game.presenter();
            if (self.playback.view.as_ref()).is_none_or(|view| presenter.show(view).is_err()) {
                return Publicity::default();
            }
            let layout = presenter.layout();
            let secrets = layout.seats.into_iter().filter_map(|panel| panel.secret);
            let secret: BTreeSet<_> = (secrets.flat_map(|it| it.pieces).map(|it| it.id)).collect();
            let ids = layout.pieces.into_iter().map(|piece| piece.id);
            let public = ids.filter(|id| !secret.contains(id)).collect();
            Publicity { public, secret }
        })
    }

    /// A point as measured from the largest public piece under it.
    pub fn locus(&self, table: &Table, at: Point) -> Locus {
        let pieces = table.layout().pieces.iter().map(|piece| &piece.id);
        let under = pieces.filter_map(|id| {
            let (inner, size) = (table.place(id)?.pose.inner(at), table.size(id)?);
            let is_over = Vec2::from(inner).abs().cmple(size / 2.0).all();
            (is_over && self.publicity().public.contains(id)).then_some((
                id,
                inner,
                size.x * size.y,
            ))
        });
        let largest = under.max_by(|a, b| a.2.total_cmp(&b.2));
        Locus {
            on: largest.map(|(id, ..)| id.clone()),
            at: largest.map_or(at, |(_, inner, _)| inner),
        }
    }

    /// The player's hand as the room is shown it. It vanishes wherever it could betray a secret.
    pub fn pointer(&self, hand: &Hand, table: &Table) -> Pointer {
        let carried = || {
            let (piece, aim) = (hand.held()?, hand.aim()?);
            // Not where it snaps to, since what is legal may depend on a secret.
            let turn = hand.turn.unwrap_or(table.place(piece)?.pose.turn);
            Some((piece, Pose::at(aim.at).turned(turn)))
        };
        let dropped = (self.dropped.as_ref()).map(|(piece, pose, _)| (piece, *pose));
        let held = dropped.or_else(carried);
        let Some(at) = (held.map(|(_, pose)| pose.at)).or(hand.aim().map(|aim| aim.at)) else {
            return Pointer::default();
        };
        let is_near = |id: &Id| {
            (table.place(id).zip(table.size(id))).is_some_and(|(place, size)| {
                let gap = Vec2::from(place.pose.inner(at)).abs() - size / 2.0;
                gap.max_element() < DISCRETION
            })
        };
        let is_telling = match held {
            Some((piece, _)) => !self.publicity().public.contains(piece),
            // Even the way to a hand of cards shows which of them is wanted.
            None if self.turn.as_ref().is_some_and(|it| it.prompt.is_private) => true,
            None => self.publicity().secret.iter().any(is_near),
        };
        if is_telling || self.replay.is_some() {
            return Pointer::default();
        }
        let locus = self.locus(table, at);
        let under = table.locate(locus.on.as_ref(), default()).pose;
        Pointer {
            at: Some(locus),
            held: held.map(|(piece, pose)| Held {
                piece: piece.clone(),
                pose: under.measure(pose),
            }),
        }
    }
}

/// Hangs a piece where it was dropped until the server has answered, and lifts those that others hold.
pub fn float(
    (session, room): (Res<Session>, Res<Room>),
    table: Res<Table>,
    mut afloat: ResMut<Afloat>,
) {
    let theirs = room.pointers.iter().filter_map(|(&member, pointer)| {
        let seat = room.view.as_ref()?.seat_of(member)?;
        let (held, on) = (pointer.held.as_ref()?, pointer.at.as_ref()?.on.as_ref());
        let (piece, pose) = (table.piece(&held.piece)?, table.locate(on, held.pose).pose);
        let is_playing = session.waiting.contains(seat) && session.replay.is_none();
        is_playing.then(|| (piece.id.clone(), pose, piece.posture))
    });
    afloat.set_if_neq(Afloat(
        session.dropped.iter().cloned().chain(theirs).collect(),
    ));
}
