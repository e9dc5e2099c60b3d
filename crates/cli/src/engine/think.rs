//! What a bot would play.

use super::{Line, needed};
use crate::series::is_effort;
use baize_bots::{Ask, Level, merge, selfplay::bot_seed};
use baize_host::Host;
use baize_rules::{Json, Problem, Viewer};
use std::time::{Duration, Instant};

/// The action, and how long the bot itself took.
pub fn think(host: &Host, line: Line) -> Result<(Json, Duration), Problem> {
    let game = host.game();
    let state = game.load(&line.position.unwrap_or_else(|| host.save().position))?;
    let seat =
        (line.seat.or(state.active().first())).ok_or_else(|| Problem::new("The game is over."))?;
    if !state.active().contains(seat) {
        let seat = seat.0;
        return Err(Problem::new(format!("It is not the turn of seat {seat}.")));
    }
    let effort = Some(line.effort.unwrap_or(1.0)).filter(|&effort| is_effort(effort));
    let ask = Ask {
        seat,
        level: line.level.unwrap_or(Level::Hard),
        effort: needed(effort, "an \"effort\" above 0 and up to 100")?,
        seed: bot_seed(line.seed.unwrap_or_default(), 0),
    };
    let thinker = game.thinker(&state.view(Viewer::Seat(seat)))?;
    let clock = Instant::now();
    let action = merge((0..game.parts(ask.level)).map(|part| thinker.think(&ask, part)));
    let action = action.ok_or_else(|| Problem::new("The bot found no move; please report it."))?;
    Ok((action, clock.elapsed()))
}
