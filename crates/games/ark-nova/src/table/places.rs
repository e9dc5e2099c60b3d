//! The places that a piece is dropped on, or that are clicked.

use super::Scene;
use super::things::{ASSOCIATION, Thing, outlines};
use crate::TaskKind;
use crate::art::geometry::{self as on, Desk, cell, zoo_grid};
use crate::components::*;
use baize_pieces::{Bounds, Id, Point, Pose, Spot};

impl Scene<'_> {
    /// The smaller come first, so that they win where they overlap.
    pub fn spots(&self) -> Vec<Spot> {
        let buildings = self.zoo.player.buildings.iter();
        let mut things: Vec<_> = (buildings.filter_map(|it| it.key().map(Thing::Enclosure)))
            .chain((1..=tracks::EDGE_SPACES).map(Thing::Edge))
            .chain(Icon::CONTINENTS.map(Thing::Partner))
            .chain(University::PLAIN.map(Thing::university))
            .collect();
        for posted in self.table.projects() {
            things.extend([1, 2, 3].map(|slot| Thing::Slot(posted.card, slot)));
        }
        things.extend([Thing::University(None), Thing::Donation, Thing::Grounds]);
        things.extend(TaskKind::ALL.map(Thing::Task));
        things.into_iter().filter_map(|it| self.spot(it)).collect()
    }

    pub fn spot(&self, thing: Thing) -> Option<Spot> {
        let (zoo, board) = (Thing::Zoo(self.seat).id(), Id::from(ASSOCIATION));
        let round = |at: Point, size: Point| {
            let corners = Bounds::centred(size).corners();
            (at, corners.map(|it| Pose::at(at).outer(it)).to_vec())
        };
        let filling = |bounds: Bounds| round(bounds.centre(), bounds.size());
        let (under, (at, area)) = match thing {
            Thing::Enclosure(hex) => {
                let area = outlines(self.zoo.player.building_at(hex)?.hexes).pop()?;
                (zoo, (zoo_grid().middle(cell(hex)), area))
            }
            Thing::Grounds => (zoo, filling(Bounds::centred(on::ZOO))),
            Thing::Edge(space) => {
                let [x, y] = on::edge_cube(usize::from(space).checked_sub(1)?);
                (zoo, round([x + 0.5, y], [1.9, 1.5]))
            }
            Thing::Task(task) => (board, filling(Desk::ALL[task as usize].area())),
            Thing::Donation => (board, filling(Desk::Donation.area())),
            Thing::Partner(continent) => {
                let index = Icon::CONTINENTS.iter().position(|it| *it == continent)?;
                (board, round(on::offered_partner(index), [1.2, 1.5]))
            }
            Thing::University(kind) => {
                let index = kind.map_or(University::PLAIN.len(), |kind| kind as usize);
                (board, round(on::offered_university(index), [1.2, 1.5]))
            }
            Thing::Slot(project, slot) => {
                let [x, y] = on::plaque_slot(usize::from(slot).checked_sub(1)?);
                let (_, area) = round([x, y - 0.35], [1.0, 1.7]);
                (Thing::Card(project).id(), ([x, y], area))
            }
            _ => return None,
        };
        Some(Spot {
            id: thing.id(),
            on: Some(under),
            pose: Pose::at(at),
            area,
            ..Spot::default()
        })
    }
}
