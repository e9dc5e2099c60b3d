//! A position reduced to what bots weigh: the pieces, and a number of laurels for each seat.

use super::weights::Weights;
use crate::components::{Species, Token};
use crate::rules::{about::MAX_PLAYERS, state::State, zoo::Zoo};
use crate::{Motion, Promise, Step, ZooVadis};
use baize_pieces::Seat;

/// What a bot would pay to keep its good name.
pub const BREACH: f32 = 3.0;
/// However much is promised, no more than this is counted on.
const MOST_TRUSTED: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Sketch<'a> {
    pub weights: &'a Weights,
    pub zoo: Zoo,
    pub laurels: [f32; MAX_PLAYERS],
    /// Hopes and debts, in laurels. They count for nothing once the game is over.
    pub credit: [f32; MAX_PLAYERS],
    pub supply: u8,
    pub bag: usize,
    /// Who moves next.
    pub mover: Seat,
    /// How many quiet turns would end the game.
    pub patience: u8,
}

impl<'a> Sketch<'a> {
    /// As `me` reckons it, from the ledgers.
    pub fn of(game: &ZooVadis, weights: &'a Weights, state: &State, me: Seat) -> Self {
        let mine = &state.players[me.index()];
        let mut credit = [0.0; MAX_PLAYERS];
        for promise in &state.promises {
            let worth = match promise.what {
                Promise::WillPay(amount) => f32::from(amount),
                Promise::WillVote { .. } | Promise::WillLend => 0.5,
                Promise::WillPlaceKeeper(_) => 1.0,
                Promise::WillAvoid(_) => 0.3,
            };
            let record = &state.players[promise.from.index()];
            let (kept, broken) = (
                f32::from(record.promises_kept),
                f32::from(record.promises_broken),
            );
            let trust = (kept + 2.0) / (kept + 2.0 * broken + 3.0);
            if promise.from == me {
                credit[me.index()] -= worth;
            } else if promise.to == me && !mine.let_down_by.contains(promise.from) {
                credit[me.index()] += worth.min(BREACH) * trust;
            }
        }
        credit[me.index()] =
            credit[me.index()].min(MOST_TRUSTED) - BREACH * f32::from(mine.promises_broken);
        Self {
            weights,
            zoo: state.zoo,
            laurels: state.players.map(|player| player.ledger.total() as f32),
            credit,
            supply: state.supply,
            bag: state.bag.len(),
            mover: state.turn.mover,
            patience: game.options.stall_turns - state.quiet_turns,
        }
    }

    pub fn pay(&mut self, from: Seat, to: Seat, amount: f32) {
        self.laurels[from.index()] -= amount;
        self.laurels[to.index()] += amount;
    }

    pub fn reward(&mut self, seat: Seat, amount: u8) {
        let paid = amount.min(self.supply);
        self.supply -= paid;
        self.laurels[seat.index()] += f32::from(paid);
    }

    pub fn use_tile(&mut self, game: &ZooVadis, species: Species) {
        if let Some(owner) = self.zoo.owner(species) {
            self.zoo.ready_tiles[owner.index()] -= 1;
            self.reward(owner, game.components.reward(species));
        }
    }

    /// Makes a motion whose votes have been seen to, and passes the turn.
    pub fn play(&mut self, game: &ZooVadis, motion: &Motion) {
        let (board, mover) = (game.board(), self.mover);
        if let Some((space, token)) = self.zoo.prize(board, motion)
            && let Some(index) = board.space(space)
        {
            self.laurels[mover.index()] += f32::from(token.value());
            self.credit[mover.index()] += if game.is_special(token) {
                self.weights.bonus
            } else {
                0.0
            };
            // A III is about what the bag gives on average.
            self.zoo.laurels[index] = (self.bag > 0).then_some(Token::Three);
            self.bag = self.bag.saturating_sub(1);
        }
        if matches!(motion.step, Step::Peacock(_)) {
            self.reward(mover, 1);
        }
        motion
            .abilities()
            .for_each(|species| self.use_tile(game, species));
        self.zoo.shift(mover, motion);
        self.patience = match motion.step {
            Step::Keeper(_) => self.patience.saturating_sub(1),
            _ => game.options.stall_turns,
        };
        self.mover = game.after(mover);
    }

    pub fn is_over(&self, game: &ZooVadis) -> bool {
        self.patience == 0 || self.zoo.is_star_full(game.board())
    }
}
