//! Cards by their printed numbers, and sets of them as bits.

use serde::{Deserialize, Serialize};
use std::{fmt, ops};

/// A card of the zoo deck or a setup project, by its printed number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u16", try_from = "u16")]
pub struct Card(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    Project,
    Sponsor,
    Animal,
}

const WORDS: usize = 6;
/// The number of the first card in each word of a set.
const FIRSTS: [u16; WORDS] = [101, 201, 265, 401, 465, 529];

impl Card {
    pub(super) const LIMIT: usize = 64 * WORDS;

    pub fn new(number: u16) -> Option<Self> {
        let word = FIRSTS
            .iter()
            .position(|&first| (first..first + 64).contains(&number))?;
        Some(Self(64 * word as u16 + number - FIRSTS[word]))
    }

    pub fn number(self) -> u16 {
        FIRSTS[self.index() / 64] + self.0 % 64
    }

    /// Below 384, for tables with an entry for each card.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn kind(self) -> CardKind {
        match self.0 / 64 {
            0 => CardKind::Project,
            1 | 2 => CardKind::Sponsor,
            _ => CardKind::Animal,
        }
    }
}

impl From<Card> for u16 {
    fn from(card: Card) -> Self {
        card.number()
    }
}

impl TryFrom<u16> for Card {
    type Error = String;

    fn try_from(number: u16) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| {
            format!(
                "{number} is not a card number: projects are 101 to 164, sponsors 201 to 328 and animals 401 to 592"
            )
        })
    }
}

/// In order of number: projects, sponsors, animals.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Card>", from = "Vec<Card>")]
pub struct Cards([u64; WORDS]);

impl Cards {
    pub const NONE: Self = Self([0; WORDS]);
    pub const PROJECTS: Self = Self([!0, 0, 0, 0, 0, 0]);
    pub const SPONSORS: Self = Self([0, !0, !0, 0, 0, 0]);
    pub const ANIMALS: Self = Self([0, 0, 0, !0, !0, !0]);

    pub fn contains(&self, card: Card) -> bool {
        self.0[card.index() / 64] >> (card.0 % 64) & 1 == 1
    }

    pub fn insert(&mut self, card: Card) {
        self.0[card.index() / 64] |= 1 << (card.0 % 64);
    }

    pub fn remove(&mut self, card: Card) {
        self.0[card.index() / 64] &= !(1 << (card.0 % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn first(&self) -> Option<Card> {
        self.iter().next()
    }

    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        let (mut words, mut at) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as u16;
            words[at] &= words[at] - 1;
            Some(Card(64 * at as u16 + bit))
        })
    }
}

impl ops::BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl ops::BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl ops::Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut set = Self::NONE;
        cards.into_iter().for_each(|card| set.insert(card));
        set
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        [card].into_iter().collect()
    }
}

impl From<Vec<Card>> for Cards {
    fn from(cards: Vec<Card>) -> Self {
        cards.into_iter().collect()
    }
}

impl From<Cards> for Vec<Card> {
    fn from(cards: Cards) -> Self {
        cards.iter().collect()
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.number())
    }
}

/// A final scoring card, by its printed number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Goal(pub u8);
