//! The market, the display of Monuments and the Expulsion track.

use super::offers::{SET, set_id};
use super::pieces::{Placing, above, nugget, piece};
use super::{Scene, control::pedestal_id};
use crate::art::{self, BOARD_HEIGHT, EXPULSION, MarketPlan, Stall, TILE_HEIGHT};
use crate::numbers::ROUNDS;
use crate::words::{help, phrases};
use crate::{Item, Phase};
use baize_pieces::{Id, Piece, Pose, Seat, Text, text};

impl Scene<'_> {
    pub fn market(&self, plan: &MarketPlan) -> Vec<Piece> {
        let id = Id::from("market");
        let key = format!("market#{}-{}", plan.players, plan.columns);
        let board = Piece {
            help: Text::default(),
            ..piece(id.clone(), &key, "", "")
        };
        let mut pieces = vec![board.showing(key).at(self.market_pose(plan))];
        for &(stall, _) in &plan.stalls {
            let [x, y] = plan.goods(stall);
            pieces.extend(self.stall(stall).into_iter().map(|own| {
                let ([east, north], height) = (own.pose.at, own.base.unwrap_or(0.0));
                own.upon(&id, [x + east, y + north], BOARD_HEIGHT + height)
            }));
        }
        let last = if self.game.is_last_round(self.view) {
            " It is the last."
        } else {
            ""
        };
        let help = format!(
            "This is round {} of {ROUNDS} at most.{last}",
            self.view.round
        );
        let marker = piece("round", "round", "Round marker", help);
        pieces.push(marker.upon(&id, plan.round_space(self.view.round), BOARD_HEIGHT));
        let order = (0..).zip(&self.view.order).filter(|_| plan.players > 1);
        let next = Text::list(self.game.next_order(self.view));
        for (place, &seat) in order {
            let help = text![
                "If the round ended now, the next would go ",
                next.clone(),
                "."
            ];
            let pawn = piece(format!("order/{}", seat.0), "pawn", "Turn order", help);
            pieces.push(
                pawn.owned_by(seat)
                    .upon(&id, plan.order_space(place), BOARD_HEIGHT),
            );
        }
        let market = &self.view.market;
        for (index, &shown) in market.monuments.iter().chain(&market.mundo).enumerate() {
            let (Some(id), pose) = (shown, self.display(plan, index)) else {
                continue;
            };
            let deck = if self.game.is_mundo_card(id) {
                "mundo"
            } else {
                "monument"
            };
            pieces.push(Piece {
                from: Some(format!("deck/{deck}").into()),
                ..self.monument_card(id).at(pose)
            });
            pieces.extend(self.monument(id, above(pose, 4.0)));
        }
        pieces
    }

    /// The goods of a stall, about its middle and from its surface.
    fn stall(&self, stall: Stall) -> Vec<Piece> {
        let market = &self.view.market;
        let stacked = |piece: Piece, at: [f32; 2], level: usize| Piece {
            base: Some(TILE_HEIGHT * level as f32),
            ..piece.at(Pose::at(at))
        };
        let top = |item: Item| Piece {
            is_dim: self.is_too_dear(item),
            ..self.item(self.pieces_of(item).swap_remove(0).id, item, 0)
        };
        match stall {
            Stall::Stack(stack) => {
                let left = self.game.unseen_tiles(self.view, stack).len();
                let help = format!(
                    "{} left. One is turned up for each round.",
                    phrases::count(left as u32, "tile")
                );
                let id = Id::from(format!("stack/{stack}"));
                // A few layers stand for the whole stack, which would hide the stall behind it.
                let layers = left.div_ceil(3);
                let pile = layers.checked_sub(1).map(|under| Piece {
                    under: under as u32,
                    ..piece(id.clone(), &format!("tile/{stack}"), "Buildings", help)
                        .showing(id.to_string())
                });
                let shown = market.buildings[stack.index()].map(|tile| Piece {
                    from: Some(id),
                    ..stacked(top(Item::Building(tile)), [0.0; 2], layers)
                });
                pile.into_iter().chain(shown).collect()
            }
            Stall::LongRoad => (1..=market.long_roads)
                .map(|road| {
                    let piece = match road < market.long_roads {
                        true => self.item(format!("spare/{road}"), Item::LongRoad, 0),
                        false => top(Item::LongRoad),
                    };
                    stacked(
                        piece,
                        [0.0, 1.2 - 0.6 * f32::from(road)],
                        usize::from(road - 1),
                    )
                })
                .collect(),
            Stall::ShortRoads => (0..market.short_roads)
                .flat_map(|set| (0..3).map(move |tile| (set, tile)))
                .map(|(set, tile)| {
                    let piece = Piece {
                        is_dim: self.is_too_dear(Item::ShortRoad),
                        ..self.item(set_id(set, tile), Item::ShortRoad, SET[tile])
                    };
                    let [x, y] = [[-1.25, 1.15], [0.9, -0.95], [2.1, 1.15]][tile];
                    stacked(
                        piece,
                        [x + 0.2 * f32::from(set), y + 0.1 * f32::from(set)],
                        set.into(),
                    )
                })
                .collect(),
            Stall::Tower => (market.towers > 0)
                .then(|| top(Item::Tower))
                .into_iter()
                .collect(),
            Stall::Pedestal(index) => {
                let (place, holder) = (index + 1, self.view.pedestals[usize::from(index)]);
                let (name, help) = (phrases::place(place), help::pedestal(place));
                let pedestal = piece(
                    pedestal_id(place),
                    "pedestal",
                    &format!("The {name} pedestal"),
                    help,
                );
                let pawn = holder.map(|seat| Piece {
                    base: Some(art::PEDESTAL_HEIGHT),
                    from: Some(format!("order/{}", seat.0).into()),
                    ..piece(
                        format!("holder/{place}"),
                        "pawn",
                        "Pedestal",
                        text![seat, format!(" will go {name}.")],
                    )
                    .owned_by(seat)
                });
                [pedestal.showing(format!("pedestal/{name}"))]
                    .into_iter()
                    .chain(pawn)
                    .collect()
            }
        }
    }

    /// Whether the front seat is to buy now, and cannot pay an item's printed price.
    fn is_too_dear(&self, item: Item) -> bool {
        let is_buying = matches!(self.view.phase, Phase::Purchase | Phase::ExtraPurchase);
        let price = self.game.base_price(self.view, self.seat, item);
        is_buying && self.seat == self.intent.front && !self.player().can_pay(price)
    }

    pub fn expulsion_track(&self, plan: &MarketPlan) -> Vec<Piece> {
        let (id, spaces) = (Id::from("expulsion"), self.game.components.expulsion.len());
        let [x, y] = self.market_pose(plan).at;
        let pose = Pose::at([x, y - (plan.size()[1] + EXPULSION[1]) / 2.0 - 0.4]);
        let help = || help::expulsion_track(self.game);
        let track = piece(id.clone(), "expulsion", "Expulsion track", help());
        let mut pieces = vec![track.showing("expulsion".into()).at(pose)];
        let marker = |seat: Seat| {
            let [x, _] = art::expulsion_space(spaces, self.game.expulsion_space(self.view, seat));
            let [column, row] = [seat.0 % 2, seat.0 / 2].map(f32::from);
            let at = [x - 1.25 + 0.8 * column, 0.75 - 0.75 * row];
            let pawn = piece(
                format!("expelled/{}", seat.0),
                "pawn",
                "Expulsion marker",
                help(),
            );
            pawn.owned_by(seat).small().upon(&id, at, BOARD_HEIGHT)
        };
        pieces.extend(self.game.seats().map(marker));
        if self.view.has_expulsion_nugget {
            let prize = nugget(
                "prize".into(),
                "It goes to the first player to reach this space.".into(),
            );
            let [x, y] = art::expulsion_space(spaces, spaces - 1);
            pieces.push(prize.upon(&id, [x - 0.9, y], BOARD_HEIGHT));
        }
        pieces
    }
}
