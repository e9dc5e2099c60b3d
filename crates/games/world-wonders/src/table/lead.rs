//! The next gesture on the way to an action, for hints.

use super::Scene;
use super::control::{BACK, NUGGETS, button, nuggets_of, paid_with, settle};
use super::offers::{covering, placement};
use crate::Action;
use baize_pieces::Gesture;

impl Scene<'_> {
    pub fn lead(&self, action: &Action) -> Option<Gesture> {
        let back = Some(Gesture::Press(BACK.into()));
        let nuggets = nuggets_of(&mut action.clone()).map_or(0, |own| *own);
        if let Some(pending) = self.intent.pending {
            let is_same = paid_with(pending, nuggets) == *action;
            return if is_same {
                Some(Gesture::Press(settle(nuggets)))
            } else {
                back
            };
        }
        let is_half_built = !self.intent.parts.is_empty();
        let is_usual = nuggets == self.player().payments(self.price(*action)).start;
        if !is_usual && !self.must_ask(*action, self.intent.chooses_payment) {
            return if is_half_built {
                back
            } else {
                Some(Gesture::Press(NUGGETS.into()))
            };
        }
        let Action::Place { item, cells, .. } = *action else {
            return if is_half_built {
                back
            } else {
                Some(Gesture::Press(button(*action)))
            };
        };
        let offers = self.offers().into_iter().filter(|own| own.item == item);
        let mut gestures = offers.filter_map(|offer| {
            let (part, _) = *self.places_within(&offer, cells).first()?;
            // Of turns that cover the same cells, the prompt lists only one.
            let turn = self.places(&offer).iter().find(|own| own.0 == part)?.1;
            let at = placement(&covering(self.part(item, offer.part)), part, Some(turn))?;
            Some(Gesture::Place {
                piece: offer.id,
                at,
            })
        });
        gestures.next().or(back.filter(|_| is_half_built))
    }
}
