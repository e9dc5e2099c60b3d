//! The way to the game's host, wherever that is.

use super::{local::Local, remote::Remote};
use crate::platform::Wake;
use baize_host::{Guidance, Request, Update};
use baize_rules::{Problem, Save, Viewer};

pub enum Link {
    Local(Box<Local>),
    Remote(Box<Remote>),
}

impl Link {
    pub fn send(&mut self, from: Viewer, request: Request) {
        match self {
            Self::Local(local) => local.send(from, request),
            Self::Remote(remote) => remote.send(request),
        }
    }

    pub fn poll(&mut self) -> Option<(Viewer, Update)> {
        match self {
            Self::Local(local) => local.poll(),
            Self::Remote(remote) => remote.poll(),
        }
    }

    /// A move has been sent, and its answer has not come.
    pub fn is_travelling(&self) -> bool {
        matches!(self, Self::Remote(remote) if remote.is_travelling())
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Local(local) if local.is_thinking())
    }

    /// A server gives it out only when the game is over.
    pub fn save(&self) -> Option<Save> {
        match self {
            Self::Local(local) => Some(local.save()),
            Self::Remote(remote) => remote.save().cloned(),
        }
    }

    pub fn has_save(&self) -> bool {
        !matches!(self, Self::Remote(remote) if remote.save().is_none())
    }

    pub fn guidance(&self) -> Option<Guidance> {
        match self {
            Self::Local(local) => local.guidance(),
            Self::Remote(_) => None,
        }
    }

    pub fn leave_guide(&mut self) {
        if let Self::Local(local) = self {
            local.leave_guide();
        }
    }

    pub fn take_unsaved(&mut self) -> Option<Save> {
        match self {
            Self::Local(local) => local.take_unsaved(),
            Self::Remote(_) => None,
        }
    }

    pub fn run_bots(&mut self, has_caught_up: bool, wake: &Wake) -> Result<(), Problem> {
        match self {
            Self::Local(local) => local.run_bots(has_caught_up, wake),
            Self::Remote(_) => Ok(()),
        }
    }
}
