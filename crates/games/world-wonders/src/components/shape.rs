//! Footprints, and every way that each can lie.

use super::{Cell, Cells, MAX_SIDE};
use std::str::FromStr;

const MAX_PARTS: usize = 3;
const MAX_EXTENT: usize = 7;
const MAX_FORMS: usize = 400;

/// What a cell of a footprint asks of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    Land,
    /// Land, with a nugget symbol on the piece.
    Symbol,
    Water,
    Either,
    /// Any cell of the map. It is not covered.
    Gap,
}

/// One rigid part of a footprint, as it is written in its table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub width: u8,
    pub height: u8,
    /// Columns from the left and rows from the bottom.
    pub cells: Vec<([i32; 2], Footing)>,
}

impl Part {
    /// The cells after clockwise quarter turns, with the corner of their bounds at `[0, 0]`.
    pub fn turned(&self, turn: u8) -> impl Iterator<Item = ([i32; 2], Footing)> + '_ {
        let [right, top] = [self.width, self.height].map(|side| i32::from(side) - 1);
        self.cells.iter().map(move |&([x, y], footing)| {
            let turned = [[x, y], [y, right - x], [right - x, top - y], [top - y, x]];
            (turned[usize::from(turn % 4)], footing)
        })
    }
}

impl FromStr for Part {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.split('/').count() > MAX_EXTENT || text.split('/').any(|row| row.len() > MAX_EXTENT)
        {
            return Err(format!("{text:?} is over {MAX_EXTENT} cells across"));
        }
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(text.rsplit('/')) {
            for (x, letter) in (0..).zip(row.chars()) {
                let footing = match letter.to_ascii_uppercase() {
                    '.' => continue,
                    '#' | 'L' | 'N' => Footing::Land,
                    '$' => Footing::Symbol,
                    'W' => Footing::Water,
                    'A' => Footing::Either,
                    '?' => Footing::Gap,
                    _ => return Err(format!("{letter:?} is not one of . # L N $ W A ?")),
                };
                cells.push(([x, y], footing));
            }
        }
        let all = Cells::clipped(cells.iter().map(|cell| cell.0));
        let is_tight = all.iter().any(|cell| cell.x() == 0) && all.iter().any(|cell| cell.y() == 0);
        if all.groups().count() != 1 || !is_tight || cells.iter().all(|cell| cell.1 == Footing::Gap)
        {
            return Err(format!(
                "{text:?} is not one connected shape without a blank margin"
            ));
        }
        let extent = |axis: usize| {
            cells
                .iter()
                .map(|cell| cell.0[axis] as u8 + 1)
                .max()
                .unwrap_or(0)
        };
        Ok(Self {
            width: extent(0),
            height: extent(1),
            cells,
        })
    }
}

/// How one part lies in a [`Form`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lie {
    /// The lower left corner of its bounds, from the form's.
    pub corner: [i32; 2],
    /// Clockwise quarter turns.
    pub turn: u8,
}

/// One way for a whole footprint to lie, with the corner of its bounds on `a1`.
#[derive(Clone, Debug)]
pub struct Form {
    /// All that it covers.
    pub cells: Cells,
    /// The cells that must be land, and those that must be Water.
    pub land: Cells,
    pub water: Cells,
    pub gaps: Cells,
    pub symbols: Cells,
    /// One for each of the shape's parts.
    pub lies: Vec<Lie>,
    spots: Vec<(Cell, Footing)>,
}

impl Form {
    /// `None` if the parts overlap, are apart, or would fit on no map.
    fn of(parts: &[Part], mut lies: Vec<Lie>) -> Option<Self> {
        for axis in [0, 1] {
            let least = lies.iter().map(|lie| lie.corner[axis]).min()?;
            lies.iter_mut().for_each(|lie| lie.corner[axis] -= least);
        }
        let mut spots = Vec::new();
        for (part, lie) in parts.iter().zip(&lies) {
            for ([x, y], footing) in part.turned(lie.turn) {
                spots.push((Cell::at([x + lie.corner[0], y + lie.corner[1]])?, footing));
            }
        }
        spots.sort_unstable();
        let with = |footing| -> Cells {
            spots
                .iter()
                .filter(|spot| spot.1 == footing)
                .map(|spot| spot.0)
                .collect()
        };
        let all: Cells = spots.iter().map(|spot| spot.0).collect();
        let (gaps, symbols) = (with(Footing::Gap), with(Footing::Symbol));
        let (land, water) = (with(Footing::Land) | symbols, with(Footing::Water));
        (all.len() as usize == spots.len() && all.groups().count() == 1).then_some(Self {
            cells: all - gaps,
            land,
            water,
            gaps,
            symbols,
            lies,
            spots,
        })
    }

    /// The corners at which it lies on the right terrain. `land` and `water` are the vacant cells.
    #[inline]
    pub fn corners(&self, land: Cells, water: Cells, map: Cells) -> Cells {
        let mut corners = map;
        for &(cell, footing) in &self.spots {
            let allowed = match footing {
                Footing::Land | Footing::Symbol => land,
                Footing::Water => water,
                Footing::Either => land | water,
                Footing::Gap => map,
            };
            corners &= allowed.moved_from(cell);
        }
        corners
    }

    /// The corners at which it covers any of some cells.
    #[inline]
    pub fn corners_over(&self, cells: Cells) -> Cells {
        let covered = self.spots.iter().filter(|spot| spot.1 != Footing::Gap);
        covered.map(|spot| cells.moved_from(spot.0)).collect()
    }

    /// The corner at which it covers exactly these cells.
    fn corner_for(&self, cells: Cells) -> Option<Cell> {
        let ([x, y], [own_x, own_y]) = (cells.first()?.point(), self.cells.first()?.point());
        let corner = Cell::at([x - own_x, y - own_y])?;
        let stays = |spot: &(Cell, Footing)| spot.0.x() + corner.x() < MAX_SIDE;
        (self.cells.moved_to(corner) == cells && self.spots.iter().all(stays)).then_some(corner)
    }
}

/// A footprint of one part, or of several that must touch.
#[derive(Clone, Debug)]
pub struct Shape {
    pub parts: Vec<Part>,
    /// No two are alike, and the first has every part unturned.
    pub forms: Vec<Form>,
}

impl Shape {
    /// How many cells it covers.
    pub fn size(&self) -> u32 {
        self.forms[0].cells.len()
    }

    /// Each form that covers exactly these cells, with its corner. They differ only in footing.
    pub fn matches(&self, cells: Cells) -> impl Iterator<Item = (&Form, Cell)> {
        (self.forms.iter()).filter_map(move |form| Some((form, form.corner_for(cells)?)))
    }

    pub(super) fn never_turned(mut self) -> Self {
        self.forms.truncate(1);
        self
    }
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split('+').map(|part| part.trim().parse());
        let parts: Vec<Part> = parts.collect::<Result<_, _>>()?;
        if parts.len() > MAX_PARTS {
            return Err(format!("{text:?} has more than {MAX_PARTS} parts"));
        }
        let too_many = || format!("{text:?} can lie in more than {MAX_FORMS} ways");
        let mut forms = arrangements(&parts).ok_or_else(too_many)?;
        // The second part may touch only the third.
        if let [first, second, third] = &parts[..]
            && second != third
        {
            let swapped = [first, third, second].map(Part::clone);
            let mut more = arrangements(&swapped).ok_or_else(too_many)?;
            more.iter_mut().for_each(|form| form.lies.swap(1, 2));
            add_distinct(&mut forms, more.into_iter());
            if forms.len() > MAX_FORMS {
                return Err(too_many());
            }
        }
        if forms.is_empty() {
            return Err(format!("{text:?} fits on no map"));
        }
        Ok(Self { parts, forms })
    }
}

/// The forms in which each part touches an earlier one, or `None` if there are too many.
fn arrangements(parts: &[Part]) -> Option<Vec<Form>> {
    let alone = (0..4).map(|turn| {
        vec![Lie {
            corner: [0, 0],
            turn,
        }]
    });
    let mut forms = Vec::new();
    add_distinct(&mut forms, alone.filter_map(|lies| Form::of(parts, lies)));
    for part in &parts[1..] {
        for form in std::mem::take(&mut forms) {
            let joined = joins(&form, part).into_iter();
            let lies = joined.map(|lie| [&form.lies[..], &[lie]].concat());
            add_distinct(&mut forms, lies.filter_map(|lies| Form::of(parts, lies)));
            if forms.len() > MAX_FORMS {
                return None;
            }
        }
    }
    Some(forms)
}

/// Every way to put a cell of the part next to a cell of the form.
fn joins(form: &Form, part: &Part) -> Vec<Lie> {
    let mut lies = Vec::new();
    for turn in 0..4 {
        for ([x, y], _) in part.turned(turn) {
            for [to_x, to_y] in form.cells.iter().map(Cell::point) {
                for [step_x, step_y] in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
                    let lie = Lie {
                        corner: [to_x + step_x - x, to_y + step_y - y],
                        turn,
                    };
                    if !lies.contains(&lie) {
                        lies.push(lie);
                    }
                }
            }
        }
    }
    lies
}

fn add_distinct(forms: &mut Vec<Form>, more: impl Iterator<Item = Form>) {
    for form in more {
        if !forms.iter().any(|known| known.spots == form.spots) {
            forms.push(form);
        }
    }
}
