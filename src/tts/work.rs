//! Finding, downloading and converting, off the frame.

use crate::platform::{self, Errand, Offered, Wake};
use baize_import::tts::{Found, Imported, Index, Source, Want};
use baize_media::check_file_size;
use baize_rules::Problem;
use baize_sandbox::Sandbox;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// A file that has been read, with any that came with it.
pub struct Arrival {
    pub name: String,
    pub source: Source,
    pub files: Vec<Offered>,
}

impl Arrival {
    pub fn read(name: &str, bytes: &[u8], files: Vec<Offered>) -> Result<Self, Problem> {
        let cannot_open = |problem: Problem| problem.after(format_args!("Cannot open {name}"));
        Ok(Self {
            name: name.into(),
            source: Source::read(bytes).map_err(cannot_open)?,
            files,
        })
    }
}

pub enum Search {
    Among(Arc<Vec<Offered>>),
    Online,
    Nowhere,
}

#[derive(Clone, Default)]
pub struct Progress {
    pub words: String,
    /// From 0 to 1.
    pub share: f32,
    pub can_stop: bool,
}

pub struct Done {
    pub imported: Imported,
    pub sandbox: Option<Sandbox>,
    pub has_looked_in_vain: bool,
}

pub struct Work {
    source: Arc<Source>,
    /// It outlasts a search that is stopped.
    found: Arc<Mutex<Found>>,
    needs_table: bool,
    running: Option<Running>,
}

/// The work stops when this is dropped.
struct Running {
    errand: Errand<Result<Done, Problem>>,
    progress: Arc<Mutex<Progress>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Says whether anyone is still waiting.
fn tell(progress: &Weak<Mutex<Progress>>, words: String, share: f32, can_stop: bool) -> bool {
    let news = Progress {
        words,
        share,
        can_stop,
    };
    progress.upgrade().map(|own| *locked(&own) = news).is_some()
}

impl Work {
    pub fn new(source: Source, needs_table: bool) -> Self {
        Self {
            source: Arc::new(source),
            found: Arc::default(),
            needs_table,
            running: None,
        }
    }

    pub fn progress(&self) -> Option<Progress> {
        Some(locked(&self.running.as_ref()?.progress).clone())
    }

    pub fn poll(&mut self) -> Option<Result<Done, Problem>> {
        let done = self.running.as_ref()?.errand.poll();
        done.inspect(|_| self.running = None)
    }

    pub fn start(&mut self, search: Search, wake: &Wake) {
        let (source, found, needs_table) =
            (self.source.clone(), self.found.clone(), self.needs_table);
        let progress = Arc::default();
        let heard = Arc::downgrade(&progress);
        tell(&heard, "Reading the pieces".into(), 0.0, false);
        let errand = platform::off_frame(wake, async move {
            let convert = || source.convert(&locked(&found));
            let mut has_looked_in_vain = false;
            match search {
                Search::Among(files) if !files.is_empty() => {
                    let wanted = convert().wanted;
                    has_looked_in_vain = look_among(&files, &wanted, &found, &heard).await == 0;
                }
                Search::Online => {
                    let wanted = convert().wanted;
                    download(&wanted, &found, &heard).await;
                }
                _ => {}
            }
            tell(&heard, "Laying out the table".into(), 1.0, false);
            let imported = convert();
            let sandbox = needs_table.then(|| imported.sandbox(platform::fresh_seed()?));
            Ok(Done {
                sandbox: sandbox.transpose()?,
                imported,
                has_looked_in_vain,
            })
        });
        self.running = Some(Running { errand, progress });
    }
}

/// Says how many of the wanted files are there.
async fn look_among(
    files: &[Offered],
    wanted: &[Want],
    found: &Mutex<Found>,
    heard: &Weak<Mutex<Progress>>,
) -> usize {
    let there = Index::of(files.iter().map(|file| &*file.name)).find(wanted);
    for (done, &(want, number)) in there.iter().enumerate() {
        let words = format!("Reading file {} of {}", done + 1, there.len());
        if !tell(heard, words, done as f32 / there.len() as f32, true) {
            break;
        }
        let file = &files[number];
        let bytes = match check_file_size(file.size) {
            Ok(()) => file.read(file.size).await,
            Err(problem) => Err(problem),
        };
        locked(found).add(want, bytes);
    }
    there.len()
}

async fn download(wanted: &[Want], found: &Mutex<Found>, heard: &Weak<Mutex<Progress>>) {
    for (done, want) in wanted.iter().enumerate() {
        let (heard, all) = (heard.clone(), wanted.len());
        let goes_on = move |bytes: u64, of: Option<u64>| {
            let megabytes = bytes as f32 / 1e6;
            let words = format!("Downloading {} of {all}: {megabytes:.1} MB", done + 1);
            let part = of.map_or(0.0, |of| (bytes as f32 / of.max(1) as f32).min(1.0));
            tell(&heard, words, (done as f32 + part) / all as f32, true)
        };
        if !goes_on(0, None) {
            break;
        }
        let bytes = platform::fetch_link(&want.link, goes_on.clone()).await;
        if goes_on(0, None) {
            locked(found).add(want, bytes);
        }
    }
}
