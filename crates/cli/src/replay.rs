use crate::output;
use baize_host::Replay;
use baize_pieces::Text;
use baize_rules::{Problem, SeatSet, Viewer};
use baize_sandbox::Sandbox;
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A .baize save.
    file: PathBuf,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    game: &'a str,
    decisions: usize,
    finished: bool,
    scores: &'a [i32],
    winners: SeatSet,
    players: &'a [&'a str],
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<&'a str>,
}

pub fn run(args: &Args) -> Result<(), Problem> {
    let bundle = baize_storage::read_bundle(&args.file)?;
    let save = &bundle.save;
    let cannot_open =
        |problem: Problem| problem.after(format_args!("Cannot open {}", args.file.display()));
    if save.game == Sandbox::ID {
        let (sandbox, notice) = Sandbox::open(save).map_err(cannot_open)?;
        return tell_of_sandbox(&sandbox, bundle.with_losses(notice), args.json);
    }
    let replay = baize_host::replay(save, Viewer::Public).map_err(cannot_open)?;
    let names: Vec<&str> = save.players.iter().map(|p| p.name.as_str()).collect();
    if args.json {
        return output::print_json(&Report {
            game: &save.game,
            decisions: replay.decisions,
            finished: replay.outcome.is_some(),
            scores: &replay.scores,
            winners: (replay.outcome.as_ref()).map_or(SeatSet::EMPTY, |outcome| outcome.winners),
            players: &names,
            notice: replay.notice.as_deref(),
        });
    }
    let mut lines = vec![baize_catalog::find(&save.game)?.about().name.to_owned()];
    lines.extend(replay.notice.clone());
    for told in replay.steps.iter().filter_map(|step| step.told.as_ref()) {
        lines.extend(told.opens.then(String::new));
        lines.push(told.text.spell(&names));
    }
    lines.extend([String::new(), sheet(&replay, &names), String::new()]);
    lines.push(verdict(&replay).spell(&names));
    output::print(&lines.join("\n"))
}

fn tell_of_sandbox(
    sandbox: &Sandbox,
    notice: Option<String>,
    is_json: bool,
) -> Result<(), Problem> {
    let seated = &sandbox.players()[..sandbox.contents().hands.len()];
    let names: Vec<&str> = seated.iter().map(|p| p.name.as_str()).collect();
    if is_json {
        return output::print_json(&Report {
            game: Sandbox::ID,
            decisions: sandbox.log().len(),
            finished: false,
            scores: &[],
            winners: SeatSet::EMPTY,
            players: &names,
            notice: notice.as_deref(),
        });
    }
    let log = sandbox.log().iter().map(|line| line.spell(&names));
    let count = format!("Pieces: {}.", sandbox.contents().count());
    let lines: Vec<String> = ["Sandbox".into()]
        .into_iter()
        .chain(notice)
        .chain(log)
        .chain([count])
        .collect();
    output::print(&lines.join("\n"))
}

fn sheet(replay: &Replay, names: &[&str]) -> String {
    fn row(label: &str, cells: &[impl ToString]) -> Vec<String> {
        let cells = cells.iter().map(ToString::to_string);
        [label.to_owned()].into_iter().chain(cells).collect()
    }
    let mut rows = vec![row("", names)];
    let lines = replay.outcome.iter().flat_map(|outcome| &outcome.sheet);
    rows.extend(lines.map(|line| row(&line.label, &line.points)));
    rows.push(row("Total", &replay.scores));
    output::table(&rows)
}

fn verdict(replay: &Replay) -> Text {
    let verdict = match &replay.outcome {
        None => "Unfinished".into(),
        Some(outcome) if outcome.winners.is_empty() => "Nobody won".into(),
        Some(outcome) => Text::list(outcome.winners.iter()).and(" won"),
    };
    let plural = if replay.decisions == 1 { "" } else { "s" };
    verdict.and(format!(" after {} decision{plural}.", replay.decisions))
}
