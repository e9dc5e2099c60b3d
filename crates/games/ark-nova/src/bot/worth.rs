//! Guesses at what effects, animals and sponsors are worth before they are played out.

use super::outlook::{CONSERVATION, Outlook};
use crate::components::*;

impl Outlook<'_> {
    pub fn unit(&self, resource: Resource) -> f32 {
        match resource {
            Resource::Money => self.rates.money,
            Resource::Appeal => self.appeal,
            Resource::Conservation => CONSERVATION,
            Resource::Reputation if self.zoo.is_capped() => 0.2,
            Resource::Reputation => 0.8 + 0.8 * self.rates.time,
            Resource::XTokens => 0.6 * self.weights.x_token * self.rates.use_left,
        }
    }

    pub fn worth(&self, effect: Effect) -> f32 {
        use Effect as E;
        let rates = &self.rates;
        let (card, tempo) = (self.mind.unseen * rates.use_left, rates.use_left);
        let times = |count: u8, each: f32| f32::from(count) * each;
        let kiosk = self.appeal.max(2.0 * rates.income);
        let spare = |count: u8| count.min(self.own.hand.len() as u8).min(2);
        match effect.plain() {
            E::Gain(resource, amount) => self.amount(amount) * self.unit(resource),
            E::Publish(amount) => self.amount(amount) * (CONSERVATION - rates.money),
            E::Card(count) => times(count, 1.2 * card),
            E::Sprint(count) => times(count, 0.9 * card),
            E::Snapping(count) | E::Snap(count) => times(count, 1.6 * card),
            E::Perception(count) => times(count, 0.65 * card),
            E::Hunter(_)
            | E::ScubaDive(_)
            | E::Scavenging(_)
            | E::Search(_)
            | E::OfferSearch(_)
            | E::TakeSponsor
            | E::TakeSmallAnimal
            | E::SeaAnimalMagnet
            | E::Specialise => 1.2 * card,
            E::SponsorMagnet | E::Assertion => 1.8 * card,
            E::Mark | E::Adopt | E::Dominance | E::Expedition => 0.8 * card,
            E::Digging(count) => times(count.min(3), 0.25 * card),
            E::Worker => self.worker(self.zoo.player.workers) + self.weights.active_worker * tempo,
            E::Upgrade | E::UpgradeOrWorker => self.best_upgrade(),
            E::PartnerZoo | E::University => 1.5 * tempo + 3.0 * rates.time,
            E::Free(Tile::Pavilion) => self.appeal,
            E::Free(Tile::Kiosk) => 2.0 * rates.income,
            E::Free(tile) => {
                times(self.zoo.parts.shape(tile).size(), 2.0 * rates.money) + 0.7 * tempo
            }
            E::FreeHouse => 8.0 * rates.money + tempo,
            E::Posturing(count) => times(count, kiosk),
            E::Pouch(count) => times(spare(count), 2.0 * self.appeal - 0.7 * card),
            E::Sunbathing(count) => times(spare(count), (4.0 * rates.money - 0.6 * card).max(0.0)),
            E::Jumping(count) => times(count, rates.money),
            E::Pilfering(count) => times(count, 3.0 * rates.money),
            E::SharkAttack(count) => times(count, 2.0 * self.appeal),
            E::Determination => 3.5,
            E::Action(_) | E::Hypnosis | E::Hypnotise(_) => 2.2,
            E::Resistance => 5.0,
            E::Adapt(_) | E::Glide(_) | E::Grow | E::Donate | E::GlideReward => 1.2,
            E::Milestone(_) => 8.0 * rates.money,
            E::Uncover => self.best_edge(),
            E::Charges(count) => times(count, self.weights.kept * tempo),
            E::Marketing
            | E::ChargedMarketing
            | E::ExtraShift
            | E::Multiplier(_)
            | E::CopyBonus
            | E::Reef => 1.4 * tempo,
            E::Clever | E::Boost(_) | E::Venom(_) | E::Constriction | E::Symbiosis | E::CutDown => {
                0.7 * tempo
            }
            E::Trade | E::Camouflage => 0.3 * tempo,
            _ => 0.0,
        }
    }

    pub fn total(&self, effects: &[Effect]) -> f32 {
        effects.iter().map(|&it| self.worth(it)).sum()
    }

    /// Effects that come in every break. All but points are worth less as the game goes on.
    pub fn regular(&self, effects: &[Effect]) -> f32 {
        let rates = &self.rates;
        let each = |&effect: &Effect| match effect {
            Effect::Gain(Resource::Money, amount) => self.amount(amount) * rates.income,
            Effect::Gain(Resource::Conservation, _) => self.worth(effect) * rates.breaks,
            _ => self.weights.regular * self.worth(effect) * (rates.breaks - 0.4).max(0.0),
        };
        effects.iter().map(each).sum()
    }

    /// The best bonus that is still covered on the left edge.
    pub fn best_edge(&self) -> f32 {
        let spaces = self.zoo.map.edge.iter().zip(self.zoo.player.uncovered);
        let worth = |space: &EdgeSpace| {
            self.total(&space.bonus)
                + if space.is_income {
                    self.regular(&space.bonus)
                } else {
                    0.0
                }
        };
        spaces
            .filter(|(_, gone)| !gone)
            .map(|(space, _)| worth(space))
            .fold(0.0, f32::max)
    }

    /// How many more of an icon a zoo should gain.
    fn to_come(&self, icon: Icon) -> f32 {
        let share = match icon {
            Icon::Bear | Icon::Pet => 0.08,
            _ if icon.is_category() => 0.19,
            _ => 0.24,
        };
        share * self.weights.animals_a_turn * self.rates.turns
    }

    /// What a sponsor in the zoo has yet to give.
    pub fn lasting(&self, sponsor: &Sponsor) -> f32 {
        let rates = &self.rates;
        let zoos = self.zoo.table.players.len() as f32;
        let ongoing = |&rule: &Ongoing| match rule {
            Ongoing::Own(icon, effect) => 1.2 * self.to_come(icon) * self.worth(effect),
            Ongoing::Any(icon, resource, amount) => {
                0.85 * zoos * self.to_come(icon) * f32::from(amount) * self.unit(resource)
            }
            Ongoing::NewKind(effect) => 4.0 * rates.time * self.worth(effect),
            Ongoing::Discount(_, amount) => {
                0.4 * self.weights.animals_a_turn * rates.turns * f32::from(amount) * rates.money
            }
            Ongoing::Survey(_) => 0.5 * rates.turns * rates.money,
            Ongoing::Perk(perk) => {
                rates.time
                    * match perk {
                        Perk::Specialist => 9.0,
                        Perk::SmallEncore | Perk::BorderFinds | Perk::AnyTerrain => 6.0,
                        Perk::EasyProjects
                        | Perk::SecondCopy
                        | Perk::Gardener
                        | Perk::Migration
                        | Perk::CheapDonations
                        | Perk::LargeWaiver
                        | Perk::BorderExpansion => 3.5,
                        Perk::Immune => 1.0,
                        Perk::WildCharges | Perk::DoubleBonuses => 0.0,
                        Perk::NoBonuses => -9.0,
                    }
            }
        };
        let last = sponsor.end_game.map_or(0.0, |(resource, amount)| {
            self.at_the_end(amount)
                * if resource == Resource::Appeal {
                    1.0
                } else {
                    CONSERVATION
                }
        });
        self.weights.ongoing * sponsor.ongoing.iter().map(ongoing).sum::<f32>()
            + self.regular(&sponsor.income)
            + last
    }

    /// What icons give as they enter the zoo, apart from projects.
    fn arrival(&self, icons: Icons) -> f32 {
        let plain: f32 = icons
            .iter()
            .map(|(icon, count)| self.icon(icon) * f32::from(count))
            .sum();
        plain
            + self
                .zoo
                .ongoing()
                .map(|(_, rule)| self.trigger(rule, icons))
                .sum::<f32>()
    }

    fn trigger(&self, rule: Ongoing, icons: Icons) -> f32 {
        match rule {
            Ongoing::Own(icon, effect) if icons[icon] > 0 => {
                f32::from(icons[icon]) * self.worth(effect)
            }
            Ongoing::Any(icon, resource, amount) => {
                f32::from(icons[icon]) * f32::from(amount) * self.unit(resource)
            }
            _ => 0.0,
        }
    }

    /// All that playing an animal gives.
    pub fn animal_gain(&self, animal: &Animal) -> f32 {
        let ability = |&effect: &Effect| match effect.plain() {
            // Its own icon counts too.
            Effect::Gain(resource, amount @ Amount::Per { of, .. }) => {
                f32::from(amount.at(self.count(of) + 1)) * self.unit(resource)
            }
            other => self.weights.ability * self.worth(other),
        };
        let reef = animal.reef.map_or(0.0, |own| {
            let others = self.zoo.animals().filter_map(|(_, it)| it.reef);
            others.chain([own]).map(|it| self.worth(it)).sum()
        });
        f32::from(animal.appeal) * self.appeal
            + f32::from(animal.conservation) * CONSERVATION
            + f32::from(animal.reputation) * self.unit(Resource::Reputation)
            + animal.abilities.iter().map(ability).sum::<f32>()
            + self.weights.animal * self.rates.use_left
            + reef
            + self.arrival(animal.icons)
    }

    /// All that playing a sponsor gives.
    pub fn sponsor_gain(&self, sponsor: &Sponsor) -> f32 {
        let own = sponsor
            .ongoing
            .iter()
            .map(|&rule| self.trigger(rule, sponsor.icons));
        let tile = sponsor.tile.map_or(0.0, |_| 1.0 + self.rates.income);
        self.total(&sponsor.on_play)
            + own.sum::<f32>()
            + tile
            + self.weights.sponsor * self.rates.use_left
            + self.lasting(sponsor)
            + self.arrival(sponsor.icons)
    }
}
