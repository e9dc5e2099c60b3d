//! What cards count, and how a count becomes an amount.

use super::{Icon, names::named};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

named!(
    /// Something that is counted in one's own zoo, unless it says otherwise. What either holds or
    /// not counts as 1 or 0.
    Tally, "something to count":
    CategoryKinds = "category-kinds", ContinentKinds = "continent-kinds",
    /// Different categories and continents together.
    Kinds = "kinds",
    RockAndWater = "rock-and-water", RockWaterPairs = "rock-water-pairs",
    SeaAndReptiles = "sea-and-reptiles",
    /// The most icons of one kind, but for those whose setup project the player supports.
    BestContinent = "best-continent", BestCategory = "best-category",
    /// Kinds in which the player has more icons than the previous player.
    CategoryLeads = "category-leads", ContinentLeads = "continent-leads",
    SmallAnimals = "small-animals", LargeAnimals = "large-animals", Sponsors = "sponsors",
    ConditionSymbols = "condition-symbols", Pouched = "pouched",
    Supports = "supports", Universities = "universities", Donations = "donations",
    Reputation = "rep", XTokens = "x-tokens",
    /// Opponents with more appeal.
    RivalsAhead = "rivals-ahead",
    RivalKiosks = "rival-kiosks",
    /// The money that the appeal track pays.
    AppealIncome = "appeal-income",
    /// The money that kiosks earn.
    KioskIncome = "kiosk-income",
    /// The money that the map's ability pays.
    MapIncome = "map-income",
    Kiosks = "kiosks", Pavilions = "pavilions", KiosksAndPavilions = "kiosks-and-pavilions",
    KioskPavilionPairs = "kiosk-pavilion-pairs",
    /// Kiosks that touch three or more uncovered land hexes.
    OpenKiosks = "open-kiosks",
    OccupiedSingles = "occupied-singles", Shapes = "shapes",
    EntranceNeighbours = "entrance-neighbours", TunnelAquariums = "tunnel-aquariums",
    MapFull = "map-full", BorderFull = "border-full", WaterConnected = "water-connected",
    RockConnected = "rock-connected",
    /// How many of the four above hold.
    Feats = "feats",
    BonusesCovered = "bonuses-covered",
    ConnectedWater = "connected-water", ConnectedRock = "connected-rock",
    ConnectedBorder = "connected-border", ConnectedBonuses = "connected-bonuses",
    IsolatedWater = "isolated-water", IsolatedRock = "isolated-rock",
    IsolatedBonuses = "isolated-bonuses", UncoveredLand = "uncovered-land",
    /// Whole sixes of hexes in each region of uncovered land.
    Meadows = "meadows",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// `#icon`: in one's own zoo.
    Icon(Icon),
    /// `##icon`: in all the zoos together.
    Everywhere(Icon),
    Tally(Tally),
}

impl FromStr for Measure {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (text.strip_prefix("##"), text.strip_prefix('#')) {
            (Some(icon), _) => icon.parse().map(Self::Everywhere),
            (_, Some(icon)) => icon.parse().map(Self::Icon),
            _ => text.parse().map(Self::Tally),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amount {
    Fixed(u8),
    /// `each` for every `per` that are counted, and no more than `most`, if that is above 0.
    Per {
        each: u8,
        per: u8,
        of: Measure,
        most: u8,
    },
    /// The amount of the highest step whose count is reached. Unused steps are (0, 0).
    By {
        of: Measure,
        steps: [(u8, u8); 4],
    },
}

impl Amount {
    pub const fn per(each: u8, of: Measure) -> Self {
        Self::Per {
            each,
            per: 1,
            of,
            most: 0,
        }
    }

    pub fn measure(self) -> Option<Measure> {
        match self {
            Self::Fixed(_) => None,
            Self::Per { of, .. } | Self::By { of, .. } => Some(of),
        }
    }

    /// Its value when its measure stands at `count`.
    pub fn at(self, count: u16) -> u16 {
        match self {
            Self::Fixed(amount) => amount.into(),
            Self::Per {
                each, per, most, ..
            } => {
                let amount = (count / u16::from(per.max(1))).saturating_mul(each.into());
                if most > 0 {
                    amount.min(most.into())
                } else {
                    amount
                }
            }
            Self::By { steps, .. } => {
                let reached = steps.iter().filter(|(need, _)| count >= u16::from(*need));
                reached
                    .map(|(_, amount)| u16::from(*amount))
                    .max()
                    .unwrap_or(0)
            }
        }
    }

    /// Reads what follows an effect's name: `2`, `2 per 3 #rock max 4`, `1 if rep>=9`, or, with no
    /// number, `by #bear 3:1 6:2`.
    pub(super) fn read(first: &str, rest: &[&str]) -> Result<Self, String> {
        let mut steps = [(0, 0); 4];
        match *rest {
            [] => number(first).map(Self::Fixed),
            ["per", ref tail @ ..] => {
                let (tail, most) = match *tail {
                    [ref tail @ .., "max", most] => (tail, number(most)?),
                    _ => (tail, 0),
                };
                let (per, of) = match *tail {
                    [of] => (1, of),
                    [per, of] if per != "0" => (number(per)?, of),
                    _ => return Err("per takes one thing to count, as in per 2 #rock".into()),
                };
                Ok(Self::Per {
                    each: number(first)?,
                    per,
                    of: of.parse()?,
                    most,
                })
            }
            ["if", test] => {
                let (of, need) = test.split_once(">=").unwrap_or((test, "1"));
                steps[0] = (number(need)?, number(first)?);
                Ok(Self::By {
                    of: of.parse()?,
                    steps,
                })
            }
            ["by", of, ref given @ ..] if first.is_empty() && (1..=4).contains(&given.len()) => {
                for (step, text) in steps.iter_mut().zip(given) {
                    let (need, amount) = text.split_once(':').unwrap_or((text, ""));
                    *step = (number(need)?, number(amount)?);
                }
                Ok(Self::By {
                    of: of.parse()?,
                    steps,
                })
            }
            _ => Err(format!(
                "{:?} is not an amount; write it like money:2 per #bird, cp:1 if rep>=9 or cp by #bear 3:1 6:2",
                rest.join(" ")
            )),
        }
    }
}

pub(super) fn number(text: &str) -> Result<u8, String> {
    (text.parse().ok().filter(|number| *number < 100))
        .ok_or_else(|| format!("{text:?} is not a number from 0 to 99"))
}
