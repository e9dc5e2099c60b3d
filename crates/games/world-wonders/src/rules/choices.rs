//! Listing what is legal.

use super::ground::{Ground, Set};
use super::numbers::{EXPULSION_PRICE, PEDESTAL_PRICE, REPAYMENT};
use super::price::Price;
use crate::components::{Cells, Wonder};
use crate::{Action, Item, Phase, View, WorldWonders};
use baize_rules::{Chance, Seat};

impl WorldWonders {
    /// Every place where a seat could put an item and pay for it, whoever's turn it is.
    pub fn places(&self, view: &View, seat: Seat, item: Item) -> Vec<Cells> {
        self.places_on(view, seat, &self.ground(view, seat), item)
    }

    fn places_on(&self, view: &View, seat: Seat, ground: &Ground, item: Item) -> Vec<Cells> {
        let mut places = Vec::new();
        if let Some(barred) = self.barred(view, seat, ground, item, view.player(seat).nuggets) {
            match item {
                Item::ShortRoad => ground.tiles(Set::after(view.laid(seat)), barred, &mut places),
                _ => ground.places(item, barred, &mut places),
            }
        }
        places
    }

    /// The cells that are too dear for an item with so many nuggets, or `None` if all are.
    fn barred(
        &self,
        view: &View,
        seat: Seat,
        ground: &Ground,
        item: Item,
        nuggets: u8,
    ) -> Option<Cells> {
        let price = self.base_price(view, seat, item);
        let affords = |is_surcharged| {
            !Price {
                is_surcharged,
                ..price
            }
            .payments(view.player(seat).gold, nuggets)
            .is_empty()
        };
        affords(false).then(|| {
            if affords(true) {
                Cells::NONE
            } else {
                self.surcharged(view, seat, ground)
            }
        })
    }

    fn can_buy(
        &self,
        view: &View,
        seat: Seat,
        mut items: impl Iterator<Item = Item>,
        nuggets: u8,
    ) -> bool {
        if self.pedestals(view, seat).next().is_some() {
            return true;
        }
        let ground = self.ground(view, seat);
        items.any(|item| {
            let barred = self.barred(view, seat, &ground, item, nuggets);
            barred.is_some_and(|barred| ground.has_place(item, barred))
        })
    }

    /// Nobody is made to borrow, to spend nuggets or to build their Europe card.
    pub(crate) fn must_buy(&self, view: &View, seat: Seat) -> bool {
        self.can_buy(view, seat, view.market.items(), 0)
    }

    pub(crate) fn can_buy_again(&self, view: &View, seat: Seat) -> bool {
        let player = view.player(seat);
        player.gold > 0 && self.can_buy(view, seat, view.on_sale(seat), player.nuggets)
    }

    /// The places, 1 and 2, that a seat may buy.
    pub(crate) fn pedestals(&self, view: &View, seat: Seat) -> impl Iterator<Item = u8> + use<> {
        let held = view.pedestals;
        let may_buy = !self.options.is_solo() && !held.contains(&Some(seat));
        (1..=2).filter(move |&place| may_buy && held[usize::from(place) - 1].is_none())
    }

    /// The mover's loans, expulsions and Fuji's destructions, were it the time for them.
    pub(crate) fn free_actions(&self, view: &View, out: &mut Vec<Action>) {
        let player = view.player(view.mover);
        let payments = |price| player.payments(Price::plain(price));
        match player.loan {
            None => out.push(Action::Borrow),
            Some(round) if round < view.round => {
                out.extend(payments(REPAYMENT).map(|nuggets| Action::Repay { nuggets }));
            }
            Some(_) => {}
        }
        let has_fuji = player.wonder() == Some(Wonder::Fuji)
            && !self.components.is_spent(Wonder::Fuji, player.activations);
        for (building, piece) in player.buildings() {
            if piece.barbarians > 0 && !view.has_expelled {
                out.extend(
                    payments(EXPULSION_PRICE).map(|nuggets| Action::Expel { building, nuggets }),
                );
            }
            if has_fuji
                && piece.barbarians == 0
                && piece.cells.beside().overlaps(player.pieces[0].cells)
            {
                out.push(Action::Destroy { building });
            }
        }
    }

    /// Every legal action of the seat that is asked, but those that place a piece.
    pub fn other_actions(&self, view: &View) -> Vec<Action> {
        let (seat, mut out) = (view.mover, Vec::new());
        let player = view.player(seat);
        if matches!(view.phase, Phase::Purchase | Phase::ExtraPurchase) {
            for place in self.pedestals(view, seat) {
                let payments = player.payments(Price::plain(PEDESTAL_PRICE));
                out.extend(payments.map(|nuggets| Action::Pedestal { place, nuggets }));
            }
        }
        match view.phase {
            Phase::Europe => out.extend(player.europe.iter().copied().map(Action::Keep)),
            Phase::Purchase => {
                self.free_actions(view, &mut out);
                out.extend((!self.must_buy(view, seat)).then_some(Action::Pass));
            }
            Phase::Afterwards => {
                self.free_actions(view, &mut out);
                out.push(Action::EndTurn);
            }
            Phase::Everest => out.extend([Action::TakeNugget, Action::BuyAgain]),
            Phase::Tie { .. } => out.extend(self.tied(view).into_iter().map(|target| target.0)),
            _ => {}
        }
        out
    }

    fn placings(
        &self,
        view: &View,
        ground: &Ground,
        item: Item,
        places: &[Cells],
        out: &mut Vec<Action>,
    ) {
        let (seat, player) = (view.mover, view.player(view.mover));
        let (price, surcharged) = (
            self.base_price(view, seat, item),
            self.surcharged(view, seat, ground),
        );
        for &cells in places {
            let payments = player.payments(Price {
                is_surcharged: cells.overlaps(surcharged),
                ..price
            });
            out.extend(payments.map(|nuggets| Action::Place {
                item,
                cells,
                nuggets,
            }));
        }
    }

    pub(crate) fn list_actions(&self, view: &View, out: &mut Vec<Action>) {
        let ground = self.ground(view, view.mover);
        for item in view.on_offer() {
            let places = self.places_on(view, view.mover, &ground, item);
            self.placings(view, &ground, item, &places, out);
        }
        out.extend(self.other_actions(view));
    }

    /// Each item is as likely as another, and as all the other actions together.
    pub(crate) fn sample_action(&self, view: &View, chance: &mut Chance) -> Option<Action> {
        let ground = self.ground(view, view.mover);
        let mut kinds: Vec<Option<Item>> = view.on_offer().into_iter().map(Some).collect();
        kinds.push(None);
        let mut actions = Vec::new();
        while actions.is_empty() && !kinds.is_empty() {
            let Some(item) = kinds.swap_remove(chance.below(kinds.len() as u32) as usize) else {
                actions = self.other_actions(view);
                continue;
            };
            if let Some(&cells) = chance.pick(&self.places_on(view, view.mover, &ground, item)) {
                self.placings(view, &ground, item, &[cells], &mut actions);
            }
        }
        chance.pick(&actions).copied()
    }

    /// A loan can wait for the start of the next turn. But a lone player who repays with their last
    /// Gold now ends the round before the Automa has another turn.
    pub(crate) fn ends_unasked(&self, view: &View) -> bool {
        let mut actions = Vec::new();
        self.free_actions(view, &mut actions);
        let gold = view.player(view.mover).gold;
        let can_wait = |action: &Action| match *action {
            Action::Borrow => true,
            Action::Repay { nuggets } => !self.options.is_solo() || REPAYMENT - nuggets < gold,
            _ => false,
        };
        !self.options.confirms_turns && actions.iter().all(can_wait)
    }

    pub(crate) fn forced(&self, view: &View) -> Option<Action> {
        match view.phase {
            Phase::Afterwards => self.ends_unasked(view).then_some(Action::EndTurn),
            Phase::Purchase if self.other_actions(view) == [Action::Pass] => {
                (!self.can_buy_again(view, view.mover)).then_some(Action::Pass)
            }
            _ => None,
        }
    }
}
