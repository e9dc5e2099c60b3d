//! Smooth curves through a few points, and the outlines of tubes and fur.

use baize_art::plane::{between, distance, heading, right_of, step, towards};
use baize_art::{curve, space};
use baize_pieces::Point;

/// A point on the middle line of a tube, and the radius there.
pub type Knot = [f32; 3];

pub fn place([x, y, _]: Knot) -> Point {
    [x, y]
}

/// A curve through knots, each of which may be a corner.
pub fn spline(knots: &[(Knot, bool)], is_closed: bool) -> Vec<Knot> {
    let count = knots.len();
    let at = |index: usize| match is_closed {
        true => knots[(index + count - 1) % count],
        false => knots[index.saturating_sub(1).min(count - 1)],
    };
    let gap = |a: Knot, b: Knot| distance(place(a), place(b)).max(1e-3);
    let blend = |a: Knot, b: Knot, t: f32| space::step(a, space::sub(b, a), t);
    let mut curve = Vec::new();
    for index in 0..count - usize::from(!is_closed) {
        let [before, from, to, after] = [0, 1, 2, 3].map(|offset| at(index + offset));
        let long = gap(from.0, to.0);
        let handle = |(end, is_corner): (Knot, bool), behind: Knot, ahead: Knot| {
            let behind = if is_corner { end } else { behind };
            let span = (gap(behind, ahead) + gap(behind, end) + long) / 2.0;
            space::step(end, space::sub(ahead, behind), long / span / 2.9)
        };
        let (b, c) = (handle(from, before.0, to.0), handle(to, after.0, from.0));
        let steps = (long / 2.0).ceil().clamp(4.0, 14.0) as u8;
        let steps = if from.1 && to.1 { 1 } else { steps };
        curve.extend((0..steps).map(|i| {
            let t = f32::from(i) / f32::from(steps);
            let middle = blend(b, c, t);
            let first = blend(blend(from.0, b, t), middle, t);
            blend(first, blend(middle, blend(c, to.0, t), t), t)
        }));
    }
    if !is_closed {
        curve.push(knots[count - 1].0);
    }
    curve
}

/// The edge of all the discs along a spine.
pub fn sleeve(spine: &[Knot]) -> Vec<Point> {
    let last = spine.len() - 1;
    // Where a tube narrows, its edge touches each disc ahead of the disc's widest point.
    let angles = |index: usize| {
        let (a, b) = (spine[index.saturating_sub(1)], spine[(index + 1).min(last)]);
        let slope = (a[2] - b[2]) / distance(place(a), place(b)).max(1e-3);
        let ahead = (b[1] - a[1]).atan2(b[0] - a[0]);
        [ahead, slope.clamp(-0.95, 0.95).acos()].map(f32::to_degrees)
    };
    let mut edge = Vec::new();
    let mut put = |index: usize, angle: f32| {
        let at = step(place(spine[index]), heading(angle), spine[index][2]);
        let near = &spine[index.saturating_sub(7)..=(index + 7).min(last)];
        if near
            .iter()
            .all(|&k| distance(at, place(k)) > k[2] * 0.985 - 0.02)
        {
            edge.push(at);
        }
    };
    for (end, sign) in [(last, -1.0), (0, 1.0)] {
        for index in 0..=last {
            let index = if end == 0 { last - index } else { index };
            put(index, angles(index)[0] + sign * angles(index)[1]);
        }
        let [ahead, spread] = angles(end);
        let sweep = 2.0 * if end == 0 { 180.0 - spread } else { spread };
        let steps = (5.0 + 1.2 * spine[end][2]) as u8;
        for i in 1..steps {
            put(
                end,
                ahead + sign * spread + sweep * f32::from(i) / f32::from(steps),
            );
        }
    }
    edge
}

/// The points round an ellipse, turned clockwise by some degrees.
pub fn oval(centre: Point, [across, down]: Point, turn: f32) -> Vec<Point> {
    let steps = (9.0 + 3.0 * across.max(down)).min(48.0) as u8;
    let axis = heading(turn);
    let point = |index: u8| {
        let [x, y] = heading(360.0 * f32::from(index) / f32::from(steps));
        step(step(centre, axis, x * across), right_of(axis), y * down)
    };
    (0..steps).map(point).collect()
}

pub fn clockwise(mut outline: Vec<Point>) -> Vec<Point> {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    if sides.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f32>() < 0.0 {
        outline.reverse();
    }
    outline
}

/// A clockwise outline with tufts that hang down and back, or with curls if `height` is negative.
pub fn furred(outline: &[Point], height: f32) -> Vec<Point> {
    let ring = [outline, &outline[..1]].concat();
    let long = curve::length(&ring);
    let tufts = (long / (2.6 + 1.5 * height.abs())).ceil();
    let at = |tuft: f32| curve::along(&ring, long * tuft / tufts).0;
    let mut edge = Vec::new();
    for tuft in 0..tufts as u16 {
        let (from, to) = (at(f32::from(tuft)), at(f32::from(tuft + 1)));
        let way = towards(from, to);
        let mut put = |share: f32, out: f32| {
            edge.push(step(
                between(from, to, share),
                right_of(way),
                -out * height.abs(),
            ));
        };
        let flow = way[1] - 0.5 * way[0];
        let size = 0.75 + 0.15 * f32::from(tuft * 2 % 3);
        let profile: &[Point] = match () {
            () if height < 0.0 => &[[0.1, 0.5], [0.3, 0.9], [0.5, 1.0], [0.7, 0.9], [0.9, 0.5]],
            () if flow > 0.0 => &[[0.6, 0.7], [1.15, 1.0]],
            () => &[[-0.15, 1.0], [0.4, 0.7]],
        };
        put(0.0, -0.1);
        profile
            .iter()
            .for_each(|&[share, out]| put(share, out * size));
    }
    edge
}

/// The knots that keep a curve within a tolerance, with none further apart than `longest`.
pub fn thinned(curve: &[Knot], tolerance: f32, longest: f32) -> Vec<Knot> {
    let (first, last) = (curve[0], curve[curve.len() - 1]);
    let run = space::sub(last, first);
    let stray = |index: usize| {
        let offset = space::sub(curve[index], first);
        let share = space::dot(offset, run) / space::dot(run, run).max(1e-6);
        space::length(space::step(offset, run, -share.clamp(0.0, 1.0)))
    };
    let split = match (1..curve.len() - 1).max_by(|&a, &b| stray(a).total_cmp(&stray(b))) {
        Some(worst) if stray(worst) > tolerance => worst,
        Some(_) if space::length(run) > longest => curve.len() / 2,
        _ => return vec![first, last],
    };
    let mut kept = thinned(&curve[..=split], tolerance, longest);
    kept.pop();
    kept.extend(thinned(&curve[split..], tolerance, longest));
    kept
}
