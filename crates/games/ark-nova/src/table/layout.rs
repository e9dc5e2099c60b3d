//! The whole table.

use super::Scene;
use super::bench::Bench;
use super::grounds::{self, Corner, HOME, HOME_SIZE, PLAYED_GAP, PLAYED_WIDTH, SHARED, SHOWROOM};
use super::routes::Touch;
use super::things::{DISPLAY, HEXES, Thing};
use crate::art::geometry::{CARD, folder, zoo_grid};
use crate::components::Cards;
use baize_pieces::{Bounds, Grid, Layout, Mark, Patch, Piece, Pose, Seat, Secret};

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
        let home = match self.bench() {
            _ if self.is_choosing_map() => SHOWROOM.bounds(HOME_SIZE),
            Bench::Association => HOME.bounds(HOME_SIZE),
            _ => HOME
                .bounds(HOME_SIZE)
                .union(grounds::LEDGE.bounds(HOME_SIZE)),
        };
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
            last_moves: self.range().into_iter().collect(),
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

    /// On a phone: the part of the home view that the question is about.
    fn heart(&self) -> Option<Bounds> {
        let hand = self.private.map_or(Cards::NONE, |own| own.hand);
        let own = HOME.bounds([548.0, HOME_SIZE[1]]);
        let shared = SHARED.bounds([624.0, HOME_SIZE[1]]);
        let with_hand = HOME.bounds([100.0 + 101.0 * hand.len().min(8) as f32, HOME_SIZE[1]]);
        let of_card = |card| {
            if hand.contains(card) {
                own.union(with_hand)
            } else {
                shared
            }
        };
        let parts = self.steps().filter_map(|(touch, _)| match touch {
            Touch::Tap(Thing::Card(card)) => Some(of_card(card)),
            Touch::Move(Thing::Card(card), _) => Some(own.union(of_card(card))),
            Touch::Tap(Thing::ActionCard(seat, _)) if seat == self.seat => Some(own),
            Touch::Tap(Thing::Edge(_) | Thing::Enclosure(_)) => Some(own),
            Touch::Button(_) | Touch::Mode(_) => None,
            // A worker is sent by a tap on its task, and the view follows a building to the map.
            _ => Some(shared),
        });
        (!self.is_choosing_map()).then(|| parts.reduce(Bounds::union).unwrap_or(own))
    }

    /// The folders that the front player's reputation reaches.
    fn range(&self) -> Option<(Seat, Mark)> {
        let ends = [0, usize::from(self.zoo.range()) - 1].map(folder);
        let reach = Bounds::around(ends)?.corners().into_iter();
        let margins = Bounds::centred(CARD).grown(0.07).corners();
        let outline = reach.zip(margins).map(|(at, by)| Pose::at(at).outer(by));
        let (on, outline) = (Some(DISPLAY.into()), outline.collect());
        self.table
            .folders()
            .next()
            .map(|_| (self.seat, Mark::Patch(Patch { on, outline })))
    }
}
