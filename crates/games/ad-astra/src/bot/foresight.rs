//! Guessing what is hidden, and playing the guess out to the end of the round.

use super::instinct::Mind;
use super::outlook::Outlook;
use super::planning::Appeal;
use super::weights::Weights;
use super::{Search, forecast::forecast};
use crate::components::{Card, Face};
use crate::{Action, AdAstra, Phase, State, View};
use baize_bots::Rated;
use baize_rules::{Chance, Game, Seat};

/// How many more guesses a first impression is counted beside than are made.
const PRIOR: f32 = 4.0;
/// So many actions have all the guesses.
const FEWEST: usize = 2;

pub struct Foresight<'a> {
    pub game: &'a AdAstra,
    pub weights: &'a Weights,
    pub view: &'a View,
    pub seat: Seat,
    /// For each seat.
    pub appeals: &'a [Appeal<'a>],
    pub search: &'a Search,
}

impl Foresight<'_> {
    /// Rates actions, given with first impressions, by how far each falls behind in so many guesses.
    /// All meet the same ones, but those that do badly are soon given up.
    pub fn compare(
        &self,
        options: &[(Action, f32)],
        guesses: usize,
        chance: &mut Chance,
    ) -> Vec<Rated<Action>> {
        let is_planning = matches!(self.view.table.phase, Phase::Planning { .. });
        let trust = if is_planning {
            self.weights.impression
        } else {
            self.weights.instinct
        };
        let start =
            |&(action, liking): &(Action, f32)| (action, trust * liking, PRIOR * trust * liking);
        let (mut open, mut rated) = (Vec::from_iter(options.iter().map(start)), Vec::new());
        for made in 1..=guesses {
            let (guess, seed) = (self.guess(chance), chance.bits());
            for (action, liking, total) in &mut open {
                let luck = &mut Chance::quick(seed, 0);
                *total += self.play_out(guess.clone(), *action, luck) + *liking;
            }
            open.sort_by(|a, b| b.2.total_cmp(&a.2));
            let best = open[0].2;
            let kept = match made == guesses {
                true => 0,
                false => (options.len() * self.search.fair_trial / made)
                    .max(FEWEST)
                    .min(open.len()),
            };
            rated.extend(open.drain(kept..).map(|(action, _, total)| Rated {
                action,
                value: f64::from((total - best) * guesses as f32 / made as f32),
            }));
        }
        rated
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
                    let whim = if seat == self.seat {
                        self.weights.own_whim
                    } else {
                        self.weights.rival_whim
                    };
                    self.appeals[seat.index()].plan(
                        table,
                        table.cards_in_hand(secrets, seat),
                        whim,
                        chance,
                    )
                } else {
                    let mind = Mind::new(self.game, self.weights, table, secrets, seat);
                    Mind {
                        is_hasty: true,
                        ..mind
                    }
                    .choice()
                };
                Some((seat, action?))
            });
        }
        let (w, standing) = (self.weights, self.standing(&state));
        if !self.search.asks_the_network {
            return standing;
        }
        let end = forecast(self.game, w, &state, self.seat);
        w.reckoned * standing + w.foreseen_win * end.win + w.foreseen_margin * end.margin
    }

    /// How far the seat is ahead, between rounds or at the end.
    fn standing(&self, State { table, secrets }: &State) -> f32 {
        let game = self.game;
        let mind = Mind::new(game, self.weights, table, secrets, self.seat);
        if table.is_over() {
            let winners = game.winners(table);
            let share = f32::from(winners.contains(self.seat)) / winners.len() as f32;
            return mind.edge(|seat| table.player(seat).score() as f32)
                + self.weights.victory * (2.0 * share - 1.0);
        }
        let edge = mind.edge(|seat| {
            let player = table.player(seat);
            let closing = (mind.closing(seat)).map(|points| points - mind.outlook.artifact());
            let (w, outlook) = (self.weights, Outlook::new(game, self.weights, table, seat));
            let hand = outlook.wishes(player).hand(player.hand);
            player.score() as f32
                + w.leaf_worth * (outlook.worth(player) - hand)
                + w.leaf_hand * hand
                + w.aside * outlook.time() * f32::from(player.set_aside.len())
                + closing.sum::<f32>()
        });
        // As the end nears, a lead becomes a win.
        let nearness = 1.0 / (1.0 + mind.outlook.rounds * mind.outlook.rounds);
        edge + self.calls(&mind) + self.weights.victory * nearness * edge / (4.0 + edge.abs())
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
                _ if !aside.contains(card) => self.weights.call * edge,
                2 => self.weights.call_soon * edge,
                _ => self.weights.call_aside * edge,
            }
        };
        Card::SCORING.into_iter().map(call).sum::<f32>() * mind.outlook.time()
    }
}
