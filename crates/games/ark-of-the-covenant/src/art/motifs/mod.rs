//! Small drawings that the pictures are put together from. Each is drawn about its own origin, at
//! its size on a tile 100 units wide, lit from the upper left. The constants are their radii.

mod animals;
mod plants;
mod sacred;
mod town;

pub use animals::{SHEEP, WOLF, sheep, wolf};
pub use plants::{OASIS, cypress, flowers, knoll, oasis, palm, shrub, stones, tuft};
pub use sacred::{COURT, SCROLL, TEMPLE, ark, rays, scroll, temple, temple_in_court};
pub use town::{WELL, dwelling, gate, rampart, tent, tower, town, well};
