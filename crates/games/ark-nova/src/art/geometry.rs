//! How large every piece is, and where each slot, space and step lies on its board.
//!
//! Everything public is in centimetres from the middle of its board, with y to the north. The
//! drawings are designed in dots: a dot is one pixel when a card is 96 pixels wide.

use crate::components::{Hex, Shape, Tile, tracks};
use baize_art::plane::{add, distance, step, sub};
use baize_pieces::{Bounds, Cell, Grid, Placement, Point, Pose, Seat, Tiling};

pub const DOTS_A_CENTIMETRE: f32 = 30.0;

const fn size(width: f32, height: f32) -> Point {
    [width / DOTS_A_CENTIMETRE, height / DOTS_A_CENTIMETRE]
}

/// A size in dots.
pub(super) fn dots(size: Point) -> Point {
    size.map(|side| side * DOTS_A_CENTIMETRE)
}

/// From dots counted from a board's top left corner.
fn on(board: Point, x: f32, y: f32) -> Point {
    let [x, y] = size(x, y);
    [x - board[0] / 2.0, board[1] / 2.0 - y]
}

/// The reverse of [`on`].
pub(super) fn drawn(board: Point, [x, y]: Point) -> Point {
    dots([x + board[0] / 2.0, board[1] / 2.0 - y])
}

/// Zoo cards, projects and final scoring cards.
pub const CARD: Point = size(96.0, 134.0);
/// A project in play, which takes less room than its card.
pub const PLAQUE: Point = size(152.0, 70.0);
pub const ACTION_CARD: Point = size(102.0, 92.0);
pub const ZOO: Point = size(548.0, 376.0);
pub const STRIP: Point = size(548.0, 120.0);
pub const DISPLAY: Point = size(624.0, 206.0);
pub const ASSOCIATION: Point = size(624.0, 104.0);
pub const CONSERVATION_TRACK: Point = size(624.0, 124.0);
pub const APPEAL_TRACK: Point = size(624.0, 232.0);
/// The break track, and the solo game's track of turns.
pub const BREAK_TRACK: Point = size(624.0, 36.0);
/// Partner zoos, universities and bonus tiles.
pub const CHIT: Point = size(34.0, 34.0);
/// An icon with a count beside it.
pub const COUNTER: Point = size(42.0, 26.0);
/// The width of a coin, and of an X, attack or multiplier token.
pub const TOKEN: f32 = 0.9;
pub const CUBE: f32 = 0.46;
/// The width of a marker on a track.
pub const MARKER: f32 = 0.3;
/// From the middle of one hex to the middle of the next.
pub const HEX: f32 = 1.6;
pub const CARD_THICKNESS: f32 = 0.03;
/// Of boards, chits and a building's floor, on which its figures and cubes stand.
pub const BOARD_THICKNESS: f32 = 0.12;

/// The hexes of a zoo board, whose cells are axial coordinates. Its `id` and `on` are left empty.
pub fn zoo_grid() -> Grid {
    let extent = [on(ZOO, 62.0, 372.0), on(ZOO, 460.0, 28.0)];
    Grid {
        origin: on(ZOO, 95.0, 81.0),
        pitch: HEX,
        tiling: Tiling::Hexes,
        extent: Bounds::around(extent),
        ..Grid::default()
    }
}

pub fn cell(hex: Hex) -> Cell {
    hex.axial().into()
}

pub fn cells(shape: &Shape) -> Vec<Cell> {
    shape.cells.iter().map(|&cell| cell.into()).collect()
}

/// The middle of each hex of a building, on its own piece.
pub fn hexes_on(shape: &Shape) -> Vec<Point> {
    let (grid, cells) = (zoo_grid(), cells(shape));
    (cells.iter().map(|&cell| grid.on_piece(&cells, cell))).collect()
}

/// Where a special enclosure's cube stands on its piece, clear of the figures in its hexes.
pub fn enclosure_cube(shape: &Shape, index: usize) -> Point {
    let hexes = hexes_on(shape);
    add(hexes[index % hexes.len()], [0.0, -0.45])
}

/// Where one of `count` figures stands on a building's piece, and its scale. It stands
/// [`BOARD_THICKNESS`] above the tile's underside, which puts a swimmer in an aquarium's water.
pub fn figure_place(tile: Tile, shape: &Shape, index: usize, count: usize) -> (Pose, f32) {
    let hexes = hexes_on(shape);
    let turn = [12.0, 164.0, -14.0, 196.0][index % 4];
    if !tile.is_special() && count == 1 && hexes.len() > 2 {
        let share = 1.0 / hexes.len() as f32;
        let middle = hexes.iter().fold([0.0; 2], |sum, &at| step(sum, at, share));
        return (
            Pose::at(middle).turned(turn),
            if hexes.len() > 3 { 1.7 } else { 1.35 },
        );
    }
    // Where there are more figures than hexes, they stand side by side and smaller.
    let abreast = count.div_ceil(hexes.len()).max(1) as f32;
    let aside = ((index / hexes.len()) as f32 + 0.5) / abreast - 0.5;
    let at = add(hexes[index % hexes.len()], [1.3 * aside, 0.05]);
    let scale = if tile.is_special() { 0.9 } else { 1.05 };
    (Pose::at(at).turned(turn), scale / abreast)
}

/// The pose in which a standard enclosure lies face down over the hexes of a placement.
pub fn turned_over(shape: &Shape, placement: Placement) -> Pose {
    let (grid, own) = (zoo_grid(), hexes_on(shape));
    let upright = grid.pose(&cells(shape), placement);
    let covered: Vec<Point> = own.iter().map(|&at| upright.outer(at)).collect();
    let mirrored: Vec<Point> = own.iter().map(|&[x, y]| [-x, y]).collect();
    let fits = |pose: &Pose| {
        let is_covered = |at| covered.iter().any(|&hex| distance(hex, at) < 0.01);
        mirrored.iter().all(|&at| is_covered(pose.outer(at)))
    };
    let turns = (0..6).map(|turn| Pose::default().turned(grid.degrees(turn)));
    let mut poses = turns.flat_map(|turned| {
        let first = turned.outer(mirrored[0]);
        (covered.iter()).map(move |&hex| Pose::at(sub(hex, first)).turned(turned.turn))
    });
    poses.find(fits).unwrap_or(upright)
}

/// The cube of a space on the zoo's left edge, from 0 at the top. Its bonus shows beside it.
pub fn edge_cube(index: usize) -> Point {
    on(ZOO, 17.0, 57.0 + 48.0 * index as f32)
}

pub fn zoo_partner(index: usize) -> Point {
    on(ZOO, 483.0, 66.0 + 40.0 * index as f32)
}

pub fn zoo_university(index: usize) -> Point {
    on(ZOO, 523.0, 66.0 + 40.0 * index as f32)
}

/// The three workers yet to be hired, in the order of hiring.
pub fn unhired_worker(index: usize) -> Point {
    on(ZOO, 476.0 + 27.0 * index as f32, 250.0)
}

/// The four places for active workers.
pub fn active_worker(index: usize) -> Point {
    let [column, row] = [index % 2, index / 2].map(|it| it as f32);
    on(ZOO, 486.0 + 34.0 * column, 316.0 + 32.0 * row)
}

/// An action card's place on the strip, from 0 for strength 1.
pub fn action_slot(index: usize) -> Point {
    on(STRIP, 58.0 + 108.0 * index as f32, 70.0)
}

/// Where the tokens on an action card lie.
pub fn action_token(index: usize) -> Point {
    on(ACTION_CARD, 88.0 - 18.0 * index as f32, 80.0)
}

/// A card of the display, from 0.
pub fn folder(index: usize) -> Point {
    on(DISPLAY, 57.0 + 102.0 * index as f32, 86.0)
}

/// Where a seat's marker stands beside the others in one step of a track.
pub fn marker_in(step: Point, seat: Seat) -> Point {
    add(
        step,
        [
            (f32::from(seat.0) - 1.5) * 0.25,
            -0.3 + 0.1 * f32::from(seat.0 % 2),
        ],
    )
}

/// From 1 to 15.
pub fn reputation_step(reputation: u8) -> Point {
    on(DISPLAY, 38.0 * f32::from(reputation) - 12.0, 183.0)
}

/// The bonus tile beyond 15 reputation.
pub fn surplus_tile() -> Point {
    on(DISPLAY, 599.0, 183.0)
}

pub fn conservation_step(points: u8) -> Point {
    let [column, row] = [points % 21, points / 21].map(f32::from);
    on(CONSERVATION_TRACK, 20.0 + 29.2 * column, 65.0 + 37.0 * row)
}

/// One of the two bonus tiles at the first or the second of [`tracks::MILESTONES`].
pub fn milestone_tile(milestone: usize, index: usize) -> Point {
    let x = 166.0 + 130.0 * milestone as f32 + 37.0 * index as f32;
    on(CONSERVATION_TRACK, x, 22.0)
}

pub fn appeal_step(appeal: u8) -> Point {
    let appeal = appeal.min(tracks::MAX_APPEAL);
    let [column, row] = [appeal % 19, appeal / 19].map(f32::from);
    on(APPEAL_TRACK, 24.0 + 32.0 * column, 44.0 + 33.4 * row)
}

/// From 0 to `steps`, which calls the break. In solo `steps` is 27, and `step` the turns played.
pub fn break_step(step: u8, steps: u8) -> Point {
    let share = f32::from(step) / f32::from(steps.max(1));
    on(BREAK_TRACK, 22.0 + 580.0 * share, 18.0)
}

/// A part of the association board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Desk {
    Reputation,
    PartnerZoo,
    University,
    Project,
    Donation,
}

impl Desk {
    pub const ALL: [Self; 5] = [
        Self::Reputation,
        Self::PartnerZoo,
        Self::University,
        Self::Project,
        Self::Donation,
    ];

    pub fn area(self) -> Bounds {
        let edges = [3.0, 79.0, 267.0, 419.0, 495.0, 621.0];
        Bounds {
            min: on(ASSOCIATION, edges[self as usize] + 2.0, 99.0),
            max: on(ASSOCIATION, edges[self as usize + 1] - 2.0, 5.0),
        }
    }

    /// One of a seat's three workers on this task.
    pub fn worker(self, seat: Seat, index: usize) -> Point {
        let area = self.area();
        let x = area.min[0] + area.size()[0] * (f32::from(seat.0) + 0.5) / 4.0;
        [x, area.min[1] + 0.2 + 0.32 * index as f32]
    }
}

/// In the order of the continents.
pub fn offered_partner(index: usize) -> Point {
    on(ASSOCIATION, 101.0 + 36.0 * index as f32, 46.0)
}

/// The three plain universities, and then Marine Worlds' placeholder.
pub fn offered_university(index: usize) -> Point {
    on(ASSOCIATION, 289.0 + 36.0 * index as f32, 46.0)
}

/// The cube on one of [`tracks::DONATIONS`], or on the last price after them.
pub fn donation(index: usize) -> Point {
    let [column, row] = [index % 4, index / 4].map(|it| it as f32);
    on(ASSOCIATION, 514.5 + 29.0 * column, 46.0 + 33.0 * row)
}

/// The cube on one of the three slots of a project's card.
pub fn project_slot(index: usize) -> Point {
    on(CARD, 18.0 + 30.0 * index as f32, 94.0)
}

pub fn plaque_slot(index: usize) -> Point {
    on(PLAQUE, 74.0 + 30.0 * index as f32, 30.0)
}

/// A mark, or a sponsor's charges, on a card's picture.
pub fn card_cube(index: usize) -> Point {
    on(CARD, 82.0 - 16.0 * index as f32, 40.0)
}
