//! Bringing, moving, turning and gathering.

use super::{Doing, Outcome, check_pose, refuse};
use crate::{Loose, PileId, limits, mend, view::stack_together, words};
use baize_pieces::{BagOrder, Item, Kind, Pile, Pose, Posture};
use std::{collections::HashMap, sync::Arc};

/// A toppled piece is set right when it is handled. A die keeps its face.
pub(super) fn straighten(item: &mut Item) {
    if matches!(item.posture, Posture::Tumbled(_)) && !matches!(item.kind, Kind::Die { .. }) {
        let is_over = item.face.is_some() && item.posture.spin().apply([0.0, 0.0, 1.0])[2] < -0.2;
        item.posture = if is_over {
            Posture::FaceDown
        } else {
            Posture::Upright
        };
    }
}

pub(super) fn turn_over(items: &mut [Item]) {
    items.reverse();
    for item in items {
        item.posture = if item.posture == Posture::FaceDown {
            Posture::Upright
        } else {
            Posture::FaceDown
        };
    }
}

pub(super) fn unpile(piles: Vec<Loose>) -> impl Iterator<Item = Item> {
    let items = piles
        .into_iter()
        .flat_map(|loose| Arc::unwrap_or_clone(loose.pile).items);
    items.map(|mut item| {
        straighten(&mut item);
        item
    })
}

impl Doing<'_> {
    pub(super) fn add(&mut self, piles: &[Pile], near: Pose) -> Outcome {
        check_pose(near)?;
        let coming: usize = piles
            .iter()
            .flat_map(|pile| &pile.items)
            .map(Item::count)
            .sum();
        limits::check_count(self.contents.count() + coming)?;
        let mut piles = piles.to_vec();
        for pile in &mut piles {
            if let Some(fault) = mend::pile(pile, self.kit, crate::TableSize::Huge)? {
                return refuse(&fault);
            }
            pile.pose = near.carry(pile.pose);
            for item in pile
                .items
                .iter_mut()
                .filter(|item| item.face.is_none() || item.family == "figure")
                .filter(|item| item.tint.is_none())
            {
                item.owner.get_or_insert(self.seat);
            }
        }
        self.put_near(piles);
        // A board slides under whatever is there already, and takes along what came beneath it.
        let (made, piles) = (&self.done.made, &mut self.contents.piles);
        let is_new_board = |loose: &crate::Loose| loose.pile.locked && made.contains(&loose.id);
        let sunk_to = piles
            .iter()
            .rposition(is_new_board)
            .map_or(0, |top| top + 1);
        piles[..sunk_to].sort_by_key(|loose| !made.contains(&loose.id));
        self.tell(format!("brought out {}", self.named(&self.done.made)))
    }

    pub(super) fn carry(&mut self, piles: &[PileId], to: Pose, under: bool) -> Outcome {
        check_pose(to)?;
        let piles = self.unlocked(piles)?;
        let before = self.named(&piles);
        match self.land(&piles, to, under)? {
            Some(into) => self.tell(format!("put {before} {into}")),
            None => self.tell(format!("moved {}", self.named(&piles))),
        }
    }

    /// Gives words for the stack or bag that took them, if one did.
    pub(super) fn land(
        &mut self,
        piles: &[PileId],
        to: Pose,
        under: bool,
    ) -> Outcome<Option<String>> {
        let landing = self.view.landing(piles, to);
        let poses: HashMap<PileId, Pose> = landing.poses.iter().copied().collect();
        let mut carried = self.lift(&poses.keys().copied().collect::<Vec<_>>());
        for loose in &mut carried {
            let (pile, pose) = (Arc::make_mut(&mut loose.pile), poses[&loose.id]);
            (pile.pose, pile.height) = (pose.turned(pose.turn.rem_euclid(360.0)), None);
            pile.items.iter_mut().for_each(straighten);
            let is_face_up = pile
                .items
                .last()
                .is_some_and(|top| top.posture != Posture::FaceDown);
            if loose.id == piles[0] && landing.face_up == Some(!is_face_up) {
                turn_over(&mut pile.items);
            }
        }
        if let Some((captured, at)) = landing.captured {
            self.pile_mut(captured)?.pose.at = at;
        }
        let Some(into) = landing.into else {
            self.contents.piles.extend(carried);
            return Ok(None);
        };
        let name = self.named(&[into]);
        let taker = &mut self.pile_mut(into)?.items;
        let place = match taker.last_mut() {
            Some(Item {
                kind: Kind::Bag(order),
                inside,
                ..
            }) => {
                for item in unpile(carried) {
                    // An endless bag needs only one of each.
                    if *order != BagOrder::Endless || !inside.contains(&item) {
                        inside.push(item);
                    }
                }
                "in"
            }
            Some(top) if under => {
                let posture = top.posture;
                taker.splice(..0, unpile(carried).map(|item| Item { posture, ..item }));
                "under"
            }
            _ => {
                taker.extend(unpile(carried));
                "on"
            }
        };
        Ok(Some(format!("{place} {name}")))
    }

    pub(super) fn turn(&mut self, piles: &[PileId], degrees: f32) -> Outcome {
        check_pose(Pose::default().turned(degrees))?;
        let piles = self.unlocked(piles)?;
        let carried = self.view.with_riders(&piles);
        // Each turns where it lies, and takes what stands on it along.
        let mut pivots: HashMap<usize, Pose> = (piles.iter())
            .filter_map(|&id| Some((self.view.index(id)?, self.view.pile(id)?.pose)))
            .collect();
        let riding: std::collections::HashSet<&PileId> = carried.iter().collect();
        for &index in self
            .view
            .survey
            .order
            .iter()
            .filter(|&&index| riding.contains(&self.view.piles[index].id))
        {
            let under = self.view.survey.stands[index]
                .on
                .and_then(|on| pivots.get(&on).copied());
            if let Some(pivot) = under {
                pivots.entry(index).or_insert(pivot);
            }
        }
        for loose in &mut self.contents.piles {
            if let Some(pivot) = self
                .view
                .index(loose.id)
                .and_then(|index| pivots.get(&index))
            {
                let pile = Arc::make_mut(&mut loose.pile);
                let at = if pivot.at == pile.pose.at {
                    pivot.at
                } else {
                    Pose::at(pivot.at)
                        .turned(degrees)
                        .outer(Pose::at(pivot.at).inner(pile.pose.at))
                };
                pile.pose = Pose {
                    at,
                    turn: (pile.pose.turn + degrees).rem_euclid(360.0),
                };
            }
        }
        self.make_way_all(&carried);
        self.tell(format!("turned {}", self.named(&piles)))
    }

    pub(super) fn flip(&mut self, piles: &[PileId]) -> Outcome {
        let (piles, kit) = (self.unlocked(piles)?, self.kit);
        self.change(&piles, |pile| {
            pile.height = None;
            match &mut pile.items[..] {
                [
                    Item {
                        kind: Kind::Die { sides, shows },
                        posture,
                        ..
                    },
                ] => {
                    *shows = *sides + 1 - *shows;
                    *posture = mend::die_posture(*sides, *shows).unwrap_or(*posture);
                }
                [figure] if !kit.is_flat(figure) => {
                    figure.posture = if figure.posture == Posture::Upright {
                        Posture::Lying
                    } else {
                        Posture::Upright
                    };
                }
                items => {
                    items.iter_mut().for_each(straighten);
                    turn_over(items);
                }
            }
        });
        self.make_way_all(&piles);
        self.tell(format!("flipped {}", self.named(&piles)))
    }

    pub(super) fn gather(&mut self, piles: &[PileId]) -> Outcome {
        let piles = self.unlocked(piles)?;
        let (named, first) = (self.named(&piles), self.seen(piles[0])?);
        if piles.len() < 2 {
            return refuse("Select several pieces to gather them.");
        }
        let mut lifted = self.lift(&piles);
        // A stack is gathered onto the largest, so that stray cards go back to their deck.
        lifted.sort_by_key(|loose| std::cmp::Reverse(loose.pile.items.len()));
        let middle = lifted
            .first()
            .map_or(first.pose, |largest| largest.pile.pose);
        let mut gathered: Vec<(PileId, Pile)> = Vec::new();
        for Loose { id, pile } in lifted {
            let mut pile = Arc::unwrap_or_clone(pile);
            pile.items.iter_mut().for_each(straighten);
            let is_like = |stack: &&mut Pile| stack_together(&stack.items[0], &pile.items[0]);
            match gathered.iter_mut().map(|(_, stack)| stack).find(is_like) {
                Some(stack) => {
                    let posture = stack.items[0].posture;
                    stack
                        .items
                        .extend(pile.items.into_iter().map(|item| Item { posture, ..item }));
                }
                None => gathered.push((
                    id,
                    Pile {
                        height: None,
                        ..pile
                    },
                )),
            }
        }
        self.look_again();
        let table = self.contents.size.bounds();
        let boards: Vec<bool> = (self.view.piles.iter())
            .map(|seen| seen.locked && seen.count == 1 && !seen.is_bag())
            .collect();
        for (id, mut pile) in gathered {
            let stand = crate::view::stand(self.kit, &pile).at(middle.at);
            let room = self
                .view
                .survey
                .room_for(stand, table, |index, _, _| boards.get(index) != Some(&true));
            pile.pose.at = room.unwrap_or(pile.pose.at);
            self.view.survey.reserve(stand.at(pile.pose.at));
            self.contents.piles.push(Loose {
                id,
                pile: Arc::new(pile),
            });
        }
        self.tell(format!("gathered {named}"))
    }

    /// Words for some things that came out of a pile, with no more said than the table can see.
    pub(super) fn some_of(&self, source: &crate::Seen, number: usize) -> String {
        let is_known = !source.is_bag() && !self.is_secret(source.pose.at);
        words::count(
            number,
            if is_known {
                &source.top.family
            } else {
                "piece"
            },
        )
    }
}
