//! One player's map, Resource board and cards.

use super::Scene;
use super::control::{barbarian_id, loan_id, nugget_id};
use super::offers::{long_road_id, parts_of};
use super::pieces::{Placing, above, barbarian, coin, nugget, piece};
use super::places::{SMALL, board_id, map_id};
use crate::art::{self, CARD, FOREST_FLOOR, MAP_HEIGHT, Row, TILE_HEIGHT};
use crate::components::{Cells, Resource, Wonder};
use crate::words::{help, phrases};
use crate::{Action, Item, Phase};
use baize_pieces::{Id, Piece, Pose, Seat, Text};

/// More nuggets than this are shown by a number.
pub const HEAP: u8 = 5;

impl Scene<'_> {
    /// The first part of a piece of a city.
    pub fn built_id(&self, seat: Seat, index: usize) -> Id {
        let pieces = &self.view.player(seat).pieces;
        match pieces[index].item {
            Item::LongRoad => {
                let earlier = pieces[..index]
                    .iter()
                    .filter(|own| own.item == Item::LongRoad);
                long_road_id(seat, earlier.count())
            }
            Item::Building(tile) => format!("tile/{tile}").into(),
            _ => format!("city/{}/{index}", seat.0).into(),
        }
    }

    pub fn city(&self, seat: Seat) -> Vec<Piece> {
        let (player, id, grid) = (self.view.player(seat), map_id(seat), self.grid(seat));
        let key = format!("map/{}#{}", player.map, self.map(seat).width);
        let board = Piece {
            help: Text::default(),
            ..piece(id.clone(), &key, "", "")
        };
        let mut pieces = vec![board.showing(key).owned_by(seat).at(self.map_pose(seat))];
        for (index, own) in player.pieces.iter().enumerate() {
            pieces.extend(self.built(seat, self.built_id(seat, index), own));
            let cells = own.cells.iter().cycle().take(own.barbarians.into());
            for (number, cell) in cells.enumerate() {
                let raider = Piece {
                    from: Some("deck/location".into()),
                    ..barbarian(barbarian_id(seat, index as u8, number))
                };
                pieces.push(raider.upon(&id, grid.middle(cell.point()), MAP_HEIGHT + TILE_HEIGHT));
            }
        }
        if let (Some(Action::Place { item, cells, .. }), true) =
            (self.intent.pending, seat == self.seat)
            && self.intent.parts.is_empty()
        {
            let id = self.pending_id(item, cells);
            pieces.extend(self.built(seat, id, &crate::Piece::new(item, cells)));
        }
        let wonder = self.game.ground(self.view, seat).wonder;
        for cell in player.loose_nuggets.iter() {
            let floor = if wonder.contains(cell) {
                FOREST_FLOOR
            } else {
                0.0
            };
            let loose = nugget(format!("loose/{}/{cell}", seat.0), help::loose_nugget());
            pieces.push(loose.upon(&id, grid.middle(cell.point()), MAP_HEIGHT + floor));
        }
        pieces.extend(self.resource_board(seat));
        pieces.extend(self.cards(seat));
        pieces
    }

    /// A piece that waits on the map to be paid for keeps the id that it was lifted by.
    pub fn pending_id(&self, item: Item, cells: Cells) -> Id {
        let is_single = item == Item::ShortRoad && cells.len() == 1;
        let mut offers = self.offers().into_iter();
        let own = offers.find(|own| own.item == item && own.part == usize::from(is_single));
        own.map(|own| own.id).unwrap_or_default()
    }

    fn built(&self, seat: Seat, id: Id, own: &crate::Piece) -> Vec<Piece> {
        let (components, map) = (&self.game.components, self.map(seat));
        let shape = components.shape_on(own.item, own.cells);
        let lie = components.lie(map, own.item, own.cells);
        let parts = lie.map(|lie| parts_of(shape, lie)).unwrap_or_default();
        let lay = |(index, (cells, turn))| {
            let is_single = own.item == Item::ShortRoad && own.cells.len() == 1;
            let id = if index == 0 {
                id.clone()
            } else {
                format!("{id}/{index}").into()
            };
            let mut piece = self.item(id, own.item, index + usize::from(is_single));
            match own.item {
                Item::LongRoad if own.cells.overlaps(map.water) => {
                    std::mem::swap(&mut piece.face, &mut piece.back);
                }
                Item::Building(tile) if own.is_ruin => {
                    piece.help = format!("Ruin: {}", help::ruin()).into();
                    piece = piece.showing(format!("ruin/{}", tile.stack()));
                }
                Item::Building(tile) => {
                    piece = piece.showing(format!("built/{tile}"));
                    let ground = self.game.ground(self.view, seat);
                    let standing = match (own.cells.beside() & ground.green()).len() {
                        _ if own.barbarians > 0 => {
                            "It cannot score while it has a Barbarian.".into()
                        }
                        0 => "It is a City District, and scores 1.".into(),
                        open => format!(
                            "It scores 1 once you cover {} beside it.",
                            phrases::count(open, "open cell")
                        ),
                    };
                    piece.help = format!("{}: {standing}", phrases::kind(tile.kind())).into();
                }
                _ => {}
            }
            self.laid(piece, seat, &shape.parts[index], cells, Some(turn))
        };
        parts.into_iter().enumerate().map(lay).collect()
    }

    fn resource_board(&self, seat: Seat) -> Vec<Piece> {
        let (player, id, tracks) = (
            self.view.player(seat),
            board_id(seat),
            &self.game.components.tracks,
        );
        let key = format!("resources#{}", self.game.options.board);
        let board = Piece {
            help: Text::default(),
            ..piece(id.clone(), "resources", "", "")
        };
        let mut pieces = vec![board.showing(key).owned_by(seat).at(self.board_pose(seat))];
        let mut put = |piece: Piece, row: Row, space: f32| {
            pieces.push(piece.upon(&id, art::track_space(tracks, row, space), MAP_HEIGHT));
        };
        for number in 0..player.gold {
            put(
                coin(format!("coin/{}/{number}", seat.0)),
                Row::Gold,
                f32::from(number).min(8.6),
            );
        }
        for number in 0..player.nuggets.min(HEAP) {
            let is_last = number + 1 == player.nuggets.min(HEAP);
            let label = (is_last && player.nuggets > HEAP).then(|| player.nuggets.to_string());
            let kept = Piece {
                label: label.unwrap_or_default(),
                ..nugget(nugget_id(seat, number), help::nugget())
            };
            put(kept, Row::Gold, 9.3 + 0.7 * f32::from(number));
        }
        let [face, back] = if player.loan.is_some() {
            ["owed", "free"]
        } else {
            ["free", "owed"]
        };
        let loan = Piece {
            back: Some(format!("loan/{back}").into()),
            ..piece(loan_id(seat), "loan", "Loan", help::loan())
        };
        put(loan.showing(format!("loan/{face}")), Row::Gold, 14.25);
        let marker = |name: &str, space: u8, help: String| {
            piece(format!("marker/{}/{name}", seat.0), "marker", name, help)
                .owned_by(seat)
                .showing(format!("marker/{space}"))
        };
        for (resource, space) in Resource::ALL.into_iter().zip(player.markers.resources) {
            let help = format!("{space}. {}", help::resource_track(self.game, resource));
            put(
                marker(&phrases::resource(resource), space, help),
                Row::Resource(resource),
                space.into(),
            );
        }
        let population = player.markers.population;
        let help = format!("{population}. {}", help::population_track(self.game));
        put(
            marker("Population", population, help),
            Row::Population,
            population.into(),
        );
        if player.wonder() == Some(Wonder::TableMountain) {
            for (number, &space) in tracks
                .table_mountain
                .iter()
                .enumerate()
                .filter(|own| *own.1 > population)
            {
                let help = "You take it when your Population reaches this space.";
                let waiting = nugget(format!("waiting/{}/{number}", seat.0), help.into());
                put(waiting, Row::Population, f32::from(space) - 0.26);
            }
        }
        pieces
    }

    /// The column beside the city: its cards, and the Roads that are still to be laid.
    fn cards(&self, seat: Seat) -> Vec<Piece> {
        const HEIGHT: f32 = SMALL * CARD[1] + 0.4;
        const FOOT: f32 = 34.0;
        let (player, mut pieces, mut down) = (self.view.player(seat), Vec::new(), 0.0);
        if let Some(wonder) = player.wonder() {
            let limit = self.game.components.wonder(wonder).limit;
            let left =
                limit.map(|limit| format!("{} left", limit.saturating_sub(player.activations)));
            pieces.push(Piece {
                label: left.unwrap_or_default(),
                ..self
                    .wonder_card(wonder)
                    .small()
                    .at(self.beside(seat, HEIGHT / 2.0))
            });
            down += HEIGHT;
        }
        let is_choosing = self.view.phase == Phase::Europe && player.europe.len() > 1;
        for (index, &id) in player.europe.iter().enumerate() {
            if is_choosing && seat == self.intent.front {
                let pose = self.draft_slot(index);
                pieces.push(self.monument_card(id).at(pose));
                pieces.extend(self.monument(id, above(pose, 4.0)));
                continue;
            }
            let part = self.part(Item::Monument(id), 0);
            let is_turned = part.width > 2;
            let depth =
                art::CELL * f32::from(if is_turned { part.width } else { part.height }) + 1.6;
            let pose = self.beside(seat, down + depth / 2.0 + 0.6);
            pieces.extend(self.monument(id, pose.turned(if is_turned { 90.0 } else { 0.0 })));
            pieces.push(
                self.monument_card(id)
                    .small()
                    .at(self.beside(seat, down + depth + HEIGHT / 2.0)),
            );
            down += depth + HEIGHT;
        }
        let pitch =
            ((FOOT - down - HEIGHT) / player.monuments().count().max(1) as f32).clamp(0.0, 3.4);
        for (index, (id, cells)) in (0u8..).zip(player.monuments()) {
            let points = phrases::count(self.game.monument_points(player, id, cells), "point");
            let mut card = self.monument_card(id).small();
            card.help = format!(
                "{}: It is built, and scores {points} as things stand.",
                self.game.components.monument(id).name
            )
            .into();
            card.base = Some(0.04 * f32::from(index));
            pieces.push(card.at(self.beside(seat, down + HEIGHT / 2.0 + pitch * f32::from(index))));
        }
        let yard = |at: [f32; 2]| {
            self.beside(seat, FOOT + 2.4)
                .carry(Pose::at(at).turned(90.0))
        };
        if player.has_starting_road() {
            let mut road = self.item(long_road_id(seat, 0), Item::LongRoad, 0);
            road.help =
                "Starting Road: It is free, and is laid at the start of its owner's first turn."
                    .into();
            pieces.push(road.at(yard([0.0; 2])));
        }
        for (x, tile) in [-1.15, 1.15]
            .into_iter()
            .zip(self.rest_of_set())
            .filter(|_| seat == self.view.mover)
        {
            pieces.push(self.item(tile.id, tile.item, tile.part).at(yard([x, 0.0])));
        }
        pieces
    }
}
