//! From a point of the table to the gesture that it stands for, and back.

use baize_pieces::{Gesture, Id, Placement, Point, Posture, Spot, Way};
use baize_table::{Place, Table};
use bevy::math::{IVec2, Vec2};

/// Centimetres from a legal spot's marker within which it wins over the area under the pointer,
/// and within which it catches a drop that missed its piece altogether.
const ON_THE_MARKER: f32 = 0.5;
const NEAR_MISS: f32 = 1.6;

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
        (Gesture::Place { at, .. }, Way::Place { grid, .. }) => Some((
            table.locate(None, table.layout().grid(grid)?.pose(*at)),
            Posture::Upright,
        )),
        _ => None,
    }
}

fn spot_under(table: &Table, at: Point, among: impl Fn(&Id) -> bool) -> Option<&Spot> {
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
