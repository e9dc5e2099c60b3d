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
                clear_away.run_if(resource_removed::<Session>.or_else(is_new_game)),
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

fn is_new_game(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.is_new)
}

fn clear_away(mut commands: Commands, mut hand: ResMut<Hand>, session: Option<ResMut<Session>>) {
    if let Some(mut session) = session {
        session.is_new = false;
    }
    commands.insert_resource(Choice::default());
    commands.insert_resource(Highlights::default());
    *hand = Hand::default();
    commands.insert_resource(Marks::default());
    commands.insert_resource(Ghost::default());
    commands.insert_resource(Floaters::default());
}
