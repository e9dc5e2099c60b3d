//! What cards, hexes and tiles do, as data for the one interpreter in the rules.

use super::measure::number;
use super::{ActionKind, Amount, Class, Icon, Measure, Resource, Tile};
use baize_rules::Seat;
use serde::{Deserialize, Serialize};
use std::{ops::Range, str::FromStr};

/// What a search of the deck looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quarry {
    Icon(Icon),
    Class(Class),
    Sponsor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Gain(Resource, Amount),
    /// So many cards, each from the deck or the display within range.
    Card(u8),
    Worker,
    Upgrade,
    Free(Tile),
    /// A free reptile house or aviary.
    FreeHouse,
    PartnerZoo,
    University,
    Search(Quarry),
    Charges(u8),

    // The animals' keywords.
    Action(ActionKind),
    Adapt(u8),
    Assertion,
    Boost(ActionKind),
    Camouflage,
    Clever,
    Constriction,
    CutDown,
    Determination,
    Digging(u8),
    Dominance,
    ExtraShift,
    Flock(u8),
    FullThroated,
    Glide(u8),
    Helpful,
    Hunter(Amount),
    Hypnosis,
    Iconic(Icon),
    Inventive(Amount),
    Jumping(u8),
    Mark,
    Marketing,
    MonkeyGang,
    /// On that action card, or on any.
    Multiplier(Option<ActionKind>),
    Pack,
    Peacocking,
    Perception(u8),
    Petting,
    Pilfering(u8),
    Posturing(u8),
    Pouch(u8),
    Resistance,
    Scavenging(u8),
    ScubaDive(Amount),
    SeaAnimalMagnet,
    SharkAttack(u8),
    Snapping(u8),
    SponsorMagnet,
    Sprint(u8),
    Sunbathing(u8),
    Symbiosis,
    Trade,
    Venom(u8),

    // The odd sponsor or project.
    /// Take a petting-zoo animal from the discard pile.
    Adopt,
    /// Marketing, for one of the card's charges.
    ChargedMarketing,
    Donate,
    /// Send a person away for a conservation point, or dive for a sponsor.
    Expedition,
    /// Enlarge a standard enclosure by a hex.
    Grow,
    /// That many conservation points, and twice as much money for each opponent.
    Publish(Amount),
    /// Set off every reef dweller.
    Reef,
    Relocate(u8),
    /// Pick small or large animals for good.
    Specialise,

    // Steps that only the rules ask for. No table can name them.
    /// A sponsor's own building.
    Place(Tile),
    /// Move animals into this new enclosure.
    MoveIn(Tile),
    /// Make room as the animal that is the cause leaves, anywhere but in this new enclosure.
    Vacate(Option<Tile>),
    /// Take the bonus of any uncovered hex.
    CopyBonus,
    UpgradeOrWorker,
    /// Money or a bonus tile, at this space of the conservation track.
    Milestone(u8),
    /// The bonus tile beyond 15 reputation, or the appeal.
    Surplus,
    /// Everyone gives up a final scoring card.
    GoalCut,
    DiscardGoals(u8),
    Discard(u8),
    /// The reward for one sea icon discarded while gliding.
    GlideReward,
    /// Take a cube from the left edge of the map.
    Uncover,
    /// Spend so many wild icons.
    SpendWild(u8),
    /// Give up an animal with this icon and class.
    Release(Icon, Class),
    /// Choose whom to pilfer among the leaders on this track.
    Rob(Resource),
    /// This opponent chooses what to hand over.
    Robbed(Seat),
    /// Use one of this opponent's action cards.
    Hypnotise(Seat),
    /// Discard a person from the zoo for a conservation point.
    Dismiss,
    TakeSponsor,
    TakeSmallAnimal,
    /// The Cards action's snapping, with no refill in between.
    Snap(u8),
    /// The optional reputation of the Animals action.
    OfferReputation,
    /// 1 appeal for 2 money.
    OfferAppeal,
    /// Clever for 2 money.
    OfferClever,
    /// Hunter, for showing a hand with no animal.
    OfferHunter(u8),
    /// The optional search of a university.
    OfferSearch(Icon),
}

const BARE: [(&str, Effect); 33] = [
    ("worker", Effect::Worker),
    ("upgrade", Effect::Upgrade),
    ("free-house", Effect::FreeHouse),
    ("partner-zoo", Effect::PartnerZoo),
    ("university", Effect::University),
    ("assertion", Effect::Assertion),
    ("camouflage", Effect::Camouflage),
    ("clever", Effect::Clever),
    ("constriction", Effect::Constriction),
    ("cut-down", Effect::CutDown),
    ("determination", Effect::Determination),
    ("dominance", Effect::Dominance),
    ("extra-shift", Effect::ExtraShift),
    ("full-throated", Effect::FullThroated),
    ("helpful", Effect::Helpful),
    ("hypnosis", Effect::Hypnosis),
    ("mark", Effect::Mark),
    ("marketing", Effect::Marketing),
    ("monkey-gang", Effect::MonkeyGang),
    ("pack", Effect::Pack),
    ("peacocking", Effect::Peacocking),
    ("petting", Effect::Petting),
    ("resistance", Effect::Resistance),
    ("sea-animal-magnet", Effect::SeaAnimalMagnet),
    ("sponsor-magnet", Effect::SponsorMagnet),
    ("symbiosis", Effect::Symbiosis),
    ("trade", Effect::Trade),
    ("adopt", Effect::Adopt),
    ("charged-marketing", Effect::ChargedMarketing),
    ("donate", Effect::Donate),
    ("expedition", Effect::Expedition),
    ("grow", Effect::Grow),
    ("specialise", Effect::Specialise),
];

type Counted = fn(u8) -> Effect;

const COUNTED: [(&str, Counted); 18] = [
    ("card", Effect::Card),
    ("charges", Effect::Charges),
    ("relocate", Effect::Relocate),
    ("adapt", Effect::Adapt),
    ("digging", Effect::Digging),
    ("flock", Effect::Flock),
    ("glide", Effect::Glide),
    ("jumping", Effect::Jumping),
    ("perception", Effect::Perception),
    ("pilfering", Effect::Pilfering),
    ("posturing", Effect::Posturing),
    ("pouch", Effect::Pouch),
    ("scavenging", Effect::Scavenging),
    ("shark-attack", Effect::SharkAttack),
    ("snapping", Effect::Snapping),
    ("sprint", Effect::Sprint),
    ("sunbathing", Effect::Sunbathing),
    ("venom", Effect::Venom),
];

/// The parts of the two lists that are animals' abilities.
const ABILITIES: (Range<usize>, Range<usize>) = (5..27, 3..18);

impl Effect {
    pub const fn gain(resource: Resource, amount: u8) -> Self {
        Self::Gain(resource, Amount::Fixed(amount))
    }

    /// The same effect, if its keyword is only a name for a more general one.
    pub fn plain(self) -> Self {
        let appeal = |amount| Self::Gain(Resource::Appeal, amount);
        match self {
            Self::FullThroated => Self::Worker,
            Self::Iconic(icon) => appeal(Amount::Per {
                each: 1,
                per: 1,
                of: Measure::Everywhere(icon),
                most: 8,
            }),
            Self::Inventive(amount) => Self::Gain(Resource::XTokens, amount),
            Self::MonkeyGang => Self::Search(Quarry::Icon(Icon::Primate)),
            Self::Pack => appeal(Amount::per(1, Measure::Icon(Icon::Predator))),
            Self::Peacocking => Self::Free(Tile::Aviary),
            Self::Petting => appeal(Amount::per(3, Measure::Icon(Icon::Pet))),
            other => other,
        }
    }

    /// The tables' name for an ability with no argument but a number, and that number.
    pub fn keyword(self) -> Option<(&'static str, Option<u8>)> {
        let bare = BARE[ABILITIES.0].iter().find(|(_, it)| *it == self);
        let counted = |&(name, counted): &(&'static str, Counted)| {
            Some((name, Some((0..100).find(|&it| counted(it) == self)?)))
        };
        (bare.map(|&(name, _)| (name, None)))
            .or_else(|| COUNTED[ABILITIES.1].iter().find_map(counted))
    }

    /// It waits until the action is over and its card has moved.
    pub fn is_after_finishing(self) -> bool {
        use Effect::*;
        matches!(
            self,
            Clever
                | Boost(_)
                | Action(_)
                | Determination
                | Mark
                | Hypnotise(_)
                | OfferClever
                | OfferHunter(_)
        )
    }

    pub fn is_extra_action(self) -> bool {
        matches!(
            self,
            Self::Action(_) | Self::Determination | Self::Hypnotise(_)
        )
    }

    pub fn is_attack(self) -> bool {
        matches!(
            self,
            Self::Venom(_) | Self::Constriction | Self::Hypnosis | Self::Pilfering(_)
        )
    }
}

impl FromStr for Effect {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let (head, rest) = words.split_first().ok_or("an effect is missing")?;
        let (name, argument) = head.split_once(':').unwrap_or((head, ""));
        let amount = || Amount::read(argument, rest);
        if let Ok(resource) = name.parse() {
            return Ok(Self::Gain(resource, amount()?));
        }
        Ok(match name {
            "hunter" => Self::Hunter(amount()?),
            "inventive" => Self::Inventive(amount()?),
            "scuba-dive" => Self::ScubaDive(amount()?),
            "publish" => Self::Publish(amount()?),
            _ if !rest.is_empty() => {
                return Err(format!("{text:?} is not one effect; put ; between effects"));
            }
            "reef" if argument.is_empty() => Self::Reef,
            "free" => match argument.parse::<Tile>()? {
                tile if tile.is_unique() => return Err(format!("{argument} needs its sponsor")),
                tile => Self::Free(tile),
            },
            "search" => Self::Search(Quarry::Icon(argument.parse()?)),
            "action" => Self::Action(argument.parse()?),
            "boost" => Self::Boost(argument.parse()?),
            "iconic" => Self::Iconic(argument.parse()?),
            "multiplier" if argument == "any" => Self::Multiplier(None),
            "multiplier" => Self::Multiplier(Some(argument.parse()?)),
            _ => {
                if let Some((_, counted)) = COUNTED.iter().find(|(known, _)| *known == name) {
                    return Ok(counted(number(argument)?));
                }
                let bare = BARE.iter().find(|(known, _)| known == head);
                bare.ok_or_else(|| format!("{head:?} is not an effect that the rules know"))?
                    .1
            }
        })
    }
}
