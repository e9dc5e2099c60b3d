//! The loading screen.

use crate::{
    app::Screen,
    hud::{theme::INK, widgets::paint_symbol},
};
use bevy::prelude::{Res, Result, State};
use bevy_egui::{EguiContexts, egui::*};

pub fn loading(mut contexts: EguiContexts, screen: Res<State<Screen>>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let (painter, middle) = (
        ctx.layer_painter(LayerId::background()),
        ctx.content_rect().center(),
    );
    painter.rect_filled(ctx.content_rect(), 0, Color32::from_rgb(13, 40, 29));
    let words = if **screen == Screen::LoadingFailed {
        "Baize's built-in fonts, sounds or textures are damaged. Please build or install it again."
    } else {
        for (index, &colour) in baize_pieces::Colour::ALL[..5].iter().enumerate() {
            let hop = (ctx.time() as f32 * 5.0 - index as f32 * 0.7)
                .sin()
                .max(0.0)
                * 12.0;
            paint_symbol(
                &painter,
                middle + vec2((index as f32 - 2.0) * 40.0, -30.0 - hop),
                12.0,
                colour,
            );
        }
        "Setting the table"
    };
    painter.text(
        middle + vec2(0.0, 16.0),
        Align2::CENTER_CENTER,
        words,
        FontId::proportional(20.0),
        INK,
    );
    Ok(())
}
