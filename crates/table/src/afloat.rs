use baize_pieces::{Id, Pose, Posture};
use bevy::prelude::*;

/// Pieces that hang over the table though the [`Hand`](crate::Hand) does not hold them: in a distant
/// player's hand, or waiting for a distant referee. One that leaves the list goes to its place.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Afloat(pub Vec<(Id, Pose, Posture)>);

impl Afloat {
    pub(crate) fn find(&self, piece: &Id) -> Option<(Pose, Posture)> {
        let found = self.0.iter().find(|(id, ..)| id == piece);
        found.map(|&(_, pose, posture)| (pose, posture))
    }
}
