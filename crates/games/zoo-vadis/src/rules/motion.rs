//! Actions on the board, described in full.

use crate::components::{Exhibit, Path, Species};
use serde::{Deserialize, Serialize};

/// One of the four actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Add(Exhibit),
    Animal(Path),
    Peacock(Path),
    Keeper(Path),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Passenger {
    /// Another of the mover's.
    Animal,
    Peacock,
}

/// An action with the abilities that it uses. Votes, bribes and the Tiger are no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motion {
    pub step: Step,
    /// The step's path is a tunnel.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub armadillo: bool,
    /// The token under the Keeper is collected.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub crocodile: bool,
    /// Where the Keeper goes first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hyena: Option<Path>,
    /// The destination ends one figure over its size.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ibis: bool,
    /// The token that is collected instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marmoset: Option<Path>,
    /// Who comes along.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rhino: Option<Passenger>,
}

impl From<Step> for Motion {
    fn from(step: Step) -> Self {
        Self {
            step,
            armadillo: false,
            crocodile: false,
            hyena: None,
            ibis: false,
            marmoset: None,
            rhino: None,
        }
    }
}

impl Motion {
    pub fn uses(&self, species: Species) -> bool {
        match species {
            Species::Armadillo => self.armadillo,
            Species::Crocodile => self.crocodile,
            Species::Hyena => self.hyena.is_some(),
            Species::Ibis => self.ibis,
            Species::Marmoset => self.marmoset.is_some(),
            Species::Rhino => self.rhino.is_some(),
            Species::Tiger => false,
        }
    }

    pub fn abilities(self) -> impl Iterator<Item = Species> {
        (Species::ALL.into_iter()).filter(move |&species| self.uses(species))
    }

    pub fn is_plain(&self) -> bool {
        *self == self.step.into()
    }

    /// The exhibit that votes on it, if an animal advances.
    pub fn electorate(&self) -> Option<Exhibit> {
        match self.step {
            Step::Animal(path) => Some(path.from),
            _ => None,
        }
    }

    pub fn deed(&self) -> Deed {
        let (keeper, enters) = match self.step {
            Step::Add(to) | Step::Animal(Path { to, .. }) | Step::Peacock(Path { to, .. }) => {
                (self.hyena, Some(to))
            }
            Step::Keeper(space) => (Some(space), None),
        };
        Deed { keeper, enters }
    }
}

/// What is done with a special token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    Skip,
    Keeper(Path),
    Peacock(Path),
    /// A choice only where any token gives any bonus. Otherwise it happens by itself.
    Recover,
}

impl Bonus {
    /// The action that it amounts to.
    pub fn motion(self) -> Option<Motion> {
        match self {
            Self::Keeper(space) => Some(Step::Keeper(space).into()),
            Self::Peacock(path) => Some(Step::Peacock(path).into()),
            Self::Skip | Self::Recover => None,
        }
    }
}

/// As much of an action or bonus as deals and promises can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub keeper: Option<Path>,
    pub enters: Option<Exhibit>,
}

/// Something that a player may undertake not to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    MoveKeeper,
    KeeperTo(Path),
    Enter(Exhibit),
}

impl Pattern {
    pub fn matches(self, deed: Deed) -> bool {
        match self {
            Self::MoveKeeper => deed.keeper.is_some(),
            Self::KeeperTo(space) => deed.keeper == Some(space),
            Self::Enter(exhibit) => deed.enters == Some(exhibit),
        }
    }
}
