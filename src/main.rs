//! Baize: a 3D table for board games that knows their rules.

mod app;
mod flags;
mod hud;
mod loading;
mod notices;
mod opening;
mod platform;
mod play;
mod probe;
mod saves;
mod screenshot;
mod settings;
#[cfg(test)]
mod tests;

use bevy::app::AppExit;

fn main() -> AppExit {
    match baize_args::parse::<flags::Flags>()
        .launch()
        .and_then(platform::open_window)
    {
        Ok(mut app) => app.run(),
        Err(problem) => {
            eprintln!("{problem}");
            AppExit::error()
        }
    }
}
