//! The action cards: five standard ones, and Marine Worlds' twenty alternates.

use super::{ActionKind, measure::number, names::named};
use baize_rules::{Problem, sheet::Row};

named!(
    /// An alternate action card. Each does all that the standard card does, with a twist.
    Alternate, "an alternate action card":
    AnimalsWaiver = "animals-1", AnimalsHunter = "animals-2", AnimalsDiscount = "animals-3",
    AnimalsMark = "animals-4",
    BuildPavilion = "build-1", BuildKiosk = "build-2", BuildPlusOne = "build-3",
    BuildTerrain = "build-4",
    CardsNoDiscard = "cards-1", CardsDigging = "cards-2", CardsSnapping = "cards-3",
    CardsClever = "cards-4",
    AssociationSupply = "association-1", AssociationWorkers = "association-2",
    AssociationXToken = "association-3", AssociationSwitch = "association-4",
    SponsorsTrade = "sponsors-1", SponsorsMoney = "sponsors-2", SponsorsSell = "sponsors-3",
    SponsorsSwap = "sponsors-4",
);

impl Alternate {
    pub fn kind(self) -> ActionKind {
        ActionKind::ALL[self as usize / 4]
    }

    /// From 1 to 4.
    pub fn variant(self) -> u8 {
        self as u8 % 4 + 1
    }
}

/// What a Cards or Animals card allows at one strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    pub draw: u8,
    pub discard: u8,
    /// Cards that may be snapped instead.
    pub snap: u8,
    /// Animals that may be played.
    pub play: u8,
    /// Whether 1 reputation may be taken first.
    pub reputation: bool,
}

/// A card, its variant, and whether it is side II.
type Side = (ActionKind, u8, bool);

/// The row's side, with its five strengths.
pub(super) fn read(row: &Row) -> Result<(Side, [Allowance; 5]), Problem> {
    let mut table = [Allowance::default(); 5];
    for (column, allowance) in ["s1", "s2", "s3", "s4", "s5"].iter().zip(&mut table) {
        for entry in row.word(column).split_whitespace() {
            let (name, count) = entry.split_once(':').unwrap_or((entry, ""));
            let count = number(count).map_err(|why| row.wrong(column, why))?;
            match name {
                "draw" => allowance.draw = count,
                "discard" => allowance.discard = count,
                "snap" => allowance.snap = count,
                "play" => allowance.play = count,
                "rep" if count == 1 => allowance.reputation = true,
                _ => {
                    return Err(
                        row.wrong(column, "write draw:N, discard:N, snap:N, play:N or rep:1")
                    );
                }
            }
        }
    }
    let upgraded = match row.word("side").as_str() {
        "i" => false,
        "ii" => true,
        _ => return Err(row.wrong("side", "write I or II")),
    };
    Ok((
        (row.name("action")?, row.number("variant", 0..=4)?, upgraded),
        table,
    ))
}
