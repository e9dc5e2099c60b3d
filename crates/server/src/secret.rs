//! Whatever must not be guessed.

use baize_online::{Code, Token};
use baize_rules::Seed;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system should have a source of randomness");
    bytes
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn seed() -> Seed {
    Seed(random())
}

pub(crate) fn token() -> Token {
    Token(hex(&random::<32>()))
}

/// `starts` is some of the code's alphabet.
pub(crate) fn code(starts: &str) -> Code {
    let lots = random::<{ Code::LENGTH }>().into_iter().enumerate();
    let sign = |(place, lot): (usize, u8)| {
        let signs = if place == 0 { starts } else { Code::ALPHABET }.as_bytes();
        char::from(signs[usize::from(lot) % signs.len()])
    };
    let code: String = lots.map(sign).collect();
    code.parse().expect("it is made of the code's own signs")
}

/// All that is kept of a token. The time that comparing two takes tells nothing of the token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hashed(String);

impl Hashed {
    pub fn of(token: &Token) -> Self {
        Self(hex(&Sha256::digest(&token.0)))
    }
}
