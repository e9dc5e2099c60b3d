//! Whole games between bots, on the concrete game type.
//!
//! A host follows the same order with the same seeds, so one seed gives one game everywhere:
//! automatic moves first, then the lowest active seat.

use crate::{Ask, Bot, Level, decide};
use baize_rules::{Chance, Game, Problem, Seat, SeatSet, Seed, Viewer};

/// A game that is longer than this is given up as unfinished.
const DECISION_LIMIT: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    /// One for each seat.
    pub levels: &'a [Level],
    pub seed: Seed,
    pub effort: f32,
    /// A count of decisions, automatic ones included.
    pub stop_after: Option<usize>,
}

/// The game deals from the low streams. Output of the cipher does not give away its key, so a bot
/// cannot work back from its own seed to the deal.
fn bot_seeds(seed: Seed) -> Chance {
    Chance::stream(seed, u64::MAX)
}

/// The seed of the bot that is asked after so many decisions.
pub fn bot_seed(seed: Seed, decisions: usize) -> u64 {
    let mut seeds = bot_seeds(seed);
    seeds.skip(decisions as u64);
    seeds.bits()
}

/// The first move that nobody needs to be asked for.
pub fn automatic<G: Game>(
    game: &G,
    state: &G::State,
    humans: SeatSet,
) -> Option<(Seat, G::Action)> {
    let mut active = game.active(state).iter();
    active.find_map(|seat| Some((seat, game.automatic(state, seat, humans)?)))
}

/// `random` needs no view, since what is legal depends on nothing that a seat cannot see.
pub fn random<G: Game>(game: &G, state: &G::State, ask: &Ask) -> G::Action {
    game.sample(state, ask.seat, &mut ask.chance(0))
}

/// Plays until the game ends or the plan stops it, reporting each decision.
pub fn play<G: Bot>(
    game: &G,
    plan: &Plan,
    decided: impl FnMut(Seat, &G::Action),
) -> Result<G::State, Problem> {
    play_by(game, plan, |view, ask| decide(game, view, ask), decided)
}

/// As [`play`], with another way to decide for every level but `random`.
pub(crate) fn play_by<G: Game>(
    game: &G,
    plan: &Plan,
    decide: impl Fn(&G::View, &Ask) -> Option<G::Action>,
    mut decided: impl FnMut(Seat, &G::Action),
) -> Result<G::State, Problem> {
    let mut state = game.start(Chance::new(plan.seed));
    let mut seeds = bot_seeds(plan.seed);
    for _ in 0..plan.stop_after.unwrap_or(DECISION_LIMIT) {
        let Some(seat) = game.active(&state).first() else {
            break;
        };
        let ask = Ask {
            seat,
            level: plan.levels[seat.index()],
            effort: plan.effort,
            seed: seeds.bits(),
        };
        let (seat, action) = match automatic(game, &state, SeatSet::EMPTY) {
            Some(forced) => forced,
            None if ask.level == Level::Random => (seat, random(game, &state, &ask)),
            None => {
                let action = decide(&game.view(&state, Viewer::Seat(seat)), &ask);
                let legal = action.filter(|action| game.check(&state, seat, action).is_ok());
                (seat, legal.ok_or_else(no_move)?)
            }
        };
        game.apply(&mut state, seat, &action, &mut |_, _| {});
        decided(seat, &action);
    }
    Ok(state)
}

fn no_move() -> Problem {
    Problem::new("A bot found no legal move, which is a bug in Baize; please report it.")
}
