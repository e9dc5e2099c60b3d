//! What is stored of a room. A move adds a row to its journal; the table is written whole, and the
//! journal cleared, only when that is long, the room leaves memory, or its game or players change.

use super::{Lobby, Referee, Room, Table, Terms, register::Register};
use crate::store::{Kept, Write};
use baize_host::{Host, Page, Prompts};
use baize_online::{Code, MemberId};
use baize_rules::{Problem, Save, Setup};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{collections::BTreeMap, mem, time::Duration};

const REGISTER: &str = "register";
const TABLE: &str = "table";
const CHAT: &str = "chat";
const ROWS: usize = 500;

/// What has changed since the last write.
#[derive(Default)]
pub(super) struct Unkept {
    /// Nothing has been stored, and nothing is until the founder has entered.
    pub is_new: bool,
    pub register: bool,
    pub table: bool,
    pub chat: bool,
    pub changes: Vec<Change>,
    /// Stored with whatever the commands changed. One that changed nothing may safely be done again.
    pub done: BTreeMap<MemberId, u64>,
    /// How many rows the journal has.
    rows: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change {
    Page(Page),
    Sandbox(String),
}

#[derive(Serialize, Deserialize)]
struct Row {
    done: Vec<(MemberId, u64)>,
    changes: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Whole {
    Lobby {
        setup: Setup,
        continued: Option<Box<Save>>,
        last_game: Option<Box<Save>>,
        prompts: Prompts,
    },
    Game {
        save: Box<Save>,
        prompts: Prompts,
    },
    Sandbox(String),
}

impl Room {
    /// Has the table written whole, so that it will open even under corrected rules.
    pub fn tidy(&mut self) {
        self.unkept.table |= self.unkept.rows > 0;
    }

    pub fn take_write(&mut self, code: &Code) -> Option<Write> {
        self.unkept.table |= self.unkept.rows >= ROWS;
        let Unkept {
            is_new,
            register,
            table,
            chat,
            ..
        } = self.unkept;
        if !(register || table || chat) && self.unkept.changes.is_empty() {
            return None;
        }
        let (unkept, mut write) = (mem::take(&mut self.unkept), Write::default());
        if register || table || chat {
            write.expires = Some((code.clone(), self.register.expires));
            write.parts.push((REGISTER, json(&self.register)));
        }
        write.parts.extend(chat.then(|| (CHAT, json(&self.chat))));
        if table || is_new {
            write.parts.push((TABLE, json(&self.whole())));
            write.clears_journal = true;
            return Some(write);
        }
        self.unkept.rows = unkept.rows + usize::from(!unkept.changes.is_empty());
        if !unkept.changes.is_empty() {
            write.journal.push(json(&Row {
                done: unkept.done.into_iter().collect(),
                changes: unkept.changes,
            }));
        }
        Some(write)
    }

    fn whole(&self) -> Whole {
        match &self.table {
            Table::Lobby(lobby) => Whole::Lobby {
                setup: lobby.game.setup().clone(),
                continued: lobby.continued.clone(),
                last_game: lobby.last_game.clone(),
                prompts: lobby.prompts.clone(),
            },
            Table::Game(host) => Whole::Game {
                save: host.save().into(),
                prompts: host.prompts().clone(),
            },
            Table::Sandbox(table) => Whole::Sandbox(table.snapshot()),
        }
    }

    pub fn restore(terms: Terms, kept: &Kept, now: Duration) -> Result<Self, Problem> {
        let part = |name| kept.parts.get(name).map(String::as_str);
        let mut register: Register = parse(part(REGISTER).unwrap_or_default())?;
        let (mut pages, mut sandbox_rows) = (Vec::new(), Vec::new());
        for row in &kept.journal {
            let Row { done, changes } = parse(row)?;
            for (member, number) in done {
                if let Some(person) = register.person_mut(member) {
                    person.done = person.done.max(number);
                }
            }
            for change in changes {
                match change {
                    Change::Page(page) => pages.push(page),
                    Change::Sandbox(row) => sandbox_rows.push(row),
                }
            }
        }
        let (table, notice) = match parse(part(TABLE).unwrap_or_default())? {
            Whole::Lobby {
                setup,
                continued,
                last_game,
                prompts,
            } => {
                let game = terms.games.open(&setup)?;
                (
                    Table::Lobby(Lobby {
                        game,
                        continued,
                        last_game,
                        prompts,
                    }),
                    None,
                )
            }
            Whole::Game { save, prompts } => resume(&terms, &save, prompts, pages)?,
            Whole::Sandbox(snapshot) => (
                Table::Sandbox(Referee::restore(&snapshot, &sandbox_rows)?.into()),
                None,
            ),
        };
        let mut room = Self::new(terms, register, table, now);
        room.chat = parse(part(CHAT).unwrap_or("[]"))?;
        room.unkept.rows = kept.journal.len();
        if let Some(notice) = notice {
            room.announce(notice);
            room.unkept.table = true;
        }
        room.drive_unseen(Host::go_on);
        Ok(room)
    }
}

/// The table, and a notice if corrected rules have left moves behind.
fn resume(
    terms: &Terms,
    save: &Save,
    prompts: Prompts,
    pages: Vec<Page>,
) -> Result<(Table, Option<String>), Problem> {
    let (host, mut notice) = Host::resume_with_game(terms.games.open(&save.setup())?, save)?;
    let mut host = host.remote(prompts);
    let last_prompts = pages.last().map(Page::spent_prompts);
    if let Err(problem) = pages.into_iter().try_for_each(|page| host.turn_to(page)) {
        if save.revision == host.game().about().revision {
            return Err(problem);
        }
        host = host.remote(last_prompts.unwrap_or_default());
        notice = Some(
            "The rules have been corrected, so play goes on from the last move that still holds."
                .into(),
        );
    }
    Ok((Table::Game(host.into()), notice))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all that is stored has a JSON form")
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| Problem::new(error.to_string()))
}
