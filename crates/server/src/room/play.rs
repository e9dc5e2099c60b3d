//! Between the members and the game's host.

use super::{No, Room, Said, Table, Verdict, keep::Change};
use baize_host::{Effect, Host, Job, Request, Thought};
use baize_online::{MemberId, ToClient};
use baize_rules::Viewer;
use std::time::Duration;

/// Signals and take-backs lengthen a history without bringing its end nearer.
const MOST_ACTIONS: usize = 20_000;
const MOST_TAKE_BACKS: usize = 500;

impl Room {
    pub(super) fn host(&self) -> Result<&Host, No> {
        match &self.table {
            Table::Game(host) => Ok(host),
            _ => Err("No game is being played.".into()),
        }
    }

    pub(super) fn play(&mut self, from: MemberId, request: Request) -> Verdict {
        let (actions, take_backs) = self.host()?.length();
        match (self.register.viewer(from), request) {
            (_, Request::Sync) => self.ask_alone(from, Request::Sync),
            (Viewer::Public, request) => self.ask_alone(from, request),
            (_, Request::Signal(_)) if actions >= MOST_ACTIONS => {
                return Err("The game is too long to take more signals.".into());
            }
            (_, Request::TakeBack) if take_backs >= MOST_TAKE_BACKS => {
                return Err(No(format!(
                    "A game has at most {MOST_TAKE_BACKS} take-backs."
                )));
            }
            (Viewer::Seat(seat), Request::TakeBack) => return self.propose(seat),
            (viewer, request) => {
                let is_signal = matches!(request, Request::Signal(_));
                if self.drive(|host| host.handle(viewer, request)) && !is_signal {
                    self.drop_proposal("Play has gone on, so the move stands.".into());
                }
            }
        }
        Ok(())
    }

    pub fn answer(&mut self, job: &Job, thoughts: Vec<Thought>, now: Duration) {
        self.now = now;
        self.drive(|host| host.answer(job, thoughts));
        self.settle();
    }

    pub(super) fn download(&mut self, member: MemberId) -> Verdict {
        self.tell(member, ToClient::Save(self.finished_save()?));
        Ok(())
    }

    pub(super) fn finished_save(&self) -> Result<Box<baize_rules::Save>, No> {
        if let Table::Lobby(lobby) = &self.table
            && let Some(save) = &lobby.last_game
        {
            return Ok(save.clone());
        }
        let host = self.host()?;
        if !host.is_over() {
            return Err(
                "The save holds everyone's secrets, so it waits until the game is over.".into(),
            );
        }
        let mut save = host.save();
        save.players = self.register.players();
        Ok(save.into())
    }

    /// Everything on the table that a member may see.
    pub(super) fn show_table(&mut self, member: MemberId) {
        match &self.table {
            Table::Lobby(lobby) if member == self.register.owner => {
                self.tell(member, ToClient::Chosen(lobby.game.setup().clone()));
            }
            Table::Lobby(_) => {}
            Table::Game(host) => {
                let (setup, seat) = (
                    host.game().setup_with_tables(),
                    self.register.seat_of(member),
                );
                self.tell(member, ToClient::Table { setup, seat });
                self.ask_alone(member, Request::Sync);
            }
            Table::Sandbox(_) => self.show_sandbox(member),
        }
    }

    /// For a request that changes nothing, whose answer the other spectators should not get.
    fn ask_alone(&mut self, member: MemberId, request: Request) {
        let Table::Game(host) = &mut self.table else {
            return;
        };
        for effect in host.handle(self.register.viewer(member), request) {
            if let Effect::Send(_, update) = effect {
                self.tell(member, ToClient::Play(update));
            }
        }
    }

    /// Lets the host act, and says whether the game has changed.
    pub(super) fn drive(&mut self, act: impl FnOnce(&mut Host) -> Vec<Effect>) -> bool {
        let viewers = self
            .connected
            .iter()
            .map(|&member| self.register.viewer(member));
        self.drive_before(viewers.collect(), act)
    }

    pub(super) fn drive_unseen(&mut self, act: impl FnOnce(&mut Host) -> Vec<Effect>) {
        self.drive_before(Vec::new(), act);
    }

    fn drive_before(
        &mut self,
        audience: Vec<Viewer>,
        act: impl FnOnce(&mut Host) -> Vec<Effect>,
    ) -> bool {
        let Table::Game(host) = &mut self.table else {
            return false;
        };
        let was_over = host.is_over();
        host.audience(audience);
        let (effects, game, page) = (act(host), host.game().clone(), host.page());
        if host.is_over() && !was_over {
            tracing::info!(game = game.about().id, "game over");
        }
        for effect in effects {
            match effect {
                Effect::Send(viewer, update) => {
                    self.tell_each(self.watching(viewer), ToClient::Play(update))
                }
                Effect::Think(job) => self.said.push(Said::Think(game.clone(), job)),
                Effect::Store(_) => self.unkept.table = true,
            }
        }
        let has_changed = page.is_some();
        self.unkept.changes.extend(page.map(Change::Page));
        has_changed
    }

    /// Those connected who see with these eyes: one seat's player, or the spectators.
    pub(super) fn watching(&self, viewer: Viewer) -> Vec<MemberId> {
        let connected = self.connected.iter().copied();
        connected
            .filter(|&member| self.register.viewer(member) == viewer)
            .collect()
    }
}
