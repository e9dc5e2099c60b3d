//! Baize without a window.

mod engine;
mod games;
mod output;
mod replay;
mod sim;

use clap::Parser;

/// Baize without a window: simulations, replays and an engine for outside bots.
#[derive(Parser)]
#[command(name = "baize-cli", version)]
enum Command {
    /// List the games, their player counts and their options.
    Games(games::Args),
    /// Let bots play each other.
    Sim(sim::Args),
    /// Check a save, and print its log and score sheet.
    Replay(replay::Args),
    /// Play by JSON Lines on standard input and output.
    #[command(after_help = engine::HELP)]
    Engine(engine::Args),
}

fn main() {
    let done = match baize_args::parse() {
        Command::Games(args) => games::run(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Engine(_) => engine::run(),
    };
    if let Err(problem) = done {
        baize_args::fail(&problem);
    }
}
