use crate::plane::distance;
use baize_pieces::Point;

/// Chance for decoration: the same name always scatters things in the same way.
#[derive(Clone, Debug)]
pub struct Scatter(u64);

impl Scatter {
    pub fn named(name: &str) -> Self {
        // FNV-1a.
        Self(name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }

    /// From 0 up to but not including 1, by SplitMix64.
    fn share(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.share()
    }

    pub fn chance(&mut self, likelihood: f32) -> bool {
        self.share() < likelihood
    }

    /// One of the choices, of which there must be some.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.share() * choices.len() as f32) as usize]
    }

    /// A point in the rectangle between two corners.
    pub fn point(&mut self, [min, max]: [Point; 2]) -> Point {
        [0, 1].map(|axis| self.between(min[axis], max[axis]))
    }

    /// Tries points in a rectangle, and keeps those that are allowed and a `gap` from the rest.
    /// They come from the top down, which is the order to paint standing things in.
    pub fn spread(
        &mut self,
        within: [Point; 2],
        tries: usize,
        gap: f32,
        allowed: impl Fn(Point) -> bool,
    ) -> Vec<Point> {
        let mut kept: Vec<Point> = Vec::new();
        for _ in 0..tries {
            let at = self.point(within);
            if kept.iter().all(|&other| distance(at, other) >= gap) && allowed(at) {
                kept.push(at);
            }
        }
        kept.sort_by(|a, b| a[1].total_cmp(&b[1]));
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_keeps_its_gap_and_follows_its_name() {
        let spread =
            |name| Scatter::named(name).spread([[0.0; 2], [10.0; 2]], 200, 2.0, |[x, _]| x > 5.0);
        let points = spread("one");
        assert!(points.len() > 5);
        for (i, &at) in points.iter().enumerate() {
            assert!(at[0] > 5.0);
            assert!(points[..i].iter().all(|&other| distance(at, other) >= 2.0));
        }
        assert_eq!(points, spread("one"));
        assert_ne!(points, spread("two"));
    }
}
