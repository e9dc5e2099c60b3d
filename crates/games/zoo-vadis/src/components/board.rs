//! One side of the board, as a one-way graph.

use super::{BOARDS, Exhibit, Path};
use baize_rules::{Problem, sheet::Row};

pub(crate) const MAX_SPACES: usize = 24;
pub(crate) const MAX_STAR: usize = 9;

/// An exhibit and its centre on a board of 100 by 100, with y growing towards the Star Exhibit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub exhibit: Exhibit,
    pub size: u8,
    pub x: u8,
    pub y: u8,
}

#[derive(Clone, Debug)]
pub struct Board {
    /// From the entrances up, so every path leads to a later place.
    pub places: Vec<Place>,
    /// In the order of the places that they leave.
    pub paths: Vec<Path>,
    pub tunnels: Vec<Path>,
    /// The paths that have a laurel space, in the order in which they are dealt.
    pub spaces: Vec<Path>,
    sizes: [u8; Exhibit::COUNT],
    space_indices: [[Option<u8>; Exhibit::COUNT]; Exhibit::COUNT],
}

impl Board {
    /// 0 for an exhibit that this side lacks.
    pub fn size(&self, exhibit: Exhibit) -> u8 {
        self.sizes[exhibit.index()]
    }

    /// How many votes it takes to leave.
    pub fn majority(&self, exhibit: Exhibit) -> u8 {
        self.size(exhibit) / 2 + 1
    }

    pub fn exhibits(&self) -> impl Iterator<Item = Exhibit> + Clone {
        self.places.iter().map(|place| place.exhibit)
    }

    pub fn entrances(&self) -> impl Iterator<Item = Exhibit> + Clone {
        self.exhibits().take_while(|exhibit| exhibit.is_entrance())
    }

    /// Where a path comes in [`Board::spaces`], if it has a laurel space.
    pub fn space(&self, path: Path) -> Option<usize> {
        self.space_indices[path.from.index()][path.to.index()].map(usize::from)
    }

    pub(super) fn parse(side: &str, rows: &[Row]) -> Result<Self, Problem> {
        let mut board = Self {
            places: Vec::new(),
            paths: Vec::new(),
            tunnels: Vec::new(),
            spaces: Vec::new(),
            sizes: [0; Exhibit::COUNT],
            space_indices: [[None; Exhibit::COUNT]; Exhibit::COUNT],
        };
        let rows = rows.iter().filter(|row| row.word("side") == side);
        rows.clone().try_for_each(|row| board.add_place(row))?;
        rows.clone().try_for_each(|row| board.add_exits(row))?;
        board.places.sort_by_key(|place| place.exhibit);
        board.paths.sort_by_key(|path| path.from);
        let is_cut_off = |&exhibit: &Exhibit| {
            !exhibit.is_entrance() && !board.paths.iter().any(|path| path.to == exhibit)
        };
        let fault = if let Some(exhibit) = board.exhibits().find(is_cut_off) {
            format!("has no path to {exhibit}")
        } else if board.spaces.len() < 2 {
            "needs two paths out of exhibits of size 3 or more, for the Keeper to move between"
                .to_owned()
        } else {
            return Ok(board);
        };
        Err(Problem::new(format!(
            "{}: the side {side:?} {fault}.",
            BOARDS.file
        )))
    }

    fn add_place(&mut self, row: &Row) -> Result<(), Problem> {
        let exhibit: Exhibit = row.name("exhibit")?;
        let size = row.number("size", 1..=MAX_STAR as u8)?;
        if self.size(exhibit) > 0 {
            return Err(row.wrong("exhibit", format!("{exhibit} is on this side twice")));
        }
        if exhibit != Exhibit::STAR && ![1, 3, 5, 7].contains(&size) {
            return Err(row.wrong("size", "an exhibit has 1, 3, 5 or 7 spaces"));
        }
        let (x, y) = (row.number("x", 0..=100)?, row.number("y", 0..=100)?);
        self.sizes[exhibit.index()] = size;
        self.places.push(Place {
            exhibit,
            size,
            x,
            y,
        });
        Ok(())
    }

    fn add_exits(&mut self, row: &Row) -> Result<(), Problem> {
        let from: Exhibit = row.name("exhibit")?;
        let (paths, tunnels) = (
            self.exits(row, from, "paths")?,
            self.exits(row, from, "tunnels")?,
        );
        if paths.is_empty() && from != Exhibit::STAR {
            return Err(row.wrong("paths", format!("{from} needs a way out")));
        }
        if self.size(from) >= 3 {
            for &path in &paths {
                self.space_indices[from.index()][path.to.index()] = Some(self.spaces.len() as u8);
                self.spaces.push(path);
            }
        }
        if self.spaces.len() > MAX_SPACES {
            return Err(row.wrong(
                "paths",
                format!("a side has at most {MAX_SPACES} laurel spaces"),
            ));
        }
        self.paths.extend(paths);
        self.tunnels.extend(tunnels);
        Ok(())
    }

    fn exits(&self, row: &Row, from: Exhibit, column: &str) -> Result<Vec<Path>, Problem> {
        let mut exits = Vec::new();
        for to in row.names::<Exhibit>(column)? {
            let fault = if self.size(to) == 0 {
                "is not on this side"
            } else if to.row() <= from.row() {
                "is not in a higher row, and nothing moves sideways or back"
            } else if exits.contains(&Path { from, to }) {
                "is named twice"
            } else {
                exits.push(Path { from, to });
                continue;
            };
            return Err(row.wrong(column, format!("{to} {fault}")));
        }
        Ok(exits)
    }
}
