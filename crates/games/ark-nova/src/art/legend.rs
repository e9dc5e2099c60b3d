//! What the signs on cards mean, in words.

use crate::components::{
    Amount, Condition, Effect, Icon, Measure, Need, Ongoing, Quarry, Resource, Tile,
};
use std::fmt::Debug;

pub(crate) fn lookup(name: &str) -> Option<&'static str> {
    let mut entries = include_str!("legend.txt").lines();
    entries.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

/// The name of an enum's variant.
fn variant(value: &dyn Debug) -> String {
    let mut name = format!("{value:?}");
    name.truncate(name.find('(').unwrap_or(name.len()));
    name
}

fn entry(value: &dyn Debug) -> &'static str {
    lookup(&variant(value)).unwrap_or_default()
}

pub(crate) fn capital(words: &str) -> String {
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    first.to_uppercase() + rest
}

/// A sentence as it reads after a colon.
pub(crate) fn continued(words: &str) -> String {
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    first.to_lowercase() + rest
}

pub(crate) fn several(count: u8, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn icon(icon: Icon) -> String {
    match icon {
        _ if icon.is_continent() => capital(icon.name()),
        Icon::Pet => "petting-zoo".into(),
        _ => icon.name().into(),
    }
}

pub(crate) fn resource(resource: Resource) -> &'static str {
    ["money", "appeal", "conservation", "reputation", "X-token"][resource as usize]
}

/// What an effect is called on an animal, with its number: "Hunter 4".
pub fn keyword(effect: Effect) -> String {
    use Effect::*;
    let mut name = String::new();
    for letter in variant(&effect).chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push(' ');
        }
        name.push(letter.to_ascii_lowercase());
    }
    let name = capital(&name);
    match effect {
        Action(kind) | Boost(kind) | Multiplier(Some(kind)) => {
            format!("{name}: {}", capital(kind.name()))
        }
        Iconic(own) => format!("{name}: {}", icon(own)),
        Hunter(Amount::Fixed(n))
        | Inventive(Amount::Fixed(n))
        | ScubaDive(Amount::Fixed(n))
        | Adapt(n)
        | Digging(n)
        | Flock(n)
        | Glide(n)
        | Jumping(n)
        | Perception(n)
        | Pilfering(n)
        | Posturing(n)
        | Pouch(n)
        | Scavenging(n)
        | SharkAttack(n)
        | Snapping(n)
        | Sprint(n)
        | Sunbathing(n)
        | Venom(n) => format!("{name} {n}"),
        _ => name,
    }
}

/// What is counted, in the plural.
pub fn measure(measure: Measure) -> String {
    match measure {
        Measure::Icon(own) => format!("{} icons", icon(own)),
        Measure::Everywhere(own) => format!("{} icons in all zoos", icon(own)),
        Measure::Tally(tally) => entry(&tally).into(),
    }
}

/// "2 appeal for each of your kiosks". The unit may be empty.
fn amount(amount: Amount, unit: &str) -> String {
    let of_unit = |count: String| {
        let plural = if unit == "X-token" && count != "1" {
            "s"
        } else {
            ""
        };
        format!("{count} {unit}{plural}").trim_end().to_owned()
    };
    match amount {
        Amount::Fixed(count) => of_unit(count.to_string()),
        Amount::Per {
            each,
            per,
            of,
            most,
        } => {
            let counted = measure(of);
            let whose = if counted.contains("zoos") || counted.contains("rival") {
                "the"
            } else {
                "your"
            };
            let per = if per > 1 {
                format!("every {per}")
            } else {
                "each".into()
            };
            let most = if most > 0 {
                format!(", up to {most}")
            } else {
                String::new()
            };
            format!(
                "{} for {per} of {whose} {counted}{most}",
                of_unit(each.to_string())
            )
        }
        Amount::By { of, steps } => {
            let steps = steps.iter().filter(|step| step.1 > 0);
            let (needs, gains): (Vec<_>, Vec<_>) = steps
                .map(|step| (step.0.to_string(), step.1.to_string()))
                .unzip();
            let (gains, counted) = (of_unit(gains.join(" / ")), measure(of));
            match counted.starts_with("if ") {
                true => format!("{gains} {counted}"),
                false => format!("{gains} with at least {} {counted}", needs.join(" / ")),
            }
        }
    }
}

pub(crate) fn building(tile: Tile) -> String {
    match tile.standard_size() {
        Some(size) => format!("standard enclosure of size {size}"),
        None => tile.name().replace('-', " "),
    }
}

/// A sentence or two.
pub fn effect(effect: Effect) -> String {
    use Effect::*;
    let effect = effect.plain();
    let detail = match effect {
        Gain(gain, own) => return format!("Gain {}.", amount(own, resource(gain))),
        Hunter(own) | ScubaDive(own) | Publish(own) => amount(own, ""),
        Card(n) | Glide(n) | Perception(n) | Pouch(n) | Scavenging(n) | Snapping(n) | Sprint(n)
        | Sunbathing(n) => several(n, "card"),
        Charges(n) | Adapt(n) | Flock(n) | Jumping(n) | SharkAttack(n) | Relocate(n) => {
            n.to_string()
        }
        Digging(1) => "Once".into(),
        Digging(n) => format!("Up to {n} times"),
        Posturing(n) => several(n, "building"),
        Venom(1) => "action card".into(),
        Venom(n) => several(n, "action card"),
        Pilfering(1) => "appeal".into(),
        Pilfering(_) => "appeal, and then the one in conservation,".into(),
        Free(Tile::Aviary) => "an aviary".into(),
        Free(tile) => format!("a {}", building(tile)),

        Search(Quarry::Icon(own)) => icon(own),
        Action(kind) | Boost(kind) => capital(kind.name()),
        Multiplier(kind) => kind.map_or("any action".into(), |kind| {
            format!("your {}", capital(kind.name()))
        }),
        _ => String::new(),
    };
    entry(&effect).replace("{}", &detail)
}

/// Plain gains that follow one another share a sentence.
pub fn effects(all: &[Effect]) -> String {
    let is_plain = |own: &Effect| matches!(own, Effect::Gain(_, Amount::Fixed(_)));
    let sentence = |run: &[Effect]| {
        let sentences: Vec<_> = run.iter().copied().map(effect).collect();
        sentences.concat().replace(".Gain", " and")
    };
    let runs = all.chunk_by(|a, b| is_plain(a) && is_plain(b));
    runs.map(sentence).collect::<Vec<_>>().join(" ")
}

/// All that a sponsor does while it is in the zoo.
pub fn lasting(all: &[Ongoing]) -> String {
    match *all {
        [Ongoing::NewKind(first), Ongoing::NewKind(second)] => new_kind(&[first, second]),
        _ => all
            .iter()
            .copied()
            .map(ongoing)
            .collect::<Vec<_>>()
            .join(" "),
    }
}

fn new_kind(then: &[Effect]) -> String {
    format!(
        "For each category or continent new to your zoo, {}",
        continued(&effects(then))
    )
}

pub fn ongoing(ongoing: Ongoing) -> String {
    match ongoing {
        Ongoing::Own(own, then) => format!(
            "For each {} icon that you play, this card's too, {}",
            icon(own),
            continued(&effect(then))
        ),
        Ongoing::Any(own, gain, count) => {
            format!(
                "Gain {count} {} for each {} icon played in any zoo.",
                resource(gain),
                icon(own)
            )
        }
        Ongoing::NewKind(then) => new_kind(&[then]),
        Ongoing::Discount(class, less) => {
            format!("{} animals cost {less} less.", capital(class.name()))
        }
        Ongoing::Survey(own) => format!(
            "Gain 1 money for each hex that you cover beside {}.",
            icon(own)
        ),
        Ongoing::Perk(perk) => entry(&perk).into(),
    }
}

/// What follows "You need".
pub fn condition(condition: Condition) -> String {
    match condition {
        Condition::Icon(own, count) => several(count, &format!("{} icon", icon(own))),
        Condition::Reputation(least) => format!("{least} reputation"),
        Condition::AppealAtMost(most) => {
            format!("at most {most} appeal (in solo, above your start)")
        }
        Condition::Upgraded(kind) => format!("{} on side II", capital(kind.name())),
        Condition::University => "a university".into(),
        Condition::Kiosk => "a kiosk".into(),
        Condition::PartnerZoo => "a partner zoo of its continent".into(),
        Condition::PartnerZoos(count) => several(count, "partner zoo"),
    }
}

/// What a project's slot asks for.
pub fn need(need: Need) -> String {
    match need {
        Need::Count(of, count) => format!("Have {count} {}.", measure(of)),
        Need::Release(own, class) => {
            let size = ["1 or 2", "3", "4 or 5"][class as usize];
            format!(
                "Release an animal of size {size} with the {} icon, and lose its appeal.",
                icon(own)
            )
        }
        Need::Breeding(own) => format!("Have a {} and a partner zoo of its continent.", icon(own)),
    }
}
