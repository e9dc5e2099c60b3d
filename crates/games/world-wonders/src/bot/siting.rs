//! The few places for a piece that are worth a closer look.

use super::{outlook::Outlook, prospects::Wishes, sketch::Sketch};
use crate::components::{Cells, Need};
use crate::{Item, Set};

/// The best of some rated things, best first. The earlier wins a tie.
pub fn best<T>(mut rated: Vec<(f32, T)>, count: usize) -> impl Iterator<Item = T> {
    let mut left = count;
    std::iter::from_fn(move || {
        left = left.checked_sub(1)?;
        let higher = |best: usize, next: usize| {
            if rated[next].0 > rated[best].0 {
                next
            } else {
                best
            }
        };
        let index = (0..rated.len()).reduce(higher)?;
        Some(rated.swap_remove(index).1)
    })
}

impl Outlook<'_> {
    /// Each place with a quick rating, which leaves out whatever is the same for them all.
    fn rate(&self, sketch: &Sketch, item: Item, places: &[Cells]) -> Vec<(f32, Cells)> {
        let (rims, surcharged, wonder) = (
            sketch.open_rims(),
            sketch.ground.surcharged(),
            sketch.wonder(),
        );
        let is_last = self.end.rounds == 0.0 && matches!(item, Item::Monument(_));
        let horizon = if is_last { &self.end } else { &self.guide };
        let rate = |&cells: &Cells| {
            let (mut ground, refund) = (sketch.ground, sketch.refund(item, cells));
            let reward = wonder.map_or(0, |wonder| ground.reward(wonder, item, &[cells], [0, 0]));
            let mut nuggets = f32::from(refund.unwrap_or(reward))
                - f32::from(u8::from(cells.overlaps(surcharged)));
            if cells.beside().overlaps(ground.nuggets) {
                nuggets += (cells.beside() & ground.nuggets).len() as f32;
                ground.nuggets -= cells.beside();
            }
            ground.add(item, cells);
            let rim =
                (matches!(item, Item::Building(_)) && refund.is_none()).then(|| cells.beside());
            (
                horizon.shape(&ground, &rims, rim) + self.nugget() * nuggets,
                cells,
            )
        };
        places.iter().map(rate).collect()
    }

    /// The best places for one piece, and the best of those that a Monument is waiting for.
    pub fn sites(
        &self,
        sketch: &Sketch,
        item: Item,
        barred: Cells,
        wishes: &Wishes,
        count: usize,
    ) -> Vec<Cells> {
        let mut places = Vec::new();
        sketch.ground.places(item, barred, &mut places);
        let wished = match item {
            Item::Building(tile) => wishes[tile.kind() as usize],
            Item::LongRoad => wishes[Need::Road as usize],
            Item::Tower => wishes[Need::Tower as usize],
            _ => Cells::NONE,
        };
        let rated = self.rate(sketch, item, &places);
        let mut helpful: Vec<_> = rated
            .iter()
            .copied()
            .filter(|place| place.1.overlaps(wished))
            .collect();
        let mut sites: Vec<Cells> = best(rated, count).collect();
        helpful.retain(|place| !sites.contains(&place.1));
        sites.extend(best(helpful, count.div_ceil(2)));
        sites
    }

    /// Ways to lay what is left of a set: several first tiles, each followed by the best others.
    pub fn sets(&self, sketch: &Sketch, set: Set, barred: Cells, count: usize) -> Vec<Vec<Cells>> {
        if set == Set::EMPTY {
            return vec![Vec::new()];
        }
        let (mut places, mut sets) = (Vec::new(), Vec::new());
        sketch.ground.tiles(set, barred, &mut places);
        for tile in best(self.rate(sketch, Item::ShortRoad, &places), count) {
            let mut after = sketch.clone();
            after.ground.add(Item::ShortRoad, tile);
            for mut rest in self.sets(&after, set.without(tile).unwrap_or(Set::EMPTY), barred, 1) {
                rest.insert(0, tile);
                sets.push(rest);
            }
        }
        sets
    }
}
