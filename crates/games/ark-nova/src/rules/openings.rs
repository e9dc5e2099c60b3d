//! Choosing an action card: at the start of a turn, for a Multiplier, or as an extra action.

use super::action::{Action, Buy};
use super::fault::{Fault, Verdict};
use super::judge::{Judge, Sink, gather};
use super::pending::{Activity, Pending};
use super::player::TaskKind;
use super::table::Ask;
use crate::components::tracks::MAX_X_TOKENS;
use crate::components::*;
use baize_rules::{Seat, require};

impl Judge<'_> {
    /// Whose card would be used, if this one may be chosen now.
    fn card_owner(&self, ask: Ask, card: ActionKind) -> Result<Seat, Fault> {
        let seat = self.zoo.seat;
        match ask {
            Ask::Turn => Ok(seat),
            Ask::Again(using) => {
                require(using.kind == card, Fault::OnlyCard(using.kind)).map(|()| seat)
            }
            Ask::Effect(Pending { effect, .. }) => match effect {
                Effect::Determination => Ok(seat),
                Effect::Action(only) => require(only == card, Fault::OnlyCard(only)).map(|()| seat),
                Effect::Hypnotise(rival) => {
                    let is_near = self.zoo.table.player(rival).slot(card) <= 3;
                    require(is_near, Fault::OutOfReach(card)).map(|()| rival)
                }
                _ => Err(Fault::NotAsked),
            },
            _ => Err(Fault::NotAsked),
        }
    }

    pub(super) fn openings(&self, ask: Ask, sink: &mut Sink) {
        for card in ActionKind::ALL
            .into_iter()
            .filter(|&it| self.card_owner(ask, it).is_ok())
        {
            // These can do at any strength whatever they can do at a lower one.
            let only_widens = card != ActionKind::Animals && card != ActionKind::Cards;
            let mut is_legal = false;
            for x in 0..=self.zoo.player.x_tokens {
                if sink.is_full() {
                    return;
                }
                is_legal = (is_legal && only_widens) || self.check_perform(ask, card, x).is_ok();
                sink.add_if(is_legal, Action::Perform { card, x });
            }
            sink.add_if(self.check_take_x(ask, card).is_ok(), Action::TakeX(card));
        }
    }

    pub(super) fn check_take_x(&self, ask: Ask, card: ActionKind) -> Verdict {
        self.card_owner(ask, card)?;
        match ask {
            Ask::Again(using) => require(using.for_token, Fault::NoMixing)?,
            Ask::Effect(it) => require(it.effect == Effect::Determination, Fault::NoTokenAction)?,
            _ => {}
        }
        require(self.zoo.player.x_tokens < MAX_X_TOKENS, Fault::TokensFull)
    }

    pub(super) fn check_perform(&self, ask: Ask, card: ActionKind, x: u8) -> Verdict {
        let owner = self.card_owner(ask, card)?;
        require(
            !matches!(ask, Ask::Again(using) if using.for_token),
            Fault::NoMixing,
        )?;
        self.zoo.afford(Resource::XTokens, x)?;
        let holder = self.zoo.table.player(owner);
        let (held, strength) = (holder.card(card), holder.strength(card, x));
        require(strength > 0, Fault::TooWeak { need: 1, have: 0 })?;
        if matches!(card, ActionKind::Cards | ActionKind::Sponsors) {
            return Ok(());
        }
        let activity = Activity::new(self.zoo.parts, held, strength);
        let mut supposed = *self;
        supposed.zoo.borrowed = Some((card, held.upgraded));
        if activity.allowance(self.zoo.parts).reputation && !self.zoo.is_capped() {
            supposed.zoo.reputation += 1;
        }
        match supposed.has_step(&activity) {
            true => Ok(()),
            false => Err(supposed.hindrance(&activity)),
        }
    }

    /// What stands in the way of an action that has no first step.
    fn hindrance(&self, activity: &Activity) -> Fault {
        let zoo = &self.zoo;
        let fault = match activity.kind {
            ActionKind::Animals => {
                let in_reach: Cards = zoo.in_range().filter(|_| activity.upgraded).collect();
                let hand = self.own.hand & Cards::ANIMALS;
                let animals = if hand.is_empty() { in_reach } else { hand };
                let lack =
                    |card| (self.check_animal(activity, card).err()).unwrap_or(Fault::NoHome(card));
                // The animal that is nearest to being played.
                ((animals & Cards::ANIMALS).iter().map(lack)).min_by_key(|fault| match fault {
                    Fault::NoHome(_) => 0,
                    Fault::TooDear { .. } => 1,
                    _ => 2,
                })
            }
            ActionKind::Build => self.check_tile(activity, Tile::Pavilion, Buy::Usual).err(),
            _ => {
                let open = (TaskKind::ALL.into_iter())
                    .map(|task| (task, self.check_workers(activity, task, 0).err()));
                // Of the tasks that could be done, the one that takes the fewest workers.
                open.filter(|&(task, _)| task != TaskKind::Reputation || !zoo.is_capped())
                    .min_by_key(|&(task, _)| zoo.player.at_work[task as usize])
                    .and_then(|(_, fault)| fault)
            }
        };
        fault.unwrap_or(Fault::NothingToDo(activity.kind, activity.strength))
    }

    pub(super) fn has_step(&self, activity: &Activity) -> bool {
        !gather(1, |sink| self.steps(activity, sink)).is_empty()
    }
}
