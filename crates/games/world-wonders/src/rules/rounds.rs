//! From the draft to turns, from turn to turn, and from round to round.

use super::numbers::{INCOME, ROUNDS};
use super::{deal::shuffled, event::Event, play::Play};
use crate::components::{MonumentId, Pack};
use crate::{Phase, View, WorldWonders};
use baize_rules::{Chance, Seat, Undo};
use std::cmp::Reverse;

impl WorldWonders {
    /// The game ends with this round, whatever else happens.
    pub fn is_last_round(&self, view: &View) -> bool {
        let last = self.components.tracks.last_population;
        view.round >= ROUNDS
            || view
                .players
                .iter()
                .any(|player| player.markers.population >= last)
    }

    /// A marker stops at the end of the Expulsion track.
    pub fn expulsion_space(&self, view: &View, seat: Seat) -> usize {
        view.expelled(seat).min(self.components.expulsion.len() - 1)
    }

    /// The order of the next round, if this one ended now.
    pub fn next_order(&self, view: &View) -> Vec<Seat> {
        let mut order = view.order.clone();
        order.retain(|&seat| !view.pedestals.contains(&Some(seat)));
        order.sort_by_key(|&seat| {
            let (player, space) = (view.player(seat), self.expulsion_space(view, seat));
            let steps = view
                .expulsions
                .iter()
                .enumerate()
                .filter(|(_, by)| **by == seat);
            let arrived = steps.take(space).last().map(|(when, _)| when);
            (
                Reverse((space, arrived)),
                player.markers.population,
                player.monuments().count(),
            )
        });
        for (place, holder) in view.pedestals.into_iter().enumerate() {
            if let Some(holder) = holder {
                order.insert(place.min(order.len()), holder);
            }
        }
        order
    }
}

impl Play<'_> {
    fn position(&self) -> usize {
        let view = &self.state.view;
        view.order
            .iter()
            .position(|&seat| seat == view.mover)
            .unwrap_or(0)
    }

    pub fn after_wonder(&mut self) {
        match self.position().checked_sub(1) {
            Some(earlier) => self.state.view.mover = self.state.view.order[earlier],
            None => self.after_draft(),
        }
    }

    pub fn after_draft(&mut self) {
        let view = &mut self.state.view;
        view.draft.clear();
        view.mover = view.order[0];
        if !self.game.options.europe {
            return self.begin_round();
        }
        let cards = MonumentId::all().filter(|id| id.pack() == Pack::Europe);
        let cards = shuffled(cards, &mut Chance::new(self.state.decks.seed));
        for (player, pair) in view.players.iter_mut().zip(cards.chunks(2)) {
            player.europe = pair.to_vec();
        }
        view.phase = Phase::Europe;
        self.undo = Undo::Revealed;
        self.report(Event::EuropeDealt);
    }

    pub fn after_keeping(&mut self) {
        match self.state.view.order.get(self.position() + 1) {
            Some(&next) => self.state.view.mover = next,
            None => self.begin_round(),
        }
    }

    pub fn stock_market(&mut self) {
        let view = &mut self.state.view;
        for (place, stack) in view
            .market
            .buildings
            .iter_mut()
            .zip(&mut self.state.decks.stacks)
        {
            view.discards.extend(std::mem::replace(place, stack.pop()));
        }
        [view.market.long_roads, view.market.short_roads] = self.game.options.roads();
        view.market.towers = 1;
        self.undo = Undo::Revealed;
    }

    fn begin_round(&mut self) {
        self.state.view.mover = self.state.view.order[0];
        self.ask_mover();
        self.report(Event::RoundBegan);
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        self.ask_mover();
        if self.game.options.is_solo() {
            self.play_automa();
        } else {
            self.report(Event::TurnBegan {
                seat: self.state.view.mover,
            });
        }
    }

    /// With no draft and no Europe cards, the first round begins during set-up, where nothing can be
    /// reported. So it is told with the first move.
    pub fn tell_opening(&mut self) {
        let (view, options) = (&self.state.view, &self.game.options);
        if options.wonders || options.europe || view.turns > 0 || view.phase != Phase::StartingRoad
        {
            return;
        }
        let turn = match view.automa.played.first() {
            Some(&card) => Event::AutomaPlayed {
                card,
                took: self.game.first_takings(view),
            },
            None => Event::TurnBegan { seat: view.mover },
        };
        self.report(Event::RoundBegan);
        self.report(turn);
    }

    pub fn ask_mover(&mut self) {
        let view = &mut self.state.view;
        let is_first = view.player(view.mover).has_starting_road();
        view.phase = if is_first {
            Phase::StartingRoad
        } else {
            Phase::Purchase
        };
    }

    pub fn end_turn(&mut self) {
        let from = self.position() + 1;
        let view = &mut self.state.view;
        view.turns += 1;
        view.has_expelled = false;
        let mut waiting = view.order[from..].iter().chain(&view.order[..from]);
        if let Some(&next) = waiting.find(|&&seat| view.player(seat).gold > 0) {
            view.mover = next;
            self.begin_turn();
        } else if self.game.is_last_round(view) {
            view.phase = Phase::Over;
            self.report(Event::Ended);
        } else {
            view.round += 1;
            view.order = self.game.next_order(view);
            view.pedestals = [None; 2];
            view.players
                .iter_mut()
                .for_each(|player| player.gold = INCOME);
            self.stock_market();
            self.begin_round();
        }
    }
}
