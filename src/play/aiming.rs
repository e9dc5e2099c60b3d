//! From a point of the table to the gesture that it stands for, and back.

use baize_pieces::{Cell, Gesture, Grid, Id, Placement, Point, Posture, Spot, Way};
use baize_table::{Place, Table};
use bevy::math::{IVec2, Vec2};

/// Centimetres from a legal spot's marker within which it wins over the area under the pointer,
/// and within which it catches a drop that missed its piece altogether.
const ON_THE_MARKER: f32 = 0.5;
const NEAR_MISS: f32 = 1.6;
/// How many cells away a legal place draws a shape to itself.
const PULL: f32 = 0.8;

fn spot_place(table: &Table, spot: &Spot) -> Place {
    table.locate(spot.on.as_ref(), spot.pose)
}

/// Where a gesture leaves its piece.
pub fn landing(table: &Table, way: &Way, gesture: &Gesture) -> Option<(Place, Posture)> {
    let on_spot = |id: &Id| {
        table
            .layout()
            .spot(id)
            .map(|spot| (spot_place(table, spot), spot.posture))
    };
    match (gesture, way) {
        (Gesture::Move { to, .. }, _) => on_spot(to),
        (Gesture::Trace { path, .. }, _) => on_spot(path.last()?),
        (Gesture::Place { at, .. }, Way::Place { grid, shape, .. }) => {
            let grid = table.layout().grid(grid)?;
            let place = table.locate(grid.on.as_ref(), grid.pose(shape, *at));
            Some((place, Posture::Upright))
        }
        _ => None,
    }
}

pub fn spot_under(table: &Table, at: Point, among: impl Fn(&Id) -> bool) -> Option<&Spot> {
    let mut spots = table.layout().spots.iter();
    spots.find(|spot| table.is_inside(spot.on.as_ref(), &spot.area, at) && among(&spot.id))
}

pub fn spot_at(table: &Table, at: Point, legal: &[Id], wrong: &[Id]) -> Option<Id> {
    let under = spot_under(table, at, |id| legal.contains(id) || wrong.contains(id));
    let markers = legal.iter().filter_map(|id| table.layout().spot(id));
    let markers = markers.map(|spot| {
        (
            Vec2::from(spot_place(table, spot).pose.at).distance(at.into()),
            spot,
        )
    });
    let nearest = markers
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .filter(|(distance, spot)| {
            let has_missed =
                under.is_none_or(|under| under.on != spot.on && !legal.contains(&under.id));
            *distance < if has_missed { NEAR_MISS } else { ON_THE_MARKER }
        });
    nearest
        .map(|(_, spot)| spot)
        .or(under)
        .map(|spot| spot.id.clone())
}

/// The first turn that fits a cell, counting from `turn` in `direction`.
pub fn fitting_turn(
    legal: &[Placement],
    wanted: Placement,
    turns: u8,
    direction: i8,
) -> Option<Placement> {
    let turn = |steps: u8| {
        (i16::from(wanted.turn) + i16::from(steps) * i16::from(direction)).rem_euclid(turns.into())
            as u8
    };
    (0..turns)
        .map(|steps| Placement {
            turn: turn(steps),
            ..wanted
        })
        .find(|placement| legal.contains(placement))
}

/// The nearest legal placement that looks like a shape held at a point with a turn.
pub fn nearest_fit(
    grid: &Grid,
    shape: &[Cell],
    legal: &[Placement],
    at: Point,
    turn: u8,
) -> Option<Placement> {
    let look = |turn: u8| {
        let mut cells = grid.covered(shape, Placement { cell: [0, 0], turn });
        cells.sort();
        let first = IVec2::from(cells.first().copied().unwrap_or_default());
        cells
            .into_iter()
            .map(|cell| IVec2::from(cell) - first)
            .collect::<Vec<_>>()
    };
    let alike: Vec<u8> = (0..grid.turns())
        .filter(|&other| look(other) == look(turn))
        .collect();
    let gap = |placement: &Placement| {
        let gap = Vec2::from(grid.pose(shape, *placement).at).distance(at.into());
        gap / grid.pitch + if placement.turn == turn { 0.0 } else { 0.01 }
    };
    (legal.iter().copied())
        .filter(|placement| alike.contains(&placement.turn) && gap(placement) < PULL)
        .min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

/// Whether a cell is close enough to the play for a click on it to be meant as a move.
pub fn is_near(legal: &[Placement], cell: [i32; 2]) -> bool {
    legal.iter().any(|placement| {
        (IVec2::from(placement.cell) - IVec2::from(cell))
            .abs()
            .max_element()
            <= 1
    })
}

/// The path after the traced piece reaches `at`, and an illegal last step if there is no way there.
/// Away from every spot there is no path.
pub fn trace(table: &Table, way: &Way, path: &[Id], at: Point) -> Option<(Vec<Id>, Option<Id>)> {
    let Way::Trace {
        from, paths, over, ..
    } = way
    else {
        return None;
    };
    let spot = &spot_under(table, at, |id| id == from || over.contains(id))?.id;
    Some(match extend(paths, path, spot) {
        _ if spot == from => (Vec::new(), None),
        Some(path) => (path, None),
        None => (path.to_vec(), Some(spot.clone())),
    })
}

/// The shortest legal path to a spot that keeps to what has been traced, which is cut back if it
/// has been there before. A quick pointer skips spots, and a tap names only the last.
fn extend(legal: &[Vec<Id>], traced: &[Id], to: &Id) -> Option<Vec<Id>> {
    let kept = &traced[..traced
        .iter()
        .position(|spot| spot == to)
        .map_or(traced.len(), |index| index + 1)];
    let ways_there = legal
        .iter()
        .filter(|path| path.last() == Some(to) && path.starts_with(kept));
    ways_there.min_by_key(|path| path.len()).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(spots: &str) -> Vec<Id> {
        spots.chars().map(|spot| spot.to_string().into()).collect()
    }

    #[test]
    fn a_trace_grows_fills_gaps_and_backs_up() {
        let legal = ["a", "ab", "abc", "d", "dc", "de", "dec"].map(path);
        let reach = |traced: &str, to: &str| extend(&legal, &path(traced), &to.into());
        assert_eq!(reach("a", "b"), Some(path("ab")));
        assert_eq!(reach("a", "c"), Some(path("abc")));
        assert_eq!(reach("", "c"), Some(path("dc")));
        assert_eq!(reach("abc", "a"), Some(path("a")));
        assert_eq!(reach("abc", "e"), None);
    }

    #[test]
    fn a_shape_is_drawn_to_a_legal_place_that_looks_the_same() {
        let grid = Grid {
            pitch: 1.0,
            ..Grid::default()
        };
        let (bar, legal) = (
            [[0, 0], [1, 0]],
            Placement {
                cell: [4, 2],
                turn: 0,
            },
        );
        let fit = |at, turn| nearest_fit(&grid, &bar, &[legal], at, turn);
        assert_eq!(fit([4.5, 2.7], 0), Some(legal));
        assert_eq!(fit([4.5, 2.0], 2), Some(legal));
        assert_eq!(fit([4.5, 2.0], 1), None);
        assert_eq!(fit([4.5, 3.0], 0), None);
    }

    #[test]
    fn a_tile_turns_the_least_that_makes_it_fit() {
        let at = |turn| Placement { cell: [1, 0], turn };
        let legal = [at(1), at(3)];
        assert_eq!(fitting_turn(&legal, at(1), 4, 1), Some(at(1)));
        assert_eq!(fitting_turn(&legal, at(0), 4, 1), Some(at(1)));
        assert_eq!(fitting_turn(&legal, at(0), 4, -1), Some(at(3)));
        assert_eq!(
            fitting_turn(
                &legal,
                Placement {
                    cell: [2, 0],
                    turn: 1
                },
                4,
                1
            ),
            None
        );
    }
}
