//! Where everything lies on the mat, in centimetres from its middle.
//!
//! From the near edge: the desk of whoever is looking, the planning board and the bank, the score
//! track, two rows of stars, and a station for each player.

use crate::components::{Pawn, Resource, System};
use baize_art::curve;
use baize_art::plane::{add, heading};
use baize_pieces::{Point, Seat};

pub const MAT: Point = [107.0, 64.0];
pub const MAT_THICKNESS: f32 = 0.15;
pub const BOARD_THICKNESS: f32 = 0.12;

pub const CARD: Point = [5.2, 7.2];
pub const SMALL_CARD: Point = [3.4, 4.75];

/// The room that a system has.
pub const SECTOR: Point = [20.8, 17.3];
const ORBIT: Point = [7.5, 5.7];
pub const PLANET_RADIUS: f32 = 2.1;
pub const PLANET_HEIGHT: f32 = 3.4;
pub const PLATE: Point = [8.0, 1.8];
pub const DEEP_SPACE: Point = [0.0, -3.4];
pub const ARTIFACT_DECK: Point = [-31.2, 5.4];

pub const TRACK: Point = [105.0, 2.3];
pub const TRACK_AT: Point = [0.0, -13.1];
/// The last space of the track, and the score that ends the game.
pub const LAST_SPACE: u8 = 50;

const BOARD_ROW: f32 = -19.05;
const BOARD_DEPTH: f32 = 9.1;
const SLOT_PITCH: f32 = 5.6;
pub const BANK: Point = [20.0, BOARD_DEPTH];

const DESK_ROW: f32 = -27.7;
/// The west and east ends of the hand of action cards and artifacts.
pub const HAND: [Point; 2] = [[-52.5, DESK_ROW], [5.6, DESK_ROW]];
pub const HOLD: Point = [22.8, 7.4];
pub const HOLD_AT: Point = [17.6, DESK_ROW];
pub const YARD: Point = [23.0, 7.4];
pub const YARD_AT: Point = [41.0, DESK_ROW];

pub const STATION: Point = [20.4, 5.4];

pub fn star(system: System) -> Point {
    use System::*;
    let (column, is_far) = match system {
        SmallRed => (-2.0, true),
        LargeYellow => (-1.0, true),
        Sol => (0.0, true),
        TwinRed => (1.0, true),
        YellowNebula => (2.0, true),
        TwinYellow => (-2.0, false),
        RedNebula => (-1.0, false),
        SmallYellow => (1.0, false),
        LargeRed => (2.0, false),
    };
    let row = DEEP_SPACE[1] + if is_far { SECTOR[1] } else { 0.0 };
    [column * SECTOR[0], row]
}

/// The orbit about a star, clockwise, with a gap in the south for the system's name.
pub fn orbit() -> Vec<Point> {
    let point = |step: u8| {
        let [x, y] = heading(230.0 - 280.0 * f32::from(step) / 38.0);
        [x * ORBIT[0], y * ORBIT[1]]
    };
    (0..=38).map(point).collect()
}

/// Where a planet lies, in a system of so many.
pub fn planet(system: System, index: u8, count: u8) -> Point {
    let orbit = orbit();
    // Only the fullest system needs the very ends of its orbit.
    let margin = f32::from(7u8.saturating_sub(count)) * 0.09;
    let share = (f32::from(index) + margin) / (f32::from(count) - 1.0 + 2.0 * margin);
    let (at, _) = curve::along(&orbit, share * curve::length(&orbit));
    add(star(system), at)
}

pub fn plate(system: System) -> Point {
    add(star(system), [0.0, -6.7])
}

/// Where a seat's starship waits in deep space.
pub fn berth(seat: Seat, players: u8, index: u8) -> Point {
    let row = [0.0, 1.0, -1.0, 2.0][usize::from(index) % 4];
    let across = in_row(seat.0, players, 3.3);
    add(DEEP_SPACE, [across, 2.9 * row - 0.9])
}

/// On the track.
pub fn space(points: u8) -> Point {
    [in_row(points, LAST_SPACE + 1, 2.04), 0.0]
}

pub fn slots_named(name: &str) -> Option<u8> {
    name.parse().ok().filter(|slots| matches!(slots, 12 | 15))
}

pub fn board(slots: u8) -> Point {
    [f32::from(slots) * SLOT_PITCH + 0.5, BOARD_DEPTH]
}

pub fn board_at() -> Point {
    [-(BANK[0] + 0.5) / 2.0, BOARD_ROW]
}

/// On the planning board.
pub fn slot(index: u8, slots: u8) -> Point {
    [in_row(index, slots, SLOT_PITCH), -0.65]
}

pub fn bank_at(slots: u8) -> Point {
    [(board(slots)[0] + 0.5) / 2.0, BOARD_ROW]
}

/// On the bank or a station.
pub fn stack(resource: Resource) -> Point {
    [in_row(resource as u8, 6, 3.2), 0.0]
}

/// One of so many places for action cards and artifacts, which overlap if they must.
pub fn in_hand(index: u8, places: u8) -> Point {
    let pitch = (HAND[1][0] - HAND[0][0] - CARD[0]) / f32::from(places - 1);
    add(HAND[0], [CARD[0] / 2.0 + pitch * f32::from(index), 0.0])
}

pub fn in_hold(resource: Resource) -> Point {
    [in_row(resource as u8, 6, 3.7), -0.7]
}

pub fn in_yard(pawn: Pawn) -> Point {
    [in_row(pawn as u8, 4, 5.65), 1.6]
}

pub fn station(seat: Seat, players: u8) -> Point {
    [in_row(seat.0, players, 105.0 / f32::from(players)), 28.2]
}

/// How far from the middle of a row one of its places is.
pub fn in_row(index: u8, count: u8, pitch: f32) -> f32 {
    (f32::from(index) - (f32::from(count) - 1.0) / 2.0) * pitch
}
