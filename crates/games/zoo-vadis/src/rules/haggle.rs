//! Threads, from the first offer to the handshake (ZV-44 and ZV-45).

use super::offer::handed_over;
use super::play::{Event, Play};
use super::{promises::Verdict, state::State};
use crate::{Offer, OpenPromise, Phase, Sent, Term, Thread, Tokens, Why};
use baize_pieces::Seat;
use baize_rules::Undo;

impl<F: FnMut(&State, Event)> Play<'_, F> {
    pub fn open_thread(&mut self, from: Seat, offer: &Offer) {
        let turn = &mut self.state.turn;
        if from != turn.mover || offer.motion.is_none() {
            turn.approached.insert(offer.to);
        }
        if turn.phase == Phase::Mover {
            turn.threads += 1;
        } else {
            self.pass_floor(from);
        }
        self.send(from, offer, 1, None);
    }

    pub fn counter(&mut self, from: Seat, offer: &Offer, why: Option<Why>) {
        let Some(thread) = self.state.turn.thread.take() else {
            return;
        };
        self.answer_ask(&thread.open, Verdict::Broken);
        let remark = why.map(|why| (from, why)).or(thread.remark);
        self.send(from, offer, thread.offers + 1, remark);
    }

    pub fn decline(&mut self, why: Option<Why>) {
        let Some(thread) = self.state.turn.thread.take() else {
            return;
        };
        let sent = thread.open.clone();
        self.report(Event::Declined(thread, why));
        self.answer_ask(&sent, Verdict::Broken);
        self.state.turn.declined.push(sent);
    }

    pub fn accept(&mut self, why: Option<Why>) {
        let Some(thread) = self.state.turn.thread.take() else {
            return;
        };
        let sent = thread.open.clone();
        let is_bonus_lost = self.exchange(&sent);
        self.state.turn.agreed.add(sent.from, &sent.offer);
        self.record_promises(&sent);
        self.report(Event::Agreed(thread, why));
        self.answer_ask(&sent, Verdict::Kept);
        if is_bonus_lost {
            self.lose_bonus();
            return self.end_turn();
        }
        for term in sent.offer.terms() {
            match (term, sent.offer.motion) {
                (Term::Do(bribes), Some(motion)) => self.execute(&motion, bribes),
                (Term::DoBonus(bonus), _) => self.finish_with(bonus),
                _ => {}
            }
        }
    }

    fn send(&mut self, from: Seat, offer: &Offer, offers: u8, remark: Option<(Seat, Why)>) {
        let open = Sent {
            from,
            offer: offer.clone(),
        };
        self.state.turn.thread = Some(Thread {
            open,
            offers,
            remark,
        });
        (self.step)(self.state, Event::Offered);
        self.settle(self.state.paid_off(from, offer), Verdict::Kept);
    }

    fn answer_ask(&mut self, sent: &Sent, verdict: Verdict) {
        self.settle(self.state.called_in(sent.from, &sent.offer), verdict);
    }

    /// Both lots are picked before either arrives. Says whether that cost the mover the bonus.
    fn exchange(&mut self, sent: &Sent) -> bool {
        let options = &self.game.options;
        let mut is_special_gone = false;
        let lots = sent.offer.sides(sent.from).map(|(from, to, terms)| {
            let (tokens, amount) = handed_over(terms);
            let mut purse = self.state.purse(from);
            let had_special = purse.has_special;
            let given = purse.give(tokens).unwrap_or(Tokens::NONE);
            let lot = given.plus(purse.pay_at_least(amount, options.makes_change));
            is_special_gone |= had_special && !purse.has_special;
            self.state.hands[from.index()] = purse.tokens;
            (from, to, lot)
        });
        for (from, to, lot) in lots {
            self.state.receive(from, to, lot);
            if !lot.is_empty() {
                self.undo = Undo::Revealed;
            }
        }
        is_special_gone && !options.traded_bonus_kept
    }

    fn record_promises(&mut self, sent: &Sent) {
        let made_in = self.state.turn.number;
        for (from, to, terms) in sent.offer.sides(sent.from) {
            for term in terms {
                if let Term::Promise { what, rounds } = *term {
                    let until = made_in + u32::from(rounds * self.game.options.players);
                    self.state.promises.push(OpenPromise {
                        from,
                        to,
                        what,
                        made_in,
                        until,
                    });
                }
            }
        }
    }
}
