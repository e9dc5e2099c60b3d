//! Names that depend on nothing but a file's content.

use baize_pieces::Item;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::{collections::BTreeSet, fmt, str::FromStr};

const MARK: &str = "sha256-";
const DIGITS: usize = 64;

/// Written as `sha256-` and 64 hex digits, which is also safe as the name of a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MediaId([u8; 32]);

impl MediaId {
    pub fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// Every file that some text names: a key, a message or a whole save, even a damaged one.
    pub fn named_in(text: &str) -> BTreeSet<Self> {
        let names = text.match_indices(MARK);
        names
            .filter_map(|(at, _)| text.get(at..at + MARK.len() + DIGITS)?.parse().ok())
            .collect()
    }

    /// Every file that some items, and whatever is inside them, need.
    pub fn named_by<'a>(items: impl IntoIterator<Item = &'a Item>) -> BTreeSet<Self> {
        let (mut waiting, mut keys) = (Vec::from_iter(items), BTreeSet::new());
        while let Some(item) = waiting.pop() {
            keys.extend(
                [&item.model]
                    .into_iter()
                    .chain(&item.face)
                    .chain(&item.back),
            );
            waiting.extend(item.within());
        }
        let named = keys.into_iter().map(|key| Self::named_in(key.as_str()));
        named.flatten().collect()
    }
}

impl FromStr for MediaId {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        const FAULT: &str = "a file's name is sha256- and 64 hex digits";
        let digits = name.strip_prefix(MARK).filter(|rest| rest.len() == DIGITS);
        let mut hash = [0; 32];
        for (index, digit) in digits.ok_or(FAULT)?.chars().enumerate() {
            hash[index / 2] = hash[index / 2] << 4 | digit.to_digit(16).ok_or(FAULT)? as u8;
        }
        Ok(Self(hash))
    }
}

impl fmt::Display for MediaId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(MARK)?;
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl fmt::Debug for MediaId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<MediaId> for String {
    fn from(id: MediaId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for MediaId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}
