//! The hand of whoever is at the screen, along its bottom edge.

use super::{Bench, hints, labels};
use crate::hud::{
    Desk,
    form::Form,
    in_window, log,
    theme::{self, ACCENT, FAINT, GAP},
    widgets::*,
};
use baize_sandbox::Op;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// Shallow, so that the near edge of the table can still be reached.
const DROP_HEIGHT: f32 = 44.0;

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, bench: &mut Bench) {
    let (screen, form) = (ctx.content_rect(), Form::of(ctx));
    let card = vec2(0.72, 1.0) * if form == Form::Short { 72.0 } else { 112.0 };
    let right = if form == Form::Roomy {
        screen.right() - log::WIDTH - 2.0 * GAP
    } else {
        screen.right() - GAP
    };
    let across = Rangef::new(free.left() + GAP, right);
    let strip = Rect::from_x_y_ranges(
        across,
        Rangef::new(screen.bottom() - card.y - GAP, screen.bottom() - GAP),
    );
    free.max.y = free.max.y.min(screen.bottom() - card.y * 0.8);
    let is_empty = bench.free.hand().is_empty();
    let taken = match (is_empty, bench.free.held()) {
        (true, None) => 0.0,
        (true, Some(_)) => DROP_HEIGHT + 4.0,
        (false, _) => card.y + 16.0,
    };
    hints::show(ctx, desk, bench, across, strip.bottom() - taken);
    if is_empty {
        bench.open.cards.clear();
    } else {
        cards(ctx, desk, bench, strip, card);
    }
    if bench.free.held().is_some() {
        drop_zone(ctx, bench, strip, is_empty);
    }
}

fn takes_drops(ctx: &Context, bench: &mut Bench, rect: Rect) {
    let seat = bench.free.seat;
    bench.free.drop_zones.push((in_window(ctx, rect), seat));
}

fn drop_zone(ctx: &Context, bench: &mut Bench, strip: Rect, is_empty: bool) {
    let zone = Rect::from_center_size(
        strip.center_bottom() - vec2(0.0, DROP_HEIGHT / 2.0),
        vec2(strip.width().min(420.0), DROP_HEIGHT),
    );
    takes_drops(ctx, bench, zone);
    if !is_empty {
        return;
    }
    pinned("empty hand", Align2::LEFT_TOP, zone.min).show(ctx, |ui| {
        let response = named(
            ui.allocate_exact_size(zone.size(), Sense::click()).1,
            "Your hand",
        );
        let colour = if response.contains_pointer() {
            ACCENT
        } else {
            FAINT
        };
        ui.painter().add(
            theme::panel()
                .inner_margin(0)
                .stroke(Stroke::new(1.0, colour))
                .paint(zone),
        );
        ui.painter().text(
            zone.center(),
            Align2::CENTER_CENTER,
            "Drop here to take it in hand",
            FontId::proportional(14.5),
            colour,
        );
        if response.clicked() {
            bench.free.take_in_hand();
        }
    });
}

fn cards(ctx: &Context, desk: &mut Desk, bench: &mut Bench, strip: Rect, card: Vec2) {
    let (items, buttons) = (bench.free.hand().to_vec(), theme::target(ctx) + GAP);
    let pitch =
        ((strip.width() - buttons - card.x) / (items.len() - 1).max(1) as f32).min(card.x + 4.0);
    let fan = Rect::from_center_size(
        strip.center() - vec2(buttons / 2.0, 0.0),
        vec2(card.x + pitch * (items.len() - 1) as f32, card.y),
    );
    let home = |index: usize| fan.min + vec2(pitch * index as f32, 0.0);
    let slot = |at: Pos2| (((at.x - fan.left()) / pitch).max(0.0) as usize).min(items.len() - 1);
    glide(ctx, desk, bench, (0..items.len()).map(home).collect());
    takes_drops(ctx, bench, fan);

    pinned("hand", Align2::LEFT_TOP, fan.min).show(ctx, |ui| {
        let (_, response) = ui.allocate_exact_size(fan.size(), Sense::click_and_drag());
        let pointer = ctx.pointer_latest_pos().unwrap_or(fan.center());
        let hovered = (response.hovered() && bench.free.held().is_none()).then(|| slot(pointer));
        if response.drag_started() && bench.free.held().is_none() {
            bench.open.dragged = ctx.input(|input| input.pointer.press_origin()).map(slot);
            bench.free.chosen = bench.open.dragged;
        }
        ui.set_clip_rect(ctx.content_rect());
        for (index, item) in items
            .iter()
            .enumerate()
            .filter(|(index, _)| bench.open.dragged != Some(*index))
        {
            let is_chosen = bench.free.chosen == Some(index);
            let rise = if is_chosen {
                14.0
            } else if hovered == Some(index) {
                7.0
            } else {
                0.0
            };
            let place = Rect::from_min_size(bench.open.cards[index] - vec2(0.0, rise), card);
            let drawn = bench.paint(ui, desk, item, place, 128.0).unwrap_or(place);
            let edge = if is_chosen {
                Stroke::new(2.5, ACCENT)
            } else {
                Stroke::new(1.0, Color32::from_black_alpha(90))
            };
            if item.face.is_some() || is_chosen {
                ui.painter()
                    .rect_stroke(drawn, drawn.width() / 15.0, edge, StrokeKind::Middle);
            }
            name_place(
                ctx,
                &format!("Card {}", index + 1),
                home(index) + vec2(pitch.min(card.x), card.y) / 2.0,
            );
        }
        let is_face_down = bench.free.plays_face_down != ctx.input(|input| input.modifiers.shift);
        if let Some(item) = bench.open.dragged.and_then(|index| items.get(index)) {
            let face = if is_face_down {
                item.back.clone()
            } else {
                item.face.clone()
            };
            bench.paint(
                ui,
                desk,
                &baize_pieces::Item {
                    face,
                    ..item.clone()
                },
                Rect::from_center_size(pointer, card * 0.8),
                128.0,
            );
        } else if let Some(index) = hovered.filter(|_| ctx.input(|input| input.modifiers.alt)) {
            labels::enlarged(ctx, desk, bench, &items[index]);
        }
        if let Some(index) = bench.open.dragged.take_if(|_| !response.dragged()) {
            let_go(
                ctx,
                bench,
                index,
                fan.expand(GAP).contains(pointer).then(|| slot(pointer)),
                is_face_down,
            );
        } else if response.secondary_clicked() || response.long_touched() {
            bench.free.request = Some(crate::free::Request::Enlarge(
                items[slot(pointer)].clone().into(),
            ));
        } else if response.clicked() && bench.free.held().is_some() {
            bench.free.take_in_hand();
        } else if response.clicked() {
            bench.free.chosen =
                Some(slot(pointer)).filter(|&index| bench.free.chosen != Some(index));
        }
    });
    switches(ctx, bench, fan.right_bottom() + vec2(GAP, 0.0));
}

/// New cards come from the table, and the rest slide over.
fn glide(ctx: &Context, desk: &Desk, bench: &mut Bench, homes: Vec<Pos2>) {
    let source = bench
        .free
        .drawn_from
        .map(|at| bench.on_screen(ctx, at, 0.0));
    let share = 1.0
        - (-12.0
            * desk.settings.travel_speed()
            * ctx.input(|input| input.stable_dt.clamp(1e-3, 0.25)))
        .exp();
    let cards = &mut bench.open.cards;
    cards.truncate(homes.len());
    for (index, home) in homes.into_iter().enumerate() {
        if index == cards.len() {
            cards.push(source.unwrap_or(home));
        }
        cards[index] = cards[index].lerp(home, share);
        if cards[index].distance(home) > 0.5 {
            ctx.request_repaint();
        } else {
            cards[index] = home;
        }
    }
}

fn let_go(ctx: &Context, bench: &mut Bench, index: usize, slot: Option<usize>, is_face_down: bool) {
    bench.free.chosen = None;
    let Some(at) = ctx.pointer_interact_pos() else {
        return;
    };
    let pixel = <[f32; 2]>::from(at * ctx.zoom_factor()).into();
    let taker = bench
        .free
        .drop_zones
        .iter()
        .find(|(zone, seat)| zone.contains(pixel) && *seat != bench.free.seat);
    match (slot, taker.map(|(_, seat)| *seat)) {
        (Some(to), _) => drop(bench.free.act(Op::Reorder { from: index, to })),
        (None, Some(seat)) => drop(bench.free.act(Op::Give { index, seat })),
        _ if ctx
            .layer_id_at(at)
            .is_some_and(|layer| layer.order != Order::Background) => {}
        _ => {
            let to = bench.under(ctx, at);
            bench.free.play_card(index, to, is_face_down);
        }
    }
}

fn switches(ctx: &Context, bench: &mut Bench, corner: Pos2) {
    let is_shown = bench.free.view.hands[bench.free.seat.index()].is_shown;
    let layout = if Form::of(ctx) == Form::Short {
        Layout::left_to_right(Align::Max)
    } else {
        Layout::top_down(Align::Min)
    };
    pinned("hand's switches", Align2::LEFT_BOTTOM, corner)
        .layout(layout)
        .show(ctx, |ui| {
            let (symbol, name) = if is_shown {
                (icon::EYE, "Hide your hand")
            } else {
                (icon::EYE_SLASH, "Show your hand to all")
            };
            if icon_button(ui, symbol, name, "").clicked() {
                bench.free.act(Op::ShowHand(!is_shown));
            }
            let (symbol, name) = if bench.free.plays_face_down {
                (icon::CHECKERBOARD, "Cards are played face down")
            } else {
                (icon::SPADE, "Cards are played face up")
            };
            bench.free.plays_face_down ^=
                icon_button(ui, symbol, name, "Shift does the other").clicked();
        });
}
