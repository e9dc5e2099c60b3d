//! Trading. Hands are open, so a bot can tell what a deal does for each side.

use super::instinct::{Mind, Rate};
use crate::components::Goods;
use crate::rules::choices::exchanges;
use crate::rules::numbers::{BANK_RATE, GOAL};
use crate::{Action, Offer, Open, Talks};
use baize_rules::Seat;

/// To one player on one card, so that nobody is pestered.
const MOST_OFFERS: u8 = 2;
/// Cards given and taken.
const RATES: [(u8, u8); 3] = [(1, 1), (2, 1), (1, 2)];
/// A trade must gain this much to be worth proposing.
const BOTHER: f32 = 0.2;
/// A leader this near the goal is given no help.
const HOME_STRAIGHT: i32 = 10;

impl Mind<'_> {
    pub fn rate_trades(&self, talks: &Talks, rate: Rate) {
        let (hand, wishes) = (self.me.hand, self.wishes(self.seat));
        if let Some(Open { from, offer }) = talks.open {
            let own = wishes.gain(hand, offer.take, offer.give);
            let theirs =
                self.wishes(from)
                    .gain(self.table.player(from).hand, offer.give, offer.take);
            rate(Action::Decline, 0.0);
            if self.is_welcome(own, from, theirs) {
                rate(Action::Accept, own);
            } else if from == self.table.owner() && !self.is_hasty {
                self.rate_offers(from, None, rate);
            }
            return;
        }
        rate(Action::Pass, 0.0);
        let before = wishes.hand(hand) + BOTHER;
        for action in exchanges(self.table, hand) {
            if let Action::Bank { give, take } = action {
                rate(
                    action,
                    wishes.hand(hand + Goods::of(take, 1) - Goods::of(give, BANK_RATE)) - before,
                );
            }
        }
        for to in self.rivals() {
            if talks.offers[to.index()] < MOST_OFFERS && self.game.can_offer(self.table, to) {
                self.rate_offers(to, talks.refused[to.index()], rate);
            }
        }
    }

    /// Whether someone who gains `own` would deal with a `partner` who gains `theirs`.
    fn is_welcome(&self, own: f32, partner: Seat, theirs: f32) -> bool {
        let score = self.table.player(partner).score();
        let is_winning = || {
            score >= GOAL - HOME_STRAIGHT
                && self
                    .table
                    .players
                    .iter()
                    .all(|other| other.score() <= score)
        };
        own > 0.02 && own >= theirs / 2.0 && (theirs <= 0.0 || !is_winning())
    }

    /// Offers of one or two cards for one, or one for two, that both sides should welcome.
    fn rate_offers(&self, to: Seat, refused: Option<Offer>, rate: Rate) {
        let (hand, other) = (self.me.hand, self.table.player(to).hand);
        let (wishes, their_wishes) = (self.wishes(self.seat), self.wishes(to));
        let (before, their_before) = (wishes.hand(hand), their_wishes.hand(other));
        for (wanted, _) in other.iter() {
            for (spare, _) in hand.iter().filter(|&(spare, _)| spare != wanted) {
                for &(given, taken) in &RATES[..if self.is_hasty { 1 } else { RATES.len() }] {
                    let (give, take) = (Goods::of(spare, given), Goods::of(wanted, taken));
                    let offer = Offer { to, give, take };
                    if given > hand[spare] || taken > other[wanted] || refused == Some(offer) {
                        continue;
                    }
                    let own = wishes.hand(hand + take - give) - before;
                    if own <= BOTHER {
                        continue;
                    }
                    let theirs = their_wishes.hand(other + give - take) - their_before;
                    if self.is_welcome(own, to, theirs) && self.is_welcome(theirs, self.seat, own) {
                        rate(Action::Offer(offer), own - 0.25 * theirs - BOTHER / 2.0);
                    }
                }
            }
        }
    }
}
