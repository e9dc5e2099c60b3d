//! Every way in which a game comes to be ready for the table.

use crate::{
    free::{Side, tour},
    online::Room,
    platform,
    play::Session,
};
use baize_components::Corrections;
use baize_host::Host;
use baize_media::Library;
use baize_rules::{Control, Player, Problem, Save, Seat, Seed, Setup};
use baize_sandbox::Sandbox;
use baize_storage::Slot;

/// A checked game that is ready to take the table.
pub struct Opening {
    pub game: Game,
    pub notice: Option<String>,
    /// The autosave that it came from, and goes on in.
    pub slot: Option<Slot>,
    /// There is nothing to autosave until a move is made.
    pub is_saved: bool,
    pub door: Option<Door>,
    pub is_in_room: bool,
    pub is_tour: bool,
}

pub enum Game {
    Ruled(Box<Session>),
    Free(Side),
}

/// While its position is in the sandbox, a ruled game keeps its autosave to come back to.
pub enum Door {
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
        Host::new(setup, players, seed, allow_take_back).map(Self::hosted)
    }

    pub fn hosted(host: Host) -> Self {
        Self::of(Game::Ruled(Session::local(host).into()))
    }

    /// The guided first game of a game, or of the sandbox.
    pub fn guided(game: Option<&str>) -> Result<Self, Problem> {
        let Some(id) = game else {
            let table = Self::free(tour::table(platform::fresh_seed()?)?);
            return Ok(Self {
                is_tour: true,
                ..table
            });
        };
        let (game, lesson) = baize_catalog::find(id)?.lesson()?;
        Ok(Self {
            is_saved: true,
            ..Self::hosted(Host::guided(game, lesson)?)
        })
    }

    /// The same people, rules and components, with a new shuffle.
    pub fn rematch(session: &Session) -> Result<Self, Problem> {
        let allow_take_back = session.save().is_none_or(|save| save.allow_take_back);
        let (game, players) = (session.game.clone(), session.players.clone());
        Host::with_game(game, players, platform::fresh_seed()?, allow_take_back).map(Self::hosted)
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
            is_tour: false,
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
