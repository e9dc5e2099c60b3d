//! From one turn to the next, through breaks, to the end.

use super::*;
use crate::components::tracks::{SOLO_ROUNDS, TARGET, break_steps};
use crate::rules::table::{Spot, Turn};

impl Play<'_> {
    pub(super) fn begin_turn(&mut self, seat: Seat) {
        let table = &mut self.state.table;
        (table.phase, table.current) = (Phase::Turn, seat);
        table.turn = Turn {
            seat,
            ..Turn::default()
        };
        self.report(Event::TurnBegan(seat));
    }

    pub(super) fn end_turn(&mut self) {
        if !self.state.table.turn.used_venom && self.me().row.iter().any(|card| card.venom) {
            self.lose(Resource::Money, 2, Cause::Venom);
        }
        self.refill();
        self.state.table.turns += 1;
        self.test_end(false);
        let (players, table) = (self.game.options.players, &self.state.table);
        let (round, turns_left) = table.solo_round();
        match players {
            1 if turns_left == 0 => self.end_game(false),
            1 if turns_left == SOLO_ROUNDS[usize::from(round - 1)] => self.begin_break(),
            2.. if table.break_steps == break_steps(players) => self.begin_break(),
            _ => self.next_turn(),
        }
    }

    fn test_end(&mut self, in_break: bool) {
        let (players, table) = (self.game.options.players, &mut self.state.table);
        let is_reached =
            table.touched_target || table.players.iter().any(|it| it.score() >= TARGET);
        if is_reached && players > 1 && table.last_turns.is_none() {
            table.last_turns = Some(players - u8::from(!in_break));
            self.report(Event::EndTriggered { in_break });
        }
    }

    fn next_turn(&mut self) {
        let (options, table) = (&self.game.options, &mut self.state.table);
        let is_capped = options
            .turn_cap
            .is_some_and(|cap| table.turns >= cap * u32::from(options.players));
        if is_capped || table.last_turns == Some(0) {
            let capped = table.last_turns != Some(0);
            return self.end_game(capped);
        }
        table.last_turns = table.last_turns.map(|turns| turns - 1);
        let next = table.next(table.turn.seat);
        self.begin_turn(next);
    }

    fn begin_break(&mut self) {
        let State { table, private, .. } = &mut *self.state;
        table.phase = Phase::HandLimit;
        let is_over =
            |&seat: &Seat| private[seat.index()].hand.len() > table.player(seat).hand_limit();
        table.waiting = table.seats().filter(is_over).collect();
        self.report(Event::BreakBegan);
    }

    /// The steps of a break between the hand limit and income.
    pub(super) fn tidy(&mut self) {
        let table = &mut self.state.table;
        for player in &mut table.players {
            player.at_work = [0; 4];
            for card in &mut player.row {
                (card.venom, card.constricted, card.multipliers) = (false, false, 0);
            }
        }
        self.restock();
        if self.parts.edition.solo {
            self.fill_donation(Spot::Blocked);
        }
        self.report(Event::Tidied);
        self.clear_lowest(2, Cause::Break);
        self.refill();
        self.begin_income(self.state.table.turn.seat);
    }

    /// One of each partner zoo and university, but for kinds that everyone owns.
    pub(super) fn restock(&mut self) {
        let table = &mut self.state.table;
        let wanted = |lacks: &dyn Fn(&Player) -> bool| table.players.iter().any(lacks);
        let partners = Icon::CONTINENTS.into_iter().filter(|&it| {
            table.partners.contains(it)
                || (table.partner_supply(it) > 0 && wanted(&|player| !player.partners.contains(it)))
        });
        let universities = University::PLAIN.into_iter().filter(|&it| {
            table.universities.contains(it)
                || (table.university_supply(it) > 0
                    && wanted(&|player| !player.universities.contains(it)))
        });
        let placeholder = self.parts.edition.marine_worlds
            && wanted(&|player| player.universities.iter().all(|it| it.category().is_none()));
        (table.partners, table.universities, table.placeholder) =
            (partners.collect(), universities.collect(), placeholder);
    }

    fn begin_income(&mut self, seat: Seat) {
        let table = &mut self.state.table;
        (table.phase, table.current) = (Phase::Income, seat);
        table.turn = Turn {
            seat: table.turn.seat,
            acted: true,
            ..Turn::default()
        };
        self.report(Event::IncomeBegan(seat));
        self.state.table.pool = self.zoo().income();
    }

    pub(super) fn end_income(&mut self) {
        self.refill();
        let table = &mut self.state.table;
        let next = table.next(table.current);
        if next != table.turn.seat {
            return self.begin_income(next);
        }
        table.break_steps = 0;
        self.report(Event::BreakEnded);
        self.test_end(true);
        self.next_turn();
    }
}
