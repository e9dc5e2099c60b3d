use crate::{Json, Player, Problem, Seat, Seed, Setup, json};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use std::collections::BTreeMap;

/// A game as it is kept. Only the game's own rules can tell whether its actions and position hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: u32,
    pub game: String,
    /// A named save is a set-up: play starts from it, and never changes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The revision of the rules that the actions were played under.
    pub revision: u32,
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tables: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub scans: BTreeMap<String, String>,
    pub players: Vec<Player>,
    #[serde(default = "yes")]
    pub allow_take_back: bool,
    /// Lets a list of saves be shown without the rules. The position has the last word.
    #[serde(default)]
    pub finished: bool,
    /// Decides the bots' choices, and the opening unless there is a `start`.
    #[serde(default)]
    pub seed: Seed,
    /// The position that the actions start from, if the seed did not deal it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Json>,
    #[serde(default)]
    pub actions: Vec<Recorded>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub take_backs: Vec<TakeBack>,
    pub position: Json,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recorded {
    pub seat: Seat,
    pub action: Json,
}

/// All that is left of moves that were taken back: a line in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TakeBack {
    pub seat: Seat,
    /// How many actions come before the line.
    pub after: usize,
}

impl Save {
    pub const FORMAT: u32 = 1;
    pub const EXTENSION: &str = "baize";
    pub const BYTE_LIMIT: u64 = 64 * 1024 * 1024;
    const DEPTH_LIMIT: usize = 100;

    /// A save of a position, with no actions yet.
    pub fn new(setup: &Setup, revision: u32, players: Vec<Player>, position: Json) -> Self {
        Self {
            format: Self::FORMAT,
            game: setup.game.clone(),
            name: None,
            revision,
            options: setup.options.clone(),
            tables: setup.tables.clone(),
            scans: setup.scans.clone(),
            players,
            allow_take_back: true,
            finished: false,
            seed: Seed::default(),
            start: None,
            actions: Vec::new(),
            take_backs: Vec::new(),
            position,
        }
    }

    pub fn setup(&self) -> Setup {
        Setup {
            game: self.game.clone(),
            players: u8::try_from(self.players.len()).unwrap_or(u8::MAX),
            options: self.options.clone(),
            tables: self.tables.clone(),
            scans: self.scans.clone(),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        Json::of(self).readable().into_bytes()
    }

    /// Lets a file be refused before it is read.
    pub fn check_size(bytes: u64) -> Result<(), Problem> {
        if bytes > Self::BYTE_LIMIT {
            return Err(Problem::new(
                "The file is over 64 MB, which is more than any save; choose another file.",
            ));
        }
        Ok(())
    }

    /// Refuses what [`Save::from_bytes`] would, so that no save is replaced by one that cannot open.
    pub fn to_stored_bytes(&self) -> Result<Vec<u8>, Problem> {
        let bytes = self.to_bytes();
        if bytes.len() as u64 > Self::BYTE_LIMIT {
            return Err(Problem::new(
                "The table takes over 64 MB, the most for a save; remove some pieces.",
            ));
        }
        Ok(bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Save, Problem> {
        Self::check_size(bytes.len() as u64)?;
        let (text, _, garbled) = encoding_rs::UTF_8.decode(bytes);
        Self::check_format(&text)?;
        if garbled {
            return Err(Problem::new(
                "The save is not UTF-8 text; save it again as UTF-8 in your editor.",
            ));
        }
        let save: Save = serde_json::from_str(&text).map_err(damaged)?;
        save.check_seats()?;
        Ok(save)
    }

    /// Reads only the version, since a newer format may differ in everything else.
    fn check_format(text: &str) -> Result<(), Problem> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<Json>,
            position: Option<IgnoredAny>,
        }

        let foreign = || {
            Problem::new(
                "The file is not a Baize save, which is one JSON object with a \"format\"; \
                 choose a .baize file.",
            )
        };
        match text.trim_start().chars().next() {
            Some('{') => {}
            Some(_) => return Err(foreign()),
            None => return Err(Problem::new("The file is empty; use another copy of it.")),
        }
        if json::depth(text) > Self::DEPTH_LIMIT {
            return Err(Problem::new(format!(
                "The file is nested more than {} deep, which no save is; choose another file.",
                Self::DEPTH_LIMIT
            )));
        }
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        match header.format.and_then(|format| format.parse::<u32>().ok()) {
            Some(Self::FORMAT) => Ok(()),
            Some(newer) if newer > Self::FORMAT => Err(Problem::new(format!(
                "The save is from a newer version of Baize (format {newer}); update Baize to open it."
            ))),
            _ if header.position.is_some() => Err(Problem::new(format!(
                "The save has no valid \"format\"; set it to the whole number {}.",
                Self::FORMAT
            ))),
            _ => Err(foreign()),
        }
    }

    fn check_seats(&self) -> Result<(), Problem> {
        Player::check_all(&self.players)?;
        let acted = self.actions.iter().map(|recorded| recorded.seat);
        let mut named = acted.chain(self.take_backs.iter().map(|back| back.seat));
        match named.find(|seat| seat.index() >= self.players.len()) {
            None => Ok(()),
            Some(Seat(seat)) => Err(Problem::new(format!(
                "The save has a move by seat {seat}, but lists players only for seats 0 to {}; \
                 put back the missing player.",
                self.players.len() - 1
            ))),
        }
    }
}

fn yes() -> bool {
    true
}

fn damaged(error: serde_json::Error) -> Problem {
    Problem::new(if error.is_eof() {
        "The save is cut short; use another copy of it.".to_owned()
    } else {
        format!("The save is damaged ({error}); correct it or use another copy.")
    })
}
