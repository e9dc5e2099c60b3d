//! A host on a server, which speaks to one viewer.

use super::{Session, link::Link};
use baize_host::{Request, Update};
use baize_online::{Command, Connection, ToClient};
use baize_pieces::Refusal;
use baize_rules::{Player, Save, Viewer};
use std::collections::VecDeque;

pub struct Remote {
    connection: Connection,
    viewer: Viewer,
    inbox: VecDeque<Update>,
    /// The receipts of moves that have not been answered.
    travelling: Vec<u64>,
    save: Option<Save>,
}

impl Remote {
    pub fn new(connection: Connection, viewer: Viewer) -> Self {
        Self {
            connection,
            viewer,
            inbox: VecDeque::new(),
            travelling: Vec::new(),
            save: None,
        }
    }

    pub fn send(&mut self, request: Request) {
        let is_move = matches!(request, Request::Act { .. } | Request::Undo);
        let receipt = self.connection.command(Command::Play(request));
        self.travelling.extend(is_move.then_some(receipt));
    }

    /// Updates come in the same batches as from a local host: none before the answer to a move,
    /// and no steps without the standing that ends them.
    pub fn poll(&mut self) -> Option<(Viewer, Update)> {
        let is_last = |update: &Update| !matches!(update, Update::Reset { .. } | Update::Steps(_));
        let is_due = !self.is_travelling() && self.inbox.iter().any(is_last);
        Some((self.viewer, self.inbox.pop_front_if(|_| is_due)?))
    }

    pub fn is_travelling(&self) -> bool {
        !self.travelling.is_empty()
    }

    pub fn save(&self) -> Option<&Save> {
        self.save.as_ref()
    }

    fn hear(&mut self, update: &Update) {
        if let Update::Standing(standing) = update {
            self.save = None;
            if standing.outcome.is_some() {
                self.connection.command(Command::Download);
            }
        }
        self.inbox.push_back(update.clone());
    }
}

impl Session {
    /// Takes what the room's server says of this game, and says whether it did.
    pub fn hear(&mut self, message: &ToClient) -> bool {
        let Link::Remote(remote) = &mut self.link else {
            return false;
        };
        match message {
            ToClient::Play(update) => remote.hear(update),
            ToClient::Save(save) => remote.save = Some((**save).clone()),
            ToClient::Table { setup, seat }
                if setup == self.game.setup() && *seat == self.here.first() =>
            {
                remote.inbox.clear();
                self.playback.is_rejoining = true;
            }
            ToClient::Done { number, refusal } if remote.travelling.contains(number) => {
                remote.travelling.retain(|own| own != number);
                let refusal = refusal.clone().map(Refusal::new);
                remote.inbox.extend(refusal.map(Update::Refused));
            }
            _ => return false,
        }
        true
    }

    /// A seat has changed its name or its hands.
    pub fn reseat(&mut self, players: Vec<Player>) {
        if players.len() == self.players.len() {
            self.players = players;
        }
    }
}
