//! A beam search over the seat's next few turns, in which rivals only move the break token.

use super::hand::sort_by_worth;
use super::rates::STEPS_PER_TURN;
use super::turn::Line;
use super::weights as w;
use super::{Breadth, Mind};
use crate::components::tracks::break_steps;
use crate::{Action, Ask, Turn};

/// How much the value after each earlier turn counts, so that what is good is not put off.
const HASTE: f32 = 0.2;
/// A line that is this far behind the best is given up.
const HOPELESS: f32 = 7.0;

impl Mind<'_> {
    /// The best of these whole turns, judged by up to `depth` more.
    pub fn look_ahead(&self, mut lines: Vec<Line>, depth: u8, beam: usize) -> Option<Action> {
        for _ in 0..depth.min((self.turns + 0.5) as u8) {
            lines = survivors(lines, beam);
            if lines.iter().all(|it| it.first == lines[0].first) {
                break;
            }
            let mut next = Vec::new();
            for mut line in lines {
                line.earlier += line.value;
                if self.has_ended_game(&line) || !self.pass_round(&mut line) {
                    line.value += w::PACE;
                    next.push(line);
                    continue;
                }
                self.begin_turn(Breadth::QUICK);
                let mut ends = Vec::new();
                self.finish(&line, 1, &mut ends);
                next.extend(best_few(ends, beam.div_ceil(2).max(1)));
            }
            if next.is_empty() {
                return None;
            }
            lines = next;
        }
        best_few(lines, 1).pop()?.first
    }

    /// Skips the rivals' turns, and says whether the seat has another.
    fn pass_round(&self, line: &mut Line) -> bool {
        let table = &mut line.state.table;
        let players = table.players.len() as u8;
        if table.ask() != Ask::Turn {
            return false;
        }
        if players > 1 {
            let each = STEPS_PER_TURN * f32::from(players - 1);
            let steps_by = |rounds: u8| (each * f32::from(rounds) + 0.5) as u8;
            let steps = steps_by(line.turns + 1) - steps_by(line.turns);
            table.break_steps = (table.break_steps + steps).min(break_steps(players));
            // The rules end the turn before the seat's own, and hold any break.
            let seat = table.previous(self.me);
            (table.current, table.turn) = (
                seat,
                Turn {
                    seat,
                    acted: true,
                    ..Turn::default()
                },
            );
            self.apply(line, seat, Action::Done);
            line.number = u32::MAX;
            self.settle(line);
        }
        (line.turns, line.number) = (line.turns + 1, line.state.table.turns);
        line.state.table.ask() == Ask::Turn && line.state.table.current == self.me
    }
}

fn merit(line: &Line) -> f32 {
    line.value + HASTE * line.earlier
}

/// Lines of equal merit are nearly always the same steps in another order.
fn best_few(lines: Vec<Line>, count: usize) -> Vec<Line> {
    pick(lines, count, count)
}

/// The best lines, but not so many of one first action that no other is left to compare.
fn survivors(lines: Vec<Line>, beam: usize) -> Vec<Line> {
    pick(lines, beam, beam.div_ceil(3))
}

fn pick(lines: Vec<Line>, count: usize, each: usize) -> Vec<Line> {
    let mut order: Vec<(f32, usize)> = lines.iter().map(merit).zip(0..).collect();
    sort_by_worth(&mut order, |it| it.0);
    let mut lines: Vec<Option<Line>> = lines.into_iter().map(Some).collect();
    let mut kept: Vec<Line> = Vec::new();
    for line in order.into_iter().filter_map(|(_, at)| lines[at].take()) {
        if kept.len() == count
            || kept
                .first()
                .is_some_and(|best| merit(best) - merit(&line) > HOPELESS)
        {
            break;
        }
        let is_repeat = kept
            .last()
            .is_some_and(|last| merit(last) - merit(&line) < 1e-4);
        if !is_repeat && kept.iter().filter(|it| it.first == line.first).count() < each {
            kept.push(line);
        }
    }
    kept
}
