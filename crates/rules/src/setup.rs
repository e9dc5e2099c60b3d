use crate::{About, OptionSpec, Problem};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Everything that is chosen before a game starts, but for who sits where.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    pub players: u8,
    pub options: BTreeMap<String, String>,
    /// Component tables that replace the built-in ones, by file name.
    pub tables: BTreeMap<String, String>,
    /// The ids of the owner's pictures that replace our art, by component. No rule reads them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub scans: BTreeMap<String, String>,
}

impl Setup {
    pub fn new(game: &str, players: u8) -> Self {
        Self {
            game: game.to_owned(),
            players,
            ..Self::default()
        }
    }

    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.options.insert(key.to_owned(), value.to_owned());
        self
    }

    /// Refuses a table that the game would otherwise ignore.
    pub fn check_tables(&self, about: &About) -> Result<(), Problem> {
        let files: Vec<&str> = about.tables.iter().map(|table| table.file).collect();
        match (self.tables.keys()).find(|name| !files.contains(&name.as_str())) {
            Some(name) => Err(Problem::new(format!(
                "{} has no table {name:?}; its tables are {}.",
                about.name,
                files.join(", ")
            ))),
            None => Ok(()),
        }
    }

    /// Checks the seat count and options, and spells out every option: as given, else as the
    /// preset has it, else its default.
    pub fn resolved(&self, about: &About, specs: &[OptionSpec]) -> Result<Setup, Problem> {
        let About {
            name,
            min_players,
            max_players,
            ..
        } = *about;
        if !(min_players..=max_players).contains(&self.players) {
            return Err(Problem::new(format!(
                "{name} takes {min_players} to {max_players} players, not {}.",
                self.players
            )));
        }
        let mut options: BTreeMap<String, String> = specs
            .iter()
            .map(|spec| (spec.key.to_owned(), spec.choices[0].value.clone()))
            .collect();
        let mut given = self.options.clone();
        if let Some(value) = given.remove("preset") {
            let presets = about.presets.iter();
            let preset = (presets.clone().find(|preset| preset.value == value))
                .ok_or_else(|| wrong_value("preset", &value, presets.map(|preset| preset.value)))?;
            options.extend(
                preset
                    .options
                    .iter()
                    .map(|&(key, value)| (key.into(), value.into())),
            );
        }
        for (key, value) in given {
            let Some(spec) = specs.iter().find(|spec| spec.key == key) else {
                let preset = about.presets.first().map(|_| "preset");
                let keys: Vec<_> = preset
                    .into_iter()
                    .chain(specs.iter().map(|spec| spec.key))
                    .collect();
                return Err(Problem::new(format!(
                    "{name} has no option {key:?}; its options are {}.",
                    keys.join(", ")
                )));
            };
            let values = spec.choices.iter().map(|choice| choice.value.as_str());
            if !values.clone().any(|valid| valid == value) {
                return Err(wrong_value(&key, &value, values));
            }
            options.insert(key, value);
        }
        Ok(Setup {
            options,
            ..self.clone()
        })
    }
}

fn wrong_value<'a>(key: &str, value: &str, valid: impl Iterator<Item = &'a str>) -> Problem {
    let valid: Vec<_> = valid.collect();
    Problem::new(format!(
        "The option {key} cannot be {value:?}; choose from {}.",
        valid.join(", ")
    ))
}
