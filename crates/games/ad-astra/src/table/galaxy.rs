//! Stars, planets and the pawns on them.

use super::Scene;
use super::cards::station_id;
use super::layout::{ON_THE_MAT, piece};
use crate::art::chart::{self, DEEP_SPACE, PLANET_HEIGHT, PLATE};
use crate::components::{Pawn, Place, Planet, System};
use crate::words::{help, phrases};
use crate::{Phase, Table};
use baize_art::plane::add;
use baize_pieces::{Id, Piece, Point, Posture, Seat, Text, text};

const ON_A_PLANET: f32 = ON_THE_MAT + PLANET_HEIGHT;
/// Where each of the ships at one planet hovers, and how it is headed.
const MOORINGS: [(Point, f32); 4] = [
    ([1.95, 0.3], 15.0),
    ([-0.3, 2.5], -75.0),
    ([2.0, -2.1], 50.0),
    ([-1.9, -2.0], 130.0),
];

pub fn star_id(system: System) -> Id {
    format!("star/{system}").into()
}

pub fn plate_id(system: System) -> Id {
    format!("plate/{system}").into()
}

pub fn planet_id(planet: Planet) -> Id {
    format!("planet/{planet}").into()
}

pub fn ship_id(seat: Seat, index: u8) -> Id {
    format!("ship/{}/{index}", seat.0).into()
}

pub fn position(table: &Table, planet: Planet) -> Point {
    let count = (table.planets() & planet.system().orbits()).len();
    chart::planet(planet.system(), planet.orbit(), count)
}

/// Where a ship waits between its launch and its landing.
pub fn approach(system: System) -> Point {
    add(chart::star(system), [0.0, -4.0])
}

impl Scene<'_> {
    pub fn stars(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for system in System::ALL {
            let lookers = self
                .table
                .seats()
                .filter(|&seat| self.table.player(seat).looked_at.contains(system));
            let help = self.system_help(system, lookers.clone().collect());
            let (star, plate) = (star_id(system), plate_id(system));
            pieces.push(Piece {
                help: help.clone(),
                ..piece(star.clone(), star.as_str(), chart::star(system), ON_THE_MAT)
            });
            pieces.push(Piece {
                face: Some(plate.as_str().into()),
                help,
                ..piece(plate, "plate", chart::plate(system), ON_THE_MAT)
            });
            pieces.extend((0u8..).zip(lookers).map(|(index, seat)| {
                let beside = [PLATE[0] / 2.0 + 0.8 + 1.1 * f32::from(index), -0.5];
                let at = add(chart::plate(system), beside);
                Piece {
                    owner: Some(seat),
                    help: text![
                        seat,
                        format!(" has looked at the planets of {}.", system.name())
                    ],
                    ..piece(
                        format!("probe/{system}/{}", seat.0),
                        "probe",
                        at,
                        ON_THE_MAT,
                    )
                }
            }));
        }
        pieces
    }

    fn system_help(&self, system: System, lookers: Vec<Seat>) -> Text {
        if system == System::Sol {
            return "Sol, where each player has a home planet. No ship may enter it.".into();
        }
        let [all, hidden] = [self.table.planets(), self.table.face_down]
            .map(|planets| (planets & system.orbits()).len());
        let sizes = format!(
            "{}: {}, {hidden} of them face down. ",
            system.name(),
            phrases::count(all, "planet")
        );
        if lookers.is_empty() {
            return text![sizes, "Nobody has looked here."];
        }
        text![sizes, "Seen by ", Text::list(lookers), "."]
    }

    pub fn planet(&self, planet: Planet) -> Piece {
        let surface = self.table.face_up.get(planet);
        let face = surface.map_or("unknown", |surface| surface.id());
        Piece {
            face: Some(format!("globe/{face}").into()),
            posture: surface.map_or(Posture::FaceDown, |_| Posture::Upright),
            help: format!("{}. {}", planet.name(), help::planet(self.game, surface)).into(),
            ..piece(
                planet_id(planet),
                "globe",
                position(self.table, planet),
                ON_THE_MAT,
            )
        }
    }

    /// A sign over each face-down planet that the viewer has seen.
    pub fn scans(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for planet in (self.view.known.planets.planets() & self.table.face_down).iter() {
            let Some(surface) = self.view.surface(planet) else {
                continue;
            };
            let about = help::planet(self.game, Some(surface));
            let help = Text::from(format!(
                "{}, which is still face down. {about}",
                planet.name()
            ));
            let at = add(position(self.table, planet), [0.0, -0.6]);
            pieces.push(Piece {
                help: help.clone(),
                ..self.planet(planet)
            });
            pieces.push(Piece {
                face: Some(format!("scan/{surface}").into()),
                help,
                ..piece(format!("scan/{planet}"), "scan", at, ON_A_PLANET + 0.02)
            });
        }
        pieces
    }

    pub fn pawn(&self, id: impl Into<Id>, seat: Seat, pawn: Pawn, at: Point, base: f32) -> Piece {
        Piece {
            owner: Some(seat),
            help: text![
                seat,
                format!("'s {}. {}", pawn.name(), help::pawn(self.game, pawn))
            ],
            ..piece(id, pawn.id(), at, base)
        }
    }

    /// With the one that is waiting to be paid for.
    pub fn pawns(&self, seat: Seat) -> Vec<Piece> {
        let mut player = *self.table.player(seat);
        if let Some((pawn, site)) = self.intent.site.filter(|_| seat == self.seat) {
            player.place(pawn, site);
        }
        let mut pieces = Vec::new();
        for (pawn, planets, offset, sunk) in [
            (Pawn::Colony, player.colonies, [0.0, 0.3], 0.2),
            (Pawn::Factory, player.factories, [0.0, 0.3], 0.2),
            (Pawn::Terraformer, player.terraformers, [-1.85, -0.1], 1.2),
        ] {
            pieces.extend(planets.iter().map(|planet| {
                let at = add(position(self.table, planet), offset);
                self.pawn(
                    format!("{pawn}/{planet}"),
                    seat,
                    pawn,
                    at,
                    ON_A_PLANET - sunk,
                )
            }));
        }
        for (index, place) in (0..).zip(player.ships) {
            let Some(place) = place else { continue };
            let earlier = player.ships[..usize::from(index)]
                .iter()
                .filter(|&&other| other == Some(place));
            let (offset, heading) = MOORINGS[earlier.count()];
            let (at, base, turn) = match (self.table.phase, place) {
                (
                    Phase::Landing {
                        leg, ship, system, ..
                    },
                    _,
                ) if (leg.seat, ship) == (seat, index) => (approach(system), 1.2, 70.0),
                (_, Place::Planet(planet)) => (
                    add(position(self.table, planet), offset),
                    ON_A_PLANET - 0.7,
                    heading,
                ),
                (_, Place::DeepSpace) => {
                    let berth = chart::berth(seat, self.players(), index);
                    (berth, 0.7, 2.0 * (berth[0] - DEEP_SPACE[0]))
                }
            };
            let mut ship = self.pawn(ship_id(seat, index), seat, Pawn::Starship, at, base);
            ship.pose.turn = turn;
            pieces.push(ship);
        }
        pieces
            .iter_mut()
            .for_each(|piece| piece.from = Some(station_id(seat)));
        pieces
    }
}
