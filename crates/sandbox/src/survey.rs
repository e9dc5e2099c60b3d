//! What lies on what. Flat pieces lie in the order they were put down, and figures stand on them.

use crate::kit::Bulk;
use baize_pieces::{Bounds, Point, Pose};
use std::collections::HashMap;

/// The side of the squares by which neighbours are found.
const SQUARE: f32 = 5.0;
/// Pieces may overlap by this much and still lie side by side.
const GRAZE: f32 = 0.06;
const TALL: f32 = 1.0;

/// A pile's footprint, and once it is surveyed its height.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stand {
    pub pose: Pose,
    pub bulk: Bulk,
    /// Where physics left it. It still sinks if what held it up is taken away.
    pub fell_to: Option<f32>,
    pub base: f32,
    /// The stand under its middle.
    pub on: Option<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct Survey {
    pub stands: Vec<Stand>,
    /// Each stand comes after those that it rests on.
    pub order: Vec<usize>,
    squares: HashMap<[i32; 2], Vec<usize>>,
}

impl Stand {
    pub fn top(&self) -> f32 {
        self.base + self.bulk.height
    }

    pub fn at(self, at: Point) -> Self {
        Self {
            pose: Pose { at, ..self.pose },
            ..self
        }
    }

    pub fn outline(&self) -> Vec<Point> {
        let [x, y] = self.bulk.half;
        if self.bulk.is_round {
            let rim =
                (0..24u8).map(|step| self.pose.turned(15.0 * f32::from(step)).outer([0.0, x]));
            return rim.collect();
        }
        Bounds::centred([2.0 * x, 2.0 * y])
            .corners()
            .map(|corner| self.pose.outer(corner))
            .into()
    }

    /// How far it reaches from its middle along the axes of something turned so.
    fn reach(&self, turn: f32) -> Point {
        let [x, y] = self.bulk.half;
        if self.bulk.is_round {
            return [x, y];
        }
        let (sin, cos) = (self.pose.turn - turn).to_radians().sin_cos();
        [x * cos.abs() + y * sin.abs(), x * sin.abs() + y * cos.abs()]
    }

    pub fn bounds(&self) -> Bounds {
        let (at, reach) = (self.pose.at, self.reach(0.0));
        Bounds {
            min: [0, 1].map(|axis| at[axis] - reach[axis]),
            max: [0, 1].map(|axis| at[axis] + reach[axis]),
        }
    }

    pub fn contains(&self, at: Point) -> bool {
        let [x, y] = self.pose.inner(at);
        x.abs() <= self.bulk.half[0] && y.abs() <= self.bulk.half[1]
    }

    pub fn distance(&self, at: Point) -> f32 {
        (self.pose.at[0] - at[0]).hypot(self.pose.at[1] - at[1])
    }

    pub fn overlaps(&self, other: &Stand) -> bool {
        if self.bulk.is_round && other.bulk.is_round {
            return self.distance(other.pose.at) < self.bulk.half[0] + other.bulk.half[0] - GRAZE;
        }
        let meets = |one: &Stand, other: &Stand| {
            let (gap, reach) = (one.pose.inner(other.pose.at), other.reach(one.pose.turn));
            (0..2).all(|axis| gap[axis].abs() < one.bulk.half[axis] + reach[axis] - GRAZE)
        };
        meets(self, other) && meets(other, self)
    }

    /// Whether the two cannot both be where they are: a figure goes on top only of a block, and
    /// nothing hangs by its edge from a tall stack.
    pub fn is_blocked_by(&self, other: &Stand) -> bool {
        let is_carried = other.bulk.bears && other.contains(self.pose.at);
        let is_in_the_way = if other.bulk.is_flat {
            other.bulk.height > TALL
        } else {
            !self.bulk.is_flat
        };
        is_in_the_way && !is_carried
    }

    fn squares(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let Bounds { min, max } = self.bounds();
        let [[west, south], [east, north]] =
            [min, max].map(|at| at.map(|v| (v / SQUARE).floor() as i32));
        (south..=north).flat_map(move |y| (west..=east).map(move |x| [x, y]))
    }
}

impl Survey {
    pub fn of(stands: Vec<Stand>) -> Self {
        let mut order: Vec<usize> = (0..stands.len()).collect();
        order.sort_by_key(|&index| {
            let stand = &stands[index];
            (
                stand.fell_to.is_some(),
                stand.fell_to.is_none() && !stand.bulk.is_flat,
            )
        });
        let mut survey = Self {
            stands,
            ..Self::default()
        };
        for &index in &order {
            let (base, on) = survey.support(&survey.stands[index], |_| true);
            (survey.stands[index].base, survey.stands[index].on) = (base, on);
            survey.file(index);
        }
        Self { order, ..survey }
    }

    fn file(&mut self, index: usize) {
        for square in self.stands[index].squares() {
            self.squares.entry(square).or_default().push(index);
        }
    }

    /// Keeps others from being put in the same place.
    pub fn reserve(&mut self, stand: Stand) {
        self.stands.push(stand);
        self.file(self.stands.len() - 1);
    }

    /// The stands near enough to touch one, the latest first. Some may come twice.
    pub fn near(&self, stand: &Stand) -> impl Iterator<Item = (usize, &Stand)> + use<'_> {
        let filed = stand
            .squares()
            .filter_map(|square| self.squares.get(&square));
        filed
            .flat_map(|filed| filed.iter().rev())
            .map(|&index| (index, &self.stands[index]))
    }

    /// The height at which something would rest on the stands that `count`, and the one under its middle.
    pub fn support(&self, stand: &Stand, counts: impl Fn(usize) -> bool) -> (f32, Option<usize>) {
        let (mut base, mut on) = (0.0, None::<(f32, usize)>);
        for (index, other) in self.near(stand) {
            let top = other.top();
            let can_bear = match stand.fell_to {
                Some(height) => other.base < height,
                None if other.bulk.is_flat => true,
                None => !stand.bulk.is_flat && !stand.is_blocked_by(other),
            };
            if can_bear
                && on.is_none_or(|(under, _)| top > under)
                && counts(index)
                && stand.overlaps(other)
            {
                base = top.max(base);
                on = other.contains(stand.pose.at).then_some((top, index)).or(on);
            }
        }
        (
            stand.fell_to.map_or(base, |height| height.min(base)),
            on.map(|(_, index)| index),
        )
    }

    /// The nearest place on the table at which something would touch nothing that `bars` it.
    pub fn room_for(
        &self,
        stand: Stand,
        table: Bounds,
        bars: impl Fn(usize, &Stand, &Stand) -> bool,
    ) -> Option<Point> {
        self.room_where(stand, table, |_| true, bars)
    }

    /// The same, among the places that `suit`.
    pub fn room_where(
        &self,
        stand: Stand,
        table: Bounds,
        suits: impl Fn(&Stand) -> bool,
        bars: impl Fn(usize, &Stand, &Stand) -> bool,
    ) -> Option<Point> {
        let stand = stand.at(shifted(stand.pose.at, onto(table, stand.bounds())));
        let [x, y] = stand.bulk.half;
        let (finest, furthest) = (
            (x.min(y) / 3.0).max(0.25),
            table.size()[0].hypot(table.size()[1]),
        );
        // Far away nobody minds a gap, and a full table is searched in good time.
        let radii = std::iter::successors(Some(0.0), |radius: &f32| {
            Some(radius + finest.max(radius / 12.0))
        });
        let ring = |radius: f32| {
            let steps = (radius * 6.3 / finest).clamp(1.0, 72.0) as u8;
            (0..steps).map(move |step| {
                Pose::at(stand.pose.at)
                    .turned(360.0 * f32::from(step) / f32::from(steps))
                    .outer([radius, 0.0])
            })
        };
        radii
            .take_while(|&radius| radius < furthest)
            .flat_map(ring)
            .find(|&at| {
                let there = stand.at(at);
                onto(table.grown(0.01), there.bounds()) == [0.0; 2]
                    && !(self.near(&there))
                        .any(|(index, other)| bars(index, &there, other) && there.overlaps(other))
                    && suits(&there)
            })
    }
}

pub(crate) fn shifted(at: Point, by: Point) -> Point {
    [at[0] + by[0], at[1] + by[1]]
}

/// The least shift that brings something onto the table. What is too large is centred.
pub(crate) fn onto(table: Bounds, bounds: Bounds) -> Point {
    [0, 1].map(|axis| {
        let (least, most) = (
            table.min[axis] - bounds.min[axis],
            table.max[axis] - bounds.max[axis],
        );
        if least <= most {
            0f32.clamp(least, most)
        } else {
            least.midpoint(most)
        }
    })
}
