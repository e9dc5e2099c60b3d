use crate::output;
use baize_catalog::Entry;
use baize_rules::Problem;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    games: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    id: &'static str,
    name: &'static str,
    min_players: u8,
    max_players: u8,
    options: Vec<ListedOption>,
}

#[derive(Serialize)]
struct ListedOption {
    key: &'static str,
    label: &'static str,
    help: &'static str,
    default: String,
    values: Vec<String>,
}

pub fn run(args: &Args) -> Result<(), Problem> {
    let games: Vec<Listed> = baize_catalog::games().iter().map(listed).collect();
    if args.json {
        return output::print_json(&Report { games });
    }
    let paragraphs: Vec<String> = games.iter().map(paragraph).collect();
    output::print(&paragraphs.join("\n\n"))
}

fn listed(entry: &Entry) -> Listed {
    let about = entry.about();
    let mut options = Vec::from_iter(about.presets.first().map(|usual| ListedOption {
        key: "preset",
        label: "Preset",
        help: "Sets several options at once. Single options override it.",
        default: usual.value.into(),
        values: about.presets.iter().map(|p| p.value.into()).collect(),
    }));
    // Some options and values exist only at some player counts.
    for spec in (about.min_players..=about.max_players).flat_map(|players| entry.options(players)) {
        let mut values: Vec<String> = spec.choices.into_iter().map(|c| c.value).collect();
        match options.iter_mut().find(|known| known.key == spec.key) {
            Some(known) => {
                values.retain(|value| !known.values.contains(value));
                known.values.extend(values);
            }
            None => options.push(ListedOption {
                key: spec.key,
                label: spec.label,
                help: spec.help,
                default: values[0].clone(),
                values,
            }),
        }
    }
    Listed {
        id: about.id,
        name: about.name,
        min_players: about.min_players,
        max_players: about.max_players,
        options,
    }
}

fn paragraph(game: &Listed) -> String {
    let mut text = format!(
        "{}: {}, {} to {} players. Options, each with its default first:",
        game.id, game.name, game.min_players, game.max_players
    );
    for option in &game.options {
        let (key, values) = (option.key, option.values.join("|"));
        text += &format!(
            "\n  {key}={values}\n      {}: {}",
            option.label, option.help
        );
    }
    text
}
