//! The market and the tracks. Places are in centimetres, and drawings in millimetres.

use super::icons::{self, Icon};
use super::palette::*;
use crate::components::{Resource, StackId, Tracks};
use crate::numbers::{self, REPAYMENT};
use baize_art::{Canvas, Face, Ink, Scatter, hex, path, shapes::panel};
use baize_pieces::{Point, Rgb};

pub const RESOURCES: Point = [29.6, 9.2];
pub const EXPULSION: Point = [25.0, 2.8];
pub const LOAN: Point = [5.6, 1.6];
/// The width of the printed top of a track's marker.
pub const MARKER_CAP: f32 = 1.12;
const STALL: Point = [8.2, 5.9];
const STRIP: f32 = 2.9;
const ROW: f32 = 1.76;

fn drawn([x, y]: Point) -> Point {
    [10.0 * x, -10.0 * y]
}

fn board(size: Point, colour: Rgb) -> Canvas {
    let size = size.map(|side| 10.0 * side);
    let mut canvas = Canvas::centred(size);
    canvas.fill(&panel([0.0; 2], size, 0.0), colour);
    canvas.stroke(
        &panel([0.0; 2], size.map(|side| side - 2.4), 3.0),
        GOLD,
        0.6,
    );
    canvas
}

/// A row of a Resource board.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Gold,
    Resource(Resource),
    Population,
}

impl Row {
    fn y(self) -> f32 {
        let index = match self {
            Self::Gold => 0,
            Self::Resource(resource) => 1 + resource as u8,
            Self::Population => 4,
        };
        ROW * (2.0 - f32::from(index))
    }

    fn pitch(self, tracks: &Tracks) -> f32 {
        let last = match self {
            Self::Gold => return 1.62,
            Self::Resource(_) => tracks.last_resource,
            Self::Population => tracks.last_population,
        };
        (RESOURCES[0] - 2.9) / f32::from(last + 1)
    }
}

/// The Gold row counts coins from 0, and its further spaces hold nuggets and the loan.
pub fn track_space(tracks: &Tracks, row: Row, space: f32) -> Point {
    let x = 2.4 - RESOURCES[0] / 2.0 + row.pitch(tracks) * (space + 0.5);
    [x, row.y()]
}

pub fn resources(tracks: &Tracks) -> Canvas {
    let mut canvas = board(RESOURCES, NIGHT);
    let head = |row: Row| drawn([1.3 - RESOURCES[0] / 2.0, row.y()]);
    Icon::Gold.badge(&mut canvas, head(Row::Gold), 7.0);
    for coin in 0..9u8 {
        let at = drawn(track_space(tracks, Row::Gold, coin.into()));
        canvas.fill(
            &path::circle(at, 7.2),
            Ink::wash(INK, if coin < 7 { 0.6 } else { 0.25 }),
        );
        canvas.text(
            &(coin + 1).to_string(),
            at,
            8.0,
            Face::TextBold,
            paler(NIGHT, 0.3),
        );
    }
    let rows = Resource::ALL.map(|own| {
        let symbols = &tracks.symbols[own as usize];
        (
            Row::Resource(own),
            Icon::Resource(own),
            tracks.last_resource,
            symbols,
        )
    });
    let people = (
        Row::Population,
        Icon::Population,
        tracks.last_population,
        &tracks.rings,
    );
    for (row, icon, last, marked) in rows.into_iter().chain([people]) {
        icon.badge(&mut canvas, head(row), 7.0);
        for space in 0..=last {
            let at @ [x, y] = drawn(track_space(tracks, row, space.into()));
            let size = [10.0 * row.pitch(tracks) - 1.0, 10.0 * ROW - 1.6];
            let is_end = row == Row::Population && space == last;
            let ground = paler(icon.colour(), if space % 5 == 0 { 0.62 } else { 0.76 });
            canvas.fill(&panel(at, size, 2.0), if is_end { GOLD } else { ground });
            let (number, corner) = (space.to_string(), [x + size[0] / 2.0 - 4.4, y - 3.4]);
            if !marked.contains(&space) {
                canvas.text(&number, at, 8.6, Face::TextBold, darker(icon.colour(), 0.6));
                continue;
            }
            canvas.text(&number, [x - 2.8, y + 3.6], 7.6, Face::TextBold, INK);
            if row == Row::Population {
                icons::ring(&mut canvas, corner, 4.4, "");
            } else {
                Icon::Population.badge(&mut canvas, corner, 4.2);
            }
        }
    }
    canvas
}

/// A marker bears the number that it covers, or is blank where it is moved by hand.
pub fn marker(number: &str) -> Canvas {
    let size = [10.0 * MARKER_CAP; 2];
    let mut canvas = Canvas::centred(size);
    canvas.fill(&panel([0.0; 2], size, 0.0), WHITE);
    canvas.text(number, [0.0; 2], 8.4, Face::TextBold, INK);
    canvas
}

/// A place on the market board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stall {
    Stack(StackId),
    LongRoad,
    ShortRoads,
    Tower,
    /// Counted from 0.
    Pedestal(u8),
}

/// The market board for one set-up.
#[derive(Clone, Debug)]
pub struct MarketPlan {
    pub columns: u8,
    /// With their prices. The stacks come first.
    pub stalls: Vec<(Stall, u8)>,
    pub players: u8,
    pub rounds: u8,
}

impl MarketPlan {
    pub fn size(&self) -> Point {
        [
            STALL[0] * f32::from(self.columns) + 0.6,
            3.0 * STALL[1] + STRIP + 0.6,
        ]
    }

    /// The middle and the size of a stall's frame.
    pub fn frame(&self, stall: Stall) -> (Point, Point) {
        let [width, height] = self.size().map(|side| side - 0.6);
        let y = |row: u8| height / 2.0 - STALL[1] * (f32::from(row) + 0.5);
        // A lone player's market has no pedestals, so the rest spread out.
        let spread = if self.players > 1 { 1.0 } else { 1.0 / 0.78 };
        let share = |from: f32, span: f32| {
            let (from, span) = (from * spread, span * spread);
            (
                [width * (from + span / 2.0 - 0.5), y(2)],
                [width * span, STALL[1]],
            )
        };
        match stall {
            Stall::Stack(_) => {
                let index = self
                    .stalls
                    .iter()
                    .position(|own| own.0 == stall)
                    .unwrap_or(0) as u8;
                let x = STALL[0] * (f32::from(index % self.columns) + 0.5) - width / 2.0;
                ([x, y(index / self.columns)], STALL)
            }
            Stall::LongRoad => share(0.0, 0.36),
            Stall::ShortRoads => share(0.36, 0.29),
            Stall::Tower => share(0.65, 0.13),
            Stall::Pedestal(place) => share(0.78 + 0.11 * f32::from(place), 0.11),
        }
    }

    /// Where a stall's goods lie.
    pub fn goods(&self, stall: Stall) -> Point {
        let ([x, y], _) = self.frame(stall);
        match stall {
            Stall::Stack(_) => [x + 0.75, y - 0.15],
            _ => [x, y + 0.45],
        }
    }

    fn strip(&self, x: f32) -> Point {
        [x, 1.25 - self.size()[1] / 2.0]
    }

    /// Rounds count from 1.
    pub fn round_space(&self, round: u8) -> Point {
        self.strip(1.5 * f32::from(round) - 0.2 - self.size()[0] / 2.0)
    }

    pub fn order_space(&self, place: u8) -> Point {
        self.strip(self.size()[0] / 2.0 + 0.3 - 1.7 * f32::from(self.players - place))
    }

    pub(super) fn picture(&self) -> Canvas {
        let mut canvas = board(self.size(), hex(0x5a3420));
        let mut scatter = Scatter::named("market");
        for &(stall, price) in &self.stalls {
            let (middle, size) = self.frame(stall);
            let ([x, y], [width, height]) = (drawn(middle), size.map(|side| 10.0 * side - 2.0));
            let sand = canvas.downward(&[hex(0xd8bc88), hex(0xecd8ac)]);
            canvas.fill(&panel([x, y], [width, height], 3.0), sand);
            let within = [-0.45, 0.45].map(|share| [x + share * width, y + share * height]);
            for at in scatter.spread(within, 24, 9.0, |_| true) {
                canvas.fill(&panel(at, [6.0, 3.6], 1.2), Ink::wash(OCHRE, 0.2));
            }
            let awning =
                path::line(&[-0.5, 0.5].map(|side| [x + side * width, y - height / 2.0 + 2.0]));
            canvas.dashes(&awning, PAPYRUS, 4.0, [width, 0.0]);
            canvas.dashes(&awning, RED, 4.0, [4.0; 2]);
            let foot = y + height / 2.0 - 8.5;
            let (name, coin) = match stall {
                Stall::Stack(_) => ("", [x - width / 2.0 + 8.5, foot]),
                Stall::LongRoad => ("Long Road", [x - 27.0, foot]),
                Stall::ShortRoads => ("Short Roads", [x - 26.0, foot + 1.5]),
                _ => ("", [x, foot]),
            };
            icons::price(&mut canvas, coin, 6.6, price);
            canvas.text(name, [x + 7.5, coin[1]], 8.6, Face::Title, INK);
        }
        let rounds = (1..=self.rounds).map(|round| (self.round_space(round), round));
        let places = (0..self.players).map(|place| (self.order_space(place), place + 1));
        for (at, number) in rounds.chain(places.filter(|_| self.players > 1)) {
            canvas.fill(&path::circle(drawn(at), 6.8), PAPYRUS);
            canvas.text(&number.to_string(), drawn(at), 8.0, Face::TextBold, INK);
        }
        let mut title = |words: &str, [x, y]: Point, shift: f32| {
            canvas.text(
                words,
                drawn([x + shift, y + 1.25]),
                8.0,
                Face::Title,
                PAPYRUS,
            );
        };
        title("Round", self.round_space(1), 0.5);
        if self.players > 1 {
            title("Turn order", self.order_space(self.players - 1), -1.3);
        }
        canvas
    }
}

pub fn expulsion_space(spaces: usize, space: usize) -> Point {
    let pitch = (EXPULSION[0] - 2.9) / spaces as f32;
    [2.6 - EXPULSION[0] / 2.0 + pitch * (space as f32 + 0.5), 0.0]
}

pub fn expulsion(points: &[u8]) -> Canvas {
    let mut canvas = board(EXPULSION, hex(0x4c1c18));
    Icon::Barbarian.badge(&mut canvas, drawn([1.4 - EXPULSION[0] / 2.0, 0.0]), 9.0);
    let width = 10.0 * (EXPULSION[0] - 2.9) / points.len() as f32;
    for (space, points) in
        (0..points.len()).map(|at| (drawn(expulsion_space(points.len(), at)), points[at]))
    {
        canvas.fill(&panel(space, [width - 1.4, 22.0], 2.5), hex(0xd8b490));
        icons::ring(
            &mut canvas,
            [space[0] + width / 2.0 - 8.6, 0.6],
            7.0,
            &points.to_string(),
        );
    }
    canvas
}

pub fn loan(is_owed: bool) -> Canvas {
    let ground = if is_owed { RED } else { hex(0x2c7458) };
    let mut canvas = board(LOAN, ground);
    Icon::Loan.stamp(&mut canvas, [-20.5, 0.0], 6.4, [PAPYRUS, ground]);
    canvas.text(
        if is_owed { "Repay" } else { "Borrow" },
        [-1.0, 0.0],
        7.4,
        Face::TextBold,
        WHITE,
    );
    icons::price(
        &mut canvas,
        [20.0, 0.0],
        5.2,
        if is_owed { REPAYMENT } else { numbers::LOAN },
    );
    canvas
}

pub fn pedestal(place: &str) -> Canvas {
    let mut canvas = Canvas::centred([20.0; 2]);
    canvas.fill(&panel([0.0; 2], [20.0; 2], 0.0), MARBLE);
    canvas.stroke(&panel([0.0; 2], [18.0; 2], 1.0), GOLD, 1.4);
    canvas.text(place, [0.0; 2], 9.4, Face::Title, INK);
    canvas
}
