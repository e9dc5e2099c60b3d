//! The log in brief: each player's last turn in a line, and the latest account.

use crate::{Mark, Seat, Tally, Told};
use serde::{Deserialize, Serialize};

/// What a line of the log adds to the digests.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gist {
    /// Begins the summary of a seat's turn, with a word or two.
    Turn(Seat, String),
    /// Adds a few words to that summary. The line's marks stay on the table until its next turn.
    Deed(Seat, String),
    /// Opens an account with this title, such as a round's income. The next turn closes it.
    Account(String),
    /// What a seat gains, if an account is open.
    Entry(Seat, Tally),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub words: String,
    pub marks: Vec<Mark>,
}

impl Summary {
    /// A seat's latest turn, as far as it has gone.
    pub fn of(log: &[Told], seat: Seat) -> Option<Self> {
        let begins = |told: &Told| matches!(told.gist, Some(Gist::Turn(own, _)) if own == seat);
        let mut summary = Self::default();
        for (index, told) in log[log.iter().rposition(begins)?..].iter().enumerate() {
            match &told.gist {
                Some(Gist::Turn(_, words)) if index == 0 => summary.words.clone_from(words),
                Some(Gist::Turn(..) | Gist::Account(_)) => break,
                Some(Gist::Deed(own, words)) if *own == seat => {
                    let is_first = !summary.words.contains(": ");
                    summary.words += if is_first { ": " } else { ", " };
                    summary.words += words;
                    summary.marks.extend_from_slice(&told.marks);
                }
                _ => {}
            }
        }
        Some(summary)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Account<'a> {
    /// The line of the log that opened it.
    pub line: usize,
    pub title: &'a str,
    pub entries: Vec<(Seat, &'a Tally)>,
    /// Whose turns have begun since.
    pub turns_since: Vec<Seat>,
}

impl<'a> Account<'a> {
    pub fn latest(log: &'a [Told]) -> Option<Self> {
        let mut openings = log.iter().enumerate().rev();
        let mut account = openings.find_map(|(line, told)| match &told.gist {
            Some(Gist::Account(title)) => Some(Self {
                line,
                title,
                entries: Vec::new(),
                turns_since: Vec::new(),
            }),
            _ => None,
        })?;
        for gist in log[account.line..].iter().flat_map(|told| &told.gist) {
            match gist {
                Gist::Turn(seat, _) => account.turns_since.push(*seat),
                Gist::Entry(seat, tally) if account.turns_since.is_empty() => {
                    account.entries.push((*seat, tally));
                }
                _ => {}
            }
        }
        Some(account)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Seat = Seat(0);
    const BO: Seat = Seat(1);

    fn log<const N: usize>(gists: [Gist; N]) -> [Told; N] {
        gists.map(|gist| Told {
            gist: Some(gist),
            ..Told::default()
        })
    }

    #[test]
    fn a_summary_holds_only_the_deeds_of_the_latest_turn() {
        let log = log([
            Gist::Turn(ANN, "Draw".into()),
            Gist::Deed(ANN, "two cards".into()),
            Gist::Turn(ANN, "Build".into()),
            Gist::Deed(ANN, "a hut".into()),
            Gist::Deed(BO, "a toll".into()),
            Gist::Deed(ANN, "a well".into()),
            Gist::Account("Harvest".into()),
            Gist::Deed(ANN, "a barn".into()),
        ]);
        assert_eq!(
            Summary::of(&log, ANN).unwrap().words,
            "Build: a hut, a well"
        );
        assert_eq!(Summary::of(&log, BO), None);
    }

    #[test]
    fn an_account_ends_at_the_next_turn() {
        let gain = |seat, count| {
            let tally = Tally {
                count,
                ..Tally::default()
            };
            Gist::Entry(seat, tally)
        };
        let log = log([
            gain(ANN, 1),
            Gist::Account("Harvest".into()),
            gain(BO, 2),
            Gist::Turn(ANN, "Draw".into()),
            gain(ANN, 3),
        ]);
        let account = Account::latest(&log).unwrap();
        let gains = account.entries.iter().map(|(seat, own)| (*seat, own.count));
        assert_eq!(gains.collect::<Vec<_>>(), [(BO, 2)]);
        assert_eq!((account.line, account.turns_since), (1, vec![ANN]));
    }
}
