//! Setting up.

use super::sample::any;
use crate::components::{
    CARDS_EACH, FEWEST_ORBITS, Goods, MOST_ORBITS, Pawn, Place, Planet, Surface, System,
};
use crate::{AdAstra, Chart, Phase, Player, Secrets, State, Table};
use baize_rules::{Chance, Seat};

impl AdAstra {
    pub(super) fn deal(&self, chance: &mut Chance) -> State {
        let count = self.options.players;
        let mut surfaces = self.surfaces_beyond(&[]);
        let resources = surfaces.len() - usize::from(self.components.planets(Surface::Alien));
        chance.shuffle(&mut surfaces[..resources]);
        let (mut face_up, mut players) = (Chart::default(), Vec::new());
        for (orbit, surface) in (0..).zip(surfaces.drain(..usize::from(count))) {
            let home = Planet::new(System::Sol, orbit);
            let mut player = Player {
                hand: Goods([1; 6]),
                ..Player::default()
            };
            player.place(Pawn::Factory, Place::Planet(home));
            player.place(Pawn::Starship, Place::DeepSpace);
            face_up.insert(home, surface);
            players.push(player);
        }
        chance.shuffle(&mut surfaces);
        let sizes = self.system_sizes(surfaces.len(), chance);
        let orbits = |(system, size)| (0..size).map(move |orbit| Planet::new(system, orbit));
        let mut secrets = Secrets {
            deck: self.options.artifacts.iter().collect(),
            ..Secrets::default()
        };
        for (planet, surface) in
            (System::OUTER.into_iter().zip(sizes).flat_map(orbits)).zip(surfaces)
        {
            secrets.planets.insert(planet, surface);
        }
        chance.shuffle(&mut secrets.deck);
        let token = Seat(chance.below(count.into()) as u8);
        let table = Table {
            round: 1,
            token,
            phase: Phase::Planning {
                seat: token,
                glimpse: None,
            },
            board: vec![None; self.options.slots().into()],
            revealed: 0,
            players,
            bank: Goods([CARDS_EACH - count; 6]),
            face_up,
            face_down: secrets.planets.planets(),
            deck: secrets.deck.len() as u8,
        };
        State { table, secrets }
    }

    /// The planets in the box that are on none of these charts, the alien ones last.
    pub(super) fn surfaces_beyond(&self, charts: &[&Chart]) -> Vec<Surface> {
        let copies = |surface| {
            let charted = charts.iter().map(|chart| chart.of(surface).len()).sum();
            let left = self.components.planets(surface).saturating_sub(charted);
            std::iter::repeat_n(surface, left.into())
        };
        Surface::ALL.into_iter().flat_map(copies).collect()
    }

    fn system_sizes(&self, planets: usize, chance: &mut Chance) -> [u8; System::OUTER.len()] {
        let mut sizes = [FEWEST_ORBITS; System::OUTER.len()];
        for dealt in sizes.len() * usize::from(FEWEST_ORBITS)..planets {
            let roomy = (0..sizes.len()).filter(|&system| sizes[system] < MOST_ORBITS);
            let drawn = if self.options.even_layout {
                None
            } else {
                any(roomy, chance)
            };
            sizes[drawn.unwrap_or(dealt % sizes.len())] += 1;
        }
        sizes
    }
}
