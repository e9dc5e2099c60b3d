//! Shares out a tile's open ground among its symbols and the places where followers go.

use super::plan::{Disc, Plan};
use super::road::Road;
use crate::art::motifs;
use crate::components::Design;
use baize_art::plane::{distance, right_of, step};
use baize_art::{Scatter, curve};
use baize_pieces::{Point, contains};

/// Half a follower's width.
const FOLLOWER: f32 = 18.0;
/// From the middle of a road to the middle of an oasis.
const OASIS_OFFSET: f32 = 13.5;
/// Symbols shrink when crowded, but no further than this.
const SMALLEST: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Scroll,
    Oasis,
    Sheep,
    Wolf,
}

impl Symbol {
    pub fn radius(self) -> f32 {
        match self {
            Self::Scroll => motifs::SCROLL,
            Self::Oasis => motifs::OASIS,
            Self::Sheep => motifs::SHEEP,
            Self::Wolf => motifs::WOLF,
        }
    }
}

/// A symbol in its place.
pub struct Mark {
    pub symbol: Symbol,
    pub segment: usize,
    pub disc: Disc,
}

pub struct Places {
    pub marks: Vec<Mark>,
    /// By segment.
    pub stands: Vec<Point>,
}

impl Places {
    pub fn on(plan: &Plan, design: &Design) -> Self {
        let mut claims = Vec::new();
        for (index, segment) in design.segments.iter().enumerate() {
            let road = plan.road(index);
            let ground = road.map_or_else(
                || open_ground(plan, index),
                |road| roadside(plan, road, &[0.0]),
            );
            for (symbol, count) in [
                (Symbol::Scroll, segment.scrolls),
                (Symbol::Oasis, segment.oases),
                (Symbol::Sheep, segment.sheep),
                (Symbol::Wolf, segment.wolves),
            ] {
                for _ in 0..count {
                    let sites = road.map_or_else(
                        || ground.clone(),
                        |road| roadside(plan, road, &[-OASIS_OFFSET, OASIS_OFFSET]),
                    );
                    claims.push(Claim {
                        symbol: Some(symbol),
                        segment: index,
                        sites,
                    });
                }
            }
            claims.push(Claim {
                symbol: None,
                segment: index,
                sites: ground,
            });
        }

        let settled = settle(&claims);
        let mut places = Self {
            marks: Vec::new(),
            stands: Vec::new(),
        };
        for (index, (claim, site)) in claims.iter().zip(&settled).enumerate() {
            let Some(symbol) = claim.symbol else {
                places.stands.push(site.at);
                continue;
            };
            let neighbours = claims
                .iter()
                .zip(&settled)
                .enumerate()
                .filter(|&(other, (claim, _))| other != index && claim.symbol.is_some());
            let fit = neighbours
                .map(|(_, (other, its))| {
                    distance(site.at, its.at) / (claim.radius() + other.radius())
                })
                .fold(site.radius / claim.radius(), f32::min);
            let disc = Disc {
                at: site.at,
                radius: symbol.radius() * fit.clamp(SMALLEST, 1.0),
            };
            places.marks.push(Mark {
                symbol,
                segment: claim.segment,
                disc,
            });
        }
        places
    }

    pub fn oases(&self, segment: usize) -> Vec<Disc> {
        let own = self
            .marks
            .iter()
            .filter(|mark| mark.segment == segment && mark.symbol == Symbol::Oasis);
        own.map(|mark| mark.disc).collect()
    }

    /// How far a point is from the nearest symbol.
    pub fn room(&self, at: Point) -> f32 {
        self.marks
            .iter()
            .map(|mark| mark.disc.gap(at))
            .fold(f32::INFINITY, f32::min)
    }
}

/// Something that needs a place: a symbol, or else a follower.
struct Claim {
    symbol: Option<Symbol>,
    segment: usize,
    /// The places that it could have, each with the room round it. Never empty.
    sites: Vec<Disc>,
}

impl Claim {
    fn radius(&self) -> f32 {
        self.symbol.map_or(FOLLOWER, Symbol::radius)
    }

    /// How badly a site suits it, whatever else is on the tile.
    fn cramp(&self, site: Disc) -> f32 {
        let (weight, liking) = if self.symbol.is_some() {
            (14.0, 5.0)
        } else {
            (4.0, 1.0)
        };
        // A follower that has to overhang something must still be plainly on its own ground.
        let astray = (8.0 - site.radius).max(0.0).powi(2);
        weight * (self.radius() - site.radius).max(0.0).powi(2) + 30.0 * astray
            - liking * site.radius
    }

    /// How badly it gets in the way of another that far off.
    fn clash(&self, other: &Self, apart: f32) -> f32 {
        let (weight, margin) = match (self.symbol, other.symbol) {
            (Some(_), Some(_)) => (10.0, 1.0),
            // A tile holds one follower at most, so stands need only be told apart.
            (None, None) => {
                return 0.4 * (2.0 * FOLLOWER - apart).max(0.0).powi(2)
                    + 12.0 * (22.0 - apart).max(0.0).powi(2);
            }
            _ => (3.0, 2.0),
        };
        weight
            * (self.radius() + other.radius() + margin - apart)
                .max(0.0)
                .powi(2)
    }
}

/// Moves each claim in turn to its best site, from several starts, and keeps the best outcome.
fn settle(claims: &[Claim]) -> Vec<Disc> {
    let cost = |sites: &[Disc], index: usize, site: Disc| {
        let others = (0..claims.len()).filter(|&other| other != index);
        let clashes = others
            .map(|other| claims[index].clash(&claims[other], distance(site.at, sites[other].at)));
        (claims[index].cramp(site), clashes.sum::<f32>())
    };
    let mut scatter = Scatter::named("places");
    let starts = if claims.iter().any(|claim| claim.symbol.is_some()) {
        10
    } else {
        2
    };
    let outcomes = (0..starts).map(|_| {
        let mut sites: Vec<Disc> = claims
            .iter()
            .map(|claim| scatter.pick(&claim.sites))
            .collect();
        for index in (0..claims.len()).cycle().take(4 * claims.len()) {
            let mut least = f32::INFINITY;
            for &site in &claims[index].sites {
                let (cramp, clashes) = cost(&sites, index, site);
                if cramp + clashes < least {
                    (least, sites[index]) = (cramp + clashes, site);
                }
            }
        }
        let costs = (0..claims.len()).map(|index| cost(&sites, index, sites[index]));
        (
            costs
                .map(|(cramp, clashes)| cramp + clashes / 2.0)
                .sum::<f32>(),
            sites,
        )
    });
    outcomes
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, sites)| sites)
        .unwrap_or_default()
}

/// The roomier points of a grid over a city or field.
fn open_ground(plan: &Plan, segment: usize) -> Vec<Disc> {
    let area = &plan.areas[segment];
    let grid = (-18..=18).flat_map(|x| (-18..=18).map(move |y| [x, y].map(|v| v as f32 * 2.5)));
    let site = |at| Disc {
        at,
        radius: plan.room(at),
    };
    let mut sites: Vec<Disc> = grid.filter(|&at| contains(area, at)).map(site).collect();
    let roomiest = sites
        .iter()
        .map(|site| site.radius)
        .fold(f32::MIN, f32::max);
    sites.retain(|site| site.radius >= (roomiest - 6.0).min(9.0));
    if sites.is_empty() {
        sites.push(site(area.first().copied().unwrap_or_default()));
    }
    sites
}

/// Points along a road, at each of the offsets to its right.
fn roadside(plan: &Plan, road: &Road, offsets: &[f32]) -> Vec<Disc> {
    let length = curve::length(&road.line);
    let points = (3..=21).map(|index| curve::along(&road.line, length * index as f32 / 24.0));
    points
        .flat_map(|(at, ahead)| {
            offsets
                .iter()
                .map(move |&offset| step(at, right_of(ahead), offset))
        })
        // The margin keeps an oasis from seeming to dam the field beside the road.
        .map(|at| Disc {
            at,
            radius: plan.room_ignoring(Some(road.segment), at) - 2.0,
        })
        .collect()
}
