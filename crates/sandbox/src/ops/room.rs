//! Finding room for what is new, has grown or has fallen.

use super::Doing;
use crate::{
    Loose, PileId,
    survey::{Stand, onto, shifted},
    view,
};
use baize_pieces::{Bounds, Pile, Point, Pose};
use baize_rules::Viewer;
use std::{collections::HashSet, sync::Arc};

/// Left clear round something new, so that it is easy to pick up.
const ELBOW_ROOM: f32 = 1.5;

impl Doing<'_> {
    /// Puts new piles down as they are arranged, in the nearest room that there is.
    pub(super) fn put_near(&mut self, piles: Vec<Pile>) {
        let bounds = piles
            .iter()
            .map(|pile| view::stand(self.kit, pile).bounds())
            .reduce(Bounds::union)
            .unwrap_or_default();
        let mut all = Stand {
            pose: Pose::at(bounds.centre()),
            ..Stand::default()
        };
        all.bulk.half = bounds.grown(ELBOW_ROOM).size().map(|side| side / 2.0);
        let (survey, table) = (&self.view.survey, self.contents.size.bounds());
        let is_board = |index: usize| {
            survey.stands[index].bulk.is_flat
                && self
                    .view
                    .piles
                    .get(index)
                    .is_some_and(|seen| seen.locked && seen.count == 1)
        };
        // Nothing is put across the edge of a hidden zone by accident.
        let (public, was_secret) = (
            self.contents.hides(Viewer::Public),
            self.is_secret(all.pose.at),
        );
        let room = |bars: &dyn Fn(usize) -> bool| {
            survey.room_where(
                all,
                table,
                |there| public(there.pose.at) == was_secret,
                |index, _, _| bars(index),
            )
        };
        let room = room(&|_| true).or_else(|| room(&|index| !is_board(index)));
        let shift = room.map_or_else(
            || onto(table, bounds),
            |at| [0, 1].map(|axis| at[axis] - all.pose.at[axis]),
        );
        drop(public);
        for mut pile in piles {
            (pile.pose.at, pile.height) = (shifted(pile.pose.at, shift), None);
            if room.is_none() {
                pile.pose.at = self.make_way(&pile, |_| true);
            }
            self.put(pile);
        }
    }

    /// The nearest place at which a pile is on the table and not inside a figure that `counts`.
    fn make_way(&mut self, pile: &Pile, counts: impl Fn(usize) -> bool) -> Point {
        let (stand, table) = (view::stand(self.kit, pile), self.contents.size.bounds());
        let room = self
            .view
            .survey
            .room_for(stand, table, |index, there, other| {
                counts(index) && there.is_blocked_by(other)
            });
        let at = room.unwrap_or(shifted(stand.pose.at, onto(table, stand.bounds())));
        self.view.survey.reserve(stand.at(at));
        at
    }

    /// After piles have grown, turned or fallen over, moves them clear of the edge and of figures.
    pub(super) fn make_way_all(&mut self, piles: &[PileId]) {
        let moved: HashSet<usize> = piles.iter().filter_map(|&id| self.view.index(id)).collect();
        let wanted: HashSet<&PileId> = piles.iter().collect();
        for index in 0..self.contents.piles.len() {
            let Loose { id, pile } = self.contents.piles[index].clone();
            if wanted.contains(&id) {
                let at = self.make_way(&pile, |index| !moved.contains(&index));
                if at != pile.pose.at {
                    Arc::make_mut(&mut self.contents.piles[index].pile).pose.at = at;
                }
            }
        }
    }
}
