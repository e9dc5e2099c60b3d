//! The camera, for a trackpad or a single button.

use super::{form::Form, theme::GAP, widgets::*};
use crate::bindings::{Action, Bindings};
use baize_pieces::Bounds;
use baize_table::{CameraMove, Rig};
use bevy::prelude::{MessageWriter, Vec2};
use bevy_egui::egui::{Align, Align2, Context, Layout, Rect, vec2};
use egui_phosphor::regular as icon;
use std::f32::consts::FRAC_PI_4;

/// `whole` is the table, if home is only a part of it.
pub fn show(
    ctx: &Context,
    free: &mut Rect,
    camera: &mut MessageWriter<CameraMove>,
    keys: &Bindings,
    whole: Option<Bounds>,
) {
    let home = (
        icon::HOUSE,
        "Back to your place",
        keys.name(Action::Home),
        CameraMove::Home,
    );
    let (key, order) = whole.map_or((home.2, home.3), |all| ("", CameraMove::Visit(all)));
    let buttons = [
        (icon::CORNERS_OUT, "Show the whole table", key, order),
        (icon::PLUS, "Closer", "wheel", CameraMove::Zoom(1.35, None)),
        (
            icon::MINUS,
            "Further",
            "wheel",
            CameraMove::Zoom(1.0 / 1.35, None),
        ),
        (
            icon::CARET_DOUBLE_LEFT,
            "Walk round to the left",
            "right-drag",
            CameraMove::Orbit(Vec2::NEG_X * FRAC_PI_4),
        ),
        (
            icon::CARET_DOUBLE_RIGHT,
            "Walk round to the right",
            "right-drag",
            CameraMove::Orbit(Vec2::X * FRAC_PI_4),
        ),
        (
            icon::MAP_TRIFOLD,
            "Look from above",
            keys.name(Action::Overhead),
            CameraMove::Overhead,
        ),
    ];
    // Fingers zoom and turn the table themselves.
    let is_roomy = Form::of(ctx) == Form::Roomy;
    let buttons = (whole.map(|_| home).into_iter().chain(buttons)).filter(|(.., order)| {
        is_roomy || !matches!(order, CameraMove::Zoom(..) | CameraMove::Orbit(_))
    });
    let layout = if is_roomy {
        Layout::top_down(Align::Max)
    } else {
        Layout::left_to_right(Align::Min)
    };
    let strip = pinned(
        "view",
        Align2::RIGHT_TOP,
        free.right_top() + vec2(-GAP, GAP),
    )
    .layout(layout)
    .show(ctx, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for (symbol, name, keys, order) in buttons {
            if icon_button(ui, symbol, name, keys).clicked() {
                camera.write(order);
            }
        }
    });
    if is_roomy {
        free.max.x = strip.response.rect.left();
    } else if whole.is_some() && Form::of(ctx) == Form::Narrow {
        // A part of a table fills the width, right up into this corner.
        free.min.y = strip.response.rect.bottom();
    }
}

pub fn way_back(ctx: &Context, free: Rect, rig: &Rig, camera: &mut MessageWriter<CameraMove>) {
    if rig.visiting().is_some() {
        let at = free.center_top() + vec2(0.0, GAP);
        pinned("way back", Align2::CENTER_TOP, at).show(ctx, |ui| {
            if main_button(ui, icon::HOUSE, "Back").clicked() {
                camera.write(CameraMove::Home);
            }
        });
    }
}
