mod components;
mod files;
mod flags;
mod graphics;
mod links;
mod offered;
mod online;
mod parcels;
mod quitting;
mod screenshot;
mod watch;
mod work;

pub use components::ask_to_export;
pub use files::{Home, ask_to_save};
pub use links::fetch_link;
pub use offered::{Offered, ask_for_file, ask_for_files, ask_for_folder};
pub use online::{
    CAN_HOST, Hosting, UPDATE, connect, copy, keep_typing, now, own_server, was_entered,
};
pub use parcels::send_parcel;
pub use watch::Watch;
pub use work::{off_frame, print_face, print_own, print_pattern, think};
#[cfg(test)]
pub use {flags::Flags, graphics::rendering_failure};

use bevy::prelude::*;
use bevy_egui::egui;

/// A save that the player opens is still in its file, so it needs no autosave until a move is made.
pub const KEEPS_OPENED_SAVES: bool = true;

pub const CAN_START_FULL_SCREEN: bool = true;

pub fn run() -> AppExit {
    let flags = baize_args::parse::<flags::Flags>();
    let opened = flags.launch().and_then(graphics::open_window);
    let mut app = opened.unwrap_or_else(|problem| {
        if flags.screenshot.is_none() {
            graphics::alert(&problem.to_string());
        }
        baize_args::fail(&problem)
    });
    if let Some(path) = flags.screenshot {
        screenshot::install(&mut app, path);
    }
    if let Some(path) = flags.probe {
        files::keep_report(&mut app, path);
    }
    app.run()
}

pub fn plugin(app: &mut App) {
    app.add_plugins(online::plugin);
    app.add_systems(Update, offered::read_drops.before(crate::intake::Claim));
}

pub fn window(window: Window) -> Window {
    window
}

pub fn is_touch_screen() -> bool {
    false
}

pub fn text_box(
    ui: &mut egui::Ui,
    size: egui::Vec2,
    value: &mut String,
    hint: &str,
    limit: usize,
) -> egui::Response {
    ui.add_sized(
        size,
        egui::TextEdit::singleline(value)
            .char_limit(limit)
            .hint_text(hint)
            .vertical_align(egui::Align::Center),
    )
}

pub fn timed<T>(work: impl FnOnce() -> T) -> T {
    work()
}
