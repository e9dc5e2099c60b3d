//! How many of the unseen tiles would do each thing to a gap.

use crate::ArkOfTheCovenant;
use crate::components::Kind;
use crate::rules::faces::{Edges, Face};
use crate::rules::state::State;
use std::cell::OnceCell;

/// Shares of the unseen tiles, for gaps with the same needs.
#[derive(Default)]
pub struct Odds {
    pub fits: f32,
    /// By side: it fits, and the road or city that comes in there goes no further.
    pub closes: [f32; 4],
    /// By two half-sides: it fits, and links the fields there.
    pub links_fields: [[f32; 8]; 8],
    /// By two sides: it fits, and links the roads or cities there.
    pub links_sides: [[f32; 4]; 4],
}

/// Worked out for each kind of gap when a search first meets one.
pub struct Unseen<'a> {
    /// Each design that is left, and its share of what is left.
    designs: Vec<(&'a [Face; 4], f32)>,
    by_needs: Vec<OnceCell<Box<Odds>>>,
}

impl<'a> Unseen<'a> {
    pub fn new(game: &'a ArkOfTheCovenant, state: &State) -> Self {
        let mut copies = vec![0u8; game.tiles.designs.len()];
        for &design in &state.pile {
            copies[usize::from(design)] += 1;
        }
        let left = (0..).zip(copies).filter(|&(_, copies)| copies > 0);
        let share = |(design, copies)| {
            (
                game.faces.turns(design),
                f32::from(copies) / state.pile.len() as f32,
            )
        };
        Self {
            designs: left.map(share).collect(),
            by_needs: (0..256).map(|_| OnceCell::new()).collect(),
        }
    }

    pub fn odds(&self, needs: Edges) -> &Odds {
        self.by_needs[needs.index()].get_or_init(|| self.count(needs))
    }

    fn count(&self, needs: Edges) -> Box<Odds> {
        let mut odds = Box::<Odds>::default();
        let touching = needs.halves();
        for &(faces, share) in &self.designs {
            // Whatever any of its turns would do, a tile can do.
            let (mut fits, mut closes) = (false, 0);
            let (mut fields, mut sides) = ([0u8; 8], [0u8; 8]);
            for face in faces.iter().filter(|face| face.edges.meet(needs)) {
                fits = true;
                for segment in &face.segments {
                    let met = segment.halves & touching;
                    let links = if segment.kind == Kind::Field {
                        &mut fields
                    } else {
                        &mut sides
                    };
                    halves(met).for_each(|half| links[half] |= met);
                    if segment.kind != Kind::Field && met == segment.halves {
                        closes |= met;
                    }
                }
            }
            odds.fits += if fits { share } else { 0.0 };
            for half in halves(touching) {
                halves(fields[half]).for_each(|other| odds.links_fields[half][other] += share);
            }
            for half in halves(touching & 0x55) {
                halves(sides[half] & 0x55)
                    .for_each(|other| odds.links_sides[half / 2][other / 2] += share);
                odds.closes[half / 2] += share * f32::from(closes >> half & 1);
            }
        }
        odds
    }
}

fn halves(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(first)
    })
}
