//! Buildings going down, coming up, growing and moving.

use super::*;
use crate::rules::pending::Relocation;
use crate::rules::player::Building;

impl Play<'_> {
    pub(super) fn place(&mut self, tile: Tile, hexes: Hexes, price: Option<u8>) {
        let zoo = self.zoo();
        let gains = zoo.placement_gains(tile, hexes);
        let is_first_tank =
            tile.is_aquarium() && !zoo.player.buildings.iter().any(|it| it.tile.is_aquarium());
        if tile == Tile::Pavilion && zoo.has(Perk::Gardener) {
            self.state.table.turn.gardened = true;
        }
        self.pay(price.unwrap_or(0));
        self.me().buildings.push(Building {
            tile,
            hexes,
            load: 0,
        });
        self.report(Event::Built {
            seat: self.seat(),
            tile,
            hexes,
            price,
        });
        gains
            .into_iter()
            .for_each(|it| self.queue(it.effect, it.cause));
        if tile.brings_water() {
            self.play_icons(Icons::one(Icon::Water));
        }
        let has_tenant = self
            .zoo()
            .animals()
            .any(|(_, animal)| animal.cubes_in(tile).is_some());
        if has_tenant && (is_first_tank || matches!(tile, Tile::ReptileHouse | Tile::Aviary)) {
            self.queue(Effect::MoveIn(tile), Cause::Building(tile));
        }
    }

    fn take_up(&mut self, hex: Hex) -> Option<Building> {
        let at = self
            .me()
            .buildings
            .iter()
            .position(|it| it.hexes.contains(hex))?;
        Some(self.me().buildings.remove(at))
    }

    pub(super) fn cut_down(&mut self, hex: Hex, cause: Cause) {
        if let Some(Building { tile, hexes, .. }) = self.take_up(hex) {
            self.report(Event::Demolished {
                seat: self.seat(),
                tile,
                hexes,
            });
            self.gain(Resource::Money, (2 * hexes.len()).into(), cause);
        }
    }

    pub(super) fn enlarge(&mut self, tile: Tile, hexes: Hexes, cause: Cause) {
        let gains = self.zoo().placement_gains(tile, hexes - self.zoo().covered);
        let Some(old) = self
            .me()
            .buildings
            .iter_mut()
            .find(|it| it.hexes.meets(hexes))
        else {
            return;
        };
        *old = Building {
            tile,
            hexes,
            ..*old
        };
        let appeal = 2 * old.load;
        self.report(Event::Enlarged {
            seat: self.seat(),
            hexes,
        });
        gains
            .into_iter()
            .for_each(|it| self.queue(it.effect, it.cause));
        self.queue_gain(Resource::Appeal, appeal, cause);
    }

    /// Lifts a building or puts one back. `Done` gives up, and returns them all to where they were.
    pub(super) fn relocate(&mut self, action: Action) {
        let seat = self.seat();
        let mut moving = self
            .state
            .table
            .relocation
            .take()
            .unwrap_or_else(|| Relocation {
                before: self.me().buildings.clone(),
                lifted: Vec::new(),
                put_back: Hexes::NONE,
                earned: Vec::new(),
            });
        let event = match action {
            Action::Building(hex) => self.take_up(hex).map(|building| {
                moving.lifted.push(building);
                self.state
                    .table
                    .asking
                    .iter_mut()
                    .rev()
                    .take(1)
                    .for_each(|it| it.done += 1);
                Event::Lifted {
                    seat,
                    tile: building.tile,
                }
            }),
            Action::Place { tile, hexes } => moving
                .lifted
                .iter()
                .position(|it| it.tile == tile)
                .map(|at| {
                    moving.earned.extend(self.zoo().survey_gains(hexes));
                    moving.put_back = moving.put_back | hexes;
                    self.me().buildings.push(Building {
                        hexes,
                        ..moving.lifted.remove(at)
                    });
                    Event::PutBack { seat, tile, hexes }
                }),
            _ => {
                self.me().buildings.clone_from(&moving.before);
                moving.earned.clear();
                moving
                    .lifted
                    .drain(..)
                    .next()
                    .map(|_| Event::RelocationUndone(seat))
            }
        };
        if moving.lifted.is_empty() {
            self.state.table.asking.pop();
            self.state.table.pool.extend(moving.earned);
            let covered: Hexes = moving.before.iter().map(|it| it.hexes).collect();
            if self.zoo().is_full() && !self.zoo().map.land().is_within(covered) {
                self.queue_gain(Resource::Appeal, 7, Cause::FullMap);
            }
        } else {
            self.state.table.relocation = Some(moving);
        }
        event.into_iter().for_each(|event| self.report(event));
    }
}
