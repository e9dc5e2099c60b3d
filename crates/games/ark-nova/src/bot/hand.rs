//! The plan: which cards of the hand are worth playing, and which empty enclosures await them.

use super::outlook::Outlook;
use super::rates::ramp;
use crate::Building;
use crate::components::*;

/// What a hand and the empty enclosures come to.
#[derive(Default)]
pub struct Hand {
    pub value: f32,
    /// How many animals could be played as things stand.
    pub housed: f32,
    /// The icons that are likely to be played, and then the small and the large animals.
    pub icons: [f32; Icon::ALL.len()],
    pub classes: [f32; Class::ALL.len()],
}

/// An animal that the seat could plan for.
pub struct Wish<'a> {
    pub card: Card,
    pub animal: &'a Animal,
    pub price: f32,
    /// What it gives, less its price and its enclosure's.
    pub gain: f32,
    /// The chance that its conditions will be met.
    pub chance: f32,
}

impl Wish<'_> {
    pub fn hexes(&self) -> f32 {
        hexes(self.animal)
    }

    pub fn promise(&self) -> f32 {
        self.chance * self.gain.max(0.3)
    }
}

/// The land that an animal takes.
fn hexes(animal: &Animal) -> f32 {
    animal.standard.or(animal.aquarium).unwrap_or(1).into()
}

impl<'a> Outlook<'a> {
    pub fn wish(&self, card: Card) -> Option<Wish<'a>> {
        let animal = self.zoo.parts.animal(card)?;
        let price = f32::from(self.zoo.price(card, None).total());
        let is_banned = self.zoo.banned() == Some(animal.class());
        let chance = self.chance(card, &animal.conditions, self.zoo.free_waivers(animal));
        Some(Wish {
            card,
            animal,
            price,
            gain: self.animal_gain(animal)
                - self.mind.thrift * self.rates.money * (price + 2.0 * hexes(animal)),
            chance: if is_banned { 0.0 } else { chance },
        })
    }

    /// The animals in the hand, and those that could be played from the display, best first.
    pub fn wishes(&self) -> Vec<Wish<'a>> {
        let held = (self.own.hand & self.mind.known.get() & Cards::ANIMALS).iter();
        let mut wishes: Vec<Wish> = held.filter_map(|card| self.wish(card)).collect();
        if self.zoo.is_upgraded(ActionKind::Animals) {
            let offered = self
                .zoo
                .in_range()
                .filter(|&it| self.mind.known.get().contains(it));
            let best = offered
                .filter_map(|card| self.wish(card))
                .max_by(|a, b| a.promise().total_cmp(&b.promise()));
            wishes.extend(best.map(|it| Wish {
                chance: self.weights.display * it.chance,
                ..it
            }));
        }
        sort_by_worth(&mut wishes, Wish::promise);
        wishes
    }

    fn chance(&self, card: Card, conditions: &[Condition], mut waivers: u8) -> f32 {
        let step = self.weights.condition * (0.4 + 0.6 * ramp(self.rates.turns, 0.0, 14.0));
        let mut chance = 1.0;
        for &condition in conditions {
            let missing = match condition {
                Condition::Icon(icon, count) => count.saturating_sub(self.icons[icon]),
                _ => self.zoo.missing(card, condition),
            };
            for _ in waivers.min(missing)..missing {
                chance *= match condition {
                    Condition::AppealAtMost(_) => 0.0,
                    Condition::Upgraded(ActionKind::Sponsors) => 0.4 * step,
                    Condition::PartnerZoo if self.zoo.player.partners.len() >= 2 => 0.4 * step,
                    _ => step,
                };
            }
            waivers = waivers.saturating_sub(missing);
        }
        chance
    }

    fn held_sponsor(&self, card: Card, sponsor: &Sponsor) -> (f32, f32) {
        // The same strength would have raised that much money.
        let gain = self.sponsor_gain(sponsor) - f32::from(sponsor.level) * self.rates.money;
        let chance = self.chance(card, &sponsor.conditions, 0) * ramp(self.rates.turns, 0.0, 3.0);
        (self.weights.held_sponsor * chance * gain.max(0.0), chance)
    }

    /// Roughly what a card adds to a hand, leaving aside enclosures, money and projects.
    pub fn card_worth(&self, card: Card) -> f32 {
        let more = match self.zoo.parts.face(card) {
            _ if !self.mind.known.get().contains(card) => return self.mind.unseen,
            Some(Face::Sponsor(sponsor)) => self.held_sponsor(card, sponsor).0,
            Some(Face::Project(_)) => 1.0,
            _ => self
                .wish(card)
                .map_or(0.0, |it| self.weights.held_animal * it.promise()),
        };
        self.weights.card + more
    }

    pub fn hand(&self) -> Hand {
        let (mut hand, rates) = (Hand::default(), &self.rates);
        let mut worths = Vec::with_capacity(self.own.hand.len());
        let is_open = |it: &&Building| {
            it.tile.is_special() || it.load == 0 && it.tile.standard_size().is_some()
        };
        let mut homes: Vec<Building> = self
            .zoo
            .player
            .buildings
            .iter()
            .filter(is_open)
            .copied()
            .collect();
        let mut money = f32::from(self.zoo.player.money);
        let wait = if rates.until_break < rates.turns {
            12.0 + 0.25 * f32::from(self.zoo.player.appeal)
        } else {
            5.0
        };
        let mut turns = 0.0;
        for wish in self.wishes() {
            let is_housed = self.house(&wish, &mut homes);
            let cost = wish.price + if is_housed { 0.0 } else { 2.0 * wish.hexes() };
            let mut chance = wish.chance
                * (1.0 - self.weights.shortfall * (cost - money).max(0.0) / wait).max(0.25);
            let needs = turns + if is_housed { 1.0 } else { 2.0 };
            chance *= ramp(rates.turns - needs, -1.0, 1.5);
            if !is_housed && !self.mind.has_room(&self.zoo, wish.card, wish.animal) {
                chance *= 0.15;
            }
            money -= cost * wish.chance;
            turns += wish.chance * if is_housed { 1.0 } else { 1.8 };
            if is_housed {
                let share = self.weights.spare_home * ramp(rates.turns, 1.0, 8.0) * (1.0 - chance)
                    + self.weights.home * chance;
                hand.value +=
                    2.0 * wish.hexes() * rates.money * share + self.weights.housed * chance;
                hand.housed += chance;
            }
            let soon = self.weights.held_icon * chance * if is_housed { 1.2 } else { 0.9 };
            hand.expect(wish.animal.icons, soon);
            hand.classes[wish.animal.class() as usize] += soon;
            let worth = self.weights.held_animal * chance * wish.gain.max(0.3);
            if self.own.hand.contains(wish.card) {
                worths.push(self.weights.card * rates.use_left + worth);
            } else {
                hand.value += worth;
            }
        }
        for card in (self.own.hand - (self.mind.known.get() & Cards::ANIMALS)).iter() {
            worths.push(match self.zoo.parts.sponsor(card) {
                _ if !self.mind.known.get().contains(card) => self.mind.unseen * rates.use_left,
                Some(sponsor) => {
                    let (worth, chance) = self.held_sponsor(card, sponsor);
                    hand.expect(sponsor.icons, 0.7 * self.weights.held_icon * chance);
                    self.weights.card * rates.use_left + worth
                }
                None => self.weights.card * rates.use_left,
            });
        }
        sort_by_worth(&mut worths, |it| *it);
        let (mut share, limit) = (1.0, self.zoo.player.hand_limit());
        for (at, worth) in worths.into_iter().enumerate() {
            // Cards over the limit must be played before the break.
            let over = (at + 1).saturating_sub(limit) as f32;
            let kept = if over > 0.0 {
                0.25 + 0.75 * ramp(rates.until_break - 1.5 * over, -1.5, 3.0)
            } else {
                1.0
            };
            hand.value += share * kept * worth;
            share *= if at > 0 { self.weights.next_card } else { 1.0 };
        }
        hand.value += self.spare_homes(&homes) + self.marks();
        hand
    }

    /// Gives an animal the cheapest home that it could take, and says whether there was one.
    pub fn house(&self, wish: &Wish, homes: &mut [Building]) -> bool {
        let (zoo, animal) = (&self.zoo, wish.animal);
        if let Some(mut cubes) = animal.aquarium {
            let is_tank =
                |it: &Building| it.tile.is_aquarium() && zoo.suits(animal, it.hexes).is_ok();
            let room = homes
                .iter()
                .filter(|it| is_tank(it))
                .map(|it| zoo.room(it))
                .reduce(|a, b| a + b);
            if room >= Some(cubes) {
                for tank in homes.iter_mut().filter(|it| is_tank(it)) {
                    let taken = cubes.min(zoo.room(tank));
                    (tank.load, cubes) = (tank.load + taken, cubes - taken);
                }
                return true;
            }
        }
        let fitting = homes
            .iter_mut()
            .filter(|it| zoo.takes(wish.card, animal, it).is_ok());
        let Some(home) = fitting.min_by_key(|it| it.tile.standard_size()) else {
            return animal.flock().is_some() && !zoo.homes(wish.card).is_empty();
        };
        home.load += animal.cubes_in(home.tile).unwrap_or(1);
        true
    }

    /// Room that no animal is meant for yet. The more there is, the longer it will stand empty.
    fn spare_homes(&self, homes: &[Building]) -> f32 {
        let (mut standard, mut special) = (0.0, 0.0);
        for home in homes {
            match self.zoo.size(home) {
                Some(size) if home.load == 0 => standard += f32::from(size.min(5)),
                Some(_) => {}
                None => special += self.weights.spare_cube * f32::from(self.zoo.room(home)),
            }
        }
        let hexes = standard.min(5.0)
            + 0.55 * (standard - 5.0).max(0.0)
            + special * ramp(self.rates.turns, -6.0, 18.0);
        2.0 * hexes * self.rates.money * self.weights.spare_home * ramp(self.rates.turns, 1.0, 8.0)
    }

    fn marks(&self) -> f32 {
        let marked = self
            .zoo
            .table
            .folders()
            .filter(|(_, it)| it.mark == Some(self.zoo.seat));
        let worth =
            marked.map(|(number, it)| self.card_worth(it.card) * (0.8 - 0.08 * f32::from(number)));
        self.rates.use_left * worth.sum::<f32>()
    }
}

impl Hand {
    fn expect(&mut self, icons: Icons, chance: f32) {
        for (icon, count) in icons.iter() {
            self.icons[icon as usize] += chance * f32::from(count);
        }
    }
}

/// Best first, and equals in their order. The lists are short, and this is little code.
pub fn sort_by_worth<T>(items: &mut [T], worth: impl Fn(&T) -> f32) {
    for next in 1..items.len() {
        let own = worth(&items[next]);
        let passed = items[..next]
            .iter()
            .rev()
            .take_while(|it| worth(it) < own)
            .count();
        items[next - passed..=next].rotate_right(1);
    }
}
