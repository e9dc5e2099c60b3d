//! What a viewer knows, and guesses at the rest.

use super::sample::any;
use crate::components::{Artifact, Set, System};
use crate::{AdAstra, Phase, Secrets, State, Table, View};
use baize_rules::{Chance, Seat, Viewer};

impl AdAstra {
    pub(super) fn view_of(&self, state: &State, viewer: Viewer) -> View {
        let State { table, secrets } = state;
        let mut known = Secrets::default();
        if let Viewer::Seat(seat) = viewer
            && seat.0 < self.options.players
        {
            let orbits = self.in_sight(table, seat).iter().map(System::orbits);
            known.planets = secrets
                .planets
                .within(orbits.fold(Set::EMPTY, |all, more| all | more));
            for (index, slot) in table.board.iter().enumerate() {
                if slot.is_some_and(|slot| slot.owner == seat || slot.seen_by == Some(seat)) {
                    known.cards[index] = secrets.cards[index];
                }
            }
            known.artifacts[seat.index()] = secrets.artifacts[seat.index()];
        }
        if table.is_over() {
            known.artifacts = secrets.artifacts;
        }
        View {
            viewer,
            table: table.clone(),
            known,
        }
    }

    /// The systems whose face-down planets a seat is shown.
    pub(crate) fn in_sight(&self, table: &Table, seat: Seat) -> Set<System> {
        match table.phase {
            _ if self.options.remember_looks => table.player(seat).looked_at,
            _ if table.asked() != Some(seat) => Set::EMPTY,
            Phase::Landing { system, .. }
            | Phase::Planning {
                glimpse: Some(system),
                ..
            } => Set::only(system),
            _ => Set::EMPTY,
        }
    }

    pub(super) fn guess_state(&self, view: &View, chance: &mut Chance) -> State {
        let (table, mut secrets) = (view.table.clone(), view.known.clone());

        let mut surfaces = self.surfaces_beyond(&[&table.face_up, &secrets.planets]);
        chance.shuffle(&mut surfaces);
        for (planet, surface) in (table.face_down - secrets.planets.planets())
            .iter()
            .zip(surfaces)
        {
            secrets.planets.insert(planet, surface);
        }

        for (index, slot) in table.board.iter().enumerate() {
            if let Some(slot) = slot
                && slot.card.or(secrets.cards[index]).is_none()
            {
                secrets.cards[index] =
                    any(table.cards_in_hand(&secrets, slot.owner).iter(), chance);
            }
        }

        let seen = (secrets.artifacts.into_iter()).fold(table.spent(), |all, held| all | held);
        let mut unseen = self.options.artifacts - seen;
        for (player, held) in table.players.iter().zip(&mut secrets.artifacts) {
            for _ in held.len()..player.artifacts {
                let keepable = unseen - Set::only(Artifact::Warehouse);
                let drawn = Set::from_iter(any(keepable.iter(), chance));
                (*held, unseen) = (*held | drawn, unseen - drawn);
            }
        }
        secrets.deck = unseen.iter().collect();
        chance.shuffle(&mut secrets.deck);
        State { table, secrets }
    }
}

impl State {
    /// The artifact deck, and the planets of the systems that nobody has looked at.
    pub(super) fn reshuffle(&mut self, chance: &mut Chance) {
        let State { table, secrets } = self;
        let looked_at = (table.players.iter()).flat_map(|player| player.looked_at.iter());
        let unseen = looked_at.fold(table.face_down, |left, system| left - system.orbits());
        let lift = |planet| secrets.planets.remove(planet);
        let mut surfaces: Vec<_> = unseen.iter().filter_map(lift).collect();
        chance.shuffle(&mut surfaces);
        for (planet, surface) in unseen.iter().zip(surfaces) {
            secrets.planets.insert(planet, surface);
        }
        chance.shuffle(&mut secrets.deck);
    }
}
