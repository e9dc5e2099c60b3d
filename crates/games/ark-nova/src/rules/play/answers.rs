//! The interpreter's second half: what each answer to an effect does.

use super::*;
use crate::rules::action::Trade;

impl Pending {
    /// How many picks it allows in all.
    pub fn picks(&self) -> u8 {
        use Effect::*;
        match self.effect {
            Card(count) | Digging(count) | Glide(count) | Pouch(count) | SharkAttack(count)
            | Snapping(count) | Snap(count) | Sunbathing(count) | Discard(count)
            | DiscardGoals(count) | SpendWild(count) => count,
            Perception(count) => count / 2,
            MoveIn(_) => u8::MAX,
            _ => 1,
        }
    }
}

impl Play<'_> {
    pub(super) fn answer(&mut self, mut pending: Pending, action: Action) {
        let Pending { effect, cause, .. } = pending;
        if let Effect::Relocate(_) = effect {
            return self.relocate(action);
        }
        if action == Action::Refill {
            // Once between two snaps, since empty piles would leave the gap open for ever.
            if let Some(snapping) = self.state.table.asking.last_mut() {
                snapping.tally = snapping.done;
            }
            return self.refill();
        }
        if let (Effect::SharkAttack(_), Action::Card(card)) = (effect, action) {
            pending.tally = pending
                .tally
                .saturating_add(self.parts.animal(card).map_or(0, |it| it.appeal));
        }
        // It leaves the stack first if this is its last pick, as the pick may ask something new.
        pending.done = pending.done.saturating_add(1);
        let is_last = action == Action::Done || pending.done >= pending.picks();
        self.state.table.asking.pop();
        if !is_last {
            self.state.table.asking.push(pending);
        }
        self.carry_out(effect, cause, action);
        if is_last {
            self.close(pending);
        }
    }

    fn carry_out(&mut self, effect: Effect, cause: Cause, action: Action) {
        use Effect as E;
        let seat = self.seat();
        match (effect, action) {
            (_, Action::Card(card)) => self.pick_card(effect, cause, card),
            (_, Action::Choose(chosen)) => self.choose(effect, cause, chosen),
            (_, Action::Deck) => self.draw(cause),
            (E::Hypnotise(owner), Action::Perform { .. }) => self.open(action, owner),
            (_, Action::Perform { .. } | Action::TakeX(_)) => self.open(action, seat),
            (E::Grow, Action::Place { tile, hexes }) => self.enlarge(tile, hexes, cause),
            (_, Action::Place { tile, hexes }) => {
                self.place(tile, hexes, None);
                // What a placement gives may be resolved before the next.
                if let E::Posturing(count @ 2..) = effect {
                    self.queue(E::Posturing(count - 1), cause);
                }
            }
            (_, Action::Building(hex)) => self.cut_down(hex, cause),
            (_, Action::Vacate(home)) => cause
                .card()
                .into_iter()
                .for_each(|card| self.vacate(card, home)),
            (E::Upgrade, Action::ActionCard(card)) => {
                self.me().card_mut(card).upgraded = true;
                self.report(Event::Upgraded { seat, card });
            }
            (_, Action::ActionCard(card)) => self.multiply(card),
            (_, Action::Shift { card, slot }) => {
                self.me().shift(card, slot);
                self.report(Event::Shifted {
                    seat,
                    card,
                    slot,
                    cause: Some(cause),
                });
            }
            (_, Action::PartnerZoo(continent)) => self.take_partner(continent, false),
            (_, Action::University(university)) => self.take_university(university, false),
            (_, Action::Recall(task)) => {
                self.me().at_work[task as usize] -= 1;
                self.report(Event::Recalled { seat, task });
            }
            (_, Action::Sponsor(card)) => {
                if let (E::ChargedMarketing, Cause::Card(stable)) = (effect, cause) {
                    self.spend_charge(stable);
                }
                let level = self
                    .parts
                    .sponsor(card)
                    .map_or(0, |it| self.zoo().level(it));
                self.play_sponsor(card, level);
            }
            (E::Resistance, Action::Goal(goal)) => {
                self.private(seat).goal_choice.remove(goal);
                self.keep_goal(seat, goal);
            }
            (_, Action::Goal(goal)) => self.return_goal(seat, goal),
            (_, Action::Trade(trade)) => self.trade(trade, cause),
            (_, Action::Donate) => self.donate(self.zoo().donation_price(0)),
            (_, Action::BonusTile(tile)) => self.take_tile(tile),
            (_, Action::UseTile(tile)) => self.spend_tile(tile),
            (_, Action::Edge(space)) => self.uncover(space),
            (E::Hypnosis, Action::Rival(rival)) => self.queue(E::Hypnotise(rival), cause),
            (_, Action::Rival(rival)) => self.ask(E::Robbed(rival), cause),
            (E::Robbed(victim), Action::GiveMoney | Action::GiveCard) => {
                self.pilfer(victim, action == Action::GiveCard);
            }
            _ => {}
        }
    }

    fn pick_card(&mut self, effect: Effect, cause: Cause, card: Card) {
        use Effect as E;
        let seat = self.seat();
        match effect {
            E::Digging(_) if self.private(seat).hand.contains(card) => {
                self.discard(seat, card, cause);
                self.draw(cause);
            }
            E::Digging(_) => {
                self.clear(card, cause);
                self.refill();
            }
            E::SharkAttack(_) => self.clear(card, cause),
            E::Mark => {
                let folders = self.state.table.display.iter_mut().flatten();
                folders
                    .filter(|it| it.card == card)
                    .for_each(|it| it.mark = Some(seat));
                self.report(Event::Marked { seat, card });
            }
            E::Discard(_) => self.discard(seat, card, cause),
            E::Sunbathing(_) => {
                self.discard(seat, card, cause);
                self.gain(Resource::Money, 4, cause);
            }
            E::Glide(_) => {
                self.discard(seat, card, cause);
                (0..self.parts.icons(card)[Icon::Sea])
                    .for_each(|_| self.queue(E::GlideReward, cause));
            }
            E::Pouch(_) => self.pouch(card, cause),
            E::Hunter(_) | E::ScubaDive(_) | E::Assertion | E::Dominance => {
                self.state.table.shown.remove(card);
                self.state.table.spare_projects.remove(card);
                self.keep_seen(seat, card, cause);
            }
            E::Perception(_) | E::Scavenging(_) | E::Adopt => {
                self.private(seat).looking.remove(card);
                self.keep_unseen(card, cause);
            }
            E::Release(..) => {
                self.remove_from_zoo(card);
                self.lose(
                    Resource::Appeal,
                    self.parts.animal(card).map_or(0, |it| it.appeal),
                    Cause::Card(card),
                );
                self.ask(E::Vacate(None), Cause::Card(card));
            }
            E::Dismiss => {
                self.remove_from_zoo(card);
                self.queue_gain(Resource::Conservation, 1, cause);
            }
            E::SpendWild(_) => {
                self.state.table.handled.insert(card);
                self.spend_charge(card);
            }
            E::MoveIn(tile) => self.move_in(card, tile),
            _ => self.take_from_display(card, cause),
        }
    }

    fn choose(&mut self, effect: Effect, cause: Cause, chosen: Effect) {
        let seat = self.seat();
        match (effect, chosen) {
            (Effect::OfferAppeal | Effect::OfferClever, _) => self.lose(Resource::Money, 2, cause),
            (Effect::OfferHunter(_), _) => {
                self.state.table.flashed = self.private(seat).hand;
                self.report(Event::ShowedHand(seat));
                self.state.table.flashed = Cards::NONE;
            }
            (Effect::Specialise, Effect::Search(Quarry::Class(class))) => {
                self.me().specialty = Some(class);
                self.report(Event::Specialised { seat, class });
            }
            _ => {}
        }
        // What is copied takes its turn in the pool, or after the action, like the original.
        if matches!(effect, Effect::Symbiosis | Effect::CopyBonus) {
            self.queue(chosen, cause);
        } else {
            self.begin(Pending::new(chosen, cause));
        }
    }

    pub(super) fn trade(&mut self, trade: Trade, cause: Cause) {
        let [(paid, price), (gained, amount)] = trade.terms();
        self.lose(paid, price, cause);
        self.gain(gained, amount.into(), cause);
    }

    /// Puts away whatever an effect leaves over.
    fn close(&mut self, pending: Pending) {
        use Effect as E;
        let seat = self.seat();
        match pending.effect {
            E::SharkAttack(_) => {
                self.queue_gain(Resource::Appeal, pending.tally / 2, pending.cause)
            }
            E::MoveIn(_) | E::SpendWild(_) => self.state.table.handled = Cards::NONE,
            E::Resistance => self
                .private(seat)
                .goal_choice
                .iter()
                .for_each(|it| self.return_goal(seat, it)),
            E::Hunter(_) | E::ScubaDive(_) | E::Perception(_) | E::Scavenging(_) | E::Adopt => {
                let rest = std::mem::take(&mut self.state.table.shown)
                    | std::mem::take(&mut self.private(seat).looking);
                self.state.discards = self.state.discards | rest;
                self.report(Event::PutAway);
            }
            _ => {}
        }
    }
}
