//! The story of a game.

use super::phrases::{self, count};
use crate::rules::score::Category;
use crate::rules::scoring::Payout;
use crate::rules::state::Source;
use crate::rules::turn::Event;
use crate::table::{Scene, Thing};
use baize_pieces::{Mark, Seat, SeatSet, Text, Told, text};

pub fn log_line(scene: Scene, event: &Event) -> Option<Told> {
    let Scene { game, state, map } = scene;
    let (seat, newest) = (state.seat, map.newest());
    let piece = |thing| vec![Mark::Piece(scene.id(thing))];
    let (text, marks) = match *event {
        Event::Drew => return None,
        Event::Discarded(design) => (
            text![
                seat,
                " drew a tile with ",
                phrases::tile_in_full(game.design(design)),
                ". It fitted nowhere and left the game."
            ],
            piece(Thing::Discarded(state.discards.len().saturating_sub(1))),
        ),
        Event::Laid => (
            text![
                seat,
                " laid a tile with ",
                phrases::tile_in_brief(game.design(map[newest].design)),
                "."
            ],
            piece(Thing::Laid(newest)),
        ),
        Event::Placed(figure) => {
            let kind = map[map.feature_of(newest, figure.segment)].kind;
            let what = if figure.prophet {
                "the prophet"
            } else {
                "a follower"
            };
            let source = Source::Feature {
                tile: newest,
                segment: figure.segment,
            };
            (
                text![
                    seat,
                    format!(
                        " put {what} {} a {}.",
                        phrases::preposition(kind),
                        kind.name()
                    )
                ],
                scene.marks(source),
            )
        }
        Event::ArkStepped { of } => (
            ark_step(scene, of)?,
            state
                .trail
                .iter()
                .map(|trail| scene.trail_line(trail))
                .collect(),
        ),
        Event::ArkEntered => (
            text![seat, " completed the first city and brought in the Ark."],
            piece(Thing::Ark),
        ),
        Event::Scored(payout) => (scored(scene, &payout), scene.marks(payout.source)),
        Event::PileRanOut => (
            "The pile ran out, and final scoring began.".into(),
            Vec::new(),
        ),
    };
    let opens = matches!(event, Event::Laid | Event::Discarded(_) | Event::PileRanOut);
    Some(Told {
        text,
        marks,
        gains: scene.gains(event),
        opens,
        ..Told::default()
    })
}

/// The first step tells of the whole move, and the others only of points.
fn ark_step(Scene { state, map, .. }: Scene, of: usize) -> Option<Text> {
    let trail = state.trail?;
    let moved = (trail.steps() == 1)
        .then(|| text![trail.seat, " moved the Ark ", count(of as i64, "tile"), "."]);
    let step =
        ["first", "second", "third", "fourth", "fifth"].get(trail.steps().checked_sub(1)?)?;
    let paid = (map[trail.end()].figure)
        .map(|figure| text![figure.seat, format!(" scored 1 on the Ark's {step} step.")]);
    match (moved, paid) {
        (Some(moved), Some(paid)) => Some(text![moved, " ", paid]),
        (moved, paid) => moved.or(paid),
    }
}

fn scored(Scene { map, .. }: Scene, payout: &Payout) -> Text {
    let what = match (payout.source, payout.category) {
        (Source::Feature { tile, segment }, _) => {
            phrases::feature(&map[map.feature_of(tile, segment)])
        }
        (Source::Temple(_), Category::Temples) => "a temple".to_owned(),
        (Source::Temple(_), _) => "an unfinished temple".to_owned(),
    };
    let (winners, worth) = (payout.winners, payout.worth);
    if winners.is_empty() {
        return "A temple was completed with nobody around it.".into();
    }
    let amount = match (worth, winners.len()) {
        (0, _) => " scored nothing".to_owned(),
        (_, 1) => format!(
            " scored {}",
            winners.iter().map(|seat| payout.points(seat)).sum::<i32>()
        ),
        _ => format!(" each scored {worth}"),
    };
    let mut line = text![Text::list(winners.iter()), amount, " for ", what];
    let doubled = winners.iter().filter(|&seat| payout.is_doubled(seat));
    if winners.len() == 1 {
        line = doubled
            .fold(line, |line, _| line.and(", doubled by the prophet"))
            .and(".");
    } else {
        let more = |line, seat: Seat| {
            text![
                line,
                " ",
                seat,
                format!("'s prophet doubled that to {}.", 2 * worth)
            ]
        };
        line = doubled.fold(line.and("."), more);
    }
    let losers: SeatSet = (payout.crowd.present().iter())
        .filter(|&seat| !winners.contains(seat))
        .collect();
    if !losers.is_empty() {
        let verb = if losers.len() == 1 { " was" } else { " were" };
        line = text![line, " ", Text::list(losers.iter()), verb, " outnumbered."];
    }
    let spent = payout
        .prophets
        .iter()
        .filter(|_| payout.category == Category::Cities);
    spent.fold(line, |line, seat| {
        text![line, " ", seat, "'s prophet left the game."]
    })
}
