//! An offer that is being drawn up on the form.

use super::control::Control;
use super::{Scene, terms::needs_motion};
use crate::rules::offer::MAX_TERMS;
use crate::{Action, Motion, Offer, Term};
use baize_pieces::Seat;

#[derive(Clone, Debug)]
pub struct Draft {
    pub author: Seat,
    pub partner: Seat,
    /// It is part of the offer only if some term depends on it.
    pub motion: Option<Motion>,
    /// The author's terms, and the partner's.
    pub sides: [Vec<Term>; 2],
}

impl Draft {
    pub fn blank(author: Seat, partner: Seat, motion: Option<Motion>) -> Self {
        Self {
            author,
            partner,
            motion,
            sides: Default::default(),
        }
    }

    pub fn of(author: Seat, offer: Offer) -> Self {
        Self {
            author,
            partner: offer.to,
            motion: offer.motion,
            sides: [offer.give, offer.get],
        }
    }

    pub fn needs_motion(&self) -> bool {
        self.sides.iter().flatten().copied().any(needs_motion)
    }

    /// A side's giver and taker.
    pub fn parties(&self, side: usize) -> (Seat, Seat) {
        [(self.author, self.partner), (self.partner, self.author)][side]
    }

    pub fn offer(&self) -> Offer {
        let [give, get] = self.sides.clone();
        Offer {
            to: self.partner,
            motion: self.motion.filter(|_| self.needs_motion()),
            give,
            get,
        }
    }
}

impl Scene<'_> {
    pub fn open_draft(&mut self, partner: Option<Seat>) {
        let mover = self.turn().mover;
        let usual = if self.seat == mover {
            self.game.after(mover)
        } else {
            mover
        };
        self.intent.draft = Some(Draft::blank(
            self.seat,
            partner.unwrap_or(usual),
            self.motion_in_hand(),
        ));
    }

    /// The motion that the table is talking about.
    pub fn motion_in_hand(&self) -> Option<Motion> {
        (self.intent.attempt.map(|attempt| attempt.motion)).or(self
            .turn()
            .announced
            .last()
            .copied())
    }

    pub fn sending(&self, draft: &Draft) -> Action {
        match self.turn().thread {
            Some(_) => Action::Counter(draft.offer(), None),
            None => Action::Offer(draft.offer()),
        }
    }

    pub fn partners(&self) -> Vec<Seat> {
        self.game.clockwise(self.seat).skip(1).collect()
    }

    /// Those on the table first, and then every one that uses no ability.
    pub fn motions_to_name(&self, draft: &Draft) -> Vec<Motion> {
        let (turn, mut motions) = (self.turn(), Vec::new());
        let on_the_table = self
            .motion_in_hand()
            .into_iter()
            .chain(turn.announced.iter().copied());
        let plain = self.game.motions(&self.state.zoo, turn.mover, 0);
        for motion in on_the_table.chain(plain).chain(draft.motion) {
            if !motions.contains(&motion) {
                motions.push(motion);
            }
        }
        motions
    }

    pub fn terms_to_add(&self, draft: &Draft, side: usize) -> Vec<Term> {
        let ((giver, taker), mut terms) = (draft.parties(side), self.game.fresh_terms());
        terms.retain(|&term| {
            draft.sides[side].len() < MAX_TERMS
                && self
                    .game
                    .check_term(&self.state, giver, taker, term)
                    .is_ok()
                && (term != Term::Lend || self.game.options.abilities)
        });
        terms
    }

    /// The draft after one of the form's controls has been used.
    pub fn edited(&self, control: Control, value: u32) -> Option<Draft> {
        let (mut draft, index) = (self.intent.draft.clone()?, value as usize);
        match control {
            Control::Partner => draft.partner = *self.partners().get(index)?,
            Control::Motion => draft.motion = Some(*self.motions_to_name(&draft).get(index)?),
            Control::AddTerm(side) => {
                let term = *self.terms_to_add(&draft, side).get(index)?;
                draft.sides[side].push(term);
            }
            Control::Remove(side, row) if row < draft.sides[side].len() => {
                draft.sides[side].remove(row);
            }
            Control::Dial(side, row, dial) => {
                let term = draft.sides[side].get_mut(row)?;
                *term = self.game.dials(*term).get(dial)?.set(value)?;
            }
            _ => return None,
        }
        Some(draft)
    }
}
