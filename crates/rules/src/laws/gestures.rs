//! The gestures on offer make the legal actions, and no others.

use super::{
    Law, Moment, Verdict,
    layouts::{Pictures, shown_with, well_formed},
    leads, listed, require,
};
use crate::{Seat, Tabletop, Viewer};
use baize_pieces::{Gesture, Id, Layout, Way};
use std::collections::VecDeque;

/// How many half-made moves are followed up at one prompt.
const INTENT_LIMIT: usize = 2_000;

pub(super) fn check<G: Tabletop>(
    now: &Moment<G>,
    followed: usize,
    pictures: &mut Pictures,
) -> Verdict {
    (now.game.active(now.state).iter()).try_for_each(|seat| explore(now, seat, followed, pictures))
}

fn explore<G: Tabletop>(
    now: &Moment<G>,
    seat: Seat,
    followed: usize,
    pictures: &mut Pictures,
) -> Verdict {
    let &Moment { game, state, .. } = now;
    let view = game.view(state, Viewer::Seat(seat));
    let mut unmade = listed(game, state, seat);
    let led = unmade
        .first()
        .and_then(|action| game.lead(&view, seat, &G::Intent::default(), action));
    if led.is_some() {
        leads::check(now, seat, &std::mem::take(&mut unmade), followed, pictures)?;
    }
    let mut intents = VecDeque::from([G::Intent::default()]);
    for _ in 0..INTENT_LIMIT {
        let Some(intent) = intents.pop_front() else {
            break;
        };
        let prompt = game.prompt(&view, seat, &intent);
        let layout = shown_with(&prompt, game.layout(&view, &intent));
        well_formed(now, &layout, pictures)?;
        require!(
            OfferedIsLegal,
            !prompt.text.is_empty() && prompt.subject.iter().all(|id| layout.piece(id).is_some()),
            "the prompt has no words, or is about a piece that is not there"
        );
        leads::controls_work(now, seat, &view, &intent, &prompt, &layout)?;
        for way in &prompt.ways {
            is_shown(way, &layout)?;
            let (alike, wrong) = other_moves(way);
            for gesture in way.gestures().iter().chain(&alike) {
                let (mut after, _) = game.intend(&view, seat, &intent, gesture).map_err(|why| {
                    Law::OfferedIsLegal.broken(format!("{gesture:?} is refused: {:?}", why.text))
                })?;
                let Some(action) = game.next(&view, seat, &mut after) else {
                    intents.push_back(after);
                    continue;
                };
                let checked = game.check(state, seat, &action);
                require!(
                    OfferedIsLegal,
                    checked.is_ok(),
                    "{gesture:?} makes {action:?}, which gives {checked:?}"
                );
                unmade.retain(|listed| *listed != action);
            }
            for gesture in wrong {
                let answer = game.intend(&view, seat, &intent, &gesture);
                require!(
                    OfferedIsLegal,
                    answer.is_err_and(|why| !why.text.is_empty()),
                    "{gesture:?} is marked as wrong, but is not refused in words"
                );
            }
        }
        if unmade.is_empty() {
            break;
        }
    }
    require!(
        LegalIsOffered,
        unmade.is_empty(),
        "no gesture makes {unmade:?} for {seat:?}"
    );
    Ok(())
}

/// A move with each of the other like pieces, and a move to each wrong spot.
fn other_moves(way: &Way) -> (Vec<Gesture>, Vec<Gesture>) {
    let Way::Move {
        pieces, to, wrong, ..
    } = way
    else {
        return Default::default();
    };
    let gesture = |(piece, to): (&Id, &Id)| Gesture::Move {
        piece: piece.clone(),
        to: to.clone(),
    };
    let alike = pieces.iter().skip(1).zip(to.iter().cycle());
    let wrong = pieces.iter().cycle().zip(wrong);
    (alike.map(gesture).collect(), wrong.map(gesture).collect())
}

fn is_shown(way: &Way, layout: &Layout) -> Verdict {
    let label = way.label();
    require!(OfferedIsLegal, !label.is_empty(), "{way:?} has no label");
    let mut missing: Vec<&Id> = way.pieces().iter().collect();
    missing.retain(|id| layout.piece(id).is_none());
    let no_spot = |id: &&Id| layout.spot(id).is_none();
    match way {
        Way::Move { to, wrong, .. } => missing.extend(to.iter().chain(wrong).filter(no_spot)),
        Way::Place { grid, .. } => missing.extend(layout.grid(grid).is_none().then_some(grid)),
        Way::Trace {
            from, paths, over, ..
        } => {
            missing.extend(over.iter().chain([from]).filter(no_spot));
            let steps = paths.iter().flatten();
            missing.extend(steps.filter(|id| *id != from && !over.contains(id)));
        }
        _ => {}
    }
    require!(
        OfferedIsLegal,
        missing.is_empty(),
        "{label:?} needs {missing:?}, which the table does not show"
    );
    Ok(())
}
