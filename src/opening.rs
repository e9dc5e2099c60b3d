//! Starting, opening and leaving games.

use crate::{
    app::Screen,
    free::{Free, Side},
    hud::Draft,
    notices::{About, Notices},
    online::{Room, Rooms, Visit},
    platform::{self, Prints, Wake},
    play::Session,
    saves::Saves,
};
use baize_components::Corrections;
use baize_host::Host;
use baize_media::Library;
use baize_online::Founding;
use baize_rules::{Control, Player, Problem, Save, Seat, Seed, Setup};
use baize_sandbox::Sandbox;
use baize_storage::Slot;
use baize_table::{Beat, Table, TableSystems};
use bevy::prelude::*;
use std::sync::Arc;

/// A checked game that is ready to take the table.
pub struct Opening {
    game: Game,
    notice: Option<String>,
    /// The autosave that it came from, and goes on in.
    slot: Option<Slot>,
    /// There is nothing to autosave until a move is made.
    is_saved: bool,
    door: Option<Door>,
    is_in_room: bool,
}

enum Game {
    Ruled(Box<Session>),
    Free(Side),
}

/// While its position is in the sandbox, a ruled game keeps its autosave to come back to.
enum Door {
    Out,
    Back,
}

impl Opening {
    pub fn new(
        setup: &Setup,
        players: Vec<Player>,
        seed: Seed,
        allow_take_back: bool,
    ) -> Result<Self, Problem> {
        let host = Host::new(setup, players, seed, allow_take_back)?;
        Ok(Self::of(Game::Ruled(Session::local(host).into())))
    }

    /// The game in a room, as a seat or a spectator sees it.
    pub fn remote(setup: &Setup, seat: Option<Seat>, room: &Room) -> Result<Self, Problem> {
        let session = Session::remote(baize_catalog::open(setup)?, seat, room);
        Ok(Self::of(Game::Ruled(session.into())).in_room())
    }

    pub fn shared(side: Side) -> Self {
        Self::of(Game::Free(side)).in_room()
    }

    /// Any other table takes the player out of their room.
    pub fn in_room(self) -> Self {
        Self {
            is_in_room: true,
            ..self
        }
    }

    fn of(game: Game) -> Self {
        Self {
            game,
            notice: None,
            slot: None,
            is_saved: false,
            door: None,
            is_in_room: false,
        }
    }

    fn free(sandbox: Sandbox) -> Self {
        Self {
            is_saved: true,
            ..Self::of(Game::Free(sandbox.into()))
        }
    }

    pub fn boxed(setup: &Setup, players: &[Player], seed: Seed) -> Result<Self, Problem> {
        Player::check_all(players)?;
        Ok(Self::free(Sandbox::boxed(
            baize_catalog::open(setup)?,
            players,
            seed,
        )))
    }

    /// An empty table, or a game's box, as a command line or an address names it.
    pub fn sandbox(
        game: Option<(&str, &Corrections)>,
        seats: Option<String>,
        seed: Option<u64>,
        options: &[String],
    ) -> Result<Self, Problem> {
        let fewest = game
            .map(|(id, _)| baize_catalog::find(id))
            .transpose()?
            .map_or(2, |entry| entry.about().min_players.max(2));
        let seats = seats.unwrap_or_else(|| vec!["human"; fewest.into()].join(","));
        let controls: Vec<Control> = seats.split(',').map(str::parse).collect::<Result<_, _>>()?;
        if controls.iter().any(|&control| control != Control::Human) {
            return Err(Problem::new(
                "Bots do not play in the sandbox; make every seat human.",
            ));
        }
        let seed = seed.map(Seed::from).map_or_else(platform::fresh_seed, Ok)?;
        let Some((game, corrections)) = game else {
            let players = Player::seated(&controls);
            Player::check_all(&players)?;
            return Ok(Self::free(Sandbox::new(&players, seed)));
        };
        let (setup, players) = baize_args::match_from(game, &seats, options)?;
        Ok(Self::boxed(&corrections.on(setup), &players, seed)?.with(&corrections.library))
    }

    pub fn through_door(session: &Session) -> Result<Self, Problem> {
        let (unpacked, left) = (session.unpack(platform::fresh_seed()?).zip(session.save()))
            .ok_or_else(|| Problem::new("The game has not begun."))?;
        let sandbox = Sandbox::through_door(
            session.game.clone(),
            unpacked,
            left,
            platform::fresh_seed()?,
        );
        Ok(Self {
            door: Some(Door::Out),
            ..Self::of(Game::Free(sandbox.into()))
        })
    }

    pub fn back_to(left: &Save, library: &Library) -> Result<Self, Problem> {
        Ok(Self {
            door: Some(Door::Back),
            ..Self::resume(left)?.with(library)
        })
    }

    /// A new game as a command line or an address names it. With no seats, a person meets normal bots.
    pub fn named(
        (game, corrections): (&str, &Corrections),
        seats: Option<String>,
        seed: Option<u64>,
        options: &[String],
    ) -> Result<Self, Problem> {
        let bots = usize::from(baize_catalog::find(game)?.about().min_players.max(2)) - 1;
        let seats = seats.unwrap_or_else(|| format!("human{}", ",normal".repeat(bots)));
        let (setup, players) = baize_args::match_from(game, &seats, options)?;
        let seed = seed.map(Seed::from).map_or_else(platform::fresh_seed, Ok)?;
        Ok(Self::new(&corrections.on(setup), players, seed, true)?.with(&corrections.library))
    }

    pub fn resume(save: &Save) -> Result<Self, Problem> {
        let (game, notice) = if save.game == Sandbox::ID {
            let (mut sandbox, notice) = Sandbox::open(save)?;
            if save.name.is_some() {
                sandbox.reseed(platform::fresh_seed()?);
            }
            (Game::Free(sandbox.into()), notice)
        } else {
            let (host, notice) = Host::resume(save)?;
            (Game::Ruled(Session::local(host).into()), notice)
        };
        Ok(Self {
            notice,
            is_saved: platform::KEEPS_OPENED_SAVES,
            ..Self::of(game)
        })
    }

    /// A save with its pictures and models.
    pub fn bundle(bundle: &baize_media::Bundle) -> Result<Self, Problem> {
        let mut opening = Self::resume(&bundle.save)?.with(&bundle.library);
        opening.notice = bundle.with_losses(opening.notice);
        Ok(opening)
    }

    /// Gives it the pictures and models that it names.
    pub fn with(self, library: &Library) -> Self {
        match &self.game {
            Game::Ruled(ruled) => ruled.game.library().absorb(library),
            Game::Free(sandbox) => sandbox.kit().library().absorb(library),
        }
        self
    }

    /// A table that was in no save of Baize's, and goes on in `slot` if it has one.
    pub fn imported(sandbox: Sandbox, slot: Option<Slot>) -> Self {
        Self {
            slot,
            is_saved: false,
            ..Self::free(sandbox)
        }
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
) {
    let Some(order) = orders.0.drain(..).next_back() else {
        return;
    };
    beat.keep_awake();
    notices.dismiss(About::File);
    notices.dismiss(About::Play);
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
            let palette =
                |players: &[Player]| players.iter().map(|player| player.colour.rgb()).collect();
            match game {
                Game::Ruled(mut session) => {
                    if is_saved {
                        session.take_unsaved();
                    }
                    let game = session.game.clone();
                    table.open(
                        game.artist(),
                        Arc::new(move |key, side| game.print(key, side)),
                        palette(&session.players),
                    );
                    commands.remove_resource::<Free>();
                    commands.insert_resource(*session);
                }
                Game::Free(sandbox) => {
                    let kit = sandbox.kit().clone();
                    table.open(
                        kit.clone(),
                        Arc::new(move |key, side| kit.print(key, side)),
                        palette(sandbox.players()),
                    );
                    commands.remove_resource::<Session>();
                    // Removed first, so that the new one counts as added.
                    commands.remove_resource::<Free>();
                    commands.insert_resource(Free::new(sandbox, is_saved));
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
