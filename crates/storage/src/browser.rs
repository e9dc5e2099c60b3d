//! The shelf in a browser. The page keeps the bytes and the locks: see `web/src/shelf.js`.

use crate::{News, Shelved, Slot};
use baize_rules::{Problem, Save};
use js_sys::{Array, Error, Promise};
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen(js_namespace = baizePage)]
extern "C" {
    #[wasm_bindgen(js_name = freshSlot)]
    fn fresh_slot() -> String;
    #[wasm_bindgen(js_name = storeSave)]
    fn store_save(slot: &str, bytes: Vec<u8>) -> Promise;
    #[wasm_bindgen(js_name = releaseSave)]
    fn release_save(slot: &str);
    #[wasm_bindgen(js_name = listSaves)]
    fn list_saves() -> Promise;
    #[wasm_bindgen(js_name = resumeSave)]
    fn resume_save(slot: &str) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    /// An autosave as the page hands it over.
    type Kept;
    #[wasm_bindgen(method, getter)]
    fn slot(this: &Kept) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Kept) -> Vec<u8>;
    #[wasm_bindgen(method, getter, js_name = storedAt)]
    fn stored_at(this: &Kept) -> f64;
}

/// The autosaves. Every call returns at once, and results come as [`News`], in the order asked.
pub struct Shelf {
    trays: Arc<Mutex<Trays>>,
}

#[derive(Default)]
struct Trays {
    unanswered: usize,
    news: VecDeque<News>,
}

impl Slot {
    /// Gives nothing if no slot could have this name.
    pub fn named(name: &str) -> Option<Slot> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        ((1..=64).contains(&name.len()) && name.bytes().all(is_plain)).then(|| Slot(name.into()))
    }
}

impl Shelf {
    /// Touches no storage until there is something to do.
    pub fn open() -> Shelf {
        let trays = Arc::default();
        Shelf { trays }
    }

    /// A fresh autosave, which overwrites nothing.
    pub fn begin(&self) -> Slot {
        Slot(fresh_slot().into())
    }

    /// If the browser is still busy with an earlier save, only the newest is written after it.
    pub fn store(&self, slot: &Slot, save: Save) {
        self.hear(store_save(slot.name(), save.to_bytes()), |_| News::Stored);
    }

    /// Lets another tab continue this autosave.
    pub fn release(&self, slot: &Slot) {
        release_save(slot.name());
    }

    /// Damaged saves are skipped, and left alone.
    pub fn list(&self) {
        self.hear(list_saves(), |all| {
            let all = all.unchecked_into::<Array>().into_iter();
            News::Listed(all.filter_map(look_at).collect())
        });
    }

    pub fn resume(&self, slot: &Slot) {
        self.hear(resume_save(slot.name()), |kept| {
            let kept: Kept = kept.unchecked_into();
            match Save::from_bytes(&kept.bytes()) {
                Ok(save) => News::Resumed(Slot(kept.slot().into()), save),
                Err(problem) => {
                    release_save(&kept.slot());
                    News::Failed(problem.after("Cannot continue that game"))
                }
            }
        });
    }

    /// Whether there is work to finish or news to read.
    pub fn is_busy(&self) -> bool {
        let trays = lock(&self.trays);
        trays.unanswered > 0 || !trays.news.is_empty()
    }

    pub fn poll(&self) -> Option<News> {
        lock(&self.trays).news.pop_front()
    }

    fn hear(&self, answer: Promise, to_news: fn(JsValue) -> News) {
        let (trays, answer) = (self.trays.clone(), JsFuture::from(answer));
        lock(&trays).unanswered += 1;
        spawn_local(async move {
            let news = answer.await.map_or_else(failure, to_news);
            let mut trays = lock(&trays);
            trays.unanswered -= 1;
            trays.news.push_back(news);
        });
    }
}

fn lock(trays: &Mutex<Trays>) -> MutexGuard<'_, Trays> {
    trays.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The page rejects only with an `Error` whose message is a sentence.
fn failure(error: JsValue) -> News {
    News::Failed(Problem::new(error.unchecked_into::<Error>().message()))
}

fn look_at(kept: JsValue) -> Option<Shelved> {
    let kept: Kept = kept.unchecked_into();
    let save = Save::from_bytes(&kept.bytes()).ok()?;
    let age = Duration::from_millis((js_sys::Date::now() - kept.stored_at()) as u64);
    Some(Shelved::of(Slot(kept.slot().into()), save, age))
}
