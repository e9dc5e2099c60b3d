//! How much a table can hold. All are well above what real tables reach.

use crate::Contents;
use baize_pieces::Item;
use baize_rules::Problem;
use std::ops::RangeInclusive;

pub const PIECE_LIMIT: usize = 20_000;
/// Bags inside bags.
pub const DEPTH_LIMIT: usize = 32;
/// In characters.
pub const NAME_LIMIT: usize = 80;
pub const NOTE_LIMIT: usize = 400;
pub const SCALES: RangeInclusive<f32> = 0.25..=4.0;
pub(crate) const GUIDE_LIMIT: usize = 2_000;
pub(crate) const CELL_LIMIT: usize = 10_000;

pub(crate) fn check_count(pieces: usize) -> Result<(), Problem> {
    if pieces > PIECE_LIMIT {
        return Err(Problem::new(format!(
            "That makes {pieces} pieces, and a table holds at most 20,000; delete some first."
        )));
    }
    Ok(())
}

fn depth(item: &Item) -> usize {
    let deepest = item.within().map(depth).max();
    deepest.map_or(0, |deepest| deepest + 1)
}

pub(crate) fn check(contents: &Contents) -> Result<(), Problem> {
    check_count(contents.count())?;
    if let Some(bag) = contents.items().find(|item| depth(item) > DEPTH_LIMIT) {
        return Err(Problem::new(format!(
            "That puts bags more than {DEPTH_LIMIT} deep in {:?}; take some out of one another.",
            bag.name
        )));
    }
    if contents.guides.len() > GUIDE_LIMIT {
        return Err(Problem::new(format!(
            "A table holds at most {GUIDE_LIMIT} snap points, grids and zones; delete some first."
        )));
    }
    Ok(())
}
