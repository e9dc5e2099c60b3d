//! From a save to a history that the rules vouch for.

use crate::history::History;
use baize_catalog::{AnyGame, AnyState};
use baize_rules::{Control, Player, Problem, Recorded, Save, Seat, SeatSet};

pub(crate) fn humans(game: &AnyGame, players: &[Player]) -> Result<SeatSet, Problem> {
    Player::check_all(players)?;
    let seats = game.setup().players;
    if players.len() != usize::from(seats) {
        return Err(Problem::new(format!(
            "The game is set up for {seats} players, but {} are seated.",
            players.len()
        )));
    }
    let is_human = |seat: &Seat| players[seat.index()].control == Control::Human;
    Ok(Seat::all(seats).filter(is_human).collect())
}

/// The history, and a notice for the player if the actions had to be left behind.
pub(crate) fn restore(game: &AnyGame, save: &Save) -> Result<(History, Option<String>), Problem> {
    let humans = humans(game, &save.players)?;
    let about = game.about();
    if save.revision > about.revision {
        return Err(Problem::new(format!(
            "The save is from a newer version of Baize (revision {} of the rules of {}); \
             update Baize to open it.",
            save.revision, about.name
        )));
    }
    let position = game.load(&save.position).map_err(|problem| {
        Problem::new(format!(
            "The save's position is impossible ({}); correct it, and remove the \"actions\" \
             to open a position edited by hand.",
            problem.clause()
        ))
    })?;
    match play_actions(game, save, humans, &position) {
        Ok(history) => Ok((history, None)),
        Err(_) if save.actions.is_empty() => Ok((History::new(position, false, humans), None)),
        Err(_) if save.revision < about.revision => {
            let notice = "The rules have been corrected since this game was saved, so play \
                          continues from its last position, without the earlier moves.";
            Ok((History::new(position, false, humans), Some(notice.into())))
        }
        Err(fault) => Err(Problem::new(format!(
            "{fault}; remove the \"actions\" to open a position edited by hand."
        ))),
    }
}

fn play_actions(
    game: &AnyGame,
    save: &Save,
    humans: SeatSet,
    position: &AnyState,
) -> Result<History, String> {
    let opening = match &save.start {
        None => game.start(save.seed),
        Some(start) => game.load(start).map_err(|problem| {
            let why = problem.clause();
            format!("The save's starting position is impossible ({why})")
        })?,
    };
    let mut history = History::new(opening, save.start.is_none(), humans);
    for (number, Recorded { seat, action }) in (1..).zip(&save.actions) {
        history.play(*seat, action, &mut []).map_err(|refusal| {
            let names: Vec<_> = save.players.iter().map(|player| &player.name).collect();
            let why = Problem::new(refusal.text.spell(&names)).clause();
            format!("Action {number} of the save breaks the rules ({why})")
        })?;
    }
    if history.state().position() != position.position() {
        return Err("The save's position is not where its actions lead".into());
    }
    history.note(save.take_backs.iter().copied());
    Ok(history)
}
