//! The choice that looks best at once. It reads no secret that the seat does not know, so it also
//! plays for everyone in a guessed game.

use super::outlook::{Outlook, Wishes};
use super::weights::Weights;
use crate::components::{Artifact, Category, Face, Goods, Resource, Set};
use crate::rules::choices::each_set;
use crate::rules::numbers::{BONUS, GOAL, HAND_LIMIT};
use crate::rules::phase::BySeat;
use crate::{Action, AdAstra, Phase, Player, Secrets, Table};
use baize_rules::Seat;

/// Takes an action and what it gains.
pub type Rate<'a> = &'a mut dyn FnMut(Action, f32);

pub struct Mind<'a> {
    pub game: &'a AdAstra,
    pub weights: &'a Weights,
    pub table: &'a Table,
    pub known: &'a Secrets,
    pub seat: Seat,
    pub me: &'a Player,
    pub outlook: Outlook<'a>,
    /// In a guessed game it thinks only of the simplest trades, which took half of all the time.
    pub is_hasty: bool,
}

impl<'a> Mind<'a> {
    pub fn new(
        game: &'a AdAstra,
        weights: &'a Weights,
        table: &'a Table,
        known: &'a Secrets,
        seat: Seat,
    ) -> Self {
        let outlook = Outlook::new(game, weights, table, seat);
        Self {
            game,
            weights,
            table,
            known,
            seat,
            me: table.player(seat),
            outlook,
            is_hasty: false,
        }
    }

    pub fn held(&self) -> Set<Artifact> {
        self.known.artifacts[self.seat.index()]
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.table.clockwise(self.seat).skip(1)
    }

    /// Wishes depend on nothing that is particular to the seat whose outlook it is.
    pub fn wishes(&self, seat: Seat) -> Wishes<'a> {
        self.outlook.wishes(self.table.player(seat))
    }

    /// What each artifact that a seat is known to hold would score at the end.
    pub fn closing(&self, seat: Seat) -> impl Iterator<Item = f32> {
        let (held, player) = (self.known.artifacts[seat.index()], self.table.player(seat));
        [Artifact::Monolith, Artifact::Secret]
            .into_iter()
            .filter(move |&artifact| held.contains(artifact))
            .map(|artifact| {
                self.game
                    .closing_points(self.table, player, artifact)
                    .into()
            })
    }

    /// How far the seat is ahead on points.
    pub fn lead(&self) -> i32 {
        let scores = self.rivals().map(|rival| self.table.player(rival).score());
        self.me.score() - scores.max().unwrap_or(0)
    }

    /// Rates at least one legal action, in any phase but planning.
    pub fn rate(&self, rate: Rate) {
        let (game, table, hand) = (self.game, self.table, self.me.hand);
        match (table.phase, game.face(table)) {
            (Phase::Oracle(_), _) => self.rate_looks(rate),
            (Phase::Production, Some(Face::Production(pair))) => {
                for resource in pair {
                    rate(
                        Action::Produce(resource),
                        self.producing(resource, game.production(table, resource)),
                    );
                }
            }
            (Phase::Scoring, Some(Face::Scoring(pair))) => {
                pair.into_iter()
                    .for_each(|category| rate(Action::Score(category), self.scoring(category)));
            }
            (Phase::Harvest { resource, .. }, _) => {
                rate(Action::Pass, 0.0);
                if self.held().contains(Artifact::HarvestEngine) {
                    let due = table.incomes(resource);
                    let left = table.bank[resource].saturating_sub(due.into_iter().sum());
                    let extra = game.harvest(due[self.seat.index()]).min(left);
                    let patience = self.outlook.rounds.min(2.5);
                    rate(
                        Action::Use(Artifact::HarvestEngine),
                        f32::from(extra) - patience,
                    );
                }
            }
            (Phase::Moving(leg), Some(Face::Movement(pair))) => self.rate_moves(leg, pair, rate),
            (Phase::Landing { ship, .. }, _) => self.rate_landings(ship, rate),
            (Phase::Warehouse(_), _) => {
                let wanted = self
                    .wishes(self.seat)
                    .wanted(hand, table.bank, game.warehouse(table));
                rate(Action::Take(wanted), 0.0);
            }
            (Phase::Building(_), _) => self.rate_builds(rate),
            (Phase::Trading(talks), _) => self.rate_trades(&talks, rate),
            (
                Phase::Discarding {
                    category, returned, ..
                },
                _,
            ) => self.rate_sets(category, returned, rate),
            (Phase::HandLimit(_), _) => {
                let spare = self
                    .wishes(self.seat)
                    .spare(hand, hand, hand.count() - HAND_LIMIT);
                rate(Action::Discard(spare), 0.0);
            }
            _ => {}
        }
    }

    pub fn choice(&self) -> Option<Action> {
        let mut best = (None, f32::MIN);
        self.rate(&mut |action, gain| {
            if gain > best.1 {
                best = (Some(action), gain);
            }
        });
        best.0
    }

    /// The seat's own gain less its rivals', of whom the one who gains most counts most.
    pub fn edge(&self, gain: impl Fn(Seat) -> f32) -> f32 {
        let (w, gains) = (self.weights, self.rivals().map(&gain));
        let (most, sum) = gains.fold((f32::MIN, 0.0), |(most, sum), gain| {
            (gain.max(most), sum + gain)
        });
        gain(self.seat)
            - w.best_rival * most
            - w.mean_rival * sum / (self.table.players.len() - 1) as f32
    }

    pub fn producing(&self, resource: Resource, paid: BySeat) -> f32 {
        let w = self.weights;
        self.edge(|seat| match paid[seat.index()] {
            0 => 0.0,
            cards => {
                let hand = self.table.player(seat).hand;
                let weight = if seat == self.seat {
                    1.0
                } else {
                    w.rival_cards
                };
                weight
                    * self
                        .wishes(seat)
                        .gain(hand, Goods::NONE, Goods::of(resource, cards))
            }
        })
    }

    pub fn scoring(&self, category: Category) -> f32 {
        let (w, scoring) = (self.weights, self.table.scoring(category));
        let card = if category.is_discard() {
            w.discard * self.outlook.time()
        } else {
            0.0
        };
        let edge = self.edge(|seat| {
            f32::from(scoring.total(seat)) - card * f32::from(scoring.points[seat.index()])
        });
        let after = |seat| self.table.player(seat).score() + i32::from(scoring.total(seat));
        let (own, best) = (
            after(self.seat),
            self.rivals().map(after).max().unwrap_or(0),
        );
        match own.max(best) >= GOAL {
            true if own > best => edge + w.winning_call,
            true => edge - w.losing_call,
            false => edge,
        }
    }

    /// The worth of points that the seat alone scores: far more if they land it on the Answer.
    pub fn points(&self, points: u8) -> f32 {
        let (game, gain) = (self.game, f32::from(points));
        let score = self.me.score() + i32::from(points);
        let is_behind = self.lead() + i32::from(points) <= 0;
        let is_answer = self.held().contains(Artifact::Answer)
            && score == i32::from(game.components.amount(Artifact::Answer));
        if is_answer
            && (game.options.answer_any_round || (is_behind && game.ending(self.table).is_some()))
        {
            gain + 20.0
        } else {
            gain
        }
    }

    fn rate_builds(&self, rate: Rate) {
        let (game, table, hand) = (self.game, self.table, self.me.hand);
        let (wishes, before) = (
            self.wishes(self.seat),
            self.outlook.worth(self.me) + self.points(0),
        );
        rate(Action::Pass, 0.0);
        game.each_order(table, self.seat, self.held(), &mut |action| {
            let Action::Build(order) = action else { return };
            let mut after = *self.me;
            after.place(order.pawn, order.site);
            after.hand = hand - order.pay;
            after.artifacts -= u8::from(order.artifact);
            let points = self.points(table.building_points(order.pawn, order.site));
            rate(
                action,
                points + self.outlook.worth(&after) - before
                    + self.weights.eagerness * wishes.foreseen(order.pawn),
            );
        });
        if self.held().contains(Artifact::Converter) {
            for count in 1..=game.components.amount(Artifact::Converter) {
                // In the last moments a hand is worth nothing, but a pawn may still score.
                let mut later = self.outlook;
                later.rounds = later.rounds.max(0.7);
                let wishes = later.wishes(self.me);
                let take = wishes.wanted(hand, table.bank, count);
                let give = wishes.spare(hand + take, hand, count);
                if give.count() == count && take.count() == count {
                    let gain = wishes.gain(hand, give, take) - 0.7 * self.outlook.artifact();
                    // It comes before a pawn, which would end a rival's turn on this card.
                    rate(
                        Action::Convert { give, take },
                        if gain > 0.1 { gain + 20.0 } else { -1.0 },
                    );
                }
            }
        }
    }

    fn rate_sets(&self, category: Category, returned: BySeat, rate: Rate) {
        let (table, hand, wishes) = (self.table, self.me.hand, self.wishes(self.seat));
        let w = self.weights;
        let so_far = returned.into_iter().max().unwrap_or(0);
        let later = (table.clockwise(table.after(table.owner())))
            .skip_while(|&seat| seat != self.seat)
            .skip(1);
        let threat = later
            .map(|seat| table.player(seat).points(category))
            .max()
            .unwrap_or(0);
        let before = wishes.hand(hand) + self.points(0);
        rate(Action::Pass, 0.0);
        each_set(hand, category, &mut |set| {
            let size = set.count();
            let points = if size > so_far.max(threat) {
                self.points(size + BONUS) + w.set_won
            } else if size >= so_far.max(threat) {
                // A tie denies a rival the bonus.
                self.points(size) + w.set_tied
            } else {
                self.points(size)
            };
            rate(
                Action::Discard(set),
                points + wishes.hand(hand - set) - before,
            );
        });
    }
}
