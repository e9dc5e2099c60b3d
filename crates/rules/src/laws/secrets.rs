//! Nothing that a viewer is given changes when only what they cannot see is reshuffled.

use super::{Law, Moment, Verdict, listed, require, same_items};
use crate::{Chance, Game, Seat, Undo, Viewer};
use baize_pieces::Told;

pub(super) fn check<G: Game>(
    now: &Moment<G>,
    strays: &[G::Action],
    chance: &mut Chance,
) -> Verdict {
    let &Moment { game, state, .. } = now;
    for viewer in now.viewers() {
        let guess = game.guess(&game.view(state, viewer), chance);
        looks_the_same(now, viewer, &guess, strays)?;
        let Some((seat, action)) = now.next else {
            continue;
        };
        let real = watch(game, state, *seat, action, viewer);
        if game.check(&guess, *seat, action).is_ok() {
            let guessed = watch(game, &guess, *seat, action, viewer);
            require!(
                UndoIsNoPeek,
                viewer != Viewer::Seat(*seat)
                    || real.undo == Undo::Revealed
                    || real.views.last() == guessed.views.last(),
                "{action:?} is {:?}, but what its player then sees depends on secrets",
                real.undo
            );
            logs_agree(&real, &guessed, viewer)?;
        }
        // Where seats choose at once, the choice itself may be the secret.
        if game.active(state).len() > 1
            && viewer != Viewer::Seat(*seat)
            && let Some(other) = chance.pick(&listed(game, state, *seat))
        {
            logs_agree(&real, &watch(game, state, *seat, other, viewer), viewer)?;
        }
    }
    Ok(())
}

fn looks_the_same<G: Game>(
    &Moment { game, state, .. }: &Moment<G>,
    viewer: Viewer,
    guess: &G::State,
    strays: &[G::Action],
) -> Verdict {
    game.audit(guess).map_err(|problem| {
        Law::GuessLooksTheSame.broken(format!("a guess by {viewer:?} is impossible: {problem}"))
    })?;
    // Whatever is public is known to each seat too.
    for looker in [viewer, Viewer::Public] {
        let (real, guessed) = (game.view(state, looker), game.view(guess, looker));
        require!(
            GuessLooksTheSame,
            real == guessed,
            "in a guess by {viewer:?}, {looker:?} sees\n{guessed:?} instead of\n{real:?}"
        );
    }
    require!(
        GuessLooksTheSame,
        game.active(state) == game.active(guess),
        "other seats are active in a guess by {viewer:?}"
    );
    let Viewer::Seat(seat) = viewer else {
        return Ok(());
    };
    require!(
        GuessLooksTheSame,
        !game.active(state).contains(seat)
            || same_items(&listed(game, state, seat), &listed(game, guess, seat)),
        "{seat:?} has other legal actions in a guess"
    );
    for action in strays {
        let [real, guessed] = [state, guess].map(|state| {
            (game.check(state, seat, action)).map_err(|fault| game.explain(&fault).text)
        });
        require!(
            GuessLooksTheSame,
            real == guessed,
            "{action:?} by {seat:?} gives {real:?}, but {guessed:?} in a guess"
        );
    }
    Ok(())
}

/// An action as one viewer is shown it.
struct Watched<V> {
    views: Vec<V>,
    log: Vec<Told>,
    undo: Undo,
}

fn watch<G: Game>(
    game: &G,
    state: &G::State,
    seat: Seat,
    action: &G::Action,
    viewer: Viewer,
) -> Watched<G::View> {
    let (mut state, mut views, mut log) = (state.clone(), Vec::new(), Vec::new());
    let undo = game.apply(&mut state, seat, action, &mut |state, event| {
        views.push(game.view(state, viewer));
        log.extend(game.tell(state, &event, viewer));
    });
    views.push(game.view(&state, viewer));
    Watched { views, log, undo }
}

fn logs_agree<V: PartialEq>(a: &Watched<V>, b: &Watched<V>, viewer: Viewer) -> Verdict {
    let alike = |(a, b): (&Told, &Told)| {
        a.text == b.text && same_items(&a.marks, &b.marks) && same_items(&a.gains, &b.gains)
    };
    require!(
        LogKeepsSecrets,
        a.views != b.views || (a.log.len() == b.log.len() && a.log.iter().zip(&b.log).all(alike)),
        "with the same views, {viewer:?} is told\n{:?} or\n{:?}",
        a.log,
        b.log
    );
    Ok(())
}
