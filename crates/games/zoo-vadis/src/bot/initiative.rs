//! What a bot does of its own accord: its turn, and its place in a floor round.
//!
//! Bots cannot tell who is human, so they spare everyone alike: a seat is approached at most once
//! in a turn, apart from the mover's requests for its help.

use super::Mind;
use super::plans::{Plan, Request, going_rate};
use crate::rules::state::State;
use crate::{Action, Motion, Offer, Pattern, Phase, Promise, Step, Term};

/// The least that is worth interrupting an unaided action for, and the most that is offered.
const OBJECTION_PRICES: [u8; 2] = [2, 4];
/// How much better off an objection must leave the bot, as the logarithm of its chance.
const OBJECTION_GAIN: f32 = 0.25;

impl Mind<'_> {
    /// What the mover does without weighing plans: paying a debt, or using a bonus.
    pub fn duty(&self, state: &State) -> Option<Action> {
        let bonus = || {
            self.best_bonus(state)
                .map(|(bonus, _)| Action::Bonus(bonus))
        };
        (self.pay_debt(state)).or_else(|| state.turn.has_acted().then(bonus)?)
    }

    /// The mover's plans that can go on, best first, each with its next step.
    pub fn next_steps(&self, state: &State) -> impl Iterator<Item = (Plan<'_>, Action)> {
        self.plans(state, None).into_iter().filter_map(|plan| {
            let step = self.next_step(state, &plan);
            self.is_legal(state, &step).then_some((plan, step))
        })
    }

    fn next_step(&self, state: &State, plan: &Plan) -> Action {
        let (turn, motion) = (&state.turn, plan.motion);
        match plan.requests.first() {
            None if turn.phase != Phase::Opening => Action::Execute(motion, plan.bribes),
            Some(request) if turn.announced.contains(&motion) => {
                let bid = |price| {
                    Action::Offer(self.opening_bid(state, motion, &Request { price, ..*request }))
                };
                let mut lower = (0..request.price).filter(|_| self.style.haggles).map(bid);
                (lower.find(|bid| self.would_be_taken(state, bid)))
                    .unwrap_or_else(|| bid(request.price))
            }
            _ => Action::Announce(motion),
        }
    }

    /// The going rate, with a vote in return for the last laurel where the other could use one.
    fn opening_bid(&self, state: &State, motion: Motion, request: &Request) -> Offer {
        let (zoo, to) = (&state.zoo, request.to);
        let is_shared = |&exhibit: &_| {
            let is_short =
                (1..self.game.board().majority(exhibit)).contains(&zoo.animals(exhibit, to));
            let staying = zoo
                .animals(exhibit, self.me)
                .saturating_sub((motion.electorate() == Some(exhibit)).into());
            is_short && staying > 0 && exhibit.row() < 3
        };
        let owes_already = state
            .promises
            .iter()
            .any(|promise| (promise.from, promise.to) == (self.me, to));
        let shared = (self.game.board().exhibits().find(is_shared))
            .filter(|_| request.price > 0 && !owes_already);
        let favour = shared.map(|exhibit| Term::Promise {
            what: Promise::WillVote {
                exhibit: Some(exhibit),
                votes: 1,
            },
            rounds: 2,
        });
        let price = request.price - u8::from(favour.is_some());
        let give = (price > 0)
            .then_some(Term::PayOnMove(price))
            .into_iter()
            .chain(favour)
            .collect();
        Offer {
            to,
            motion: Some(motion),
            give,
            get: vec![request.term],
        }
    }

    pub fn use_floor(&self, state: &State) -> Option<Action> {
        if let Some(payment) = self.pay_debt(state) {
            return Some(payment);
        }
        let turn = &state.turn;
        if !self.style.drives_bargains || turn.has_acted() || turn.approached.contains(turn.mover) {
            return None;
        }
        let motion = *turn.announced.last()?;
        let offer = if self.game.needs_others(state, &motion) {
            self.volunteer(state, motion)
        } else {
            self.object(state, motion)
        };
        offer.map(Action::Offer)
    }

    /// Offers the missing votes before a rival or a peacock can earn them.
    fn volunteer(&self, state: &State, motion: Motion) -> Option<Offer> {
        let (game, mover) = (self.game, state.turn.mover);
        let missing = game.missing_votes(state, &state.turn.agreed, &motion);
        let voters: Vec<_> = game.possible_voters(state, &motion).collect();
        let is_enough = missing > 0
            && voters
                .iter()
                .any(|&(seat, votes)| seat == self.me && votes >= missing);
        (is_enough && (voters.len() > 1 || state.zoo.peacocks(motion.electorate()?) >= missing))
            .then_some(())?;
        let price = going_rate(game, &state.zoo, mover, &motion, Term::Vote(missing));
        let get = Vec::from_iter((price > 0).then_some(Term::PayOnMove(price)));
        let offer = Offer {
            to: mover,
            motion: Some(motion),
            give: vec![Term::Vote(missing)],
            get,
        };
        let mut aloof = state.clone();
        aloof.turn.agreed.withholding.insert(self.me);
        let otherwise = self
            .expected(&aloof, Some(motion), state.turn.number)
            .worth(game, self.me);
        (self.worth_of_offer(state, &offer, otherwise)? > otherwise).then_some(offer)
    }

    /// Offers to pay the mover not to do something that hurts.
    fn object(&self, state: &State, motion: Motion) -> Option<Offer> {
        let (game, turn) = (self.game, &state.turn);
        let outcome = self.plans(state, Some(motion)).first()?.outcome;
        let otherwise = outcome.worth(game, self.me);
        let mut idle = self.sketch(state);
        idle.mover = outcome.mover;
        (idle.worth(game, self.me) > otherwise + 2.0 * OBJECTION_GAIN).then_some(())?;
        let pattern = match motion.step {
            Step::Keeper(_) => Pattern::MoveKeeper,
            _ => Pattern::Enter(motion.deed().enters?),
        };
        let offers = OBJECTION_PRICES.map(|price| Offer {
            to: turn.mover,
            motion: None,
            give: vec![Term::Pay(price)],
            get: vec![Term::Avoid(pattern)],
        });
        offers.into_iter().find(|offer| {
            let sent = self.after(state, self.me, &Action::Offer(offer.clone()));
            let agreed = sent.and_then(|sent| self.after(&sent, turn.mover, &Action::Accept(None)));
            agreed
                .map(|agreed| self.expected(&agreed, None, turn.number))
                .is_some_and(|instead| {
                    instead.worth(game, self.me) > otherwise + OBJECTION_GAIN
                        && instead.worth(game, turn.mover) >= outcome.worth(game, turn.mover)
                })
        })
    }

    /// Makes good a promise of laurels that falls due within the round.
    fn pay_debt(&self, state: &State) -> Option<Action> {
        let turn = &state.turn;
        let due = state.promises.iter().filter(|promise| {
            promise.from == self.me
                && promise.made_in < turn.number
                && promise.until < turn.number + u32::from(self.game.options.players)
                && !turn.approached.contains(promise.to)
        });
        let mut gifts = due
            .filter_map(|promise| match promise.what {
                Promise::WillPay(amount) => Some(Offer {
                    to: promise.to,
                    motion: None,
                    give: vec![Term::Pay(amount)],
                    get: Vec::new(),
                }),
                _ => None,
            })
            .map(Action::Offer);
        gifts.find(|gift| self.is_legal(state, gift))
    }
}
