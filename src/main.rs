//! Baize: a 3D table for board games that knows their rules.
//!
//! The app joins the table to a host or a sandbox, and draws the panels over it. It names no game,
//! and only `platform` touches threads, files or the page.

// Windows would open a console behind the window. Tests and debug builds keep theirs.
#![cfg_attr(not(any(debug_assertions, test)), windows_subsystem = "windows")]

mod app;
mod bindings;
mod crash;
mod free;
mod hud;
mod intake;
mod loading;
mod notices;
mod online;
mod opening;
mod orders;
mod palette;
mod platform;
mod play;
mod probe;
mod saves;
mod settings;
#[cfg(test)]
mod tests;
mod tts;

fn main() -> bevy::app::AppExit {
    platform::run()
}
