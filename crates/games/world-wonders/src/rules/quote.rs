//! What any placement would cost and bring, and which of its requirements it meets.

use super::ground::{Ground, Set};
use super::price::Price;
use crate::components::{Cells, Kind, Need};
use crate::{Item, Markers, Piece, View, WorldWonders};
use baize_rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// All of it is on the map, gaps too.
    OnMap,
    /// The cells are those of its shape, turned but not mirrored. It is listed only when unmet.
    Shape,
    Vacant,
    /// It is listed only when unmet.
    NoNugget,
    /// Land, or Water where its shape says so.
    Terrain,
    /// A wonder covers the Placement Markers.
    Markers,
    /// A Road is beside a Road, a Tower or the Sidewalk.
    RoadSupport,
    /// A Building is beside a Road or a Building of its own type.
    BuildingSupport(Kind),
    /// A Tower is beside any piece.
    TowerSupport,
    Need(Need),
    /// The other Short Roads can still be laid. It is listed only when unmet.
    RestOfSet,
    Payment(Price),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub requirement: Requirement,
    pub is_met: bool,
    /// When it is met, the cells that meet it. When it is not, those that break it, or for a
    /// missing neighbour everything on the map that would do. For a payment, the Buildings whose
    /// Barbarians raise it.
    pub cells: Cells,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub price: Price,
    pub checks: Vec<Check>,
    /// Where the markers would then be.
    pub markers: Markers,
    /// The loose nuggets that it would collect. A set collects when its last tile is down.
    pub collected: Cells,
    /// The nuggets from the Natural Wonder. Everest's may be given up for another purchase.
    pub reward: u8,
    /// The change in the score as it stands, leaving out objectives and the payment.
    pub points: i32,
    /// The Buildings that it would turn into City Districts, itself included.
    pub closed: Cells,
    /// The Natural Resources that it would make score, and those that it would cover.
    pub reached: Cells,
    pub covered: Cells,
}

impl Quote {
    pub fn is_legal(&self) -> bool {
        self.checks.iter().all(|check| check.is_met)
    }
}

impl WorldWonders {
    /// Judges any cells, whoever's turn it is and whatever is on sale. Cells that are too far off
    /// the map to be named are simply left out, as [`Cells::clipped`] does; but a two-cell Short
    /// Road that loses a cell that way is taken for the one-cell tile.
    pub fn quote(&self, view: &View, seat: Seat, item: Item, cells: Cells) -> Quote {
        let (player, ground) = (view.player(seat), self.ground(view, seat));
        let mut parts: Vec<Cells> = view.laid(seat).iter().map(|tile| tile.cells).collect();
        parts.push(cells);
        let is_complete = item != Item::ShortRoad || parts.len() == 3;
        let touched = parts.iter().map(|part| part.beside()).collect::<Cells>() & ground.nuggets;
        let collected = if is_complete { touched } else { Cells::NONE };
        let reward = if is_complete {
            self.reward(player, &ground, item, &parts)
        } else {
            0
        };
        let mut after = player.clone();
        after.pieces.push(Piece::new(item, cells & ground.map.all));
        after.markers = player
            .markers
            .after(self.components.gains_of(item), &self.components.tracks);
        after.loose_nuggets -= collected;
        after.nuggets = after.nuggets.saturating_add(reward + collected.len() as u8);
        let built = Ground::of(&self.components, &after);
        Quote {
            price: self.price_on(view, seat, &ground, item, cells),
            checks: self.checks(view, seat, item, cells),
            markers: after.markers,
            collected,
            reward,
            points: self.own_score(&after).total() - self.own_score(player).total(),
            closed: after.districts(&built).collect::<Cells>()
                - player.districts(&ground).collect(),
            reached: built.scoring_resources() - ground.scoring_resources(),
            covered: cells & ground.resources(),
        }
    }

    pub(crate) fn price_on(
        &self,
        view: &View,
        seat: Seat,
        ground: &Ground,
        item: Item,
        cells: Cells,
    ) -> Price {
        let is_surcharged = cells.overlaps(self.surcharged(view, seat, ground));
        Price {
            is_surcharged,
            ..self.base_price(view, seat, item)
        }
    }

    pub(crate) fn checks(&self, view: &View, seat: Seat, item: Item, cells: Cells) -> Vec<Check> {
        let (player, ground) = (view.player(seat), self.ground(view, seat));
        let set = Set::after(view.laid(seat));
        let mut checks = footing(&ground, item, cells, set);
        checks.extend(neighbours(&ground, item, cells));
        let price = self.price_on(view, seat, &ground, item, cells);
        if item == Item::ShortRoad && checks.iter().all(|check| check.is_met) {
            let can_pay_more = player.can_pay(Price {
                is_surcharged: true,
                ..price
            });
            let barred = if can_pay_more {
                Cells::NONE
            } else {
                self.surcharged(view, seat, &ground)
            };
            if !ground.leaves_room(set, cells, barred) {
                checks.push(broken_by(Requirement::RestOfSet, cells));
            }
        }
        if price.total() > 0 {
            let raided = player
                .pieces
                .iter()
                .filter(|piece| piece.barbarians > 0 && price.is_surcharged);
            let beside = raided
                .map(|piece| piece.cells)
                .filter(|own| own.overlaps(cells.beside()));
            checks.push(Check {
                requirement: Requirement::Payment(price),
                is_met: player.can_pay(price),
                cells: beside.collect(),
            });
        }
        checks
    }
}

fn broken_by(requirement: Requirement, cells: Cells) -> Check {
    Check {
        requirement,
        is_met: cells.is_empty(),
        cells,
    }
}

/// What is under the piece.
fn footing(ground: &Ground, item: Item, cells: Cells, set: Set) -> Vec<Check> {
    let (components, map) = (ground.components, ground.map);
    let lie = components.lie(map, item, cells);
    let gaps = lie.map_or(Cells::NONE, |(form, corner)| form.gaps.moved_to(corner));
    let is_whole = cells.len() >= components.shape_on(item, cells).size();
    let off_map = broken_by(Requirement::OnMap, (cells | gaps) - map.all);
    let mut checks = vec![Check {
        is_met: off_map.is_met && is_whole,
        ..off_map
    }];
    if is_whole && (lie.is_none() || (item == Item::ShortRoad && set.without(cells).is_none())) {
        checks.push(broken_by(Requirement::Shape, cells));
    }
    checks.push(broken_by(Requirement::Vacant, cells & ground.taken));
    if cells.overlaps(ground.nuggets - ground.taken) {
        checks.push(broken_by(Requirement::NoNugget, cells & ground.nuggets));
    }
    if let Some((form, corner)) = lie {
        let wet = form.land.moved_to(corner) & map.water;
        checks.push(broken_by(
            Requirement::Terrain,
            wet | (form.water.moved_to(corner) - map.water),
        ));
    }
    checks
}

/// What is beside it.
fn neighbours(ground: &Ground, item: Item, cells: Cells) -> Vec<Check> {
    let beside = |requirement, wanted: Cells| {
        let found = cells.rim() & wanted;
        let is_met = !found.is_empty();
        Check {
            requirement,
            is_met,
            cells: if is_met { found } else { wanted - cells },
        }
    };
    let support = ground.support(item);
    vec![match item {
        Item::Monument(id) => {
            let needs = ground.components.monument(id).needs.iter();
            return needs
                .map(|&need| beside(Requirement::Need(need), ground.feature(need)))
                .collect();
        }
        Item::Wonder(_) => broken_by(Requirement::Markers, ground.map.markers - cells),
        Item::LongRoad | Item::ShortRoad => {
            let (check, on_kerb) = (
                beside(Requirement::RoadSupport, support),
                cells & ground.map.kerb,
            );
            match (check.is_met, on_kerb.is_empty()) {
                (true, _) => check,
                (false, false) => Check {
                    is_met: true,
                    cells: on_kerb,
                    ..check
                },
                (false, true) => Check {
                    cells: check.cells | (ground.map.kerb - ground.taken),
                    ..check
                },
            }
        }
        Item::Tower => beside(Requirement::TowerSupport, support),
        Item::Building(tile) => beside(Requirement::BuildingSupport(tile.kind()), support),
    }]
}
