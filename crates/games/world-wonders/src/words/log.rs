//! The story of the game, a line for each step.

use super::help;
use super::phrases::{self, capital, count, list, paid};
use crate::numbers::{LOAN, ROUNDS};
use crate::{Event, Item, Paid, View, WorldWonders};
use baize_pieces::{Gist, Seat, Text, Told, text};

pub fn log_line(game: &WorldWonders, view: &View, event: &Event) -> Option<Told> {
    let the = |item| phrases::item(&game.components, item);
    let building = |seat: Seat, index: u8| {
        let piece = view.player(seat).pieces[usize::from(index)];
        format!(
            "{} on {}",
            phrases::name(&game.components, piece.item),
            piece.cells
        )
    };
    let (seat, words) = match *event {
        Event::Placed {
            seat,
            item,
            cells,
            paid: cost,
            is_bought,
        } => {
            let words = match item {
                Item::Wonder(_) => format!(" chose {}.", the(item)),
                Item::Monument(_) => format!(" built {} for {}.", the(item), paid(cost)),
                Item::ShortRoad if is_bought => format!(
                    " bought Short Roads for {}, and laid one on {cells}.",
                    paid(cost)
                ),
                _ if is_bought => format!(" bought {} for {}, on {cells}.", the(item), paid(cost)),
                Item::LongRoad => format!(" laid their starting Road on {cells}."),
                _ if cost == Paid::default() => format!(" laid a Short Road on {cells}."),
                _ => format!(
                    " laid a Short Road on {cells}, paying the Barbarians {}.",
                    paid(cost)
                ),
            };
            (seat, words)
        }
        Event::MarkersMoved { seat, from } => {
            let (to, last) = (
                view.player(seat).markers,
                game.components.tracks.last_population,
            );
            let ends = from.population < last && to.population == last && view.round < ROUNDS;
            let warning = if ends {
                " Their Population is full, so this round is the last."
            } else {
                ""
            };
            (
                seat,
                format!(" gained {}.{warning}", phrases::steps(from, to)),
            )
        }
        Event::Kept { seat, card } => (
            seat,
            format!(" kept the card of {}.", the(Item::Monument(card))),
        ),
        Event::Collected { seat, cells } => (
            seat,
            format!(" collected {}.", count(cells.len(), "nugget")),
        ),
        Event::WonderPaid {
            seat,
            wonder,
            nuggets,
        } => (
            seat,
            format!(
                " took {} from {}.",
                count(nuggets, "nugget"),
                the(Item::Wonder(wonder))
            ),
        ),
        Event::BuysAgain { seat } => (seat, " chose Mount Everest's extra purchase.".into()),
        Event::Pedestal {
            seat,
            place,
            paid: cost,
        } => (
            seat,
            format!(
                " bought the {} pedestal for {}.",
                phrases::place(place),
                paid(cost)
            ),
        ),
        Event::Borrowed { seat } => (seat, format!(" borrowed {LOAN} Gold.")),
        Event::Repaid { seat, paid: cost } => {
            (seat, format!(" repaid their loan with {}.", paid(cost)))
        }
        Event::Expelled {
            seat,
            building: index,
            paid: cost,
            won_nugget,
        } => {
            let prize = if won_nugget {
                ", and took the nugget at the end of the track"
            } else {
                ""
            };
            (
                seat,
                format!(
                    " expelled a Barbarian from their {} for {}{prize}.",
                    building(seat, index),
                    paid(cost)
                ),
            )
        }
        Event::Destroyed {
            seat,
            building: index,
            nuggets,
        } => (
            seat,
            format!(
                " destroyed their {}, and took {}.",
                building(seat, index),
                count(nuggets, "nugget")
            ),
        ),
        Event::Passed { seat, gold } => (seat, format!(" passed, leaving {gold} Gold unspent.")),
        Event::BarbarianCame {
            seat,
            building: index,
        } => (
            seat,
            format!(" has a Barbarian in their {}.", building(seat, index)),
        ),
        Event::NuggetCame { seat, cell } => (seat, format!(" has a nugget to collect on {cell}.")),
        Event::TurnBegan { seat } => (
            seat,
            format!("’s turn, with {} Gold.", view.player(seat).gold),
        ),
        _ => return table_line(game, view, event),
    };
    let gist = match event {
        Event::TurnBegan { .. } => Some(Gist::Turn(seat)),
        _ => deed(game, view, event).map(|words| Gist::Deed(seat, words)),
    };
    Some(Told {
        text: text![seat, words],
        gist,
        ..Told::default()
    })
}

/// A step in a few words, for the summary of a turn.
fn deed(game: &WorldWonders, view: &View, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Placed {
            item: Item::ShortRoad,
            is_bought: true,
            ..
        } => "Short Roads".into(),
        Event::Placed {
            item,
            is_bought: true,
            ..
        } => phrases::name(&game.components, item),
        Event::MarkersMoved { seat, from } => phrases::steps(from, view.player(seat).markers),
        Event::Collected { cells, .. } => count(cells.len(), "nugget"),
        Event::WonderPaid { nuggets, .. } => count(nuggets, "nugget"),
        Event::Pedestal { place, .. } => format!("{} pedestal", phrases::place(place)),
        Event::Borrowed { .. } => "Loan".into(),
        Event::Repaid { .. } => "Loan repaid".into(),
        Event::Expelled { .. } => "Barbarian expelled".into(),
        Event::Destroyed { .. } => "Building destroyed".into(),
        Event::Passed { .. } => "Passed".into(),
        _ => return None,
    })
}

/// What no one player did.
fn table_line(game: &WorldWonders, view: &View, event: &Event) -> Option<Told> {
    let the = |item| phrases::item(&game.components, item);
    let text = match *event {
        Event::RoundBegan => {
            let round = format!(
                "Round {}{}",
                view.round,
                if view.round == ROUNDS {
                    ", the last."
                } else {
                    "."
                }
            );
            match view.order[..] {
                [_] => round.into(),
                _ => text![
                    round,
                    " The order is ",
                    Text::list(view.order.iter().copied()),
                    "."
                ],
            }
        }
        Event::EuropeDealt => "Each player was dealt two Europe cards.".into(),
        Event::Displayed(card) => format!(
            "{} joined the display.",
            capital(&the(Item::Monument(card)))
        )
        .into(),
        Event::TurnedUp(event, _) => {
            format!("An event was turned up. {}", help::event(game, event)).into()
        }
        Event::AutomaPlayed { ref took, .. } if took.is_empty() => {
            "The Automa found nothing to take.".into()
        }
        Event::AutomaPlayed { ref took, .. } => {
            format!("The Automa took {}.", list(took.iter().copied().map(the))).into()
        }
        Event::Ended => ending(game, view),
        _ => return None,
    };
    let opens = matches!(
        event,
        Event::RoundBegan | Event::TurnedUp(..) | Event::Ended
    );
    Some(Told {
        text,
        opens,
        ..Told::default()
    })
}

fn ending(game: &WorldWonders, view: &View) -> Text {
    let over = format!("The game ended after round {}. ", view.round);
    match decider(game, view) {
        Some(decider) => text![over, decider],
        None => over.trim_end().into(),
    }
}

/// For the score sheet: what the totals do not tell.
pub fn verdict(game: &WorldWonders, view: &View) -> Text {
    let decider = decider(game, view).unwrap_or_default();
    if !game.options.is_solo() {
        return decider;
    }
    text![decider, "\n", automa_sums(game, view)]
}

/// Where the Automa's points come from.
pub fn automa_sums(game: &WorldWonders, view: &View) -> String {
    let score = game.automa_score(view);
    let extras = [
        (score.monuments, "its Monuments"),
        (score.mundo, "its Mundo cards"),
        (score.nuggets, "the nuggets that you spent"),
    ];
    let parts = [(score.resources, "your three resources")]
        .into_iter()
        .chain(extras.into_iter().filter(|part| part.0 > 0))
        .map(|(points, cause)| format!("{points} for {cause}"));
    format!("The Automa has {}.", list(parts))
}

/// The match against the Automa, or a tie that Monuments broke.
fn decider(game: &WorldWonders, view: &View) -> Option<Text> {
    let result = game.result(view);
    let best = result.scores.iter().max();
    if game.options.is_solo() {
        let [own, automa] = [result.scores[0], game.automa_score(view).total()];
        let verb = if result.winners.is_empty() {
            " lost to"
        } else {
            " beat"
        };
        let tie = if own == automa { " It wins a tie." } else { "" };
        return Some(text![
            Seat(0),
            format!("{verb} the Automa, with {own} points to its {automa}.{tie}")
        ]);
    }
    let leaders = result
        .scores
        .iter()
        .filter(|&score| Some(score) == best)
        .count();
    (leaders > result.winners.len()).then(|| {
        text![
            "The tie goes to ",
            Text::list(result.winners.iter()),
            ", for having more Monuments."
        ]
    })
}
