//! Tables and stacks that were put together elsewhere.

use crate::{Sandbox, limits, mend, view::stack_together};
use baize_media::Library;
use baize_pieces::{BagOrder, Item, Kind, Pile, Unpacked};
use baize_rules::{Player, Problem, Seed};
use std::sync::Arc;

const PACKET: &str = "stack";

/// A stack as one thing that a bag or a hand can hold. On the table it is a stack again.
pub fn packet(label: String, cards: Vec<Item>) -> Item {
    let top = cards.last().cloned().unwrap_or_default();
    Item {
        name: label,
        family: PACKET.into(),
        model: top.model,
        face: top.back.clone(),
        back: top.back,
        scale: top.scale,
        kind: Kind::Bag(BagOrder::NewestFirst),
        inside: cards,
        ..Item::default()
    }
}

pub(crate) fn unwrapped(mut pile: Pile) -> Pile {
    if let [only] = &mut pile.items[..]
        && only.family == PACKET
        && only.states.is_empty()
        && let Some(top) = only.inside.last()
        && only.inside.iter().all(|card| stack_together(card, top))
    {
        pile.label = std::mem::take(&mut only.name);
        pile.items = std::mem::take(&mut only.inside);
    }
    pile
}

impl Sandbox {
    /// A position on the smallest table that holds it, checked as a save is.
    pub fn of(
        unpacked: Unpacked,
        files: &Library,
        players: &[Player],
        seed: Seed,
    ) -> Result<Self, Problem> {
        Player::check_all(players)?;
        let mut faults = (unpacked.guides.iter()).map(|own| mend::guide_fault(own, players.len()));
        if let Some(fault) = faults.find_map(|fault| fault) {
            return Err(Problem::new(format!("A guide is impossible: {fault}.")));
        }
        let mut sandbox = Self::bare(None, players, seed);
        sandbox.kit.library().absorb(files);
        let mut contents = sandbox.laid_out(unpacked);
        limits::check(&contents)?;
        for loose in &mut contents.piles {
            mend::pile(Arc::make_mut(&mut loose.pile), &sandbox.kit, contents.size)?;
        }
        for item in contents.hands.iter_mut().flat_map(|hand| &mut hand.items) {
            mend::item(item, &sandbox.kit)?;
        }
        (sandbox.start, sandbox.contents) = (Some(contents.clone()), contents);
        Ok(sandbox)
    }
}
