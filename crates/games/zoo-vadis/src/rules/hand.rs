//! Tokens behind a screen, and which of them make up a payment.

use serde::{Deserialize, Serialize};

/// Some laurel tokens, told apart by value alone. They are written as a list of values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Tokens([u8; 5]);

impl Tokens {
    pub const NONE: Self = Self([0; 5]);

    pub fn count(self, value: u8) -> u8 {
        let index = usize::from(value).wrapping_sub(1);
        self.0.get(index).copied().unwrap_or(0)
    }

    pub fn len(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn worth(self) -> u32 {
        (1..)
            .zip(self.0)
            .map(|(value, count)| value * u32::from(count))
            .sum()
    }

    /// From low to high.
    pub fn values(self) -> impl Iterator<Item = u8> {
        (1..=5).flat_map(move |value| std::iter::repeat_n(value, self.count(value).into()))
    }

    /// `value` must be from 1 to 5.
    pub(crate) fn of(value: u8, count: u8) -> Self {
        let mut tokens = Self::NONE;
        tokens.0[usize::from(value) - 1] = count;
        tokens
    }

    pub(crate) fn plus(self, more: Self) -> Self {
        Self(std::array::from_fn(|index| {
            self.0[index].saturating_add(more.0[index])
        }))
    }

    /// Without as many of `less` as there are.
    pub(crate) fn minus(self, less: Self) -> Self {
        Self(std::array::from_fn(|index| {
            self.0[index].saturating_sub(less.0[index])
        }))
    }

    pub(crate) fn holds(self, some: Self) -> bool {
        some.minus(self).is_empty()
    }

    /// The cheapest tokens that would bribe so many peacocks.
    pub(crate) fn cheapest_bribes(self, peacocks: u8) -> Option<Self> {
        let (mut bribes, mut wanted) = (Self::NONE, peacocks);
        for index in 1..5 {
            bribes.0[index] = self.0[index].min(wanted);
            wanted -= bribes.0[index];
        }
        (wanted == 0).then_some(bribes)
    }

    /// Every way to bribe so many peacocks.
    pub(crate) fn all_bribes(self, peacocks: u8) -> Vec<Self> {
        let mut ways = vec![Self::NONE];
        for value in 2..=5 {
            let extend = |way: Self| {
                let most = self.count(value).min(peacocks - way.len() as u8);
                (0..=most).map(move |count| way.plus(Self::of(value, count)))
            };
            ways = ways.into_iter().flat_map(extend).collect();
        }
        ways.retain(|way| way.len() == u32::from(peacocks));
        ways
    }

    /// The tokens that add up to `amount`: with the most I tokens, then the fewest tokens, then
    /// the lowest high ones (ZV-26).
    fn exactly(self, amount: u8) -> Option<Self> {
        let [ones, twos, threes, fours, fives] = self.0;
        (0..=ones.min(amount)).rev().find_map(|one| {
            let (mut best, rest) = (None::<Self>, amount - one);
            for five in 0..=fives.min(rest / 5) {
                let rest = rest - 5 * five;
                for four in 0..=fours.min(rest / 4) {
                    let rest = rest - 4 * four;
                    for three in 0..=threes.min(rest / 3) {
                        let rest = rest - 3 * three;
                        let set = Self([one, rest / 2, three, four, five]);
                        let fits = rest.is_multiple_of(2) && rest / 2 <= twos;
                        if fits && best.is_none_or(|best| set.len() < best.len()) {
                            best = Some(set);
                        }
                    }
                }
            }
            best
        })
    }

    /// What is left and what is paid, breaking a token if that is allowed and needed.
    fn split(self, amount: u8, makes_change: bool) -> Option<(Self, Self)> {
        let breakable = (2..=5).filter(|&value| makes_change && self.count(value) > 0);
        let broken = breakable.map(|value| self.minus(Self::of(value, 1)).plus(Self::of(1, value)));
        [self].into_iter().chain(broken).find_map(|hand| {
            let paid = hand.exactly(amount)?;
            Some((hand.minus(paid), paid))
        })
    }
}

impl From<Tokens> for Vec<u8> {
    fn from(tokens: Tokens) -> Self {
        tokens.values().collect()
    }
}

impl TryFrom<Vec<u8>> for Tokens {
    type Error = &'static str;

    fn try_from(values: Vec<u8>) -> Result<Self, Self::Error> {
        if values.len() > u8::MAX.into() || values.iter().any(|value| !(1..=5).contains(value)) {
            return Err("tokens are a list of up to 255 values from 1 to 5");
        }
        Ok((values.into_iter()).fold(Self::NONE, |tokens, value| tokens.plus(Self::of(value, 1))))
    }
}

/// A hand that is paying, and whether one of its IIs is a special token with its bonus to come.
#[derive(Clone, Copy, Debug)]
pub struct Purse {
    pub tokens: Tokens,
    pub has_special: bool,
}

impl Purse {
    /// Takes out named tokens. The special one goes last.
    pub fn give(&mut self, tokens: Tokens) -> Option<Tokens> {
        self.tokens.holds(tokens).then(|| {
            self.tokens = self.tokens.minus(tokens);
            self.has_special &= self.tokens.count(2) > 0;
            tokens
        })
    }

    /// Takes out exactly `amount`, sparing the special token if the rest will do.
    pub fn pay(&mut self, amount: u8, makes_change: bool) -> Option<Tokens> {
        let special = Tokens::of(2, self.has_special.into());
        if let Some((left, paid)) = self.tokens.minus(special).split(amount, makes_change) {
            self.tokens = left.plus(special);
            return Some(paid);
        }
        let (left, paid) = self.tokens.split(amount, makes_change)?;
        (self.tokens, self.has_special) = (left, false);
        Some(paid)
    }

    /// Takes out the least that covers `amount`, or else everything.
    pub fn pay_at_least(&mut self, amount: u8, makes_change: bool) -> Tokens {
        let worth = self.tokens.worth() as u8;
        (amount.min(worth)..=worth)
            .find_map(|amount| self.pay(amount, makes_change))
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paid(hand: &[u8], has_special: bool, amount: u8) -> (Vec<u8>, Vec<u8>, bool) {
        let tokens = hand.to_vec().try_into().unwrap();
        let mut purse = Purse {
            tokens,
            has_special,
        };
        let paid = purse.pay(amount, true).unwrap();
        (paid.into(), purse.tokens.into(), purse.has_special)
    }

    #[test]
    fn a_payment_prefers_ones_then_few_tokens_then_low_ones() {
        assert_eq!(paid(&[1, 1, 2, 4], false, 4).0, [1, 1, 2]);
        assert_eq!(paid(&[2, 2, 4], false, 4).0, [4]);
        assert_eq!(paid(&[2, 3, 4, 5], false, 7).0, [3, 4]);
    }

    #[test]
    fn the_lowest_token_that_helps_is_broken() {
        assert_eq!(paid(&[3, 5], false, 2), (vec![1, 1], vec![1, 5], false));
        assert_eq!(paid(&[2, 5], false, 4), (vec![1; 4], vec![1, 2], false));
    }

    #[test]
    fn a_special_token_is_spared_while_the_rest_is_enough() {
        assert_eq!(paid(&[2, 3], true, 2), (vec![1, 1], vec![1, 2], true));
        assert!(!paid(&[2, 3], true, 4).2);
    }
}
