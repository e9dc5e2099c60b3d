use super::{errand, page};
use crate::{
    crash::{self, Crash},
    platform::{Errand, Wake},
    saves::Filed,
    settings::Settings,
};
use baize_media::{Bundle, zip};
use baize_rules::Save;
use baize_storage::Shelf;

/// This browser's storage for the page.
#[derive(Clone, bevy::prelude::Resource)]
pub struct Home;

impl Home {
    pub fn shelf(&self) -> Shelf {
        Shelf::open()
    }

    /// Settings that cannot be understood are kept aside, so that new ones do not overwrite them.
    pub fn read_settings(&self) -> Result<Option<Settings>, String> {
        let read = page::read_settings().map(|text| Settings::parse(text.as_bytes()));
        read.transpose().inspect_err(|_| page::set_settings_aside())
    }

    pub fn take_crash(&self) -> Option<Crash> {
        Some(Crash {
            report: crash::heading() + &page::take_crash()?,
            place: "this browser's storage".into(),
        })
    }

    pub fn write_settings(&self, settings: &Settings) -> Result<(), String> {
        page::write_settings(&page::json(settings)).map_err(page::message)
    }
}

pub fn ask_to_save(bundle: Bundle, name: &str, wake: &Wake) -> Errand<Filed> {
    let name = format!("{name}.{}", Save::EXTENSION);
    let written = zip::pack(&bundle.save, &bundle.library).map(|bytes| {
        page::download(&name, bytes.as_slice().into());
        Filed::Written(name)
    });
    errand(wake, async { written.unwrap_or_else(Filed::Failed) })
}
