//! Files that the player drops or picks. None is read until it is asked for.

use super::{errand, page};
use crate::{
    intake::Dropped,
    notices::{About, Notices},
    platform::{Errand, Offering, Wake},
};
use baize_media::{Bundle, listing, zip};
use baize_rules::{Problem, Save};
use bevy::prelude::*;
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Clone, Debug)]
pub struct Offered {
    /// A folder's file is named by its path, from that folder's name on, with `/` between.
    pub name: String,
    pub size: u64,
    file: JsValue,
}

fn problem(thrown: JsValue) -> Problem {
    Problem::new(page::message(thrown))
}

fn offering(answer: Result<JsValue, JsValue>) -> Offering {
    let offered = |offer: JsValue| {
        let field = |name: &str| Reflect::get(&offer, &name.into()).unwrap_or_default();
        Offered {
            name: field("name").as_string().unwrap_or_default(),
            size: field("size").as_f64().unwrap_or_default() as u64,
            file: field("file"),
        }
    };
    let offers: Array = answer.map_err(problem)?.unchecked_into();
    Ok(offers.into_iter().map(offered).collect())
}

impl Offered {
    /// All of it, or its first `limit` bytes.
    pub async fn read(&self, limit: u64) -> Result<Vec<u8>, Problem> {
        let bytes = page::read_file(&self.file, limit as f64, 0.0).await;
        Ok(page::bytes(&bytes.map_err(problem)?))
    }

    /// What it says that it holds, if it is a zip.
    pub async fn listing(&self) -> Option<Vec<(String, u64)>> {
        let start = self.size.saturating_sub(listing::END);
        let end = page::read_file(&self.file, self.size as f64, start as f64).await;
        listing::from_end(self.size, &page::bytes(&end.ok()?))
    }

    /// A page has only the files that it is given.
    pub fn beside(&self, _: &str) -> Option<Self> {
        None
    }

    /// As a save, with its pictures and models. A refusal names the file.
    pub async fn read_save(&self) -> Result<Bundle, Problem> {
        let unpacked = async {
            match zip::is_zip(&self.read(2).await?) {
                true => {
                    zip::check_size(self.size)?;
                    (self.listing().await.map(|files| zip::check_files(&files))).transpose()?;
                }
                false => Save::check_size(self.size)?,
            }
            zip::unpack(std::io::Cursor::new(self.read(self.size).await?))
        };
        let (save, library) = (unpacked.await)
            .map_err(|problem| problem.after(format_args!("Cannot open {}", self.name)))?;
        Ok(Bundle { save, library })
    }
}

fn ask(wake: &Wake, what: &'static str) -> Errand<Offering> {
    errand(wake, async move { offering(page::pick_files(what).await) })
}

pub fn ask_for_file(wake: &Wake) -> Errand<Offering> {
    ask(wake, "one")
}

pub fn ask_for_files(wake: &Wake) -> Errand<Offering> {
    ask(wake, "several")
}

pub fn ask_for_folder(wake: &Wake) -> Errand<Offering> {
    ask(wake, "folder")
}

pub fn read_drops(
    wake: Wake,
    mut dropped: MessageWriter<Dropped>,
    mut notices: ResMut<Notices>,
    mut next: Local<Option<Errand<Offering>>>,
) {
    let offered = next.as_ref().and_then(Errand::poll);
    if next.is_none() || offered.is_some() {
        *next = Some(errand(&wake, async { offering(page::next_drop().await) }));
    }
    match offered {
        Some(Ok(files)) => _ = dropped.write(Dropped(files)),
        Some(Err(problem)) => notices.warn(About::File, problem),
        None => {}
    }
}
