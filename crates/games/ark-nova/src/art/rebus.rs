//! The game's effects, counts and conditions, told in signs.

use super::palette::*;
use super::sign::Sign;
use crate::components::{
    ActionKind, Amount, Class, Condition, Effect, Icon, Icons, Measure, Ongoing, Perk, Quarry,
    Resource, Tally, Tile,
};

fn slate(glyph: &'static str) -> Sign {
    Sign::glyph(glyph, SLATE)
}

fn say(words: impl ToString) -> Sign {
    Sign::words(words)
}

fn land(glyph: &'static str) -> Sign {
    Sign::plate("hex", LEAF, "").showing(glyph)
}

pub fn cards(words: impl ToString) -> Sign {
    Sign::plate("card", of_action(ActionKind::Cards), words)
}

pub fn project() -> Sign {
    Sign::plate("card", PROJECT, "").showing("conservation")
}

pub fn multiplier() -> Sign {
    Sign::plate("disc", UPGRADED, "×2")
}

pub fn icons(icons: Icons) -> Vec<Sign> {
    let copies = |(icon, count): (Icon, u8)| vec![Sign::icon(icon); count.into()];
    icons.iter().flat_map(copies).collect()
}

pub fn class(class: Class) -> Sign {
    let glyph = ["small", "medium", "animals"][class as usize];
    Sign::glyph(glyph, darker(ANIMAL, 0.25))
}

pub fn tile(tile: Tile) -> Sign {
    let (glyph, colour) = match tile {
        Tile::Kiosk => ("kiosk", CONDITION),
        Tile::Pavilion => ("pavilion", APPEAL),
        Tile::PettingZoo => ("pet", darker(of_icon(Icon::Pet).0, 0.35)),
        Tile::ReptileHouse => ("reptile", of_icon(Icon::Reptile).0),
        Tile::Aviary => ("aviary", of_action(ActionKind::Cards)),
        _ if tile.is_aquarium() => ("sea", of_icon(Icon::Sea).0),

        _ => return Sign::enclosure(tile.standard_size().unwrap_or(1)),
    };
    Sign::plate("hex", colour, "").showing(glyph)
}

pub fn condition(condition: Condition) -> Sign {
    match condition {
        Condition::Icon(icon, count) => Sign::icon(icon).counted(count),
        Condition::Reputation(least) => Sign::glyph("reputation", REPUTATION).noted(least),
        Condition::AppealAtMost(most) => {
            Sign::glyph("appeal", APPEAL).noted(format!("<{}", most.saturating_add(1)))
        }
        Condition::Upgraded(kind) => Sign::action(kind).coloured(UPGRADED).noted("II"),
        Condition::University => slate("university"),
        Condition::Kiosk => tile(Tile::Kiosk),
        Condition::PartnerZoo => slate("partner-zoo"),
        Condition::PartnerZoos(count) => slate("partner-zoo").counted(count),
    }
}

pub fn measure(measure: Measure) -> Vec<Sign> {
    use Tally::*;
    let tally = match measure {
        Measure::Icon(icon) => return vec![Sign::icon(icon)],
        Measure::Everywhere(icon) => return vec![Sign::icon(icon).noted("all")],
        Measure::Tally(tally) => tally,
    };
    let [rock, water] = [Icon::Rock, Icon::Water].map(Sign::icon);
    let [kiosk, pavilion] = [Tile::Kiosk, Tile::Pavilion].map(tile);
    let category = Sign::glyph("kinds", darker(ANIMAL, 0.25));
    let continent = Sign::plate("square", SLATE, "").showing("partner-zoo");
    let (bonus, border) = (land("wild"), land("border"));
    let (joined, apart) = (slate("joined"), slate("apart"));
    match tally {
        CategoryKinds => vec![category],
        ContinentKinds => vec![continent],
        Kinds => vec![category, continent],
        BestCategory => vec![say("most"), category],
        BestContinent => vec![say("most"), continent],
        CategoryLeads => vec![category, say("ahead")],
        ContinentLeads => vec![continent, say("ahead")],
        RockAndWater | RockWaterPairs => vec![rock, water],
        SeaAndReptiles => vec![Sign::icon(Icon::Sea), Sign::icon(Icon::Reptile)],
        SmallAnimals => vec![class(Class::Small)],
        LargeAnimals => vec![class(Class::Large)],
        Sponsors => vec![Sign::plate("card", SPONSOR, "").showing("sponsors")],
        ConditionSymbols => vec![Sign::glyph("waiver", CONDITION)],
        Pouched => vec![slate("pouch")],
        Supports => vec![project()],
        Universities => vec![slate("university")],
        Donations => vec![slate("donation")],
        Reputation => vec![Sign::glyph("reputation", REPUTATION)],
        XTokens => vec![Sign::value(Resource::XTokens, 1)],
        RivalsAhead => vec![slate("association"), say("ahead")],
        RivalKiosks => vec![say("rival"), kiosk],
        AppealIncome | KioskIncome | MapIncome => vec![Sign::glyph("income", INCOME)],
        Kiosks => vec![kiosk],
        OpenKiosks => vec![kiosk, land("open")],
        Pavilions => vec![pavilion],
        KiosksAndPavilions | KioskPavilionPairs => vec![kiosk, pavilion],
        OccupiedSingles => vec![Sign::enclosure(1).coloured(LEAF)],
        Shapes => vec![Sign::glyph("full", TIMBER), say("shapes")],
        EntranceNeighbours => vec![Sign::enclosure("").showing("joined")],
        TunnelAquariums => vec![tile(Tile::SmallAquarium), joined],
        MapFull => vec![land("full")],
        BorderFull => vec![border],
        Feats => vec![water, rock, border, land("full")],
        BonusesCovered => vec![say("all"), bonus],
        WaterConnected => vec![say("all"), water, joined],
        RockConnected => vec![say("all"), rock, joined],
        ConnectedWater => vec![water, joined],
        ConnectedRock => vec![rock, joined],
        ConnectedBorder => vec![border, joined],
        ConnectedBonuses => vec![bonus, joined],
        IsolatedWater => vec![water, apart],
        IsolatedRock => vec![rock, apart],
        IsolatedBonuses => vec![bonus, apart],
        UncoveredLand => vec![land("open")],
        Meadows => vec![land("open").noted(6)],
    }
}

/// A sign that bears an amount, and what the amount depends on.
fn amount(amount: Amount, sign: impl Fn(String) -> Sign) -> Vec<Sign> {
    match amount {
        Amount::Fixed(count) => vec![sign(count.to_string())],
        Amount::Per { each, per, of, .. } => {
            let each = sign(each.to_string());
            let per = say(if per > 1 {
                format!("/{per}")
            } else {
                "/".into()
            });
            [vec![each, per], measure(of)].concat()
        }
        Amount::By { of, steps } => {
            let steps: Vec<_> = steps.into_iter().filter(|step| step.1 > 0).collect();
            let gains = steps.iter().map(|step| sign(step.1.to_string()));
            let is_test = matches!(steps[..], [(1, _)]);
            let needs: Vec<_> = steps.iter().map(|step| step.0.to_string()).collect();
            let need = say(if is_test {
                ":".into()
            } else {
                needs.join("/") + ":"
            });
            measure(of).into_iter().chain([need]).chain(gains).collect()
        }
    }
}

pub fn effect(effect: Effect) -> Vec<Sign> {
    use Effect::*;
    let attack = |glyph| Sign::glyph(glyph, CONDITION);
    vec![match effect.plain() {
        Gain(resource, own) => return amount(own, |count| Sign::value(resource, count)),
        Publish(own) => return amount(own, |count| Sign::value(Resource::Conservation, count)),
        Hunter(own) => return amount(own, |count| slate("hunter").counted(count)),
        ScubaDive(own) => {
            return amount(own, |count| Sign::glyph("search", SPONSOR).counted(count));
        }
        UpgradeOrWorker => {
            return vec![Sign::glyph("upgrade", UPGRADED), say("/"), slate("worker")];
        }
        FreeHouse => return vec![tile(Tile::ReptileHouse), tile(Tile::Aviary)],
        Search(Quarry::Icon(icon)) => return vec![slate("search"), Sign::icon(icon)],
        Specialise => return vec![class(Class::Small), say("or"), class(Class::Large)],
        Expedition => {
            return vec![
                Sign::value(Resource::Conservation, 1),
                say("or"),
                Sign::glyph("search", SPONSOR),
            ];
        }
        Card(count) | Sprint(count) => cards(count),
        Worker => slate("worker"),
        Upgrade => Sign::glyph("upgrade", UPGRADED),
        Free(own) => tile(own),
        PartnerZoo => slate("partner-zoo"),
        University => slate("university"),
        Charges(count) => slate("cube").counted(count),
        Action(kind) => Sign::action(kind).noted("+"),
        Boost(kind) => Sign::action(kind).noted(5),
        Adapt(count) => Sign::glyph("adapt", GOAL).counted(count),
        Resistance => Sign::glyph("end", GOAL).noted("+"),
        GoalCut => Sign::glyph("end", GOAL).noted("-1"),
        Assertion | Dominance => project(),
        Camouflage => slate("waiver"),
        Clever => slate("clever"),
        Determination => slate("determination"),
        CutDown => Sign::enclosure("-"),
        Grow => Sign::enclosure("+1"),
        Relocate(count) => Sign::enclosure("").showing("trade").counted(count),
        Digging(count) => slate("dig").counted(count),
        ExtraShift => slate("shift"),
        Flock(size) => Sign::icon(Icon::Herbivore).noted(size),
        Glide(count) => slate("wave").counted(count),
        Reef => reef(),
        Helpful => slate("donation"),
        Symbiosis => Sign::icon(Icon::Sea).noted("="),
        Jumping(count) => slate("break").counted(count),
        Mark => slate("mark"),
        Marketing | ChargedMarketing => Sign::glyph("marketing", SPONSOR),
        Multiplier(_) => multiplier(),
        Perception(count) => slate("eye").counted(count),
        Scavenging(count) => slate("search").counted(count),
        Posturing(count) => tile(Tile::Pavilion).counted(count),
        Pouch(count) => slate("pouch").counted(count),
        Snapping(count) => Sign::glyph("snap", of_action(ActionKind::Cards)).counted(count),
        SponsorMagnet => Sign::glyph("snap", SPONSOR),
        SeaAnimalMagnet => Sign::glyph("snap", of_icon(Icon::Sea).0),
        SharkAttack(count) => slate("sea").counted(count),
        Sunbathing(count) => slate("sun").counted(count),
        Trade => slate("trade"),
        Adopt => Sign::icon(Icon::Pet).noted("+"),
        Donate => slate("donation"),
        Venom(count) => attack("venom").counted(count),
        Constriction => attack("constriction"),
        Hypnosis => attack("eye"),
        Pilfering(count) => attack("snap").counted(count),
        // The rest are steps of the rules, which no component shows.
        _ => slate("now"),
    }]
}

pub fn effects(all: &[Effect]) -> Vec<Sign> {
    all.iter().copied().flat_map(effect).collect()
}

pub fn reef() -> Sign {
    Sign::glyph("reef", baize_art::hex(0xe0566c))
}

pub fn wave() -> Sign {
    Sign::glyph("wave", WATER)
}

pub fn lasting(all: &[Ongoing]) -> Vec<Sign> {
    match *all {
        [first @ Ongoing::NewKind(_), Ongoing::NewKind(second)] => {
            [ongoing(first), effect(second)].concat()
        }
        _ => all.iter().copied().flat_map(ongoing).collect(),
    }
}

fn ongoing(ongoing: Ongoing) -> Vec<Sign> {
    let money = |amount: &str| Sign::value(Resource::Money, amount);
    match ongoing {
        Ongoing::Own(icon, own) => [vec![Sign::icon(icon), say(":")], effect(own)].concat(),
        Ongoing::Any(icon, resource, count) => {
            vec![
                say("any"),
                Sign::icon(icon),
                say(":"),
                Sign::value(resource, count),
            ]
        }
        Ongoing::NewKind(own) => [vec![say("new"), say(":")], effect(own)].concat(),
        Ongoing::Discount(own, less) => vec![class(own), say(":"), money(&format!("-{less}"))],
        Ongoing::Survey(icon) => vec![Sign::icon(icon), slate("joined"), say(":"), money("1")],
        Ongoing::Perk(own) => perk(own),
    }
}

fn perk(perk: Perk) -> Vec<Sign> {
    let build = Sign::action(ActionKind::Build);
    let (bonus, border) = (land("wild"), land("border"));
    match perk {
        Perk::EasyProjects => vec![project(), say(":"), Sign::strength(4)],
        Perk::WildCharges => vec![slate("cube"), say(":"), Sign::glyph("wild", PROJECT)],
        Perk::SecondCopy => vec![build, say("+ copy")],
        Perk::AnyTerrain => vec![
            build,
            say("on"),
            Sign::icon(Icon::Rock),
            Sign::icon(Icon::Water),
        ],
        Perk::BorderFinds => vec![border, bonus.clone(), say("+"), bonus],
        Perk::Migration => vec![say("release"), Sign::value(Resource::Conservation, "+1")],
        Perk::Immune => vec![
            say("no"),
            Sign::glyph("venom", CONDITION),
            Sign::glyph("constriction", CONDITION),
        ],
        Perk::Specialist => vec![
            Sign::value(Resource::Appeal, 2),
            say("or"),
            Sign::value(Resource::Appeal, 4),
        ],
        Perk::SmallEncore => vec![class(Class::Small), say("+"), class(Class::Small)],
        Perk::LargeWaiver => vec![class(Class::Large), say(":"), slate("waiver")],
        Perk::DoubleBonuses => vec![bonus, say("×2")],
        Perk::BorderExpansion => vec![border, Sign::enclosure(3), say("="), Sign::enclosure(5)],
        Perk::CheapDonations => vec![
            slate("donation"),
            Sign::value(Resource::Money, "-1"),
            say("/"),
            Sign::icon(Icon::Research),
        ],
        Perk::Gardener => vec![
            tile(Tile::Pavilion),
            say(":"),
            Sign::value(Resource::XTokens, 1),
        ],
        Perk::NoBonuses => vec![say("no"), bonus],
    }
}
