//! The places where a piece can be dropped, or a click can land.

use super::galaxy::{self, planet_id};
use super::layout::SKY;
use super::{Scene, cards};
use crate::Phase;
use crate::art::chart::{self, CARD, DEEP_SPACE, MAT, PLANET_RADIUS, SECTOR, STATION};
use crate::components::{Card, Place, Planet, System};
use baize_art::plane::{add, sub};
use baize_art::shapes::{disc, oblong};
use baize_pieces::{Id, Point, Pose, Posture, Seat, Spot};

/// Counted from 1.
pub fn slot(number: u8) -> Id {
    format!("at/slot/{number}").into()
}

/// The upper or lower half of the card that is being resolved.
pub fn half(index: usize) -> Id {
    format!("at/half/{index}").into()
}

pub fn system(system: System) -> Id {
    format!("at/{system}").into()
}

pub fn place(place: Place) -> Id {
    format!("at/{place}").into()
}

pub fn planet(planet: Planet) -> Id {
    place(Place::Planet(planet))
}

pub fn deep_space() -> Id {
    place(Place::DeepSpace)
}

pub fn station(seat: Seat) -> Id {
    format!("at/station/{}", seat.0).into()
}

/// A place in the hand of whoever is asked.
pub fn artifact(index: u8) -> Id {
    format!("at/artifact/{index}").into()
}

/// The same player's face-down artifacts.
pub fn artifacts() -> Id {
    "at/artifacts".into()
}

pub fn bank() -> Id {
    "at/bank".into()
}

pub fn hand() -> Id {
    "at/hand".into()
}

fn spot(id: Id, on: impl Into<Id>, at: Point, area: Vec<Point>) -> Spot {
    Spot {
        id,
        on: Some(on.into()),
        pose: Pose::at(at),
        posture: Posture::Upright,
        area,
    }
}

impl Scene<'_> {
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = Vec::new();
        for number in 1..=self.slots() {
            let at = chart::slot(number - 1, self.slots());
            spots.push(spot(
                slot(number),
                "board",
                at,
                oblong(at, [CARD[0] + 0.4, CARD[1] + 2.0], 0.0),
            ));
        }
        if matches!(self.table.phase, Phase::Production | Phase::Scoring)
            && self.table.current().is_some()
        {
            for (index, (y, depth)) in [(1.55, 4.1), (-2.05, 3.1)].into_iter().enumerate() {
                let area = oblong([0.0, y], [CARD[0], depth], 0.0);
                spots.push(spot(
                    half(index),
                    cards::slot_id(self.table.revealed),
                    [0.0, y],
                    area,
                ));
            }
        }
        let (actions, held) = (Card::ALL.len() as u8, self.player().artifacts);
        // A later card lies over an earlier one.
        for index in (0..held).rev() {
            let at = chart::in_hand(actions + index, actions + held);
            spots.push(spot(artifact(index), SKY, at, oblong(at, CARD, 0.0)));
        }
        let (own, at) = (cards::station_id(self.seat), [2.1, 0.0]);
        spots.push(spot(
            artifacts(),
            own,
            at,
            oblong(at, [4.0, STATION[1]], 0.0),
        ));
        for own in self.table.planets().iter() {
            // The pointer meets the mat behind a globe, and further out from the camera.
            let behind = [galaxy::position(self.table, own)[0] * 0.014, 0.7];
            spots.push(spot(
                planet(own),
                planet_id(own),
                [0.0; 2],
                disc(behind, PLANET_RADIUS + 0.6, 12),
            ));
        }
        for own in System::ALL {
            let star = chart::star(own);
            spots.push(spot(
                system(own),
                SKY,
                galaxy::approach(own),
                oblong(star, SECTOR, 0.0),
            ));
        }
        spots.push(spot(
            deep_space(),
            SKY,
            add(DEEP_SPACE, [0.0, -4.6]),
            oblong(DEEP_SPACE, SECTOR, 0.0),
        ));
        for seat in self.table.seats() {
            let area = oblong([0.0, -1.5], [STATION[0], STATION[1] + 6.0], 0.0);
            spots.push(spot(
                station(seat),
                cards::station_id(seat),
                [0.0, -3.4],
                area,
            ));
        }
        spots.push(spot(
            bank(),
            "bank",
            [-4.0, 3.4],
            oblong([0.0; 2], chart::BANK, 0.0),
        ));
        // A card that is pulled anywhere towards the player is meant for their hand.
        let mut area = oblong([0.0, -5.0], [MAT[0], MAT[1] - 6.0], 0.0);
        area.splice(2..2, self.round_the_bank());
        let area = area.into_iter().map(|corner| sub(corner, chart::HOLD_AT));
        spots.push(spot(hand(), "hold", [-8.5, 2.7], area.collect()));
        spots
    }

    /// A notch from the east edge, so that a card put back on the bank is not taken.
    fn round_the_bank(&self) -> [Point; 4] {
        let [x, y] = chart::bank_at(self.slots());
        let (east, west, reach) = (MAT[0] / 2.0, x - chart::BANK[0] / 2.0, chart::BANK[1] / 2.0);
        [
            [east, y - reach],
            [west, y - reach],
            [west, y + reach],
            [east, y + reach],
        ]
    }
}
