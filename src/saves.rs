//! Autosaves, and saves that the player names.

use crate::{
    app::Screen,
    free::Free,
    intake::Dropped,
    notices::{About, Notices},
    opening::Opening,
    orders::Orders,
    platform::{self, Errand, Offering, Wake},
    play::Session,
};
use baize_media::{Bundle, Library, MediaId};
use baize_rules::Problem;
use baize_sandbox::Kept;
use baize_storage::{News, Shelf, Shelved, Slot};
use baize_table::{Beat, TableSystems};
use bevy::prelude::*;
use std::collections::BTreeSet;

/// What came of a file dialog or a drop.
#[derive(Message)]
pub enum Filed {
    #[cfg_attr(
        target_arch = "wasm32",
        allow(dead_code, reason = "a page is not told")
    )]
    Cancelled,
    Read(Box<Bundle>),
    Written(String),
    Failed(Problem),
}

impl Filed {
    pub fn read(save: Result<Bundle, Problem>) -> Self {
        save.map_or_else(Self::Failed, |save| Self::Read(Box::new(save)))
    }
}

#[derive(Resource)]
pub struct Saves {
    shelf: Shelf,
    slot: Option<Slot>,
    /// The autosave of a ruled game whose position is in the sandbox.
    aside: Option<Slot>,
    dialog: Option<Errand<Filed>>,
    picking: Option<Errand<Offering>>,
    /// What the player has kept in the chest, by name.
    pub kept: Vec<(Slot, String, Kept)>,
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
        self.aside
            .take()
            .into_iter()
            .for_each(|aside| self.shelf.release(&aside));
        (self.slot, self.is_failing) = (slot, false);
    }

    /// Begins another autosave, and keeps hold of this one.
    pub fn step_aside(&mut self) {
        (self.aside, self.is_failing) = (self.slot.take(), false);
    }

    pub fn step_back(&mut self) {
        let aside = self.aside.take();
        self.switch_to(aside);
    }

    /// Stores a save that nothing will overwrite.
    pub fn keep(&self, save: impl Into<Bundle>) {
        let slot = self.shelf.begin();
        self.shelf.store(&slot, save);
        self.shelf.release(&slot);
    }

    pub fn resume(&self, slot: &Slot) {
        self.shelf.resume(slot);
    }

    /// Looks again at what is stored.
    pub fn list(&self) {
        self.shelf.list();
    }

    pub fn remove(&self, slot: &Slot) {
        self.shelf.remove(slot);
    }

    /// Reads stored pictures and models into a library. It is done when nothing is busy.
    pub fn fetch(&self, wanted: BTreeSet<MediaId>, library: &Library) {
        self.shelf.fetch(wanted, library);
    }

    pub fn ask_to_open(&mut self, wake: &Wake) {
        self.ask_for(platform::ask_for_file, wake);
    }

    /// Whatever is picked in a dialog counts as dropped.
    pub fn ask_for(&mut self, dialog: fn(&Wake) -> Errand<Offering>, wake: &Wake) {
        self.picking.get_or_insert_with(|| dialog(wake));
    }

    pub fn ask_to_save(&mut self, save: impl Into<Bundle>, wake: &Wake) {
        let save: Bundle = save.into();
        let name =
            baize_catalog::find(&save.save.game).map_or("Sandbox", |entry| entry.about().name);
        self.dialog
            .get_or_insert_with(|| platform::ask_to_save(save, name, wake));
    }

    pub fn slot(&self) -> Option<&Slot> {
        self.slot.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.shelf.is_busy()
    }

    /// Waits until everything is on disk, and says whether it got there.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn flush(&mut self) -> bool {
        self.shelf.flush();
        while let Some(news) = self.shelf.poll() {
            self.is_failing = matches!(news, News::Failed(_));
        }
        !self.is_failing
    }
}

pub fn install(app: &mut App, shelf: Shelf) {
    app.insert_resource(Saves {
        shelf,
        slot: None,
        aside: None,
        dialog: None,
        picking: None,
        kept: Vec::new(),
        shelved: Vec::new(),
        is_failing: false,
    })
    .add_message::<Filed>()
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

fn autosave(
    mut saves: ResMut<Saves>,
    session: Option<ResMut<Session>>,
    free: Option<ResMut<Free>>,
) {
    let ruled = session.and_then(|mut session| {
        let (save, library) = (session.take_unsaved()?, session.game.library().clone());
        Some(Bundle { save, library })
    });
    let sandbox = || {
        let mut free = free?;
        let (save, library) = (free.take_unsaved()?, free.kit().library().clone());
        Some(Bundle { save, library })
    };
    if let Some(save) = ruled.or_else(sandbox) {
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
    if saves.is_busy() {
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
                notices.warn(
                    About::Autosave,
                    format!("{problem} Play goes on without autosaves."),
                );
            }
            News::Failed(problem) => notices.warn(About::File, problem),
            News::Fetched => {}
            News::Listed(mut shelved) => {
                let kept = shelved.extract_if(.., |own| own.is_kept());
                let opened = |own: Shelved| {
                    Some((
                        own.slot,
                        own.save.name.clone()?,
                        Kept::open(&own.save).ok()?,
                    ))
                };
                saves.kept = kept.filter_map(opened).collect();
                saves.shelved = shelved;
            }
            // Play starts from a set-up, and goes on in an autosave of its own.
            News::Resumed(slot, save) if save.save.name.is_some() => {
                saves.shelf.release(&slot);
                orders.open(Opening::bundle(&save), &mut notices);
            }
            News::Resumed(slot, save) => {
                let opening = Opening::bundle(&save).inspect_err(|_| saves.shelf.release(&slot));
                orders.open(opening.map(|opening| opening.in_slot(slot)), &mut notices);
            }
        }
    }
}

fn hear_files(
    mut saves: ResMut<Saves>,
    mut drops: ResMut<Messages<Filed>>,
    mut dropped: MessageWriter<Dropped>,
    mut orders: ResMut<Orders>,
    mut notices: ResMut<Notices>,
    mut beat: ResMut<Beat>,
) {
    if let Some(picked) = saves.picking.as_ref().and_then(Errand::poll) {
        saves.picking = None;
        beat.keep_awake();
        match picked {
            Ok(files) => _ = dropped.write(Dropped(files)),
            Err(problem) => notices.warn(About::File, problem),
        }
    }
    let answer = saves
        .dialog
        .as_ref()
        .and_then(Errand::poll)
        .inspect(|_| saves.dialog = None);
    for filed in drops.drain().chain(answer) {
        beat.keep_awake();
        match filed {
            Filed::Cancelled => {}
            Filed::Read(save) => orders.open(Opening::bundle(&save), &mut notices),
            Filed::Written(name) => notices.tell(About::File, format!("Saved as {name}.")),
            Filed::Failed(problem) => notices.warn(About::File, problem),
        }
    }
}
