//! Operations, carried out on a copy of the contents so that a refusal changes nothing.

mod editing;
mod guides;
mod hands;
mod moving;
mod resting;
mod stacks;

use crate::{Contents, Done, Kit, Loose, Op, PileId, Seen, View, survey::Stand, view, words};
use baize_pieces::{Bounds, Pile, Point, Pose, Seat, Text, text};
use baize_rules::{Chance, Problem, Viewer};
use std::{collections::HashSet, sync::Arc};

pub(crate) struct Doing<'a> {
    pub contents: Contents,
    pub kit: &'a Kit,
    pub chance: Chance,
    pub next_id: u32,
    pub seat: Seat,
    /// What the seat saw beforehand.
    pub view: View,
    pub done: Done,
}

type Outcome<T = ()> = Result<T, Problem>;

fn refuse<T>(sentence: &str) -> Outcome<T> {
    Err(Problem::new(sentence))
}

fn check_pose(pose: Pose) -> Outcome {
    if pose.at.iter().chain([&pose.turn]).all(|v| v.abs() < 1e6) {
        return Ok(());
    }
    refuse("That is no place on the table.")
}

impl Doing<'_> {
    pub fn perform(&mut self, op: &Op) -> Outcome {
        match op {
            Op::Add { piles, near } => self.add(piles, *near),
            Op::Take(pile) => self.take(*pile),
            Op::Move { piles, to, under } => self.carry(piles, *to, *under),
            Op::Turn { piles, degrees } => self.turn(piles, *degrees),
            Op::Flip(piles) => self.flip(piles),
            Op::Gather(piles) => self.gather(piles),
            Op::Rest(rested) => self.rest(rested),
            Op::Shuffle(piles) => self.shuffle(piles),
            Op::Cut(pile) => self.cut(*pile),
            Op::Spread(pile) => self.spread(*pile),
            Op::Draw { pile, count } => self.draw(*pile, *count),
            Op::Deal { pile, each } => self.deal(*pile, *each),
            Op::Look(pile) => self.look(*pile),
            Op::Peek(pile) => self.peek(*pile),
            Op::Pick {
                pile,
                index,
                to_hand,
            } => self.pick(*pile, *index, *to_hand),
            Op::ToHand { piles, seat } => self.put_in_hand(piles, *seat),
            Op::Play { index, to, face_up } => self.play(*index, *to, *face_up),
            Op::Give { index, seat } => self.give(*index, *seat),
            Op::Reorder { from, to } => self.reorder(*from, *to),
            Op::ShowHand(is_shown) => self.show_hand(*is_shown),
            Op::Lock { piles, locked } => self.lock(piles, *locked),
            Op::Copy(piles) => self.copy(piles),
            Op::Delete(piles) => self.delete(piles),
            Op::Tint { piles, tint } => self.tint(piles, *tint),
            Op::Resize { piles, scale } => self.resize(piles, *scale),
            Op::Rename { pile, name } => self.rename(*pile, name),
            Op::Set { pile, value } => self.set(*pile, *value),
            Op::Write { pile, text } => self.write(*pile, text),
            Op::Order { pile, order } => self.order(*pile, *order),
            Op::Guide { old, new } => self.guide(*old, new.as_ref()),
            Op::TableSize(size) => self.table_size(*size),
            Op::Lively(is_lively) => self.lively(*is_lively),
            Op::Seats(seats) => self.seats(*seats),
            // The sandbox has put the first contents in place already.
            Op::Reset => self.tell("reset the table"),
        }
    }

    fn tell(&mut self, deed: impl Into<Text>) -> Outcome {
        self.done.told = text![self.seat, " ", deed, "."];
        Ok(())
    }

    /// A pile in another's hidden zone is refused in the same words as one that is not there.
    fn seen(&self, id: PileId) -> Outcome<Seen> {
        let seen = self.view.pile(id).cloned();
        seen.ok_or_else(|| Problem::new("That piece is no longer on the table."))
    }

    fn all_seen(&self, piles: &[PileId]) -> Outcome<Vec<Seen>> {
        if piles.is_empty() {
            return refuse("Point at a piece, or select some, first.");
        }
        let mut met = HashSet::new();
        let each_once = piles.iter().filter(|&&id| met.insert(id));
        each_once.map(|&id| self.seen(id)).collect()
    }

    /// Those that are not locked, of which there must be one.
    fn unlocked(&self, piles: &[PileId]) -> Outcome<Vec<PileId>> {
        let seen = self.all_seen(piles)?.into_iter();
        let free: Vec<PileId> = seen
            .filter(|seen| !seen.locked)
            .map(|seen| seen.id)
            .collect();
        if free.is_empty() {
            return refuse("That is locked; unlock it from its menu first.");
        }
        Ok(free)
    }

    fn is_secret(&self, at: Point) -> bool {
        self.contents.hides(Viewer::Public)(at)
    }

    /// What everyone may be told that some piles are, as they lie now.
    fn named(&self, piles: &[PileId]) -> String {
        let wanted: HashSet<&PileId> = piles.iter().collect();
        let hides = self.contents.hides(Viewer::Public);
        let found: Vec<&Loose> = self
            .contents
            .piles
            .iter()
            .filter(|loose| wanted.contains(&loose.id))
            .collect();
        match found[..] {
            _ if found.iter().any(|loose| hides(loose.pile.pose.at)) => "something hidden".into(),
            [only] => Seen::of(only.id, &only.pile)
                .as_ref()
                .map(words::name)
                .unwrap_or_default(),
            _ => words::count(found.len(), "piece"),
        }
    }

    fn pile_mut(&mut self, id: PileId) -> Outcome<&mut Pile> {
        let loose = self.contents.piles.iter_mut().find(|loose| loose.id == id);
        loose
            .map(|loose| Arc::make_mut(&mut loose.pile))
            .ok_or_else(|| Problem::new("That piece is no longer on the table."))
    }

    fn change(&mut self, piles: &[PileId], mut change: impl FnMut(&mut Pile)) {
        let wanted: HashSet<&PileId> = piles.iter().collect();
        for loose in self
            .contents
            .piles
            .iter_mut()
            .filter(|loose| wanted.contains(&loose.id))
        {
            change(Arc::make_mut(&mut loose.pile));
        }
    }

    /// Takes piles off the table, the lowest first.
    fn lift(&mut self, piles: &[PileId]) -> Vec<Loose> {
        let wanted: HashSet<&PileId> = piles.iter().collect();
        self.contents
            .piles
            .extract_if(.., |loose| wanted.contains(&loose.id))
            .collect()
    }

    fn put(&mut self, pile: Pile) -> PileId {
        let id = PileId(self.next_id);
        self.next_id += 1;
        self.contents.piles.push(Loose {
            id,
            pile: Arc::new(pile),
        });
        self.done.made.push(id);
        id
    }

    /// Looks again, after a change that the next step depends on.
    fn look_again(&mut self) {
        self.view = View::of(&self.contents, self.kit, Viewer::Seat(self.seat));
    }

    /// Puts new piles down as they are arranged, in the nearest room that there is.
    fn put_near(&mut self, mut piles: Vec<Pile>) {
        let bounds = piles
            .iter()
            .map(|pile| view::stand(self.kit, pile).bounds())
            .reduce(Bounds::union)
            .unwrap_or_default();
        let mut all = Stand {
            pose: Pose::at(bounds.centre()),
            ..Stand::default()
        };
        all.bulk.half = bounds.grown(0.3).size().map(|side| side / 2.0);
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
            || crate::survey::onto(table, bounds),
            |at| [0, 1].map(|axis| at[axis] - all.pose.at[axis]),
        );
        drop(public);
        for mut pile in piles.drain(..) {
            (pile.pose.at, pile.height) = (crate::survey::shifted(pile.pose.at, shift), None);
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
        let at = room.unwrap_or(crate::survey::shifted(
            stand.pose.at,
            crate::survey::onto(table, stand.bounds()),
        ));
        self.view.survey.reserve(stand.at(at));
        at
    }

    /// After piles have grown, turned or fallen over, moves them clear of the edge and of figures.
    fn make_way_all(&mut self, piles: &[PileId]) {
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
