//! The rules plugin: turns handling of the table into actions, and the host's answers into layouts.

mod aiming;
mod choice;
mod link;
mod marking;
mod playback;
mod replay;
mod session;

pub use aiming::landing;
pub use choice::{Choice, Command, way_of};
pub use marking::Highlights;
pub use playback::Floaters;
pub use session::{Hint, Session};

use baize_table::{Ghost, Hand, Marks, TableSystems};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Choice>()
        .init_resource::<Highlights>()
        .init_resource::<Floaters>()
        .add_message::<Command>()
        .add_systems(
            Update,
            (
                clear_away.run_if(resource_removed::<Session>),
                (
                    choice::obey,
                    playback::advance,
                    choice::consider,
                    marking::mark,
                )
                    .chain()
                    .run_if(resource_exists::<Session>),
            )
                .chain()
                .in_set(TableSystems::Decide),
        );
}

fn clear_away(mut commands: Commands, mut hand: ResMut<Hand>) {
    *hand = Hand::default();
    commands.insert_resource(Marks::default());
    commands.insert_resource(Ghost::default());
    commands.insert_resource(Floaters::default());
}
