//! The query parameters, which make the same choices as the desktop's flags.

use super::{Home, page};
use crate::{
    app::{Launch, Screen},
    online::{Room, Rooms, Visit},
    opening::Opening,
    orders::Order,
    saves::Saves,
    settings::Detail,
};
use baize_online::{Invitation, Token};
use baize_rules::Problem;
use baize_storage::Slot;
use bevy::prelude::*;
use clap::ValueEnum;

const KNOWN: [&str; 10] = [
    "game", "sandbox", "guided", "seats", "seed", "option", "quality", "resume", "join", "probe",
];
/// These outlast the start of a game.
const KEPT: [&str; 2] = ["quality", "probe"];
/// Sites add these to the links that are shared through them.
const TRACKERS: [&str; 3] = ["utm_", "fbclid", "gclid"];

fn pairs() -> Vec<(String, String)> {
    serde_json::from_str(&page::query()).unwrap_or_default()
}

fn value(key: &str) -> Option<String> {
    pairs()
        .into_iter()
        .rev()
        .find(|(own, _)| own == key)
        .map(|(_, value)| value)
}

pub fn is_probed() -> bool {
    value("probe").is_some()
}

/// A wrong address leads to the menu, with what is wrong with it.
pub fn read() -> (Launch, Option<Problem>) {
    let quality = value("quality").map(|quality| {
        Detail::from_str(&quality, true).map_err(|_| {
            Problem::new(format!(
                "The quality cannot be {quality:?}; choose from low, medium, high."
            ))
        })
    });
    let quality = quality.transpose();
    let (order, problem) = match quality.clone().and_then(|_| order()) {
        Ok(order) => (order, None),
        Err(problem) => (None, Some(problem)),
    };
    (
        Launch {
            order,
            quality: quality.unwrap_or(None),
            size: UVec2::new(1280, 720),
            home: Home,
            name: None,
            is_one_picture: false,
        },
        problem,
    )
}

fn order() -> Result<Option<Order>, Problem> {
    let is_known =
        |key: &str| KNOWN.contains(&key) || TRACKERS.iter().any(|tracker| key.starts_with(tracker));
    if let Some((key, _)) = pairs().iter().find(|(key, _)| !is_known(key)) {
        return Err(Problem::new(format!(
            "The address has a parameter {key:?} that Baize does not know; it takes {}.",
            KNOWN.join(", ")
        )));
    }
    let for_a_new_game = ["game", "sandbox", "guided", "seats", "seed", "option"]
        .into_iter()
        .find(|key| value(key).is_some());
    if let Some(code) = value("join") {
        if let Some(key) = for_a_new_game.or(value("resume").map(|_| "resume")) {
            return Err(Problem::new(format!(
                "The address has both join and {key}; keep one of them."
            )));
        }
        return Ok(Some(Order::Visit(Visit::Join(Invitation {
            base: None,
            code: code.parse()?,
            key: page::take_key().map(Token),
        }))));
    }
    match (value("resume"), value("game"), for_a_new_game) {
        (None, _, None) => Ok(None),
        (Some(name), _, None) => {
            let slot = Slot::named(&name).ok_or_else(|| {
                Problem::new("The address names no game that this browser has saved.")
            })?;
            Ok(Some(Order::Resume(slot)))
        }
        (Some(_), _, Some(key)) => Err(Problem::new(format!(
            "The address has both resume and {key}; keep one of them."
        ))),
        (None, game, _) if value("guided").is_some() => {
            let has_more = ["seats", "seed", "option"]
                .into_iter()
                .any(|key| value(key).is_some());
            if has_more
                || game.is_some() == value("sandbox").is_some()
                || value("guided").as_deref() != Some("")
            {
                return Err(Problem::new(
                    "For a guided game, write ?guided&game=ID or ?guided&sandbox, and no more.",
                ));
            }
            Ok(Some(Order::Open(Opening::guided(game.as_deref())?.into())))
        }
        (None, game, Some(key)) => {
            let seed = value("seed").map(|seed| {
                baize_args::seed(&seed).map_err(|remedy| {
                    Problem::new(format!("The seed cannot be {seed:?}; {remedy}."))
                })
            });
            let options: Vec<String> = pairs()
                .into_iter()
                .filter(|(key, _)| key == "option")
                .map(|(_, option)| option)
                .collect();
            let (seats, seed) = (value("seats"), seed.transpose()?);
            let no_game = |key: &str| {
                Problem::new(format!("The address has {key} but no game; add game=ID."))
            };
            let kept = |id: &str| Home.kept_components(baize_catalog::find(id)?);
            let kept = game.as_deref().map(kept).transpose()?;
            let game = game.as_deref().zip(kept.as_ref());
            let opening = match (value("sandbox").as_deref(), game) {
                (None, None) => Err(no_game(key)),
                (None, Some(game)) => Opening::named(game, seats, seed, &options),
                (Some(""), None) if !options.is_empty() => Err(no_game("option")),
                (Some(""), game) => Opening::sandbox(game, seats, seed, &options),
                (Some(_), _) => Err(Problem::new(
                    "In the address, sandbox takes no value; write ?sandbox, or ?sandbox&game=ID.",
                )),
            };
            Ok(Some(Order::Open(Box::new(opening?))))
        }
    }
}

/// The address names the game on the table, or the room, so that a reload continues it.
pub fn write(
    (saves, rooms, room): (Res<Saves>, Res<Rooms>, Option<Res<Room>>),
    screen: Res<State<Screen>>,
    mut written: Local<Option<Option<(String, String)>>>,
) {
    let invited = rooms.invited.as_ref().map(|invitation| &invitation.code);
    let code = room.as_ref().and_then(|room| room.code()).or(invited);
    let join = code.map(|code| ("join".to_owned(), code.to_string()));
    let resume = (saves.slot()).map(|slot| ("resume".to_owned(), slot.name().to_owned()));
    let named = join.or(resume);
    let is_settled = match **screen {
        Screen::Table | Screen::Lobby => named.is_some(),
        Screen::Menu | Screen::Setup | Screen::Online => !saves.is_busy() && !screen.is_changed(),
        _ => false,
    };
    if is_settled && written.as_ref() != Some(&named) {
        *written = Some(named.clone());
        let kept = pairs()
            .into_iter()
            .filter(|(key, _)| KEPT.contains(&key.as_str()));
        page::set_query(&page::json(
            &named.into_iter().chain(kept).collect::<Vec<_>>(),
        ));
    }
}
