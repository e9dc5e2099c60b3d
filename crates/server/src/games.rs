//! Games that are set up, shared by the rooms that play with the same options and tables.

use baize_catalog::AnyGame;
use baize_rules::{Problem, Setup};
use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

const KEPT: usize = 32;

#[derive(Default)]
pub(crate) struct Games(Mutex<VecDeque<(Setup, AnyGame)>>);

impl Games {
    pub fn open(&self, setup: &Setup) -> Result<AnyGame, Problem> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, game)) = kept().iter().find(|(known, _)| known == setup) {
            return Ok(game.clone());
        }
        let game = baize_catalog::open(setup)?;
        let mut kept = kept();
        kept.truncate(KEPT - 1);
        kept.push_front((setup.clone(), game.clone()));
        Ok(game)
    }
}
