//! Starting, opening and leaving games.

use crate::{
    app::Screen,
    notices::{About, Notices},
    platform,
    play::Session,
    saves::Saves,
};
use baize_host::Host;
use baize_rules::{Player, Problem, Save, Seed, Setup};
use baize_storage::Slot;
use baize_table::{Beat, Table, TableSystems};
use bevy::prelude::*;
use std::sync::Arc;

/// A checked game that is ready to take the table.
pub struct Opening {
    host: Host,
    notice: Option<String>,
    /// The autosave that it came from, and goes on in.
    slot: Option<Slot>,
    /// It came from a save, so there is nothing to autosave until a move is made.
    is_saved: bool,
}

impl Opening {
    pub fn new(
        setup: &Setup,
        players: Vec<Player>,
        seed: Seed,
        allow_take_back: bool,
    ) -> Result<Self, Problem> {
        Ok(Self {
            host: Host::new(setup, players, seed, allow_take_back)?,
            notice: None,
            slot: None,
            is_saved: false,
        })
    }

    /// A new game as a command line or an address names it. With no seats, a person meets normal bots.
    pub fn named(
        game: &str,
        seats: Option<String>,
        seed: Option<u64>,
        options: &[String],
    ) -> Result<Self, Problem> {
        let bots = usize::from(baize_catalog::find(game)?.about().min_players.max(2)) - 1;
        let seats = seats.unwrap_or_else(|| format!("human{}", ",normal".repeat(bots)));
        let (setup, players) = baize_args::match_from(game, &seats, options)?;
        Self::new(
            &setup,
            players,
            seed.map(Seed::from).map_or_else(platform::fresh_seed, Ok)?,
            true,
        )
    }

    pub fn resume(save: &Save) -> Result<Self, Problem> {
        let (host, notice) = Host::resume(save)?;
        Ok(Self {
            host,
            notice,
            slot: None,
            is_saved: platform::KEEPS_OPENED_SAVES,
        })
    }

    pub fn in_slot(self, slot: Slot) -> Self {
        Self {
            slot: Some(slot),
            ..self
        }
    }
}

pub enum Order {
    Open(Box<Opening>),
    /// Opens an autosave.
    Resume(Slot),
    /// Puts away the game on the table, if any, and shows a screen.
    Leave(Screen),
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

pub fn plugin(app: &mut App) {
    let has_loaded =
        |screen: Res<State<Screen>>| !matches!(**screen, Screen::Loading | Screen::LoadingFailed);
    app.add_systems(Update, obey.run_if(has_loaded).before(TableSystems::Sense));
}

fn obey(
    mut commands: Commands,
    (mut orders, mut notices, mut saves): (ResMut<Orders>, ResMut<Notices>, ResMut<Saves>),
    (mut table, mut beat): (ResMut<Table>, ResMut<Beat>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(order) = orders.0.drain(..).next_back() else {
        return;
    };
    beat.keep_awake();
    notices.dismiss(About::File);
    notices.dismiss(About::Play);
    match order {
        Order::Open(opening) => {
            let Opening {
                host,
                notice,
                slot,
                is_saved,
            } = *opening;
            notice
                .into_iter()
                .for_each(|notice| notices.tell(About::File, notice));
            let game = host.game().clone();
            let printer = Arc::new(move |key, side| platform::print_face(&game, key, side));
            table.open(
                host.game().artist(),
                printer,
                host.players()
                    .iter()
                    .map(|player| player.colour.rgb())
                    .collect(),
            );
            saves.switch_to(slot);
            commands.insert_resource(Session::new(host, is_saved));
            screen.set(Screen::Table);
        }
        Order::Resume(slot) => saves.resume(&slot),
        Order::Leave(next) => {
            table.clear();
            saves.switch_to(None);
            commands.remove_resource::<Session>();
            screen.set(next);
        }
    }
}
