//! Where everything is on the table. The board lies at the origin, with mats beside it.

use crate::art::{self, BOARD, MAT, Plan};
use crate::components::{Board, Exhibit, Path};
use baize_art::plane::between;
use baize_pieces::{Bounds, Key, Point, Pose, Seat};
use std::sync::OnceLock;

/// Between the board and a mat, where the promise chips lie.
const AISLE: f32 = 2.6;
/// Far enough for a screen not to hide the tiles on the mat behind it.
const MAT_PITCH: f32 = MAT[1] + 2.5;
/// The most mats on one side.
const COLUMN: u8 = 4;
const STRIP: f32 = 7.0;
const CHIPS_IN_A_ROW: usize = 4;

pub struct Grounds {
    pub plan: Plan,
    /// The board's picture, which is another for each side.
    pub picture: Key,
    board: Board,
    players: u8,
    fences: Vec<Vec<Point>>,
    routes: Vec<Vec<Point>>,
    laurel_spaces: Vec<Point>,
    /// Slow to find, and seldom wanted.
    tunnels: OnceLock<Vec<Vec<Point>>>,
}

fn index(board: &Board, exhibit: Exhibit) -> usize {
    board
        .exhibits()
        .position(|other| other == exhibit)
        .unwrap_or(0)
}

impl Grounds {
    pub(super) fn new(board: &Board, players: u8) -> Self {
        let exhibits = board.places.iter().map(|place| art::Exhibit {
            name: place.exhibit.to_string(),
            size: place.size,
            at: [place.x, place.y].map(f32::from),
            is_star: place.exhibit == Exhibit::STAR,
            is_entrance: place.exhibit.is_entrance(),
        });
        let paths = board.paths.iter().map(|&path| art::Path {
            from: index(board, path.from),
            to: index(board, path.to),
            has_laurel: board.space(path).is_some(),
        });
        let ends = |path: &Path| [path.from, path.to].map(|end| index(board, end));
        let plan = Plan {
            exhibits: exhibits.collect(),
            paths: paths.collect(),
            tunnels: board.tunnels.iter().map(ends).collect(),
        };
        let sizes: String = board
            .places
            .iter()
            .map(|place| place.size.to_string())
            .collect();
        Self {
            picture: format!("board/{sizes}").into(),
            fences: (0..plan.exhibits.len())
                .map(|exhibit| plan.outline(exhibit))
                .collect(),
            routes: (0..plan.paths.len()).map(|path| plan.route(path)).collect(),
            laurel_spaces: (0..plan.paths.len())
                .map(|path| plan.laurel_space(path))
                .collect(),
            tunnels: OnceLock::new(),
            board: board.clone(),
            players,
            plan,
        }
    }

    pub(super) fn centre(&self, exhibit: Exhibit) -> Point {
        self.plan.centre(index(&self.board, exhibit))
    }

    pub(super) fn fence(&self, exhibit: Exhibit) -> &[Point] {
        &self.fences[index(&self.board, exhibit)]
    }

    /// Where the figure stands that has so many before it.
    pub(super) fn stand(&self, exhibit: Exhibit, place: u8) -> Point {
        let place = place.min(self.board.size(exhibit));
        self.plan.space(index(&self.board, exhibit), place.into())
    }

    fn path_index(&self, path: Path) -> Option<usize> {
        self.board.paths.iter().position(|other| *other == path)
    }

    pub(super) fn laurel_space(&self, path: Path) -> Point {
        self.path_index(path).map_or_else(
            || between(self.centre(path.from), self.centre(path.to), 0.5),
            |index| self.laurel_spaces[index],
        )
    }

    pub(super) fn route(&self, path: Path, is_tunnel: bool) -> Vec<Point> {
        let tunnel = self
            .board
            .tunnels
            .iter()
            .position(|other| is_tunnel && *other == path);
        match (tunnel, self.path_index(path)) {
            (Some(index), _) => {
                self.tunnels.get_or_init(|| self.plan.tunnel_routes())[index].clone()
            }
            (None, Some(index)) => self.routes[index].clone(),
            (None, None) => vec![self.centre(path.from), self.centre(path.to)],
        }
    }

    /// How many mats lie to the west. Few enough for one column all lie to the east, so that the
    /// board can be seen larger.
    fn west(&self) -> u8 {
        if self.players <= COLUMN {
            0
        } else {
            (self.players + 1).div_ceil(2)
        }
    }

    /// Four mats fill the one column, and leave the bank a strip to the west.
    fn is_bank_narrow(&self) -> bool {
        self.players == COLUMN
    }

    /// Clockwise from the south-west: a place for each seat, and then one for the bank.
    fn place(&self, place: u8) -> Point {
        let (side, row, rows) = match place.checked_sub(self.west()) {
            None => (-1.0, place, self.west()),
            Some(COLUMN) => return [-(BOARD[0] + STRIP) / 2.0, 0.0],
            Some(row) => (1.0, row, (self.players + 1 - self.west()).min(COLUMN)),
        };
        let pitch = MAT_PITCH.max(BOARD[1] / (f32::from(rows) + 0.6));
        let down = (f32::from(row) - f32::from(rows - 1) / 2.0) * pitch;
        [side * (BOARD[0] / 2.0 + AISLE + MAT[0] / 2.0), -side * down]
    }

    pub(super) fn mat(&self, seat: Seat) -> Pose {
        Pose::at(self.place(seat.0))
    }

    pub(super) fn bank(&self) -> Pose {
        let turn = if self.is_bank_narrow() { 90.0 } else { 0.0 };
        Pose::at(self.place(self.players)).turned(turn)
    }

    /// The first few are on the board's side of the mat, and the rest beyond it.
    pub(super) fn chip(&self, seat: Seat, index: usize) -> Point {
        let ([x, y], column) = (self.place(seat.0), index / CHIPS_IN_A_ROW);
        let reach = MAT[0] / 2.0 + AISLE / 2.0;
        let outwards = if column == 0 {
            -reach
        } else {
            reach + 2.1 * (column - 1) as f32
        };
        [
            x + outwards * x.signum(),
            y + 3.5 - 2.3 * (index % CHIPS_IN_A_ROW) as f32,
        ]
    }

    pub(super) fn focus(&self) -> Bounds {
        let column = f32::from(COLUMN - 1) * MAT_PITCH + MAT[1];
        let mut focus = Bounds::centred([BOARD[0], BOARD[1].max(column)]);
        focus.max[0] += AISLE + MAT[0];
        focus.min[0] -= match self.west() {
            0 if self.is_bank_narrow() => STRIP,
            0 => 0.0,
            _ => AISLE + MAT[0],
        };
        focus
    }
}
