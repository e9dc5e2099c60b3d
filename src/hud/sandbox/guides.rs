//! Placing and editing snap points, grids and hidden zones.

use super::Bench;
use crate::hud::{
    theme::{self, ACCENT},
    widgets::*,
};
use baize_pieces::{Guide, GuideForm, Lattice, Pose};
use baize_sandbox::{GuideId, Op};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;
use std::collections::BTreeSet;

pub fn show(ctx: &Context, free: &mut Rect, bench: &mut Bench) {
    if !bench.free.is_marking {
        bench.free.placing = None;
        return;
    }
    handles(ctx, *free, bench);
    bench.free.is_marking = drawer(ctx, free, "Guides", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            new_ones(ui, bench);
            if let Some(refusal) = &bench.free.refusal {
 ui.colored_label(theme::WRONG, refusal);
 }
            ui.separator();
            let edited = bench.free.view.guides.iter().find(|(id, _)| Some(*id) == bench.free.edited);
            match edited.cloned() {
                Some((id, guide)) => fields(ui, bench, id, &guide),
                None => drop(aside(ui, "Choose a kind, then click the table. One that is placed on a board travels with it. Click a handle to edit its guide, and drag it to move it.")),
            }
        });
    });
}

fn new_ones(ui: &mut Ui, bench: &mut Bench) {
    let grid = |hex| {
        GuideForm::Grid(Lattice {
            hex,
            pitch: 4.5,
            cells: [7, 7],
            captures: false,
        })
    };
    let kinds = [
        (
            icon::CROSSHAIR_SIMPLE,
            "Snap point",
            GuideForm::Point {
                turns: true,
                face_up: None,
            },
        ),
        (
            icon::EYE_SLASH,
            "Hidden zone",
            GuideForm::Zone {
                seat: bench.free.seat,
                size: [24.0, 12.0],
            },
        ),
        (icon::GRID_FOUR, "Square grid", grid(false)),
        (icon::HEXAGON, "Hex grid", grid(true)),
    ];
    ui.horizontal_wrapped(|ui| {
        for (symbol, name, form) in kinds {
            let is_on = bench
                .free
                .placing
                .as_ref()
                .is_some_and(|guide| guide.form == form);
            if toggle(ui, symbol, name, is_on).clicked() {
                bench.free.placing = (!is_on).then(|| Guide::new([0.0; 2], form, &[]));
            }
        }
    });
}

fn handles(ctx: &Context, within: Rect, bench: &mut Bench) {
    const MOST: usize = 200;
    let on_screen = |(id, guide): &(GuideId, Guide)| {
        let at = bench.on_screen(ctx, guide.pose.at, 0.2);
        within.contains(at).then(|| (*id, guide.clone(), at))
    };
    let handles: Vec<_> = bench
        .free
        .view
        .guides
        .iter()
        .filter_map(on_screen)
        .take(MOST)
        .collect();
    for (id, guide, at) in handles
        .into_iter()
        .filter(|_| bench.free.placing.is_none())
        .collect::<Vec<_>>()
    {
        let area = Area::new(Id::new(("handle", id)))
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(at)
            .fade_in(false)
            .constrain(false);
        let handle = area
            .show(ctx, |ui| {
                ui.allocate_exact_size(Vec2::splat(theme::target(ctx)), Sense::click_and_drag())
                    .1
            })
            .inner;
        let shown_at = handle
            .interact_pointer_pos()
            .filter(|_| handle.dragged())
            .unwrap_or(at);
        let fill = if bench.free.edited == Some(id) || handle.hovered() {
            ACCENT
        } else {
            theme::DARK
        };
        ctx.layer_painter(LayerId::background()).circle(
            shown_at,
            5.0,
            fill,
            Stroke::new(1.5, theme::INK),
        );
        if handle.clicked() {
            bench.free.edited = Some(id);
        } else if let Some(to) = handle
            .interact_pointer_pos()
            .filter(|_| handle.drag_stopped())
        {
            let pose = Pose {
                at: bench.under(ctx, to).at,
                ..guide.pose
            };
            change(bench, id, Some(Guide { pose, ..guide }));
        }
    }
}

fn change(bench: &mut Bench, old: GuideId, new: Option<Guide>) {
    if let Some(done) = bench.free.act(Op::Guide {
        old: Some(old),
        new,
    }) {
        bench.free.edited = done.guide;
    }
}

fn fields(ui: &mut Ui, bench: &mut Bench, id: GuideId, old: &Guide) {
    let mut guide = old.clone();
    let centimetres = |length: f32| format!("{length:.1} cm");
    match &mut guide.form {
        GuideForm::Point { turns, face_up } => {
            ui.checkbox(turns, "Turns the piece");
            choices(
                ui,
                face_up,
                &[
                    (None, "Either way"),
                    (Some(true), "Face up"),
                    (Some(false), "Face down"),
                ],
            );
        }
        GuideForm::Grid(lattice) => {
            lattice.pitch += 0.1 * stepper(ui, "Cell", &centimetres(lattice.pitch)) as f32;
            for (count, name) in lattice.cells.iter_mut().zip(["Columns", "Rows"]) {
                *count = count.saturating_add_signed(stepper(ui, name, &count.to_string()) as i16);
            }
            ui.checkbox(&mut lattice.captures, "A figure turns another off its cell");
        }
        GuideForm::Zone { size, .. } => {
            for (side, name) in size.iter_mut().zip(["Width", "Depth"]) {
                *side += 2.0 * stepper(ui, name, &centimetres(*side)) as f32;
            }
        }
    }
    let steps = stepper(
        ui,
        "Turn",
        &format!("{:.0}°", guide.pose.turn.rem_euclid(360.0)),
    );
    guide.pose.turn += 15.0 * steps as f32;
    if !matches!(guide.form, GuideForm::Zone { .. }) {
        aside(
            ui,
            if guide.accepts.is_empty() {
                "Takes anything, unless you choose:"
            } else {
                "Takes only:"
            },
        );
        let lying = bench.free.view.piles.iter().map(|seen| &seen.top.family);
        let families: BTreeSet<&String> = lying
            .chain(&old.accepts)
            .filter(|family| !family.is_empty())
            .collect();
        ui.horizontal_wrapped(|ui| {
            for family in families {
                let is_on = guide.accepts.contains(family);
                if toggle(ui, "", family, is_on).clicked() {
                    guide.accepts.retain(|other| other != family);
                    guide.accepts.extend((!is_on).then(|| family.clone()));
                }
            }
        });
    }
    if button(ui, icon::TRASH, "Remove").clicked() {
        change(bench, id, None);
    } else if guide != *old {
        change(bench, id, Some(guide));
    }
}
