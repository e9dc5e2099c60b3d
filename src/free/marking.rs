//! Decides what is marked on the table.

use super::Free;
use baize_pieces::{Guide, GuideForm, Mark, Patch, Point, Pose, Rgb};
use baize_sandbox::{GuideId, PileId};
use baize_table::{Hand, Ink, Marked, Marks, Table, Underlay};
use bevy::prelude::*;

const SELECTED: Color = Color::srgb(1.0, 0.82, 0.25);
const HOVERED: Color = Color::srgba(1.0, 0.97, 0.85, 0.5);
const LANDING: Color = Color::srgba(1.0, 0.97, 0.85, 0.75);
const GRID: Color = Color::srgba(1.0, 0.97, 0.85, 0.018);

/// An outline measured from the table, drawn on top of a pile.
fn patch(table: &Table, on: Option<PileId>, outline: impl IntoIterator<Item = Point>) -> Mark {
    let on = on.map(PileId::piece);
    let under = table.locate(on.as_ref(), Pose::default()).pose;
    Mark::Patch(Patch {
        on,
        outline: outline.into_iter().map(|at| under.inner(at)).collect(),
    })
}

fn guide_marks(free: &Free, table: &Table, id: GuideId, guide: &Guide) -> Vec<Marked> {
    let marked = |outline: Vec<Point>, ink: Ink| Marked {
        mark: patch(
            table,
            id.on,
            outline.into_iter().map(|at| guide.pose.outer(at)),
        ),
        ink,
    };
    let line = match (free.is_marking, free.edited == Some(id)) {
        (true, true) => SELECTED,
        (true, false) => HOVERED.with_alpha(0.25),
        // A board has its own printed on it.
        (false, _) if id.on.is_some() => return Vec::new(),
        (false, _) => GRID,
    };
    match guide.form {
        GuideForm::Point { .. } => {
            let ring = (0..16u8).map(|step| {
                Pose::default()
                    .turned(22.5 * f32::from(step))
                    .outer([0.55, 0.0])
            });
            vec![marked(
                ring.collect(),
                Ink::Edge(line.with_alpha(line.alpha().max(0.3))),
            )]
        }
        GuideForm::Grid(lattice) => lattice
            .outlines()
            .map(|cell| marked(cell, Ink::Edge(line)))
            .collect(),
        GuideForm::Zone { seat, .. } => {
            let Rgb(red, green, blue) = crate::palette::of(free.players()[seat.index()].colour);
            let (colour, outline) = (
                Color::srgb_u8(red, green, blue),
                guide.bounds().corners().to_vec(),
            );
            let is_own = free.is_own(seat) && !free.is_covered;
            let wash = if is_own {
                vec![colour.with_alpha(0.08)]
            } else {
                vec![colour.with_alpha(0.35), Color::BLACK.with_alpha(0.7)]
            };
            vec![
                marked(outline.clone(), Ink::Tint(wash)),
                marked(
                    outline,
                    Ink::Edge(if line == SELECTED { line } else { colour }),
                ),
            ]
        }
    }
}

pub fn underlay(
    free: Res<Free>,
    table: Res<Table>,
    mut underlay: ResMut<Underlay>,
    mut drawn: Local<(bool, Option<GuideId>)>,
) {
    let wanted = (free.is_marking, free.edited);
    if std::mem::replace(&mut *drawn, wanted) != wanted || table.is_changed() {
        let marks = free
            .view
            .guides
            .iter()
            .flat_map(|(id, guide)| guide_marks(&free, &table, *id, guide));
        underlay.set_if_neq(Underlay(marks.collect()));
    }
}

pub fn mark(free: Res<Free>, (table, hand): (Res<Table>, Res<Hand>), mut marks: ResMut<Marks>) {
    let piece = |id: PileId, ink: Ink| Marked {
        mark: Mark::Piece(id.piece()),
        ink,
    };
    let wanted = match free.landing() {
        Some(landing) => {
            let ink = if landing.into.is_some() || landing.is_snapped {
                Ink::Glow(SELECTED)
            } else {
                Ink::Edge(LANDING)
            };
            vec![Marked {
                mark: patch(&table, landing.on, landing.outline),
                ink,
            }]
        }
        None => {
            let hovered = hand
                .aim()
                .and_then(|aim| free.view.pile(PileId::of(aim.piece.as_ref()?)?));
            let hovered = hovered
                .filter(|seen| !seen.locked && !hand.is_finger())
                .map(|seen| piece(seen.id, Ink::Edge(HOVERED)));
            hovered
                .into_iter()
                .chain(
                    free.selection
                        .iter()
                        .map(|&id| piece(id, Ink::Glow(SELECTED))),
                )
                .collect()
        }
    };
    marks.set_if_neq(Marks(wanted));
}
