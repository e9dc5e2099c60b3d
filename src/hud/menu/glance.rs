//! What the menu shows of a stored game, worked out off the frame.

use super::miniature::Miniature;
use crate::platform::{self, Errand, Wake};
use baize_rules::{Outcome, Save, Viewer};
use baize_sandbox::{Kit, Sandbox};
use baize_storage::{Shelved, Slot};
use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

/// A table that is stored in more bytes than this would hold up the menu.
const LARGEST_PICTURED: usize = 1 << 20;

pub struct Glance {
    pub outcome: Option<Outcome>,
    pub miniature: Miniature,
}

struct Known {
    of: Arc<Save>,
    errand: Errand<Option<Glance>>,
    glance: Option<Glance>,
    is_done: bool,
}

#[derive(Default)]
pub struct Glances(BTreeMap<Slot, Known>);

impl Glances {
    /// Nothing comes back until it is ready, or for a save that cannot be opened.
    pub fn of(&mut self, game: &Shelved, wake: &Wake) -> Option<&Glance> {
        let known = self.0.get(&game.slot);
        // One at a time, so that a long shelf takes neither many threads nor a long frame.
        if known.is_none_or(|own| !Arc::ptr_eq(&own.of, &game.save)) && !self.is_busy() {
            let (of, save) = (game.save.clone(), game.save.clone());
            // One save that cannot be laid out must not keep the others waiting.
            let work = async move { catch_unwind(AssertUnwindSafe(|| glance(&save))).ok()? };
            let errand = platform::off_frame(wake, work);
            let known = Known {
                of,
                errand,
                glance: None,
                is_done: false,
            };
            self.0.insert(game.slot.clone(), known);
        }
        self.0.get(&game.slot)?.glance.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.0.values().any(|known| !known.is_done)
    }

    pub fn collect(&mut self) {
        for known in self.0.values_mut().filter(|known| !known.is_done) {
            if let Some(glance) = known.errand.poll() {
                (known.glance, known.is_done) = (glance, true);
            }
        }
    }
}

fn glance(save: &Save) -> Option<Glance> {
    if save.game == Sandbox::ID {
        (save.position.as_str().len() <= LARGEST_PICTURED).then_some(())?;
        let (sandbox, _) = Sandbox::open(save).ok()?;
        let view = sandbox.view(Viewer::Public);
        let mut layout = view.layout();
        layout.heart = view.used().map(|used| used.grown(3.0));
        let kit: Arc<Kit> = sandbox.kit().clone();
        return Some(Glance {
            outcome: None,
            miniature: Miniature::of(&layout, &*kit.clone(), Box::new(kit)),
        });
    }
    let game = baize_catalog::open(&save.setup()).ok()?;
    let (state, mut presenter) = (game.load(&save.position).ok()?, game.presenter());
    presenter.show(&state.view(Viewer::Public)).ok()?;
    Some(Glance {
        outcome: state.outcome(),
        miniature: Miniature::of(&presenter.layout(), &*game.artist(), Box::new(game)),
    })
}
