//! Autosaves, and saves that the player names.

use crate::{
    app::Screen,
    notices::{About, Notices},
    opening::{Opening, Orders},
    platform::{self, Errand, Wake},
    play::Session,
};
use baize_rules::{Problem, Save};
use baize_storage::{News, Shelf, Shelved, Slot};
use baize_table::{Beat, TableSystems};
use bevy::prelude::*;
use std::path::PathBuf;

/// What came of a file dialog.
pub enum Filed {
    Cancelled,
    Read(Box<Save>),
    Written(String),
}

#[derive(Resource)]
pub struct Saves {
    shelf: Shelf,
    slot: Option<Slot>,
    dialog: Option<Errand<Result<Filed, Problem>>>,
    /// The autosaves, newest first.
    pub shelved: Vec<Shelved>,
    /// The last autosave could not be written.
    pub is_failing: bool,
}

impl Saves {
    pub fn switch_to(&mut self, slot: Option<Slot>) {
        if let Some(old) = self.slot.take().filter(|old| Some(old) != slot.as_ref()) {
            self.shelf.release(&old);
        }
        self.slot = slot;
    }

    pub fn resume(&self, slot: &Slot) {
        self.shelf.resume(slot);
    }

    pub fn ask_to_open(&mut self, wake: &Wake) {
        self.dialog
            .get_or_insert_with(|| platform::ask_to_open(wake));
    }

    pub fn ask_to_save(&mut self, session: &Session, wake: &Wake) {
        self.dialog.get_or_insert_with(|| {
            platform::ask_to_save(session.save(), session.game.about().name, wake)
        });
    }

    /// Waits until everything is on disk, and says whether it got there.
    pub fn flush(&mut self) -> bool {
        self.shelf.flush();
        while let Some(news) = self.shelf.poll() {
            self.is_failing = matches!(news, News::Failed(_));
        }
        !self.is_failing
    }
}

pub fn install(app: &mut App, data_dir: PathBuf) {
    app.insert_resource(Saves {
        shelf: Shelf::open(data_dir),
        slot: None,
        dialog: None,
        shelved: Vec::new(),
        is_failing: false,
    })
    .add_systems(OnEnter(Screen::Menu), |saves: Res<Saves>| {
        saves.shelf.list()
    })
    .add_systems(
        Update,
        (autosave, hear_shelf, hear_files)
            .chain()
            .after(TableSystems::Decide),
    );
}

fn autosave(mut saves: ResMut<Saves>, mut session: If<ResMut<Session>>) {
    if let Some(save) = session.take_unsaved() {
        let Saves { shelf, slot, .. } = &mut *saves;
        let slot = slot.get_or_insert_with(|| shelf.begin());
        shelf.store(slot, save);
    }
}

fn hear_shelf(
    mut saves: ResMut<Saves>,
    mut orders: ResMut<Orders>,
    mut notices: ResMut<Notices>,
    mut beat: ResMut<Beat>,
) {
    if saves.shelf.is_busy() {
        beat.keep_awake();
    }
    while let Some(news) = saves.shelf.poll() {
        match news {
            News::Stored => {
                saves.is_failing = false;
                notices.dismiss(About::Autosave);
            }
            // Said once, and not again at every move.
            News::Failed(_) if saves.is_failing && saves.slot.is_some() => {}
            News::Failed(problem) if saves.slot.is_some() => {
                saves.is_failing = true;
                notices.warn(About::Autosave, format!("{problem} Play goes on; Save a copy, in the menu, can keep the game elsewhere."));
            }
            News::Failed(problem) => notices.warn(About::File, problem),
            News::Listed(shelved) => saves.shelved = shelved,
            News::Resumed(slot, save) => {
                let opening = Opening::resume(&save).inspect_err(|_| saves.shelf.release(&slot));
                orders.open(opening.map(|opening| opening.in_slot(slot)), &mut notices);
            }
        }
    }
}

fn hear_files(
    mut saves: ResMut<Saves>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut orders: ResMut<Orders>,
    mut notices: ResMut<Notices>,
    mut beat: ResMut<Beat>,
) {
    let answer = saves
        .dialog
        .as_ref()
        .and_then(Errand::poll)
        .inspect(|_| saves.dialog = None);
    let dropped = drops.read().filter_map(|event| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => {
            Some(baize_storage::read(path_buf).map(|save| Filed::Read(Box::new(save))))
        }
        _ => None,
    });
    for filed in dropped.chain(answer) {
        beat.keep_awake();
        match filed {
            Ok(Filed::Cancelled) => {}
            Ok(Filed::Read(save)) => orders.open(Opening::resume(&save), &mut notices),
            Ok(Filed::Written(name)) => notices.tell(About::File, format!("Saved as {name}.")),
            Err(problem) => notices.warn(About::File, problem),
        }
    }
}
