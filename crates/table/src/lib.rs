//! A Bevy plugin that makes a layout of pieces physical.
//!
//! Give the [`Table`] a layout and its bodies move to match. The [`Hand`] lifts and drops them and
//! reports [`Handling`]; whoever owns the layout decides what that means. A free hand
//! reports [`Stroke`]s instead, and pieces can be [`Push`]ed. It knows no game, host or sandbox:
//! only the data of `baize-pieces`.

mod afloat;
mod beat;
mod body;
mod camera;
mod carry;
mod fingers;
mod hand;
mod keys;
mod lens;
mod motion;
mod physics;
mod pointer;
mod printer;
mod scenery;
mod shape;
mod solid;
mod space;
mod stroke;
mod table;
mod tumble;

pub use afloat::Afloat;
pub use beat::Beat;
pub use body::Body;
pub use camera::{CameraMove, Rig};
pub use hand::{Aim, Hand, Handling};
pub use keys::Keys;
pub use lens::Lens;
pub use motion::Motion;
pub use pointer::Covers;
pub use printer::{FacePrinter, PatternPrinter, Printing};
pub use scenery::{
    Cue, Faces, Ghost, Ink, Marked, Marks, Quality, Scenery, TableAssets, Underlay, Volume, embed,
};
pub use stroke::{Modifiers, Stroke};
pub use table::{Place, Table};
pub use tumble::{Lie, Push, Toppling, Toss, Tumbled};

use bevy::prelude::*;

/// The order of a frame, in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TableSystems {
    /// Window events become [`Handling`] and camera moves.
    Sense,
    /// For other plugins: answer the handling, and change the layout and marks.
    Decide,
    /// Bodies and the camera follow.
    Move,
    Draw,
}

pub struct TablePlugin {
    pub print_pattern: PatternPrinter,
}

impl Plugin for TablePlugin {
    fn build(&self, app: &mut App) {
        use TableSystems::*;
        app.init_resource::<Table>()
            .init_resource::<Afloat>()
            .configure_sets(Update, (Sense, Decide, Move, Draw).chain())
            .add_systems(
                Update,
                (
                    body::reconcile,
                    tumble::push,
                    motion::advance,
                    tumble::topple,
                    tumble::watch,
                )
                    .chain()
                    .in_set(Move),
            )
            .add_plugins((
                beat::plugin,
                physics::plugin,
                pointer::plugin,
                camera::plugin,
                scenery::plugin,
                tumble::plugin,
            ))
            .register_asset_loader(scenery::PatternLoader(self.print_pattern));
    }
}
