//! Choosing a game, and starting it.

use super::{
    Lobby, No, Room, Table, Verdict,
    register::{Place, unclaimed},
};
use crate::secret;
use baize_host::Host;
use baize_online::Occupant;
use baize_rules::{Control, Level, Player, Seat, Setup};

impl Room {
    fn lobby(&self) -> Result<&Lobby, No> {
        match &self.table {
            Table::Lobby(lobby) => Ok(lobby),
            Table::Game(_) => Err("The game has begun.".into()),
            Table::Sandbox(_) => Err("A sandbox has no rules or bots to set up.".into()),
        }
    }

    /// Whoever's seat is taken away moves to an open one, or else watches.
    pub(super) fn configure(&mut self, setup: &Setup) -> Verdict {
        let lobby = self.lobby()?;
        if lobby.continued.is_some() {
            return Err("A saved game goes on with its own options and seats.".into());
        }
        self.table = Table::Lobby(Lobby {
            game: self.terms.games.open(setup)?,
            continued: None,
            last_game: lobby.last_game.clone(),
            prompts: lobby.prompts.clone(),
        });
        self.unkept.table = true;
        let open = Player::seated(&vec![Control::Human; setup.players.into()]);
        let mut places: Vec<Place> = open.into_iter().map(Place::from).collect();
        let mut occupants = self.register.places.iter().map(|place| place.occupant);
        for (place, occupant) in places.iter_mut().zip(&mut occupants) {
            place.occupant = occupant;
        }
        let displaced = occupants.filter(|occupant| matches!(occupant, Occupant::Member(_)));
        let open = places
            .iter_mut()
            .filter(|place| place.occupant == Occupant::Open);
        for (place, occupant) in open.zip(displaced) {
            place.occupant = occupant;
        }
        self.edit().places = places;
        Ok(())
    }

    pub(super) fn fill(&mut self, seat: Seat, control: Control) -> Verdict {
        self.lobby()?;
        self.register.place(seat)?;
        self.edit().places[seat.index()].occupant = unclaimed(control);
        Ok(())
    }

    pub(super) fn start(&mut self, bots: Level) -> Verdict {
        let lobby = self.lobby()?;
        let mut places = self.register.places.clone();
        for place in places
            .iter_mut()
            .filter(|place| place.occupant == Occupant::Open)
        {
            place.occupant = Occupant::Bot(bots);
        }
        let players = places
            .iter()
            .map(|place| self.register.player(place))
            .collect();
        let game = lobby.game.clone();
        let host = match &lobby.continued {
            None => Host::with_game(game, players, secret::seed(), true)?,
            Some(save) => {
                let (mut host, _) = Host::resume_with_game(game, save)?;
                host.reseat(players)?;
                host
            }
        };
        tracing::info!(
            game = host.game().about().id,
            seats = places.len(),
            "game started"
        );
        self.table = Table::Game(host.remote(lobby.prompts.clone()).into());
        self.unkept.table = true;
        self.edit().places = places;
        self.drive_unseen(Host::go_on);
        self.settle();
        for member in self.connected.clone() {
            self.show_table(member);
        }
        Ok(())
    }

    pub(super) fn again(&mut self) -> Verdict {
        let host = self.host()?;
        if !host.is_over() {
            return Err("The game is not over yet.".into());
        }
        self.table = Table::Lobby(Lobby {
            game: host.game().clone(),
            continued: None,
            last_game: Some(self.finished_save()?),
            prompts: host.prompts().spent(),
        });
        self.unkept.table = true;
        let register = self.edit();
        (register.proposal, register.is_continued) = (None, false);
        self.show_table(self.register.owner);
        Ok(())
    }
}
