//! The whole table.

use super::Scene;
use super::grounds::{self, Corner, HOME, HOME_SIZE, PLAYED_GAP, PLAYED_WIDTH, SHARED, SHOWROOM};
use super::routes::Touch;
use super::things::{HEXES, Thing};
use crate::art::geometry::zoo_grid;
use crate::components::ActionKind;
use crate::{Action, Ask};
use baize_pieces::{Bounds, Grid, Layout, Piece, Seat, Secret};

impl Scene<'_> {
    pub fn corner(&self, seat: Seat) -> Corner {
        let players = self.table.players.len() as u8;
        grounds::zoo((seat.0 + players - self.seat.0) % players, players)
    }

    /// A zoo with its played cards.
    pub fn area(&self, seat: Seat) -> Bounds {
        let west = PLAYED_WIDTH
            - if seat == self.seat {
                0.0
            } else {
                PLAYED_GAP - 70.0
            };
        (self.corner(seat).shifted(-west, 0.0)).bounds([west + 548.0, HOME_SIZE[1]])
    }

    pub fn layout(&self) -> Layout {
        let mut pieces = Vec::new();
        for seat in self.table.seats() {
            self.lay_zoo(seat, &mut pieces);
            self.lay_played(seat, &mut pieces);
        }
        self.lay_boards(&mut pieces);
        self.lay_bench(&mut pieces);
        let home = if self.is_choosing_map() {
            SHOWROOM
        } else {
            HOME
        }
        .bounds(HOME_SIZE);
        let shared = grounds::YARD.bounds([1466.0, 1100.0]).union(home);
        let areas = self.table.seats().map(|seat| self.area(seat));
        let mut seats: Vec<_> = self.table.seats().map(|seat| self.panel(seat)).collect();
        seats[self.seat.index()].secret = self.private.map(|_| self.secret(&pieces));
        Layout {
            spots: self.spots(),
            grids: vec![Grid {
                id: HEXES.into(),
                on: Some(Thing::Zoo(self.seat).id()),
                ..zoo_grid()
            }],
            regions: self.regions(),
            seats,
            gauges: self.gauges(),
            counts: self.icon_counts(),
            focus: areas.fold(shared, Bounds::union).grown(1.0),
            home: Some(home),
            home_rise: Some(81.0),
            heart: self.heart(),
            clearing: Some(grounds::BENCH.at(312.0, 200.0)),
            verdict: self.verdict(),
            pieces,
            ..Layout::default()
        }
    }

    /// The hand, and whatever its cards move or darken on the table.
    fn secret(&self, public: &[Piece]) -> Secret {
        let mut pieces = self.hand();
        pieces.extend(self.choices(public));
        let mut change = |thing_id: &baize_pieces::Id, change: &dyn Fn(&mut Piece)| {
            if pieces.iter().all(|piece| piece.id != *thing_id) {
                pieces.extend(public.iter().find(|it| it.id == *thing_id).cloned());
            }
            (pieces.iter_mut().filter(|it| it.id == *thing_id)).for_each(change);
        };
        for (id, refusal) in self.barred() {
            change(&id, &|piece| {
                piece.is_dim = true;
                if !piece.help.has_checks() {
                    piece.help = piece.help.clone().check(false, refusal.text.clone());
                }
            });
        }
        for (card, lack) in self.lacks() {
            change(&Thing::Card(card).id(), &|piece| piece.label = lack.into());
        }
        Secret {
            pieces,
            ..Secret::default()
        }
    }

    /// On a phone: the half of the home view that the question is about.
    fn heart(&self) -> Option<Bounds> {
        let is_shared = |touch: Touch| match touch {
            Touch::Tap(Thing::Card(card)) => self.private.is_some_and(|it| !it.hand.contains(card)),
            Touch::Tap(Thing::Alternate(_) | Thing::Deck | Thing::Goal(_)) => true,
            Touch::Tap(Thing::Partner(_) | Thing::University(_) | Thing::Task(_)) => true,
            Touch::Move(Thing::Worker(..), _) => true,
            _ => false,
        };
        let is_own = |touch: Touch| match touch {
            Touch::Tap(Thing::ActionCard(seat, _)) => seat == self.seat,
            Touch::Tap(Thing::Edge(_) | Thing::Enclosure(_)) => true,
            _ => false,
        };
        let all = |is: &dyn Fn(Touch) -> bool| {
            let mut steps = self.steps().map(|(touch, _)| touch);
            steps.all(|touch| is(touch) || matches!(touch, Touch::Button(_) | Touch::Mode(_)))
        };
        let is_resting = self.actions().all(|it| matches!(it, Action::Done));
        let is_playing = matches!(self.ask, Ask::Act(it) if it.kind == ActionKind::Animals);
        if self.is_choosing_map() || is_playing {
            None
        } else if is_resting || all(&is_own) {
            Some(HOME.bounds([548.0, HOME_SIZE[1]]))
        } else {
            all(&is_shared).then(|| SHARED.bounds([624.0, HOME_SIZE[1]]))
        }
    }
}
