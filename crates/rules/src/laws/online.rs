//! What only a server asks of a game.

use super::{Law, Moment, Verdict, require};
use crate::{Chance, Game};

pub(super) fn check<G: Game>(now: &Moment<G>, chance: &mut Chance) -> Verdict {
    let &Moment { game, state, .. } = now;
    for seat in game.active(state).iter() {
        if let Some(no) = game.decline(state, seat) {
            require!(
                ListedIsAccepted,
                game.check(state, seat, &no).is_ok(),
                "{seat:?} would decline with {no:?}, which is refused"
            );
        }
    }
    if chance.below(8) > 0 {
        return Ok(());
    }
    let mut shuffled = state.clone();
    game.reshuffle(&mut shuffled, state, chance);
    game.audit(&shuffled).map_err(|problem| {
        Law::ReshuffleIsUnseen.broken(format!("a reshuffled state is impossible: {problem}"))
    })?;
    for viewer in now.viewers() {
        require!(
            ReshuffleIsUnseen,
            game.view(state, viewer) == game.view(&shuffled, viewer),
            "a reshuffle changes what {viewer:?} sees"
        );
    }
    Ok(())
}
