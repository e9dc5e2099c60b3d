//! The notices, over whatever screen is showing.

use super::{
    theme::{self, INK, WRONG},
    widgets::*,
};
use crate::{
    crash::Crash,
    free::Free,
    notices::{About, Notices},
    orders::{self, Orders},
    platform::{self, Wake},
    play::Session,
    saves::Saves,
};
use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;

pub fn show(
    mut contexts: EguiContexts,
    mut notices: ResMut<Notices>,
    mut saves: ResMut<Saves>,
    (session, free): (Option<Res<Session>>, Option<Res<Free>>),
    (crash, mut orders): (Option<Res<Crash>>, ResMut<Orders>),
    wake: Wake,
) -> Result {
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
                    let is_at_table = session.is_some() || free.is_some();
                    if let Some(crash) = crash.as_ref().filter(|_| notice.about == About::Crash) {
                        ui.horizontal(|ui| {
                            after_crash(ui, crash, (!is_at_table).then_some(&saves), &mut orders)
                        });
                    }
                    if notice.about == About::Autosave
                        && is_at_table
                        && button(ui, icon::FLOPPY_DISK, "Save a copy").clicked()
                        && let Some(save) = session
                            .as_ref()
                            .and_then(|session| session.bundle())
                            .or_else(|| Some(free.as_ref()?.local()?.bundle()))
                    {
                        saves.ask_to_save(save, &wake);
                    }
                });
        }
    });
    dismissed
        .into_iter()
        .for_each(|about| notices.dismiss(about));
    Ok(())
}

fn after_crash(ui: &mut Ui, crash: &Crash, saves: Option<&Saves>, orders: &mut Orders) {
    let mut games = saves.into_iter().flat_map(|saves| &saves.shelved);
    if let Some(game) = games.find(|game| game.save.name.is_none())
        && !game.save.finished
        && main_button(ui, icon::PLAY, "Continue the last game").clicked()
    {
        orders.0.push(orders::Order::Resume(game.slot.clone()));
    }
    if button(ui, icon::COPY, "Copy the report").clicked() {
        platform::copy(&crash.report);
    }
}
