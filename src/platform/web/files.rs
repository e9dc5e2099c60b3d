use super::{errand, page};
use crate::{
    platform::{Errand, Wake},
    saves::Filed,
    settings::Settings,
};
use baize_rules::{Problem, Save};
use baize_storage::Shelf;
use bevy::prelude::*;
use wasm_bindgen::JsValue;

/// This browser's storage for the page.
#[derive(Clone)]
pub struct Home;

impl Home {
    pub fn shelf(&self) -> Shelf {
        Shelf::open()
    }

    /// Settings that cannot be understood are kept aside, so that new ones do not overwrite them.
    pub fn read_settings(&self) -> Result<Settings, String> {
        let read = page::read_settings().map_or(Ok(Settings::default()), |text| {
            Settings::parse(text.as_bytes())
        });
        read.inspect_err(|_| page::set_settings_aside())
    }

    pub fn write_settings(&self, settings: &Settings) -> Result<(), String> {
        page::write_settings(&page::json(settings)).map_err(page::message)
    }
}

fn read(file: Result<JsValue, JsValue>) -> Filed {
    match file.map_err(|thrown| Problem::new(page::message(thrown))) {
        Ok(file) if file.is_undefined() => Filed::Cancelled,
        file => Filed::read(file.and_then(|file| Save::from_bytes(&page::bytes(&file)))),
    }
}

pub fn ask_to_open(wake: &Wake) -> Errand<Filed> {
    errand(wake, async { read(page::pick_file().await) })
}

pub fn ask_to_save(save: Save, name: &str, wake: &Wake) -> Errand<Filed> {
    let name = format!("{name}.{}", Save::EXTENSION);
    page::download(&name, save.to_bytes().as_slice().into());
    errand(wake, async { Filed::Written(name) })
}

pub fn read_drops(
    wake: Wake,
    mut filed: MessageWriter<Filed>,
    mut next: Local<Option<Errand<Filed>>>,
) {
    let dropped = next.as_ref().and_then(Errand::poll);
    if next.is_none() || dropped.is_some() {
        *next = Some(errand(&wake, async { read(page::next_drop().await) }));
    }
    filed.write_batch(dropped);
}
