use crate::{
    Host, Step,
    history::History,
    restore::{humans, restore},
    watcher::Watcher,
};
use baize_catalog::AnyGame;
use baize_rules::{Outcome, Player, Problem, Save, Viewer};

/// A saved game as one viewer saw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The first is the opening view.
    pub steps: Vec<Step>,
    /// For each step, how many actions there are once its own has ended.
    pub reached: Vec<usize>,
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
        Ok(Self {
            reached: history.show(&mut watcher),
            steps: watcher.steps,
            outcome: history.state().outcome(),
            scores: history.state().scores(),
            decisions: history.decisions(),
            notice,
        })
    }
}

impl Host {
    /// A saved game as it stood after so many actions, for these players to go on with. The draws
    /// stay the same.
    pub fn branch(
        game: AnyGame,
        save: &Save,
        decisions: usize,
        players: Vec<Player>,
    ) -> Result<Host, Problem> {
        let (old, _) = restore(&game, save)?;
        let mut history = History::new(old.opening.clone(), old.is_dealt, humans(&game, &players)?);
        for recorded in old.actions().take(decisions) {
            (history.play(recorded.seat, &recorded.action, &mut []))
                .expect("actions that were accepted once should be accepted again");
        }
        Ok(Self::seat(
            game,
            players,
            save.seed,
            save.allow_take_back,
            history,
        ))
    }
}
