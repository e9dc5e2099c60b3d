use super::{
    theme::{self, INK, WRONG},
    widgets::*,
};
use crate::notices::Notices;
use bevy::prelude::{ResMut, Result};
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;

pub fn show(mut contexts: EguiContexts, mut notices: ResMut<Notices>) -> Result {
    let ctx = contexts.ctx_mut()?;
    if notices.iter().next().is_none() {
        return Ok(());
    }
    let mut dismissed = None;
    let screen = ctx.content_rect();
    pinned(
        "notices",
        Align2::CENTER_TOP,
        screen.center_top() + vec2(0.0, 56.0),
    )
    .order(Order::Foreground)
    .show(ctx, |ui| {
        for notice in notices.iter() {
            let (symbol, colour) = if notice.is_bad {
                (icon::WARNING, WRONG)
            } else {
                (icon::INFO, INK)
            };
            theme::panel()
                .fill(theme::DARK)
                .stroke(Stroke::new(1.0, colour))
                .show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.label(RichText::new(symbol).size(22.0).color(colour));
                        let width = (screen.width() - 140.0).min(520.0);
                        ui.label(ui.painter().layout(
                            notice.text.clone(),
                            FontId::proportional(14.5),
                            INK,
                            width,
                        ));
                        if icon_button(ui, icon::X, "Dismiss", "").clicked() {
                            dismissed = Some(notice.about);
                        }
                    });
                });
        }
    });
    dismissed
        .into_iter()
        .for_each(|about| notices.dismiss(about));
    Ok(())
}
