//! Keys, in their order among the pointer's events.

use super::Senses;
use crate::{CameraMove, Stroke};
use bevy::{input::keyboard::Key, prelude::*};

impl Senses<'_, '_> {
    /// By its letter, which is not in the same place on every keyboard.
    pub(super) fn command(&mut self, key: &Key) {
        let Key::Character(letter) = key else { return };
        match letter.to_lowercase().as_str() {
            _ if !self.hand.is_free || self.covers.keyboard => {}
            "z" if !self.pointer.with.shift => self.stroke(Stroke::Undo),
            "y" | "z" => self.stroke(Stroke::Redo),
            _ => {}
        }
    }

    pub(super) fn key(&mut self, key: KeyCode) {
        match key {
            _ if key == self.keys.turn[0] => self.turn(-1),
            _ if key == self.keys.turn[1] => self.turn(1),
            _ if key == self.keys.home => self.order(CameraMove::Home),
            _ if key == self.keys.overhead => self.order(CameraMove::Overhead),
            _ if self.hand.is_free => self.stroke(Stroke::Key {
                key,
                aim: self.aim(),
            }),
            KeyCode::Escape => {
                let put_back = self.hand.put_back();
                self.tell(put_back);
            }
            _ => {}
        }
    }
}
