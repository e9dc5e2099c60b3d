//! Whose secrets may be on the screen: a lone person's always, and else only while they peek or
//! have taken the screen for a private question.

use super::{Session, session::Turn};
use baize_pieces::{Layout, Seat, Secret};

impl Session {
    pub fn peeker(&self) -> Option<Seat> {
        self.peeker
    }

    pub fn set_peeker(&mut self, seat: Option<Seat>) {
        let seat = seat.filter(|&seat| self.humans().contains(seat) && self.replay.is_none());
        self.playback.is_stale |= std::mem::replace(&mut self.peeker, seat) != seat;
    }

    /// Whether nobody but the seat that is asked can be looking.
    pub fn is_asked_alone(&self) -> bool {
        (self.turn.as_ref()).is_some_and(|turn| self.confidant() == Some(turn.seat))
    }

    fn confidant(&self) -> Option<Seat> {
        self.lone_human().or(self.peeker).or(self.uncovered)
    }

    /// Who is to take the screen before they are asked anything.
    pub fn covered(&self) -> Option<Seat> {
        self.covered.map(|(seat, _)| seat)
    }

    pub fn uncover(&mut self) {
        if let Some((seat, id)) = self.covered.take() {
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
            let is_hidden = layout
                .seats
                .get(seat.index())
                .is_some_and(|panel| panel.is_score_hidden || panel.can_peek);
            if let Some(secret) = on_show.or_else(|| is_hidden.then(|| self.latest_secret(seat))?) {
                layout.reveal(seat, secret);
            }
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
