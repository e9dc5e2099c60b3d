//! Tokens on action cards, and pilfering.

use super::*;
use crate::rules::event::Token;

impl Play<'_> {
    pub(super) fn multiply(&mut self, card: ActionKind) {
        let held = self.me().card_mut(card);
        held.multipliers = held.multipliers.saturating_add(1);
        self.report(Event::Token {
            seat: self.seat(),
            card,
            token: Token::Multiplier,
        });
    }

    /// On how many of these tracks an opponent who can be attacked is ahead.
    fn lead(&self, rival: Seat, tracks: &[Resource]) -> usize {
        let (zoo, theirs) = (self.zoo(), self.zoo().of(rival));
        let is_ahead = |&&track: &&Resource| theirs.player.amount(track) > zoo.player.amount(track);
        if theirs.is_immune() {
            0
        } else {
            tracks.iter().filter(is_ahead).count()
        }
    }

    pub(super) fn poison(&mut self, slots: u8) {
        for rival in self.state.table.rivals(self.seat()) {
            let slots = usize::from(slots.min(5)) * self.lead(rival, &[Resource::Appeal]);
            (0..slots).for_each(|slot| self.afflict(rival, slot, Token::Venom));
        }
    }

    pub(super) fn constrict(&mut self) {
        for rival in self.state.table.rivals(self.seat()) {
            let tracks = self.lead(rival, &[Resource::Appeal, Resource::Conservation]);
            (0..tracks).for_each(|from_end| self.afflict(rival, 4 - from_end, Token::Constriction));
        }
    }

    fn afflict(&mut self, seat: Seat, slot: usize, token: Token) {
        let held = &mut self.player(seat).row[slot];
        let card = held.kind;
        let has_token = if token == Token::Venom {
            &mut held.venom
        } else {
            &mut held.constricted
        };
        if !std::mem::replace(has_token, true) {
            self.report(Event::Token { seat, card, token });
        }
    }

    pub(super) fn pilfer(&mut self, victim: Seat, takes_card: bool) {
        let seat = self.seat();
        let hand: Vec<Card> = self.private(victim).hand.into();
        let card = if takes_card {
            self.lots().pick(&hand).copied()
        } else {
            None
        };
        let money = if takes_card {
            0
        } else {
            self.player(victim).money.min(5)
        };
        if let Some(card) = card {
            self.private(victim).hand.remove(card);
            self.private(seat).hand.insert(card);
        }
        self.player(victim).money -= money;
        self.me().money += money;
        self.report(Event::Pilfered {
            seat,
            victim,
            card,
            money: money as u8,
        });
    }
}
