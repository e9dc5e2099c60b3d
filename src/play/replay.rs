//! Stepping through a game that has been played.

use super::{Session, playback::Playback};
use baize_host::{Host, Request, Step};
use baize_pieces::{Seat, Told};
use baize_rules::{Control, Level, Player, Problem, Viewer};

pub struct Replay {
    steps: Vec<Step>,
    /// For each step, how many actions there are once its own has ended.
    reached: Vec<usize>,
    pub viewer: Viewer,
    /// The step that the player asks for.
    pub wanted: usize,
    pub is_playing: bool,
    shown: Option<usize>,
}

impl Session {
    /// Shows the game as it stood after so many actions. Until it is over, only the screen's own
    /// eyes may be looked through.
    pub fn start_replay(
        &mut self,
        viewer: Option<Viewer>,
        decisions: usize,
    ) -> Result<(), Problem> {
        let save = (self.save()).ok_or_else(|| Problem::new("The game is not over yet."))?;
        let viewer = viewer.filter(|_| save.finished).unwrap_or(self.audience);
        let baize_host::Replay { steps, reached, .. } =
            baize_host::Replay::with_game(&self.game, &save, viewer)?;
        self.replay = Some(Replay {
            wanted: reached.partition_point(|&own| own <= decisions) - 1,
            steps,
            reached,
            viewer,
            is_playing: false,
            shown: None,
        });
        (self.turn, self.hint, self.refusal) = (None, None, None);
        (self.covered, self.uncovered) = (None, None);
        self.playback = Playback::default();
        Ok(())
    }

    pub fn stop_replay(&mut self) {
        self.replay = None;
        self.link.send(self.audience, Request::Sync);
    }

    /// Another game, which parts from this finished one where its replay stands.
    pub fn branch(&self) -> Result<Host, Problem> {
        let (save, replay) = (self.save().filter(|save| save.finished))
            .zip(self.replay.as_ref())
            .ok_or_else(|| Problem::new("The game is not over yet."))?;
        let players = self.players_from(replay.viewer);
        Host::branch(self.game.clone(), &save, replay.decisions(), players)
    }

    /// The seat that is looked from is played, and bots stand in for people at other screens.
    fn players_from(&self, viewer: Viewer) -> Vec<Player> {
        let mut players = self.players.clone();
        for (seat, player) in Seat::all(8).zip(&mut players) {
            if player.control == Control::Human && !self.here.contains(seat) {
                player.control = Control::Bot(Level::Normal);
            }
        }
        if let Viewer::Seat(seat) = viewer {
            let displaced = std::mem::replace(&mut players[seat.index()].control, Control::Human);
            if let Some(own) = self.lone_human().filter(|own| *own != seat) {
                let left = &mut players[own.index()];
                left.control = displaced;
                let name = std::mem::replace(&mut left.name, left.colour.name().into());
                if name != left.name {
                    players[seat.index()].name = name;
                }
            }
        }
        players
    }
}

impl Replay {
    pub fn decisions(&self) -> usize {
        self.reached[self.wanted]
    }

    pub fn is_before_the_end(&self) -> bool {
        Some(&self.decisions()) != self.reached.last()
    }

    pub fn last(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    pub fn step_by(&mut self, steps: isize) {
        self.wanted = self.wanted.saturating_add_signed(steps).min(self.last());
        self.is_playing = false;
    }

    /// The step to show now, if it is not on the table yet, with the log of the steps before it.
    pub(super) fn next(&mut self, may_go_on: bool) -> Option<(Step, Vec<Told>)> {
        if self.is_playing && may_go_on && self.shown == Some(self.wanted) {
            self.wanted = (self.wanted + 1).min(self.last());
            self.is_playing = self.wanted < self.last();
        }
        let step = self
            .steps
            .get(self.wanted)
            .filter(|_| self.shown != Some(self.wanted))?;
        self.shown = Some(self.wanted);
        Some((
            step.clone(),
            self.steps[..self.wanted]
                .iter()
                .filter_map(|step| step.told.clone())
                .collect(),
        ))
    }
}
