//! A player's own position, as a plan for the round would leave it.

use crate::components::{Cells, Wonder};
use crate::{Action, Ground, Item, Markers, Player, WorldWonders};

#[derive(Clone)]
pub struct Sketch<'a> {
    pub ground: Ground<'a>,
    /// The Buildings that stand.
    pub tiles: Vec<Cells>,
    pub markers: Markers,
    pub gold: u8,
    pub nuggets: u8,
    pub has_loan: bool,
    pub wonder: Option<Wonder>,
    pub activations: u8,
    /// Points that the plan has made sure of, less what rivals may spoil.
    pub banked: f32,
    /// The deals that the plan has used, one bit each.
    pub used: u32,
    /// How the plan begins.
    pub first: Option<Action>,
}

impl<'a> Sketch<'a> {
    pub fn of(game: &'a WorldWonders, player: &Player) -> Self {
        Self {
            ground: Ground::of(&game.components, player),
            tiles: player.buildings().map(|(_, piece)| piece.cells).collect(),
            markers: player.markers,
            gold: player.gold,
            nuggets: player.nuggets,
            has_loan: player.loan.is_some(),
            wonder: player.wonder(),
            activations: player.activations,
            banked: 0.0,
            used: 0,
            first: None,
        }
    }

    /// The wonder, while it can still pay.
    pub fn wonder(&self) -> Option<Wonder> {
        self.wonder
            .filter(|&wonder| !self.ground.components.is_spent(wonder, self.activations))
    }

    /// The bots destroy every Building that they can, since its nuggets are worth a district.
    pub fn refund(&self, item: Item, cells: Cells) -> Option<u8> {
        let is_doomed =
            self.wonder() == Some(Wonder::Fuji) && cells.beside().overlaps(self.ground.wonder);
        match item {
            Item::Building(tile) if is_doomed => Some(self.ground.components.refund(tile)),
            _ => None,
        }
    }

    /// Lays a piece, or the tiles of a set, and takes all that it brings.
    pub fn build(&mut self, item: Item, parts: &[Cells]) {
        let (components, cells) = (self.ground.components, parts.iter().copied().collect());
        let before = self.markers;
        self.markers = before.after(components.gains_of(item), &components.tracks);
        let population = [before.population, self.markers.population];
        let mut reward = self.wonder().map_or(0, |wonder| {
            self.ground.reward(wonder, item, parts, population)
        });
        if let Some(refund) = self.refund(item, cells) {
            reward = refund;
            self.ground.taken |= cells;
        } else {
            self.ground.add(item, cells);
            self.tiles
                .extend(matches!(item, Item::Building(_)).then_some(cells));
        }
        let collected = cells.beside() & self.ground.nuggets;
        self.ground.nuggets -= collected;
        self.activations += u8::from(reward > 0);
        self.nuggets = self.nuggets.saturating_add(reward + collected.len() as u8);
    }

    /// The rims of the Buildings that could yet become districts.
    pub fn open_rims(&self) -> Vec<Cells> {
        let green = self.ground.green();
        let hopeful = self
            .tiles
            .iter()
            .filter(|tile| !tile.overlaps(self.ground.raided));
        hopeful
            .map(|tile| tile.beside() & green)
            .filter(|rim| !rim.is_empty())
            .collect()
    }
}
