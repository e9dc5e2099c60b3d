//! Small sets, which are saved as lists.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, marker::PhantomData, ops};

/// One of at most 64 things.
pub trait Member: Copy {
    fn index(self) -> usize;
    fn at(index: usize) -> Self;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T: Member> Set<T> {
    pub const EMPTY: Self = Self::of_bits(0);

    pub(crate) const fn of_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    pub fn only(member: T) -> Self {
        Self::of_bits(1 << member.index())
    }

    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 != 0
    }

    pub fn insert(&mut self, member: T) {
        self.0 |= 1 << member.index();
    }

    pub fn remove(&mut self, member: T) {
        self.0 &= !(1 << member.index());
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn first(self) -> Option<T> {
        (self.0 != 0).then(|| T::at(self.0.trailing_zeros() as usize))
    }

    pub fn iter(mut self) -> impl Iterator<Item = T> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member> ops::BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::of_bits(self.0 | other.0)
    }
}

impl<T: Member> ops::BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::of_bits(self.0 & other.0)
    }
}

impl<T: Member> ops::Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::of_bits(self.0 & !other.0)
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        (members.into_iter()).fold(Self::EMPTY, |set, member| set | Self::only(member))
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Member + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Member + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}
