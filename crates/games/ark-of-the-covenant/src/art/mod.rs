//! The game's models and pictures. Tile faces are drawn from the same rows that the rules read.

mod box_lid;
mod figures;
mod icons;
mod mat;
mod models;
mod motifs;
mod palette;
#[cfg(test)]
mod tests;
mod tile;
mod track;

pub use mat::{MAT, mat_place};
pub use models::model;
pub use tile::{Shapes, TILE};
pub use track::{TRACK, track_space};

use crate::components::Tiles;
use baize_pieces::{Key, Svg};

pub fn draw(tiles: &Tiles, key: &Key) -> Option<Svg> {
    match key.as_str().split_once('/') {
        Some(("tile", id)) => tiles
            .designs
            .iter()
            .find(|design| design.id == id)
            .map(tile::face),
        Some(("lap", points)) => points.parse().ok().map(track::lap),
        Some(("icon", name)) => icons::icon(name),
        Some(("topic", name)) => icons::topic(name),
        Some(_) => None,
        None => match key.as_str() {
            "tile-back" => Some(tile::back()),
            "track" => Some(track::picture()),
            "mat" => Some(mat::picture()),
            "box" => Some(box_lid::picture()),
            _ => None,
        },
    }
}
