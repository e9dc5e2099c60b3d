//! Operations, carried out on a copy of the contents so that a refusal changes nothing.

mod editing;
mod guides;
mod hands;
mod moving;
mod reprinting;
mod resting;
mod rolling;
mod room;
mod stacks;

use crate::{
    Contents, Done, Kit, Loose, Op, PileId, Seen, View, limits,
    survey::{onto, shifted},
    view, words,
};
use baize_pieces::{Pile, Point, Pose, Seat, SeatSet, Text, text};
use baize_rules::{Chance, Problem, Viewer};
use std::{collections::HashSet, sync::Arc};

#[derive(Clone, Copy)]
pub(crate) struct Doer<'a> {
    pub seat: Seat,
    pub company: Option<&'a Company>,
}

/// The others at a shared table.
pub(crate) struct Company {
    /// The piles that they are holding.
    pub held: HashSet<PileId>,
    /// The seats that are taken, the doer's too.
    pub seated: SeatSet,
    /// What the first new pile is numbered, so that its maker can name it before any answer.
    pub first_id: u64,
}

pub(crate) fn carry_out(
    op: &Op,
    Doer { seat, company }: Doer,
    contents: Contents,
    kit: &Kit,
    chance: Chance,
    next_id: &mut u64,
) -> Outcome<(Contents, Done)> {
    let mut doing = Doing {
        contents,
        kit,
        chance,
        next_id: *next_id,
        seat,
        company,
        view: View::default(),
        done: Done::default(),
    };
    doing.look_again();
    doing.perform(op)?;
    limits::check(&doing.contents)?;
    if company.is_some() {
        limits::check_shared(&doing.contents)?;
    }
    *next_id = doing.next_id;
    Ok((doing.contents, doing.done))
}

struct Doing<'a> {
    pub contents: Contents,
    pub kit: &'a Kit,
    pub chance: Chance,
    pub next_id: u64,
    pub seat: Seat,
    pub company: Option<&'a Company>,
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
        self.dispatch(op)?;
        // A group that is wider than the table is centred on it, and may still hang over.
        let table = self.contents.size.bounds();
        for loose in self
            .contents
            .piles
            .iter_mut()
            .filter(|loose| !table.contains(loose.pile.pose.at))
        {
            let pile = Arc::make_mut(&mut loose.pile);
            pile.pose.at = shifted(
                pile.pose.at,
                onto(table, view::stand(self.kit, pile).bounds()),
            );
        }
        Ok(())
    }

    fn dispatch(&mut self, op: &Op) -> Outcome {
        match op {
            Op::Add { piles, near } => self.add(piles, *near),
            Op::Take(pile) => self.take(*pile),
            Op::Move { piles, to, under } => self.carry(piles, *to, *under),
            Op::Turn { piles, degrees } => self.turn(piles, *degrees),
            Op::Flip(piles) => self.flip(piles),
            Op::Gather(piles) => self.gather(piles),
            Op::Rest(rested) if self.company.is_some() => self.rest_by_chance(rested.clone()),
            Op::Rest(rested) => self.rest(rested),
            Op::Roll { piles, to } => self.roll(piles, *to),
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
            Op::Reprint(faces) => self.reprint(faces),
            Op::Order { pile, order } => self.order(*pile, *order),
            Op::Switch { pile, state } => self.switch(*pile, *state),
            Op::Guide { old, new } => self.guide(*old, new.as_ref()),
            Op::TableSize(size) => self.table_size(*size),
            Op::Lively(is_lively) => self.lively(*is_lively),
            Op::Seats(seats) => self.seats(*seats),
            Op::Reset => self.reset(),
        }
    }

    /// The sandbox has put the first contents in place already.
    fn reset(&mut self) -> Outcome {
        // A request that is still on its way must not name a pile of the new table.
        if self.company.is_some() {
            for loose in &mut self.contents.piles {
                loose.id = PileId(self.next_id);
                self.next_id += 1;
            }
        }
        self.tell("reset the table")
    }

    fn tell(&mut self, deed: impl Into<Text>) -> Outcome {
        self.done.told = text![self.seat, " ", deed, "."];
        Ok(())
    }

    fn seen(&self, id: PileId) -> Outcome<Seen> {
        self.view.reach(id).cloned()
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
            pile: Arc::new(crate::arrival::unwrapped(pile)),
        });
        self.done.made.push(id);
        id
    }

    /// Looks again, after a change that the next step depends on.
    fn look_again(&mut self) {
        self.view = View::of(&self.contents, self.kit, Viewer::Seat(self.seat));
        self.view.held = self
            .company
            .map(|company| company.held.clone())
            .unwrap_or_default();
    }
}
