//! Compares the best few turns by what the seat could do in its next ones. Rivals' turns are not
//! played: they only move the break token and take things from the board.

use super::hand::sort_by_worth;
use super::mind::settled;
use super::turn::Line;
use super::{Breadth, Mind};
use crate::components::tracks::break_steps;
use crate::components::{Card, Cards, Icon, University};
use crate::{Action, Ask, State, Table, Turn};
use baize_bots::Rated;
use baize_rules::Chance;
use std::ops::Range;

/// How much the value after each earlier turn counts, so that what is good is not put off.
const HASTE: f32 = 0.25;
/// A line that is this far behind the best is given up.
const HOPELESS: f32 = 6.0;
/// So is one that is this far behind after a guess.
const DOUBT: f32 = 4.5;
/// How many guesses a turn's own value counts as.
const PRIOR: f32 = 1.0;

/// Where turns are so rich that a guess values more positions than this, there are fewer guesses.
const WORK_PER_GUESS: f32 = 3000.0;

pub struct Foresight {
    /// How many ways to play this turn are compared, and by how many more turns.
    pub lines: usize,
    pub turns: u8,
    /// In which guesses at the cards and the rivals. With none, unseen cards stay unseen.
    pub guesses: Range<u32>,
}

impl Mind<'_> {
    /// Rates the first actions of the best of these whole turns, by how far each falls behind.
    pub fn look_ahead(&self, lines: Vec<Line>, sight: Foresight, seed: u64) -> Vec<Rated<Action>> {
        let turns = sight.turns.min((self.turns + 0.5) as u8);
        let lines = pick(lines, sight.lines, 2);
        if turns == 0 || lines.iter().all(|it| it.first == lines[0].first) {
            return settled(lines.first().and_then(|it| it.first));
        }
        let mut lucks = Vec::from_iter(
            sight
                .guesses
                .clone()
                .map(|it| Some(Chance::quick(seed, it.into()))),
        );
        lucks.extend(lucks.is_empty().then_some(None));
        let (known, planned) = (self.known.get(), lucks.len() as f32);
        let mut totals: Vec<(f32, &Line)> = lines.iter().map(|it| (0.0, it)).collect();
        let mut gaps: Vec<(f32, &Line)> = Vec::new();
        for (made, luck) in (1u16..).map(f32::from).zip(lucks) {
            for (total, line) in &mut totals {
                // Every line meets the same luck.
                let (mut line, mut chance) = (line.clone(), luck.clone());
                if let Some(chance) = &mut chance {
                    self.redeal(&mut line.state, chance);
                }
                *total += self.follow(line, turns, chance);
                self.known.set(known);
            }
            sort_by_worth(&mut totals, |it| it.0);
            // The more guesses there have been, the less of a gap can be luck.
            let (best, doubt) = (totals[0], DOUBT * made.sqrt());
            let is_open = |it: &(f32, &Line)| best.0 - it.0 <= doubt;
            let is_last = made == planned
                || self.past_work.get() as f32 > WORK_PER_GUESS * planned
                || totals
                    .iter()
                    .all(|it| !is_open(it) || it.1.first == best.1.first);
            let given_up = totals.extract_if(.., |it| is_last || !is_open(it));
            gaps.extend(given_up.map(|(total, line)| ((total - best.0) / made, line)));
            if is_last {
                break;
            }
        }
        // A turn's own value counts too, so that a few lucky guesses cannot outvote it.
        let prior = PRIOR * f32::from(sight.guesses.contains(&0));
        gaps.iter_mut()
            .for_each(|(gap, line)| *gap = planned * *gap + prior * line.value);
        sort_by_worth(&mut gaps, |it| it.0);
        let mut rated: Vec<Rated<Action>> = Vec::new();
        for (value, action) in gaps
            .iter()
            .filter_map(|(gap, line)| Some((f64::from(*gap), line.first?)))
        {
            if rated.iter().all(|it| it.action != action) {
                rated.push(Rated { action, value });
            }
        }
        rated
    }

    /// The merit that a line can reach in so many more turns.
    fn follow(&self, line: Line, turns: u8, mut chance: Option<Chance>) -> f32 {
        let (mut lines, known) = (vec![line], self.known.get());
        for _ in 0..turns {
            let mut next = Vec::new();
            let luck = chance.as_mut().map(Chance::bits);
            for mut line in pick(lines, 2, 2) {
                line.earlier += line.value;
                let before = next.len();
                if !self.has_ended_game(&line) && self.pass_round(&mut line, luck) {
                    if luck.is_some() {
                        let display = line.state.table.folders().map(|(_, it)| it.card).collect();
                        self.known
                            .set(known | display | line.state.private[self.me.index()].hand);
                    }
                    self.begin_turn(Breadth::QUICK);
                    self.finish(&line, 1, &mut next);
                }
                if next.len() == before {
                    line.value += self.weights.pace;
                    next.push(line);
                }
            }
            lines = next;
        }
        lines.iter().map(merit).fold(f32::MIN, f32::max)
    }

    /// Deals afresh the deck, and the cards that this turn would draw or turn up.
    fn redeal(&self, state: &mut State, chance: &mut Chance) {
        let known = self.known.get();
        let played = state
            .table
            .players
            .iter()
            .fold(known, |all, it| all | it.played);
        let mut cards: Vec<Card> = (self.game.components().zoo_deck - played).iter().collect();
        chance.shuffle(&mut cards);
        for folder in state.table.display.iter_mut().flatten() {
            if !known.contains(folder.card) && !cards.is_empty() {
                folder.card = cards.swap_remove(0);
            }
        }
        let hand = &mut state.private[self.me.index()].hand;
        let drawn = cards.split_off(cards.len().saturating_sub((*hand - known).len()));
        *hand = (*hand & known) | Cards::from(drawn);
        (state.deck, state.discards) = (cards, Cards::NONE);
    }

    /// Skips the rivals' turns, and says whether the seat has another.
    fn pass_round(&self, line: &mut Line, luck: Option<u64>) -> bool {
        let table = &mut line.state.table;
        let players = table.players.len() as u8;
        if table.ask() != Ask::Turn {
            return false;
        }
        if players > 1 {
            let steps = match luck {
                Some(luck) => (1..players)
                    .map(|rival| rival_turn(table, (luck >> (8 * rival)) as u8))
                    .sum(),
                None => (self.weights.break_pace * f32::from(players - 1) + 0.5) as u8,
            };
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

/// What a rival might take, by a roll from 0 to 255, and how far the break token then moves.
fn rival_turn(table: &mut Table, roll: u8) -> u8 {
    let which = usize::from(roll);
    match roll {
        0..48 => {
            table.display[which % table.display.len()] = None;
            return 2;
        }
        48..68 => return 4,
        68..88 => table.display[which % 3] = None,
        88..108 => {
            _ = table
                .partners
                .remove(Icon::CONTINENTS[which % Icon::CONTINENTS.len()])
        }
        108..129 => {
            _ = table
                .universities
                .remove(University::PLAIN[which % University::PLAIN.len()])
        }
        _ => {}
    }
    0
}

fn merit(line: &Line) -> f32 {
    line.value + HASTE * line.earlier
}

/// The best lines, with no more than `each` of one first action. Lines of equal merit are nearly
/// always the same steps in another order, so only one of them is kept.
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
