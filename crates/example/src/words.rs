//! What the rules say: refusals, the log and the reference.

use crate::rules::Fault;
use crate::{Fruit, Tile, Windfall};
use baize_pieces::{Mark, Refusal, Seat, Told, capital, count, text};
use baize_rules::Topic;

/// "2 pears".
pub fn tile(tile: Tile) -> String {
    count(tile.count, tile.fruit.name())
}

/// "Pears".
pub fn heading(fruit: Fruit) -> String {
    capital(fruit.name()) + "s"
}

pub fn refusal(fault: &Fault) -> Refusal {
    match fault {
        Fault::NotYourTurn => Refusal::new("It is not your turn."),
        Fault::NoSuchPlace => Refusal::new("Pick a tile from the bough."),
        Fault::Guarded => Refusal {
            text: "The wasp guards the newest tile for a turn.".into(),
            culprits: vec![Mark::Piece("wasp".into())],
        },
    }
}

pub fn log_line(seat: Seat, picked: Tile) -> Told {
    Told {
        text: text![seat, " picked ", tile(picked), "."],
        opens: true,
        ..Told::default()
    }
}

pub fn reference(game: &Windfall) -> Vec<Topic> {
    let turn = [
        "Pick a tile from the bough, and put it in your basket.",
        "A new tile takes its place. The wasp lands there, so the next player cannot pick it.",
    ];
    let boxes = format!(
        "{} of one fruit fill a box, and each earns a point. Each fruit left over costs one.",
        game.box_size
    );
    let end = "When the stack is empty, the highest score wins. A tie is shared.";
    vec![
        Topic::new("A turn", &turn).pictured("tile/pear/2"),
        Topic::new("Scoring", &[&boxes, end]).pictured("basket"),
    ]
}
