//! The turn's action, its bonus and the end of the turn, in the order of ZV-22.

use super::about::MAX_PLAYERS;
use super::hand::Purse;
use super::play::{Event, Play};
use super::state::State;
use crate::components::{Species, TILES_EACH, Token};
use crate::{Bonus, LastMove, Motion, Phase, Step, Term, Tokens, Turn};
use baize_pieces::{Seat, SeatSet};
use baize_rules::Undo;

impl<F: FnMut(&State, Event)> Play<'_, F> {
    pub fn execute(&mut self, motion: &Motion, bribes: Tokens) {
        let (game, mover) = (self.game, self.state.turn.mover);
        self.state.hands[mover.index()] = self.state.hand(mover).minus(bribes);
        self.state.ledger(mover).bribes += bribes.worth() as u8;
        let collected = self.collect(motion);
        self.state.zoo.shift(mover, motion);
        self.state.turn.deeds.push(motion.deed());
        self.state.last_move = Some(LastMove {
            seat: mover,
            motion: *motion,
            bonus: Bonus::Skip,
        });
        let rewards = self.reward(motion);
        self.report(Event::Moved {
            motion: *motion,
            bribes,
            collected,
            rewards,
        });

        let special = collected.filter(|&token| game.is_special(token));
        let holds_special = self.pay_pledges(motion, special.is_some());
        let fixed = self.state.turn.agreed.bonus(motion);
        self.state.turn.agreed.pledges.clear();
        if self.state.zoo.is_star_full(game.board()) {
            return self.end_game();
        }
        let Some(token) = special else {
            return self.end_turn();
        };
        if !holds_special && !game.options.traded_bonus_kept {
            self.lose_bonus();
            return self.end_turn();
        }
        self.state.turn.special = Some(token);
        if token == Token::Recover && !game.options.any_bonus {
            let has_used = self.state.zoo.ready_tiles[mover.index()] < TILES_EACH;
            self.finish_with(if has_used {
                Bonus::Recover
            } else {
                Bonus::Skip
            });
        } else if let Some(bonus) = fixed {
            self.finish_with(bonus);
        } else if game.bonuses(self.state).any(|bonus| bonus != Bonus::Skip) {
            self.pass_floor(mover);
        } else {
            self.end_turn();
        }
    }

    fn collect(&mut self, motion: &Motion) -> Option<Token> {
        let (board, state) = (self.game.board(), &mut *self.state);
        let (space, token) = state.zoo.prize(board, motion)?;
        let (mover, refill) = (state.turn.mover, state.bag.pop());
        state.zoo.laurels[board.space(space)?] = refill;
        state.hands[mover.index()] = state.hand(mover).plus(Tokens::of(token.value(), 1));
        state.ledger(mover).collected += token.value();
        if refill.is_some() {
            self.undo = Undo::Revealed;
        }
        Some(token)
    }

    /// Uses up the tiles, and pays for the peacock, the votes and the tiles while the supply lasts.
    fn reward(&mut self, motion: &Motion) -> [u8; MAX_PLAYERS] {
        let (game, mover) = (self.game, self.state.turn.mover);
        let mut rewards = [0; MAX_PLAYERS];
        if matches!(motion.step, Step::Peacock(_)) {
            rewards[mover.index()] = self.reward_peacock();
        }
        let state = &mut *self.state;
        if motion.is_plain() && state.turn.agreed.pledges.is_empty() {
            return rewards;
        }
        for seat in game.clockwise(mover) {
            let paid = state.draw_supply(seat, state.turn.agreed.votes(motion, seat));
            state.ledger(seat).votes += paid;
            rewards[seat.index()] += paid;
        }
        for seat in game.clockwise(mover) {
            let species = state.species(seat);
            if motion.uses(species) || state.turn.agreed.lends(motion, seat) {
                state.zoo.ready_tiles[seat.index()] -= 1;
                let paid = state.draw_supply(seat, game.components.reward(species));
                state.ledger(seat).tiles += paid;
                rewards[seat.index()] += paid;
            }
        }
        rewards
    }

    fn reward_peacock(&mut self) -> u8 {
        let mover = self.state.turn.mover;
        let paid = self.state.draw_supply(mover, 1);
        self.state.ledger(mover).peacocks += paid;
        paid
    }

    /// Says whether the mover still holds the special token.
    fn pay_pledges(&mut self, motion: &Motion, mut holds_special: bool) -> bool {
        let pledges: Vec<_> = self.state.turn.agreed.on(motion).copied().collect();
        for pledge in pledges {
            let (Term::PayOnMove(amount), from, to) = (pledge.term, pledge.from, pledge.to) else {
                continue;
            };
            let is_mover = from == self.state.turn.mover;
            let mut purse = Purse {
                tokens: self.state.hand(from),
                has_special: is_mover && holds_special,
            };
            let paid = purse.pay_at_least(amount, self.game.options.makes_change);
            holds_special &= !is_mover || purse.has_special;
            self.state.hands[from.index()] = purse.tokens;
            self.state.receive(from, to, paid);
            self.undo = Undo::Revealed;
            self.report(Event::Paid {
                from,
                to,
                amount: paid.worth(),
            });
        }
        holds_special
    }

    pub fn lose_bonus(&mut self) {
        self.state.turn.special = None;
        self.report(Event::LostBonus);
    }

    pub fn finish_with(&mut self, bonus: Bonus) {
        let mover = self.state.turn.mover;
        self.state.turn.special = None;
        if let Some(motion) = bonus.motion() {
            self.state.zoo.shift(mover, &motion);
            self.state.turn.deeds.push(motion.deed());
        }
        if let Some(last) = &mut self.state.last_move {
            last.bonus = bonus;
        }
        let mut reward = 0;
        match bonus {
            Bonus::Skip => return self.end_turn(),
            Bonus::Keeper(_) => {}
            Bonus::Peacock(_) => reward = self.reward_peacock(),
            Bonus::Recover => {
                let ready = &mut self.state.zoo.ready_tiles[mover.index()];
                *ready = if self.game.options.recovers_both {
                    TILES_EACH
                } else {
                    *ready + 1
                };
            }
        }
        self.report(Event::UsedBonus(bonus, reward));
        if self.state.zoo.is_star_full(self.game.board()) {
            self.end_game();
        } else {
            self.end_turn();
        }
    }

    pub fn end_turn(&mut self) {
        let mut index = 0;
        while let Some(promise) = self.state.promises.get(index) {
            match self.state.verdict(promise) {
                Some(verdict) => self.settle(Some(index), verdict),
                None => index += 1,
            }
        }
        let (state, options) = (&mut *self.state, &self.game.options);
        let is_quiet = state.turn.deeds.iter().all(|deed| deed.enters.is_none());
        state.quiet_turns = if is_quiet { state.quiet_turns + 1 } else { 0 };
        let left = options.stall_turns - state.quiet_turns;
        if left == 0 {
            return self.end_game();
        }
        if is_quiet && state.quiet_turns.is_multiple_of(options.players) {
            self.report(Event::Stalling(left));
        }
        let turn = &mut self.state.turn;
        *turn = Turn::new(turn.number + 1, self.game.after(turn.mover));
    }

    fn end_game(&mut self) {
        let state = &mut *self.state;
        state.turn = Turn {
            phase: Phase::Over,
            ..Turn::new(state.turn.number, state.turn.mover)
        };
        state.promises.clear();
        state.raised_hands = SeatSet::EMPTY;
        self.undo = Undo::Revealed;
        self.report(Event::Ended);
    }
}

impl State {
    pub(crate) fn species(&self, seat: Seat) -> Species {
        (Species::ALL.into_iter())
            .find(|&species| self.zoo.owner(species) == Some(seat))
            .expect("every seat should have a species")
    }
}
