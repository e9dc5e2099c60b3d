//! Every game, behind one type-erased interface.
//!
//! It is the only crate that names the games. It knows nothing of hosts, files or screens.

mod game;
mod presenter;
mod state;
mod thinker;

pub use game::{AnyGame, Playout};
pub use presenter::Presenter;
pub use state::{AnyState, Applied, Sight};
pub use thinker::Thinker;

use baize_bots::{Arena, Bot, Tune};
use baize_rules::{About, Lesson, OptionSpec, Problem, Setup, Tabletop};

static GAMES: &[Entry] = &[
    Entry::tuned::<baize_ark_of_the_covenant::ArkOfTheCovenant>(),
    Entry::tuned::<baize_zoo_vadis::ZooVadis>(),
    Entry::tuned::<baize_ad_astra::AdAstra>(),
    Entry::tuned::<baize_world_wonders::WorldWonders>(),
    Entry::tuned::<baize_ark_nova::ArkNova>(),
];

/// A game on the shelf, before it is set up.
#[derive(Debug)]
pub struct Entry {
    about: About,
    lesson: Option<&'static str>,
    options: fn(u8) -> Vec<OptionSpec>,
    open: fn(&Setup) -> Result<AnyGame, Problem>,
    arena: fn(&Setup) -> Result<Box<dyn Arena>, Problem>,
}

impl Entry {
    pub const fn of<G: Tabletop + Bot>() -> Self {
        Self {
            about: G::ABOUT,
            lesson: G::LESSON,
            options: G::options,
            open: AnyGame::new::<G>,
            arena: |_| Err(Problem::new("This game's bots have no weights to tune.")),
        }
    }

    /// A game whose bots have weights.
    pub const fn tuned<G: Tabletop + Tune>() -> Self {
        Self {
            arena: |setup| Ok(Box::new(G::new(setup)?)),
            ..Self::of::<G>()
        }
    }

    pub fn arena(&self, setup: &Setup) -> Result<Box<dyn Arena>, Problem> {
        (self.arena)(setup)
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    pub fn has_lesson(&self) -> bool {
        self.lesson.is_some()
    }

    /// The guided first game, and the game set up for it.
    pub fn lesson(&self) -> Result<(AnyGame, Lesson), Problem> {
        let missing = || Problem::new(format!("{} has no guided game.", self.about.name));
        let lesson = Lesson::parse(self.lesson.ok_or_else(missing)?)?;
        Ok(((self.open)(&lesson.setup(self.about.id))?, lesson))
    }

    /// The options at this player count, or at the nearest that the game takes.
    pub fn options(&self, players: u8) -> Vec<OptionSpec> {
        (self.options)(players.clamp(self.about.min_players, self.about.max_players))
    }
}

pub fn games() -> &'static [Entry] {
    GAMES
}

pub fn find(id: &str) -> Result<&'static Entry, Problem> {
    (GAMES.iter().find(|entry| entry.about.id == id)).ok_or_else(|| {
        let ids: Vec<_> = GAMES.iter().map(|entry| entry.about.id).collect();
        Problem::new(format!(
            "There is no game called {id:?}; choose from {}.",
            ids.join(", ")
        ))
    })
}

pub fn open(setup: &Setup) -> Result<AnyGame, Problem> {
    (find(&setup.game)?.open)(setup)
}
