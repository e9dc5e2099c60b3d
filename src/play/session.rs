//! The game on the table, as far as the screen has been told of it.

use super::{
    link::Link, local::Local, playback::Playback, remote::Remote, replay::Replay,
    retrospect::Retrospect,
};
use crate::online::Room;
use baize_catalog::{AnyGame, Presenter};
use baize_host::{Guidance, Host, PromptId, Request, Standing, Update};
use baize_pieces::{
    Gesture, Id, Pose, Posture, Preview, Prompt, Refusal, Seat, SeatSet, Text, Told, Unpacked,
};
use baize_rules::{Control, Outcome, Player, Save, Seed, Viewer};
use bevy::prelude::*;

/// A question to someone at this screen.
pub struct Turn {
    pub seat: Seat,
    pub id: PromptId,
    pub prompt: Prompt,
}

pub enum Hint {
    Thinking,
    Given(Gesture, Text),
}

#[derive(Resource)]
pub struct Session {
    pub game: AnyGame,
    pub players: Vec<Player>,
    pub log: Vec<Told>,
    /// Set once the table shows everything that has happened.
    pub turn: Option<Turn>,
    pub refusal: Option<Refusal>,
    pub hint: Option<Hint>,
    pub replay: Option<Replay>,
    /// Who the table last waited for.
    pub waiting: SeatSet,
    /// Set once the final scoring has been shown.
    pub outcome: Option<Outcome>,
    pub retrospect: Retrospect,
    /// Bots wait and nothing is saved.
    pub is_frozen: bool,
    /// What the last game left on the screen is still to be cleared away.
    pub(super) is_new: bool,
    pub(super) is_on_phone: bool,
    pub(super) link: Link,
    /// The seats that are played at this screen.
    pub(super) here: SeatSet,
    /// The piece that the player has put down, while its move travels.
    pub(super) dropped: Option<(Id, Pose, Posture)>,
    pub(super) presenter: Box<dyn Presenter>,
    pub(super) playback: Playback,
    /// Whose eyes the table is seen through between turns.
    pub(super) audience: Viewer,
    /// The latest word to each human seat.
    pub(super) standings: Vec<(Seat, Standing)>,
    pub(super) peeker: Option<Seat>,
    /// A private question that waits for its player to take the screen.
    pub(super) covered: Option<(Seat, PromptId)>,
    /// Who has taken the screen for themselves.
    pub(super) uncovered: Option<Seat>,
    pub(super) guidance: Option<Guidance>,
    pub(super) marked: Option<Gesture>,
}

impl Session {
    pub fn local(host: Host) -> Self {
        let (game, players) = (host.game().clone(), host.players().to_vec());
        let here = Seat::all(players.len() as u8)
            .filter(|seat| players[seat.index()].control == Control::Human)
            .collect();
        Self::new(game, players, here, Link::Local(Local::new(host).into()))
    }

    pub fn remote(game: AnyGame, seat: Option<Seat>, room: &Room) -> Self {
        let viewer = seat.map_or(Viewer::Public, Viewer::Seat);
        let link = Link::Remote(Remote::new(room.connection().clone(), viewer).into());
        Self::new(game, room.players(), seat.into_iter().collect(), link)
    }

    fn new(game: AnyGame, players: Vec<Player>, here: SeatSet, link: Link) -> Self {
        let mut session = Self {
            presenter: game.presenter(),
            game,
            players,
            log: Vec::new(),
            turn: None,
            refusal: None,
            hint: None,
            replay: None,
            waiting: SeatSet::EMPTY,
            outcome: None,
            is_frozen: false,
            is_new: true,
            is_on_phone: false,
            link,
            here,
            dropped: None,
            playback: Playback::default(),
            audience: Viewer::Public,
            standings: Vec::new(),
            peeker: None,
            covered: None,
            uncovered: None,
            guidance: None,
            marked: None,
            retrospect: Retrospect::default(),
        };
        session.audience = session.lone_human().map_or(Viewer::Public, Viewer::Seat);
        session
    }

    pub fn here(&self) -> SeatSet {
        self.here
    }

    /// The only person at this screen, who can be addressed as "you".
    pub fn lone_human(&self) -> Option<Seat> {
        self.here.first().filter(|_| self.here.len() == 1)
    }

    pub fn is_online(&self) -> bool {
        matches!(self.link, Link::Remote(_))
    }

    /// The people at other screens whom the table waits for.
    pub fn awaited_elsewhere(&self) -> SeatSet {
        let is_person = |seat: &Seat| self.players[seat.index()].control == Control::Human;
        let others = self
            .waiting
            .iter()
            .filter(|&seat| !self.here.contains(seat));
        others.filter(is_person).collect()
    }

    /// Whether the table is showing what only bots have to do with.
    pub fn is_bots_turn(&self) -> bool {
        let is_bot = |seat: Seat| self.players[seat.index()].control != Control::Human;
        self.replay.is_none() && !self.waiting.is_empty() && self.waiting.iter().all(is_bot)
    }

    pub fn spell(&self, text: &Text) -> String {
        text.spell(
            &self
                .players
                .iter()
                .map(|player| &player.name)
                .collect::<Vec<_>>(),
        )
    }

    /// The step that is being shown.
    pub fn telling(&self) -> Option<&Told> {
        self.playback.telling.as_ref()
    }

    /// Whether a bot's answer or a hint is still to come.
    pub fn is_thinking(&self) -> bool {
        self.link.is_thinking()
    }

    /// Its save, with its scans.
    pub fn bundle(&self) -> Option<baize_media::Bundle> {
        let (save, library) = (self.save()?, self.game.library().clone());
        Some(baize_media::Bundle { save, library })
    }

    /// Online there is none until the game is over, since it holds every secret.
    pub fn save(&self) -> Option<Save> {
        self.link.save()
    }

    pub fn has_save(&self) -> bool {
        self.link.has_save()
    }

    /// The position on show as free pieces, with whatever is hidden invented afresh.
    pub fn unpack(&self, seed: Seed) -> Option<Unpacked> {
        self.presenter.unpack(seed)
    }

    pub fn take_unsaved(&mut self) -> Option<Save> {
        self.link.take_unsaved().filter(|_| !self.is_frozen)
    }

    pub fn preview(&self, gesture: &Gesture) -> Option<Result<Preview, Refusal>> {
        Some(self.presenter.preview(self.turn.as_ref()?.seat, gesture))
    }

    #[cfg(test)]
    pub fn gesture_for(&self, action: &baize_rules::Json) -> Option<Gesture> {
        self.presenter.gesture_for(self.turn.as_ref()?.seat, action)
    }

    /// Answers the question with no gesture.
    #[cfg(test)]
    pub fn act(&mut self, action: baize_rules::Json) {
        if let Some(Turn {
            seat, id: prompt, ..
        }) = self.turn.take()
        {
            self.link
                .send(Viewer::Seat(seat), Request::Act { prompt, action });
        }
    }

    /// Puts a gesture to the rules, and says whether they took it.
    pub(super) fn make(&mut self, gesture: &Gesture) -> bool {
        let Some(Turn { seat, id, .. }) = self.turn else {
            return false;
        };
        let made = (self.keep_to_guide(gesture)).and_then(|()| self.presenter.make(seat, gesture));
        self.refusal = made.err();
        if self.refusal.is_none() {
            self.hint = None;
            self.ask(seat, id);
            self.playback.is_stale = true;
        }
        self.refusal.is_none()
    }

    /// Sends the action that a half-made move calls for, or else puts the question to the player.
    pub(super) fn ask(&mut self, seat: Seat, id: PromptId) {
        self.turn = match self.presenter.next(seat) {
            Some(action) => {
                self.link
                    .send(Viewer::Seat(seat), Request::Act { prompt: id, action });
                None
            }
            None => {
                let prompt = self.presenter.prompt(seat);
                let mut turn = Turn { seat, id, prompt };
                self.follow_guide(&mut turn);
                self.screen(turn)
            }
        };
    }

    /// Sorts the host's messages: what is to be shown waits its turn, and the rest counts at once.
    pub(super) fn listen(&mut self) {
        let asked = self.turn.as_ref().map(|turn| turn.id);
        while let Some((viewer, update)) = self.link.poll() {
            if let (Viewer::Seat(seat), Update::Standing(standing)) = (viewer, &update) {
                self.standings.retain(|(other, _)| *other != seat);
                self.standings.push((seat, standing.clone()));
                self.uncovered
                    .take_if(|own| *own == seat && standing.prompt.is_none());
            }
            match update {
                Update::Refused(refusal) => {
                    self.refusal = Some(refusal);
                    self.presenter.cancel();
                    self.link.send(self.audience, Request::Sync);
                }
                Update::Hint {
                    prompt,
                    action,
                    reason,
                } => {
                    if let Some(turn) = self.turn.as_ref().filter(|turn| turn.id == prompt) {
                        self.hint = self
                            .presenter
                            .gesture_for(turn.seat, &action)
                            .map(|gesture| Hint::Given(gesture, reason));
                    }
                }
                update if viewer == self.audience && self.replay.is_none() => {
                    (self.turn, self.hint, self.covered) = (None, None, None);
                    self.playback.queue(update);
                }
                _ => {}
            }
        }
        // What others do meanwhile must not knock a piece out of the player's hand, or close a form.
        let is_still_asked = |(_, standing): &(Seat, Standing)| standing.prompt == asked;
        self.playback.is_hurried =
            self.is_online() && asked.is_some() && self.standings.iter().any(is_still_asked);
    }
}
