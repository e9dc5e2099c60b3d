//! What is lit for a line of the log or a refusal, and where points rise from.

use super::Scene;
use super::cards::{artifact_id, bank_id, slot_id, station_id};
use super::galaxy::{self, planet_id, plate_id};
use super::layout::on_track;
use crate::AdAstra;
use crate::Table;
use crate::components::{Artifact, Place, Planet, Resource};
use crate::rules::event::Event;
use crate::rules::fault::Fault;
use crate::rules::numbers::BONUS;
use baize_pieces::{Gain, Mark, Seat, Told};

/// Over the seat's score marker.
pub fn gain(table: &Table, seat: Seat, points: u8) -> Option<Gain> {
    (points > 0).then(|| Gain {
        seat,
        points: points.into(),
        at: on_track(table.player(seat).score()),
    })
}

pub fn gain_at(table: &Table, seat: Seat, points: u8, site: Place) -> Option<Gain> {
    let at = galaxy::position(table, site.planet()?);
    gain(table, seat, points).map(|gain| Gain { at, ..gain })
}

fn planet(planet: Planet) -> Mark {
    Mark::Piece(planet_id(planet))
}

/// The planets on which somebody collects a resource.
pub fn producers(table: &Table, resource: Resource) -> Vec<Mark> {
    let planets = table.face_up.of(resource.surface()).iter();
    (planets
        .filter(|&own| table.occupant(own).is_some())
        .map(planet))
    .collect()
}

pub fn marked(game: &AdAstra, table: &Table, event: Event, told: Told) -> Told {
    let station = |seat| Mark::Piece(station_id(seat));
    let marks = match event {
        Event::Planned { slot, .. } => vec![Mark::Piece(slot_id(slot))],
        Event::Revealed { .. } => vec![Mark::Piece(slot_id(table.revealed))],
        Event::Produced { resource, .. } => producers(table, resource),
        Event::Looked { system, .. } | Event::Launched { to: system, .. } => {
            vec![Mark::Piece(plate_id(system))]
        }
        Event::Landed { planet: own, .. } | Event::Withdrew { from: own, .. } => vec![planet(own)],
        Event::Built { order, .. } => Vec::from_iter(order.site.planet().map(planet)),
        Event::Offered(open) | Event::Answered { open, .. } => {
            vec![station(open.from), station(open.offer.to)]
        }
        _ => Vec::new(),
    };
    let one = |seat, points| Vec::from_iter(gain(table, seat, points));
    let gains = match event {
        Event::Built {
            seat,
            order,
            points,
        } => Vec::from_iter(gain_at(table, seat, points, order.site)),
        Event::Used {
            seat,
            artifact: Artifact::Monolith,
        } => one(seat, game.components.amount(Artifact::Monolith)),
        Event::Shown { seat, points, .. } => one(seat, points),
        Event::Discarded { seat, goods } => one(seat, goods.count()),
        Event::Scored { category, scoring } if category.is_discard() => scoring
            .leader
            .map_or_else(Vec::new, |seat| one(seat, BONUS)),
        Event::Scored { scoring, .. } => table
            .seats()
            .flat_map(|seat| one(seat, scoring.total(seat)))
            .collect(),
        _ => Vec::new(),
    };
    let confided = match event {
        Event::Drew {
            seat,
            is_warehouse: false,
        } => {
            let held = 0..table.player(seat).artifacts;
            Some((seat, held.map(|index| artifact_id(seat, index)).collect()))
        }
        _ => None,
    };
    Told {
        confided,
        marks,
        gains,
        ..told
    }
}

impl Scene<'_> {
    pub fn culprits(&self, fault: Fault) -> Vec<Mark> {
        let id = match fault {
            Fault::SlotTaken(slot) => slot_id(slot),
            Fault::SystemNotOnCard(_) => slot_id(self.table.revealed),
            Fault::NoRoom(system) | Fault::OutsideSystem(system) => plate_id(system),
            Fault::AlreadyThere(planet)
            | Fault::Blocked(planet, _)
            | Fault::Settled(planet)
            | Fault::Terraformed(planet)
            | Fault::Uninhabitable { planet, .. } => planet_id(planet),
            Fault::BankLacks(goods) => {
                return goods
                    .iter()
                    .map(|(own, _)| Mark::Piece(bank_id(own)))
                    .collect();
            }
            _ => return Vec::new(),
        };
        vec![Mark::Piece(id)]
    }
}
