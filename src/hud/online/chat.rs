//! What people say, always as plain text.

use crate::{
    hud::{
        Desk,
        theme::{self, FAINT, GAP, INK},
        widgets::*,
    },
    online::Room,
    platform,
};
use baize_online::{Command, Line, Phase, limits};
use bevy_egui::egui::{text::LayoutJob, *};
use egui_phosphor::regular as icon;

pub fn show(ui: &mut Ui, desk: &mut Desk, height: f32) -> Option<()> {
    let (room, panels) = (desk.room.as_mut()?, &mut *desk.online);
    room.unread.clear();
    let target = theme::target(ui.ctx());
    let height = height - target - GAP;
    let lines = ScrollArea::vertical().id_salt("chat").auto_shrink(false);
    let lines = lines.max_height(height).min_scrolled_height(height);
    lines.stick_to_bottom(true).show(ui, |ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            if room.chat.is_empty() {
                aside(ui, "Nobody has said anything yet.");
            }
            for line in &room.chat {
                ui.add(Label::new(spoken(line, room)).wrap());
            }
        });
    });
    let has_table = room.view.as_ref()?.phase != Phase::Lobby;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let buttons = (target + 4.0) * if has_table { 2.0 } else { 1.0 };
        let size = vec2(ui.available_width() - buttons, target);
        let (hint, limit) = ("Say something", limits::CHAT_CHARACTERS);
        let typed = named(
            platform::text_box(ui, size, &mut panels.line, hint, limit),
            hint,
        );
        let is_sent = icon_button(ui, icon::PAPER_PLANE_RIGHT, "Send", "Enter").clicked();
        if is_sent || platform::was_entered(&typed) {
            let line = std::mem::take(&mut panels.line);
            if !line.trim().is_empty() {
                room.command(Command::Chat(line));
            }
        }
        platform::keep_typing(&typed);
        if has_table && icon_button(ui, icon::TARGET, "Ping the table", "B").clicked() {
            (panels.is_pinging, panels.drawer) = (true, None);
        }
    });
    Some(())
}

pub fn spoken(line: &Line, room: &Room) -> LayoutJob {
    let mut job = LayoutJob::default();
    if let Some(from) = line.from {
        let colour = room.colour_of(from).map_or(FAINT, theme::legible);
        let name = format!("{}  ", line.name);
        job.append(&name, 0.0, TextFormat::simple(theme::bold(14.0), colour));
    }
    let format = TextFormat {
        italics: line.from.is_none(),
        ..TextFormat::simple(FontId::proportional(14.0), line.from.map_or(FAINT, |_| INK))
    };
    job.append(&line.text, 0.0, format);
    job
}
