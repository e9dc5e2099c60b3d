//! The names of things, to go inside sentences.

use crate::components::*;
use crate::{Cause, TaskKind};
use std::fmt::Display;

pub use baize_pieces::{capital, count};

/// With "a" or "an" in front.
pub fn a(noun: impl Display) -> String {
    let noun = noun.to_string();
    let has_vowel = noun.starts_with(['a', 'e', 'i', 'o', 'A']) || noun.starts_with("Und");
    format!("{} {noun}", if has_vowel { "an" } else { "a" })
}

/// A sentence as it reads after a colon.
pub fn continued(words: &str) -> String {
    let mut letters = words.chars();
    (letters.next().into_iter().flat_map(char::to_lowercase))
        .chain(letters)
        .collect()
}

/// "a", "a and b", or "a, b and c", with any last word.
pub fn join(items: impl IntoIterator<Item = String>, last_word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {last_word} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn icon(icon: Icon) -> String {
    match icon {
        Icon::Pet => "petting-zoo".into(),
        Icon::Sea => "sea-animal".into(),
        _ if icon.is_continent() => capital(icon.name()),
        _ => icon.name().into(),
    }
}

/// "2 bird icons".
pub fn icons(number: u8, which: Icon) -> String {
    count(number, &format!("{} icon", icon(which)))
}

/// "3 money" or "1 conservation point".
pub fn amount(number: impl Into<u16>, resource: Resource) -> String {
    let number = number.into();
    match resource {
        Resource::Money => format!("{number} money"),
        Resource::Appeal => format!("{number} appeal"),
        Resource::Reputation => format!("{number} reputation"),
        Resource::Conservation => count(number, "conservation point"),
        Resource::XTokens => count(number, "X-token"),
    }
}

pub fn action(kind: ActionKind) -> String {
    capital(kind.name())
}

/// Our own label for an alternate card, such as "Build: Kiosk".
pub fn alternate(card: Alternate) -> String {
    const LABELS: [&str; Alternate::ALL.len()] = [
        "Waiver",
        "Hunter",
        "Discount",
        "Mark",
        "Pavilion",
        "Kiosk",
        "Plus one",
        "Terrain",
        "No discard",
        "Digging",
        "Snapping",
        "Clever",
        "Supply",
        "Workers",
        "X-token",
        "Switch",
        "Trade",
        "Money",
        "Sell",
        "Swap",
    ];
    format!("{}: {}", action(card.kind()), LABELS[card as usize])
}

/// A track or token, with no number.
pub fn resource(resource: Resource) -> &'static str {
    ["money", "appeal", "conservation", "reputation", "X-token"][resource as usize]
}

pub fn building(tile: Tile) -> String {
    match tile.standard_size() {
        Some(size) => format!("size-{size} enclosure"),
        None => tile.name().replace('-', " "),
    }
}

/// As [`building`], but a sponsor's own goes by the sponsor's name.
pub fn tile(parts: &Components, tile: Tile) -> String {
    let sponsor = tile.is_unique().then(|| parts.sponsor_of(tile)).flatten();
    sponsor.map_or_else(|| building(tile), |sponsor| parts.name(sponsor).into())
}

pub fn university(university: University) -> String {
    match university {
        University::Research => "university with 2 research icons".into(),
        University::Reputation => "university with a research icon and 2 reputation".into(),
        University::HandLimit => "university with a hand limit of 5 and 1 reputation".into(),
        _ => format!(
            "{} university",
            university.category().map(icon).unwrap_or_default()
        ),
    }
}

pub fn bonus_tile(tile: BonusTile) -> &'static str {
    match tile {
        BonusTile::Marketing | BonusTile::KeptMarketing => "marketing",
        BonusTile::Money => "money",
        BonusTile::Reputation => "reputation",
        BonusTile::XTokens => "X-token",
        BonusTile::Cards => "three-card",
        BonusTile::Enclosure => "free-enclosure",
        BonusTile::PartnerZoo => "partner-zoo",
        BonusTile::University => "university",
        BonusTile::Multiplier => "Multiplier",
        BonusTile::ExtraShift => "extra-shift",
        BonusTile::Waivers => "three-waiver",
        BonusTile::WildIcon => "wild-icon",
        BonusTile::BiggerHand => "bigger-hand",
        BonusTile::Posturing => "posturing",
        BonusTile::Adapt => "adapt",
    }
}

pub fn task(task: TaskKind) -> &'static str {
    match task {
        TaskKind::Reputation => "the reputation task",
        TaskKind::PartnerZoo => "the partner zoo task",
        TaskKind::University => "the university task",
        TaskKind::Project => "the project task",
    }
}

pub fn goal(parts: &Components, goal: Goal) -> &str {
    parts
        .goal(goal)
        .map_or("an unknown card", |card| &card.name)
}

/// What follows "from" or "for".
pub fn cause(parts: &Components, cause: Cause) -> String {
    match cause {
        Cause::Card(card) => parts.name(card).into(),
        Cause::Goal(id) => goal(parts, id).into(),
        Cause::Action(kind) => format!("the {} action", action(kind)),
        Cause::Hex(hex) => format!("the bonus on {hex}"),
        Cause::Building(it) => format!("the {}", tile(parts, it)),
        Cause::Edge(_) => "the map's left edge".into(),
        Cause::Map => "the map's ability".into(),
        Cause::FullMap => "a full map".into(),
        Cause::Track(Resource::Conservation) => "the conservation track".into(),
        Cause::Track(Resource::Reputation) => "the reputation track".into(),
        Cause::Track(_) => "the appeal track".into(),
        Cause::BonusTile(it) => format!("the {} tile", bonus_tile(it)),
        Cause::PartnerZoo => "the partner zoo".into(),
        Cause::University => "the university".into(),
        Cause::Worker => "the last worker".into(),
        Cause::Donation => "the donation".into(),
        Cause::Break => "the break".into(),
        Cause::Kiosks => "kiosks".into(),
        Cause::Mark => "a mark".into(),
        Cause::Wave => "a wave".into(),
        Cause::Venom => "venom".into(),
        Cause::Setup => "the opening hand".into(),
    }
}

/// What follows "needs". `head_start` is a solo game's starting appeal.
pub fn condition(condition: Condition, head_start: u8) -> String {
    match condition {
        Condition::Icon(which, number) => icons(number, which),
        Condition::Reputation(least) => format!("{least} reputation"),
        Condition::AppealAtMost(most) => format!("appeal of {} or less", most + head_start),
        Condition::Upgraded(kind) => format!("the {} card on side II", action(kind)),
        Condition::University => "a university".into(),
        Condition::Kiosk => "a kiosk".into(),
        Condition::PartnerZoo => "a partner zoo of its continent".into(),
        Condition::PartnerZoos(number) => count(number, "partner zoo"),
    }
}

/// What follows "needs".
pub fn need(need: Need) -> String {
    match need {
        Need::Count(of, number) => measured(number, of),
        Need::Release(which, class) => {
            format!("a {} {} animal to release", class.name(), kind(which))
        }
        Need::Breeding(which) => format!(
            "{} animal and a partner zoo of its continent",
            a(kind(which))
        ),
    }
}

/// An icon as it goes before "animal".
pub fn kind(which: Icon) -> String {
    if which == Icon::Sea {
        "sea".into()
    } else {
        icon(which)
    }
}

/// The enclosures that an animal can live in, with "or" between them.
pub fn homes(parts: &Components, animal: &Animal) -> String {
    let standard = animal
        .standard
        .map(|size| format!("an empty enclosure of size {size} or more"));
    let room = |cubes: u8, place: String| match cubes {
        0 => place,
        _ => format!("room for {} in {place}", count(cubes, "cube")),
    };
    let special = animal
        .special
        .map(|(it, cubes)| room(cubes, a(tile(parts, it))));
    let tanks = animal.aquarium.map(|cubes| {
        room(
            cubes,
            if cubes > 1 {
                "aquariums"
            } else {
                "an aquarium"
            }
            .into(),
        )
    });
    let homes = [standard, special, tanks].into_iter().flatten();
    let homes = homes.collect::<Vec<_>>().join(", or ");
    match terrain(animal.icons) {
        Some(terrain) if homes.contains(',') => format!("{homes}; either must touch {terrain}"),
        Some(terrain) => format!("{homes}, touching {terrain}"),
        None => homes,
    }
}

/// The rock and water hexes that these icons call for.
pub fn terrain(icons: Icons) -> Option<String> {
    let needs = icons
        .iter()
        .filter(|(which, _)| matches!(which, Icon::Rock | Icon::Water));
    let words = join(
        needs.map(|(which, number)| count(number, &format!("{} hex", which.name()))),
        "and",
    );
    (!words.is_empty()).then_some(words)
}

/// "3 kiosks".
pub fn measured(number: u8, of: Measure) -> String {
    format!("{number} {}", measure(of, number != 1))
}

/// One or several of what is counted. What merely holds or not is a clause instead.
pub fn measure(of: Measure, is_plural: bool) -> String {
    use Tally::*;
    // Brackets hold a plural ending, or the singular and the plural.
    let pattern = match of {
        Measure::Icon(which) => &format!("{} icon[s]", icon(which)),
        Measure::Everywhere(which) => &format!("{} icon[s] in all the zoos", icon(which)),
        Measure::Tally(tally) => match tally {
            CategoryKinds => "different animal categor[y|ies]",
            ContinentKinds => "different continent[s]",
            Kinds => "different [category or continent|categories and continents]",
            RockAndWater => "rock or water icon[s]",
            RockWaterPairs => "pair[s] of a rock and a water icon",
            SeaAndReptiles => "sea-animal or reptile icon[s]",
            BestContinent => "icon[s] of one continent whose setup project you have not supported",
            BestCategory => "icon[s] of one category whose setup project you have not supported",
            CategoryLeads => {
                "categor[y|ies] in which you have more icons than the player before you"
            }
            ContinentLeads => {
                "continent[s] in which you have more icons than the player before you, your partner zoos counting twice"
            }
            SmallAnimals => "small animal[s]",
            LargeAnimals => "large animal[s]",
            Sponsors => "sponsor[s]",
            ConditionSymbols => "condition symbol[s] on your animals and sponsors",
            Pouched => "pouched card[s]",
            Supports => "project support[s]",
            Universities => "universit[y|ies]",
            Donations => "donation[s]",
            Reputation => "reputation",
            XTokens => "X-token[s]",
            RivalsAhead => "opponent[s] with more appeal",
            RivalKiosks => "kiosk[s] in your opponents' zoos",
            AppealIncome => "money shown by the appeal track",
            KioskIncome => "building[s] that your kiosks earn from",
            MapIncome => "money earned by the map's ability",
            Kiosks => "kiosk[s]",
            Pavilions => "pavilion[s]",
            KiosksAndPavilions => "[kiosk or pavilion|kiosks and pavilions]",
            KioskPavilionPairs => "pair[s] of a kiosk and a pavilion",
            OpenKiosks => "kiosk[s] beside three or more uncovered land hexes",
            OccupiedSingles => "occupied size-1 enclosure[s]",
            Shapes => "different shape[s] of building",
            EntranceNeighbours => {
                "building[s] beside the entrance, empty standard enclosures aside"
            }
            TunnelAquariums => "aquarium[s] beside the tunnel",
            MapFull => "all your land is covered",
            BorderFull => "all the land on your border is covered",
            WaterConnected => "every water hex touches a building",
            RockConnected => "every rock hex touches a building",
            BonusesCovered => "every placement bonus is covered",
            Feats => {
                "feat[s] among: all land covered, all border land covered, all water beside a building, all rock beside a building"
            }
            ConnectedWater => "water hex[es] beside a building",
            ConnectedRock => "rock hex[es] beside a building",
            ConnectedBorder => "uncovered land hex[es] on the border beside a building",
            ConnectedBonuses => "uncovered placement bonus[es] beside a building",
            IsolatedWater => "water hex[es] beside no building",
            IsolatedRock => "rock hex[es] beside no building",
            IsolatedBonuses => "uncovered placement bonus[es] beside no building",
            UncoveredLand => "uncovered land hex[es]",
            Meadows => "full six[es] of hexes within a stretch of uncovered land",
        },
    };
    let (head, rest) = pattern.split_once('[').unwrap_or((pattern, "]"));
    let (forms, tail) = rest.split_once(']').unwrap_or_default();
    let (one, many) = forms.split_once('|').unwrap_or(("", forms));
    format!("{head}{}{tail}", if is_plural { many } else { one })
}
