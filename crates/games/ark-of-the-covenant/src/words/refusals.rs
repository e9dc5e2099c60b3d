//! The rules, as they are told to somebody who has just broken one.

use super::phrases::preposition;
use crate::rules::check::Fault;
use crate::rules::faces::Edges;
use crate::rules::position::{Phase, Prophet};
use crate::table::{cell_centre, cell_mark, edge_mark, placed_id};
use baize_pieces::{Cell, Mark, Refusal, Text, text};

pub fn refusal(fault: &Fault) -> Refusal {
    let at = |words: &str, cell| Refusal {
        text: words.into(),
        culprits: vec![cell_mark(cell)],
    };
    Refusal::new(match *fault {
        Fault::WrongPhase(Phase::Lay) => "A turn begins with the drawn tile: lay it first.",
        Fault::WrongPhase(Phase::Act) => {
            "This turn's tile has been laid. Place a piece, move the Ark or end the turn."
        }
        Fault::WrongPhase(Phase::EnterArk) => {
            "You completed the first city, so you must now put the Ark on the map."
        }
        Fault::WrongPhase(Phase::Over) => "The game is over.",
        Fault::TurnOf(seat) => return Refusal::new(text!["It is ", seat, "'s turn."]),
        Fault::NoSuchTurn => "A tile can be turned 0 to 3 quarter turns.",
        Fault::CellTaken(cell) => return at("There is a tile there already.", cell),
        Fault::Detached(cell) => {
            return at(
                "A tile must touch another along a whole side; a corner is not enough.",
                cell,
            );
        }
        Fault::Mismatch { cell, shows, needs } => return mismatch(cell, shows, needs),
        Fault::NoSuchSegment(kind) => {
            return Refusal::new(format!("The tile just laid has no {} there.", kind.name()));
        }
        Fault::Misnamed(site) => {
            return Refusal::new(format!(
                "Name that {} by the first side that it touches, clockwise from the north: {:?}.",
                site.on.name(),
                site.side
            ));
        }
        Fault::NoFollowers => {
            "You have no followers left. They come back when their road or city is completed."
        }
        Fault::ProphetUsed(Prophet::Gone) => {
            "A prophet is used once in a game, and yours has left."
        }
        Fault::ProphetUsed(_) => {
            "Your prophet is already in a city, and stays there until it is completed."
        }
        Fault::ProphetOutsideCity => "The prophet can go only in a city.",
        Fault::FeatureTaken {
            kind,
            pieces,
            owners,
        } => {
            let verb = if owners.len() == 1 {
                "has a piece"
            } else {
                "have pieces"
            };
            let (within, kind) = (preposition(kind), kind.name());
            let rule = format!(
                " already {verb} {within} this {kind}. You can claim only a {kind} that is empty along its whole extent."
            );
            return Refusal {
                text: Text::list(owners.iter()).and(rule),
                culprits: pieces
                    .iter()
                    .map(|tile| Mark::Piece(placed_id(tile)))
                    .collect(),
            };
        }
        Fault::ArkNotIn => {
            "The Ark stays off the map until the first city has been completed and scored."
        }
        Fault::ArkAlreadyIn => {
            "The Ark is already on the map. It moves 1 to 5 tiles, one step at a time."
        }
        Fault::ArkStandsStill => {
            "The Ark must move at least one tile. To leave it where it is, end the turn."
        }
        Fault::ArkTooFar => "The Ark moves at most 5 tiles in a turn.",
        Fault::ArkOffMap(cell) => return at("The Ark can stand only on a tile.", cell),
        Fault::ArkJumps { from, to } => {
            return Refusal {
                text: "Each step of the Ark goes to a tile that shares a side, never across a corner or over a tile.".into(),
                culprits: vec![Mark::Line(vec![cell_centre(from), cell_centre(to)])],
            };
        }
        Fault::ArkReturns(cell) => {
            return at(
                "The Ark cannot return to a tile in the same move, not even the one it started on.",
                cell,
            );
        }
        Fault::ArkOutsideCity(cell) => {
            return at(
                "The Ark must enter on a tile of the city that you have just completed.",
                cell,
            );
        }
    })
}

fn mismatch(cell: Cell, shows: Edges, needs: Edges) -> Refusal {
    let clashes = (0..4).filter_map(|side| {
        let (mine, theirs) = (shows.get(side)?, needs.get(side)?);
        (mine != theirs).then_some((side, mine.name(), theirs.name()))
    });
    let example = clashes
        .clone()
        .next()
        .map(|(_, mine, theirs)| format!(", but here a {mine} would meet a {theirs}"));
    Refusal {
        text: format!("Touching sides must match{}.", example.unwrap_or_default()).into(),
        culprits: clashes.map(|(side, ..)| edge_mark(cell, side)).collect(),
    }
}
