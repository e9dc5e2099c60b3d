//! Which components a draft has, and the reading and writing that change that.

use super::preview::Preview;
use crate::{
    app::Screen,
    hud::setup::Draft,
    intake::{Claim, Dropped},
    platform::{self, Errand, Home, Offered, Offering, Wake},
};
use baize_catalog::{AnyGame, Entry};
use baize_components::{Corrections, Folder};
use baize_rules::{Problem, sheet};
use baize_table::Beat;
use bevy::prelude::*;

#[derive(Default)]
pub struct Chosen {
    pub corrections: Corrections,
    /// `None` until it has been read, and if it cannot be.
    default: Option<Corrections>,
    origin: Origin,
    work: Option<Work>,
    /// What came of the last thing that was asked for.
    pub(super) news: Option<Result<String, Problem>>,
    pub(super) preview: Option<Preview>,
    pub(super) is_open: bool,
    /// Where there is room for only one half of the page.
    pub(super) shows_preview: bool,
}

#[derive(Default, PartialEq)]
enum Origin {
    /// They are to be the default, which has not been read yet.
    #[default]
    Default,
    /// They were given, and the default has not been read yet.
    Given,
    Settled,
}

enum Work {
    Asking(Errand<Offering>),
    Reading(Errand<Result<Corrections, Problem>>),
    /// It says where they went, unless it was cancelled.
    Exporting(Errand<Result<Option<String>, Problem>>),
    Keeping(Errand<Result<(), Problem>>, Corrections),
}

impl Chosen {
    /// Those that a game was set up with.
    pub fn of(game: &AnyGame) -> Self {
        Self {
            // The game has read the same tables, so they cannot fail to be read.
            corrections: Corrections::of(game).unwrap_or_default(),
            origin: Origin::Given,
            ..default()
        }
    }

    pub fn previewing(corrections: Corrections) -> Self {
        Self {
            corrections,
            origin: Origin::Given,
            is_open: true,
            ..default()
        }
    }

    /// Reads the default, the first time that it is called.
    pub fn settle(&mut self, entry: &Entry, home: &Home) {
        let origin = std::mem::replace(&mut self.origin, Origin::Settled);
        if origin == Origin::Settled {
            return;
        }
        match home.kept_components(entry) {
            Ok(kept) if origin == Origin::Given => self.default = Some(kept),
            Ok(kept) => (self.corrections, self.default) = (kept.clone(), Some(kept)),
            Err(problem) => (self.news, self.is_open) = (Some(Err(problem)), true),
        }
    }

    pub fn is_settled(&self) -> bool {
        self.origin == Origin::Settled
    }

    pub(super) fn is_default(&self) -> bool {
        (self.default.as_ref()).is_some_and(|default| default.is_like(&self.corrections))
    }

    pub(super) fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    pub(super) fn is_reading(&self) -> bool {
        matches!(self.work, Some(Work::Reading(_)))
    }

    pub(super) fn take(&mut self, corrections: Corrections) {
        (self.corrections, self.preview, self.news) = (corrections, None, None);
    }

    pub(super) fn ask(&mut self, dialog: Errand<Offering>) {
        self.work = Some(Work::Asking(dialog));
    }

    pub(super) fn export(&mut self, entry: &Entry, wake: &Wake) {
        match baize_components::export(entry, &self.corrections) {
            Ok(folder) => self.work = Some(Work::Exporting(platform::ask_to_export(folder, wake))),
            Err(problem) => self.news = Some(Err(problem)),
        }
    }

    pub(super) fn keep(&mut self, entry: &'static Entry, home: &Home, wake: &Wake) {
        let keeping = home.keep_components(entry, self.corrections.clone(), wake);
        self.work = Some(Work::Keeping(keeping, self.corrections.clone()));
    }

    fn read(&mut self, entry: &'static Entry, files: Vec<Offered>, wake: &Wake) {
        let reading = platform::off_frame(wake, read(entry, files));
        (self.work, self.is_open) = (Some(Work::Reading(reading)), true);
    }

    /// `Some` if work has ended.
    fn poll(&mut self, entry: &'static Entry, wake: &Wake) -> Option<()> {
        let news = match self.work.as_ref()? {
            Work::Asking(errand) => match errand.poll()? {
                Ok(files) if !files.is_empty() => {
                    self.read(entry, files, wake);
                    return Some(());
                }
                none => none.map(|_| None),
            },
            Work::Reading(errand) => errand.poll()?.map(|corrections| {
                let words = format!("The files were read: {}.", corrections.summary());
                self.take(corrections);
                Some(words)
            }),
            Work::Exporting(errand) => (errand.poll()?).map(|place| {
                place.map(|place| format!("The tables and a note on them are in {place}."))
            }),
            Work::Keeping(errand, kept) => errand.poll()?.map(|()| {
                self.default = Some(kept.clone());
                Some(format!(
                    "New games of {} start with these.",
                    entry.about().name
                ))
            }),
        };
        (self.work, self.news) = (None, news.transpose());
        Some(())
    }
}

async fn read(entry: &'static Entry, offered: Vec<Offered>) -> Result<Corrections, Problem> {
    const NAME: &str = "What you chose";
    let sizes: Vec<_> = offered.iter().map(|own| (&*own.name, own.size)).collect();
    let (wanted, mut files) = (Folder::wanted(NAME, &sizes)?, Vec::new());
    if let ([lone], [true]) = (&offered[..], &wanted[..])
        && let Some(listing) = lone.listing().await
    {
        Folder::check_zip(&lone.name, &listing)?;
    }
    for (file, is_wanted) in offered.iter().zip(wanted) {
        let bytes = match is_wanted {
            true => file.read(file.size).await,
            false => Ok(Vec::new()),
        };
        let bytes = bytes.map_err(|problem| problem.after(format!("Cannot read {}", file.name)))?;
        files.push((file.name.clone(), bytes));
    }
    Corrections::read(entry, Folder::of(NAME, files)?)
}

pub fn plugin(app: &mut App) {
    let is_drafting = in_state(Screen::Setup).or_else(in_state(Screen::Lobby));
    app.add_systems(Update, hear.in_set(Claim).run_if(is_drafting));
}

/// Takes whatever is dropped on the open page, and tables that are dropped on the set-up screen.
fn hear(
    mut draft: ResMut<Draft>,
    mut drops: ResMut<Messages<Dropped>>,
    mut beat: ResMut<Beat>,
    screen: Res<State<Screen>>,
    wake: Wake,
) {
    let Some(entry) = draft.entry() else {
        return;
    };
    let chosen = &mut draft.components;
    for Dropped(files) in Vec::from_iter(drops.drain()) {
        let has_table = files.iter().any(|file| sheet::stem(&file.name).is_some());
        if chosen.is_open || (has_table && **screen == Screen::Setup) {
            chosen.read(entry, files, &wake);
        } else {
            drops.write(Dropped(files));
        }
    }
    if chosen.poll(entry, &wake).is_some() {
        beat.keep_awake();
    }
}
