//! Whose secrets may be on the screen: a lone person's always, and else only while they peek.

use super::Session;
use baize_pieces::{Layout, Seat, Secret};

impl Session {
    pub fn peeker(&self) -> Option<Seat> {
        self.peeker
    }

    pub fn set_peeker(&mut self, seat: Option<Seat>) {
        let seat = seat.filter(|&seat| self.humans().contains(seat) && self.replay.is_none());
        self.playback.is_stale |= std::mem::replace(&mut self.peeker, seat) != seat;
    }

    pub fn may_show_secret(&self, seat: Seat) -> bool {
        self.lone_human().or(self.peeker) == Some(seat)
    }

    /// The layout as everyone at the screen may see it.
    pub(super) fn layout(&self) -> Layout {
        let mut layout = self.presenter.layout();
        let mut secrets: Vec<_> = layout
            .seats
            .iter_mut()
            .map(|panel| panel.secret.take())
            .collect();
        if let Some(seat) = self.lone_human().or(self.peeker) {
            let on_show = secrets.get_mut(seat.index()).and_then(Option::take);
            let is_hidden = layout
                .seats
                .get(seat.index())
                .is_some_and(|panel| panel.is_score_hidden);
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
