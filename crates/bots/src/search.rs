//! Search through the decisions of one turn, and looking some turns ahead.

use crate::{Ask, Rated};
use baize_rules::{Game, Seat, Undo};

/// A bot's opinion of states. It is a value of its own, so that it can hold a level's weights and
/// whatever is worth working out once for a whole search.
pub trait Evaluate<G: Game> {
    /// How good a state is for a seat; more is better. States are guesses, so it must not depend
    /// on anything that the last action revealed.
    fn value(&self, state: &G::State, seat: Seat) -> f32;

    /// Adds the legal actions that are worth trying, and at least one.
    fn candidates(&self, state: &G::State, seat: Seat, out: &mut Vec<G::Action>);
}

/// Some decisions in a row by one seat, and where they lead.
pub struct Line<G: Game> {
    /// Never empty.
    pub actions: Vec<G::Action>,
    pub state: G::State,
    pub value: f32,
}

/// A beam search through a turn. A turn ends when the seat must wait, or sees something new.
pub struct Beam<'a, G, E> {
    pub game: &'a G,
    pub judge: &'a E,
    /// How many unfinished lines are followed up after each decision.
    pub width: usize,
}

/// How far to look beyond a turn.
#[derive(Clone, Copy, Debug)]
pub struct Lookahead {
    /// How many of the best first actions are compared.
    pub shortlist: usize,
    /// One that looks worse than the best by more than this is left out.
    pub doubt: f32,
    /// In how many guesses at what is hidden each is tried, at full effort.
    pub guesses: u16,
    /// How many guesses a turn's own value counts as, so that a few lucky ones cannot outvote it.
    pub prior: f32,
    /// How many turns are played after each, by whoever's they are.
    pub turns: usize,
    /// The width of the beam that chooses the other seats' turns.
    pub rival_width: usize,
}

impl Lookahead {
    /// The guesses are shared among so many parts.
    pub const PARTS: u16 = 8;
}

impl<G: Game, E: Evaluate<G>> Beam<'_, G, E> {
    /// The best whole turns that begin with different actions, best first and at most `keep`.
    /// Of equal turns the one found first is preferred.
    pub fn best_turns(&self, state: &G::State, seat: Seat, keep: usize) -> Vec<Line<G>> {
        let (mut best, mut open, mut actions) = (Vec::new(), Vec::new(), Vec::new());
        let mut expand = |from: &G::State, past: &[G::Action], open: &mut Vec<Line<G>>| {
            self.judge.candidates(from, seat, &mut actions);
            for action in actions.drain(..) {
                let mut state = from.clone();
                let undo = self.game.apply(&mut state, seat, &action, &mut |_, _| {});
                let actions = past.iter().cloned().chain([action]).collect();
                if undo == Undo::Revealed || !self.game.active(&state).contains(seat) {
                    let value = self.judge.value(&state, seat);
                    admit(
                        &mut best,
                        Line {
                            actions,
                            state,
                            value,
                        },
                        keep,
                    );
                } else {
                    open.push(Line {
                        actions,
                        state,
                        value: 0.0,
                    });
                }
            }
        };
        expand(state, &[], &mut open);
        while !open.is_empty() {
            if open.len() > self.width {
                for line in &mut open {
                    line.value = self.judge.value(&line.state, seat);
                }
                open.sort_by(|a, b| b.value.total_cmp(&a.value));
                open.truncate(self.width);
            }
            for line in std::mem::take(&mut open) {
                expand(&line.state, &line.actions, &mut open);
            }
        }
        best
    }

    /// Plays the best-looking turn for whoever is to act, so many times or until the game ends.
    fn roll_out(&self, mut state: G::State, own: Seat, plan: &Lookahead) -> G::State {
        let rivals = Beam {
            width: plan.rival_width,
            ..*self
        };
        for _ in 0..plan.turns {
            let Some(seat) = self.game.active(&state).first() else {
                break;
            };
            let beam = if seat == own { self } else { &rivals };
            match beam.best_turns(&state, seat, 1).pop() {
                Some(line) => state = line.state,
                None => break,
            }
        }
        state
    }

    /// One of the [`Lookahead::PARTS`] of a bot that rates its most promising actions by playing
    /// on from them. Every part finds the same shortlist, and every action on it meets the same
    /// guesses, so that luck cancels out of the comparison. `guess` makes one from its number.
    pub fn look_ahead(
        &self,
        guess: impl Fn(u32) -> G::State,
        ask: &Ask,
        part: u16,
        plan: &Lookahead,
    ) -> Vec<Rated<G::Action>> {
        let rate = |mut line: Line<G>| {
            let mut value = f64::from(f32::from(part == 0) * plan.prior * line.value);
            for mut state in ask.share(plan.guesses, part, Lookahead::PARTS).map(&guess) {
                // Nothing is revealed before a line's last action, so it is legal in every guess.
                for action in &line.actions {
                    self.game
                        .apply(&mut state, ask.seat, action, &mut |_, _| {});
                }
                let end = self.roll_out(state, ask.seat, plan);
                value += f64::from(self.judge.value(&end, ask.seat));
            }
            let action = line.actions.swap_remove(0);
            Rated { action, value }
        };
        let mut lines = self.best_turns(&guess(0), ask.seat, plan.shortlist);
        let least = lines.first().map_or(0.0, |best| best.value - plan.doubt);
        lines.retain(|line| line.value >= least);
        if let [only] = &lines[..] {
            let action = only.actions[0].clone();
            return vec![Rated { action, value: 0.0 }];
        }
        lines.into_iter().map(rate).collect()
    }
}

/// Keeps `best` in order, with one line for each first action.
fn admit<G: Game>(best: &mut Vec<Line<G>>, line: Line<G>, keep: usize) {
    let rank = best.partition_point(|kept| kept.value >= line.value);
    if rank >= keep {
        return;
    }
    match best
        .iter()
        .position(|kept| kept.actions[0] == line.actions[0])
    {
        Some(rival) if rival < rank => return,
        Some(rival) => drop(best.remove(rival)),
        None => {}
    }
    best.insert(rank, line);
    best.truncate(keep);
}
