//! The log in brief: each player's last turn in a line, and the latest account.

use crate::{Mark, Seat, Tally, Told};
use serde::{Deserialize, Serialize};

/// What a line of the log adds to the digests.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gist {
    /// A seat's turn begins.
    Turn(Seat),
    /// A few words for its summary, the first deed being the heading. The line's marks stay on the
    /// table until the seat's next turn.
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
    /// The latest turn in which a seat has done anything, as far as it has gone.
    pub fn of(log: &[Told], seat: Seat) -> Option<Self> {
        let lines = log.iter().enumerate().rev();
        let mut turns = lines.filter(|(_, told)| told.gist == Some(Gist::Turn(seat)));
        turns.find_map(|(line, _)| Self::of_turn(&log[line + 1..], seat))
    }

    fn of_turn(lines: &[Told], seat: Seat) -> Option<Self> {
        let (mut summary, mut joint) = (None::<Self>, ": ");
        for told in lines {
            match (&told.gist, &mut summary) {
                (Some(Gist::Turn(_) | Gist::Account(_)), _) => break,
                (Some(Gist::Deed(own, words)), None) if *own == seat => {
                    let (words, marks) = (words.clone(), told.marks.clone());
                    summary = Some(Self { words, marks });
                }
                (Some(Gist::Deed(own, words)), Some(summary)) if *own == seat => {
                    summary.words += std::mem::replace(&mut joint, ", ");
                    summary.words += words;
                    summary.marks.extend_from_slice(&told.marks);
                }
                _ => {}
            }
        }
        summary
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Account<'a> {
    /// The line of the log that opened it.
    pub line: usize,
    pub title: &'a str,
    pub entries: Vec<(Seat, &'a Tally)>,
    /// Who has acted since it was closed.
    pub played_since: Vec<Seat>,
}

impl<'a> Account<'a> {
    pub fn latest(log: &'a [Told]) -> Option<Self> {
        let mut openings = log.iter().enumerate().rev();
        let mut account = openings.find_map(|(line, told)| match &told.gist {
            Some(Gist::Account(title)) => Some(Self {
                line,
                title,
                entries: Vec::new(),
                played_since: Vec::new(),
            }),
            _ => None,
        })?;
        let mut is_open = true;
        for gist in log[account.line..].iter().flat_map(|told| &told.gist) {
            match gist {
                Gist::Turn(_) => is_open = false,
                Gist::Entry(seat, tally) if is_open => account.entries.push((*seat, tally)),
                Gist::Deed(seat, _) if !is_open => account.played_since.push(*seat),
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
            Gist::Turn(ANN),
            Gist::Deed(ANN, "Draw".into()),
            Gist::Deed(ANN, "two cards".into()),
            Gist::Turn(ANN),
            Gist::Deed(ANN, "Build".into()),
            Gist::Deed(ANN, "a hut".into()),
            Gist::Deed(BO, "a toll".into()),
            Gist::Deed(ANN, "a well".into()),
            Gist::Account("Harvest".into()),
            Gist::Deed(ANN, "a barn".into()),
            Gist::Turn(ANN),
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
            Gist::Turn(ANN),
            Gist::Deed(ANN, "Draw".into()),
            gain(ANN, 3),
        ]);
        let account = Account::latest(&log).unwrap();
        let gains = account.entries.iter().map(|(seat, own)| (*seat, own.count));
        assert_eq!(gains.collect::<Vec<_>>(), [(BO, 2)]);
        assert_eq!((account.line, account.played_since), (1, vec![ANN]));
    }
}
