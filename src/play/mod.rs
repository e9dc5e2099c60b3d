//! The rules plugin: turns handling of the table into actions, and the host's answers into layouts.

mod aiming;
mod browsing;
mod choice;
mod chooser;
mod guide;
mod link;
mod local;
mod marking;
mod playback;
mod presence;
mod remote;
mod replay;
mod requests;
mod retrospect;
mod secrets;
mod session;

pub use aiming::landing;
pub use choice::{Choice, Command};
pub use marking::Highlights;
pub use playback::Floaters;
pub use session::{Hint, Session};

use crate::{free::Free, online::Room};
use baize_table::{Afloat, Beat, Ghost, Hand, Marks, TableSystems};
use bevy::prelude::*;

/// Removes what the last game or sandbox left on the table.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClearAway;

pub fn plugin(app: &mut App) {
    app.init_resource::<Choice>()
        .init_resource::<Highlights>()
        .init_resource::<Floaters>()
        .add_message::<Command>()
        .add_systems(
            Update,
            (
                clear_away
                    .run_if(
                        is_new_sandbox
                            .or_eager(resource_removed::<Session>)
                            .or_eager(is_new_game),
                    )
                    .in_set(ClearAway),
                (
                    chooser::obey,
                    playback::advance,
                    chooser::consider,
                    marking::mark,
                    retrospect::follow,
                    presence::float.run_if(resource_exists::<Room>),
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

fn is_new_sandbox(free: Option<Res<Free>>, mut had_one: Local<bool>) -> bool {
    std::mem::replace(&mut *had_one, free.is_some()) != free.is_some()
        || free.is_some_and(|free| free.is_added())
}

fn clear_away(
    mut commands: Commands,
    (mut hand, mut beat): (ResMut<Hand>, ResMut<Beat>),
    session: Option<ResMut<Session>>,
) {
    if let Some(mut session) = session {
        session.is_new = false;
    }
    commands.insert_resource(Choice::default());
    commands.insert_resource(Highlights::default());
    (*hand, beat.haste) = (Hand::default(), 1.0);
    commands.insert_resource(Marks::default());
    commands.insert_resource(Ghost::default());
    commands.insert_resource(Afloat::default());
    commands.insert_resource(Floaters::default());
}
