//! The story of the game, a line for each step.

use super::help;
use super::phrases::{self, capital, count, list, paid};
use crate::numbers::{LOAN, ROUNDS};
use crate::{Event, Item, Paid, View, WorldWonders};
use baize_pieces::{Seat, Text, Told, text};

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
        _ => return table_line(game, view, event),
    };
    Some(Told {
        text: text![seat, words],
        ..Told::default()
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
    let result = game.result(view);
    let (over, best) = (
        format!("The game ended after round {}.", view.round),
        result.scores.iter().max(),
    );
    if game.options.is_solo() {
        let [own, automa] = [result.scores[0], game.automa_score(view).total()];
        let verb = if result.winners.is_empty() {
            " lost to"
        } else {
            " beat"
        };
        return text![
            over,
            " ",
            Seat(0),
            format!("{verb} the Automa, with {own} points to its {automa}.")
        ];
    }
    let leaders = result
        .scores
        .iter()
        .filter(|&score| Some(score) == best)
        .count();
    if leaders > result.winners.len() {
        return text![
            over,
            " The tie goes to ",
            Text::list(result.winners.iter()),
            ", for having more Monuments."
        ];
    }
    over.into()
}
