//! How much a table can hold. All are well above what real tables reach.

use crate::Contents;
use baize_pieces::{Guide, Item, Key, Kind};
use baize_rules::Problem;
use std::ops::RangeInclusive;

pub const PIECE_LIMIT: usize = 20_000;
/// Bags inside bags.
pub const DEPTH_LIMIT: usize = 32;
/// In characters.
pub const NAME_LIMIT: usize = 80;
pub const NOTE_LIMIT: usize = 400;
pub const SCALES: RangeInclusive<f32> = 0.25..=4.0;
/// On the table, and on any one board.
pub const GUIDE_LIMIT: usize = 2_000;
pub(crate) const CELL_LIMIT: usize = 10_000;

/// Of a shared table, whose memory is a server's.
pub(crate) const BYTE_LIMIT: usize = 16 << 20;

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

fn guide_bytes(guide: &Guide) -> usize {
    let families = guide
        .accepts
        .iter()
        .map(|family| size_of::<String>() + family.len());
    size_of::<Guide>() + families.sum::<usize>()
}

/// About how much memory it takes.
pub(crate) fn bytes(item: &Item) -> usize {
    let keys = [Some(&item.model), item.face.as_ref(), item.back.as_ref()];
    let note = if let Kind::Note(text) = &item.kind {
        text
    } else {
        ""
    };
    let words = [&item.name, &item.family, &item.description, note];
    let words = keys.into_iter().flatten().map(Key::as_str).chain(words);
    size_of::<Item>()
        + words.map(str::len).sum::<usize>()
        + item.guides.iter().map(guide_bytes).sum::<usize>()
        + item.within().map(bytes).sum::<usize>()
}

impl Contents {
    pub(crate) fn bytes(&self) -> usize {
        (self.items().map(bytes))
            .chain(self.guides.iter().map(guide_bytes))
            .sum()
    }
}

pub(crate) fn check_bytes(bytes: usize) -> Result<(), Problem> {
    if bytes > BYTE_LIMIT {
        return Err(Problem::new(
            "That comes to over 16 MB of pieces, not counting their pictures; use fewer.",
        ));
    }
    Ok(())
}

pub(crate) fn check_shared(contents: &Contents) -> Result<(), Problem> {
    check_bytes(contents.bytes())
}
