//! Saving, loading and replaying change nothing.

use super::{Broken, Law, Moment, Verdict, listed, require, same_items};
use crate::{Chance, Data, Game, Seat};

pub(super) struct History<G: Game> {
    seed: u64,
    actions: Vec<(Seat, G::Action)>,
}

impl<G: Game> History<G> {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            actions: Vec::new(),
        }
    }

    pub fn check(&mut self, now: &Moment<G>) -> Verdict {
        reload(now)?;
        match now.next {
            Some((seat, action)) => self.actions.push((*seat, through_json(action)?)),
            None => self.replay(now)?,
        }
        Ok(())
    }

    fn replay(&self, &Moment { game, state, .. }: &Moment<G>) -> Verdict {
        let mut again = game.start(Chance::new(self.seed));
        for (seat, action) in &self.actions {
            let checked = game.check(&again, *seat, action);
            require!(Replay, checked.is_ok(), "{action:?} gives {checked:?}");
            game.apply(&mut again, *seat, action, &mut |_, _| {});
        }
        require!(
            Replay,
            game.save(&again) == game.save(state),
            "the same seed and actions reach another position"
        );
        Ok(())
    }
}

fn reload<G: Game>(now: &Moment<G>) -> Verdict {
    let &Moment { game, state, .. } = now;
    let position = game.save(state);
    let mut loaded = (game.load(through_json(&position)?))
        .map_err(|problem| Law::Saving.broken(format!("a real position is refused: {problem}")))?;
    require!(
        Saving,
        game.save(&loaded) == position
            && game.active(&loaded) == game.active(state)
            && game.scores(&loaded) == game.scores(state)
            && game.turns(&loaded) == game.turns(state)
            && game.outcome(&loaded) == game.outcome(state),
        "loading changed the position, active seats, scores, turns or outcome of {position:?}"
    );
    for viewer in now.viewers() {
        let (before, after) = (game.view(state, viewer), game.view(&loaded, viewer));
        require!(
            Saving,
            through_json(&before)? == after,
            "loading changed the view of {viewer:?} from\n{before:?} to\n{after:?}"
        );
    }
    for seat in game.active(state).iter() {
        require!(
            Saving,
            same_items(&listed(game, state, seat), &listed(game, &loaded, seat)),
            "loading changed the legal actions of {seat:?}"
        );
    }
    if let Some((seat, action)) = now.next {
        let mut kept = state.clone();
        let undos =
            [&mut kept, &mut loaded].map(|state| game.apply(state, *seat, action, &mut |_, _| {}));
        require!(
            Saving,
            undos[0] == undos[1] && game.save(&kept) == game.save(&loaded),
            "{action:?} has another result after loading"
        );
    }
    Ok(())
}

pub(super) fn through_json<T: Data>(value: &T) -> Result<T, Broken> {
    let back: T = serde_json::to_string(value)
        .and_then(|text| serde_json::from_str(&text))
        .map_err(|error| Law::Saving.broken(format!("{error}, in {value:?}")))?;
    require!(Saving, back == *value, "JSON changes {value:?}");
    Ok(back)
}
