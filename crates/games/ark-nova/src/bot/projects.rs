//! Credit for the way towards conservation projects.

use super::hand::{Hand, sort_by_worth};
use super::outlook::Outlook;
use super::rates::ramp;
use crate::Spot;
use crate::components::tracks::EDGE_SPACES;
use crate::components::*;

impl Outlook<'_> {
    /// The best few supports that are in sight, on the board or in the hand.
    pub fn projects(&self, hand: &Hand) -> f32 {
        let (zoo, edge) = (&self.zoo, 0.6 * self.best_edge());
        let posted = zoo
            .table
            .projects()
            .filter(|it| !it.slots.contains(&Spot::Taken(zoo.seat)));
        let held = (self.own.hand & self.mind.known.get() & Cards::PROJECTS).iter();
        let open =
            (posted.map(|it| (it.card, it.slots))).chain(held.map(|it| (it, [Spot::Free; 3])));
        let mut prospects: Vec<f32> = open
            .map(|(card, spots)| self.prospect(card, spots, hand, edge))
            .collect();
        sort_by_worth(&mut prospects, |it| *it);
        prospects.truncate((EDGE_SPACES - zoo.player.supports()).into());
        let (mut value, mut share, mut turns) = (0.0, self.weights.prospect, self.rates.turns);
        if zoo.player.active_workers() == 0 {
            share *= 0.3 + 0.7 * ramp(turns - self.rates.until_break, 0.0, 3.0);
        }
        for prospect in prospects {
            value += share * ramp(turns, 0.0, 2.5) * prospect;
            (share, turns) = (share * self.weights.next_project, turns - 4.0);
        }
        value
    }

    /// The best slot of a project, less a share for each thing that is missing.
    fn prospect(&self, card: Card, spots: [Spot; 3], hand: &Hand, edge: f32) -> f32 {
        let Some(project) = self.zoo.parts.project(card) else {
            return 0.0;
        };
        let step = self.weights.missing_icon * (0.35 + 0.65 * ramp(self.rates.turns, 0.0, 14.0));
        let have = match project.slots[0].need {
            Need::Count(measure, _) => {
                f32::from(self.count(measure))
                    + f32::from(self.zoo.wild_icons(card))
                    + self.coming(measure, hand)
            }
            _ => 0.0,
        };
        let mut best: f32 = 0.0;
        for (slot, _) in project
            .slots
            .iter()
            .zip(spots)
            .filter(|(_, spot)| *spot == Spot::Free)
        {
            let mut worth = self.total(&slot.reward) + edge;
            let mut missing = match slot.need {
                Need::Count(_, need) => f32::from(need) - have,
                Need::Breeding(_) if self.zoo.standing(slot.need).0 > 0 => 0.0,
                Need::Breeding(icon) => {
                    2.2 - (f32::from(self.icons[icon]) + hand.icons[icon as usize]).min(1.0)
                }
                Need::Release(icon, class) => {
                    let animals = self
                        .zoo
                        .releasable(icon, class)
                        .filter_map(|it| self.zoo.parts.animal(it));
                    let least = animals.map(|it| it.appeal).min();
                    worth -= 0.75 * self.appeal * f32::from(least.unwrap_or(4 + 2 * class as u8));
                    least.map_or(1.8 - hand.icons[icon as usize].min(0.7), |_| 0.0)
                }
            };
            while missing > 0.0 {
                worth *= 1.0 - (1.0 - step) * missing.min(1.0);
                missing -= 1.0;
            }
            best = best.max(worth);
        }
        best
    }

    /// What the hand should add to a count.
    fn coming(&self, measure: Measure, hand: &Hand) -> f32 {
        let new = |kinds: &[Icon]| {
            let absent = kinds.iter().filter(|&&icon| self.icons[icon] == 0);
            absent
                .map(|&icon| hand.icons[icon as usize].min(0.7))
                .sum::<f32>()
        };
        match measure {
            Measure::Icon(icon) => hand.icons[icon as usize],
            Measure::Tally(Tally::CategoryKinds) => new(&Icon::CATEGORIES),
            Measure::Tally(Tally::ContinentKinds) => new(&Icon::CONTINENTS),
            Measure::Tally(Tally::SmallAnimals) => hand.classes[Class::Small as usize],
            Measure::Tally(Tally::LargeAnimals) => hand.classes[Class::Large as usize],
            _ => 0.0,
        }
    }
}
