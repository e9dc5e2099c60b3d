//! Where carried piles would come down. The preview and the move both ask here.

use crate::{
    PileId, View,
    survey::{Stand, onto, shifted},
    view::stack_together,
};
use baize_pieces::{Bounds, Guide, GuideForm, Item, Kind, Point, Pose};
use std::collections::HashSet;

/// A card let go within this share of a stack's width from its middle joins it.
const MERGE_SHARE: f32 = 0.3;
/// The least distance from which a snap point draws a piece.
const SNAP_REACH: f32 = 1.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Landing {
    /// Every pile that moves, the leader first.
    pub poses: Vec<(PileId, Pose)>,
    /// The stack or bag that takes them all.
    pub into: Option<PileId>,
    pub is_snapped: bool,
    /// The side up that a snap point gives the leader.
    pub face_up: Option<bool>,
    /// The figure that the leader turns off its cell, and where that goes.
    pub captured: Option<(PileId, Point)>,
    /// The leader's footprint, and the pile that it would lie on.
    pub outline: Vec<Point>,
    pub on: Option<PileId>,
}

fn accepts(guide: &Guide, item: &Item) -> bool {
    guide.accepts.is_empty() || guide.accepts.contains(&item.family)
}

impl View {
    /// The first pile goes to `to`. The others keep their places beside it, and riders on it.
    pub fn landing(&self, piles: &[PileId], to: Pose) -> Landing {
        let carried: Vec<usize> = self
            .with_riders(piles)
            .iter()
            .filter_map(|&id| self.index(id))
            .collect();
        let Some(&leader) = carried.first() else {
            return Landing::default();
        };
        let is_carried: HashSet<usize> = carried.iter().copied().collect();
        let (stands, table) = (&self.survey.stands, self.size.bounds());
        let moved = |index: usize, to: Pose| Stand {
            pose: to.carry(stands[leader].pose.measure(stands[index].pose)),
            fell_to: None,
            ..stands[index]
        };
        let on_table = |to: Pose| {
            let bounds = carried
                .iter()
                .map(|&index| moved(index, to).bounds())
                .reduce(Bounds::union);
            Pose {
                at: shifted(to.at, onto(table, bounds.unwrap_or_default())),
                ..to
            }
        };

        let mut landing = Landing::default();
        let aimed = on_table(to);
        let snap = self
            .snap(leader, aimed, &is_carried)
            .filter(|(pose, _)| on_table(*pose) == *pose);
        let to = snap.map_or(aimed, |(pose, _)| pose);
        landing.is_snapped = snap.is_some();
        let into = [aimed, to]
            .into_iter()
            .find_map(|to| self.taker(&carried, &moved(leader, to), &is_carried));
        let mut captured = None;
        match snap.map(|(_, guide)| (guide, guide.form)) {
            Some((_, GuideForm::Point { face_up, .. })) if stands[leader].bulk.is_flat => {
                landing.face_up = face_up
            }
            Some((guide, GuideForm::Grid(lattice))) if lattice.captures && carried.len() == 1 => {
                let there = moved(leader, to);
                captured = self.survey.near(&there).find_map(|(index, other)| {
                    let seen = &self.piles[index];
                    let is_taken = index != leader
                        && !seen.locked
                        && !self.held.contains(&seen.id)
                        && accepts(guide, &seen.top)
                        && there.is_blocked_by(other)
                        && other.distance(to.at) < lattice.pitch / 2.0;
                    let room = || {
                        self.survey.room_where(
                            *other,
                            table,
                            |there| !guide.covers(there.pose.at),
                            |_, _, _| true,
                        )
                    };
                    Some((index, is_taken.then(room)??))
                });
            }
            _ => {}
        }
        landing.captured = captured.map(|(index, at)| (self.piles[index].id, at));

        let stays = |index: usize| {
            !is_carried.contains(&index) && captured.is_none_or(|(gone, _)| gone != index)
        };
        // Figures that make way must not all take the same place.
        let mut taken: Vec<Stand> = Vec::new();
        for &index in &carried {
            let mut stand = moved(index, to);
            let is_in_the_way = |other: usize, there: &Stand, stand: &Stand| {
                stays(other) && there.is_blocked_by(stand)
            };
            if into.is_none()
                && self.survey.near(&stand).any(|(other, there)| {
                    is_in_the_way(other, &stand, there) && stand.overlaps(there)
                })
            {
                if taken.is_empty() {
                    taken.extend(
                        carried
                            .iter()
                            .map(|&index| moved(index, to))
                            .filter(|stand| !stand.bulk.is_flat),
                    );
                }
                let own = taken.iter().position(|other| other.pose == stand.pose);
                if let Some(own) = own {
                    taken.swap_remove(own);
                }
                let room = self.survey.room_where(
                    stand,
                    table,
                    |there| !taken.iter().any(|other| there.overlaps(other)),
                    is_in_the_way,
                );
                stand = stand.at(room.unwrap_or(stand.pose.at));
                taken.push(stand);
            }
            if index == leader {
                landing.outline = into.map_or(stand, |into| stands[into]).outline();
                landing.on = into
                    .or(self.survey.support(&stand, stays).1)
                    .map(|on| self.piles[on].id);
            }
            landing.poses.push((self.piles[index].id, stand.pose));
        }
        landing.into = into.map(|into| self.piles[into].id);
        landing
    }

    /// The nearest snap point, or else a cell of the uppermost grid.
    fn snap(&self, leader: usize, to: Pose, is_carried: &HashSet<usize>) -> Option<(Pose, &Guide)> {
        let (item, stand) = (
            &self.piles[leader].top,
            self.survey.stands[leader].at(to.at),
        );
        let guides = self.guides.iter().rev().filter(|(id, guide)| {
            let board = id.on.and_then(|on| self.index(on));
            accepts(guide, item) && board.is_none_or(|board| !is_carried.contains(&board))
        });
        let guides = guides.map(|(_, guide)| guide);
        let reach = stand.bulk.half[0].min(stand.bulk.half[1]).max(SNAP_REACH);
        let points = guides.clone().filter_map(|guide| match guide.form {
            GuideForm::Point { turns, .. } => Some((stand.distance(guide.pose.at), turns, guide)),
            _ => None,
        });
        if let Some((_, turns, guide)) = points
            .filter(|(gap, ..)| *gap < reach)
            .min_by(|a, b| a.0.total_cmp(&b.0))
        {
            return Some((
                if turns {
                    guide.pose
                } else {
                    guide.pose.turned(to.turn)
                },
                guide,
            ));
        }
        guides
            .filter(|guide| guide.covers(to.at))
            .find_map(|guide| {
                let GuideForm::Grid(lattice) = guide.form else {
                    return None;
                };
                let Pose { at, mut turn } = guide.pose.measure(to);
                if stand.bulk.is_flat {
                    turn = (turn / lattice.step()).round() * lattice.step();
                }
                Some((
                    guide.pose.carry(Pose {
                        at: lattice.nearest(at),
                        turn,
                    }),
                    guide,
                ))
            })
    }

    /// The bag under the leader's middle, or the stack of like cards nearly square under it.
    fn taker(
        &self,
        carried: &[usize],
        leader: &Stand,
        is_carried: &HashSet<usize>,
    ) -> Option<usize> {
        let under = (self.survey.near(leader))
            .filter(|(index, other)| !is_carried.contains(index) && other.contains(leader.pose.at))
            .filter(|(index, _)| !self.held.contains(&self.piles[*index].id));
        let (index, stand) = under.max_by(|a, b| a.1.top().total_cmp(&b.1.top()))?;
        let taker = &self.piles[index];
        let width = 2.0 * stand.bulk.half[0].min(stand.bulk.half[1]);
        let fits = if taker.is_bag() {
            // A board is not swallowed for passing over a bag.
            leader.bulk.half[0].min(leader.bulk.half[1]) <= width
        } else {
            stand.distance(leader.pose.at) < width * MERGE_SHARE
                && (carried.iter()).all(|&index| stack_together(&self.piles[index].top, &taker.top))
        };
        fits.then_some(index)
    }

    /// The step by which a pile turns: a grid's own, a quarter for a card, else finer.
    pub fn turn_step(&self, id: PileId) -> f32 {
        let Some(seen) = self.pile(id) else {
            return 90.0;
        };
        let grid = self
            .guides
            .iter()
            .rev()
            .find_map(|(_, guide)| match guide.form {
                GuideForm::Grid(lattice)
                    if accepts(guide, &seen.top) && seen.top.face.is_some() =>
                {
                    Some(lattice.step())
                }
                _ => None,
            });
        grid.unwrap_or(if seen.top.kind == Kind::Card {
            90.0
        } else {
            15.0
        })
    }
}
