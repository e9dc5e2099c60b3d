use crate::output;
use baize_import::tts::{Downloader, Folder, Found, Report, Source, Want};
use baize_rules::{Problem, Save, Seed};
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A save or a saved object of Tabletop Simulator's.
    file: PathBuf,
    /// A folder to look in for pictures and models, such as that program's Mods folder.
    #[arg(long, value_name = "DIR")]
    images: Option<PathBuf>,
    /// Download the pictures and models that are not in the folder.
    #[arg(long)]
    download: bool,
    /// The save to write.
    #[arg(long, value_name = "FILE.baize")]
    out: PathBuf,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Problem> {
    if args
        .out
        .canonicalize()
        .is_ok_and(|out| args.file.canonicalize().is_ok_and(|own| own == out))
    {
        return Err(Problem::new(
            "--out names the file to import; give the save another name.",
        ));
    }
    let cannot =
        |problem: Problem| problem.after(format_args!("Cannot import {}", args.file.display()));
    let source = baize_storage::read_limited(&args.file, Save::BYTE_LIMIT + 1)
        .and_then(|bytes| Source::read(&bytes))
        .map_err(cannot)?;
    let mut found = Found::default();
    if let Some(folder) = &args.images {
        let (folder, wanted) = (Folder::list(folder)?, source.convert(&found).wanted);
        for (want, path) in folder.find(&wanted) {
            found.add(want, Folder::read(path));
        }
    }
    if args.download {
        download(&source.convert(&found).wanted, &mut found);
    }
    let (imported, mut seed) = (source.convert(&found), Seed::default());
    getrandom::fill(&mut seed.0).map_err(|error| {
        Problem::new(format!(
            "The system gave no randomness ({error}); try again."
        ))
    })?;
    let sandbox = imported.sandbox(seed).map_err(cannot)?;
    baize_storage::write_bundle(&args.out, &sandbox.bundle())?;
    if args.json {
        return output::print_json(&imported.report);
    }
    output::print(&told(&imported.report, args))
}

fn download(wanted: &[Want], found: &mut Found) {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} files {msg}");
    let bar = ProgressBar::new(wanted.len() as u64).with_style(style.expect("a sound template"));
    let downloader = Downloader::default();
    for want in bar.wrap_iter(wanted.iter()) {
        let fetched = downloader.fetch(&want.link, |bytes, _| {
            bar.set_message(indicatif::HumanBytes(bytes).to_string());
            true
        });
        found.add(want, fetched);
    }
    bar.finish_and_clear();
}

fn told(report: &Report, args: &Args) -> String {
    let mut lines = vec![format!(
        "Wrote {}: {}",
        args.out.display(),
        report.summary()
    )];
    if !report.skipped.is_empty() {
        lines.push("\nSkipped:".into());
    }
    let skipped = report.skipped.iter();
    lines.extend(skipped.map(|own| format!("{:>6}  {}. {}", own.count, own.kind, own.why)));
    if !report.missing.is_empty() {
        lines.push(match args.download {
            true => "\nMissing:".into(),
            false => "\nMissing (name their folder with --images, or add --download):".into(),
        });
    }
    lines.extend(report.missing.iter().map(|own| match &own.why {
        Some(why) => format!("  {}  {why}", own.link),
        None => format!("  {}", own.link),
    }));
    lines.join("\n")
}
