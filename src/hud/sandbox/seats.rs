//! The seats: who is at the screen, and what the others hold.

use super::{Bench, sharing};
use crate::hud::{
    Desk,
    form::Form,
    in_window,
    theme::{self, ACCENT, GAP},
    widgets::*,
};
use baize_pieces::Seat;
use bevy_egui::egui::*;

const WIDTH: f32 = 132.0;
/// How many of a hand's cards are drawn.
const FANNED: usize = 13;

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, bench: &mut Bench) {
    let (form, seats) = (Form::of(ctx), bench.free.seats());
    let (width, layout) = match form {
        Form::Narrow => (
            ((free.width() - 2.0 * GAP) / f32::from(seats) - 4.0).min(WIDTH),
            Layout::left_to_right(Align::Min),
        ),
        _ => (WIDTH, Layout::top_down(Align::Min)),
    };
    let room = if form == Form::Narrow {
        80.0
    } else {
        (free.height() - 2.0 * GAP) / f32::from(seats) - 4.0
    };
    let cards = pinned("seats", Align2::LEFT_TOP, free.min + Vec2::splat(GAP))
        .layout(layout)
        .show(ctx, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            for seat in Seat::all(seats) {
                card(ui, desk, bench, seat, vec2(width, room));
            }
        });
    match form {
        Form::Narrow => free.min.y = cards.response.rect.min.y + theme::target(ctx),
        _ => free.min.x = GAP + width,
    }
}

fn card(ui: &mut Ui, desk: &mut Desk, bench: &mut Bench, seat: Seat, room: Vec2) {
    let Some(hand) = bench.free.view.hands.get(seat.index()).cloned() else {
        return;
    };
    let (player, is_own) = (
        bench.free.players()[seat.index()].clone(),
        bench.free.is_own(seat),
    );
    let (is_shared, is_open) = (bench.free.remote().is_some(), sharing::is_open(desk, seat));
    let (line, is_fanned) = (
        theme::target(ui.ctx()).min(room.y),
        !is_own && !hand.items.is_empty() && room.y > 66.0,
    );
    let height = if is_fanned {
        (line + 44.0).min(room.y)
    } else {
        line
    };
    let (rect, response) = ui.allocate_exact_size(vec2(room.x, height), Sense::click());
    let is_lit = response.contains_pointer() && (!is_own || bench.free.held().is_some());
    let frame = theme::panel().inner_margin(0).stroke(Stroke::new(
        1.0,
        if is_own || is_lit {
            ACCENT
        } else {
            theme::RULE
        },
    ));
    ui.painter().add(
        if is_own {
            frame.fill(Color32::from_rgb(64, 46, 24))
        } else {
            frame
        }
        .paint(rect.shrink(1.0)),
    );
    let heading = rect.with_max_y(rect.top() + line).shrink2(vec2(7.0, 0.0));
    paint_symbol(
        ui.painter(),
        heading.left_center() + vec2(8.0, 0.0),
        7.0,
        player.colour,
    );
    if room.x > 80.0 {
        let painter = ui.painter_at(heading.with_max_x(heading.right() - 20.0));
        painter.text(
            heading.left_center() + vec2(21.0, 0.0),
            Align2::LEFT_CENTER,
            if is_open { "Open" } else { &player.name },
            theme::bold(14.5),
            if is_open {
                theme::FAINT
            } else {
                theme::legible(player.colour)
            },
        );
    }
    if !hand.items.is_empty() {
        ui.painter().text(
            heading.right_center(),
            Align2::RIGHT_CENTER,
            hand.items.len(),
            theme::bold(15.0),
            theme::INK,
        );
    }
    let fanned = hand.items.iter().take(if is_fanned { FANNED } else { 0 });
    let size = vec2(0.72, 1.0) * (height - line - 6.0);
    let pitch = ((heading.width() - size.x) / fanned.len().saturating_sub(1).max(1) as f32)
        .min(size.x * 0.8);
    for (index, item) in fanned.enumerate() {
        let place = Rect::from_min_size(
            heading.left_bottom() + vec2(pitch * index as f32, 0.0),
            size,
        );
        if bench.paint(ui, desk, item, place, 48.0).is_none() {
            ui.painter().rect_filled(place.shrink(2.0), 4, theme::RULE);
        }
    }
    bench
        .free
        .drop_zones
        .push((in_window(ui.ctx(), rect), seat));
    let response = named(response, &format!("Seat {}", seat.0 + 1)).on_hover_ui(|ui| {
        ui.label(if is_own && is_shared {
            "Your seat.".into()
        } else if is_own {
            "You have the screen.".into()
        } else if is_open {
            "Click to sit here.".into()
        } else if is_shared {
            format!("Drop something here to give it to {}.", player.name)
        } else {
            format!(
                "Click to pass the screen to {}, or drop something here to give it to them.",
                player.name
            )
        });
        if hand.is_shown && !is_own {
            ui.horizontal_wrapped(|ui| {
                for item in &hand.items {
                    let (place, _) = ui.allocate_exact_size(vec2(64.0, 90.0), Sense::hover());
                    bench.paint(ui, desk, item, place, 128.0);
                }
            });
        }
    });
    if !response.clicked() {
    } else if bench.free.held().is_some() {
        bench.free.drop_in_hand(seat);
    } else if let Some(index) = bench.free.chosen.take().filter(|_| !is_own) {
        bench.free.act(baize_sandbox::Op::Give { index, seat });
    } else if is_open {
        sharing::sit(desk, seat);
    } else if !is_own && !is_shared {
        bench.free.give_screen(seat);
    }
}
