use super::{Args, RUNGS, Record};
use crate::{output, series::SHARES_IN_A_WIN};
use baize_bots::wilson;
use baize_rules::Control;
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
pub struct Report {
    game: String,
    players: usize,
    games: usize,
    seed: u64,
    effort: f32,
    rungs: Vec<Rung>,
}

#[derive(Serialize)]
struct Rung {
    bot: &'static str,
    against: &'static str,
    wins: f64,
    win_interval: [f64; 2],
    times_fair_share: f64,
}

impl Report {
    pub fn new(args: &Args, players: usize, record: &Record) -> Self {
        let games = args.games;
        let rungs = RUNGS.into_iter().enumerate().map(|(rung, (bot, rivals))| {
            let shares: u64 = (0..games).flat_map(|game| record.result(rung, game)).sum();
            let wins = shares as f64 / SHARES_IN_A_WIN as f64;
            Rung {
                bot: Control::Bot(bot).id(),
                against: Control::Bot(rivals).id(),
                wins,
                win_interval: wilson(wins, games as f64),
                times_fair_share: wins / games as f64 * players as f64,
            }
        });
        Self {
            game: args.series.game.clone(),
            players,
            games,
            seed: args.series.seed,
            effort: args.series.effort,
            rungs: rungs.collect(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let heads = [
            "Bot",
            "Against",
            "Wins",
            "Share",
            "95% interval",
            "Times fair",
        ];
        let mut rows = vec![heads.map(String::from).to_vec()];
        for rung in &self.rungs {
            let [low, high] = rung.win_interval.map(|share| share * 100.0);
            rows.push(vec![
                rung.bot.into(),
                rung.against.into(),
                format!("{:.1}", rung.wins),
                format!("{:.1}%", rung.wins / self.games as f64 * 100.0),
                format!("{low:.1}% to {high:.1}%"),
                format!("{:.2}", rung.times_fair_share),
            ]);
        }
        writeln!(f, "{}\n", output::table(&rows))?;
        write!(
            f,
            "Each played {} games at a table of {}, at effort {} (seed {}).",
            self.games, self.players, self.effort, self.seed
        )
    }
}
