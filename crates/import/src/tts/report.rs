//! What arrived, and what did not.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    /// Every object that arrived, at any depth, with decks, bags and hand zones. A stack counts
    /// each of its tiles, and a piece with several states counts once.
    pub pieces: usize,
    pub cards: usize,
    /// The pieces that are shown without their own picture or model.
    pub stand_ins: usize,
    pub skipped: Vec<Skipped>,
    pub missing: Vec<Missing>,
    /// The size of everything, against its size in the file.
    pub scale: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Skipped {
    /// An object's `Name`, or for anything that is not an object, words in lower case.
    pub kind: String,
    pub count: usize,
    pub why: &'static str,
}

/// A picture or a model that could not be had.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Missing {
    pub link: String,
    /// Nothing, if it has not been found or asked for.
    pub why: Option<String>,
}

impl Report {
    pub(super) fn skip(&mut self, kind: &str, count: usize, why: &'static str) {
        // A file cannot make the list as long as it likes.
        let is_known = |own: &Skipped| own.kind == kind;
        let is_full = self.skipped.len() >= 100 && !self.skipped.iter().any(is_known);
        let kind = baize_media::make::name(if is_full { "Other" } else { kind });
        let mut listed = self.skipped.iter_mut();
        match listed.find(|own| own.kind == kind && own.why == why) {
            Some(own) => own.count += count,
            None if count > 0 => self.skipped.push(Skipped { kind, count, why }),
            None => {}
        }
    }

    pub fn summary(&self) -> String {
        let some = |count: usize, noun: &str| match count {
            1 => format!("1 {noun}"),
            _ => format!("{count} {noun}s"),
        };
        let mut words = some(self.pieces, "piece");
        if self.cards > 0 {
            words += &format!(", with {}", some(self.cards, "card"));
        }
        words += match self.stand_ins {
            0 => ".".into(),
            1 => ". 1 is a stand-in.".into(),
            count => format!(". {count} are stand-ins."),
        }
        .as_str();
        if self.scale < 1.0 {
            let percent = (self.scale * 100.0).round();
            words += &format!(" Everything is at {percent}% of its size, to fit the table.");
        }
        words
    }
}
