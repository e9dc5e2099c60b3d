//! Each refusal names what is missing.

use super::phrases::{self, a, action, amount, capital, count, task};
use crate::components::*;
use crate::{ArkNova, Fault};
use baize_pieces::{Text, text};

pub fn refusal(game: &ArkNova, fault: Fault) -> Text {
    use Fault::*;
    let parts = &game.components;
    let (name, tile) = (|card| parts.name(card), |it| phrases::tile(parts, it));
    let sentence = match fault {
        WaitingFor(seat) => return text!["It is for ", seat, " to decide now."],
        GameOver => "The game is over.".into(),
        NotAsked => "That is not one of the choices now.".into(),
        MustGoOn => "This cannot be skipped: make one of the choices, or undo.".into(),
        Short { of, need, have } => {
            format!("That takes {}, and you have {have}.", amount(need, of))
        }
        TokensFull => "Nobody may hold more than 5 X-tokens.".into(),
        TooWeak { need, have } => {
            format!("That takes strength {need}, and the action has {have} to spend.")
        }
        NeedsUpgrade(kind) => format!("That needs the {} card upgraded to side II.", action(kind)),
        NothingToDo(ActionKind::Animals, _) => "You have no animal to play.".into(),
        NothingToDo(ActionKind::Build, strength) => format!(
            "At strength {strength} there is no building that you can both pay for and place."
        ),
        NothingToDo(_, strength) => format!(
            "At strength {strength}, the tasks that you have workers for offer you nothing."
        ),
        OnlyCard(kind) => format!("Only the {} card can be used now.", action(kind)),
        NoMixing => {
            "A Multiplier repeats what the card just did: its action, or taking an X-token.".into()
        }
        NoTokenAction => {
            "This extra action must be the card's own, not the taking of an X-token.".into()
        }
        OutOfReach(kind) => format!(
            "Hypnosis reaches slots 1 to 3, and their {} card is further right.",
            action(kind)
        ),
        NoTwist => "This action card does not allow that, or not again.".into(),

        NotAvailable(card) => format!(
            "{} is not in your hand, or where you could take it from.",
            name(card)
        ),
        NotEligible(card) => format!("{} cannot be picked for this.", name(card)),
        OutOfRange {
            card,
            folder,
            range,
        } => format!(
            "{} is in folder {folder}, and your reputation reaches folder {range}.",
            name(card)
        ),
        Lacks {
            card,
            condition,
            missing,
        } => {
            let needs = phrases::condition(condition, game.options.head_start);
            match condition {
                Condition::Icon(_, all) | Condition::PartnerZoos(all) => {
                    format!(
                        "{} needs {needs}, and your zoo has {}.",
                        name(card),
                        all - missing
                    )
                }
                _ => format!("{} needs {needs}.", name(card)),
            }
        }
        TooDear { card, price, have } => {
            format!("{} costs {price} money, and you have {have}.", name(card))
        }
        Banned(class) => format!(
            "Your special assignment rules out {} animals.",
            class.name()
        ),
        OnlySmall => "The extra animal must be a small one.".into(),
        NoHome(card) | NotItsHome(card) => {
            let homes = parts
                .animal(card)
                .map(|animal| phrases::homes(parts, animal));
            format!("{} needs {}.", name(card), homes.unwrap_or_default())
        }
        NamedBy(hex) => format!("Name that enclosure by its first hex, {hex}."),
        Occupied => "That enclosure is occupied.".into(),
        TooSmall { need, have } => {
            format!("The animal needs an enclosure of size {need}, and that one has size {have}.")
        }
        NoRoom { need, have } => format!(
            "The animal needs room for {}, and that enclosure has room for {have}.",
            count(need, "cube")
        ),
        MustTouch {
            terrain,
            need,
            have,
        } => {
            format!(
                "It must touch {}, and there it touches {have}.",
                count(need, &format!("{} hex", terrain.name()))
            )
        }
        NoHerd(size) => {
            format!("To flock, it needs a herbivore of size {size} or more in your zoo.")
        }
        NoPlace(it) => format!("The {} has no legal place on your map.", tile(it)),

        NotForSale(it) => format!("The {} cannot be bought in this game.", tile(it)),
        WrongShape(it) => format!("The {} does not fit on those hexes.", tile(it)),
        OneBuilding => "Side I of the Build card allows one building.".into(),
        SameBuilding(it) => format!(
            "The buildings of one action must differ, and you have built {}.",
            a(tile(it))
        ),
        NoCopy => {
            "The Engineer copies one building bought in this action, and no special enclosure."
                .into()
        }
        OnlyOne(it) => format!("A zoo may have only one {}.", tile(it)),
        Covered(hexes) => format!("There is already a building on {hexes}."),
        Terrain(hexes) => format!("Buildings cannot cover the rock or water on {hexes}."),
        UpgradeOnly(hexes) => {
            format!("Building on {hexes} needs the Build card upgraded to side II.")
        }
        NotAdjacent => "A building must touch one that is already there.".into(),
        NotOnBorder(1) => "The first building must cover a hex on the map's border.".into(),
        NotOnBorder(hexes) => {
            format!("This building needs {hexes} of its hexes on the map's border.")
        }
        NotOnWater => "The tunnel must lie wholly on water.".into(),
        KioskTooClose => "Kiosks must be at least 3 hexes apart.".into(),
        TakesLastPlace(it) => format!("That would leave no place for the {}.", tile(it)),

        TaskDone => "Each task can be done only once in an action.".into(),
        TaskClosed(it) => format!(
            "{} is closed to you until the break: you have too many workers there.",
            capital(task(it))
        ),
        NoWorkers { need, have } => format!(
            "That task takes {}, and you have {have}.",
            count(need, "active worker")
        ),
        AllHired => "All four of your workers are hired.".into(),
        ReputationCapped => {
            "Reputation stops at 9 until the Cards card is upgraded to side II.".into()
        }
        NotInStock => {
            "There is none of those to take. The board is restocked in each break.".into()
        }
        AlreadyOwned => "You already have one of that kind.".into(),
        PartnersFull => "A zoo has room for 4 partner zoos.".into(),
        UniversitiesFull => "A zoo has room for 3 universities.".into(),
        NoCubes => {
            "All seven cubes have left your map's edge, so you can support no more projects.".into()
        }
        AlreadySupported(card) => format!("You have already supported {}.", name(card)),
        SlotTaken(card) => format!("That slot of {} has a cube on it.", name(card)),
        NeedUnmet {
            project,
            need: need @ Need::Count(..),
            have,
        } => {
            format!(
                "That slot of {} needs {}, and you have {have}.",
                name(project),
                phrases::need(need)
            )
        }
        NeedUnmet { project, need, .. } => format!(
            "That slot of {} needs {}.",
            name(project),
            phrases::need(need)
        ),
        TaskFirst => "Do at least one task first.".into(),
    };
    sentence.into()
}
