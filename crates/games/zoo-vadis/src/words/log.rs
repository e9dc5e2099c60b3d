//! The log. Every line is public, and a whole thread is one line.

use super::phrases::{self, count};
use crate::components::Species;
use crate::rules::{play::Event, promises::Verdict, state::State};
use crate::{Motion, Thread, Tokens, Why, ZooVadis};
use baize_pieces::{Seat, Text, Told, text};

pub fn log_line(game: &ZooVadis, state: &State, event: &Event) -> Option<Told> {
    let mover = state.turn.mover;
    let text = match event {
        Event::Offered => return None,
        Event::Announced(motion) => {
            let short = match game.missing_votes(state, &state.turn.agreed, motion) {
                0 => String::new(),
                votes => format!(", and is {} short", count(votes, "vote")),
            };
            text![mover, " wants to ", phrases::motion(motion), short, "."]
        }
        Event::Agreed(thread, why) => {
            let (from, to) = (thread.open.from, thread.open.offer.to);
            let how = if thread.offers > 1 {
                " haggled and agreed: "
            } else {
                " agreed: "
            };
            text![from, " and ", to, how, closing(game, state, thread, *why)]
        }
        Event::Declined(thread, why) => {
            let (from, to) = (thread.open.from, thread.open.offer.to);
            let what = if thread.offers > 1 {
                "'s counter-offer: "
            } else {
                "'s offer: "
            };
            text![
                to,
                " declined ",
                from,
                what,
                closing(game, state, thread, *why)
            ]
        }
        Event::Moved {
            motion,
            bribes,
            collected,
            rewards,
        } => {
            let collected = collected.map(|token| text![", and collected ", phrases::token(token)]);
            let paid = game
                .clockwise(mover)
                .filter(|seat| rewards[seat.index()] > 0);
            let paid = Text::list(
                paid.map(|seat| text![count(rewards[seat.index()], "laurel"), " to ", seat]),
            );
            let paid = (!paid.is_empty()).then(|| text![" The supply paid ", paid, "."]);
            let backing = backing(game, state, motion, *bribes);
            text![
                mover,
                " ",
                phrases::motion_made(motion),
                backing,
                collected.unwrap_or_default(),
                ".",
                paid.unwrap_or_default()
            ]
        }
        Event::Paid { from, to, amount } => {
            text![*from, " paid ", *to, " ", count(*amount, "laurel"), "."]
        }
        Event::UsedBonus(bonus, reward) => match bonus.motion() {
            Some(motion) => {
                let reward = if *reward > 0 {
                    " and took 1 laurel."
                } else {
                    "."
                };
                text![
                    "As a bonus, ",
                    mover,
                    " ",
                    phrases::motion_made(&motion),
                    reward
                ]
            }
            None if game.options.recovers_both => {
                text!["As a bonus, ", mover, " has both tiles ready again."]
            }
            None => text!["As a bonus, ", mover, " recovered a tile."],
        },
        Event::LostBonus => text![
            mover,
            " parted with the special token, so its bonus is lost."
        ],
        Event::Settled(promise, verdict) => {
            let (from, to, what) = (promise.from, promise.to, phrases::promise(promise.what));
            match verdict {
                Verdict::Kept => text![from, " kept a promise to ", to, ": ", what, "."],
                Verdict::Broken => text![from, " broke a promise to ", to, ": ", what, "."],
                Verdict::Lapsed => text![from, "'s promise to ", to, " ran out: ", what, "."],
            }
        }
        Event::Stalling(left) => {
            text![
                "The game ends unless a figure is added or moved within ",
                count(*left, "turn"),
                "."
            ]
        }
        Event::Ended => ending(game, state),
    };
    let (marks, gains) = game.grounds().illustrate(state, event);
    Some(Told {
        text,
        marks,
        gains,
        opens: !state.turn.is_logged,
        ..Told::default()
    })
}

/// A thread's last offer, and the last thing that was said.
fn closing(game: &ZooVadis, state: &State, thread: &Thread, why: Option<Why>) -> Text {
    let open = &thread.open;
    // The announcement of an action that needs nobody has no line to refer back to.
    let was_told = |motion: &&Motion| {
        let is_borrowed = |species| state.zoo.owner(species) != Some(state.turn.mover);
        game.shortfall(state, motion) > 0 || motion.abilities().any(is_borrowed)
    };
    let understood = state.turn.announced.last().filter(was_told);
    let terms = phrases::offer(open.from, &open.offer, understood);
    let remark = why.map(|why| (open.offer.to, why)).or(thread.remark);
    let quote = |(seat, why): (Seat, Why)| text![" ", seat, ": “", phrases::remark(why), "”"];
    text![terms, ".", remark.map(quote).unwrap_or_default()]
}

fn backing(game: &ZooVadis, state: &State, motion: &Motion, bribes: Tokens) -> Text {
    let agreed = &state.turn.agreed;
    let mut backers: Vec<Text> = (game.clockwise(state.turn.mover))
        .map(|seat| (seat, agreed.votes(motion, seat)))
        .filter(|&(_, votes)| votes > 0)
        .map(|(seat, votes)| text![count(votes, "vote"), " from ", seat])
        .collect();
    if (state.zoo.owner(Species::Tiger)).is_some_and(|tiger| agreed.lends(motion, tiger)) {
        backers.push("the Tiger's vote".into());
    }
    backers.extend(
        bribes
            .values()
            .map(|value| text!["a peacock bribed with ", phrases::token_worth(value)]),
    );
    if backers.is_empty() {
        Text::default()
    } else {
        text![" with ", Text::list(backers)]
    }
}

fn ending(game: &ZooVadis, state: &State) -> Text {
    let cause = if state.zoo.is_star_full(game.board()) {
        "The Star Exhibit is full. "
    } else {
        "No figure has moved for too long, so the game is over. "
    };
    let Some(winner) = game.winner(state) else {
        return text![
            cause,
            "No animal reached the Star Exhibit, and nobody wins."
        ];
    };
    let laurels = state.hand(winner).worth();
    let is_level = |seat: Seat| {
        let is_in = state.zoo.star().contains(&crate::Figure::Animal(seat));
        seat != winner && is_in && state.hand(seat).worth() == laurels
    };
    let tie = if game.seats().any(is_level) {
        ", winning the tie by arriving first."
    } else {
        "."
    };
    text![
        cause,
        winner,
        " is the zoo's mascot with ",
        count(laurels, "laurel"),
        tie
    ]
}
