//! Undo and redo restore earlier contents, so nothing happens twice.

use crate::Contents;
use baize_pieces::{Seat, Text};
use std::collections::VecDeque;

const DEPTH: usize = 500;

/// A point in the history, to join the steps after it into one or to drop them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment(u64);

pub(crate) struct Step {
    number: u64,
    /// The contents on the other side of the step.
    pub contents: Contents,
    pub told: Text,
    /// The seat that may take it back unasked: its maker, until it or a later look shows a secret.
    pub owner: Option<Seat>,
}

#[derive(Default)]
pub(crate) struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
    made: u64,
}

impl History {
    pub fn record(&mut self, before: Contents, told: Text, seat: Seat) {
        self.future.clear();
        self.past.push_back(Step {
            number: self.made,
            contents: before,
            told,
            owner: Some(seat),
        });
        self.made += 1;
        self.keep_only(DEPTH);
    }

    pub fn keep_only(&mut self, steps: usize) {
        self.past.drain(..self.past.len().saturating_sub(steps));
    }

    /// Notes that a secret has been shown, so that nobody goes back from here unasked.
    pub fn seal(&mut self) {
        if let Some(step) = self.past.back_mut() {
            step.owner = None;
        }
    }

    pub fn to_undo(&self) -> Option<&Step> {
        self.past.back()
    }

    pub fn to_redo(&self) -> Option<&Step> {
        self.future.last()
    }

    pub fn now(&self) -> Moment {
        Moment(self.made)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, contents: &mut Contents) -> Option<Text> {
        let mut step = self.past.pop_back()?;
        std::mem::swap(contents, &mut step.contents);
        Some(self.future.push_mut(step).told.clone())
    }

    pub fn redo(&mut self, contents: &mut Contents) -> Option<Text> {
        let mut step = self.future.pop()?;
        std::mem::swap(contents, &mut step.contents);
        Some(self.past.push_back_mut(step).told.clone())
    }

    /// Takes out the steps since a moment, as one step that is told as the last of them was.
    pub fn take_since(&mut self, Moment(first): Moment) -> Option<Step> {
        let mut steps = self
            .past
            .split_off(self.past.partition_point(|step| step.number < first));
        let told = steps
            .iter()
            .rev()
            .map(|step| &step.told)
            .find(|told| !told.is_empty())
            .cloned();
        let owners = steps.iter().map(|step| step.owner);
        Some(Step {
            told: told.unwrap_or_default(),
            owner: owners.reduce(|a, b| a.filter(|_| a == b))?,
            ..steps.pop_front()?
        })
    }

    pub fn join_since(&mut self, moment: Moment) {
        let joined = self.take_since(moment);
        self.past.extend(joined);
    }
}
