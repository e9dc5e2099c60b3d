//! Baize without a window.
//!
//! It plays, measures, checks and serves games, which it finds only through the catalog. It knows
//! nothing of Bevy.

mod components;
mod duel;
mod engine;
mod games;
mod import;
mod ladder;
mod output;
mod replay;
mod series;
mod serve;
mod sim;
mod tune;

use clap::Parser;

/// Baize without a window: simulations, replays, an engine for outside bots and a server.
#[derive(Parser)]
#[command(name = "baize-cli", version)]
enum Command {
    /// List the games, their player counts and their options.
    Games(games::Args),
    /// Let bots play each other.
    Sim(sim::Args),
    /// Play each level of bot against the level below.
    Ladder(ladder::Args),
    /// Play this build's hard bot against another build's.
    Duel(duel::Args),
    /// Improve the bots' weights by self-play.
    Tune(tune::Args),
    /// Check a save, and print its log and score sheet.
    Replay(replay::Args),
    /// Export, check or keep corrected components.
    #[command(subcommand)]
    Components(components::Command),
    /// Convert a Tabletop Simulator save or saved object.
    Import(import::Args),
    /// Play by JSON Lines on standard input and output.
    #[command(after_help = engine::HELP)]
    Engine(engine::Args),
    /// Host online rooms and the browser build.
    Serve(serve::Args),
    /// Copy a server's rooms, even while it runs.
    Backup(serve::BackupArgs),
}

fn main() {
    let done = match baize_args::parse() {
        Command::Games(args) => games::run(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Components(command) => components::run(command),
        Command::Engine(args) => engine::run(&args),
        Command::Serve(args) => serve::run(args),
        Command::Backup(args) => serve::back_up(args),
    };
    if let Err(problem) = done {
        baize_args::fail(&problem);
    }
}
