use crate::sheet::Table;
use baize_pieces::Text;

/// What the side of a game's box says.
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub id: &'static str,
    pub name: &'static str,
    pub designer: &'static str,
    pub blurb: &'static str,
    pub min_players: u8,
    pub max_players: u8,
    pub minutes: u16,
    /// Raised whenever a corrected rule may make old actions unplayable.
    pub revision: u32,
    /// Which components stand in for the printed ones.
    pub stand_ins: &'static str,
    /// The built-in component tables.
    pub tables: &'static [Table],
    /// The values of the option `preset`, the default first.
    pub presets: &'static [Preset],
}

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub value: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub options: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Debug)]
pub struct OptionSpec {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// The default comes first. `off` and `on` alone make a tick box.
    pub choices: Vec<Choice>,
    pub advanced: bool,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub value: String,
    pub label: Text,
}
