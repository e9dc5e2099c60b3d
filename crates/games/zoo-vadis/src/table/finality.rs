//! Whether undo could take a gesture back.

use super::{Scene, control::Control};
use crate::{Action, Tokens};
use baize_pieces::{Gesture, Preview};

impl Scene<'_> {
    /// Goes by the board alone, since a preview must not tell what a hand holds.
    pub fn warn_of_undo(&self, gesture: &Gesture, preview: &mut Preview) {
        let (board, mover) = (self.game.board(), self.turn().mover);
        if let Gesture::Press(button) = gesture {
            match Control::named(button) {
                Some(Control::Ask(favour)) => return preview.passes_to = Some(favour.seat),
                Some(Control::Accept | Control::Decline) if mover != self.seat => {
                    return preview.passes_to = Some(mover);
                }
                _ => {}
            }
        }
        let (motion, is_bonus) = match (&self.intent.ready, self.intent.attempt) {
            (Some(Action::Bonus(bonus)), _) => (bonus.motion(), true),
            (_, Some(attempt)) if self.is_moving() && !attempt.is_held => {
                let is_bribe = *gesture == Gesture::Press(Control::Bribe.into());
                // A bribe that the hand lacks must look like any other.
                let mut hoped = attempt;
                if is_bribe && self.intent.snag.is_some() {
                    hoped.bribes = hoped.bribes.plus(Tokens::of(2, 1));
                }
                if self.intent.draft.is_some() || !self.is_carried(&hoped) {
                    return;
                }
                (Some(attempt.motion), false)
            }
            _ => return,
        };
        let mut zoo = self.state.zoo;
        let prize = motion
            .filter(|_| !is_bonus)
            .and_then(|motion| zoo.prize(board, &motion));
        if let Some(motion) = &motion {
            zoo.shift(self.seat, motion);
        }
        let draws = prize.is_some() && !self.state.bag.is_empty();
        preview.is_final = draws || zoo.is_star_full(board);
        let has_bonus = prize.is_some_and(|(_, token)| self.game.is_special(token));
        preview.passes_to = (!has_bonus).then(|| self.game.after(self.seat));
    }
}
