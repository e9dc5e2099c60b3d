//! Which key does what at the table.

use baize_table::Keys;
use bevy::prelude::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    TurnLeft,
    TurnRight,
    Flip,
    Roll,
    ToHand,
    Peek,
    Lock,
    Gather,
    Copy,
    Delete,
    Home,
    Overhead,
    PanUp,
    PanLeft,
    PanDown,
    PanRight,
    Hint,
    Log,
    Moves,
}

impl Action {
    /// Two may share a key if one is only for the sandbox, and the other only for ruled games.
    fn clashes_with(self, other: Self) -> bool {
        use Action::*;
        let is_ruled = |action| matches!(action, Hint | Log | Moves);
        let is_free = |action| {
            matches!(
                action,
                Flip | Roll | ToHand | Peek | Lock | Gather | Copy | Delete
            )
        };
        !(is_ruled(self) && is_free(other) || is_free(self) && is_ruled(other))
    }
}

/// Each action, what it is called, and its usual key.
pub const ACTIONS: [(Action, &str, &str); 19] = [
    (Action::TurnLeft, "Turn left", "Q"),
    (Action::TurnRight, "Turn right", "E"),
    (Action::Flip, "Flip", "F"),
    (Action::Roll, "Roll or shuffle", "R"),
    (Action::ToHand, "Take in hand", "T"),
    (Action::Peek, "Peek", "K"),
    (Action::Lock, "Lock", "L"),
    (Action::Gather, "Gather", "G"),
    (Action::Copy, "Copy", "C"),
    (Action::Delete, "Delete", "Delete"),
    (Action::Home, "My seat's view", "Space"),
    (Action::Overhead, "Look from above", "P"),
    (Action::PanUp, "Pan up", "W"),
    (Action::PanLeft, "Pan left", "A"),
    (Action::PanDown, "Pan down", "S"),
    (Action::PanRight, "Pan right", "D"),
    (Action::Hint, "Hint", "H"),
    (Action::Log, "Open the log", "L"),
    (Action::Moves, "List the legal moves", "M"),
];

/// The keys that can be given to an action, by their places on an American keyboard.
#[rustfmt::skip]
pub const KEYS: [(&str, KeyCode); 36] = {
    use KeyCode::*;
    [
        ("A", KeyA), ("B", KeyB), ("C", KeyC), ("D", KeyD), ("E", KeyE), ("F", KeyF), ("G", KeyG),
        ("H", KeyH), ("I", KeyI), ("J", KeyJ), ("K", KeyK), ("L", KeyL), ("M", KeyM), ("N", KeyN),
        ("O", KeyO), ("P", KeyP), ("Q", KeyQ), ("R", KeyR), ("S", KeyS), ("T", KeyT), ("U", KeyU),
        ("V", KeyV), ("W", KeyW), ("X", KeyX), ("Y", KeyY), ("Z", KeyZ), ("Space", Space),
        ("Delete", Delete), ("Home", Home), ("End", End), ("Page Up", PageUp),
        ("Page Down", PageDown), (",", Comma), (".", Period), ("[", BracketLeft), ("]", BracketRight),
    ]
};

/// Only the keys that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, String>);

impl Bindings {
    pub fn name(&self, action: Action) -> &str {
        let usual = ACTIONS
            .iter()
            .find(|(own, ..)| *own == action)
            .map_or("", |(.., key)| key);
        self.0.get(&action).map_or(usual, String::as_str)
    }

    pub fn key(&self, action: Action) -> KeyCode {
        let named = KEYS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(self.name(action)));
        named.map_or(KeyCode::Hyper, |(_, key)| *key)
    }

    /// Where two share the key, the sandbox's.
    pub fn action(&self, key: KeyCode) -> Option<Action> {
        ACTIONS
            .iter()
            .map(|(action, ..)| *action)
            .find(|&action| self.key(action) == key)
    }

    /// Whichever action had the key takes this one's old key, or failing that a spare one.
    pub fn bind(&mut self, action: Action, key: &str) {
        let old = self.name(action).to_owned();
        self.0.insert(action, key.into());
        for other in self.rivals(action, key) {
            let mut keys = [old.as_str()].into_iter().chain(KEYS.map(|(name, _)| name));
            let spare = keys.find(|key| self.rivals(other, key).is_empty());
            self.0.extend(spare.map(|spare| (other, spare.into())));
        }
    }

    /// The other actions that have a key, and could not share it with this one.
    fn rivals(&self, action: Action, key: &str) -> Vec<Action> {
        let others = ACTIONS.into_iter().map(|(other, ..)| other);
        let has_it = |other: &Action| self.name(*other).eq_ignore_ascii_case(key);
        (others.filter(has_it))
            .filter(|&other| other != action && action.clashes_with(other))
            .collect()
    }

    /// A key's name that is not known.
    pub fn unknown(&self) -> Option<&str> {
        let is_known = |name: &&String| {
            KEYS.iter()
                .any(|(known, _)| known.eq_ignore_ascii_case(name))
        };
        self.0
            .values()
            .find(|name| !is_known(name))
            .map(String::as_str)
    }

    pub fn for_table(&self) -> Keys {
        use Action::*;
        Keys {
            turn: [TurnLeft, TurnRight].map(|action| self.key(action)),
            home: self.key(Home),
            overhead: self.key(Overhead),
            pan: [PanUp, PanLeft, PanDown, PanRight].map(|action| self.key(action)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_rebinding_leaves_an_action_without_a_key_of_its_own() {
        for (action, ..) in ACTIONS {
            for (key, _) in KEYS {
                let mut keys = Bindings::default();
                keys.bind(action, key);
                assert_eq!(keys.name(action), key);
                for (own, ..) in ACTIONS {
                    assert_eq!(keys.rivals(own, keys.name(own)), [], "{action:?} on {key}");
                }
            }
        }
    }
}
