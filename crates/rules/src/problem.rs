use std::fmt::Display;

/// Why some input cannot be used: one sentence that names the cause and, where there is one, the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Problem(String);

impl Problem {
    /// A sentence may quote any input, so it is kept to one line that fits on a screen.
    pub fn new(sentence: impl Into<String>) -> Self {
        const EACH_END: usize = 400;
        let mut sentence = sentence.into();
        if sentence.len() > 2 * EACH_END {
            let from = sentence.floor_char_boundary(EACH_END);
            let to = sentence.ceil_char_boundary(sentence.len() - EACH_END);
            sentence.replace_range(from..to, "…");
        }
        Self(sentence.replace(char::is_control, " "))
    }

    /// The sentence as part of a longer one: no full stop, and no capital on a common first word.
    pub fn clause(&self) -> String {
        const COMMON: [&str; 7] = ["The ", "This ", "There ", "That ", "It ", "A ", "An "];
        let mut clause = self.0.trim_end_matches('.').to_owned();
        if COMMON.iter().any(|word| clause.starts_with(word)) {
            clause[..1].make_ascii_lowercase();
        }
        clause
    }

    /// Leads with what was being done, as in "Cannot open a.baize".
    pub fn after(&self, lead: impl Display) -> Self {
        Self::new(format!("{lead}: {}.", self.clause()))
    }
}
