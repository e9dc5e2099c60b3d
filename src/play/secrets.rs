//! Whose secrets may be on the screen: a lone person's always, and else only while they peek or
//! have taken the screen for a private question.

use super::{Session, session::Turn};
use baize_pieces::{Id, Layout, Piece, Seat, Secret};
use baize_rules::Viewer;

/// A pause in which one of several people at a screen reads what they have just been dealt.
pub struct Reading {
    seat: Seat,
    ids: Vec<Id>,
    /// Once the cover is lifted.
    pieces: Option<Vec<Piece>>,
}

impl Session {
    pub fn peeker(&self) -> Option<Seat> {
        self.peeker
    }

    pub fn set_peeker(&mut self, seat: Option<Seat>) {
        let seat = seat.filter(|&seat| self.here().contains(seat) && self.replay.is_none());
        self.playback.is_stale |= std::mem::replace(&mut self.peeker, seat) != seat;
    }

    /// Whether nobody but the seat that is asked can be looking.
    pub fn is_asked_alone(&self) -> bool {
        (self.turn.as_ref()).is_some_and(|turn| self.confidant() == Some(turn.seat))
    }

    fn confidant(&self) -> Option<Seat> {
        match self.replay.as_ref().map(|replay| replay.viewer) {
            Some(Viewer::Seat(seat)) => Some(seat),
            Some(Viewer::Public) => None,
            None => self.lone_human().or(self.peeker).or(self.uncovered),
        }
    }

    /// Who is to take the screen before they are asked anything.
    pub fn covered(&self) -> Option<Seat> {
        let unread = (self.playback.reading.as_ref()).filter(|reading| reading.pieces.is_none());
        (self.covered.map(|(seat, _)| seat)).or(unread.map(|reading| reading.seat))
    }

    pub(super) fn confide(&mut self, confided: Option<(Seat, Vec<Id>)>) {
        let is_shared = self.lone_human().is_none() && self.replay.is_none();
        let confided = confided.filter(|(seat, _)| is_shared && self.here().contains(*seat));
        self.playback.reading = confided.map(|(seat, ids)| Reading {
            seat,
            ids,
            pieces: None,
        });
    }

    /// Who has lifted the cover to read, and what.
    pub fn reading(&self) -> Option<(Seat, &[Piece])> {
        let reading = self.playback.reading.as_ref()?;
        Some((reading.seat, reading.pieces.as_deref()?))
    }

    pub fn stop_reading(&mut self) {
        (self.playback.reading, self.playback.is_stale) = (None, true);
    }

    pub fn uncover(&mut self) {
        if let Some(mut reading) = self.playback.reading.take() {
            let mut pieces = self.latest_secret(reading.seat).unwrap_or_default().pieces;
            pieces.retain(|piece| reading.ids.contains(&piece.id));
            reading.pieces = Some(pieces);
            self.playback.reading = Some(reading);
        } else if let Some((seat, id)) = self.covered.take() {
            (self.uncovered, self.playback.is_stale) = (Some(seat), true);
            self.ask(seat, id);
        }
    }

    /// The question, unless it must wait behind a cover.
    pub(super) fn screen(&mut self, turn: Turn) -> Option<Turn> {
        let is_private = turn.prompt.is_private && self.lone_human().is_none();
        self.uncovered
            .take_if(|own| !is_private || *own != turn.seat);
        self.covered = (is_private && self.uncovered.is_none()).then_some((turn.seat, turn.id));
        self.covered.is_none().then_some(turn)
    }

    /// The layout as everyone at the screen may see it.
    pub(super) fn layout(&self) -> Layout {
        let mut layout = self.presenter.layout();
        let mut secrets: Vec<_> = layout
            .seats
            .iter_mut()
            .map(|panel| panel.secret.take())
            .collect();
        if let Some(seat) = self.confidant() {
            let on_show = secrets.get_mut(seat.index()).and_then(Option::take);
            let is_hidden = self.replay.is_none()
                && layout
                    .seats
                    .get(seat.index())
                    .is_some_and(|panel| panel.is_score_hidden || panel.can_peek);
            if let Some(secret) = on_show.or_else(|| is_hidden.then(|| self.latest_secret(seat))?) {
                layout.reveal(seat, secret);
            }
        }
        if self.is_on_phone {
            layout.fit_to_phone();
        }
        layout
    }

    /// For a seat whose own view is not the one on show.
    fn latest_secret(&self, seat: Seat) -> Option<Secret> {
        let (_, standing) = self.standings.iter().find(|(other, _)| *other == seat)?;
        let mut presenter = self.game.presenter();
        presenter.show(&standing.view).ok()?;
        presenter
            .layout()
            .seats
            .into_iter()
            .nth(seat.index())?
            .secret
    }
}
