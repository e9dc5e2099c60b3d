//! The buttons, and the ids of the pieces that stand for them.

use super::Scene;
use crate::components::Cell;
use crate::numbers::{EXPULSION_PRICE, PEDESTAL_PRICE, REPAYMENT};
use crate::{Action, Price};
use baize_pieces::{Id, Seat};

pub const BACK: &str = "back";
/// Turns the asking about payments on and off.
pub const NUGGETS: &str = "nuggets";

pub fn pedestal_id(place: u8) -> Id {
    format!("pedestal/{place}").into()
}

pub fn loan_id(seat: Seat) -> Id {
    format!("loan/{}", seat.0).into()
}

pub fn nugget_id(seat: Seat, number: u8) -> String {
    format!("nugget/{}/{number}", seat.0)
}

pub fn barbarian_id(seat: Seat, building: u8, number: usize) -> String {
    format!("barbarian/{}/{building}/{number}", seat.0)
}

pub fn cell_id(cell: Cell) -> Id {
    format!("cell/{cell}").into()
}

/// The button that a card stands for.
pub fn pick(card: &Id) -> Id {
    format!("pick/{card}").into()
}

/// The button that settles a pending action with so many nuggets.
pub fn settle(nuggets: u8) -> Id {
    format!("settle/{nuggets}").into()
}

pub fn nuggets_of(action: &mut Action) -> Option<&mut u8> {
    match action {
        Action::Place { nuggets, .. }
        | Action::Pedestal { nuggets, .. }
        | Action::Repay { nuggets }
        | Action::Expel { nuggets, .. } => Some(nuggets),
        _ => None,
    }
}

pub fn paid_with(mut action: Action, nuggets: u8) -> Action {
    if let Some(own) = nuggets_of(&mut action) {
        *own = nuggets;
    }
    action
}

/// The button that begins an action, however it is paid for.
pub fn button(action: Action) -> Id {
    match action {
        Action::Place { .. } => "place".into(),
        Action::Pedestal { place, .. } => format!("buy-pedestal/{place}").into(),
        Action::Borrow => "borrow".into(),
        Action::Repay { .. } => "repay".into(),
        Action::Expel { building, .. } => format!("expel/{building}").into(),
        Action::Destroy { building } => format!("destroy/{building}").into(),
        Action::Pass => "pass".into(),
        Action::EndTurn => "end-turn".into(),
        Action::TakeNugget => "take-nugget".into(),
        Action::BuyAgain => "buy-again".into(),
        Action::Keep(card) => format!("keep/{card}").into(),
        Action::Barbarian { building } => format!("raid/{building}").into(),
        Action::Nugget(cell) => format!("drop/{cell}").into(),
    }
}

impl Scene<'_> {
    /// The legal actions that are made with a button, each paid with the fewest nuggets.
    pub fn presses(&self) -> Vec<Action> {
        let mut actions = self.game.other_actions(self.view);
        actions.dedup_by_key(|action| paid_with(*action, 0));
        actions
    }

    pub fn price(&self, action: Action) -> Price {
        Price::plain(match action {
            Action::Place { item, cells, .. } => {
                let ground = self.game.ground(self.view, self.seat);
                return self
                    .game
                    .price_on(self.view, self.seat, &ground, item, cells);
            }
            Action::Pedestal { .. } => PEDESTAL_PRICE,
            Action::Repay { .. } => REPAYMENT,
            Action::Expel { .. } => EXPULSION_PRICE,
            _ => 0,
        })
    }

    /// Gold is spent first, since it does not keep. But the last of it ends the player's round, so
    /// they are asked before it goes if a nugget would save it.
    pub fn must_ask(&self, action: Action, chooses_payment: bool) -> bool {
        let price = self.price(action);
        let is_last_gold = price.total() >= self.player().gold;
        let has_choice = self.player().payments(price).len() > 1;
        matches!(action, Action::Destroy { .. })
            || (has_choice && (is_last_gold || chooses_payment))
    }
}
