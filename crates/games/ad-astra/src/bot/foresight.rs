//! Guessing what is hidden, and playing the guess out to the end of the round.

use super::instinct::Mind;
use super::outlook::Outlook;
use super::planning::Appeal;
use super::weights::Weights;
use crate::components::{Artifact, Card, Face};
use crate::{Action, AdAstra, Phase, State, View};
use baize_rules::{Chance, Game, Seat};

/// A win, in points.
const VICTORY: f32 = 12.0;

pub struct Foresight<'a> {
    pub game: &'a AdAstra,
    pub weights: &'a Weights,
    pub view: &'a View,
    pub seat: Seat,
    /// For each seat.
    pub appeals: &'a [Appeal<'a>],
}

impl Foresight<'_> {
    /// Adds to each action's total how it fares in one guess, which is the same for all.
    pub fn try_all(&self, totals: &mut [(Action, f32)], chance: &mut Chance) {
        let guess = self.guess(chance);
        let seed = chance.bits();
        for (action, total) in totals {
            *total += self.play_out(guess.clone(), *action, &mut Chance::quick(seed, 0));
        }
    }

    fn guess(&self, chance: &mut Chance) -> State {
        let mut state = self.game.guess(self.view, chance);
        let State { table, secrets } = &mut state;
        secrets.cards = self.view.known.cards;
        for (number, slot) in (1..).zip(&table.board) {
            if let Some(slot) = slot
                && self.view.card(number).is_none()
            {
                let hand = table.cards_in_hand(secrets, slot.owner);
                let card = self.appeals[slot.owner.index()].suspect(table, hand, number, chance);
                secrets.cards[usize::from(number - 1)] = card;
            }
        }
        state
    }

    fn play_out(&self, mut state: State, first: Action, chance: &mut Chance) -> f32 {
        let mut next = Some((self.seat, first));
        while let Some((seat, action)) = next {
            self.game.apply(&mut state, seat, &action, &mut |_, _| {});
            let State { table, secrets } = &state;
            let seat = table
                .asked()
                .filter(|_| table.round == self.view.table.round);
            next = seat.and_then(|seat| {
                let action = if let Phase::Planning { .. } = table.phase {
                    let whim = if seat == self.seat { 1.0 } else { 2.5 };
                    self.appeals[seat.index()].plan(
                        table,
                        table.cards_in_hand(secrets, seat),
                        whim,
                        chance,
                    )
                } else {
                    Mind::new(self.game, self.weights, table, secrets, seat).choice()
                };
                Some((seat, action?))
            });
        }
        self.standing(&state)
    }

    /// How far the seat is ahead, between rounds or at the end.
    fn standing(&self, State { table, secrets }: &State) -> f32 {
        let game = self.game;
        let mind = Mind::new(game, self.weights, table, secrets, self.seat);
        if table.is_over() {
            let winners = game.winners(table);
            let share = f32::from(winners.contains(self.seat)) / winners.len() as f32;
            return mind.edge(|seat| table.player(seat).score() as f32)
                + VICTORY * (2.0 * share - 1.0);
        }
        let edge = mind.edge(|seat| {
            let player = table.player(seat);
            let held = secrets.artifacts[seat.index()];
            let closing = [Artifact::Monolith, Artifact::Secret]
                .into_iter()
                .filter(|&artifact| held.contains(artifact));
            let closing = closing.map(|artifact| {
                f32::from(game.closing_points(table, player, artifact)) - mind.outlook.artifact()
            });
            player.score() as f32
                + Outlook::new(game, self.weights, table, seat).worth(player)
                + closing.sum::<f32>()
        });
        // As the end nears, a lead becomes a win.
        let nearness = 1.0 / (1.0 + mind.outlook.rounds * mind.outlook.rounds);
        edge + self.calls(&mind) + VICTORY * nearness * edge / (4.0 + edge.abs())
    }

    /// The worth of the seat's Scoring cards, which is less while they are set aside.
    fn calls(&self, mind: &Mind) -> f32 {
        let aside = mind.me.set_aside;
        let call = |card| {
            let Face::Scoring(pair) = self.game.components.face(self.seat, card) else {
                return 0.0;
            };
            let edge = mind.scoring(pair[0]).max(mind.scoring(pair[1])).max(0.0);
            match aside.len() {
                _ if !aside.contains(card) => 0.45 * edge,
                2 => 0.25 * edge,
                _ => 0.08 * edge,
            }
        };
        Card::SCORING.into_iter().map(call).sum::<f32>() * mind.outlook.time()
    }
}
