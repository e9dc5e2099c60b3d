//! Carrying out a legal action.

use super::event::{Event, Paid};
use super::numbers::{EXPULSION_PRICE, LOAN, PEDESTAL_PRICE, REPAYMENT};
use super::price::Price;
use crate::components::{Cells, Wonder};
use crate::{Action, Item, Phase, Piece, Player, State, WorldWonders};
use baize_rules::Undo;

pub(super) struct Play<'a> {
    pub game: &'a WorldWonders,
    pub state: &'a mut State,
    pub step: &'a mut dyn FnMut(&State, Event),
    pub undo: Undo,
}

impl Play<'_> {
    pub fn report(&mut self, event: Event) {
        (self.step)(self.state, event);
    }

    fn mover(&mut self) -> &mut Player {
        self.state.view.player_mut(self.state.view.mover)
    }

    pub fn run(mut self, action: Action) -> Undo {
        let seat = self.state.view.mover;
        self.tell_opening();
        match action {
            Action::Place {
                item,
                cells,
                nuggets,
            } => self.place(item, cells, nuggets),
            Action::Pedestal { place, nuggets } => {
                let paid = self.pay(Price::plain(PEDESTAL_PRICE), nuggets);
                self.state.view.pedestals[usize::from(place) - 1] = Some(seat);
                self.report(Event::Pedestal { seat, place, paid });
                self.after_purchase();
            }
            Action::Borrow => {
                self.mover().gold += LOAN;
                self.mover().loan = Some(self.state.view.round);
                self.after_free_action(Event::Borrowed { seat });
            }
            Action::Repay { nuggets } => {
                let paid = self.pay(Price::plain(REPAYMENT), nuggets);
                self.mover().loan = None;
                self.after_free_action(Event::Repaid { seat, paid });
            }
            Action::Expel { building, nuggets } => self.expel(building, nuggets),
            Action::Destroy { building } => self.destroy(building),
            Action::Pass => {
                let gold = std::mem::take(&mut self.mover().gold);
                self.report(Event::Passed { seat, gold });
                self.end_turn();
            }
            Action::EndTurn => {
                if self.game.ends_unasked(&self.state.view) {
                    self.undo = Undo::Pass;
                }
                self.end_turn();
            }
            Action::TakeNugget => {
                self.activate(Wonder::Everest, 1);
                self.after_purchase();
            }
            Action::BuyAgain => {
                self.mover().activations += 1;
                self.state.view.phase = Phase::ExtraPurchase;
                self.report(Event::BuysAgain { seat });
            }
            Action::Keep(card) => {
                self.mover().europe = vec![card];
                self.report(Event::Kept { seat, card });
                self.after_keeping();
            }
            Action::Barbarian { .. } | Action::Nugget(_) => self.break_tie(action),
        }
        self.undo
    }

    fn pay(&mut self, price: Price, nuggets: u8) -> Paid {
        let (paid, player) = (price.split(nuggets), self.mover());
        player.gold -= paid.gold;
        player.nuggets -= nuggets;
        player.nuggets_spent = player.nuggets_spent.saturating_add(nuggets);
        paid
    }

    fn earn(&mut self, nuggets: u8) {
        self.mover().nuggets = self.mover().nuggets.saturating_add(nuggets);
    }

    fn activate(&mut self, wonder: Wonder, nuggets: u8) {
        self.earn(nuggets);
        self.mover().activations += 1;
        self.report(Event::WonderPaid {
            seat: self.state.view.mover,
            wonder,
            nuggets,
        });
    }

    fn expel(&mut self, building: u8, nuggets: u8) {
        let paid = self.pay(Price::plain(EXPULSION_PRICE), nuggets);
        self.mover().pieces[usize::from(building)].barbarians -= 1;
        let view = &mut self.state.view;
        let seat = view.mover;
        view.expulsions.push(seat);
        view.has_expelled = true;
        let is_at_end = view.expelled(seat) + 1 >= self.game.components.expulsion.len();
        let won_nugget = is_at_end && std::mem::take(&mut view.has_expulsion_nugget);
        self.earn(won_nugget.into());
        self.after_free_action(Event::Expelled {
            seat,
            building,
            paid,
            won_nugget,
        });
    }

    fn destroy(&mut self, building: u8) {
        let components = &self.game.components;
        let piece = &mut self.mover().pieces[usize::from(building)];
        let nuggets = piece.building().map_or(0, |tile| components.refund(tile));
        piece.is_ruin = true;
        self.earn(nuggets);
        self.mover().activations += 1;
        self.after_free_action(Event::Destroyed {
            seat: self.state.view.mover,
            building,
            nuggets,
        });
    }

    fn place(&mut self, item: Item, cells: Cells, nuggets: u8) {
        let (game, view) = (self.game, &self.state.view);
        let (seat, phase) = (view.mover, view.phase);
        let ground = game.ground(view, seat);
        let mut parts: Vec<Cells> = view.laid(seat).iter().map(|tile| tile.cells).collect();
        parts.push(cells);
        let reward = game.reward(view.player(seat), &ground, item, &parts);
        let paid = self.pay(game.price_on(view, seat, &ground, item, cells), nuggets);
        let is_bought = matches!(phase, Phase::Purchase | Phase::ExtraPurchase);
        if is_bought {
            self.state.view.market.remove(item);
            self.mover()
                .europe
                .retain(|&card| Item::Monument(card) != item);
        }
        self.mover().pieces.push(Piece::new(item, cells));
        if item == Item::ShortRoad {
            self.state.view.phase = match parts.len() as u8 {
                laid @ ..3 => Phase::ShortRoads { laid },
                _ => Phase::Afterwards,
            };
        }
        if let Item::Wonder(wonder) = item {
            self.state.view.draft.retain(|&left| left != wonder);
            let lie = game
                .components
                .lie(ground.map, item, cells)
                .filter(|_| wonder == Wonder::Amazon);
            self.mover().loose_nuggets =
                lie.map_or(Cells::NONE, |(form, corner)| form.symbols.moved_to(corner));
        }
        self.report(Event::Placed {
            seat,
            item,
            cells,
            paid,
            is_bought,
        });
        match (item, self.state.view.phase) {
            (Item::Wonder(_), _) => self.after_wonder(),
            (_, Phase::ShortRoads { .. }) => {}
            _ => self.reap(item, parts.into_iter().collect(), reward),
        }
    }

    /// All that follows once the whole of a purchase is on the map.
    fn reap(&mut self, item: Item, cells: Cells, reward: u8) {
        let (seat, components) = (self.state.view.mover, &self.game.components);
        let from = self.mover().markers;
        self.mover().markers = from.after(components.gains_of(item), &components.tracks);
        if self.mover().markers != from {
            self.report(Event::MarkersMoved { seat, from });
        }
        let collected = cells.beside() & self.mover().loose_nuggets;
        if !collected.is_empty() {
            self.mover().loose_nuggets -= collected;
            self.earn(collected.len() as u8);
            self.report(Event::Collected {
                seat,
                cells: collected,
            });
        }
        if let Some(wonder) = self.mover().wonder().filter(|_| reward > 0) {
            if wonder == Wonder::Everest && self.game.can_buy_again(&self.state.view, seat) {
                self.state.view.phase = Phase::Everest;
                return;
            }
            self.activate(wonder, reward);
        }
        if self.state.view.phase == Phase::StartingRoad {
            self.state.view.phase = Phase::Purchase;
        } else {
            self.refill(false);
        }
    }

    fn after_free_action(&mut self, event: Event) {
        self.report(event);
        if self.mover().gold == 0 || self.state.view.phase == Phase::Afterwards {
            self.after_purchase();
        }
    }

    /// The turn goes on only while a free action is possible.
    pub fn after_purchase(&mut self) {
        let mut free = Vec::new();
        if self.mover().gold > 0 {
            self.game.free_actions(&self.state.view, &mut free);
        }
        if free.is_empty() {
            self.end_turn();
        } else {
            self.state.view.phase = Phase::Afterwards;
        }
    }
}
