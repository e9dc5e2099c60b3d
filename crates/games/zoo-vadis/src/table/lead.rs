//! The next gesture towards an action, for hints and the laws.

use super::answer::{price, repriced};
use super::control::Control;
use super::intend::PASSENGERS;
use super::{Scene, draft::Draft, terms::is_same_kind};
use crate::components::{Path, Species};
use crate::{Action, Bonus, Motion, Offer, Phase, Tokens};
use baize_pieces::Gesture;

impl Scene<'_> {
    pub fn lead(&self, action: &Action) -> Option<Gesture> {
        let control = match (action, &self.intent.draft) {
            (Action::Offer(offer) | Action::Counter(offer, _), Some(draft)) => {
                return self.lead_form(draft, offer);
            }
            (Action::CallFloor, Some(_)) => Control::CallFloor,
            (_, Some(_)) => Control::Back,
            (Action::Offer(offer), None) => {
                return self.lead_ask(offer).or(Some(Control::Deal.press()));
            }
            (Action::Counter(offer, _), None) => return self.lead_counter(offer),
            (Action::CallFloor, None) => Control::Deal,
            (Action::Pass, _) => Control::Pass,
            (Action::Accept(_), _) => Control::Accept,
            (Action::Decline(_), _) => Control::Decline,
            (Action::Bonus(Bonus::Skip), _) => Control::Skip,
            (Action::Bonus(Bonus::Recover), _) => Control::Recover,
            (Action::Bonus(bonus), _) if self.intent.breach == Some(*bonus) => Control::Go,
            (Action::Bonus(bonus), _) => return self.drag_for(bonus.motion()?.step),
            (Action::Announce(motion), _) => {
                let is_announced_anyway =
                    self.turn().phase == Phase::Opening && self.votes_beyond_reach(motion) == 0;
                if is_announced_anyway || self.intent.proposes {
                    return self.lead_drag(motion);
                }
                if self.intent.attempt.is_some() {
                    Control::Back
                } else {
                    Control::Propose
                }
            }
            (Action::Execute(motion, bribes), _) => return self.lead_execution(motion, *bribes),
            (Action::Signal(_), _) => return None,
        };
        Some(control.press())
    }

    fn lead_drag(&self, motion: &Motion) -> Option<Gesture> {
        let aids = &self.intent.aids;
        let mut species = Species::ALL.into_iter();
        if let Some(species) = species.find(|&species| aids.has(species) != motion.uses(species)) {
            return Some(Control::Tile(species).press());
        }
        let spaces = &self.game.board().spaces;
        let option =
            |space: Option<Path>| Some(1 + spaces.iter().position(|&other| Some(other) == space)?);
        let now = self.aided(motion.step);
        if now.hyena != motion.hyena {
            Some(Control::Lure.fill(option(motion.hyena)?))
        } else if now.marmoset != motion.marmoset {
            Some(Control::Fetch.fill(option(motion.marmoset)?))
        } else if now.rhino != motion.rhino {
            Some(Control::Passenger.fill(PASSENGERS.iter().position(|&who| who == motion.rhino)?))
        } else {
            self.drag_for(motion.step)
        }
    }

    fn lead_execution(&self, motion: &Motion, bribes: Tokens) -> Option<Gesture> {
        let attempt = self
            .intent
            .attempt
            .filter(|attempt| attempt.motion == *motion && bribes.holds(attempt.bribes));
        let Some(attempt) = attempt else {
            return self.lead_drag(motion);
        };
        Some(match bribes.minus(attempt.bribes).values().next() {
            None => Control::Go.press(),
            Some(value) if self.next_bribe(&attempt) == Some(Tokens::of(value, 1)) => {
                Control::Bribe.press()
            }
            Some(value) => Control::BribeToken.fill(usize::from(value) - 1),
        })
    }

    /// The short way, if the offer is one that a callout can make.
    fn lead_ask(&self, offer: &Offer) -> Option<Gesture> {
        let (attempt, (_, wanted)) = (
            self.intent.attempt.filter(|_| self.is_moving())?,
            price(offer),
        );
        self.favours(&attempt).into_iter().find_map(|favour| {
            let mut priced = attempt;
            let old = std::mem::replace(
                &mut priced.prices[favour.seat.index()][usize::from(favour.is_tile)],
                wanted,
            );
            let gesture = if old == wanted {
                Control::Ask(favour).press()
            } else {
                Control::Price(favour).fill(wanted.into())
            };
            (self.ask(&priced, favour) == *offer).then_some(gesture)
        })
    }

    fn lead_counter(&self, offer: &Offer) -> Option<Gesture> {
        let (open, (_, wanted)) = (&self.turn().thread.as_ref()?.open, price(offer));
        Some(if repriced(open, wanted) != *offer {
            Control::Rewrite.press()
        } else if self.counter_price(open) == wanted {
            Control::Counter.press()
        } else {
            Control::CounterPrice.fill(wanted.into())
        })
    }

    fn lead_form(&self, draft: &Draft, offer: &Offer) -> Option<Gesture> {
        if draft.partner != offer.to {
            return Some(
                Control::Partner.fill(self.partners().iter().position(|&seat| seat == offer.to)?),
            );
        }
        for (side, wanted) in [&offer.give, &offer.get].into_iter().enumerate() {
            let terms = &draft.sides[side];
            let row = terms.iter().zip(wanted).take_while(|(a, b)| a == b).count();
            match (terms.get(row), wanted.get(row)) {
                (None, None) => {}
                (None, Some(&wanted)) => {
                    let kinds = self.terms_to_add(draft, side);
                    return Some(
                        Control::AddTerm(side)
                            .fill(kinds.iter().position(|&term| is_same_kind(term, wanted))?),
                    );
                }
                (Some(&term), Some(&wanted)) if is_same_kind(term, wanted) => {
                    let mut dials = self
                        .game
                        .dials(term)
                        .into_iter()
                        .zip(self.game.dials(wanted))
                        .enumerate();
                    let (dial, (_, wanted)) =
                        dials.find(|(_, (now, wanted))| now.value() != wanted.value())?;
                    return Some(Control::Dial(side, row, dial).fill(wanted.value()? as usize));
                }
                (Some(_), _) => return Some(Control::Remove(side, row).press()),
            }
        }
        if draft.offer().motion != offer.motion {
            let motions = self.motions_to_name(draft);
            return Some(
                Control::Motion.fill(
                    motions
                        .iter()
                        .position(|&motion| Some(motion) == offer.motion)?,
                ),
            );
        }
        Some(Control::Send.press())
    }
}
