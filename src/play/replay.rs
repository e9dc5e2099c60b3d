//! Stepping through a game that has been played.

use baize_host::Step;
use baize_pieces::Told;

pub struct Replay {
    steps: Vec<Step>,
    /// The step that the player asks for.
    pub wanted: usize,
    pub is_playing: bool,
    shown: Option<usize>,
}

impl Replay {
    pub fn new(steps: Vec<Step>) -> Self {
        Self {
            steps,
            wanted: 0,
            is_playing: false,
            shown: None,
        }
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
