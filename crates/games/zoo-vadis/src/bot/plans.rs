//! What the mover could do, whose help it would take, and what that help is likely to cost.

use super::Mind;
use super::sketch::{BREACH, Sketch};
use crate::components::{Exhibit, Species};
use crate::rules::{state::State, zoo::Zoo};
use crate::{Bonus, Motion, Promise, Step, Term, Tokens, ZooVadis};
use baize_pieces::{Seat, SeatSet};
use baize_rules::Chance;

/// After so many floor rounds a bot stops trying its luck and does something unaided.
const ATTEMPTS: u8 = 3;
/// A tug of war over the Keeper suits only the leader. Anyone else tires of it by this many laurels
/// for each quiet turn.
const WEARINESS: f32 = 1.0;

pub struct Plan<'a> {
    pub motion: Motion,
    pub bribes: Tokens,
    pub requests: Vec<Request>,
    pub outcome: Sketch<'a>,
    /// To the mover.
    pub worth: f32,
}

#[derive(Clone, Copy)]
pub struct Request {
    pub to: Seat,
    pub term: Term,
    pub price: u8,
}

/// The going price of help with a motion, beyond what the supply pays.
pub fn going_rate(game: &ZooVadis, zoo: &Zoo, mover: Seat, motion: &Motion, term: Term) -> u8 {
    let qualifies = motion.electorate().is_some()
        && motion.deed().enters == Some(Exhibit::STAR)
        && zoo.animals(Exhibit::STAR, mover) == 0;
    let prize = zoo
        .prize(game.board(), motion)
        .map_or(0, |(_, token)| token.value());
    let rate = match term {
        Term::Vote(_) => u8::from(prize >= 4),
        _ => {
            let rewards = motion
                .abilities()
                .map(|species| game.components.reward(species));
            2u8.saturating_sub(rewards.min().unwrap_or(2))
        }
    };
    rate + 2 * u8::from(qualifies)
}

impl<'a> Mind<'a> {
    /// The mover's plans, the best first: all of them, or only those for one motion.
    pub fn plans(&self, state: &State, only: Option<Motion>) -> Vec<Plan<'a>> {
        let (turn, game) = (&state.turn, self.game);
        let mut motions = only.map_or_else(
            || game.motions(&state.zoo, turn.mover, self.style.most_tiles),
            |motion| vec![motion],
        );
        if only.is_none() {
            let unlisted: Vec<_> = turn
                .announced
                .iter()
                .filter(|motion| !motions.contains(motion))
                .collect();
            motions.extend(unlisted);
        }
        // The same all turn, so that a bot does not change its mind halfway through a deal.
        let mut whims = Chance::quick(u64::from(turn.number), state.supply.into());
        let whimsy = if turn.mover == self.me {
            self.style.whimsy
        } else {
            0.0
        };
        let start = self.sketch(state);
        let mut plans = Vec::new();
        for motion in motions {
            let whim = whimsy * whims.below(1000) as f32 / 1000.0;
            if turn.agreed.forbids(&motion).is_some() {
                continue;
            }
            let missing = game.missing_votes(state, &turn.agreed, &motion);
            let peacocks = (motion.electorate()).map_or(0, |exhibit| state.zoo.peacocks(exhibit));
            let ways = (0..=missing.min(peacocks))
                .filter_map(|bribed| self.plan(state, &start, motion, bribed));
            if let Some(mut plan) = ways.max_by(|a, b| a.worth.total_cmp(&b.worth)) {
                plan.worth += whim;
                plans.push(plan);
            }
        }
        plans.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        plans
    }

    fn plan(
        &self,
        state: &State,
        start: &Sketch<'a>,
        motion: Motion,
        bribed: u8,
    ) -> Option<Plan<'a>> {
        let (game, turn, mover) = (self.game, &state.turn, state.turn.mover);
        let bribes = state.hand(mover).cheapest_bribes(bribed)?;
        let mut requests = self.requests(state, &motion, bribed)?;
        let left = state.hand(mover).worth() - bribes.worth();
        game.check_covered(state, &turn.agreed, &motion, mover, left)
            .ok()?;
        let prize = (state.zoo.prize(game.board(), &motion)).map_or(0, |(_, token)| token.value());
        let mut means = (left + u32::from(prize) - turn.agreed.owed(&motion, mover)) as u8;
        for request in &mut requests {
            request.price = request.price.min(means);
            means -= request.price;
        }

        let mut outcome = *start;
        outcome.laurels[mover.index()] -= bribes.worth() as f32;
        let pledged = (turn.agreed.on(&motion)).map(|pledge| (pledge.from, pledge.to, pledge.term));
        let hoped = requests.iter().flat_map(|request| {
            [
                (request.to, mover, request.term),
                (mover, request.to, Term::PayOnMove(request.price)),
            ]
        });
        for (from, to, term) in pledged.chain(hoped) {
            match term {
                Term::Vote(votes) => outcome.reward(from, votes),
                Term::Lend if state.species(from) == Species::Tiger => {
                    outcome.use_tile(game, Species::Tiger)
                }
                Term::PayOnMove(amount) => outcome.pay(from, to, amount.into()),
                _ => {}
            }
        }
        outcome.credit[mover.index()] += honour(state, &motion);
        let leader = state.zoo.leader(|seat| start.laurels[seat.index()]);
        if matches!(motion.step, Step::Keeper(_)) && leader != Some(mover) {
            outcome.credit[mover.index()] -= WEARINESS * f32::from(state.quiet_turns);
        }
        outcome.play(game, &motion);
        if let Some(bonus) = turn.agreed.bonus(&motion).and_then(Bonus::motion) {
            outcome.mover = mover;
            outcome.play(game, &bonus);
        }
        let worth = outcome.worth(game, mover) - self.weights.bother * requests.len() as f32;
        Some(Plan {
            motion,
            bribes,
            requests,
            outcome,
            worth,
        })
    }

    /// Whom to ask for what a motion lacks, or nothing if that help is not to be had.
    fn requests(&self, state: &State, motion: &Motion, bribed: u8) -> Option<Vec<Request>> {
        let (game, turn, zoo) = (self.game, &state.turn, &state.zoo);
        // Whoever has fallen out with the mover over a motion is not troubled again this turn.
        let quarrels = turn
            .declined
            .iter()
            .filter(|sent| sent.offer.motion.is_some());
        let unwilling: SeatSet = quarrels
            .flat_map(|sent| [sent.from, sent.offer.to])
            .collect();
        let is_willing =
            |seat| !unwilling.contains(seat) && !turn.agreed.withholding.contains(seat);
        let mut wanted: Vec<_> = (game
            .missing_lenders(state, &turn.agreed, motion)
            .map(|owner| (owner, Term::Lend)))
        .collect();
        let mut missing = game.missing_votes(state, &turn.agreed, motion) - bribed;
        if missing > 0 {
            let mut voters: Vec<_> = game.possible_voters(state, motion).collect();
            // Laurels do least harm in the hands of the poor.
            voters.sort_by_key(|&(seat, votes)| {
                (votes < missing, state.players[seat.index()].ledger.total())
            });
            for (seat, votes) in voters {
                if missing > 0 && is_willing(seat) {
                    wanted.push((seat, Term::Vote(votes.min(missing))));
                    missing -= votes.min(missing);
                }
            }
        }
        if missing > 0 {
            let tiger = zoo
                .owner(Species::Tiger)
                .filter(|&tiger| tiger != turn.mover && missing == 1)?;
            game.check_ready(zoo, Species::Tiger)
                .ok()
                .filter(|()| !turn.agreed.lends(motion, tiger))?;
            wanted.push((tiger, Term::Lend));
        }
        let can_ask = (turn.announced.contains(motion) || turn.floor_rounds < ATTEMPTS)
            && wanted.len() <= game.threads_left(state).into()
            && wanted.iter().all(|&(seat, _)| is_willing(seat));
        let request = |(to, term)| {
            let ask = crate::Offer {
                to,
                motion: Some(*motion),
                give: Vec::new(),
                get: vec![term],
            };
            let is_promised = state.called_in(turn.mover, &ask).is_some();
            let price = if is_promised {
                0
            } else {
                going_rate(game, zoo, turn.mover, motion, term)
            };
            Request { to, term, price }
        };
        (can_ask || wanted.is_empty()).then(|| wanted.into_iter().map(request).collect())
    }

    /// The mover's best use of the bonus that is waiting, and where it leads.
    pub fn best_bonus(&self, state: &State) -> Option<(Bonus, Sketch<'a>)> {
        let (game, mover, start) = (self.game, state.turn.mover, self.sketch(state));
        let outcomes = game.bonuses(state).map(|bonus| {
            let mut outcome = start;
            if let Some(motion) = bonus.motion() {
                outcome.credit[mover.index()] += honour(state, &motion);
                outcome.play(game, &motion);
            }
            outcome.zoo.ready_tiles[mover.index()] += u8::from(bonus == Bonus::Recover);
            (outcome.mover, outcome.patience) = (game.after(mover), game.options.stall_turns);
            (bonus, outcome, outcome.worth(game, mover))
        });
        outcomes
            .max_by(|a, b| a.2.total_cmp(&b.2))
            .map(|(bonus, outcome, _)| (bonus, outcome))
    }
}

/// What a motion does for the mover's good name.
fn honour(state: &State, motion: &Motion) -> f32 {
    let keeps = state.promises.iter().any(|promise| {
        promise.from == state.turn.mover
            && promise.made_in < state.turn.number
            && Some(promise.what) == motion.deed().keeper.map(Promise::WillPlaceKeeper)
    });
    BREACH * (f32::from(keeps) - f32::from(state.broken_by(motion).is_some()))
}
