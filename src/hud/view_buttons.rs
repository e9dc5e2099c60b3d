//! The camera, for a trackpad or a single button.

use super::{Play, theme::GAP, widgets::*};
use baize_table::CameraMove;
use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Context, Pos2, vec2};
use egui_phosphor::regular as icon;
use std::f32::consts::FRAC_PI_4;

/// Returns the strip's left edge.
pub fn show(ctx: &Context, corner: Pos2, play: &mut Play) -> f32 {
    let buttons = [
        (
            icon::CORNERS_OUT,
            "Show the whole table",
            "Space",
            CameraMove::Home,
        ),
        (icon::PLUS, "Closer", "wheel", CameraMove::Zoom(1.35, None)),
        (
            icon::MINUS,
            "Further",
            "wheel",
            CameraMove::Zoom(1.0 / 1.35, None),
        ),
        (
            icon::ARROW_BEND_UP_LEFT,
            "Walk round to the left",
            "right-drag",
            CameraMove::Orbit(Vec2::NEG_X * FRAC_PI_4),
        ),
        (
            icon::ARROW_BEND_UP_RIGHT,
            "Walk round to the right",
            "right-drag",
            CameraMove::Orbit(Vec2::X * FRAC_PI_4),
        ),
        (
            icon::MAP_TRIFOLD,
            "Look from above",
            "P",
            CameraMove::Overhead,
        ),
    ];
    let strip = pinned("view", Align2::RIGHT_TOP, corner + vec2(-GAP, GAP)).show(ctx, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (symbol, name, keys, order) in buttons {
            if icon_button(ui, symbol, name, keys).clicked() {
                play.camera.write(order);
            }
        }
    });
    strip.response.rect.left()
}
