//! Where to send a ship.

use super::instinct::{Mind, Rate};
use crate::components::{Artifact, Goods, Place, Planet, Resource, Set, Surface, System};
use crate::rules::numbers::SHORT_MOVE;
use crate::{Action, Leg};

impl Mind<'_> {
    pub fn rate_moves(&self, leg: Leg, pair: [System; 2], rate: Rate) {
        let has_gate = self.held().contains(Artifact::StarGate);
        let beyond: &[System] = if has_gate { &System::OUTER } else { &[] };
        let before = self.outlook.worth(self.me) + self.weights.inertia;
        rate(Action::Pass, 0.0);
        for (ship, from) in self.table.ready_ships(leg) {
            for (systems, gate) in [(&pair[..], false), (beyond, true)] {
                let spent = if gate { self.outlook.artifact() } else { 0.0 };
                for &to in systems {
                    if let Some(worth) = self.voyage(ship, from, to, gate) {
                        rate(Action::Launch { from, to, gate }, worth - before - spent);
                    }
                }
            }
            if let Some(planet) = from.planet()
                && self.me.hand[Resource::Energy] >= SHORT_MOVE
            {
                let mut after = *self.me;
                after.ships[usize::from(ship)] = Some(Place::DeepSpace);
                after.hand = after.hand - Goods::of(Resource::Energy, SHORT_MOVE);
                rate(
                    Action::Withdraw(planet),
                    self.outlook.worth(&after) - before,
                );
            }
        }
    }

    /// What the seat expects to be worth after a launch, if it can be made.
    pub fn voyage(&self, ship: u8, from: Place, to: System, gate: bool) -> Option<f32> {
        let fare = self.game.fare(from, to, gate);
        let landings = self.table.landings(self.seat, from, to);
        if fare > self.me.hand[Resource::Energy] || landings.is_empty() {
            return None;
        }
        let is_seen = self.game.in_sight(self.table, self.seat).contains(to);
        let unseen = if is_seen {
            Set::EMPTY
        } else {
            landings & self.table.face_down
        };
        let sure = (landings - unseen)
            .iter()
            .filter_map(|planet| self.landing(ship, planet, fare));
        let sure = sure.fold(f32::MIN, f32::max);
        let Some(planet) = unseen.first() else {
            return Some(sure);
        };
        // The best of the unseen planets, each drawn from those that are not face up.
        let mut odds = Surface::ALL.map(|surface| {
            let left = self.game.components.planets(surface) - self.table.face_up.of(surface).len();
            let share = f32::from(left) / f32::from(self.table.face_down.len());
            (self.berthed(ship, planet, surface, fare).max(sure), share)
        });
        odds.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let (mut expected, mut share_so_far, mut all_worse) = (0.0, 0.0, 0.0);
        for (worth, share) in odds {
            share_so_far += share;
            let none_better = (0..unseen.len()).fold(1.0, |chance, _| chance * share_so_far);
            expected += worth * (none_better - all_worse);
            all_worse = none_better;
        }
        Some(expected)
    }

    pub fn rate_landings(&self, ship: u8, rate: Rate) {
        for planet in self.table.landings_now().iter() {
            rate(
                Action::Land(planet),
                self.landing(ship, planet, 0).unwrap_or(0.0),
            );
        }
    }

    /// For a planet that is face up or in sight.
    fn landing(&self, ship: u8, planet: Planet, fare: u8) -> Option<f32> {
        let surface =
            (self.table.face_up.get(planet)).or_else(|| self.known.planets.get(planet))?;
        Some(self.berthed(ship, planet, surface, fare))
    }

    fn berthed(&self, ship: u8, planet: Planet, surface: Surface, fare: u8) -> f32 {
        let (mut outlook, mut after) = (self.outlook, *self.me);
        after.ships[usize::from(ship)] = Some(Place::Planet(planet));
        after.hand = after.hand - Goods::of(Resource::Energy, fare);
        if !self.table.face_down.contains(planet) {
            return outlook.worth(&after);
        }
        outlook.chart.insert(planet, surface);
        after.artifacts += u8::from(surface == Surface::Alien);
        let is_rash = self.table.face_down.len() == 1 && self.lead() <= 0;
        outlook.worth(&after) - if is_rash { self.weights.rash } else { 0.0 }
    }

    /// The Oracle is turned on the most planets that the seat has not seen.
    pub fn rate_looks(&self, rate: Rate) {
        for system in System::OUTER {
            let is_new = !self.me.looked_at.contains(system);
            let planets = (self.table.face_down & system.orbits()).len();
            rate(Action::Look(system), f32::from(planets * u8::from(is_new)));
        }
    }
}
