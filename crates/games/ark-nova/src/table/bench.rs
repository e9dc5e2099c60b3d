//! The space under the display, where whatever a question needs is brought within reach.

use super::Scene;
use super::captions;
use super::cards::{card, fan, goal};
use super::grounds::{BENCH, BENCH_SIZE, HOME_SIZE, SHOWROOM, YARD, stall};
use super::routes::Touch;
use super::things::{Dressed, Thing, printed};
use super::zoo::{action_card, bonus_tile, tile_piece};
use crate::art::keys::{self, Body};
use crate::components::*;
use crate::words::help;
use crate::{Action, ActionCard, Ask};
use baize_pieces::Piece;

#[derive(Clone, Copy, PartialEq)]
pub enum Bench {
    Association,
    /// Every building that is for sale.
    Buildings,
    /// Only what is to be picked or placed.
    Choices,
}

impl Scene<'_> {
    pub fn bench(&self) -> Bench {
        let is_building = self.table.current == self.seat
            && (self.table.turn.activity).is_some_and(|it| it.kind == ActionKind::Build);
        let needs_board = |action| {
            matches!(
                action,
                Action::PartnerZoo(_) | Action::University(_) | Action::Recall(_)
            )
        };
        match () {
            () if !self.picks().is_empty() || !self.loose_tiles().is_empty() => Bench::Choices,
            () if matches!(self.ask, Ask::Draft | Ask::Alternates) => Bench::Choices,
            () if is_building && !self.actions().any(needs_board) => Bench::Buildings,
            () => Bench::Association,
        }
    }

    /// The buildings to be placed that are not being bought.
    fn loose_tiles(&self) -> Vec<Tile> {
        let mut tiles = Vec::new();
        for action in self.actions() {
            match action {
                Action::Place { tile, .. } if !tiles.contains(&tile) => tiles.push(tile),
                _ => {}
            }
        }
        tiles
    }

    /// What is on show or to be picked, and does not lie in the home view anyway.
    fn picks(&self) -> Vec<Thing> {
        let own = self.private.copied().unwrap_or_default();
        let shown = (self.table.shown | self.table.flashed | own.looking) - own.hand;
        let mut picks: Vec<Thing> = shown.iter().map(Thing::Card).collect();
        picks.retain(
            |thing| !matches!(*thing, Thing::Card(it) if self.table.folder_of(it).is_some()),
        );
        picks.extend(own.goal_choice.iter().map(Thing::Goal));
        let is_away = |thing| match thing {
            Thing::Card(it) => !own.hand.contains(it) && self.table.folder_of(it).is_none(),
            Thing::Goal(_) => own.goals.len() > 2,
            Thing::ActionCard(seat, _) => seat != self.seat,
            Thing::Bonus(_) => true,
            _ => false,
        };
        for (touch, _) in self.steps() {
            match touch {
                Touch::Tap(thing) if is_away(thing) && !picks.contains(&thing) => picks.push(thing),
                _ => {}
            }
        }
        picks
    }

    pub fn is_choosing_map(&self) -> bool {
        self.ask == Ask::Map && !self.zoo.player.map_choices.is_empty()
    }

    pub fn lay_bench(&self, pieces: &mut Vec<Piece>) {
        let corner = if self.bench() == Bench::Buildings {
            BENCH
        } else {
            YARD
        };
        let loose = self.loose_tiles();
        for tile in Tile::buyable().filter(|tile| !loose.contains(tile)) {
            let (mut piece, [x, y]) = (tile_piece(self.supply(tile).id(), tile), stall(tile));
            piece.pose.at = corner.at(x, y);
            piece.help = piece
                .help
                .and("\n")
                .and(help::building(self.zoo.parts, tile));
            if corner == BENCH && tile.standard_size().is_none() {
                piece.label = captions::building(tile);
            }
            pieces.push(piece);
        }
        let pitch = BENCH_SIZE[0] / (loose.len() + 1) as f32;
        for (index, tile) in (1u8..).zip(loose) {
            let mut piece = tile_piece(self.supply(tile).id(), tile);
            piece.pose.at = BENCH.at(pitch * f32::from(index), BENCH_SIZE[1] / 2.0);
            pieces.push(piece);
        }
        if self.is_choosing_map() {
            self.lay_maps(pieces);
        }
    }

    fn lay_maps(&self, pieces: &mut Vec<Piece>) {
        let maps = &self.zoo.player.map_choices;
        let columns = if maps.len() > 2 { 4 } else { 2 };
        let rows = maps.len().div_ceil(columns);
        let [width, height] = [HOME_SIZE[0] / columns as f32, HOME_SIZE[1] / rows as f32];
        for (index, map) in maps.iter().enumerate() {
            let [column, row] = [index % columns, index / columns].map(|it| it as f32 + 0.5);
            let (at, own) = (
                SHOWROOM.at(width * column, height * row),
                self.zoo.parts.map(map),
            );
            pieces.push(Piece {
                scale: if columns == 2 { 1.0 } else { 0.52 },
                enlarged: (columns > 2).then(|| keys::zoo(map)),
                ..printed(Thing::Map(map).id(), Body::Zoo, keys::zoo(map), at).saying(format!(
                    "{}\n{}",
                    own.name,
                    help::map_ability(own)
                ))
            });
        }
    }

    /// The picks, in one or two rows. They are the front player's secret, as some of them must be.
    pub fn choices(&self, public: &[Piece]) -> Vec<Piece> {
        let pick = |thing: Thing| {
            let lying = public.iter().find(|piece| piece.id == thing.id()).cloned();
            let piece = match thing {
                Thing::Card(own) if lying.is_none() => self.offered(own, [0.0; 2]),
                Thing::Card(own) => card(self.zoo.parts, own, [0.0; 2]),
                Thing::Goal(own) => goal(&self.zoo, own, [0.0; 2]),
                Thing::Bonus(tile) => Piece {
                    scale: 2.0,
                    ..bonus_tile(tile, [0.0; 2])
                },
                _ => lying?,
            };
            Some(Piece { on: None, ..piece })
        };
        let mut first: Vec<Piece> = self.picks().into_iter().filter_map(pick).collect();
        let second = first.split_off(if first.len() > 6 {
            first.len().div_ceil(2)
        } else {
            first.len()
        });
        let levels = if second.is_empty() {
            [145.0; 2]
        } else {
            [72.0, 214.0]
        };
        let mut pieces = Vec::new();
        for (cards, y) in [first, second].into_iter().zip(levels) {
            // Action cards are a little wider than the rest.
            let spread = if cards.len() < 6 { 1.15 } else { 1.0 };
            let width = (101.0 * cards.len() as f32).min(BENCH_SIZE[0]);
            let place = |x: f32| BENCH.at(BENCH_SIZE[0] / 2.0 + (x - width / 2.0) * spread, y);
            pieces.extend(fan(cards, BENCH_SIZE[0], place));
        }
        pieces.extend(self.drafted());
        pieces
    }

    /// The alternate action cards to pick from, over those that have been kept.
    fn drafted(&self) -> Vec<Piece> {
        let Some(own) = self
            .private
            .filter(|_| matches!(self.ask, Ask::Draft | Ask::Alternates))
        else {
            return Vec::new();
        };
        let (offered, kept): (Vec<_>, Vec<_>) =
            (own.offered.iter().collect(), own.kept.iter().collect());
        let rows = match self.ask {
            Ask::Draft => vec![(offered, 1.7, 84.0), (kept, 1.1, 232.0)],
            _ => vec![(kept, 1.45, 145.0)],
        };
        let mut pieces = Vec::new();
        for (cards, scale, y) in rows {
            let middle = (cards.len() as f32 - 1.0) / 2.0;
            for (index, alternate) in (0u8..).zip(cards) {
                let face = ActionCard {
                    alternate: Some(alternate),
                    ..ActionCard::new(alternate.kind())
                };
                let at = BENCH.at(312.0 + (f32::from(index) - middle) * 107.0 * scale, y);
                pieces.push(Piece {
                    scale,
                    ..action_card(Thing::Alternate(alternate).id(), face, at)
                });
            }
        }
        pieces
    }
}
