//! What a city's shape and tracks are worth with so many rounds to go.

use super::weights::Weights;
use crate::components::{Cells, Tracks};
use crate::numbers::ROUNDS;
use crate::{Ground, Markers};

pub struct Horizon<'a> {
    weights: &'a Weights,
    pub rounds: f32,
    /// How much of any hope is believed: 0 at the end, and nearly 1 at the start.
    pub faith: f32,
    /// What a Building is worth, by the green cells beside it.
    closing: [f32; 16],
    most_room: u32,
}

impl<'a> Horizon<'a> {
    pub fn new(weights: &'a Weights, rounds: f32) -> Self {
        let faith = rounds / (rounds + weights.patience);
        let (mut closing, mut chance) = ([1.0; 16], weights.closing);
        for (green, worth) in closing.iter_mut().enumerate().skip(1) {
            chance *= weights.closing_fall;
            // A wide opening takes longer to close.
            *worth = chance * rounds / (rounds + weights.patience * green as f32 / 4.0);
        }
        let most_room = (weights.room_a_round * rounds).min(weights.most_room) as u32;
        Self {
            weights,
            rounds,
            faith,
            closing,
            most_room,
        }
    }

    /// The Natural Resources, the room to build, and the Buildings with these rims.
    #[inline]
    pub fn shape(&self, ground: &Ground, rims: &[Cells], new_rim: Option<Cells>) -> f32 {
        let (weights, green, open) = (self.weights, ground.green(), ground.open());
        let roomy = open & open.beside_two();
        let cramped = open - roomy - roomy.beside();
        let by_road = (ground.roads | ground.towers).beside() | ground.map.kerb;
        let stranded = cramped - by_road - (cramped & by_road).beside();
        let (mut worth, mut wanted) = (0.0, Cells::NONE);
        for &rim in rims.iter().chain(&new_rim) {
            let gaps = rim & green;
            let share = if gaps.overlaps(stranded) {
                weights.stranded
            } else {
                1.0
            };
            worth += share * self.closing[(gaps.len() as usize).min(15)];
            wanted |= gaps;
        }
        let (resources, by_piece) = (ground.resources(), ground.taken.beside());
        let reached = (resources - ground.nuggets) & by_piece;
        worth += reached.len() as f32;
        if self.rounds == 0.0 {
            return worth;
        }
        let (unreached, near) = (resources - reached, (by_piece & green).beside());
        let room = ((open - cramped) & ground.roads.beside())
            .len()
            .min(self.most_room);
        let hopes = weights.resource * unreached.len() as f32
            + weights.near_resource * (unreached & near).len() as f32
            - weights.hole * (wanted & cramped).len() as f32
            - weights.gap * wanted.len() as f32
            + weights.gap_by_road * (wanted & by_road).len() as f32;
        worth + self.faith * hopes + weights.room * room as f32
    }

    /// Places where Buildings of different types are close together, as Monuments want them.
    pub fn sites(&self, ground: &Ground) -> f32 {
        const MOST: u32 = 12;
        let open = ground.open();
        let roomy = open & open.beside_two();
        let near = |cells: Cells| {
            let beside = cells.beside() & roomy;
            beside | (beside.beside() & roomy)
        };
        let [mut once, mut twice, mut thrice] = [Cells::NONE; 3];
        let mut kinds = 0.0;
        for near in ground.kinds.map(near) {
            thrice |= twice & near;
            twice |= once & near;
            once |= near;
            kinds += f32::from(!near.is_empty());
        }
        let (w, count) = (self.weights, |cells: Cells| cells.len().min(MOST) as f32);
        let reach = (ground.roads | ground.towers).beside() | ground.map.kerb;
        let sites = w.site * count(twice)
            + w.rich_site * count(thrice)
            + w.road_site * count(once & near(ground.roads))
            + w.water_site * count(once & near(ground.water()))
            + w.tower_site * count(once & near(ground.towers))
            + w.kind * kinds
            + w.reach * (reach & roomy).len().min(2 * MOST) as f32
            + w.land * roomy.len() as f32;
        self.faith * sites
    }

    /// The weakest resource and Population, allowing for the steps that are still to come.
    pub fn tracks(&self, markers: Markers, tracks: &Tracks) -> f32 {
        let rings = f32::from(Tracks::passed(&tracks.rings, 0, markers.population));
        let weakest = f32::from(markers.weakest());
        if self.rounds == 0.0 {
            return weakest + rings;
        }
        let drift = 0.3 + self.weights.drift * self.rounds;
        let lag = |marker: u8| libm::expf((weakest - f32::from(marker)) / drift);
        let level =
            weakest - drift * libm::logf(markers.resources.map(lag).iter().sum::<f32>() / 3.0);
        let progress = |(symbols, &marker): (&Vec<u8>, &u8)| {
            let last = symbols
                .iter()
                .copied()
                .filter(|&space| space <= marker)
                .max()
                .unwrap_or(0);
            let next = symbols
                .iter()
                .copied()
                .filter(|&space| space > marker)
                .min();
            next.map_or(0.0, |next| {
                f32::from(marker - last) / f32::from(next - last)
            })
        };
        let population = f32::from(markers.population)
            + tracks
                .symbols
                .iter()
                .zip(&markers.resources)
                .map(progress)
                .sum::<f32>();
        let population = self.weights.population * population.min(tracks.last_population.into());
        let steps = f32::from(markers.resources.iter().sum::<u8>());
        let (w, early) = (self.weights, self.rounds / f32::from(ROUNDS));
        let hopes = population + w.weakest * weakest + (w.step + w.early_step * early) * steps;
        level + self.faith * hopes + (1.0 - self.faith) * rings
    }
}
