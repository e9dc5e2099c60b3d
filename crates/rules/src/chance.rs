use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

/// The 256 bits that decide every shuffle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

/// Randomness that is the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self(ChaCha8Rng::from_seed(seed.into().0))
    }

    /// One of many independent sequences from one seed. Stream 0 is [`Chance::new`].
    pub fn stream(seed: impl Into<Seed>, stream: u64) -> Self {
        let mut chance = Self::new(seed);
        chance.0.set_stream(stream);
        chance
    }

    /// A number from 0 up to, but not including, `limit`, which must be above 0.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit)
    }

    pub fn bits(&mut self) -> u64 {
        self.0.random()
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u32) as usize])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
