use crate::{Step, restore::restore, watcher::Watcher};
use baize_catalog::AnyGame;
use baize_rules::{Outcome, Problem, Save, Viewer};

/// A saved game as one viewer saw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The first is the opening view.
    pub steps: Vec<Step>,
    pub outcome: Option<Outcome>,
    /// As they stand after the last step.
    pub scores: Vec<i32>,
    /// How many actions were played, automatic ones included.
    pub decisions: usize,
    /// As from [`Host::resume`](crate::Host::resume).
    pub notice: Option<String>,
}

pub fn replay(save: &Save, viewer: Viewer) -> Result<Replay, Problem> {
    Replay::with_game(&baize_catalog::open(&save.setup())?, save, viewer)
}

impl Replay {
    /// [`replay`] for a game that is already set up as the save says.
    pub fn with_game(game: &AnyGame, save: &Save, viewer: Viewer) -> Result<Self, Problem> {
        let (history, notice) = restore(game, save)?;
        if let Viewer::Seat(seat) = viewer
            && seat.index() >= save.players.len()
        {
            return Err(Problem::new(format!(
                "There is no seat {}; choose from 0 to {}.",
                seat.0,
                save.players.len() - 1
            )));
        }
        let mut watcher = Watcher::new(viewer, &history.opening);
        watcher.steps.push(Step {
            view: watcher.view.clone(),
            told: None,
        });
        history.show(&mut watcher);
        Ok(Self {
            steps: watcher.steps,
            outcome: history.state().outcome(),
            scores: history.state().scores(),
            decisions: history.decisions(),
            notice,
        })
    }
}
