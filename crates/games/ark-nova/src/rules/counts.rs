//! Everything that a card can count.

use super::player::Building;
use super::table::Spot;
use super::zoo::Zoo;
use crate::components::tracks::appeal_income;
use crate::components::*;

impl Zoo<'_> {
    pub fn value(&self, amount: Amount) -> u16 {
        amount.at(amount.measure().map_or(0, |measure| self.count(measure)))
    }

    pub fn count(&self, measure: Measure) -> u16 {
        match measure {
            Measure::Icon(icon) => self.icons()[icon].into(),
            Measure::Everywhere(icon) => self
                .table
                .seats()
                .map(|seat| u16::from(self.of(seat).icons()[icon]))
                .sum(),
            Measure::Tally(tally) => self.tally(tally) as u16,
        }
    }

    /// Rock or water that has not been built over. What is under the tunnel is still water.
    pub fn terrain(&self, icon: Icon) -> Hexes {
        match icon {
            Icon::Rock => self.map.rock - self.covered,
            _ => self.map.water - (self.covered - self.player.hexes_of(Tile::UnderwaterTunnel)),
        }
    }

    pub fn is_full(&self) -> bool {
        self.map.land().is_within(self.covered)
    }

    /// What a kiosk on this hex earns in a break.
    pub fn kiosk_income(&self, kiosk: Hex) -> usize {
        (self
            .touching(kiosk.into())
            .filter(|it| it.tile != Tile::Kiosk && is_lively(it)))
        .count()
    }

    fn touching(&self, hexes: Hexes) -> impl Iterator<Item = &Building> {
        let around = hexes.neighbours() - hexes;
        self.player
            .buildings
            .iter()
            .filter(move |building| building.hexes.meets(around))
    }

    fn tally(&self, tally: Tally) -> usize {
        use Tally::*;
        let (player, table) = (self.player, self.table);
        let both = |a, b| [a, b].map(|it| self.tally(it));
        let pair = |a, b| {
            let icons = self.icons();
            [a, b].map(|icon: Icon| usize::from(icons[icon]))
        };
        let class = |class| {
            self.animals()
                .filter(|(_, animal)| animal.class() == class)
                .count()
        };
        let size = |hexes: Hexes| usize::from(hexes.len());
        let near = self.covered.grown();
        let open = self.map.land() - self.covered;
        let kiosks = || player.hexes_of(Tile::Kiosk);
        match tally {
            CategoryKinds => self.icons().kinds(&Icon::CATEGORIES).into(),
            ContinentKinds => self.icons().kinds(&Icon::CONTINENTS).into(),
            Kinds => both(CategoryKinds, ContinentKinds).iter().sum(),
            RockAndWater => pair(Icon::Rock, Icon::Water).iter().sum(),
            RockWaterPairs => least(pair(Icon::Rock, Icon::Water)),
            SeaAndReptiles => pair(Icon::Sea, Icon::Reptile).iter().sum(),
            BestContinent => self.best_unsupported(&Icon::CONTINENTS),
            BestCategory => self.best_unsupported(&Icon::CATEGORIES),
            CategoryLeads => self.leads(self.icons(), &Icon::CATEGORIES),
            ContinentLeads => {
                let mut doubled = self.icons();
                player
                    .partners
                    .iter()
                    .for_each(|continent| doubled += Icons::one(continent));
                self.leads(doubled, &Icon::CONTINENTS)
            }
            SmallAnimals => class(Class::Small),
            LargeAnimals => class(Class::Large),
            Sponsors => (player.played & Cards::SPONSORS).len(),
            ConditionSymbols => (self.animals().flat_map(|(_, it)| &it.conditions))
                .chain(self.sponsors().flat_map(|(_, it)| &it.conditions))
                .map(|condition| usize::from(condition.symbols()))
                .sum(),
            Pouched => player.pouches.len(),
            Supports => player.supports().into(),
            Universities => player.universities.len(),
            Donations => player.donations.into(),
            Reputation => player.reputation.into(),
            XTokens => player.x_tokens.into(),
            RivalsAhead => table
                .players
                .iter()
                .filter(|it| it.appeal > player.appeal)
                .count(),
            RivalKiosks => (table.rivals(self.seat))
                .map(|rival| size(table.player(rival).hexes_of(Tile::Kiosk)))
                .sum(),
            AppealIncome => appeal_income(player.appeal).into(),
            KioskIncome => kiosks().iter().map(|kiosk| self.kiosk_income(kiosk)).sum(),
            MapIncome if self.has_reached(MapAbility::Parlors) => size(kiosks()),
            MapIncome => {
                size(self.map.landmark_of(MapAbility::Restaurant).neighbours() & self.covered)
            }
            Kiosks => size(kiosks()),
            Pavilions => size(player.hexes_of(Tile::Pavilion)),
            KiosksAndPavilions => both(Kiosks, Pavilions).iter().sum(),
            KioskPavilionPairs => least(both(Kiosks, Pavilions)),
            OpenKiosks => (kiosks().iter())
                .filter(|&kiosk| (Hexes::from(kiosk).neighbours() & open).len() >= 3)
                .count(),
            OccupiedSingles => (player.buildings.iter())
                .filter(|it| it.tile == Tile::Standard1 && it.load > 0)
                .count(),
            Shapes => (player.buildings.iter())
                .fold(0u64, |ids, it| ids | 1 << self.parts.shape(it.tile).id)
                .count_ones() as usize,
            EntranceNeighbours => self
                .touching(player.hexes_of(Tile::SideEntrance))
                .filter(|it| is_lively(it))
                .count(),
            TunnelAquariums => (self.touching(player.hexes_of(Tile::UnderwaterTunnel)))
                .filter(|it| it.tile.brings_water())
                .count(),
            MapFull => open.is_empty().into(),
            BorderFull => (!open.meets(Hexes::BORDER)).into(),
            WaterConnected => self.terrain(Icon::Water).is_within(near).into(),
            RockConnected => self.terrain(Icon::Rock).is_within(near).into(),
            Feats => [MapFull, BorderFull, WaterConnected, RockConnected]
                .map(|it| self.tally(it))
                .iter()
                .sum(),
            BonusesCovered => self.map.bonus_hexes().is_within(self.covered).into(),
            ConnectedWater => size(self.terrain(Icon::Water) & near),
            ConnectedRock => size(self.terrain(Icon::Rock) & near),
            ConnectedBorder => size(open & Hexes::BORDER & near),
            ConnectedBonuses => size(open & self.map.bonus_hexes() & near),
            IsolatedWater => size(self.terrain(Icon::Water) - near),
            IsolatedRock => size(self.terrain(Icon::Rock) - near),
            IsolatedBonuses => size(self.map.bonus_hexes() - near),
            UncoveredLand => size(open),
            Meadows => open.regions().map(|region| size(region) / 6).sum(),
        }
    }

    fn best_unsupported(&self, among: &[Icon]) -> usize {
        let mut icons = self.icons();
        for posted in self.table.base_projects.iter() {
            if posted.slots.contains(&Spot::Taken(self.seat))
                && let Some(project) = self.parts.project(posted.card)
                && let Need::Count(Measure::Icon(icon), _) = project.slots[0].need
            {
                icons[icon] = 0;
            }
        }
        among
            .iter()
            .map(|&icon| icons[icon])
            .max()
            .unwrap_or(0)
            .into()
    }

    fn leads(&self, own: Icons, among: &[Icon]) -> usize {
        let theirs = self.of(self.table.previous(self.seat)).icons();
        among
            .iter()
            .filter(|&&icon| own[icon] > theirs[icon])
            .count()
    }
}

/// Anything but an empty standard enclosure.
fn is_lively(building: &Building) -> bool {
    building.load > 0 || building.tile.standard_size().is_none()
}

fn least([a, b]: [usize; 2]) -> usize {
    a.min(b)
}
