use crate::{News, Slot, keeper::Keeper};
use baize_media::{Bundle, Library, MediaId};
use baize_rules::Problem;
use std::{
    collections::{BTreeSet, VecDeque},
    path::PathBuf,
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
    thread,
    time::SystemTime,
};

/// The autosaves. Every call but [`Shelf::flush`] returns at once, and results come as [`News`].
pub struct Shelf {
    desk: Arc<Desk>,
    keeper: Option<thread::JoinHandle<()>>,
}

pub(crate) enum Order {
    Store(Slot, Box<Bundle>),
    Release(Slot),
    List,
    Resume(Slot),
    Remove(Slot),
    Fetch(BTreeSet<MediaId>, Library),
}

/// What the shelf and its thread share.
#[derive(Default)]
struct Desk {
    trays: Mutex<Trays>,
    changed: Condvar,
}

#[derive(Default)]
struct Trays {
    orders: VecDeque<Order>,
    news: VecDeque<News>,
    is_working: bool,
    is_closing: bool,
}

impl Slot {
    pub(crate) fn fresh() -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let count = MADE.fetch_add(1, Ordering::Relaxed);
        Self(format!("{}-{}-{count}", now.as_secs(), std::process::id()).into())
    }
}

impl Shelf {
    /// Touches no file until there is something to do.
    pub fn open(data_dir: PathBuf) -> Shelf {
        let desk = Arc::<Desk>::default();
        let shared = desk.clone();
        let keeper = thread::Builder::new()
            .name("shelf".into())
            .spawn(move || shared.work(Keeper::new(&data_dir)))
            .ok();
        Shelf { desk, keeper }
    }

    /// A fresh autosave, which overwrites nothing.
    pub fn begin(&self) -> Slot {
        Slot::fresh()
    }

    /// If the disk is still busy with an earlier save, only the newest is written after it.
    pub fn store(&self, slot: &Slot, save: impl Into<Bundle>) {
        self.order(Order::Store(slot.clone(), Box::new(save.into())));
    }

    /// Lets another running copy continue this autosave.
    pub fn release(&self, slot: &Slot) {
        self.order(Order::Release(slot.clone()));
    }

    /// Damaged files are skipped, and left alone. Pictures that no save names are cleared away.
    pub fn list(&self) {
        self.order(Order::List);
    }

    pub fn resume(&self, slot: &Slot) {
        self.order(Order::Resume(slot.clone()));
    }

    /// Deletes a save, and lists the rest.
    pub fn remove(&self, slot: &Slot) {
        self.order(Order::Remove(slot.clone()));
    }

    /// Reads some of the saves' pictures and models into a library.
    pub fn fetch(&self, wanted: BTreeSet<MediaId>, library: &Library) {
        self.order(Order::Fetch(wanted, library.clone()));
    }

    /// Waits until everything asked for so far is done.
    pub fn flush(&self) {
        drop(self.desk.wait_while(|trays| trays.has_work()));
    }

    /// Whether there is work to finish or news to read.
    pub fn is_busy(&self) -> bool {
        let trays = self.desk.trays();
        trays.has_work() || !trays.news.is_empty()
    }

    pub fn poll(&self) -> Option<News> {
        self.desk.trays().news.pop_front()
    }

    fn order(&self, order: Order) {
        let mut trays = self.desk.trays();
        if self.keeper.is_none() {
            let problem = "Autosaves are off because the system refused a thread; restart Baize.";
            return trays.news.push_back(News::Failed(Problem::new(problem)));
        }
        if let (Some(Order::Store(queued, _)), Order::Store(slot, _)) =
            (trays.orders.back(), &order)
            && queued == slot
        {
            trays.orders.pop_back();
        }
        trays.orders.push_back(order);
        self.desk.changed.notify_all();
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        self.desk.trays().is_closing = true;
        self.desk.changed.notify_all();
        if let Some(keeper) = self.keeper.take() {
            let _ = keeper.join();
        }
    }
}

impl Trays {
    fn has_work(&self) -> bool {
        self.is_working || !self.orders.is_empty()
    }
}

impl Desk {
    fn trays(&self) -> MutexGuard<'_, Trays> {
        self.trays.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(&self, waits: impl FnMut(&mut Trays) -> bool) -> MutexGuard<'_, Trays> {
        (self.changed.wait_while(self.trays(), waits)).unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, mut keeper: Keeper) {
        loop {
            let mut trays = self.wait_while(|trays| trays.orders.is_empty() && !trays.is_closing);
            let Some(order) = trays.orders.pop_front() else {
                return;
            };
            trays.is_working = true;
            drop(trays);
            let news = keeper.carry_out(order);
            let mut trays = self.trays();
            trays.news.extend(news);
            trays.is_working = false;
            self.changed.notify_all();
        }
    }
}
