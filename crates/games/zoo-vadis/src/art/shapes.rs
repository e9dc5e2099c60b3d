//! Outlines that both pictures and models are cut from.

use baize_art::curve;
pub use baize_art::shapes::{disc, flip, flipped, oblong, panel, star, star_outline};
use baize_pieces::Point;

/// Reads corners written `x,y`, each rounded off unless `!` follows it, or a disc written `x,y,r`.
pub fn traced(text: &str) -> Vec<Point> {
    let mut corners = Vec::new();
    for corner in text.split_whitespace() {
        let numbers = corner.trim_end_matches('!').split(',');
        match numbers.flat_map(str::parse).collect::<Vec<f32>>()[..] {
            [x, y, radius] => return disc([x, y], radius, 12),
            [x, y] if corner.ends_with('!') => corners.push(([x, y], 0.0)),
            [x, y] => corners.push(([x, y], 12.0)),
            _ => unreachable!("{corner} is neither a corner nor a disc"),
        }
    }
    curve::rounded(&corners, 4)
}
