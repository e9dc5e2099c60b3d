//! The shelf in a browser. The page keeps the bytes and the locks: see `web/src/shelf.js`.

use crate::{News, Shelved, Slot};
use baize_media::{Bundle, Library, MediaId};
use baize_rules::{Problem, Save};
use js_sys::{Array, Error, Promise, Uint8Array};
use std::{
    collections::{BTreeSet, VecDeque},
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
    fn store_save(slot: &str, bytes: Vec<u8>, media: Vec<String>, read: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = releaseSave)]
    fn release_save(slot: &str);
    #[wasm_bindgen(js_name = listSaves)]
    fn list_saves() -> Promise;
    #[wasm_bindgen(js_name = resumeSave)]
    fn resume_save(slot: &str) -> Promise;
    #[wasm_bindgen(js_name = removeSave)]
    fn remove_save(slot: &str) -> Promise;
    #[wasm_bindgen(js_name = fetchMedia)]
    fn fetch_media(names: Vec<String>) -> Promise;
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
    #[wasm_bindgen(method, getter)]
    fn media(this: &Kept) -> JsValue;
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
    pub fn store(&self, slot: &Slot, save: impl Into<Bundle>) {
        let bundle: Bundle = save.into();
        let names = Vec::from_iter(bundle.media().iter().map(|own| own.id.to_string()));
        let bytes = match bundle.save.to_stored_bytes() {
            Ok(bytes) => bytes,
            Err(problem) => return lock(&self.trays).news.push_back(News::Failed(problem)),
        };
        // The page asks only for the files that it has not stored yet.
        let read = Closure::<dyn Fn(String) -> Vec<u8>>::new(move |name: String| {
            let medium = name.parse().ok().and_then(|id| bundle.library.get(id));
            medium.map(|own| own.bytes.to_vec()).unwrap_or_default()
        });
        let stored = store_save(slot.name(), bytes, names, read.as_ref());
        self.hear(stored, move |_| {
            drop(read);
            News::Stored
        });
    }

    /// Lets another tab continue this autosave.
    pub fn release(&self, slot: &Slot) {
        release_save(slot.name());
    }

    /// Damaged saves are skipped, and left alone.
    pub fn list(&self) {
        self.hear(list_saves(), listed);
    }

    /// Deletes a save, and lists the rest.
    pub fn remove(&self, slot: &Slot) {
        self.hear(remove_save(slot.name()), listed);
    }

    /// Reads some of the saves' pictures and models into a library.
    pub fn fetch(&self, wanted: BTreeSet<MediaId>, library: &Library) {
        let (names, library) = (wanted.into_iter().map(String::from), library.clone());
        self.hear(fetch_media(names.collect()), move |files| {
            fill(&library, files);
            News::Fetched
        });
    }

    pub fn resume(&self, slot: &Slot) {
        self.hear(resume_save(slot.name()), |kept| {
            let kept: Kept = kept.unchecked_into();
            match Save::from_bytes(&kept.bytes()) {
                Ok(save) => {
                    let bundle = Bundle::from(save);
                    fill(&bundle.library, kept.media());
                    News::Resumed(Slot(kept.slot().into()), bundle)
                }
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

    fn hear(&self, answer: Promise, to_news: impl FnOnce(JsValue) -> News + 'static) {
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

/// A file that is damaged stays out of the library, and its pieces are stand-ins.
fn fill(library: &Library, files: JsValue) {
    for file in files.unchecked_into::<Array>() {
        let _ = library.add(file.unchecked_into::<Uint8Array>().to_vec());
    }
}

fn listed(all: JsValue) -> News {
    let all = all.unchecked_into::<Array>().into_iter();
    News::Listed(all.filter_map(look_at).collect())
}

fn look_at(kept: JsValue) -> Option<Shelved> {
    let kept: Kept = kept.unchecked_into();
    let save = Save::from_bytes(&kept.bytes()).ok()?;
    let age = Duration::from_millis((js_sys::Date::now() - kept.stored_at()) as u64);
    Some(Shelved::of(Slot(kept.slot().into()), save, age))
}
