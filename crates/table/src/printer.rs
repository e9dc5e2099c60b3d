//! The table asks for its pictures, and leaves where they are drawn to the platform.

use baize_art::Print;
use baize_pieces::{Key, Svg};
use bevy::tasks::BoxedFuture;
use std::sync::Arc;

pub type Printing = BoxedFuture<'static, Option<Print>>;

/// Draws one of a box's faces, with its longer side so many pixels.
pub type FacePrinter = Arc<dyn Fn(Key, u32) -> Printing + Send + Sync>;

/// Draws one of the room's textures.
pub type PatternPrinter = fn(Svg, u32) -> Printing;
