//! What a sponsor does for as long as it is in the zoo.

use super::measure::number;
use super::{Amount, Class, Effect, Icon, Resource, names::named};
use std::str::FromStr;

named!(
    /// A rule that a sponsor changes for its owner.
    Perk, "a lasting effect":
    /// The project task has value 4.
    EasyProjects = "easy-projects",
    /// Each charge is a wild icon for a setup project.
    WildCharges = "wild-charges",
    /// Once per Build action, buy a second copy of a building.
    SecondCopy = "second-copy",
    /// Rock and water may be built on, and need not be touched.
    AnyTerrain = "any-terrain",
    /// A bonus on the border also gives that of any uncovered hex.
    BorderFinds = "border-finds",
    /// Releases give another point, and may be repeated on one project.
    Migration = "migration",
    Immune = "immune",
    /// The picked class gives more appeal, and its opposite is banned.
    Specialist = "specialist",
    /// An Animals action of small animals allows one more, and takes one from the display.
    SmallEncore = "small-encore",
    LargeWaiver = "large-waiver",
    /// Bonuses under this sponsor's own tile pay twice.
    DoubleBonuses = "double-bonuses",
    /// Three-hex enclosures on the border have size 5.
    BorderExpansion = "border-expansion",
    /// Donations cost 1 less per research icon.
    CheapDonations = "cheap-donations",
    /// An X-token for a pavilion, once per action or break.
    Gardener = "gardener",
    NoBonuses = "no-bonuses",
);

/// What a sponsor does for as long as it is in the zoo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ongoing {
    /// Once for each such icon that enters the owner's zoo.
    Own(Icon, Effect),
    /// The same for every zoo: so much money or appeal.
    Any(Icon, Resource, u8),
    /// Whenever a category or continent count rises from 0.
    NewKind(Effect),
    Discount(Class, u8),
    /// 1 money for each newly covered hex beside rock, or beside water.
    Survey(Icon),
    Perk(Perk),
}

impl FromStr for Ongoing {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        let icon_of = |opening| name.strip_prefix(opening)?.strip_suffix(')');
        if let Some(icon) = icon_of("own(") {
            return Ok(Self::Own(icon.parse()?, rest.parse()?));
        }
        if let Some(icon) = icon_of("any(") {
            return match rest.parse()? {
                Effect::Gain(gain @ (Resource::Money | Resource::Appeal), Amount::Fixed(n)) => {
                    Ok(Self::Any(icon.parse()?, gain, n))
                }
                _ => Err("any() can pay only a fixed amount of money or appeal".into()),
            };
        }
        match (name, rest) {
            ("new-kind", _) => rest.parse().map(Self::NewKind),
            ("survey", "rock" | "water") => rest.parse().map(Self::Survey),
            ("discount", _) => {
                let (class, amount) = rest.split_once(':').unwrap_or((rest, ""));
                Ok(Self::Discount(class.parse()?, number(amount)?))
            }
            _ => text.parse().map(Self::Perk),
        }
    }
}
