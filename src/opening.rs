//! Starting, opening and leaving games.

use crate::{
    app::Screen,
    notices::{About, Notices},
    play::Session,
    saves::Saves,
};
use baize_host::Host;
use baize_rules::{Player, Problem, Save, Seed, Setup};
use baize_storage::Slot;
use baize_table::{Beat, Table, TableSystems};
use bevy::prelude::*;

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

    pub fn resume(save: &Save) -> Result<Self, Problem> {
        let (host, notice) = Host::resume(save)?;
        Ok(Self {
            host,
            notice,
            slot: None,
            is_saved: true,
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
            table.open(
                host.game().artist(),
                host.players()
                    .iter()
                    .map(|player| player.colour.rgb())
                    .collect(),
            );
            saves.switch_to(slot);
            commands.insert_resource(Session::new(host, is_saved));
            screen.set(Screen::Table);
        }
        Order::Leave(next) => {
            table.clear();
            saves.switch_to(None);
            commands.remove_resource::<Session>();
            screen.set(next);
        }
    }
}
