//! Resource cards in any number, and prices.

use super::Resource;
use baize_rules::written_as_text;
use serde::{Deserialize, Serialize};
use std::{fmt, ops, str::FromStr};

/// How many cards of each resource the box holds.
pub const CARDS_EACH: u8 = 25;

/// Some resource cards, written `W2 F1`, or `-` for none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Goods(pub [u8; 6]);

impl Goods {
    pub const NONE: Self = Self([0; 6]);

    pub fn of(resource: Resource, count: u8) -> Self {
        let mut goods = Self::NONE;
        goods[resource] = count;
        goods
    }

    pub fn count(self) -> u8 {
        self.0.into_iter().fold(0, u8::saturating_add)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Each resource that is here, with its count.
    pub fn iter(self) -> impl Iterator<Item = (Resource, u8)> + Clone {
        (Resource::ALL.into_iter().zip(self.0)).filter(|&(_, count)| count > 0)
    }

    /// The cards one by one.
    pub fn cards(self) -> impl Iterator<Item = Resource> + Clone {
        (self.iter()).flat_map(|(resource, count)| std::iter::repeat_n(resource, count.into()))
    }

    pub fn kinds(self) -> u8 {
        self.iter().count() as u8
    }

    /// The size of the largest set of one resource.
    pub fn most_alike(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The cards that are in both.
    pub fn common(self, other: Self) -> Self {
        self - (self - other)
    }

    pub fn ores(self) -> Self {
        let [_, _, _, x, y, z] = self.0;
        Self([0, 0, 0, x, y, z])
    }

    /// Visits every way to pick so many of these cards.
    pub fn choose(self, count: u8, visit: &mut dyn FnMut(Self)) {
        if count <= self.count() {
            self.choose_from(0, count, Self::NONE, visit);
        }
    }

    fn choose_from(self, kind: usize, count: u8, mut picked: Self, visit: &mut dyn FnMut(Self)) {
        if count == 0 {
            return visit(picked);
        }
        let later = self.0[kind + 1..]
            .iter()
            .copied()
            .fold(0, u8::saturating_add);
        for taken in (count.saturating_sub(later)..=count.min(self.0[kind])).rev() {
            picked.0[kind] = taken;
            self.choose_from(kind + 1, count - taken, picked, visit);
        }
    }
}

impl ops::Index<Resource> for Goods {
    type Output = u8;

    fn index(&self, resource: Resource) -> &u8 {
        &self.0[resource as usize]
    }
}

impl ops::IndexMut<Resource> for Goods {
    fn index_mut(&mut self, resource: Resource) -> &mut u8 {
        &mut self.0[resource as usize]
    }
}

impl ops::Add for Goods {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| {
            self.0[i].saturating_add(other.0[i])
        }))
    }
}

/// No count falls below 0, so `price - hand` is what is missing.
impl ops::Sub for Goods {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| {
            self.0[i].saturating_sub(other.0[i])
        }))
    }
}

impl FromIterator<Resource> for Goods {
    fn from_iter<I: IntoIterator<Item = Resource>>(cards: I) -> Self {
        (cards.into_iter()).fold(Self::NONE, |goods, card| goods + Self::of(card, 1))
    }
}

impl fmt::Display for Goods {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut gap = "";
        for (resource, count) in self.iter() {
            write!(f, "{gap}{}{count}", resource.letter())?;
            gap = " ";
        }
        f.write_str(if self.is_empty() { "-" } else { "" })
    }
}

impl fmt::Debug for Goods {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Goods {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(Cost { fixed, any_ore: 0 }) => Ok(fixed),
            _ => Err(format!(
                "{text:?} is not a list of cards such as W2 F1, with up to {CARDS_EACH} each of W, F, E, X, Y and Z"
            )),
        }
    }
}

written_as_text!(Goods);

/// A price, written `W1 F1 ore1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub fixed: Goods,
    /// So many more ore cards, of the builder's choice.
    pub any_ore: u8,
}

impl Cost {
    pub fn count(self) -> u8 {
        self.fixed.count().saturating_add(self.any_ore)
    }

    /// How many cards a hand is short of it.
    pub fn missing(self, hand: Goods) -> u8 {
        let spare_ore = (hand - self.fixed).ores().count();
        (self.fixed - hand).count() + self.any_ore.saturating_sub(spare_ore)
    }

    pub fn is_exactly(self, payment: Goods) -> bool {
        self.missing(payment) == 0 && payment.count() == self.count()
    }

    /// Visits every way in which a hand could pay it.
    pub fn payments(self, hand: Goods, visit: &mut dyn FnMut(Goods)) {
        if hand.covers(self.fixed) {
            let spare_ore = (hand - self.fixed).ores();
            spare_ore.choose(self.any_ore, &mut |ore| visit(self.fixed + ore));
        }
    }
}

impl FromStr for Cost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut cost = Self::default();
        for word in text.split([' ', ',']).filter(|w| !matches!(*w, "" | "-")) {
            let wrong = || {
                format!("{word:?} is not W, F, E, X, Y, Z or ore with a count up to {CARDS_EACH}")
            };
            let kind = word.trim_end_matches(|c: char| c.is_ascii_digit());
            let lettered = |resource: &Resource| kind.eq_ignore_ascii_case(&resource.name()[..1]);
            let total = match Resource::ALL.into_iter().find(lettered) {
                Some(resource) => &mut cost.fixed[resource],
                None if kind.eq_ignore_ascii_case("ore") => &mut cost.any_ore,
                None => return Err(wrong()),
            };
            let count: u8 = word[kind.len()..].parse().map_err(|_| wrong())?;
            *total = total.saturating_add(count);
            if *total > CARDS_EACH {
                return Err(wrong());
            }
        }
        Ok(cost)
    }
}
