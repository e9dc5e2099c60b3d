//! The log. It is made from the open table alone, so every line is public.

use super::phrases::{self, count, goods};
use crate::components::{Artifact, Category, Place};
use crate::rules::event::{Ending, Event};
use crate::rules::numbers::{BANK_RATE, BONUS, GOAL, HAND_LIMIT, SHORT_MOVE};
use crate::rules::{phase::BySeat, queries::Scoring};
use crate::{AdAstra, Open, Order, Phase, Table};
use baize_pieces::{Seat, Text, Told, text};

pub fn log_line(game: &AdAstra, table: &Table, event: Event) -> Told {
    Told {
        text: sentence(game, table, event),
        opens: matches!(
            event,
            Event::RoundBegan { .. } | Event::Revealed { .. } | Event::Ended
        ),
        ..Told::default()
    }
}

fn sentence(game: &AdAstra, table: &Table, event: Event) -> Text {
    let named = |artifact| phrases::artifact(game, artifact);
    match event {
        Event::RoundBegan { regained } => {
            let line = text![
                format!("Round {}. ", table.round),
                table.token,
                " plans first."
            ];
            if regained.is_empty() {
                return line;
            }
            text![
                line,
                " All three Scoring cards went back to ",
                Text::list(regained.iter()),
                "."
            ]
        }
        Event::Planned { seat, slot } => text![seat, format!(" put a card on slot {slot}.")],
        Event::Used { seat, artifact } => {
            let result = match artifact {
                Artifact::Oracle => "saw the cards on the board".into(),
                Artifact::HarvestEngine => "raised their income".into(),
                _ => format!(
                    "scored {}",
                    count(game.components.amount(artifact), "point")
                ),
            };
            text![seat, format!(" used {} and {result}.", named(artifact))]
        }
        Event::Looked { seat, system } => text![
            seat,
            format!(" looked at the planets of {}.", system.name())
        ],
        Event::Revealed {
            owner,
            card,
            took_token,
        } => {
            let face = phrases::face(game.components.face(owner, card));
            let token = took_token.then(|| text![" ", owner, " took the first player token."]);
            text![
                format!("Slot {}: ", table.revealed),
                owner,
                format!("'s {face}."),
                token.unwrap_or_default()
            ]
        }
        Event::Produced {
            resource,
            due,
            paid,
        } => {
            let short = if paid == due {
                ""
            } else {
                " The bank ran out."
            };
            let shares = shares(table, paid, "collected").unwrap_or("Nobody collected any.".into());
            text![
                table.owner(),
                format!(" named {}. ", resource.name()),
                shares,
                short
            ]
        }
        Event::Launched {
            seat,
            from,
            to,
            energy,
            gate,
        } => {
            let gate = gate.then(|| format!(" through {}", named(Artifact::StarGate)));
            let fare = (energy > 0).then(|| format!(" for {energy} Energy"));
            let how = gate.unwrap_or_default() + &fare.unwrap_or_default();
            let is_hop = from.planet().is_some_and(|planet| planet.system() == to);
            let to = if is_hop {
                "another planet there"
            } else {
                to.name()
            };
            text![
                seat,
                format!(" sent a ship from {} to {to}{how}.", from.name())
            ]
        }
        Event::Landed {
            seat,
            planet,
            discovered,
        } => {
            let verb = if discovered {
                "discovered"
            } else {
                "landed on"
            };
            let kind = table
                .face_up
                .get(planet)
                .map(phrases::planet)
                .unwrap_or_default();
            text![seat, format!(" {verb} {}, {kind}.", planet.name())]
        }
        Event::Withdrew { seat, from } => {
            text![
                seat,
                format!(
                    " sent a ship from {} to deep space for {SHORT_MOVE} Energy.",
                    from.name()
                )
            ]
        }
        Event::Drew {
            seat,
            is_warehouse: true,
        } => text![seat, " drew ", named(Artifact::Warehouse), "."],
        Event::Drew { seat, .. } => text![seat, " drew an artifact."],
        Event::Took { seat, goods: taken } => {
            text![seat, " took ", goods(taken), " from the bank."]
        }
        Event::Built {
            seat,
            order,
            points,
        } => text![seat, built(game, order, points)],
        Event::Converted { seat, give, take } => {
            text![
                seat,
                format!(
                    " turned {} into {} with {}.",
                    goods(give),
                    goods(take),
                    named(Artifact::Converter)
                )
            ]
        }
        Event::Banked { seat, give, take } => {
            text![
                seat,
                format!(
                    " gave the bank {BANK_RATE} {} for 1 {}.",
                    give.name(),
                    take.name()
                )
            ]
        }
        Event::Offered(Open { from, offer }) => {
            let terms = format!("{} for {}.", goods(offer.give), goods(offer.take));
            if offer.to == table.owner() {
                text![from, " countered, offering ", terms]
            } else {
                text![from, " offered ", offer.to, " ", terms]
            }
        }
        Event::Answered { open, accepted } => text![
            open.offer.to,
            if accepted { " accepted." } else { " declined." }
        ],
        Event::Called { owner, category } => text![owner, " named ", category.name(), "."],
        Event::Discarded { seat, goods: set } => {
            text![
                seat,
                format!(
                    " returned {} for {}.",
                    goods(set),
                    count(set.count(), "point")
                )
            ]
        }
        Event::Scored { category, scoring } => scored(table, category, scoring),
        Event::Trimmed {
            seat,
            goods: excess,
        } => {
            text![
                seat,
                format!(
                    " returned {} to come down to {HAND_LIMIT} cards.",
                    goods(excess)
                )
            ]
        }
        Event::LastRound(ending) => {
            let why = match ending {
                Ending::Goal(seat) => text![seat, format!(" has reached {GOAL} points")],
                Ending::Explored => "Every planet is face up".into(),
                Ending::RoundCap => {
                    format!("The limit is {}", count(game.options.round_cap, "round")).into()
                }
            };
            text![why, ", so this round is the last."]
        }
        Event::Shown {
            seat,
            artifact,
            points,
        } => {
            let points = (points > 0).then(|| format!(" and scored {}", count(points, "point")));
            text![
                seat,
                " showed ",
                named(artifact),
                points.unwrap_or_default(),
                "."
            ]
        }
        Event::Ended => text!["The game is over. ", result(game, table)],
    }
}

/// "Red collected 3, Blue 2 and Green 1.", unless all got nothing.
fn shares(table: &Table, numbers: BySeat, verb: &str) -> Option<Text> {
    let seats = (table.clockwise(table.owner())).filter(|seat| numbers[seat.index()] > 0);
    let shares = Text::list(
        seats
            .enumerate()
            .map(|(index, seat)| match numbers[seat.index()] {
                number if index == 0 => text![seat, format!(" {verb} {number}")],
                number => text![seat, format!(" {number}")],
            }),
    );
    (!shares.is_empty()).then(|| text![shares, "."])
}

fn built(game: &AdAstra, order: Order, points: u8) -> String {
    let mut line = format!(" built a {}", order.pawn.name());
    if let Place::Planet(planet) = order.site {
        line += &format!(" on {}", planet.name());
    }
    if let Some(artifact) = order.pawn.artifact().filter(|_| order.artifact) {
        line += &format!(" with {}", phrases::artifact(game, artifact));
    }
    line += &format!(" for {}", goods(order.pay));
    if points > 0 {
        line += &format!(", and scored {}", count(points, "point"));
    }
    line + "."
}

fn scored(table: &Table, category: Category, scoring: Scoring) -> Text {
    let outcome = match (shares(table, scoring.points, "scored"), scoring.leader) {
        (None, _) => "Nobody scored.".into(),
        (Some(shares), leader) => {
            let bonus = |seat: Seat| text![seat, format!(" took the bonus of {BONUS} points.")];
            let bonus = leader.map_or(
                "The lead was shared, so nobody took the bonus.".into(),
                bonus,
            );
            if category.is_discard() {
                bonus
            } else {
                text![shares, " ", bonus]
            }
        }
    };
    if category.is_discard() {
        return outcome;
    }
    text![table.owner(), " named ", category.name(), ". ", outcome]
}

fn result(game: &AdAstra, table: &Table) -> Text {
    if let Phase::Over {
        answered: Some(seat),
    } = table.phase
    {
        let (name, score) = (
            phrases::artifact(game, Artifact::Answer),
            game.components.amount(Artifact::Answer),
        );
        return text![
            seat,
            format!(" won with {name}, having ended the round on exactly {score} points.")
        ];
    }
    let winners = game.winners(table);
    let top = winners.first().map_or(0, |seat| table.player(seat).score());
    let tied = table
        .players
        .iter()
        .filter(|player| player.score() == top)
        .count();
    let verb = if winners.len() > 1 {
        "shared the win"
    } else {
        "won"
    };
    let why = if tied > winners.len() {
        " and the most pawns"
    } else {
        ""
    };
    text![
        Text::list(winners.iter()),
        format!(" {verb} with {}{why}.", count(top, "point"))
    ]
}
