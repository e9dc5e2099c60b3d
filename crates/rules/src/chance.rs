use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// The 256 bits that decide every shuffle of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Seed(pub [u8; 32]);

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a seed is a whole number or 64 hex digits")]
enum Written {
    Number(u64),
    Hex(String),
}

impl From<Seed> for Written {
    fn from(seed: Seed) -> Self {
        let number = u64::from_le_bytes(std::array::from_fn(|index| seed.0[index]));
        // Many JSON tools round anything larger.
        if seed == number.into() && number < 1 << 53 {
            Self::Number(number)
        } else {
            Self::Hex(seed.0.iter().map(|byte| format!("{byte:02x}")).collect())
        }
    }
}

impl TryFrom<Written> for Seed {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let hex = match written {
            Written::Number(number) => return Ok(number.into()),
            Written::Hex(hex) => hex,
        };
        let digits: Option<Vec<u32>> = hex.chars().take(65).map(|c| c.to_digit(16)).collect();
        let digits = (digits.filter(|digits| digits.len() == 64))
            .ok_or("a seed is a whole number or 64 hex digits")?;
        Ok(Self(std::array::from_fn(|index| {
            (digits[2 * index] * 16 + digits[2 * index + 1]) as u8
        })))
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

/// Randomness that is the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Source);

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "a box would cost more than it saves"
)]
enum Source {
    Cipher(ChaCha8Rng),
    Quick(Xoshiro256PlusPlus),
}

impl Chance {
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent sequences from one seed. Stream 0 is [`Chance::new`].
    pub fn stream(seed: impl Into<Seed>, stream: u64) -> Self {
        let mut cipher = ChaCha8Rng::from_seed(seed.into().0);
        cipher.set_stream(stream);
        Self(Source::Cipher(cipher))
    }

    /// Far cheaper to start than a stream, but its draws give its seed away. It suits a bot's
    /// guesses, and never a deal.
    #[inline]
    pub fn quick(seed: u64, stream: u64) -> Self {
        // Any large odd number keeps the streams of neighbouring seeds apart.
        let seed = seed ^ stream.wrapping_mul(0xD6E8_FEB8_6659_FD93);
        Self(Source::Quick(Xoshiro256PlusPlus::seed_from_u64(seed)))
    }

    /// A number from 0 up to, but not including, `limit`, which must be above 0.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        match &mut self.0 {
            Source::Cipher(source) => source.random_range(0..limit),
            Source::Quick(source) => source.random_range(0..limit),
        }
    }

    pub fn bits(&mut self) -> u64 {
        match &mut self.0 {
            Source::Cipher(source) => source.random(),
            Source::Quick(source) => source.random(),
        }
    }

    /// Passes over as many draws of [`Chance::bits`], which costs a stream nothing.
    pub fn skip(&mut self, draws: u64) {
        match &mut self.0 {
            Source::Cipher(source) => {
                source.set_word_pos(source.get_word_pos() + 2 * u128::from(draws));
            }
            Source::Quick(_) => (0..draws).for_each(|_| _ = self.bits()),
        }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u32) as usize])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        match &mut self.0 {
            Source::Cipher(source) => items.shuffle(source),
            Source::Quick(source) => items.shuffle(source),
        }
    }
}
