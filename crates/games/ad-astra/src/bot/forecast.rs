//! What the network is told of a position between rounds, and what it makes of it.

use super::instinct::Mind;
use super::network::{FITTED, Forecast, INPUTS, Inputs, Rating};
use super::weights::Weights;
use crate::components::{Artifact, Card, Category, Face, MAX_PLAYERS, Pawn, Place, Resource};
use crate::{AdAstra, State};
use baize_rules::Seat;

pub fn forecast(game: &AdAstra, weights: &Weights, state: &State, seat: Seat) -> Forecast {
    let State { table, secrets } = state;
    let ratings = &mut [Rating::default(); MAX_PLAYERS][..table.players.len()];
    if table.is_over() {
        for (rating, player) in ratings.iter_mut().zip(&table.players) {
            rating.points = player.score() as f32;
        }
        let winners = game.winners(table);
        return Forecast {
            win: f32::from(winners.contains(seat)) / winners.len() as f32,
            ..Forecast::of(ratings, seat.index())
        };
    }
    for (rating, seat) in ratings.iter_mut().zip(table.seats()) {
        let inputs = Mind::new(game, weights, table, secrets, seat).inputs();
        *rating = FITTED.rate(&FITTED.excite(&inputs));
    }
    Forecast::of(ratings, seat.index())
}

impl Mind<'_> {
    /// Any change here calls for fitting the network again.
    pub fn inputs(&self) -> Inputs {
        let mut inputs = [0.0; INPUTS];
        let mut unfilled = inputs.iter_mut();
        let mut tell = |facts: &[f32]| {
            (facts.iter().zip(&mut unfilled)).for_each(|(fact, input)| *input = *fact);
        };
        self.tell_of_the_race(&mut tell);
        self.tell_of_scoring(&mut tell);
        self.tell_of_means(&mut tell);
        debug_assert_eq!(unfilled.len(), 0);
        inputs
    }

    fn tell_of_the_race(&self, tell: &mut impl FnMut(&[f32])) {
        let (table, me) = (self.table, self.me);
        tell(&[
            1.0,
            table.players.len() as f32,
            table.round.into(),
            self.outlook.rounds,
            me.score() as f32,
            self.lead() as f32,
            self.outlook.worth(me),
            self.wishes(self.seat).hand(me.hand),
            (table.token == self.seat).into(),
            (table.token == table.after(self.seat)).into(),
        ]);
    }

    fn tell_of_scoring(&self, tell: &mut impl FnMut(&[f32])) {
        let (me, scorings) = (self.me, Category::ALL.map(|own| self.table.scoring(own)));
        for scoring in &scorings {
            let points = |seat: Seat| f32::from(scoring.points[seat.index()]);
            let lead = points(self.seat) - self.rivals().map(points).fold(0.0, f32::max);
            tell(&[
                points(self.seat),
                lead.clamp(-3.0, 3.0),
                (lead > 0.0).into(),
            ]);
        }
        for card in Card::SCORING {
            let is_aside = me.set_aside.contains(card);
            let totals = match self.game.components.face(self.seat, card) {
                Face::Scoring(pair) if !is_aside => {
                    pair.map(|category| scorings[category as usize].total(self.seat))
                }
                _ => [0; 2],
            };
            tell(&[is_aside.into(), totals[0].max(totals[1]).into()]);
        }
        tell(&[
            (me.set_aside.len() == 2).into(),
            self.closing(self.seat).sum(),
        ]);
    }

    fn tell_of_means(&self, tell: &mut impl FnMut(&[f32])) {
        let (me, incomes) = (self.me, self.outlook.incomes(self.me));
        for resource in Resource::ALL {
            tell(&[incomes[resource], me.hand[resource]].map(f32::from));
        }
        for pawn in Pawn::ALL {
            let cost = self.game.components.cost(pawn);
            tell(&[me.hand, me.hand + incomes].map(|hand| cost.missing(hand).into()));
        }
        let adrift = me.fleet().filter(|&at| at == Place::DeepSpace).count() as u8;
        tell(
            &[
                incomes.kinds(),
                incomes.most_alike(),
                adrift,
                me.factories.len(),
            ]
            .map(f32::from),
        );
        tell(&self.outlook.sites(me).map(|sites| sites.len().into()));
        tell(&Artifact::ALL.map(|artifact| self.held().contains(artifact).into()));
    }
}
