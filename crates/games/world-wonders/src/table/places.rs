//! Where things lie. The market's west edge is at x = 0, with the front city to its west.

use super::Scene;
use crate::art::{self, CARD, CELL, MarketPlan, RESOURCES, Stall};
use crate::components::{Cells, Map, StackId};
use crate::numbers::{PEDESTAL_PRICE, ROAD_PRICE, ROUNDS, TOWER_PRICE};
use crate::{Phase, WorldWonders};
use baize_pieces::{Bounds, Grid, Id, Mark, Patch, Point, Pose, Seat};

/// How far the market and a city reach to the north and the south.
pub const REACH: f32 = 20.5;
/// The scale of a card that is not being chosen.
pub const SMALL: f32 = 0.66;
/// The width of a column of such cards.
const COLUMN: f32 = SMALL * CARD[0] + 0.7;
const COLUMN_CARDS: usize = 5;
/// How much wider the camera sees for each card's length away from the near edge.
const WIDENING: f32 = 1.7;
/// Room to the north for the models that stand there.
const HEADROOM: f32 = 1.6;
const GAP: f32 = 0.7;
/// A card and, to its north, its model.
const DRAFT_SLOT: Point = [10.8, 18.4];

impl WorldWonders {
    pub(crate) fn market_plan(&self) -> MarketPlan {
        let used = StackId::all().filter(|&stack| self.uses(stack));
        let priced = |stack| (Stall::Stack(stack), self.components.stack(stack).price);
        let mut stalls: Vec<_> = used.map(priced).collect();
        let is_wide = stalls.len() > 6 || self.options.display().iter().sum::<usize>() > 3;
        stalls.extend([
            (Stall::LongRoad, ROAD_PRICE),
            (Stall::ShortRoads, ROAD_PRICE),
            (Stall::Tower, TOWER_PRICE),
        ]);
        if !self.options.is_solo() {
            stalls.extend([0, 1].map(|place| (Stall::Pedestal(place), PEDESTAL_PRICE)));
        }
        MarketPlan {
            columns: if is_wide { 4 } else { 3 },
            stalls,
            players: self.options.players,
            rounds: ROUNDS,
        }
    }
}

pub fn map_id(seat: Seat) -> Id {
    format!("map/{}", seat.0).into()
}

pub fn board_id(seat: Seat) -> Id {
    format!("board/{}", seat.0).into()
}

pub fn grid_id(seat: Seat) -> Id {
    format!("grid/{}", seat.0).into()
}

fn between(min: Point, max: Point) -> Bounds {
    Bounds { min, max }
}

impl Scene<'_> {
    pub fn map(&self, seat: Seat) -> &Map {
        self.game.components.map(self.view.player(seat).map)
    }

    pub fn grid(&self, seat: Seat) -> Grid {
        Grid {
            id: grid_id(seat),
            on: Some(map_id(seat)),
            origin: art::map_origin(self.map(seat)),
            pitch: CELL,
            extent: Some(Bounds::centred(art::map_size(self.map(seat)))),
            ..Grid::default()
        }
    }

    pub fn patches(&self, seat: Seat, cells: Cells) -> Vec<Patch> {
        let grid = self.grid(seat);
        let patch = |outline| Patch {
            on: grid.on.clone(),
            outline,
        };
        let outlines = cells.iter().map(|cell| grid.outline(cell.point()));
        outlines.map(patch).collect()
    }

    pub fn marks(&self, seat: Seat, cells: Cells) -> Vec<Mark> {
        let on_map = self.patches(seat, cells & self.map(seat).all);
        on_map.into_iter().map(Mark::Patch).collect()
    }

    fn city_width(&self) -> f32 {
        let widths = self
            .game
            .seats()
            .map(|seat| art::map_size(self.map(seat))[0]);
        widths.fold(RESOURCES[0], f32::max)
    }

    /// The middle of the north edge of a seat's map.
    fn crown(&self, seat: Seat) -> Point {
        let (players, width) = (self.game.options.players, self.city_width());
        let home = -GAP - width / 2.0;
        let Some(behind) = ((seat.0 + players - self.intent.front.0) % players).checked_sub(1)
        else {
            return [home, REACH];
        };
        let along = f32::from(behind) - f32::from(players - 2) / 2.0;
        [along * (width + COLUMN + 2.0) + 1.0, 3.0 * REACH + 5.0]
    }

    pub fn map_pose(&self, seat: Seat) -> Pose {
        let [x, y] = self.crown(seat);
        Pose::at([x, y - art::map_size(self.map(seat))[1] / 2.0])
    }

    pub fn board_pose(&self, seat: Seat) -> Pose {
        let [x, y] = self.crown(seat);
        Pose::at([
            x,
            y - art::map_size(self.map(seat))[1] - 0.6 - RESOURCES[1] / 2.0,
        ])
    }

    /// A place in the column of cards beside a city, so far from its north end.
    pub fn beside(&self, seat: Seat, down: f32) -> Pose {
        let [x, y] = self.crown(seat);
        Pose::at([x - (self.city_width() + COLUMN) / 2.0 - 0.2, y - down])
    }

    /// A seat's map and Resource board.
    pub fn boards(&self, seat: Seat) -> Bounds {
        let ([x, y], half) = (self.crown(seat), self.city_width() / 2.0 + 0.2);
        let foot = self.board_pose(seat).at[1] - RESOURCES[1] / 2.0;
        between([x - half, foot], [x + half, y])
    }

    pub fn city_bounds(&self, seat: Seat) -> Bounds {
        let mut bounds = self.boards(seat);
        bounds.min[0] -= COLUMN;
        bounds
    }

    fn market_bounds(&self, plan: &MarketPlan) -> Bounds {
        let foot = if self.game.options.events { 0.0 } else { 3.2 };
        between([0.0, foot - REACH], [plan.size()[0], REACH])
    }

    pub fn market_pose(&self, plan: &MarketPlan) -> Pose {
        let [width, height] = plan.size();
        Pose::at([width / 2.0, REACH - 16.4 - height / 2.0])
    }

    /// Where a card of the display lies, counting from the left across both rows.
    pub fn display(&self, plan: &MarketPlan, index: usize) -> Pose {
        let count: usize = self.game.options.display().iter().sum();
        let pitch = plan.size()[0] / count as f32;
        Pose::at([pitch * (index as f32 + 0.5), REACH - 16.0 + CARD[1] / 2.0])
    }

    /// A place for a deck or a small card, east of the market.
    pub fn common(&self, plan: &MarketPlan, index: usize) -> Pose {
        let [column, row] =
            [index / COLUMN_CARDS, index % COLUMN_CARDS].map(|steps| steps as f32 + 0.5);
        let x = plan.size()[0] + 0.2 + COLUMN * column;
        Pose::at([x, REACH - row * (SMALL * CARD[1] + 0.7)])
    }

    /// How many cards the front seat chooses among before play begins.
    fn choices(&self) -> Option<usize> {
        match self.view.phase {
            Phase::Draft => Some(usize::from(self.game.options.players) + 1),
            Phase::Europe if self.view.player(self.intent.front).europe.len() > 1 => Some(2),
            _ => None,
        }
    }

    /// Where those cards lie, west of the front city.
    fn draft_bounds(&self) -> Option<Bounds> {
        let count = self.choices()?;
        let rows = if count > 3 { 2 } else { 1 };
        let size = [
            DRAFT_SLOT[0] * count.div_ceil(rows) as f32,
            DRAFT_SLOT[1] * rows as f32,
        ];
        let east = self.city_bounds(self.intent.front).min[0];
        Some(between(
            [east - size[0], REACH - 1.0 - size[1]],
            [east, REACH - 1.0],
        ))
    }

    pub fn draft_slot(&self, index: usize) -> Pose {
        let bounds = self.draft_bounds().unwrap_or_default();
        let columns = ((bounds.size()[0] / DRAFT_SLOT[0]).round() as usize).max(1);
        let x = bounds.min[0] + DRAFT_SLOT[0] * ((index % columns) as f32 + 0.5);
        let foot = bounds.max[1] - DRAFT_SLOT[1] * (index / columns + 1) as f32;
        Pose::at([x, foot + CARD[1] / 2.0 + 0.5])
    }

    /// The front city with whatever its player chooses from.
    pub fn home(&self, plan: &MarketPlan) -> Bounds {
        let mut market = self.market_bounds(plan);
        let last = self.common_cards().len() - 1;
        let [columns, spare] = [
            last / COLUMN_CARDS + 1,
            COLUMN_CARDS - 1 - last % COLUMN_CARDS,
        ];
        market.max[0] +=
            (COLUMN * columns as f32 - WIDENING * spare as f32).max(COLUMN * (columns - 1) as f32);
        // The column's cards are at its far end, where the camera sees wider.
        let mut city = self.city_bounds(self.intent.front);
        city.min[0] += 0.7 * COLUMN;
        city.max[1] += HEADROOM;
        city.union(self.draft_bounds().unwrap_or(market))
    }

    /// A phone has room for the city or for the choice, but not for both.
    pub fn heart(&self, plan: &MarketPlan) -> Bounds {
        let is_shopping = matches!(self.view.phase, Phase::Purchase | Phase::ExtraPurchase)
            && self.intent.parts.is_empty()
            && self.intent.pending.is_none();
        match self.draft_bounds() {
            _ if self.intent.picked.is_some() => self.boards(self.intent.front),
            Some(draft) => draft,
            None if is_shopping || self.seat != self.intent.front => self.market_bounds(plan),
            None => self.boards(self.intent.front),
        }
    }
}
