//! Dice, cards, chessmen and the other things that belong to no one game.
//!
//! It gives their models and pictures, and knows nothing of rules or of the sandbox that uses
//! them.

mod art;
mod chessmen;
mod dice;
mod entries;
mod keys;
mod models;
mod pack;
mod palette;

pub use art::Paragraph;
pub use baize_art::portrait::portrait;
pub use dice::Die;
pub use entries::{Entry, entries, search};
pub use keys::note_face;

use baize_pieces::{Artist, Key, Model, Svg};

/// Makes the models and pictures whose keys start with `chest/`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chest;

impl Chest {
    pub fn has(key: &Key) -> bool {
        keys::name_in(key).is_some()
    }
}

impl Artist for Chest {
    fn model(&self, key: &Key) -> Option<Model> {
        models::model(keys::name_in(key)?)
    }

    fn draw(&self, key: &Key) -> Option<Svg> {
        art::picture(keys::name_in(key)?)
    }
}
