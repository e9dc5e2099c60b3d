//! A host in this process, with its bots thinking off the frame.

use crate::platform::{self, Errand, Wake};
use baize_host::{Effect, Guidance, Host, Job, Request, Thought, Update};
use baize_rules::{Problem, Save, Viewer};
use std::collections::VecDeque;

type Thinking = Errand<Result<Vec<Thought>, Problem>>;

pub struct Local {
    host: Host,
    inbox: VecDeque<(Viewer, Update)>,
    unstarted: Vec<Job>,
    thinking: Vec<(Job, Thinking)>,
    unsaved: Option<Save>,
}

impl Local {
    pub fn new(mut host: Host) -> Self {
        let effects = host.begin();
        let mut local = Self {
            host,
            inbox: VecDeque::new(),
            unstarted: Vec::new(),
            thinking: Vec::new(),
            unsaved: None,
        };
        local.perform(effects);
        local
    }

    pub fn send(&mut self, from: Viewer, request: Request) {
        let effects = self.host.handle(from, request);
        self.perform(effects);
    }

    pub fn poll(&mut self) -> Option<(Viewer, Update)> {
        self.inbox.pop_front()
    }

    pub fn is_thinking(&self) -> bool {
        !self.thinking.is_empty() || !self.unstarted.is_empty()
    }

    pub fn save(&self) -> Save {
        self.host.save()
    }

    pub fn guidance(&self) -> Option<Guidance> {
        self.host.guidance()
    }

    pub fn leave_guide(&mut self) {
        let effects = self.host.leave_guide();
        self.perform(effects);
    }

    pub fn take_unsaved(&mut self) -> Option<Save> {
        self.unsaved.take()
    }

    /// Sets bots thinking at once, but plays an answer only when the screen `has_caught_up`.
    pub fn run_bots(&mut self, has_caught_up: bool, wake: &Wake) -> Result<(), Problem> {
        let mut thinking = self
            .thinking
            .iter()
            .enumerate()
            .filter(|(_, (job, _))| has_caught_up || job.is_hint());
        if let Some((index, thoughts)) =
            thinking.find_map(|(index, (_, errand))| Some((index, errand.poll()?)))
        {
            let (job, _) = self.thinking.remove(index);
            let thoughts = thoughts?;
            let effects = platform::timed(|| self.host.answer(&job, thoughts));
            self.perform(effects);
        }
        for job in self.unstarted.drain(..) {
            let errand = platform::think(self.host.game(), &job, wake);
            self.thinking.push((job, errand));
        }
        Ok(())
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(save) => self.unsaved = Some(save),
                Effect::Send(viewer, update) => self.inbox.push_back((viewer, update)),
                Effect::Think(job) => self.unstarted.push(job),
            }
        }
    }
}
