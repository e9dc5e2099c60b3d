//! The figures of an evaluation, as a table that self-play can improve.

use baize_rules::{Problem, sheet};
use serde::de::{DeserializeOwned, value};
use std::{
    fmt,
    ops::Deref,
    sync::{Arc, OnceLock},
};

const COLUMNS: [&str; 5] = ["weight", "value", "step", "least", "most"];
const LARGEST: f32 = 1000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub(crate) Vec<Weight>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weight {
    name: Arc<str>,
    pub value: f32,
    /// A change that is large enough to tell in play. With none, the weight is not tuned.
    step: f32,
    least: f32,
    most: f32,
}

impl Weight {
    pub fn moved(&self, steps: f32) -> Self {
        Self {
            value: (self.value + steps * self.step).clamp(self.least, self.most),
            ..self.clone()
        }
    }
}

impl Weights {
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let weight = |row: &sheet::Row| {
            let least = row.number("least", -LARGEST..=LARGEST)?;
            let most = row.number("most", least..=LARGEST)?;
            Ok(Weight {
                name: row.word("weight").into(),
                value: row.number("value", least..=most)?,
                step: row.number("step", 0.0..=LARGEST)?,
                least,
                most,
            })
        };
        let rows = sheet::rows(file, text, &COLUMNS, &[])?;
        rows.iter().map(weight).collect::<Result<_, _>>().map(Self)
    }

    /// Refuses wider bounds than those that a game's evaluation is made for.
    pub fn check_within(&self, built_in: &Self) -> Result<(), Problem> {
        for Weight {
            name, least, most, ..
        } in &built_in.0
        {
            let is_wider = |own: &Weight| own.least < *least || own.most > *most;
            if self.0.iter().any(|own| own.name == *name && is_wider(own)) {
                return Err(Problem::new(format!(
                    "The weight {name} may be only from {least} to {most}; narrow its bounds."
                )));
            }
        }
        Ok(())
    }

    /// As a struct with a field for each weight.
    pub fn typed<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let fields = self.0.iter().map(|weight| (&*weight.name, weight.value));
        T::deserialize(value::MapDeserializer::<_, value::Error>::new(fields))
            .map_err(|error| Problem::new(format!("The weights are not this game's ({error}).")))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", COLUMNS.join("\t"))?;
        for weight in &self.0 {
            let Weight {
                name,
                value,
                step,
                least,
                most,
            } = weight;
            let value = ((value * 1e4).round() / 1e4).clamp(*least, *most);
            writeln!(f, "{name}\t{value}\t{step}\t{least}\t{most}")?;
        }
        Ok(())
    }
}

/// The table that a game comes with. It is read into the game's own type when first used, which
/// panics if the two do not match.
pub struct BuiltIn<T> {
    text: &'static str,
    typed: OnceLock<T>,
}

impl<T> BuiltIn<T> {
    pub const fn new(text: &'static str) -> Self {
        let typed = OnceLock::new();
        Self { text, typed }
    }

    pub fn table(&self) -> Result<Weights, Problem> {
        Weights::parse("weights.tsv", self.text)
    }
}

impl<T: DeserializeOwned> Deref for BuiltIn<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.typed.get_or_init(|| {
            let typed = self.table().and_then(|weights| weights.typed());
            typed.expect("the built-in weights should be whole")
        })
    }
}
