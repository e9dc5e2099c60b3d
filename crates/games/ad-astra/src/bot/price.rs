//! Hands and prices with a byte for each resource, so that all six are compared at once.
//! Looking ahead spends much of its time on this.

use crate::components::{Cost, Goods, Resource};

const ONES: u64 = 0x0101_0101_0101;
const TOPS: u64 = 0x80 * ONES;
/// The ores are the last three resources.
const BEFORE_ORES: u32 = 24;

#[derive(Clone, Copy)]
pub struct Hand(u64);

#[derive(Clone, Copy, Default)]
pub struct Price {
    fixed: u64,
    any_ore: usize,
}

fn packed(Goods([a, b, c, d, e, f]): Goods) -> u64 {
    u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
}

/// No count falls below 0. None may be above 127.
fn less(from: u64, taken: u64) -> u64 {
    let differences = (from | TOPS) - taken;
    let enough = differences & TOPS;
    differences & (enough - (enough >> 7))
}

fn count(cards: u64) -> usize {
    (cards.wrapping_mul(ONES) >> 40 & 0xff) as usize
}

impl Price {
    pub fn of(cost: Cost) -> Self {
        Self {
            fixed: packed(cost.fixed),
            any_ore: cost.any_ore.into(),
        }
    }
}

impl Hand {
    pub fn of(goods: Goods) -> Self {
        Self(packed(goods))
    }

    /// As [`Cost::missing`].
    pub fn short_of(self, price: Price) -> usize {
        let spare_ore = count(less(self.0, price.fixed) >> BEFORE_ORES);
        count(less(price.fixed, self.0)) + price.any_ore.saturating_sub(spare_ore)
    }

    /// What is left after paying as much of a price as it can, from its largest heaps of ore.
    pub fn less(self, price: Price) -> Self {
        let mut left = less(self.0, price.fixed);
        for _ in 0..price.any_ore {
            let places = Resource::ORES.into_iter().map(|ore| 8 * ore as u32);
            let most = places.max_by_key(|place| left >> place & 0xff);
            left = less(left, most.map_or(0, |place| 1 << place));
        }
        Self(left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use baize_rules::Chance;

    #[test]
    fn a_hand_is_as_short_as_the_rules_say() {
        let mut chance = Chance::new(1);
        for most in [2, 4, 26].repeat(200) {
            let mut goods = || Goods([0; 6].map(|_| chance.below(most) as u8));
            let (hand, fixed) = (goods(), goods());
            let any_ore = chance.below(most) as u8;
            let cost = Cost { fixed, any_ore };
            let (short, left) = (cost.missing(hand), Hand::of(hand).less(Price::of(cost)));
            assert_eq!(Hand::of(hand).short_of(Price::of(cost)), usize::from(short));
            assert_eq!(
                count(left.0),
                usize::from(hand.count() - (cost.count() - short))
            );
        }
    }
}
