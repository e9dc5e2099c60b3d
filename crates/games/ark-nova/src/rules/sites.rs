//! Where a building may go, and what covering those hexes gives.

use super::fault::{Fault, Verdict};
use super::pending::{Cause, Pending};
use super::player::Building;
use super::zoo::Zoo;
use crate::components::*;
use baize_rules::require;

/// The rules for placing one tile in one zoo, as sets of hexes.
pub struct Site<'a> {
    zoo: Zoo<'a>,
    tile: Tile,
    /// What it may lie on.
    open: Hexes,
    /// It must cover one of these.
    anchors: Hexes,
    /// How many rock or water hexes it may cover.
    over_terrain: u8,
    /// The rock and then the water that it must touch, and how many hexes of each.
    needs: [(Icon, Hexes, u8); 2],
    on_border: u8,
    is_second: bool,
}

impl<'a> Zoo<'a> {
    /// With `over_terrain`, one rock or water hex may be built over.
    pub fn site(&self, tile: Tile, over_terrain: bool) -> Site<'a> {
        let any_terrain = self.has(Perk::AnyTerrain);
        let is_tunnel = tile == Tile::UnderwaterTunnel;
        let over_terrain = if any_terrain || is_tunnel {
            u8::MAX
        } else {
            over_terrain.into()
        };
        let mut open = self.buildable(over_terrain > 0);
        match tile {
            Tile::Kiosk => open = open - self.player.hexes_of(Tile::Kiosk).grown().grown(),
            Tile::UnderwaterTunnel => open = open & self.map.water,
            _ => {}
        }
        let icons = match tile {
            _ if any_terrain => Icons::default(),
            _ if tile.brings_water() => Icons::one(Icon::Water),
            _ if tile.is_unique() => self
                .parts
                .sponsor_of(tile)
                .map(|card| self.parts.icons(card))
                .unwrap_or_default(),
            _ => Icons::default(),
        };
        let need = |icon| match icons[icon] {
            0 => (icon, Hexes::NONE, 0),
            count => (icon, self.terrain(icon), count),
        };
        Site {
            zoo: *self,
            tile,
            open,
            anchors: match tile {
                Tile::SideEntrance => Hexes::BORDER,
                _ if self.covered.is_empty() && !is_tunnel => Hexes::BORDER,
                _ => self.covered.neighbours(),
            },
            over_terrain,
            needs: [need(Icon::Rock), need(Icon::Water)],
            on_border: if matches!(tile, Tile::SideEntrance | Tile::ZooSchool) {
                2
            } else {
                0
            },
            is_second: tile.is_special() && self.player.building(tile).is_some(),
        }
    }

    fn locked(&self) -> Hexes {
        if self.is_upgraded(ActionKind::Build) {
            Hexes::NONE
        } else {
            self.map.upgrade_only
        }
    }

    fn buildable(&self, over_terrain: bool) -> Hexes {
        (if over_terrain {
            Hexes::ALL
        } else {
            self.map.land()
        }) - self.covered
            - self.locked()
    }

    /// A sponsor's building that is still in the pool must keep a place.
    pub(super) fn leaves_room(&self, hexes: Hexes) -> Verdict {
        for pending in &self.table.pool {
            if let Effect::Place(tile) = pending.effect {
                let site = Zoo {
                    covered: self.covered | hexes,
                    ..*self
                }
                .site(tile, false);
                let mut places = self.parts.shape(tile).placements.iter();
                require(
                    places.any(|&it| site.suits(it).is_ok()),
                    Fault::TakesLastPlace(tile),
                )?;
            }
        }
        Ok(())
    }

    /// Every way to enlarge a standard enclosure by a hex: the enclosure, its new tile and hexes.
    pub fn enlargements(&self) -> Vec<(Building, Tile, Hexes)> {
        let open = self.buildable(self.has(Perk::AnyTerrain));
        let mut ways = Vec::new();
        for &old in &self.player.buildings {
            let larger = old
                .tile
                .standard_size()
                .and_then(|it| Tile::STANDARD.get(usize::from(it)));
            let Some(&tile) = larger else { continue };
            for hex in (old.hexes.neighbours() & open).iter() {
                let hexes = old.hexes | hex.into();
                if self.parts.shape(tile).fits(hexes) && self.leaves_room(hexes).is_ok() {
                    ways.push((old, tile, hexes));
                }
            }
        }
        ways
    }

    /// All that a new building gives for covering these hexes, but for what its icon sets off.
    pub fn placement_gains(&self, tile: Tile, hexes: Hexes) -> Vec<Pending> {
        let mut gains = self.survey_gains(hexes);
        if tile == Tile::Pavilion {
            gains.push(Pending::new(
                Effect::gain(Resource::Appeal, 1),
                Cause::Building(tile),
            ));
            if let Some(card) = self
                .perk(Perk::Gardener)
                .filter(|_| !self.table.turn.gardened)
            {
                gains.push(Pending::new(
                    Effect::gain(Resource::XTokens, 1),
                    Cause::Card(card),
                ));
            }
        }
        if !self.is_full() && self.map.land().is_within(self.covered | hexes) {
            gains.push(Pending::new(
                Effect::gain(Resource::Appeal, 7),
                Cause::FullMap,
            ));
        }
        if self.has(Perk::NoBonuses) {
            return gains;
        }
        let doubler = self
            .perk(Perk::DoubleBonuses)
            .and_then(|card| self.parts.sponsor(card));
        let times = 1 + usize::from(doubler.is_some_and(|it| it.tile == Some(tile)));
        for &(places, bonus) in &self.map.bonuses {
            for hex in (places & hexes).iter() {
                gains.extend(std::iter::repeat_n(
                    Pending::new(bonus, Cause::Hex(hex)),
                    times,
                ));
                if let Some(card) = self
                    .perk(Perk::BorderFinds)
                    .filter(|_| Hexes::BORDER.contains(hex))
                {
                    gains.push(Pending::new(Effect::CopyBonus, Cause::Card(card)));
                }
            }
        }
        for _ in (self.map.landmark_of(MapAbility::Hollywood) & hexes).iter() {
            gains.push(Pending::new(Effect::Search(Quarry::Sponsor), Cause::Map));
        }
        gains
    }

    pub(super) fn survey_gains(&self, hexes: Hexes) -> Vec<Pending> {
        let paid = |(card, rule)| {
            let Ongoing::Survey(icon) = rule else {
                return None;
            };
            let beside = (self.terrain(icon).neighbours() & hexes).len();
            (beside > 0)
                .then(|| Pending::new(Effect::gain(Resource::Money, beside), Cause::Card(card)))
        };
        self.ongoing().filter_map(paid).collect()
    }
}

impl Site<'_> {
    /// Every legal set of hexes.
    pub fn places(&self) -> impl Iterator<Item = Hexes> {
        let all: &[Hexes] = if self.is_second {
            &[]
        } else {
            &self.zoo.parts.shape(self.tile).placements
        };
        (all.iter().copied())
            .filter(|hexes| hexes.is_within(self.open) && hexes.meets(self.anchors))
            .filter(|&hexes| self.suits(hexes).is_ok() && self.zoo.leaves_room(hexes).is_ok())
    }

    pub fn check(&self, hexes: Hexes) -> Verdict {
        require(!self.is_second, Fault::OnlyOne(self.tile))?;
        require(
            self.zoo.parts.shape(self.tile).fits(hexes),
            Fault::WrongShape(self.tile),
        )?;
        self.suits(hexes)?;
        self.zoo.leaves_room(hexes)
    }

    fn suits(&self, hexes: Hexes) -> Verdict {
        let zoo = &self.zoo;
        let terrain = hexes - zoo.map.land();
        if !hexes.is_within(self.open) {
            require(
                !hexes.meets(zoo.covered),
                Fault::Covered(hexes & zoo.covered),
            )?;
            require(self.tile != Tile::UnderwaterTunnel, Fault::NotOnWater)?;
            require(terrain.len() <= self.over_terrain, Fault::Terrain(terrain))?;
            require(
                !hexes.meets(zoo.locked()),
                Fault::UpgradeOnly(hexes & zoo.locked()),
            )?;
            return Err(Fault::KioskTooClose);
        }
        require(
            terrain.is_empty() || terrain.len() <= self.over_terrain,
            Fault::Terrain(terrain),
        )?;
        if self.on_border > 0 {
            require(
                (hexes & Hexes::BORDER).len() >= self.on_border,
                Fault::NotOnBorder(self.on_border),
            )?;
        }
        if !hexes.meets(self.anchors) {
            let is_first = self.anchors == Hexes::BORDER;
            return Err(if is_first {
                Fault::NotOnBorder(1)
            } else {
                Fault::NotAdjacent
            });
        }
        for &(terrain, places, need) in self.needs.iter().filter(|(.., need)| *need > 0) {
            let have = (hexes.neighbours() & places).len();
            require(
                have >= need,
                Fault::MustTouch {
                    terrain,
                    need,
                    have,
                },
            )?;
        }
        Ok(())
    }
}
