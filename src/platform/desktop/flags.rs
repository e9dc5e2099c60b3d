//! The command line.

use crate::{
    app::Launch,
    hud::Draft,
    online::Visit,
    opening::Opening,
    orders::Order,
    platform::{Home, Offered},
    settings::Detail,
    tts::Arrival,
};
use baize_components::{Corrections, disk};
use baize_import::tts;
use baize_online::{Base, Invitation};
use baize_rules::{Problem, Save};
use bevy::math::UVec2;
use clap::{ArgGroup, Parser};
use std::path::PathBuf;

const SMALLEST_WINDOW: UVec2 = UVec2::new(320, 240);
const LARGEST_WINDOW: UVec2 = UVec2::splat(8192);

/// A 3D table for board games that knows their rules. With no arguments it opens the menu.
#[derive(Parser)]
#[command(name = "baize", version, group = ArgGroup::new("table").args(["game", "sandbox"]).multiple(true))]
pub struct Flags {
    /// A save to open, or a Tabletop Simulator file
    #[arg(conflicts_with_all = ["game", "sandbox", "seats", "seed", "option", "components"])]
    file: Option<PathBuf>,
    /// Where to look for a Tabletop Simulator file's pictures and models
    #[arg(long, value_name = "DIR", requires = "file")]
    images: Option<PathBuf>,
    /// Start this game at once
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// A table with no rules: empty, or with --game that game's box
    #[arg(long)]
    sandbox: bool,
    /// Play the guided first game of --game, or the tour of --sandbox
    #[arg(long, requires = "table", conflicts_with_all = ["file", "seats", "seed", "option", "components"])]
    guided: bool,
    /// Who plays, in order: human, random, easy, normal or hard [default: a human, then normal bots]
    #[arg(long, value_name = "SEAT,SEAT", requires = "table")]
    seats: Option<String>,
    /// Decides the shuffle, so that a game can be dealt again
    #[arg(long, value_name = "N", requires = "table", value_parser = baize_args::seed)]
    seed: Option<u64>,
    /// One of the game's options; may be repeated
    #[arg(long, value_name = "KEY=VALUE", requires = "game")]
    option: Vec<String>,
    /// Play with the corrected tables and scans in this folder; alone, it opens their preview
    #[arg(long, value_name = "DIR")]
    components: Option<PathBuf>,
    /// Go into an online room, by its link or its code
    #[arg(long, value_name = "LINK", conflicts_with_all = ["file", "table", "components"])]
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

    /// The game that is named, or that the folder is for, and what it is played with.
    fn corrected(&self, home: &Home) -> Result<Option<(&'static str, Corrections)>, Problem> {
        let named = self.game.as_deref().map(baize_catalog::find).transpose()?;
        let folder = self.components.as_deref().map(disk::read).transpose()?;
        let entry = match (named, &folder) {
            (Some(entry), _) => entry,
            (None, Some(folder)) => folder.game()?,
            (None, None) => return Ok(None),
        };
        let corrections = match folder {
            Some(folder) => Corrections::read(entry, folder)?,
            None => home.kept_components(entry)?,
        };
        corrections
            .passed_over
            .iter()
            .for_each(|sentence| baize_args::warn(sentence));
        Ok(Some((entry.about().id, corrections)))
    }

    fn import(&self) -> Result<Option<Order>, Problem> {
        // A file that cannot be read is refused as any save is.
        let read = |file| {
            Some((
                file,
                baize_storage::read_limited(file, Save::BYTE_LIMIT + 1).ok()?,
            ))
        };
        let read = self.file.as_deref().and_then(read);
        let Some((file, bytes)) = read.filter(|(_, bytes)| tts::is_meant(bytes)) else {
            return match self.images {
                Some(_) => Err(Problem::new(
                    "--images is only for a Tabletop Simulator file; name one, or leave it out.",
                )),
                None => Ok(None),
            };
        };
        let files = match &self.images {
            Some(folder) if folder.is_dir() => Offered::gather(vec![folder.clone()])?,
            Some(other) => {
                let other = other.display();
                return Err(Problem::new(format!(
                    "{other} is not a folder; give --images one."
                )));
            }
            None => Vec::new(),
        };
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Ok(Some(Order::Import(
            Arrival::read(&name, &bytes, files)?.into(),
        )))
    }

    /// Checks everything that can be checked before a window opens.
    pub fn launch(&self) -> Result<Launch, Problem> {
        let data_dir = (self.data_dir.clone()).or_else(baize_storage::default_data_dir);
        let home = data_dir.map(Home).ok_or_else(|| {
            Problem::new("There is no home folder to keep saves in; name a folder with --data-dir.")
        })?;
        let corrected = self.corrected(&home)?;
        let game = (corrected.as_ref()).map(|(id, corrections)| (*id, corrections));
        let (seats, open) = (self.seats.clone(), |own| Some(Order::Open(Box::new(own))));
        let import = self.import()?;
        let order = match (&self.file, game) {
            _ if import.is_some() => import,
            (_, Some(_)) if self.guided && self.sandbox => {
                return Err(Problem::new(
                    "--guided takes --game or --sandbox, not both.",
                ));
            }
            _ if self.guided => open(Opening::guided(self.game.as_deref())?),
            (Some(file), _) => open(Opening::bundle(&baize_storage::read_bundle(file)?)?),
            (None, game) if self.sandbox => {
                open(Opening::sandbox(game, seats, self.seed, &self.option)?)
            }
            (None, Some((id, corrections))) if self.game.is_none() => Some(Order::SetUp(
                Draft::previewing(id, corrections.clone())?.into(),
            )),
            (None, Some(game)) => open(Opening::named(game, seats, self.seed, &self.option)?),
            (None, None) => self.visit()?.map(Order::Visit),
        };
        Ok(Launch {
            order,
            name: self.name.clone(),
            quality: self.quality,
            size: self.size,
            is_one_picture: self.screenshot.is_some(),
            home,
        })
    }
}
