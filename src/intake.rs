//! Files that the player drops or picks: what they are, and reading them off the frame.

use crate::{
    app::Screen,
    free::Free,
    notices::{About, Notices},
    opening::Opening,
    orders::{Order, Orders},
    platform::{self, Errand, Offered, Wake},
    saves::Filed,
    tts::Arrival,
};
use baize_import::own::{Haul, Sort};
use baize_media::{FILE_LIMIT, zip};
use baize_rules::{Problem, Save};
use baize_table::{Beat, TableSystems};
use bevy::prelude::*;
use std::collections::BTreeSet;

/// Files that were dropped together, or picked in one dialog.
#[derive(Message)]
pub struct Dropped(pub Vec<Offered>);

/// A panel that is waiting for files takes the [`Dropped`] in a system of this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Claim;

#[derive(Resource, Default)]
pub struct Intake {
    reading: Vec<Errand<Brought>>,
    /// Pictures, models or a spreadsheet, until the sandbox's panel asks what they become.
    pub haul: Option<Haul>,
    /// The last spreadsheet's name, and the files to read for it again.
    pub spreadsheet: Option<(String, Vec<Offered>)>,
}

enum Brought {
    Filed(Filed),
    Foreign(Arrival),
    Haul(Haul, Vec<Offered>),
}

impl Intake {
    pub fn read(&mut self, files: Vec<Offered>, wake: &Wake) {
        self.reading.push(platform::off_frame(wake, async {
            let brought = read(files).await;
            brought.unwrap_or_else(|problem| Brought::Filed(Filed::Failed(problem)))
        }));
    }

    pub fn is_reading(&self) -> bool {
        !self.reading.is_empty()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Intake>()
        .add_message::<Dropped>()
        .configure_sets(Update, Claim.before(TableSystems::Decide))
        .add_systems(Update, take_in.after(Claim).before(TableSystems::Decide));
}

fn take_in(
    (mut intake, mut dropped): (ResMut<Intake>, ResMut<Messages<Dropped>>),
    (mut orders, mut notices, mut filed): (ResMut<Orders>, ResMut<Notices>, MessageWriter<Filed>),
    (screen, free): (Res<State<Screen>>, Option<Res<Free>>),
    (wake, mut beat): (Wake, ResMut<Beat>),
) {
    for Dropped(files) in dropped.drain().filter(|files| !files.0.is_empty()) {
        intake.read(files, &wake);
    }
    let Some(errand) = intake.reading.first() else {
        return;
    };
    beat.keep_awake();
    let Some(brought) = errand.poll() else {
        return;
    };
    intake.reading.remove(0);
    match brought {
        Brought::Filed(own) => _ = filed.write(own),
        Brought::Foreign(arrival) => orders.0.push(Order::Import(arrival.into())),
        Brought::Haul(..) if free.is_none() && **screen != Screen::Menu => notices.warn(
            About::File,
            "Pictures, models and spreadsheets go on a sandbox's table; open one from the menu first.",
        ),
        Brought::Haul(haul, files) => {
            notices.dismiss(About::File);
            if free.is_none() {
                orders.open(Opening::sandbox(None, None, None, &[]), &mut notices);
            }
            if let Some(sheet) = &haul.spreadsheet {
                intake.spreadsheet = Some((sheet.name.clone(), files));
            }
            match &mut intake.haul {
                Some(waiting) => waiting.join(haul),
                none => *none = Some(haul),
            }
        }
    }
}

/// A save that was chosen itself comes before whatever came with it. One in a folder does not.
async fn read(mut files: Vec<Offered>) -> Result<Brought, Problem> {
    let mut sorts = Vec::new();
    for file in &files {
        sorts.push(match Sort::of(&file.name, &[]) {
            Sort::Other => Sort::of(&file.name, &file.read(16).await.unwrap_or_default()),
            sort => sort,
        });
    }
    let is_save = |index: &usize| {
        let name = files[*index].name.to_lowercase();
        let is_named_so = name.ends_with(".json") || name.ends_with(".baize");
        sorts[*index] == Sort::Other && !name.contains('/') && (is_named_so || files.len() == 1)
    };
    let Some(index) = (0..files.len()).find(is_save) else {
        return Ok(Brought::Haul(haul(&files, &sorts).await?, files));
    };
    let file = files.remove(index);
    let is_zip = file.read(2).await.is_ok_and(|start| zip::is_zip(&start));
    if !is_zip {
        Save::check_size(file.size)
            .map_err(|problem| problem.after(format_args!("Cannot open {}", file.name)))?;
        let bytes = file.read(Save::BYTE_LIMIT).await.unwrap_or_default();
        if baize_import::tts::is_meant(&bytes) {
            return Ok(Brought::Foreign(Arrival::read(&file.name, &bytes, files)?));
        }
    }
    Ok(Brought::Filed(Filed::read(file.read_save().await)))
}

async fn haul(files: &[Offered], sorts: &[Sort]) -> Result<Haul, Problem> {
    let mut wanted = Vec::from_iter(files.iter().zip(sorts.iter().copied()));
    wanted.retain(|own| own.1 != Sort::Litter);
    let size = |&(file, sort): &(&Offered, Sort)| (sort != Sort::Other).then_some(file.size);
    Haul::check_sizes(wanted.iter().filter_map(size))?;
    let (mut haul, mut sheet) = (Haul::default(), None);
    for (file, sort) in wanted {
        take(&mut haul, file, sort).await;
        sheet = sheet.or(haul.spreadsheet.is_some().then_some(file));
    }
    let beside = sheet.map(|file| beside(file, &haul)).unwrap_or_default();
    Haul::check_sizes(beside.iter().map(|file| file.size))?;
    for file in beside {
        take(&mut haul, &file, Sort::Picture).await;
    }
    haul.checked()
}

/// The pictures that a spreadsheet names, that did not come with it and that are in its folder.
fn beside(file: &Offered, haul: &Haul) -> Vec<Offered> {
    let missing = haul.spreadsheet.iter().flat_map(|own| own.missing(haul));
    let names = BTreeSet::from_iter(missing.map(|(_, name)| name));
    names
        .into_iter()
        .filter_map(|name| file.beside(name))
        .collect()
}

async fn take(haul: &mut Haul, file: &Offered, sort: Sort) {
    let bytes = match Haul::check(&file.name, sort, file.size) {
        Ok(()) => file.read(FILE_LIMIT + 1).await,
        Err(problem) => Err(problem),
    };
    haul.take(&file.name, sort, bytes);
}
