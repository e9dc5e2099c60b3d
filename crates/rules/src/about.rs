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

impl OptionSpec {
    /// The choices of a tick box that begins unticked.
    pub const OFF_ON: [[&str; 2]; 2] = [["off", "Off"], ["on", "On"]];
    /// The choices of a tick box that begins ticked.
    pub const ON_OFF: [[&str; 2]; 2] = [["on", "On"], ["off", "Off"]];

    /// Takes each choice as its value and its label, the default first.
    pub fn new(
        [key, label, help]: [&'static str; 3],
        choices: impl IntoIterator<Item = [impl AsRef<str>; 2]>,
    ) -> Self {
        let choices = choices.into_iter().map(|[value, label]| Choice {
            value: value.as_ref().into(),
            label: label.as_ref().into(),
        });
        Self {
            key,
            label,
            help,
            choices: choices.collect(),
            advanced: false,
        }
    }

    pub fn advanced(self, advanced: bool) -> Self {
        Self { advanced, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub value: String,
    pub label: Text,
}
