//! The search through one turn. Each step of an action is tried, and the effects that it sets off
//! are answered one by one with what looks best.

use super::Mind;
use super::hand::sort_by_worth;
use super::outlook::Outlook;
use crate::components::Effect;
use crate::components::tracks::{TARGET, break_steps};
use crate::{Action, Ask, Event, Phase, State};
use baize_rules::{Game, Seat};

/// Where some decisions lead, in a guess at what is hidden.
#[derive(Clone)]
pub struct Line {
    pub state: State,
    /// The first of them.
    pub first: Option<Action>,
    /// The seat's turns that have begun since the search did, and the breaks that have ended.
    pub turns: u8,
    pub breaks: u8,
    /// The turn's count, by which its end is known.
    pub number: u32,
    /// What was made of it at the end of each earlier turn, added up.
    pub earlier: f32,
    /// Worth that the state does not show.
    pub credit: f32,
    pub value: f32,
}

impl Line {
    pub fn new(state: State) -> Self {
        let number = state.table.turns;
        Self {
            state,
            first: None,
            turns: 0,
            breaks: 0,
            number,
            earlier: 0.0,
            credit: 0.0,
            value: 0.0,
        }
    }
}

impl Mind<'_> {
    pub fn outlook<'a>(&'a self, line: &'a Line) -> Outlook<'a> {
        let turns = (self.turns - f32::from(line.turns)).max(0.0);
        Outlook::new(
            self,
            &line.state,
            if self.has_ended_game(line) {
                0.0
            } else {
                turns
            },
        )
    }

    /// Whether the seat has passed the target in this line, so that its turn is its last.
    pub fn has_ended_game(&self, line: &Line) -> bool {
        let table = &line.state.table;
        !self.is_end_fixed && table.player(self.me).score() >= TARGET
    }

    fn value(&self, line: &Line) -> f32 {
        self.work.set(self.work.get() + 1);
        let (table, outlook) = (&line.state.table, self.outlook(line));
        let value = outlook.value() + line.credit;
        if self.has_ended_game(line) {
            // The rivals have one turn each to catch up.
            let lead = value - self.rival_score - self.weights.pace * f32::from(line.turns);
            return value
                + self.promise
                + self.weights.ending
                + self.weights.ending_lead * lead.clamp(-10.0, 16.0);
        }
        let limit = break_steps(table.players.len() as u8);
        let breaks =
            f32::from(line.breaks) + f32::from(table.break_steps % limit) / f32::from(limit);
        value - self.weights.rival_income * self.rival_income * outlook.rates.money * breaks
    }

    pub fn apply(&self, line: &mut Line, seat: Seat, action: Action) {
        let breaks = &mut line.breaks;
        self.game
            .apply(&mut line.state, seat, &action, &mut |_, event| {
                *breaks += u8::from(matches!(event, Event::BreakEnded));
            });
    }

    fn after(&self, line: &Line, action: Action) -> Line {
        let mut next = line.clone();
        next.first = next.first.or(Some(action));
        self.apply(&mut next, self.me, action);
        next
    }

    /// Whether the turn, and any break after it, is over.
    fn is_over(&self, line: &Line) -> bool {
        let table = &line.state.table;
        match table.ask() {
            Ask::Turn => {
                table.turns != line.number
                    || table.current != self.me
                    || self.is_out_of_turn && line.turns == 0
            }
            Ask::Over | Ask::NextGame => true,
            // A rival's turn goes on after the seat has answered it.
            _ => {
                table.phase == Phase::Turn
                    && table.current != self.me
                    && !table.active().contains(self.me)
            }
        }
    }

    /// Answers every prompt until the turn is over or there is a step of an action to choose.
    pub fn settle(&self, line: &mut Line) {
        while !self.is_over(line) {
            let active = line.state.table.active();
            if !active.contains(self.me) {
                let (Some(rival), mut actions) = (active.first(), Vec::new()) else {
                    break;
                };
                self.game.list(&line.state, rival, &mut actions);
                let action = actions
                    .iter()
                    .find(|it| **it == Action::Done)
                    .or(actions.first());
                self.apply(line, rival, action.copied().unwrap_or(Action::Done));
                continue;
            }
            match line.state.table.ask() {
                Ask::Turn | Ask::Act(_) | Ask::Again(_) => break,
                Ask::Effect(it) if is_extra_action(it.effect) => {
                    if self.may_go_wide()
                        || self
                            .game
                            .check(&line.state, self.me, &Action::Done)
                            .is_err()
                    {
                        break;
                    }
                    line.credit += self.outlook(line).worth(it.effect);
                    self.apply(line, self.me, Action::Done);
                }
                _ => match self.moves(line)[..] {
                    [only] => self.apply(line, self.me, only),
                    ref several => match self.best_of(line, several) {
                        Some(best) => *line = best,
                        None => break,
                    },
                },
            }
        }
        line.value = self.value(line);
    }

    /// The answer that looks best at once.
    pub fn best_of(&self, line: &Line, actions: &[Action]) -> Option<Line> {
        let tried = actions.iter().map(|&action| {
            let mut next = self.after(line, action);
            next.value = self.value(&next);
            next
        });
        tried.reduce(|best, next| if next.value > best.value { next } else { best })
    }

    /// Adds the good ways to finish the turn, following up `width` unfinished steps at a prompt.
    pub fn finish(&self, line: &Line, width: usize, ends: &mut Vec<Line>) {
        let mut actions = self.moves(line);
        let is_opening = |it: &Action| matches!(it, Action::Perform { .. } | Action::TakeX(_));
        let is_extra = line.first.is_some() && line.state.table.ask() != Ask::Turn;
        if is_extra && actions.iter().any(is_opening) {
            self.narrow_openings(line, &mut actions);
        }
        let (mut open, mut tokens) = (Vec::new(), Vec::new());
        for action in actions {
            if let Action::TakeX(_) = action {
                tokens.push(action);
                continue;
            }
            let mut next = self.after(line, action);
            if matches!(action, Action::Perform { .. })
                && matches!(next.state.table.ask(), Ask::Act(_))
            {
                self.finish(&next, if is_extra { 1 } else { width }, ends);
                continue;
            }
            self.settle(&mut next);
            match action {
                _ if self.is_over(&next) => ends.push(next),
                Action::Perform { .. } => self.finish(&next, width, ends),
                _ => open.push(next),
            }
        }
        if let Some(mut next) = self.best_of(line, &tokens) {
            self.settle(&mut next);
            if self.is_over(&next) {
                ends.push(next)
            } else {
                self.finish(&next, 1, ends)
            }
        }
        sort_by_worth(&mut open, |it| it.value);
        for next in open.iter().take(if self.may_go_wide() { width } else { 1 }) {
            self.finish(next, 1, ends);
        }
    }

    /// An extra action is tried without X-tokens, and with one card only when time is short.
    fn narrow_openings(&self, line: &Line, actions: &mut Vec<Action>) {
        let player = line.state.table.player(self.me);
        let slot = |action: &Action| match *action {
            Action::Perform { card, x: 0 } => player.slot(card),
            _ => 0,
        };
        if let Some(strongest) = actions
            .iter()
            .copied()
            .max_by_key(slot)
            .filter(|it| slot(it) > 0)
        {
            actions.retain(|it| {
                *it == strongest || *it == Action::Done || slot(it) > 0 && self.may_go_wide()
            });
        }
    }

    fn may_go_wide(&self) -> bool {
        self.work.get() < self.breadth.get().work
    }
}

pub fn is_extra_action(effect: Effect) -> bool {
    matches!(
        effect,
        Effect::Action(_) | Effect::Determination | Effect::Hypnotise(_)
    )
}
