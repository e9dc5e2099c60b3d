//! Which cards a seat is drawn to, and where on the board. It rests on what is public, so it
//! serves for guessing at rivals' cards too.

use super::{best, instinct::Mind, weights::Weights};
use crate::components::{Artifact, Card, Face, Goods, Pawn, Resource, Set};
use crate::rules::numbers::{GOAL, LONG_MOVE};
use crate::{Action, AdAstra, Leg, Phase, Secrets, Table};
use baize_rules::{Chance, Seat};

/// How much a seat would like to play each card.
pub struct Appeal<'a> {
    weights: &'a Weights,
    cards: [f32; Card::ALL.len()],
}

impl Appeal<'_> {
    pub fn of(&self, card: Card) -> f32 {
        self.cards[card as usize]
    }

    /// The best card and slot for someone whose taste varies by up to `whim` points.
    pub fn plan(
        &self,
        table: &Table,
        hand: Set<Card>,
        whim: f32,
        chance: &mut Chance,
    ) -> Option<Action> {
        let (card, _) = best(
            hand.iter()
                .map(|card| (card, self.of(card) + noise(whim, chance))),
        )?;
        let shift = noise(0.15 * whim, chance) - 0.075 * whim;
        let fit = |slot| (slot, -(self.misfit(table, card, slot) - shift).abs());
        let (slot, _) = best(table.empty_slots().map(fit))?;
        Some(Action::Plan { card, slot })
    }

    /// A likely card for a slot that the seat has filled.
    pub fn suspect(
        &self,
        table: &Table,
        hand: Set<Card>,
        slot: u8,
        chance: &mut Chance,
    ) -> Option<Card> {
        let misfit = |card| 2.5 * self.misfit(table, card, slot).abs();
        let rated = hand.iter().map(|card| {
            (
                card,
                self.of(card) - misfit(card) + noise(self.weights.hidden_whim, chance),
            )
        });
        best(rated).map(|(card, _)| card)
    }
}

fn noise(most: f32, chance: &mut Chance) -> f32 {
    most * chance.below(1024) as f32 / 1024.0
}

/// From 0 at the first slot to 1 at the last.
fn depth(table: &Table, slot: u8) -> f32 {
    f32::from(slot - 1) / (table.board.len() - 1) as f32
}

impl Appeal<'_> {
    /// How far a slot is from where the card is best played.
    fn misfit(&self, table: &Table, card: Card, slot: u8) -> f32 {
        let w = self.weights;
        let usual = match card {
            Card::M1 | Card::M2 | Card::M3 => w.move_depth,
            Card::P1 | Card::P2 | Card::P3 => w.produce_depth,
            Card::Trade => w.trade_depth,
            Card::Build => w.build_depth,
            Card::S1 | Card::S2 | Card::S3 => w.score_depth,
        };
        depth(table, slot) - usual
    }
}

pub fn appeals<'a>(game: &AdAstra, weights: &'a Weights, table: &Table) -> Vec<Appeal<'a>> {
    // Nobody is credited with a look, since what a rival saw is not known.
    let nothing = Secrets::default();
    let mut blind = table.clone();
    blind
        .players
        .iter_mut()
        .for_each(|player| player.looked_at = Set::EMPTY);
    blind.phase = Phase::Production;
    (table.seats().map(|seat| Appeal {
        weights,
        cards: Mind::new(game, weights, &blind, &nothing, seat).appeal(),
    }))
    .collect()
}

impl Mind<'_> {
    fn appeal(&self) -> [f32; Card::ALL.len()] {
        let w = self.weights;
        let (table, me, wishes) = (self.table, self.me, self.wishes(self.seat));
        let incomes =
            Goods(Resource::ALL.map(|resource| table.incomes(resource)[self.seat.index()]));
        let expected = me.hand + incomes;
        let short = |pawn| self.game.components.cost(pawn).missing(expected);
        let prize = |missing: &[u8]| {
            let pawns = Pawn::ALL
                .into_iter()
                .filter(|&pawn| missing.contains(&short(pawn)));
            pawns.map(|pawn| wishes.foreseen(pawn)).fold(0.0, f32::max)
        };
        let scoring = |card| match self.game.components.face(self.seat, card) {
            Face::Scoring([first, second]) => self.scoring(first).max(self.scoring(second)),
            _ => 0.0,
        };
        // Playing a poor Scoring card brings the good ones back.
        let waiting: f32 = me.set_aside.iter().map(|card| scoring(card).max(0.0)).sum();
        let urge = w.recall * waiting
            + w.recall_each * f32::from(me.set_aside.len())
            + w.score_late * f32::from(table.round.min(4) - 1)
            + w.score_appeal;
        let appeal = |card| match self.game.components.face(self.seat, card) {
            Face::Production(pair) => {
                let gains = pair.map(|resource| self.producing(resource, table.incomes(resource)));
                w.produce_appeal + w.produce_gain * gains[0].max(gains[1])
            }
            Face::Movement(pair) => {
                let before = self.outlook.worth(me);
                let gains = table
                    .ready_ships(Leg::first(self.seat))
                    .map(|(ship, from)| {
                        let ends = pair
                            .into_iter()
                            .filter_map(|to| self.voyage(ship, from, to, false));
                        ends.fold(before, f32::max) - before
                    });
                let fuel = if incomes[Resource::Energy] >= LONG_MOVE {
                    w.move_fuel
                } else {
                    0.0
                };
                // A rival's card would often do as well.
                (w.move_gain * gains.sum::<f32>()).min(w.move_most) + fuel + w.move_appeal
            }
            Face::Build => {
                (w.build_gain * prize(&[0])).max(w.build_near * prize(&[1])) + w.build_appeal
            }
            Face::Trade => {
                let spare = f32::from(expected.most_alike().min(6)) / 6.0;
                w.trade_gain * prize(&[1, 2]) * spare + w.trade_appeal
            }
            Face::Scoring(_) => w.score_gain * scoring(card) + urge,
        };
        Card::ALL.map(appeal)
    }

    /// The artifact to use before placing a card, if now is its time.
    pub fn before_planning(&self) -> Option<Artifact> {
        let (table, held) = (self.table, self.held());
        let is_last_card = table.empty_slots().count() <= table.players.len();
        let monolith = i32::from(self.game.components.amount(Artifact::Monolith));
        let ends_it_well = self.me.score() + monolith >= GOAL && self.lead() > 0;
        let timely = [
            (Artifact::Oracle, is_last_card),
            (Artifact::Monolith, ends_it_well),
        ];
        (timely.into_iter()).find_map(|(artifact, is_time)| {
            (is_time && held.contains(artifact)).then_some(artifact)
        })
    }
}

/// The cards that a seat likes best, each on slots spread along the board.
pub fn candidates(
    table: &Table,
    known: &Secrets,
    seat: Seat,
    appeal: &Appeal,
    [cards, slots]: [usize; 2],
) -> Vec<(Action, f32)> {
    let mut hand: Vec<Card> = table.cards_in_hand(known, seat).iter().collect();
    hand.sort_by(|&a, &b| appeal.of(b).total_cmp(&appeal.of(a)));
    let empty: Vec<u8> = table.empty_slots().collect();
    let mut spread: Vec<u8> = (0..slots)
        .map(|step| empty[step * (empty.len() - 1) / (slots - 1)])
        .collect();
    spread.dedup();
    let plans = |card| {
        let liking = move |slot| appeal.of(card) - 2.0 * appeal.misfit(table, card, slot).abs();
        spread
            .iter()
            .map(move |&slot| (Action::Plan { card, slot }, liking(slot)))
    };
    hand.into_iter().take(cards).flat_map(plans).collect()
}
