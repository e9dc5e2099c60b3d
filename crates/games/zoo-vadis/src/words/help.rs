//! What each piece and place says of itself on hover.

use super::phrases::{self, count};
use crate::components::{Exhibit, Species, Token};
use crate::rules::zoo::Zoo;
use crate::{OpenPromise, Player, ZooVadis};
use baize_pieces::{Seat, Text, text};

pub const PEACOCK: &str = "A peacock. Anyone may advance it, with no vote, for 1 laurel. It sells its vote for one token of II or more.";

pub fn animal(seat: Seat, species: Species) -> Text {
    text![
        seat,
        "'s ",
        species.name(),
        ". In an exhibit it has one vote."
    ]
}

pub fn mat(seat: Seat, species: Species) -> Text {
    text![
        seat,
        " plays the ",
        species.name(),
        ". Animals wait here until they enter the zoo."
    ]
}

/// How often a player has kept and broken their word, if ever.
pub fn record(player: &Player) -> Text {
    match (player.promises_kept, player.promises_broken) {
        (0, 0) => Text::default(),
        (kept, broken) => format!("Promises: {kept} kept, {broken} broken").into(),
    }
}

pub fn screen(seat: Seat, player: &Player) -> Text {
    let mut text = text![
        seat,
        "'s laurels lie behind this screen. On your turn, click another player's to offer them a deal."
    ];
    if !record(player).is_empty() {
        text = text![text, " ", record(player), "."];
    }
    if !player.let_down_by.is_empty() {
        text = text![
            text,
            " Let down by ",
            Text::list(player.let_down_by.iter()),
            "."
        ];
    }
    text
}

pub fn tile(seat: Seat, species: Species, reward: u8, is_ready: bool) -> Text {
    let state = match (is_ready, species) {
        (false, _) => "It has been used.",
        (true, Species::Tiger) => "Others can ask for it when a move is short of votes.",
        (true, _) => "Others can click it before a move, to borrow it.",
    };
    text![
        seat,
        "'s ",
        species.name(),
        " tile ",
        phrases::ability(species),
        ". The supply pays its owner ",
        count(reward, "laurel"),
        ". ",
        state
    ]
}

pub fn token(game: &ZooVadis, token: Token, is_covered: bool) -> Text {
    let bonus = match token {
        _ if !game.is_special(token) => "",
        _ if game.options.any_bonus => " It also gives a bonus of your choice.",
        Token::Keeper => " Its collector may also move the Keeper.",
        Token::Peacock => " Its collector may also advance a peacock.",
        _ => " Its collector also recovers a used tile.",
    };
    let who = if is_covered {
        ", but out of reach under the Keeper."
    } else {
        ", for the next animal to take this path."
    };
    text![count(token.value(), "laurel"), who, bonus]
}

pub fn keeper(covered: Option<Token>) -> Text {
    let under = covered.map(|token| text![" Under him lies ", phrases::token(token), "."]);
    text![
        "The Keeper. An animal takes his path with no vote, but collects nothing.",
        under.unwrap_or_default()
    ]
}

pub fn bag(tokens: usize) -> Text {
    text![
        "The bag refills the paths. It holds ",
        count(tokens as u32, "token"),
        "."
    ]
}

pub fn supply(tokens: u32) -> Text {
    text![
        "The supply pays for votes, peacocks and tiles. It has ",
        count(tokens, "laurel"),
        " left."
    ]
}

pub fn promise(promise: &OpenPromise, turns_left: u32) -> Text {
    text![
        promise.from,
        " has promised ",
        promise.to,
        " ",
        phrases::promise(promise.what),
        ". It runs for ",
        count(turns_left, "more turn"),
        ", and does not bind."
    ]
}

pub fn exhibit(game: &ZooVadis, zoo: &Zoo, exhibit: Exhibit) -> Text {
    let board = game.board();
    let room = format!(
        "{} of {} taken. ",
        zoo.crowd(exhibit),
        count(board.size(exhibit), "space")
    );
    if exhibit == Exhibit::STAR {
        return text![
            room,
            "The game ends when it is full, and only those with an animal here can win."
        ];
    }
    let mut text = text![
        room,
        "An animal needs ",
        count(board.majority(exhibit), "vote"),
        " to leave, counting its own."
    ];
    if exhibit.is_entrance() {
        text = text.and(" New animals can enter here.");
    }
    for tunnel in board
        .tunnels
        .iter()
        .filter(|tunnel| game.options.abilities && tunnel.from == exhibit)
    {
        text = text![
            text,
            " The Armadillo's tunnel leads to ",
            phrases::exhibit(tunnel.to),
            "."
        ];
    }
    text
}
