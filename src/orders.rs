//! Going from screen to screen, and putting games on the table and away.

use crate::{
    app::Screen,
    free::{Free, tour::Stop},
    hud::Draft,
    notices::{About, Notices},
    online::{Room, Rooms, Visit},
    opening::{Door, Game, Opening},
    palette,
    platform::{Prints, Wake},
    play::Session,
    saves::Saves,
};
use baize_online::Founding;
use baize_rules::Problem;
use baize_storage::Slot;
use baize_table::{Beat, Table, TableSystems};
use bevy::prelude::*;
use std::sync::Arc;

pub enum Order {
    Open(Box<Opening>),
    /// Converts a Tabletop Simulator file, which takes the table when it is ready.
    Import(Box<crate::tts::Arrival>),
    /// Opens an autosave.
    Resume(Slot),
    /// Puts away the game on the table, if any, and shows a screen.
    Leave(Screen),
    /// Goes into an online room.
    Visit(Visit),
    /// Offers to make an online room that begins so.
    Found(Box<Founding>),
    /// Starts at the set-up screen.
    #[cfg_attr(
        target_arch = "wasm32",
        allow(dead_code, reason = "only a command line names a folder")
    )]
    SetUp(Box<Draft>),
}

#[derive(Resource, Default)]
pub struct Orders(pub Vec<Order>);

impl Orders {
    /// A game that cannot be opened leaves the one on the table as it is.
    pub fn open(&mut self, opening: Result<Opening, Problem>, notices: &mut Notices) {
        match opening {
            Ok(opening) => self.0.push(Order::Open(Box::new(opening))),
            Err(problem) => notices.warn(About::File, problem),
        }
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Obey;

pub fn plugin(app: &mut App) {
    let has_loaded =
        |screen: Res<State<Screen>>| !matches!(**screen, Screen::Loading | Screen::LoadingFailed);
    app.add_systems(
        Update,
        obey.run_if(has_loaded)
            .in_set(Obey)
            .before(TableSystems::Sense),
    );
}

fn obey(
    mut commands: Commands,
    (mut orders, mut notices, mut saves): (ResMut<Orders>, ResMut<Notices>, ResMut<Saves>),
    (mut table, mut beat): (ResMut<Table>, ResMut<Beat>),
    (mut rooms, wake): (ResMut<Rooms>, Wake),
    mut screen: ResMut<NextState<Screen>>,
    mut has_run: Local<bool>,
) {
    let is_launch = !std::mem::replace(&mut *has_run, true);
    let Some(order) = orders.0.drain(..).next_back() else {
        return;
    };
    beat.keep_awake();
    notices.dismiss(About::File);
    notices.dismiss(About::Play);
    if !is_launch {
        notices.dismiss(About::Crash);
    }
    if !matches!(&order, Order::Leave(Screen::Lobby)) {
        notices.dismiss(About::Room);
    }
    let next = match order {
        Order::Open(opening) => {
            let Opening {
                game,
                notice,
                slot,
                is_saved,
                door,
                is_in_room,
                is_tour,
            } = *opening;
            if !is_in_room {
                commands.remove_resource::<Room>();
            }
            notice
                .into_iter()
                .for_each(|notice| notices.tell(About::File, notice));
            match door {
                Some(Door::Out) => saves.step_aside(),
                Some(Door::Back) => saves.step_back(),
                None => saves.switch_to(slot),
            }
            match game {
                Game::Ruled(mut session) => {
                    if is_saved {
                        session.take_unsaved();
                    }
                    let game = session.game.clone();
                    table.open(
                        game.artist(),
                        Arc::new(move |key, side| game.print(key, side)),
                        palette::of_seats(&session.players),
                    );
                    commands.remove_resource::<Free>();
                    commands.insert_resource(*session);
                }
                Game::Free(sandbox) => {
                    let kit = sandbox.kit().clone();
                    table.open(
                        kit.clone(),
                        Arc::new(move |key, side| kit.print(key, side)),
                        palette::of_seats(sandbox.players()),
                    );
                    commands.remove_resource::<Session>();
                    // Removed first, so that the new one counts as added.
                    commands.remove_resource::<Free>();
                    let mut free = Free::new(sandbox, is_saved);
                    free.tour = is_tour.then_some(Stop::Move);
                    commands.insert_resource(free);
                }
            }
            return screen.set(Screen::Table);
        }
        Order::SetUp(draft) => {
            commands.insert_resource(*draft);
            Screen::Setup
        }
        Order::Import(arrival) => {
            return commands.run_system_cached_with(crate::tts::begin, *arrival);
        }
        Order::Resume(slot) => return saves.resume(&slot),
        Order::Leave(next) => next,
        Order::Visit(visit) => match rooms.enter(visit, &wake, &mut notices) {
            Ok(Some(room)) => {
                commands.insert_resource(room);
                Screen::Lobby
            }
            Ok(None) => Screen::Online,
            Err(problem) => {
                notices.warn(About::Room, problem);
                Screen::Online
            }
        },
        Order::Found(founding) => {
            rooms.brought = Some(founding);
            Screen::Online
        }
    };
    table.clear();
    saves.switch_to(None);
    commands.remove_resource::<Session>();
    commands.remove_resource::<Free>();
    if next != Screen::Lobby {
        commands.remove_resource::<Room>();
    }
    screen.set(next);
}
