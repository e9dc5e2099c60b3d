//! The guided game at the table: one gesture is marked, and it is the only one that is taken.

use super::{Session, session::Turn};
use baize_host::Guidance;
use baize_pieces::{Gesture, Prompt, Refusal, Way};

impl Session {
    /// The step of the guide that the table has reached.
    pub fn guidance(&self) -> Option<&Guidance> {
        self.guidance.as_ref()
    }

    /// The gesture that the guide asks for now.
    pub fn marked(&self) -> Option<&Gesture> {
        self.marked.as_ref().filter(|_| self.turn.is_some())
    }

    pub fn leave_guide(&mut self) {
        (self.guidance, self.marked, self.refusal) = (None, None, None);
        self.link.leave_guide();
    }

    pub(super) fn follow_guide(&mut self, turn: &mut Turn) {
        self.guidance = self.link.guidance();
        let action = self.guidance.as_ref().and_then(|own| own.action.as_ref());
        self.marked = action.and_then(|action| self.presenter.gesture_for(turn.seat, action));
        if let Some(marked) = &self.marked {
            narrow(&mut turn.prompt, marked);
        }
    }

    /// A gesture that breaks the rules is left for them to refuse, since that teaches too.
    pub(super) fn keep_to_guide(&self, gesture: &Gesture) -> Result<(), Refusal> {
        let (Some(marked), Some(turn)) = (self.marked(), &self.turn) else {
            return Ok(());
        };
        let is_marked = match (marked, gesture) {
            (Gesture::Move { piece, to }, Gesture::Move { piece: own, to: at }) => {
                to == at && turn.prompt.way(Some(piece)) == turn.prompt.way(Some(own))
            }
            // An amount is reached a step at a time.
            (Gesture::Fill { field, .. }, Gesture::Fill { field: own, .. }) => field == own,
            _ => marked == gesture,
        };
        if is_marked || self.presenter.preview(turn.seat, gesture).is_err() {
            return Ok(());
        }
        Err(Guidance::refusal())
    }
}

/// Leaves only the marked place lit, and puts its way first, so that a click there is enough.
fn narrow(prompt: &mut Prompt, marked: &Gesture) {
    prompt.lit.clear();
    (prompt.countdown).take_if(|button| Gesture::Press(button.clone()) != *marked);
    let is_its_way = |way: &Way| marked.piece().is_some_and(|own| way.pieces().contains(own));
    let index = prompt.ways.iter().position(is_its_way);
    prompt.has_no_usual_way |= index.is_none();
    let Some(index) = index else { return };
    prompt.ways[..=index].rotate_right(1);
    match (&mut prompt.ways[0], marked) {
        (Way::Move { to, wrong, .. }, Gesture::Move { to: spot, .. }) => {
            wrong.extend(to.extract_if(.., |other| other != spot));
        }
        (Way::Place { at, .. }, Gesture::Place { at: place, .. }) => *at = vec![*place],
        (Way::Trace { paths, .. }, Gesture::Trace { path, .. }) => {
            paths.retain(|other| path.starts_with(other));
        }
        _ => {}
    }
}
