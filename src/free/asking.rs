//! Putting requests to the table's side, and showing what comes of them.

use super::{Free, Request, Side};
use baize_sandbox::{
    Done, Op,
    shared::{Ask, Event, Motion},
};
use baize_table::{Cue, Push};
use bevy::prelude::*;

impl Free {
    /// A refusal is put on the screen.
    pub fn act(&mut self, op: Op) -> Option<Done> {
        if op == Op::Reset {
            self.put_back();
        }
        let source = match op {
            Op::Draw { pile, .. } | Op::Deal { pile, .. } => self.view.pile(pile),
            _ => None,
        };
        let drawn_from = source.map(|seen| seen.pose.at);
        let done = self.ask(Ask::Do(op))?;
        self.drawn_from = drawn_from;
        Some(done)
    }

    pub fn ask(&mut self, ask: Ask) -> Option<Done> {
        // Whatever is done while a thrown piece tumbles parts its fall from its lift.
        if std::mem::take(&mut self.is_thrown) && !matches!(ask, Ask::Drop(_)) {
            self.mention(Ask::Release);
        }
        let toured = self.tour.map(|stop| (stop, ask.clone()));
        let answer = self.side.ask(self.seat, ask);
        let (done, event) = answer.map_err(|why| self.refuse(why.to_string())).ok()?;
        (self.refusal, self.drawn_from) = (None, None);
        self.look();
        self.tour = toured.map(|(stop, ask)| stop.after(&ask, self.view.piles.len()));
        event.into_iter().for_each(|event| self.notice(event));
        Some(done)
    }

    /// A request that moves nothing, or whose outcome its maker will look at.
    pub(super) fn mention(&mut self, ask: Ask) {
        match self.side.ask(self.seat, ask) {
            Ok((_, event)) => event.into_iter().for_each(|event| self.notice(event)),
            Err(why) => self.refuse(why.to_string()),
        }
    }

    pub(super) fn refuse(&mut self, why: String) {
        self.refusal = Some(why);
        self.cues.push(Cue::Refuse);
    }

    pub fn undo(&mut self) {
        if self.grip.is_some() {
            return self.put_back();
        }
        self.ask(Ask::Propose(Motion::Undo));
    }

    pub fn redo(&mut self) {
        self.put_back();
        self.ask(Ask::Propose(Motion::Redo));
    }

    pub(super) fn notice(&mut self, event: Event) {
        match event {
            Event::Rolled(dice) => {
                (self.pushes).extend(dice.iter().map(|die| Push::Roll(die.piece())));
            }
            Event::Shuffled(piles) => {
                self.listed.take_if(|listed| piles.contains(listed));
                let held = self.held().unwrap_or_default().to_vec();
                let stacks = (piles.iter().filter(|id| !held.contains(id)))
                    .filter_map(|&id| self.view.pile(id))
                    .filter(|seen| seen.count > 1 || seen.holds > 1);
                (self.pushes).extend(stacks.map(|seen| Push::Shake(seen.id.piece())));
            }
            Event::Parted { from, made } => self.origin = Some((from, made)),
            Event::Wound => {
                (self.chosen, self.listed) = (None, None);
                self.pushes.push(Push::Recall);
                if std::mem::take(&mut self.is_thrown) {
                    self.mention(Ask::Release);
                }
            }
            Event::Timer(pile, countdown) => drop(self.timers.insert(pile, (countdown, self.now))),
            Event::Listed(pile, items) => {
                (self.listed, self.request) = (Some(pile), Some(Request::Look(pile, items)));
            }
            Event::Peeked(faces) => {
                let placed = |(id, item)| Some((Vec2::from(self.view.pile(id)?.pose.at), item));
                self.request = Some(Request::Peek(
                    faces.into_iter().filter_map(placed).collect(),
                ));
            }
            Event::Saved(save) => {
                if let Side::Remote(remote) = &mut self.side {
                    remote.copy = Some(*save);
                }
            }
            Event::Refused(why) => self.refuse(why),
        }
    }
}
