//! An effect in words, made from its data.

use super::phrases::{
    self, a, action, amount, capital, continued, count, icon, join, measure, measured,
};
use crate::components::*;

/// The name of an animal's ability, such as "Hunter 4".
pub fn keyword(effect: Effect) -> Option<String> {
    use Effect::*;
    let counted = |name: &str, number: u8| format!("{name} {number}");
    let measured = |name: &str, amount| match amount {
        Amount::Fixed(number) => counted(name, number),
        _ => name.to_owned(),
    };
    Some(match effect {
        Action(kind) => format!("Action: {}", action(kind)),
        Boost(kind) => format!("Boost: {}", action(kind)),
        Multiplier(Some(kind)) => format!("Multiplier: {}", action(kind)),
        Iconic(_) => "Iconic".into(),
        Hunter(amount) => measured("Hunter", amount),
        Inventive(amount) => measured("Inventive", amount),
        ScubaDive(amount) => measured("Scuba dive", amount),
        _ => capital(&match effect.keyword()? {
            (name, Some(number)) => counted(name, number),
            (name, None) => name.to_owned(),
        })
        .replace('-', " "),
    })
}

/// So many of something, where `unit` words a number of them.
fn so_many(amount: Amount, unit: impl Fn(u8) -> String) -> String {
    match amount {
        Amount::Fixed(number) => unit(number),
        Amount::Per {
            each,
            per,
            of,
            most,
        } => {
            let every = if per == 1 {
                format!("each {}", measure(of, false))
            } else {
                format!("every {}", measured(per, of))
            };
            let cap = if most > 0 {
                format!(", up to {most}")
            } else {
                String::new()
            };
            format!("{} for {every}{cap}", unit(each))
        }
        Amount::By { of, steps } => {
            use Tally::*;
            let steps: Vec<(u8, u8)> = steps.into_iter().filter(|(_, gain)| *gain > 0).collect();
            let (need, gain) = steps.last().copied().unwrap_or_default();
            let earlier = &steps[..steps.len().saturating_sub(1)];
            let list = |part: fn(&(u8, u8)) -> u8, last| {
                join(
                    earlier.iter().map(|it| part(it).to_string()).chain([last]),
                    "or",
                )
            };
            match of {
                Measure::Tally(
                    MapFull | BorderFull | WaterConnected | RockConnected | BonusesCovered,
                ) => {
                    format!("{} if {}", unit(gain), measure(of, true))
                }
                _ => format!(
                    "{} if you have at least {}",
                    list(|it| it.1, unit(gain)),
                    list(|it| it.0, measured(need, of))
                ),
            }
        }
    }
}

/// "2 money for each bird icon".
pub fn gain(resource: Resource, how_much: Amount) -> String {
    match how_much.measure() {
        Some(Measure::Tally(Tally::AppealIncome)) => "the money shown by the appeal track".into(),
        Some(Measure::Tally(Tally::KioskIncome)) => "the money that your kiosks earn".into(),
        Some(Measure::Tally(Tally::MapIncome)) => "the money that your map earns".into(),
        _ => so_many(how_much, |number| amount(number, resource)),
    }
}

fn up_to(number: u8, noun: &str) -> String {
    if number == 1 {
        a(noun)
    } else {
        format!("up to {}", count(number, noun))
    }
}

fn times(number: u8) -> String {
    if number == 1 {
        String::new()
    } else {
        format!("up to {number} times, ")
    }
}

/// What an effect does, as one or more whole sentences.
pub fn sentence(effect: Effect) -> String {
    format!("{}.", capital(&clause(effect)))
}

/// Several effects as sentences. Plain gains that follow one another share one.
pub fn sentences(effects: &[Effect]) -> String {
    let plain = |effect: &Effect| match *effect {
        Effect::Gain(resource, Amount::Fixed(number)) => Some(amount(number, resource)),
        _ => None,
    };
    let runs = effects.chunk_by(|a, b| plain(a).is_some() && plain(b).is_some());
    let said = runs.map(|run| match *run {
        [only] => sentence(only),
        _ => format!("Gain {}.", join(run.iter().filter_map(plain), "and")),
    });
    said.collect::<Vec<_>>().join(" ")
}

/// One effect with no capital and no last full stop, to follow a colon or a comma.
pub fn clause(effect: Effect) -> String {
    let deed = deed(effect.plain());
    if effect.is_after_finishing() {
        format!("after the action, {deed}")
    } else {
        deed
    }
}

/// The same without saying when, for the prompt that asks it.
pub fn deed(effect: Effect) -> String {
    use Effect::*;
    let tile = phrases::building;
    let cards = |amount| so_many(amount, |number| count(number, "deck card"));
    match effect {
        FullThroated | Iconic(_) | Inventive(_) | MonkeyGang | Pack | Peacocking | Petting => deed(effect.plain()),
        Gain(resource, amount) => format!("gain {}", gain(resource, amount)),
        Card(number) => format!("you may take {} from the deck or within your reputation range", up_to(number, "card")),
        Worker => "hire a worker".into(),
        Upgrade => "upgrade an action card to side II".into(),
        Free(it) => format!("you may place {} for free", a(tile(it))),
        FreeHouse => "you may place a reptile house or an aviary for free".into(),
        PartnerZoo => "take an available partner zoo, with no worker".into(),
        University => "take an available university, with no worker".into(),
        Search(quarry) => {
            let quarry = match quarry {
                Quarry::Icon(which) => format!("card with {}", a(format!("{} icon", icon(which)))),
                Quarry::Class(class) => format!("{} animal", class.name()),
                Quarry::Sponsor => "sponsor".into(),
            };
            format!("search the deck for the first {quarry}, and keep it")
        }
        OfferSearch(which) => format!("you may {}", deed(Search(Quarry::Icon(which)))),
        Charges(number) => format!("put {} on this card", count(number, "charge")),
        Action(kind) => format!("you may use your {} card where it lies", action(kind)),
        Adapt(number) => format!("draw {}, then give up as many of all that you hold", count(number, "final scoring card")),
        Assertion => "you may take any unused setup project into your hand".into(),
        Boost(kind) => format!("you may move your {} card to slot 1 or slot 5", action(kind)),
        Camouflage => "a later animal of this turn may ignore one condition symbol".into(),
        Clever => "you may move any action card to slot 1".into(),
        Constriction => "each opponent who leads you in appeal or conservation gets a token on the card in slot 5, and in slot 4 too for leading in both. A token takes 2 from the card's strength until it is used".into(),
        CutDown => "you may remove an empty standard enclosure, for 2 money a hex".into(),
        Determination => "take one more action".into(),
        Digging(number) => format!("{}you may discard a display card and refill, or discard a hand card and draw", times(number)),
        Dominance => "you may take the Primates project into your hand, if it is unused".into(),
        ExtraShift => "you may take one of your workers back from the association board".into(),
        Flock(size) => format!("it needs no enclosure if you have a herbivore of size {size} or more"),
        Glide(number) => format!("you may discard {}. Each sea-animal icon discarded gives 1 reputation, 2 appeal or a free kiosk", up_to(number, "hand card")),
        Helpful => "nothing of its own, but it sets off your other reef dwellers".into(),
        Hunter(amount) => format!("turn up {}, and keep an animal if there is one", cards(amount)),
        ScubaDive(amount) => format!("turn up {}, and keep a sponsor if there is one", cards(amount)),
        Hypnosis => "pick the opponent with the most appeal, if that is at least yours. After the action you may use a card from their slots 1 to 3".into(),
        Jumping(steps) => format!("move the break token {}, and gain {steps} money", count(steps, "step")),
        Mark => "mark an animal in the display. You get 2 money if anyone takes it, and the card if it is discarded".into(),
        Marketing => "you may play a sponsor from your hand, paying its level in money".into(),
        Multiplier(kind) => format!(
            "put a Multiplier on {}, so that its next use may be repeated",
            kind.map_or("an action card".into(), |kind| format!("your {} card", action(kind)))
        ),
        Perception(number) => format!("draw {}, and keep {}", count(number, "card"), number / 2),
        Pilfering(level) => format!(
            "the opponent with the most appeal, if that is at least yours, gives you 5 money or a random card{}",
            if level > 1 { ". So does the one with the most conservation points, on the same terms" } else { "" }
        ),
        Posturing(number) => format!("{}you may place a kiosk or a pavilion for free", times(number)),
        Pouch(number) => format!("you may tuck away {}, for 2 appeal{}", up_to(number, "hand card"), each(number)),
        Resistance => "draw 2 final scoring cards, and keep 1 as well as those that you have".into(),
        Scavenging(number) => format!("look at {}, and keep 1", count(number, "random discard")),
        SeaAnimalMagnet => "take every display card that has a sea-animal icon".into(),
        SharkAttack(number) => format!("you may discard {} within your reputation range, and gain half the printed appeal, rounded down", up_to(number, "animal")),
        Snapping(1) | Snap(1) => "take any card from the display".into(),
        Snapping(number) => format!("take any {number} cards from the display, refilling it in between if you like"),
        Snap(number) => format!("take any {number} cards from the display"),
        SponsorMagnet => "take every sponsor in the display".into(),
        Sprint(number) => format!("draw {}", count(number, "card")),
        Sunbathing(number) => format!("you may discard {}, for 4 money{}", up_to(number, "hand card"), each(number)),
        Symbiosis => "use an ability of another sea animal in your zoo, but not its reef effect".into(),
        Trade => "you may buy or sell one X-token for 5 money".into(),
        Venom(slots) => format!(
            "each opponent with more appeal gets a token on {}. Until none is left, a turn that uses no such card costs them 2 money",
            if slots == 1 { "the card in slot 1".into() } else { format!("the cards in slots 1 to {slots}") }
        ),
        Adopt => "take a petting-zoo animal from the discard pile".into(),
        ChargedMarketing => "you may spend a charge to play a sponsor from your hand, paying its level in money".into(),
        Donate => "you may make a donation".into(),
        Expedition => "you may discard a person from your zoo for 1 conservation point, or turn up 3 deck cards and keep a sponsor".into(),
        Grow => "you may enlarge a standard enclosure by a hex, for 2 appeal if it is occupied".into(),
        Publish(amount) => format!("gain {}. Each opponent gains 2 money a point", gain(Resource::Conservation, amount)),
        Reef => "use the reef effect of every reef dweller in your zoo".into(),
        Relocate(number) => format!("you may lift {} and put them down elsewhere", up_to(number, "building")),
        Specialise => "pick small or large animals for good, and keep the first such animal in the deck".into(),
        Place(it) => format!("place the {}", tile(it)),
        MoveIn(it) => format!("you may move animals into the {}", tile(it)),
        Vacate(_) => "pick the enclosure that the animal leaves".into(),
        CopyBonus => "gain the bonus of any uncovered hex".into(),
        UpgradeOrWorker => "upgrade an action card or hire a worker".into(),
        Milestone(space) => format!("take 5 money or a bonus tile from space {space}"),
        Surplus => "take the bonus tile beyond 15 reputation, or 1 appeal".into(),
        GoalCut => "everyone gives up a final scoring card, unless they have already".into(),
        DiscardGoals(number) => format!("give up {}", count(number, "final scoring card")),
        Discard(number) => format!("discard {}", count(number, "card")),
        GlideReward => "take 1 reputation, 2 appeal or a free kiosk".into(),
        Uncover => "take a cube from your map's left edge, and gain the bonus under it".into(),
        SpendWild(number) => format!("spend {}", count(number, "wild icon")),
        Release(which, class) => format!("release a {} {} animal, and lose its printed appeal", class.name(), phrases::kind(which)),
        Rob(_) => "pick the opponent to pilfer from".into(),
        Robbed(_) => "hand over 5 money or a random card".into(),
        Hypnotise(_) => "you may use a card from slots 1 to 3 of the hypnotised opponent".into(),
        Dismiss => "discard a person from your zoo for 1 conservation point".into(),
        TakeSponsor => "take any sponsor from the display".into(),
        TakeSmallAnimal => "take any small animal from the display".into(),
        OfferReputation => "you may gain 1 reputation".into(),
        OfferAppeal => "you may pay 2 money for 1 appeal".into(),
        OfferClever => "you may pay 2 money to move any action card to slot 1".into(),
        OfferHunter(number) => format!("if your hand has no animal you may show it, turn up {number} deck cards and keep an animal"),
    }
}

fn each(number: u8) -> &'static str {
    if number > 1 { " each" } else { "" }
}

/// All that a sponsor does for as long as it is in the zoo, as whole sentences.
pub fn lasting(rules: &[Ongoing]) -> String {
    let new_kind = |rule: &Ongoing| match *rule {
        Ongoing::NewKind(effect) => Some(effect),
        _ => None,
    };
    let runs = rules.chunk_by(|a, b| new_kind(a).is_some() && new_kind(b).is_some());
    let said =
        runs.map(|run| ongoing(run[0], &run.iter().filter_map(new_kind).collect::<Vec<_>>()));
    said.collect::<Vec<_>>().join(" ")
}

/// `new_kind` is all that a new category or continent sets off.
fn ongoing(rule: Ongoing, new_kind: &[Effect]) -> String {
    match rule {
        Ongoing::Own(which, effect) => format!(
            "For each {} icon that enters your zoo: {}.",
            icon(which),
            clause(effect)
        ),
        Ongoing::Any(which, resource, number) => {
            format!(
                "For each {} icon that enters any zoo: gain {}.",
                icon(which),
                amount(number, resource)
            )
        }
        Ongoing::NewKind(_) => format!(
            "For each category or continent that is new to your zoo: {}",
            continued(&sentences(new_kind))
        ),
        Ongoing::Discount(class, less) => {
            format!("{} animals cost you {less} less.", capital(class.name()))
        }
        Ongoing::Survey(terrain) => format!(
            "Gain 1 money for each hex beside {} that you cover.",
            terrain.name()
        ),
        Ongoing::Perk(perk) => self::perk(perk).into(),
    }
}

fn perk(perk: Perk) -> &'static str {
    match perk {
        Perk::EasyProjects => "The project task takes strength 4, not 5.",
        Perk::WildCharges => {
            "When you support a setup project, you may spend one charge as a wild icon."
        }
        Perk::SecondCopy => {
            "Once in each Build action, you may buy a second copy of a kiosk, pavilion or standard enclosure bought in it. The copy takes no strength."
        }
        Perk::AnyTerrain => {
            "You may build on rock and water, and nothing of yours needs to touch them."
        }
        Perk::BorderFinds => {
            "Each placement bonus that you cover on the border also gives the bonus of any uncovered hex."
        }
        Perk::Migration => {
            "Each release gives 1 more conservation point, and you may support the same release project again."
        }
        Perk::Immune => "Venom, constriction, hypnosis and pilfering cannot touch you.",
        Perk::Specialist => {
            "Each animal of the size that you picked gives 2 more appeal if small, or 4 if large. You can play none of the opposite size."
        }
        Perk::SmallEncore => {
            "After an Animals action of small animals only, you may play one more small animal from your hand. Then take a small animal from the display."
        }
        Perk::LargeWaiver => "Each large animal may ignore one condition symbol.",
        Perk::DoubleBonuses => "Placement bonuses under this building pay twice.",
        Perk::BorderExpansion => "Your size-3 enclosures with a hex on the border count as size 5.",
        Perk::CheapDonations => "Donations cost you 1 less for each research icon.",
        Perk::Gardener => "A new pavilion gives 1 X-token, once in an action or a break.",
        Perk::NoBonuses => "You gain no more placement bonuses, nor sponsors from a map's H hexes.",
    }
}
