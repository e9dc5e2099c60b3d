//! A game in retrospect: the scores turn by turn, and the turns that mattered most.

use crate::{history::Beat, restore::restore};
use baize_catalog::AnyGame;
use baize_pieces::{Gist, Seat, Text, Told};
use baize_rules::{Problem, Save, Viewer};
use std::cmp::Reverse;

const MOST_MOMENTS: usize = 3;

/// It holds secret scores, so it is for a game that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Chronicle {
    /// Every seat's score at the opening, after each turn, and last after the final scoring.
    pub scores: Vec<Vec<i32>>,
    /// In the order in which they were played.
    pub moments: Vec<Moment>,
}

/// A turn in which a seat gained much on the best of its rivals.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Its place in [`Chronicle::scores`].
    pub turn: usize,
    /// How many actions came before it.
    pub decisions: usize,
    pub seat: Seat,
    pub swing: i32,
    pub took_the_lead: bool,
    /// The line of the log that tells it best.
    pub text: Text,
}

impl Chronicle {
    pub fn of(game: &AnyGame, save: &Save) -> Result<Self, Problem> {
        let (history, _) = restore(game, save)?;
        let (mut scores, mut moments) = (vec![history.opening.scores()], Vec::new());
        let (mut turns, mut lines) = (history.opening.turns(), Vec::new());
        let (mut began, mut decisions) = (0, 0);
        history.go_through(|beat| match beat {
            Beat::Step(sight) => lines.extend(sight.tell(Viewer::Public)),
            Beat::Note(_) => {}
            Beat::Settled(state) => {
                decisions += 1;
                let is_last = decisions == history.decisions();
                if std::mem::replace(&mut turns, state.turns()) == turns && !is_last {
                    return;
                }
                let (turn, after) = (scores.len(), state.scores());
                let lines = std::mem::take(&mut lines);
                // The final scoring is no turn, and the score sheet tells of it.
                if let Some((seat, swing)) = gainer(&scores[turn - 1], &after).filter(|_| !is_last)
                {
                    moments.push(Moment {
                        turn,
                        decisions: began,
                        seat,
                        swing,
                        took_the_lead: lead(&scores[turn - 1], seat) < 0 && lead(&after, seat) > 0,
                        text: telling(&lines, seat),
                    });
                }
                scores.push(after);
                began = decisions;
            }
        });
        moments.sort_by_key(|own| Reverse((own.swing, own.took_the_lead, own.turn)));
        moments.truncate(MOST_MOMENTS);
        moments.sort_by_key(|own| own.turn);
        Ok(Self { scores, moments })
    }
}

/// How far a seat is ahead of the best of the others.
fn lead(scores: &[i32], seat: Seat) -> i32 {
    let others = scores
        .iter()
        .enumerate()
        .filter(|own| own.0 != seat.index());
    scores[seat.index()] - others.map(|own| *own.1).max().unwrap_or(0)
}

fn gainer(before: &[i32], after: &[i32]) -> Option<(Seat, i32)> {
    let swings =
        Seat::all(after.len() as u8).map(|seat| (seat, lead(after, seat) - lead(before, seat)));
    swings.filter(|own| own.1 > 0).max_by_key(|own| own.1)
}

/// The line in which a seat gained most, or failing that the first of its deeds, or of any.
fn telling(lines: &[Told], seat: Seat) -> Text {
    let weight = |told: &&Told| {
        let gains = told.gains.iter().filter(|gain| gain.seat == seat);
        (
            gains.map(|gain| gain.points).sum::<i32>(),
            matches!(told.gist, Some(Gist::Deed(own, _)) if own == seat),
            !matches!(told.gist, Some(Gist::Turn(_))),
        )
    };
    let best = lines.iter().rev().max_by_key(weight);
    best.map(|told| told.text.clone()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swing_is_measured_against_the_best_rival() {
        assert_eq!(gainer(&[3, 9, 0], &[11, 9, 0]), Some((Seat(0), 8)));
        assert_eq!(gainer(&[3, 9, 0], &[8, 14, 0]), None);
        assert_eq!(gainer(&[3, 9, 0], &[3, 11, 7]), Some((Seat(2), 5)));
        assert_eq!(gainer(&[-14], &[-6]), Some((Seat(0), 8)));
    }
}
