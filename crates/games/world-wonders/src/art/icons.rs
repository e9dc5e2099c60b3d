//! The game's symbols, each drawn in a circle of radius 10.

use super::palette::*;
use crate::components::{Gains, Kind, Need, Resource};
use baize_art::plane::{heading, step};
use baize_art::{Canvas, Face, hex, path};
use baize_pieces::{Point, Rgb};
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Need(Need),
    Resource(Resource),
    Population,
    Gold,
    Nugget,
    Barbarian,
    Monument,
    Wonder,
    Loan,
}

impl FromStr for Icon {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Ok(match name {
            "population" => Self::Population,
            "gold" => Self::Gold,
            "nugget" => Self::Nugget,
            "barbarian" => Self::Barbarian,
            "monument" => Self::Monument,
            "wonder" => Self::Wonder,
            "loan" => Self::Loan,
            _ => (name.parse().map(Self::Need)).or_else(|_| name.parse().map(Self::Resource))?,
        })
    }
}

impl From<Kind> for Icon {
    fn from(kind: Kind) -> Self {
        Self::Need(Need::ALL[kind as usize])
    }
}

const WHEAT: &str = "M-.6 8V-2H.6V8ZM0-8.5Q2.6-5.5 0-2.5Q-2.6-5.5 0-8.5Z\
    M0-.5Q0-4.5 4.6-4.8Q4.6-.8 0-.5ZM0-.5Q-4.6-.8-4.6-4.8Q0-4.5 0-.5Z\
    M0 3Q0-1 5-1.2Q5 2.8 0 3ZM0 3Q-5 2.8-5-1.2Q0-1 0 3Z\
    M0 6.5Q0 2.6 5 2.4Q5 6.4 0 6.5ZM0 6.5Q-5 6.4-5 2.4Q0 2.6 0 6.5Z";

impl Icon {
    /// Its shape, and the lines and holes in that.
    #[rustfmt::skip]
    fn glyph(self) -> (String, &'static str) {
        let (shape, marks) = match self {
            Self::Need(Need::Farm) => (WHEAT, ""),
            Self::Need(Need::Market) => ("M-5-6H5L7.5-1Q5 1.5 2.5-1Q0 1.5-2.5-1Q-5 1.5-7.5-1ZM-6-1H-4.6V3H4.6V-1H6V6.5H-6Z", "M-1.7-6L-2.5-1M1.7-6L2.5-1"),
            Self::Need(Need::Library) => ("M0-4Q3-6.5 7-5V5Q3 3.5 0 6Q-3 3.5-7 5V-5Q-3-6.5 0-4Z", "M0-4V5M2-2L5-2.5M2 1L5 .5M-2-2L-5-2.5M-2 1L-5 .5"),
            Self::Need(Need::Habitation) => ("M0-7.5L7.5-.5H5.3V6.5H1.6V1.5H-1.6V6.5H-5.3V-.5H-7.5Z", ""),
            Self::Need(Need::Temple) => ("M0-8L7.5-3H-7.5ZM-5.6-2H-3.2V4H-5.6ZM-1.2-2H1.2V4H-1.2ZM3.2-2H5.6V4H3.2ZM-6.5 4.6H6.5V6.6H-6.5Z", ""),
            Self::Need(Need::Road) => ("M-2.4-7H2.4L6.5 6.5H-6.5Z", "M0-6V-4M0-1.5V1M0 3.5V6"),
            Self::Need(Need::Tower) => ("M-5-7H-2.8V-5H-1.1V-7H1.1V-5H2.8V-7H5V-2.5H3.6L4.6 7H1.4V3Q0 1-1.4 3V7H-4.6L-3.6-2.5H-5Z", ""),
            Self::Need(Need::Water) => ("M0-8Q5.5-1 5.5 2A5.5 5.5 0 0 1-5.5 2Q-5.5-1 0-8Z", "M-3 2Q-2.6 4.6 0 5"),
            Self::Need(Need::Resource) => ("M0-8.5L4.4-2.5H2.6L6.5 4H1.2V7.5H-1.2V4H-6.5L-2.6-2.5H-4.4Z", ""),
            Self::Resource(Resource::Food) => ("M0-3.5Q6.5-6.5 6.5 1Q5.5 8.5 0 6.5Q-5.5 8.5-6.5 1Q-6.5-6.5 0-3.5ZM0-4Q0-8.5 4-8.5Q4-5 0-4Z", ""),
            Self::Resource(Resource::Ceramics) => ("M-3.6-7.5H3.6L2.2-4.5Q9.5-1 2.6 6L3.6 7.5H-3.6L-2.6 6Q-9.5-1-2.2-4.5Z", "M-5 0L-2.5 1.6L0 0L2.5 1.6L5 0"),
            Self::Resource(Resource::Gears) => return (gear(), ""),
            Self::Population => ("M-3-4.5A3 3 0 1 1 3-4.5A3 3 0 1 1-3-4.5ZM-6 6.5Q-6-1 0-1Q6-1 6 6.5Z", ""),
            Self::Gold => ("M-8 0A8 8 0 1 1 8 0A8 8 0 1 1-8 0Z", "M-5 0A5 5 0 1 1 5 0A5 5 0 1 1-5 0"),
            Self::Nugget => ("M-7.5 2L-4.5-4L1-6L6-3L7.5 3L2 6L-4 5.5Z", "M-4.5-4L-1 0L6-3M-1 0L2 6"),
            Self::Barbarian => ("M-4.5-1Q-8.5-2-6.5-8Q-6-4.5-3.4-4Q0-7 3.4-4Q6-4.5 6.5-8Q8.5-2 4.5-1V3L0 8.5L-4.5 3Z", "M-3 1L-1.2 1.8M3 1L1.2 1.8M-4.5-1H4.5"),
            Self::Monument => ("M0-7.5L8 5.5H-8Z", "M0-7.5L2.5 5.5M-2.7-3H1M-5.2 1.2H1.7"),
            Self::Wonder => ("M-8.5 5.5L-2-7L2-.5L4-3.5L8.5 5.5Z", "M-4.6-2L-2.5-.5L0-3"),
            Self::Loan => ("M-3.5-7.5H3.5L2-4Q9.5 3 5 7H-5Q-9.5 3-2-4Z", "M-2.4-4H2.4M-2.2 2.5H2.2"),
        };
        (shape.into(), marks)
    }

    pub fn colour(self) -> Rgb {
        match self {
            Self::Need(Need::Road) => hex(0x6c6660),
            Self::Need(Need::Tower) => hex(0x3c3c48),
            Self::Need(Need::Water) => hex(0x1ca4d4),
            Self::Need(Need::Resource) | Self::Wonder => hex(0x14604c),
            Self::Need(need) => need.kind().map_or(INK, of_kind),
            Self::Resource(resource) => [0xd02c34, 0xc07018, 0x3c6484].map(hex)[resource as usize],
            Self::Population => hex(0x128484),
            Self::Gold => hex(0x8c5c10),
            Self::Nugget => INK,
            Self::Barbarian => hex(0x7c1818),
            Self::Monument | Self::Loan => NIGHT,
        }
    }

    /// Its bare shape, with its marks in the colour of the ground.
    pub fn stamp(self, canvas: &mut Canvas, at: Point, radius: f32, [ink, ground]: [Rgb; 2]) {
        let (shape, marks) = self.glyph();
        canvas.placed(at, radius / 10.0, |canvas| {
            canvas.fill(&shape, ink);
            if !marks.is_empty() {
                canvas.stroke(marks, ground, 0.9);
            }
        });
    }

    pub fn badge(self, canvas: &mut Canvas, at: Point, radius: f32) {
        let is_golden = matches!(self, Self::Gold | Self::Nugget);
        let colours = [if is_golden { GOLD } else { WHITE }, self.colour()];
        canvas.outlined(
            &path::circle(at, radius),
            colours[1],
            PAPYRUS,
            radius / 11.0,
        );
        self.stamp(canvas, at, radius * 0.95, colours);
    }
}

fn gear() -> String {
    let tooth = |index: u8| {
        let corners = [(-14.0, 5.6), (-9.0, 8.0), (9.0, 8.0), (14.0, 5.6)];
        corners.map(|(turn, reach)| step([0.0; 2], heading(45.0 * f32::from(index) + turn), reach))
    };
    let rim: Vec<Point> = (0..8).flat_map(tooth).collect();
    path::polygon(&rim) + "M-2.6 0A2.6 2.6 0 1 0 2.6 0A2.6 2.6 0 1 0-2.6 0Z"
}

pub fn silhouette(icon: Icon) -> Canvas {
    let mut canvas = Canvas::centred([18.0; 2]);
    icon.stamp(&mut canvas, [0.0; 2], 10.0, [WHITE, INK]);
    canvas
}

pub fn picture(icon: Icon) -> Canvas {
    let mut canvas = Canvas::centred([22.0; 2]);
    icon.badge(&mut canvas, [0.0; 2], 10.0);
    canvas
}

/// One for each step.
pub fn of_gains(gains: Gains) -> Vec<Icon> {
    let tracks = Resource::ALL.map(Icon::Resource).into_iter();
    let counts = tracks
        .zip(gains.resources)
        .chain([(Icon::Population, gains.population)]);
    (counts.flat_map(|(icon, count)| std::iter::repeat_n(icon, count.into()))).collect()
}

pub fn price(canvas: &mut Canvas, at: Point, radius: f32, gold: u8) {
    canvas.outlined(
        &path::circle(at, radius),
        GOLD,
        darker(GOLD, 0.6),
        radius / 9.0,
    );
    canvas.stroke(
        &path::circle(at, radius * 0.82),
        paler(GOLD, 0.5),
        radius / 12.0,
    );
    canvas.text(&gold.to_string(), at, radius * 1.5, Face::TextBold, INK);
}

/// The sign of victory points, with their number if there is room for one.
pub fn ring(canvas: &mut Canvas, at: Point, radius: f32, points: &str) {
    let hoop = path::circle(at, radius * 0.82);
    canvas.fill(&hoop, NIGHT);
    canvas.stroke(&hoop, darker(GOLD, 0.6), radius * 0.42);
    canvas.stroke(&hoop, GOLD, radius * 0.26);
    let gem = path::circle([at[0], at[1] - radius * 0.9], radius * 0.22);
    canvas.outlined(&gem, RED, GOLD, radius * 0.08);
    canvas.text(points, at, radius * 1.1, Face::TextBold, WHITE);
}
