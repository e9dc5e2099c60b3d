//! The command line.

use crate::{
    app::Launch,
    online::Visit,
    opening::{Opening, Order},
    platform::Home,
    settings::Detail,
};
use baize_online::{Base, Invitation};
use baize_rules::Problem;
use bevy::math::UVec2;
use clap::{ArgGroup, Parser};
use std::path::PathBuf;

const SMALLEST_WINDOW: UVec2 = UVec2::new(320, 240);
const LARGEST_WINDOW: UVec2 = UVec2::splat(8192);

/// A 3D table for board games that knows their rules. With no arguments it opens the menu.
#[derive(Parser)]
#[command(name = "baize", version, group = ArgGroup::new("table").args(["game", "sandbox"]).multiple(true))]
pub struct Flags {
    /// A save to open
    #[arg(conflicts_with_all = ["game", "sandbox", "seats", "seed", "option"])]
    file: Option<PathBuf>,
    /// Start this game at once
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// A table with no rules: empty, or with --game that game's box
    #[arg(long)]
    sandbox: bool,
    /// Who plays, in order: human, random, easy, normal or hard [default: a human, then normal bots]
    #[arg(long, value_name = "SEAT,SEAT", requires = "table")]
    seats: Option<String>,
    /// Decides the shuffle, so that a game can be dealt again
    #[arg(long, value_name = "N", requires = "table", value_parser = baize_args::seed)]
    seed: Option<u64>,
    /// One of the game's options; may be repeated
    #[arg(long, value_name = "KEY=VALUE", requires = "game")]
    option: Vec<String>,
    /// Go into an online room, by its link or its code
    #[arg(long, value_name = "LINK", conflicts_with_all = ["file", "table"])]
    join: Option<String>,
    /// The server that a bare code is for [default: the last one used]
    #[arg(long, value_name = "ADDRESS", requires = "join")]
    server: Option<Base>,
    /// What to be called in a room that is new to you [default: the last name used]
    #[arg(long, requires = "join")]
    name: Option<String>,
    /// Picture quality for this run
    #[arg(long)]
    quality: Option<Detail>,
    /// The size of the window
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720", value_parser = window_size)]
    size: UVec2,
    /// Where autosaves and settings are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Draw the settled table, write the picture and exit
    #[arg(long, value_name = "OUT.png")]
    pub screenshot: Option<PathBuf>,
    /// For tests: keep a JSON file of what is on the screen, and where
    #[arg(long, value_name = "FILE")]
    pub probe: Option<PathBuf>,
}

fn window_size(size: &str) -> Result<UVec2, String> {
    let parsed = size
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(UVec2::new(width.parse().ok()?, height.parse().ok()?)));
    parsed
        .filter(|size| *size == size.clamp(SMALLEST_WINDOW, LARGEST_WINDOW))
        .ok_or_else(|| {
            let (least, most) = (SMALLEST_WINDOW, LARGEST_WINDOW);
            format!(
                "give a width and height such as 1280x720, from {}x{} to {}x{}",
                least.x, least.y, most.x, most.y
            )
        })
}

impl Flags {
    fn visit(&self) -> Result<Option<Visit>, Problem> {
        let Some(typed) = &self.join else {
            return Ok(None);
        };
        let mut invitation: Invitation = typed.parse()?;
        if invitation.base.is_some() && self.server.is_some() {
            return Err(Problem::new(
                "A link names its own server; leave out --server.",
            ));
        }
        invitation.base = invitation.base.or(self.server.clone());
        Ok(Some(Visit::Join(invitation)))
    }

    /// Checks everything that can be checked before a window opens.
    pub fn launch(&self) -> Result<Launch, Problem> {
        let opening = match (&self.file, &self.game) {
            (Some(file), _) => Some(Opening::bundle(&baize_storage::read_bundle(file)?)?),
            (None, game) if self.sandbox => Some(Opening::sandbox(
                game.as_deref(),
                self.seats.clone(),
                self.seed,
                &self.option,
            )?),
            (None, Some(game)) => Some(Opening::named(
                game,
                self.seats.clone(),
                self.seed,
                &self.option,
            )?),
            (None, None) => None,
        };
        let data_dir = self
            .data_dir
            .clone()
            .or_else(baize_storage::default_data_dir);
        let open = opening.map(|opening| Order::Open(Box::new(opening)));
        Ok(Launch {
            order: open.or(self.visit()?.map(Order::Visit)),
            name: self.name.clone(),
            quality: self.quality,
            size: self.size,
            is_one_picture: self.screenshot.is_some(),
            home: data_dir.map(Home).ok_or_else(|| {
                Problem::new(
                    "There is no home folder to keep saves in; name a folder with --data-dir.",
                )
            })?,
        })
    }
}
