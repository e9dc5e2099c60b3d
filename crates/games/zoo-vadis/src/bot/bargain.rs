//! Answering offers, by playing each answer out and comparing.

use super::{Mind, plans::going_rate, sketch::Sketch};
use crate::rules::offer::{THREAD_LENGTH, handed_over};
use crate::rules::state::State;
use crate::{Action, Motion, Offer, Phase, Sent, Term, Thread, Why};
use baize_pieces::Seat;
use baize_rules::Game;

/// What it costs someone who has broken a promise to this bot to deal with it again.
const GRUDGE: f32 = 2.0;
/// The prices that a counter tries, as steps from the one on the table.
const PRICE_STEPS: [u8; 7] = [1, 2, 3, 4, 6, 8, 12];
/// The most by which it tries to better a price that it would take.
const MOST_HAGGLED: u8 = 3;

impl<'a> Mind<'a> {
    pub fn answer(&self, state: &State, thread: &Thread) -> Action {
        let open = &thread.open;
        let refusing = self.worth_after(state, &Action::Decline(None), None, 0.0);
        let is_good = self.is_legal(state, &Action::Accept(None))
            && self.worth_of_deal(state, open) > refusing;
        let is_promised = state.would_break(&Action::Decline(None)).is_some();
        let may_counter = usize::from(thread.offers) < THREAD_LENGTH;
        if is_good && is_promised {
            return Action::Accept(Some(Why::KeepingMyWord));
        }
        if is_good {
            let dearer = match thread.offers {
                ..=2 if self.style.haggles => self.best_price(state, open),
                1 => self.at_going_rate(state, open),
                _ => None,
            };
            return dearer.unwrap_or(Action::Accept(
                (thread.offers > 1).then_some(Why::FairPrice),
            ));
        }
        let why = self.objection(state, open);
        let counters = PRICE_STEPS
            .into_iter()
            .filter(|_| may_counter && why != Why::YouWouldWin);
        let better =
            (counters.filter_map(|step| self.repriced(state, open, step))).find(|counter| {
                self.worth_of_offer(state, counter, refusing)
                    .is_some_and(|worth| worth > refusing)
            });
        match better {
            Some(counter) => Action::Counter(counter, Some(why)),
            None if why == Why::TooLittle && thread.offers == 1 => {
                Action::Decline(Some(Why::BetterPlan))
            }
            None => Action::Decline(Some(why)),
        }
    }

    /// A counter at the best price, within reason, that the other side would still take.
    fn best_price(&self, state: &State, open: &Sent) -> Option<Action> {
        let why = if open.from == state.turn.mover {
            Why::TooLittle
        } else {
            Why::TooDear
        };
        let counters = (1..=MOST_HAGGLED)
            .rev()
            .filter_map(|step| self.repriced(state, open, step));
        (counters.map(|counter| Action::Counter(counter, Some(why))))
            .find(|counter| self.would_be_taken(state, counter))
    }

    /// Whether this bot would accept its own offer or counter, in the other side's place.
    pub fn would_be_taken(&self, state: &State, action: &Action) -> bool {
        let sent = self.after(state, self.me, action);
        let Some((sent, thread)) = sent
            .as_ref()
            .and_then(|sent| Some((sent, sent.turn.thread.as_ref()?)))
        else {
            return false;
        };
        let other = Mind {
            me: thread.open.offer.to,
            ..*self
        };
        other.is_legal(sent, &Action::Accept(None))
            && other.worth_of_deal(sent, &thread.open)
                > other.worth_after(sent, &Action::Decline(None), None, 0.0)
    }

    /// A counter for help that is asked too cheaply, if nobody else could give it.
    fn at_going_rate(&self, state: &State, open: &Sent) -> Option<Action> {
        let (offer, game) = (&open.offer, self.game);
        let (motion, &[term @ (Term::Vote(_) | Term::Lend)]) = (offer.motion?, &offer.get[..])
        else {
            return None;
        };
        let has_rival = game
            .possible_voters(state, &motion)
            .any(|(seat, _)| seat != self.me);
        let is_bare = offer.give.is_empty() && (term == Term::Lend || !has_rival);
        let rate = going_rate(game, &state.zoo, open.from, &motion, term);
        (self.style.drives_bargains && is_bare && rate > 0).then_some(())?;
        let counter = Action::Counter(self.repriced(state, open, rate)?, Some(Why::TooLittle));
        self.is_legal(state, &counter).then_some(counter)
    }

    /// The same deal with the price moved in this bot's favour, if the other could pay it.
    fn repriced(&self, state: &State, open: &Sent, step: u8) -> Option<Offer> {
        let offer = &open.offer;
        let is_on_move = offer.motion.is_some();
        let amount = |term: &Term| match *term {
            Term::PayOnMove(amount) if is_on_move => Some(i32::from(amount)),
            Term::Pay(amount) if !is_on_move => Some(i32::from(amount)),
            _ => None,
        };
        let total = |terms: &[Term]| terms.iter().filter_map(amount).sum::<i32>();
        let rest = |terms: &[Term]| {
            Vec::from_iter(terms.iter().copied().filter(|term| amount(term).is_none()))
        };
        let (before, mut give, mut get) = (
            total(&offer.give) - total(&offer.get),
            rest(&offer.get),
            rest(&offer.give),
        );
        let price = before + i32::from(step);
        let prize = (offer.motion.filter(|_| open.from == state.turn.mover))
            .and_then(|motion| state.zoo.prize(self.game.board(), &motion));
        let means = state.players[open.from.index()].ledger.total()
            + prize.map_or(0, |(_, token)| i32::from(token.value()));
        // A buyer does not ask to be paid, and nobody haggles over a present.
        (price <= means && (before >= 0 || price <= 0) && !(give.is_empty() && get.is_empty()))
            .then_some(())?;
        let size = u8::try_from(price.abs()).ok()?;
        let payment = (size > 0).then_some(if is_on_move {
            Term::PayOnMove(size)
        } else {
            Term::Pay(size)
        });
        if price > 0 { &mut get } else { &mut give }.extend(payment);
        Some(Offer {
            to: open.from,
            motion: offer.motion,
            give,
            get,
        })
    }

    fn objection(&self, state: &State, open: &Sent) -> Why {
        let (from, game) = (open.from, self.game);
        if state.players[self.me.index()].let_down_by.contains(from) {
            return Why::YouBrokeYourWord;
        }
        if open
            .offer
            .get
            .iter()
            .any(|term| matches!(term, Term::Pay(_) | Term::PayOnMove(_) | Term::Give(_)))
        {
            return Why::TooDear;
        }
        let agreed = self.after(state, self.me, &Action::Accept(None));
        let outcome = self.expected(
            agreed.as_ref().unwrap_or(state),
            open.offer.motion,
            state.turn.number,
        );
        let chances = outcome.chances(game);
        let is_ahead = game
            .seats()
            .all(|seat| chances[seat.index()] <= chances[from.index()]);
        match chances[from.index()] {
            0.9.. => Why::YouWouldWin,
            0.35.. if is_ahead => Why::YouLead,
            _ => Why::TooLittle,
        }
    }

    /// The worth of this bot's own offer or counter if it were accepted, less any promise that
    /// sending it breaks. `otherwise` stands for one that changes nothing.
    pub fn worth_of_offer(&self, state: &State, offer: &Offer, otherwise: f32) -> Option<f32> {
        let action = match state.turn.thread {
            Some(_) => Action::Counter(offer.clone(), None),
            None => Action::Offer(offer.clone()),
        };
        let sent = self.after(state, self.me, &action)?;
        let open = Sent {
            from: self.me,
            offer: offer.clone(),
        };
        let can_accept = self
            .game
            .check(&sent, offer.to, &Action::Accept(None))
            .is_ok();
        Some(if can_accept {
            self.worth_of_deal(&sent, &open)
        } else {
            otherwise
        })
    }

    /// The worth to this bot of the open offer being accepted, whichever side it is on.
    fn worth_of_deal(&self, state: &State, open: &Sent) -> f32 {
        let offer = &open.offer;
        let (other, mine) = if open.from == self.me {
            (offer.to, &offer.give)
        } else {
            (open.from, &offer.get)
        };
        let is_favour = mine
            .iter()
            .all(|term| matches!(term, Term::Vote(_) | Term::Lend));
        let feeling =
            if state.players[self.me.index()].let_down_by.contains(other) && !mine.is_empty() {
                -GRUDGE
            } else if is_favour {
                self.style.goodwill
            } else {
                0.0
            };
        let worth = |motion| self.worth_after(state, &Action::Accept(None), motion, feeling);
        if self.me == state.turn.mover || offer.motion.is_none() {
            return worth(None);
        }
        // A pledge is judged as though it will be called on, but nothing is paid now on that hope.
        let pays_now = handed_over(mine) != Default::default();
        if pays_now {
            worth(offer.motion).min(worth(None))
        } else {
            worth(offer.motion)
        }
    }

    /// The worth of an answer by whoever is asked, with `feeling` laurels of sentiment added.
    fn worth_after(
        &self,
        state: &State,
        answer: &Action,
        motion: Option<Motion>,
        feeling: f32,
    ) -> f32 {
        let Some(next) = state
            .turn
            .asked()
            .and_then(|seat| self.after(state, seat, answer))
        else {
            return f32::MIN;
        };
        let mut outcome = self.expected(&next, motion, state.turn.number);
        outcome.credit[self.me.index()] += feeling;
        outcome.worth(self.game, self.me)
    }

    /// How a turn is likely to end: by this motion if it can be carried, or as the mover likes best.
    pub fn expected(&self, state: &State, motion: Option<Motion>, turn: u32) -> Sketch<'a> {
        if state.turn.number != turn || state.turn.phase == Phase::Over {
            return self.sketch(state);
        }
        let best = |only| self.plans(state, only).first().map(|plan| plan.outcome);
        let outcome = if state.turn.has_acted() {
            self.best_bonus(state).map(|(_, outcome)| outcome)
        } else {
            motion.and_then(|_| best(motion)).or_else(|| best(None))
        };
        outcome.unwrap_or_else(|| self.sketch(state))
    }

    pub fn after(&self, state: &State, seat: Seat, action: &Action) -> Option<State> {
        self.game.check(state, seat, action).ok()?;
        let mut next = state.clone();
        self.game.apply(&mut next, seat, action, &mut |_, _| {});
        Some(next)
    }
}
