//! One city as bitboards, and where pieces fit in it.

use crate::components::{Cell, Cells, Components, Form, Map, Need, Shape};
use crate::{Item, Piece, Player};

/// It is worked out from a player's pieces whenever it is wanted, and never saved.
#[derive(Clone, Copy, Debug)]
pub struct Ground<'a> {
    pub components: &'a Components,
    pub map: &'a Map,
    /// Under any piece.
    pub taken: Cells,
    pub roads: Cells,
    pub towers: Cells,
    /// Buildings that stand, by their `Kind`.
    pub kinds: [Cells; 5],
    pub monuments: Cells,
    pub wonder: Cells,
    /// Buildings with a Barbarian.
    pub raided: Cells,
    pub nuggets: Cells,
}

/// The Short Roads that are still to be laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set {
    pub dominoes: u8,
    pub singles: u8,
}

impl Set {
    pub const FULL: Self = Self {
        dominoes: 2,
        singles: 1,
    };
    pub const EMPTY: Self = Self {
        dominoes: 0,
        singles: 0,
    };

    /// `None` if the set has no tile of that size.
    pub fn without(self, tile: Cells) -> Option<Self> {
        Some(match tile.len() {
            1 => Self {
                singles: self.singles.checked_sub(1)?,
                ..self
            },
            2 => Self {
                dominoes: self.dominoes.checked_sub(1)?,
                ..self
            },
            _ => return None,
        })
    }

    pub fn after(laid: &[Piece]) -> Self {
        (laid
            .iter()
            .try_fold(Self::FULL, |set, piece| set.without(piece.cells)))
        .unwrap_or(Self::EMPTY)
    }

    /// Whether all of it can go on `open`, each tile within `reach` or beside an earlier one.
    fn fits(self, open: Cells, reach: Cells) -> bool {
        let then = |tile: Cells| {
            (self.without(tile)).is_some_and(|rest| rest.fits(open - tile, reach | tile.beside()))
        };
        self == Self::EMPTY
            || (open & reach).iter().map(Cells::from).any(|one| {
                (one.beside() & open)
                    .iter()
                    .any(|other| then(one | other.into()))
                    || then(one)
            })
    }
}

impl Components {
    /// A Short Road's is that of its longer tiles.
    pub fn shape(&self, item: Item) -> &Shape {
        match item {
            Item::Wonder(wonder) => &self.wonder(wonder).shape,
            Item::LongRoad => &self.long_road,
            Item::ShortRoad => &self.domino,
            Item::Tower => &self.single,
            Item::Building(tile) => &self.stack(tile.stack()).shape,
            Item::Monument(id) => &self.monument(id).shape,
        }
    }

    /// As [`Components::shape`], but knowing a Short Road of one cell.
    pub fn shape_on(&self, item: Item, cells: Cells) -> &Shape {
        if item == Item::ShortRoad && cells.len() == 1 {
            &self.single
        } else {
            self.shape(item)
        }
    }

    /// How an item lies on some cells: its form that best suits the map, and that form's corner.
    pub fn lie(&self, map: &Map, item: Item, cells: Cells) -> Option<(&Form, Cell)> {
        let matches = self.shape_on(item, cells).matches(cells);
        matches.min_by_key(|&(form, corner)| {
            let wet = form.land.moved_to(corner) & map.water;
            let outside = form.gaps.moved_to(corner) - map.all;
            (wet | outside | (form.water.moved_to(corner) - map.water)).len()
        })
    }
}

impl<'a> Ground<'a> {
    pub fn of(components: &'a Components, player: &Player) -> Self {
        let mut ground = Self {
            components,
            map: components.map(player.map),
            taken: Cells::NONE,
            roads: Cells::NONE,
            towers: Cells::NONE,
            kinds: [Cells::NONE; 5],
            monuments: Cells::NONE,
            wonder: Cells::NONE,
            raided: Cells::NONE,
            nuggets: player.loose_nuggets,
        };
        for piece in &player.pieces {
            if piece.is_ruin {
                ground.taken |= piece.cells;
            } else {
                ground.add(piece.item, piece.cells);
            }
            if piece.barbarians > 0 {
                ground.raided |= piece.cells;
            }
        }
        ground
    }

    #[inline]
    pub fn add(&mut self, item: Item, cells: Cells) {
        self.taken |= cells;
        *match item {
            Item::Wonder(_) => &mut self.wonder,
            Item::LongRoad | Item::ShortRoad => &mut self.roads,
            Item::Tower => &mut self.towers,
            Item::Building(tile) => &mut self.kinds[tile.kind() as usize],
            Item::Monument(_) => &mut self.monuments,
        } |= cells;
    }

    /// Uncovered Water.
    #[inline]
    pub fn water(&self) -> Cells {
        self.map.water - self.taken
    }

    /// Uncovered Natural Resources.
    #[inline]
    pub fn resources(&self) -> Cells {
        self.map.resources - self.taken
    }

    /// Land that a piece may cover.
    #[inline]
    pub fn open(&self) -> Cells {
        self.map.all - self.map.water - self.taken - self.nuggets
    }

    /// Vacant open ground, which keeps a Building beside it from being a district.
    #[inline]
    pub fn green(&self) -> Cells {
        self.map.all - self.map.water - self.taken - self.map.resources
    }

    pub fn is_surrounded(&self, cells: Cells) -> bool {
        !cells.beside().overlaps(self.green())
    }

    pub fn scoring_resources(&self) -> Cells {
        (self.resources() - self.nuggets) & self.taken.beside()
    }

    /// The cells on which a piece pays the Barbarians' surcharge.
    #[inline]
    pub fn surcharged(&self) -> Cells {
        self.raided.beside()
    }

    #[inline]
    pub fn feature(&self, need: Need) -> Cells {
        match need {
            Need::Road => self.roads,
            Need::Tower => self.towers,
            Need::Water => self.water(),
            Need::Resource => self.resources(),
            kind => self.kinds[kind as usize],
        }
    }

    /// What a Road, Tower or Building may be placed beside.
    #[inline]
    pub fn support(&self, item: Item) -> Cells {
        match item {
            Item::LongRoad | Item::ShortRoad => self.roads | self.towers,
            Item::Tower => self.taken,
            Item::Building(tile) => self.roads | self.kinds[tile.kind() as usize],
            Item::Wonder(_) | Item::Monument(_) => Cells::NONE,
        }
    }

    /// A Road, Tower or Building must cover one of these.
    #[inline]
    pub fn reach(&self, item: Item) -> Cells {
        let is_road = matches!(item, Item::LongRoad | Item::ShortRoad);
        self.support(item).beside() | if is_road { self.map.kerb } else { Cells::NONE }
    }

    /// Every place for an item that covers nothing `barred`. For a Short Road, see [`Self::tiles`].
    pub fn places(&self, item: Item, barred: Cells, out: &mut Vec<Cells>) {
        match item {
            Item::Wonder(wonder) => out.extend(self.components.wonder_places(wonder, self.map)),
            Item::ShortRoad => self.tiles(Set::FULL, barred, out),
            Item::Monument(_) => {
                let from = out.len();
                self.search(item, barred, &mut |cells| {
                    // Two forms may differ only in which cell is allowed to be Water.
                    if !out[from..].contains(&cells) {
                        out.push(cells);
                    }
                    false
                });
            }
            _ => {
                self.search(item, barred, &mut |cells| {
                    out.push(cells);
                    false
                });
            }
        }
    }

    /// Whether there is any such place, or room for a whole set.
    pub fn has_place(&self, item: Item, barred: Cells) -> bool {
        match item {
            Item::ShortRoad => Set::FULL.fits(self.open() - barred, self.reach(item)),
            _ => self.search(item, barred, &mut |_| true),
        }
    }

    /// Stops at the first place that is `wanted`.
    fn search(&self, item: Item, barred: Cells, wanted: &mut dyn FnMut(Cells) -> bool) -> bool {
        let (land, water) = (self.open() - barred, self.water() - barred);
        let needs = match item {
            Item::Monument(id) => Some(&self.components.monument(id).needs[..]),
            _ => None,
        };
        let own = needs.unwrap_or_default();
        if own.iter().any(|&need| self.feature(need).is_empty()) {
            return false;
        }
        let reach = if needs.is_none() {
            self.reach(item)
        } else {
            Cells::NONE
        };
        self.components.shape(item).forms.iter().any(|form| {
            let mut corners = form.corners(land, water, self.map.all);
            if needs.is_none() {
                corners &= form.corners_over(reach);
            }
            for &need in own {
                if !corners.is_empty() {
                    corners &= form.corners_over(self.feature(need).beside());
                }
            }
            // What a Monument covers is no longer there to meet its needs.
            let meets = |cells: &Cells| {
                own.iter()
                    .all(|&need| cells.rim().overlaps(self.feature(need)))
            };
            let places = corners.iter().map(|corner| form.cells.moved_to(corner));
            places.filter(meets).any(&mut *wanted)
        })
    }

    /// Every place for a tile of the set that leaves room for the rest, all off `barred`.
    pub fn tiles(&self, set: Set, barred: Cells, out: &mut Vec<Cells>) {
        let (open, reach) = (self.open() - barred, self.reach(Item::ShortRoad));
        for form in self
            .components
            .domino
            .forms
            .iter()
            .chain(&self.components.single.forms)
        {
            let corners = form.corners(open, Cells::NONE, self.map.all) & form.corners_over(reach);
            let tiles = corners.iter().map(|corner| form.cells.moved_to(corner));
            out.extend(tiles.filter(|&tile| self.leaves_room(set, tile, barred)));
        }
    }

    pub fn leaves_room(&self, set: Set, tile: Cells, barred: Cells) -> bool {
        let open = self.open() - tile - barred;
        let reach = self.reach(Item::ShortRoad) | tile.beside();
        set.without(tile).is_some_and(|rest| rest.fits(open, reach))
    }
}
