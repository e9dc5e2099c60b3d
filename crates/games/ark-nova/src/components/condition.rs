//! What a card asks of a zoo before it is played.

use super::measure::number;
use super::{ActionKind, Icon};
use std::str::FromStr;

/// What must hold before a card is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Icon(Icon, u8),
    Reputation(u8),
    AppealAtMost(u8),
    Upgraded(ActionKind),
    University,
    Kiosk,
    /// One of the animal's own continent.
    PartnerZoo,
    PartnerZoos(u8),
}

impl Condition {
    /// How many symbols the card shows for it.
    pub fn symbols(self) -> u8 {
        match self {
            Self::Icon(_, count) | Self::PartnerZoos(count) => count,
            _ => 1,
        }
    }
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        type Bound = fn(u8) -> Condition;
        let text = &*text.to_ascii_lowercase();
        let bounds: [(&str, Bound); 3] = [
            ("rep>=", Self::Reputation),
            ("appeal<=", Self::AppealAtMost),
            ("partner-zoos>=", Self::PartnerZoos),
        ];
        for (opening, bound) in bounds {
            if let Some(count) = text.strip_prefix(opening) {
                return number(count).map(bound);
            }
        }
        match (text, text.strip_suffix("-ii")) {
            ("university", _) => Ok(Self::University),
            ("kiosk", _) => Ok(Self::Kiosk),
            ("partner-zoo", _) => Ok(Self::PartnerZoo),
            (_, Some(kind)) => kind.parse().map(Self::Upgraded),
            _ => counted_icon(text).map(|(icon, count)| Self::Icon(icon, count)),
        }
    }
}

/// `bird`, or `bird*2`.
pub(super) fn counted_icon(text: &str) -> Result<(Icon, u8), String> {
    let (icon, count) = text.split_once('*').unwrap_or((text, "1"));
    match (icon.parse()?, number(count)?) {
        (icon, count @ 1..=9) => Ok((icon, count)),
        _ => Err(format!("{text:?} must have from 1 to 9 icons")),
    }
}
