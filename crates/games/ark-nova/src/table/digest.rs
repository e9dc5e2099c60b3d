//! What each event adds to a turn's summary or the break's account, and what it changed.

use super::captions;
use super::things::{Thing, hex_marks};
use crate::art::keys;
use crate::components::*;
use crate::words::phrases::{self, capital, cause};
use crate::{ArkNova, Cause, Event, Home, Phase, Table, Task, TaskKind};
use baize_pieces::{Gist, Mark, Seat, Tally as Count};

pub(crate) fn digest(game: &ArkNova, table: &Table, event: Event) -> (Option<Gist>, Vec<Mark>) {
    let parts = &game.components;
    let entry = |seat, picture: &str, count: u32, help: String| {
        let (picture, help) = (keys::emblem(picture), help.into());
        Some(Gist::Entry(
            seat,
            Count {
                picture,
                count,
                help,
            },
        ))
    };
    let gist = match event {
        Event::BreakBegan => Some(Gist::Account("Break".into())),
        Event::Gained {
            seat,
            resource,
            amount,
            cause: from,
        } if table.phase == Phase::Income && amount > 0 => entry(
            seat,
            resource.name(),
            amount.unsigned_abs().into(),
            format!("from {}", cause(parts, from)),
        ),
        Event::Drew {
            seat, cause: from, ..
        }
        | Event::Took {
            seat, cause: from, ..
        } if table.phase == Phase::Income => {
            entry(seat, "hand", 1, format!("from {}", cause(parts, from)))
        }
        Event::Built { seat, tile, .. } if table.phase == Phase::Income => {
            entry(seat, "build", 1, captions::building(tile).to_lowercase())
        }
        Event::TurnBegan(seat) => Some(Gist::Turn(seat)),
        _ => deed(parts, event).map(|(seat, words)| Gist::Deed(seat, words)),
    };
    (gist, marks(table, event))
}

fn deed(parts: &Components, event: Event) -> Option<(Seat, String)> {
    Some(match event {
        Event::Performed {
            seat,
            card,
            strength,
            ..
        } => (seat, format!("{} {strength}", capital(card.name()))),
        Event::Rested { seat, .. } => (seat, "Took an X-token".into()),
        Event::Built { seat, tile, .. } if !tile.is_unique() => {
            (seat, captions::building(tile).to_lowercase())
        }
        Event::Played { seat, card, .. } => (seat, parts.name(card).into()),
        Event::Took { seat, card, .. } => (seat, format!("took {}", parts.name(card))),
        Event::Left { seat, card } => (seat, format!("let {} go", parts.name(card))),
        Event::BreakAdvanced { seat, steps } => (seat, format!("break +{steps}")),
        Event::Gained {
            seat,
            resource: Resource::Money,
            amount,
            cause: Cause::Action(_),
        } if amount > 0 => (seat, format!("{amount} money")),
        Event::Worked {
            seat,
            task: Task::Reputation,
            ..
        } => (seat, "2 reputation".into()),
        Event::Worked {
            seat,
            task: Task::Support { project, .. },
            ..
        } => (seat, format!("supported {}", parts.name(project))),
        Event::Partnered { seat, continent } => {
            (seat, format!("{} partner", phrases::kind(continent)))
        }
        Event::Enrolled { seat, .. } => (seat, "university".into()),
        Event::Donated { seat, .. } => (seat, "donated".into()),
        Event::Upgraded { seat, card } => (seat, format!("upgraded {}", capital(card.name()))),
        _ => return None,
    })
}

fn marks(table: &Table, event: Event) -> Vec<Mark> {
    match event {
        Event::Built { seat, hexes, .. }
        | Event::PutBack { seat, hexes, .. }
        | Event::Enlarged { seat, hexes } => hex_marks(seat, hexes),
        Event::Played {
            seat, card, home, ..
        } => {
            let mut marks = vec![Thing::Card(card).mark()];
            if let Some(Home::Enclosure(hex)) = home {
                let building = table.player(seat).building_at(hex);
                marks.extend(
                    building
                        .into_iter()
                        .flat_map(|it| hex_marks(seat, it.hexes)),
                );
            }
            marks
        }
        Event::Worked {
            task: Task::Support { project, .. },
            ..
        } => vec![Thing::Card(project).mark()],
        Event::Worked { seat, task, .. } => last_worker(table, seat, task.kind()),
        Event::Partnered { seat, .. } => last_worker(table, seat, TaskKind::PartnerZoo),
        Event::Enrolled { seat, .. } => last_worker(table, seat, TaskKind::University),
        Event::Upgraded { seat, card } | Event::Token { seat, card, .. } => {
            vec![Thing::ActionCard(seat, card).mark()]
        }
        _ => Vec::new(),
    }
}

fn last_worker(table: &Table, seat: Seat, task: TaskKind) -> Vec<Mark> {
    let last = table.player(seat).at_work[task as usize].checked_sub(1);
    (last.map(|index| Thing::Working(seat, task, index).mark()))
        .into_iter()
        .collect()
}
