//! Decides what is lit up on the table.

use super::{Choice, Session, aiming::landing};
use crate::{palette, settings::Settings};
use baize_pieces::{
    Cell, Gesture, Grid, Id, Mark, Patch, Point, Pose, Prompt, Region, Rgb, Seat, Summary, Way,
};
use baize_table::{Ghost, Hand, Ink, Marked, Marks, Table};
use bevy::prelude::*;
use std::collections::BTreeSet;

const LEGAL: Color = Color::srgba(1.0, 0.86, 0.45, 0.95);
const MARKER: Color = Color::srgb(1.0, 0.97, 0.85);
const LIT: Color = Color::srgba(1.0, 0.95, 0.7, 0.3);
const TRAIL: Color = Color::srgb(1.0, 0.82, 0.25);
const FITS: Color = Color::srgb(0.3, 0.95, 0.55);
/// For those who would take the green for the red.
const SAFE_FITS: Color = Color::srgb(0.35, 0.75, 1.0);
const GUIDED: Color = Color::srgb(0.35, 0.88, 1.0);
const WRONG: Color = Color::srgb(1.0, 0.16, 0.1);
const MARKER_RADIUS: f32 = 0.4;

/// What the panels want lit.
#[derive(Resource, Default)]
pub struct Highlights {
    /// The cause of the score or log line under the pointer.
    pub pointed: Vec<Mark>,
    pub overlay: Option<String>,
}

struct Painter<'a> {
    session: &'a Session,
    table: &'a Table,
    fits: Color,
    marks: Vec<Marked>,
}

impl Painter<'_> {
    fn colour(&self, seat: Seat) -> Color {
        let Rgb(red, green, blue) = palette::of(self.session.players[seat.index()].colour);
        Color::srgb_u8(red, green, blue)
    }

    fn paint(&mut self, mark: Mark, ink: Ink) {
        self.marks.push(Marked { mark, ink });
    }

    /// Washes areas, and rings pieces and lines.
    fn light(&mut self, marks: &[Mark], wash: Color, line: Color) {
        for mark in marks {
            self.paint(
                mark.clone(),
                if matches!(mark, Mark::Patch(_)) {
                    Ink::Tint(vec![wash])
                } else {
                    Ink::Glow(line)
                },
            );
        }
    }

    fn tint(&mut self, region: &Region, colours: Vec<Color>) {
        for patch in &region.patches {
            self.paint(Mark::Patch(patch.clone()), Ink::Tint(colours.clone()));
        }
    }

    /// Stripes, so that green shows on grass, and thin enough for what is printed to show through.
    fn holders(&self, region: &Region) -> Vec<Color> {
        let colours = region.holders.iter().map(|seat| self.colour(seat));
        let mut stripes: Vec<_> = colours
            .map(|colour| colour.with_alpha(0.66 - 0.2 * colour.luminance()))
            .collect();
        if let [only] = stripes[..] {
            stripes.push(only.with_alpha(only.alpha() * 0.45));
        }
        stripes
    }

    fn spot(&mut self, id: &Id) {
        let Some(spot) = self.table.layout().spot(id) else {
            return;
        };
        let circle = |radius: f32| {
            let outline = (0..20).map(|step| {
                Pose::at(spot.pose.at)
                    .turned(step as f32 * 18.0)
                    .outer([radius, 0.0])
            });
            Mark::Patch(Patch {
                on: spot.on.clone(),
                outline: outline.collect(),
            })
        };
        self.paint(
            circle(MARKER_RADIUS + 0.09),
            Ink::Tint(vec![Color::BLACK.with_alpha(0.72)]),
        );
        self.paint(circle(MARKER_RADIUS), Ink::Glow(MARKER));
    }

    fn cells(&mut self, grid: &Grid, cells: impl IntoIterator<Item = Cell>, ink: &Ink) {
        for cell in cells {
            let middle = Vec2::from(grid.middle(cell));
            let inset = |corner: Point| middle.lerp(corner.into(), 0.86).into();
            let patch = Patch {
                on: grid.on.clone(),
                outline: grid.outline(cell).into_iter().map(inset).collect(),
            };
            self.paint(Mark::Patch(patch), ink.clone());
        }
    }

    /// The cells that a held shape hangs over.
    fn under_shape(&mut self, way: &Way, gesture: &Gesture, is_legal: bool) {
        if let (Way::Place { grid, shape, .. }, Gesture::Place { at, .. }) = (way, gesture)
            && let Some(grid) = self.table.layout().grid(grid).filter(|_| shape.len() > 1)
        {
            let wash = if is_legal { self.fits } else { WRONG }.with_alpha(0.7);
            self.cells(grid, grid.covered(shape, *at), &Ink::Tint(vec![wash]));
        }
    }

    /// What a guide wants clicked, or the cells or path that it wants a piece to take.
    fn guided(&mut self, prompt: &Prompt, marked: &Gesture) {
        match (marked, prompt.way(marked.piece())) {
            (Gesture::Press(button), _) => {
                for (id, _) in prompt.taps.iter().filter(|(_, own)| own == button) {
                    self.paint(Mark::Piece(id.clone()), Ink::Edge(GUIDED));
                }
            }
            (Gesture::Place { at, .. }, Some(Way::Place { grid, shape, .. })) => {
                if let Some(grid) = self.table.layout().grid(grid) {
                    let wash = Ink::Tint(vec![GUIDED.with_alpha(0.45)]);
                    self.cells(grid, grid.covered(shape, *at), &wash);
                }
            }
            (Gesture::Trace { path, .. }, _) => path.iter().for_each(|spot| self.spot(spot)),
            _ => {}
        }
    }

    fn legal_places(&mut self, way: &Way, traced: &[Id], is_held: bool) {
        match way {
            Way::Move { to, .. } => to.iter().for_each(|spot| self.spot(spot)),
            Way::Place {
                piece,
                grid,
                shape,
                at,
                ..
            } => {
                let Some(grid) = self.table.layout().grid(grid) else {
                    return;
                };
                let covered = at
                    .iter()
                    .flat_map(|&placement| grid.covered(shape, placement));
                let covered: BTreeSet<_> = covered.collect();
                // A printed board may be as pale as the mark.
                if grid.on.is_some() {
                    let shade = Ink::Tint(vec![Color::BLACK.with_alpha(0.42)]);
                    self.cells(grid, covered.clone(), &shade);
                }
                self.cells(grid, covered, &Ink::Glow(LEGAL));
                if !is_held {
                    self.paint(Mark::Piece(piece.clone()), Ink::Glow(TRAIL));
                }
            }
            Way::Trace { paths, .. } if is_held => {
                let next = paths
                    .iter()
                    .filter(|path| path.len() == traced.len() + 1 && path.starts_with(traced));
                next.filter_map(|path| path.last())
                    .for_each(|spot| self.spot(spot));
            }
            _ => {}
        }
    }
}

pub fn mark(
    (session, choice, highlights, settings): (
        Res<Session>,
        Res<Choice>,
        Res<Highlights>,
        Res<Settings>,
    ),
    (table, hand): (Res<Table>, Res<Hand>),
    (mut marks, mut ghost): (ResMut<Marks>, ResMut<Ghost>),
) {
    let mut painter = Painter {
        session: &session,
        table: &table,
        fits: if settings.colour_blind {
            SAFE_FITS
        } else {
            FITS
        },
        marks: Vec::new(),
    };
    let layout = table.layout();
    for region in layout
        .regions
        .iter()
        .filter(|region| region.overlay.is_some() && region.overlay == highlights.overlay)
    {
        painter.tint(region, painter.holders(region));
    }
    let is_watched = |seat: &Seat| session.lone_human() != Some(*seat);
    let deeds = (Seat::all(session.players.len() as u8).filter(is_watched)).flat_map(|seat| {
        let marks = Summary::of(&session.log, seat).unwrap_or_default().marks;
        marks.into_iter().map(move |mark| (seat, mark))
    });
    for (seat, mark) in layout.last_moves.iter().cloned().chain(deeds) {
        painter.paint(
            mark.clone(),
            Ink::Edge(if matches!(mark, Mark::Line(_)) {
                TRAIL.with_alpha(0.6)
            } else {
                painter.colour(seat)
            }),
        );
    }
    if let Some(region) = hand
        .aim()
        .filter(|_| choice.candidate.is_none() && hand.held().is_none())
        .and_then(|aim| table.region_at(aim.at))
    {
        painter.tint(
            region,
            if region.holders.is_empty() {
                vec![LIT]
            } else {
                painter.holders(region)
            },
        );
    }
    painter.light(&highlights.pointed, LIT, TRAIL);
    if let Some(told) = &session.playback.telling {
        painter.light(&told.marks, LIT, TRAIL);
    }

    let prompt = session.turn.as_ref().map(|turn| &turn.prompt);
    if let Some(note) = prompt
        .zip(hand.held())
        .and_then(|(prompt, held)| prompt.note(held))
    {
        painter.light(&note.marks, LIT, TRAIL);
    }
    let mut landed = None;
    let mut traced: &[Id] = &[];
    match &choice.candidate {
        Some((gesture, Ok(preview))) => {
            painter.light(&preview.marks, LIT, TRAIL);
            let way = prompt.and_then(|prompt| prompt.way(gesture.piece()));
            let place = way.and_then(|way| landing(&table, way, gesture));
            landed = gesture
                .piece()
                .cloned()
                .zip(place)
                .map(|(piece, (place, posture))| (piece, place, posture));
            if let Gesture::Trace { path, .. } = gesture {
                traced = path;
            }
        }
        Some((_, Err(refusal))) => painter.light(&refusal.culprits, WRONG.with_alpha(0.4), WRONG),
        None => {}
    }
    if let Some(way) = prompt
        .and_then(|prompt| prompt.way(hand.held()))
        .filter(|_| settings.mark_legal_places)
    {
        painter.legal_places(way, traced, hand.held().is_some());
    }
    if let Some(prompt) = prompt {
        let lit = prompt
            .lit
            .iter()
            .filter(|_| hand.held().is_none() && settings.mark_legal_places);
        lit.for_each(|mark| painter.paint(mark.clone(), Ink::Glow(LEGAL)));
        (prompt.chosen.iter())
            .for_each(|mark| painter.paint(mark.clone(), Ink::Glow(painter.fits)));
        if let Some((gesture, verdict)) =
            choice.candidate.as_ref().filter(|_| hand.held().is_some())
            && let Some(way) = prompt.way(gesture.piece())
        {
            painter.under_shape(way, gesture, verdict.is_ok());
        }
    }
    if let Some((prompt, marked)) = prompt.zip(session.marked()) {
        painter.guided(prompt, marked);
    }
    if let Some(refusal) = &session.refusal {
        painter.light(&refusal.culprits, WRONG.with_alpha(0.4), WRONG);
    }
    marks.set_if_neq(Marks(painter.marks));
    // A held piece hangs right over its place, and a ghost under it would only blur it.
    ghost.set_if_neq(Ghost(landed.filter(|_| hand.held().is_none())));
}
