//! What a position is worth to one seat: its final score if the game ended now, and what its
//! money, cards, workers and the rest should yet add.

use super::Mind;
use super::hand::Hand;
use super::rates::{Rates, ramp};
use super::weights::Weights;
use crate::components::tracks::{MAX_APPEAL, MAX_WORKERS, appeal_income};
use crate::components::*;
use crate::{Building, Private, State, Zoo};

/// Nearly every game ends on the part of the track where a conservation point is worth this.
pub const CONSERVATION: f32 = 3.0;

pub struct Outlook<'a> {
    pub mind: &'a Mind<'a>,
    pub weights: &'a Weights,
    pub zoo: Zoo<'a>,
    pub own: &'a Private,
    pub rates: Rates,
    pub icons: Icons,
    /// One more appeal, with the income that it brings.
    pub appeal: f32,
}

impl<'a> Outlook<'a> {
    /// With so many of the seat's own turns to come.
    pub fn new(mind: &'a Mind<'a>, state: &'a State, turns: f32) -> Self {
        let zoo = mind.game.zoo(&state.table, mind.me);
        let (rates, now) = (
            Rates::new(mind.weights, &state.table, turns),
            zoo.player.appeal,
        );
        let slope = f32::from(appeal_income(now + 20) - appeal_income(now)) / 20.0;
        Self {
            mind,
            weights: mind.weights,
            zoo,
            own: &state.private[mind.me.index()],
            rates,
            icons: zoo.icons(),
            appeal: 1.0 + mind.weights.early_appeal * rates.time + slope * rates.income,
        }
    }

    pub fn value(&self) -> f32 {
        let (player, table) = (self.zoo.player, self.zoo.table);
        let tracks = f32::from(player.appeal) + CONSERVATION * f32::from(player.conservation);
        if player.reckoning.is_some() {
            return tracks;
        }
        let sponsors: f32 = self.zoo.sponsors().map(|(_, it)| self.lasting(it)).sum();
        let mut value = tracks + sponsors + self.goals();
        if table.current == self.zoo.seat {
            let waiting = table.asking.iter().chain(&table.pool).chain(&table.after);
            let untouched = waiting.filter(|it| it.done == 0);
            value += untouched.map(|it| self.worth(it.effect)).sum::<f32>();
        }
        if self.rates.turns > 0.0 {
            let hand = self.hand();
            value += self.purse() + self.income() + self.standing() + self.land();
            value += hand.value + self.projects(&hand) + self.row(&hand);
        }
        value
    }

    pub fn count(&self, measure: Measure) -> u16 {
        match measure {
            Measure::Icon(icon) => self.icons[icon].into(),
            Measure::Tally(Tally::CategoryKinds) => self.icons.kinds(&Icon::CATEGORIES).into(),
            Measure::Tally(Tally::ContinentKinds) => self.icons.kinds(&Icon::CONTINENTS).into(),
            _ => self.zoo.count(measure),
        }
    }

    pub fn amount(&self, amount: Amount) -> f32 {
        amount
            .at(amount.measure().map_or(0, |it| self.count(it)))
            .into()
    }

    fn purse(&self) -> f32 {
        let (player, rates) = (self.zoo.player, &self.rates);
        let money = f32::from(player.money);
        let (mut tokens, mut each) = (0.0, self.weights.x_token);
        for held in 0..player.x_tokens {
            tokens += each * ramp(rates.turns - f32::from(held), 0.0, self.weights.token_turns);
            each *= self.weights.next_x_token;
        }
        let busy = money.min(self.weights.purse);
        let spendable = (money - busy).min(10.0 * (rates.turns - 1.5).max(0.0));
        rates.money * (busy + self.weights.idle_money * spendable) + tokens
    }

    fn income(&self) -> f32 {
        let player = self.zoo.player;
        // Appeal is smoothed, since it will have moved on by the next break.
        let steps = [0, 1, 2, 3].map(|more| appeal_income(player.appeal.min(MAX_APPEAL) + more));
        let mut money = f32::from(steps.iter().sum::<u8>()) / 4.0 - 0.5;
        money += f32::from(self.count(Measure::Tally(Tally::MapIncome)));
        for kiosk in player.hexes_of(Tile::Kiosk).iter() {
            money += self.weights.kiosk * self.takings(kiosk.into());
        }
        let edges = self.zoo.map.edge.iter().zip(player.uncovered);
        let regular = edges.filter(|(space, gone)| *gone && space.is_income);
        money * self.rates.income + regular.map(|(it, _)| self.regular(&it.bonus)).sum::<f32>()
    }

    /// What a kiosk should earn in a break, as its neighbours fill up.
    pub fn takings(&self, kiosk: Hexes) -> f32 {
        let around = kiosk.neighbours();
        let pays = |it: &Building| match it.tile.standard_size() {
            Some(_) if it.load == 0 => 0.75,
            _ => 1.0,
        };
        let neighbours = self
            .zoo
            .player
            .buildings
            .iter()
            .filter(|it| it.hexes.meets(around));
        let open = (around & self.zoo.map.land()) - self.zoo.covered;
        neighbours.map(pays).sum::<f32>() + 0.25 * f32::from(open.len())
    }

    /// Upgrades, workers, partners and icons, and the way to the tracks' next rewards.
    fn standing(&self) -> f32 {
        let (player, rates) = (self.zoo.player, &self.rates);
        let mut value =
            self.weights.active_worker * rates.use_left * f32::from(player.active_workers());
        for card in player.row {
            value += if card.upgraded {
                self.upgrade(card.kind)
            } else {
                0.0
            };
            value += rates.use_left
                * (1.5 * f32::from(card.multipliers) - 0.7 * f32::from(u8::from(card.venom)));
        }
        let played = |kind: Cards| (player.played & kind).len() as f32 * rates.use_left;
        value += self.weights.animal * played(Cards::ANIMALS)
            + self.weights.sponsor * played(Cards::SPONSORS);
        value += (1..player.workers)
            .map(|hired| self.worker(hired))
            .sum::<f32>();
        value += player.partners.len() as f32 * self.weights.partner * rates.turns * rates.money;
        value += rates.time
            * (self.weights.partner_zoo * player.partners.len() as f32
                + self.weights.university * player.universities.len() as f32
                + self.weights.support * f32::from(player.supports()));
        value += (player.hand_limit() - 3) as f32 * self.weights.hand_limit * rates.time;
        value += self
            .icons
            .iter()
            .map(|(icon, count)| self.icon(icon) * f32::from(count))
            .sum::<f32>();
        value += rates.time
            * (self.weights.early_appeal * f32::from(player.appeal)
                + self.weights.early_conservation * f32::from(player.conservation));
        value +=
            self.weights.kept * rates.use_left * (player.tiles.len() + player.charges.len()) as f32;
        value += (self.weights.late_reputation * rates.use_left
            + self.weights.reputation * rates.time)
            * f32::from(player.reputation);

        let (upgrade, worker) = (self.best_upgrade(), self.worker(player.workers));
        let cp = |points: u8| CONSERVATION * f32::from(points);
        let is_capped = !self.zoo.is_upgraded(ActionKind::Cards);
        let reputation = match f32::from(player.reputation) {
            at @ ..5.0 => upgrade * (at - 1.0) / 4.0,
            at @ ..8.0 => worker * (at - 5.0) / 3.0,
            _ if is_capped => 0.0,
            at @ ..14.0 => cp(1) * ((at - 8.0) % 3.0) / 3.0,
            _ => 0.0,
        };
        let conservation = match player.conservation {
            at @ ..2 => upgrade.max(worker) * f32::from(at) / 2.0,
            at @ ..8 => 8.0 * rates.money * f32::from((at - 2) % 3) / 3.0,
            _ => 0.0,
        };
        let may_have_more = self.zoo.is_upgraded(ActionKind::Association);
        let partners = match player.partners.len() {
            1 => upgrade,
            2 if may_have_more => worker,
            3 => cp(self.zoo.map.last_partner),
            _ => 0.0,
        };
        let universities = match player.universities.len() {
            1 => upgrade,
            2 => cp(self.zoo.map.last_university),
            _ => 0.0,
        };
        let ahead =
            reputation + conservation + self.weights.board_progress * (partners + universities);
        value + self.weights.progress * ramp(rates.turns, 0.0, 8.0) * ahead
    }

    pub fn icon(&self, icon: Icon) -> f32 {
        self.rates.time
            * match icon {
                Icon::Research => self.weights.research,
                Icon::Rock | Icon::Water | Icon::Bear | Icon::Pet => 0.4 * self.weights.icon,
                _ => self.weights.icon,
            }
    }

    pub fn upgrade(&self, kind: ActionKind) -> f32 {
        let whole = match kind {
            ActionKind::Animals => self.weights.upgrade_animals,
            ActionKind::Build => self.weights.upgrade_build,
            ActionKind::Association => self.weights.upgrade_association,
            ActionKind::Sponsors => self.weights.upgrade_sponsors,
            ActionKind::Cards => {
                self.weights.upgrade_cards
                    + self.weights.capped_reputation
                        * f32::from(self.zoo.player.reputation.clamp(5, 9) - 5)
            }
        };
        whole
            * (self.weights.late_upgrade * self.rates.use_left
                + (1.0 - self.weights.late_upgrade) * self.rates.time)
    }

    pub fn best_upgrade(&self) -> f32 {
        let plain = self.zoo.player.row.iter().filter(|it| !it.upgraded);
        plain.map(|it| self.upgrade(it.kind)).fold(0.0, f32::max)
    }

    /// The worker that joins so many.
    pub fn worker(&self, hired: u8) -> f32 {
        let share = match hired {
            ..=1 => 1.0,
            2 => self.weights.next_worker,
            MAX_WORKERS.. => 0.0,
            _ => self.weights.next_worker * self.weights.next_worker,
        };
        share * self.weights.worker * self.rates.turns / 6.0
    }

    /// The way to a full map, and to the map's ability.
    fn land(&self) -> f32 {
        let (zoo, rates) = (&self.zoo, &self.rates);
        let open = f32::from((zoo.map.land() - zoo.covered).len());
        let is_in_reach = ramp(1.6 * rates.turns + 3.0 - open, 0.0, 6.0) * rates.use_left;
        let filling = if open > 0.0 {
            self.weights.filling * (18.0 - open).max(0.0) * is_in_reach
        } else {
            0.0
        };
        let ability = match zoo.map.ability {
            Some(MapAbility::Harbor) => 7.0,
            Some(MapAbility::Institute) => 4.0,
            Some(MapAbility::Hollywood) => 2.0,
            _ => 0.0,
        };
        let is_reached = zoo.map.landmark.is_within(zoo.covered);
        let showing = |&(hexes, bonus): &(Hexes, Effect)| match (hexes - zoo.covered).len() {
            0 => 0.0,
            count => f32::from(count) * self.worth(bonus),
        };
        let bonuses = self.weights.open_bonus
            * ramp(rates.turns, 0.0, 15.0)
            * zoo.map.bonuses.iter().map(showing).sum::<f32>();
        filling
            + bonuses
            + if is_reached {
                ability * rates.time
            } else {
                0.0
            }
    }

    /// A slot is worth more under a card that the seat will want soon.
    fn row(&self, hand: &Hand) -> f32 {
        let player = self.zoo.player;
        let slot = |(at, card): (u8, &crate::ActionCard)| {
            let want = match card.kind {
                ActionKind::Animals => {
                    self.weights.slot_animals * (0.5 + 0.5 * hand.housed.min(2.0))
                }
                ActionKind::Build => self.weights.slot_build,
                ActionKind::Cards => self.weights.slot_cards,
                ActionKind::Sponsors => self.weights.slot_sponsors,
                ActionKind::Association if player.active_workers() > 0 => {
                    self.weights.slot_association
                }
                ActionKind::Association => {
                    self.weights.slot_without_worker * self.weights.slot_association
                }
            };
            want * (f32::from(at) - f32::from(u8::from(card.constricted)))
        };
        ramp(self.rates.turns, 0.0, 2.0) * (0..).zip(&player.row).map(slot).sum::<f32>()
    }

    /// The final scoring cards, less the one that is still to be given up.
    fn goals(&self) -> f32 {
        let worth = |goal| match self.zoo.parts.goal(goal) {
            Some(card) if self.mind.knows_goal(goal) => self.at_the_end(card.amount),
            _ => 1.5,
        };
        let (all, least) = (self.own.goals.iter().map(worth))
            .fold((0.0, f32::MAX), |(all, least), it| {
                (all + it, least.min(it))
            });
        let is_cut = self.zoo.table.goals_cut || self.own.goals.len() < 2;
        CONSERVATION
            * if is_cut {
                all
            } else {
                all - least * (1.0 - 0.2 * self.rates.time)
            }
    }

    /// What an amount should come to in final scoring, with credit for the way to its next step.
    pub fn at_the_end(&self, amount: Amount) -> f32 {
        let Some(measure) = amount.measure() else {
            return self.amount(amount);
        };
        let (count, time) = (self.count(measure), self.rates.time);
        let now = f32::from(amount.at(count));
        let shrinks = matches!(
            measure,
            Measure::Tally(
                Tally::UncoveredLand
                    | Tally::Meadows
                    | Tally::OpenKiosks
                    | Tally::XTokens
                    | Tally::IsolatedWater
                    | Tally::IsolatedRock
                    | Tally::IsolatedBonuses
            )
        );
        match amount {
            Amount::By { steps, .. } => {
                let usual = steps
                    .iter()
                    .filter(|it| it.1 > 0)
                    .take(2)
                    .last()
                    .map_or(0, |it| it.0);
                let expected = match measure {
                    _ if shrinks => f32::from(count) - self.rates.turns,
                    _ => f32::from(count) + 0.7 * time * f32::from(usual),
                };
                let (mut hoped, mut last) = (0.0, (0.0, 0.0));
                for (need, pays) in steps.into_iter().filter(|it| it.1 > 0) {
                    let (need, pays) = (f32::from(need), f32::from(pays));
                    let from = (need - 4.0).max(last.0).min(need - 0.5);
                    hoped += (pays - last.1) * ramp(expected, from, need);
                    last = (need, pays);
                }
                let trust = ramp(self.rates.turns, 0.0, 8.0);
                let sure = if shrinks { 0.0 } else { now };
                now + trust * (sure + self.weights.goal * (hoped - sure) - now)
            }
            _ if shrinks => now * (1.0 - time) * (1.0 - time),
            _ => now,
        }
    }
}
