//! A piece's name, colour and size, and whatever its kind has to set.

use super::Bench;
use crate::{
    hud::{theme, widgets::*},
    platform,
};
use baize_pieces::{BagOrder, Colour, Kind, Rgb};
use baize_sandbox::{NAME_LIMIT, NOTE_LIMIT, Op, PileId, Seen};
use bevy_egui::egui::*;

const SIZES: [f32; 10] = [0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0];

fn name_of(seen: &Seen) -> &str {
    if seen.count > 1 || !seen.label.is_empty() {
        &seen.label
    } else {
        &seen.top.name
    }
}

pub fn begin(bench: &mut Bench, piles: Vec<PileId>) {
    if let Some(seen) = piles.first().and_then(|&id| bench.free.view.pile(id)) {
        bench.open.name = name_of(seen).into();
        bench.open.text = if let Kind::Note(text) = &seen.top.kind {
            text.clone()
        } else {
            String::new()
        };
    }
    bench.open.edited = piles;
}

/// Says whether it stays open. What was typed counts once it closes.
pub fn show(ctx: &Context, bench: &mut Bench) -> bool {
    let piles = bench.open.edited.clone();
    let Some(seen) = piles
        .first()
        .and_then(|&id| bench.free.view.pile(id))
        .cloned()
    else {
        return false;
    };
    let (pile, mut ops, mut is_done) = (
        seen.id,
        Vec::new(),
        ctx.input(|input| input.key_pressed(Key::Enter)),
    );
    let is_open = dialog(ctx, "Edit", 340.0, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            let line = vec2(ui.available_width(), theme::target(ctx));
            if piles.len() == 1 {
                named(
                    platform::text_box(ui, line, &mut bench.open.name, "Name", NAME_LIMIT),
                    "Name",
                );
                if matches!(seen.top.kind, Kind::Note(_)) {
                    named(
                        platform::text_box(
                            ui,
                            line,
                            &mut bench.open.text,
                            "What it says",
                            NOTE_LIMIT,
                        ),
                        "What it says",
                    );
                }
                ops.extend(own_setting(ui, &seen));
            }
            let size = SIZES.partition_point(|&size| size < seen.top.scale);
            let steps = stepper(ui, "Size", &format!("{:.0}%", seen.top.scale * 100.0));
            let scale = SIZES
                .get(size.saturating_add_signed(steps as isize))
                .filter(|_| steps != 0);
            ops.extend(scale.map(|&scale| Op::Resize {
                piles: piles.clone(),
                scale,
            }));
            ops.extend(tints(ui, seen.top.tint).map(|tint| Op::Tint {
                piles: piles.clone(),
                tint,
            }));
            if let Some(refusal) = &bench.free.refusal {
                ui.colored_label(theme::WRONG, refusal);
            }
            is_done |= ui
                .vertical_centered_justified(|ui| main_button(ui, "", "Done"))
                .inner
                .clicked();
        });
    }) && !is_done;
    if !is_open && piles.len() == 1 {
        let (name, text) = (bench.open.name.clone(), bench.open.text.clone());
        ops.extend((name.trim() != name_of(&seen)).then_some(Op::Rename { pile, name }));
        ops.extend(
            matches!(&seen.top.kind, Kind::Note(old) if *old != text)
                .then_some(Op::Write { pile, text }),
        );
    }
    for op in ops {
        bench.free.act(op);
    }
    is_open
}

fn own_setting(ui: &mut Ui, seen: &Seen) -> Option<Op> {
    let pile = seen.id;
    let set = |now: i32, by: i32| {
        (by != 0).then_some(Op::Set {
            pile,
            value: now.saturating_add(by),
        })
    };
    match seen.top.kind {
        Kind::Die { shows, .. } => set(
            shows.into(),
            stepper(ui, "Shows", &baize_sandbox::shown(&seen.top, shows)),
        ),
        Kind::Counter(number) => set(
            number,
            stepper(ui, "Number", &number.to_string())
                + 10 * stepper(ui, "Tens", &(number / 10).to_string()),
        ),
        Kind::Timer(seconds) => set(
            seconds as i32,
            60 * stepper(ui, "Minutes", &(seconds / 60).to_string())
                + 5 * stepper(ui, "Seconds", &(seconds % 60).to_string()),
        ),
        Kind::Bag(old) => {
            use BagOrder::*;
            let mut order = old;
            choices(
                ui,
                &mut order,
                &[
                    (Random, "Random"),
                    (NewestFirst, "Newest first"),
                    (OldestFirst, "Oldest first"),
                    (Endless, "Endless"),
                ],
            );
            (order != old).then_some(Op::Order { pile, order })
        }
        _ => None,
    }
}

pub(super) fn tints(ui: &mut Ui, now: Option<Rgb>) -> Option<Option<Rgb>> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for colour in Colour::ALL {
            let (rect, response) =
                ui.allocate_exact_size(Vec2::splat(theme::target(ui.ctx())), Sense::click());
            let fill = if now == Some(colour.rgb()) {
                ui.visuals().selection.bg_fill
            } else {
                ui.visuals().faint_bg_color
            };
            ui.painter().rect_filled(rect, 5, fill);
            paint_symbol(ui.painter(), rect.center(), 10.0, colour);
            chosen = named(response, colour.name())
                .on_hover_text(colour.name())
                .clicked()
                .then_some(Some(colour.rgb()))
                .or(chosen);
        }
        chosen = toggle(ui, "", "No tint", now.is_none())
            .clicked()
            .then_some(None)
            .or(chosen);
    });
    chosen
}
