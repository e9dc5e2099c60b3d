//! Tells the room where the player's hand is.

use super::Room;
use crate::{free::Free, play::Session};
use baize_online::{Held, Locus, Pointer, Status};
use baize_pieces::Pose;
use baize_table::{Beat, Hand, Place, Table};
use bevy::prelude::*;

const PING_SECONDS: f32 = 2.4;

/// Where a point that somebody else has named is on this table, if its piece is here.
pub fn locate(table: &Table, locus: &Locus) -> Option<Place> {
    let is_here = locus.on.as_ref().is_none_or(|on| table.piece(on).is_some());
    is_here.then(|| table.locate(locus.on.as_ref(), Pose::at(locus.at)))
}

pub fn point(
    (mut room, session, free): (ResMut<Room>, Option<Res<Session>>, Option<Res<Free>>),
    (hand, table, mut beat): (Res<Hand>, Res<Table>, ResMut<Beat>),
    mut last: Local<Pointer>,
) {
    let pointer = match session {
        Some(session) => session.pointer(&hand, &table),
        None => Pointer {
            at: hand.aim().map(|aim| Locus {
                on: None,
                at: aim.at,
            }),
            held: free
                .and_then(|free| free.carried())
                .map(|(pile, pose)| Held {
                    piece: pile.piece(),
                    pose,
                }),
        },
    };
    if pointer != *last && room.status == Status::In {
        last.clone_from(&pointer);
        room.connection().with(|client| client.point(pointer));
    }
    room.pings.retain_mut(|ping| {
        ping.age += beat.seconds() / PING_SECONDS;
        beat.keep_awake();
        ping.age < 1.0
    });
}
