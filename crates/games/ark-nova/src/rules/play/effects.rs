//! The interpreter's first half: what an effect does as it begins.

use super::*;

impl Play<'_> {
    /// Carries an effect out, or prepares its question and asks it.
    pub(super) fn begin(&mut self, pending: Pending) {
        use Effect as E;
        let Pending { effect, cause, .. } = pending;
        let (seat, parts) = (self.seat(), self.parts);
        match effect {
            E::Gain(resource, amount) => self.gain(resource, self.zoo().value(amount), cause),
            E::Worker => self.hire(),
            E::Search(quarry) => self.search(quarry, cause),
            E::Charges(count) => {
                for _ in 0..count {
                    self.me().charges.extend(cause.card());
                }
            }
            E::Camouflage => {
                self.state.table.turn.waivers = self.state.table.turn.waivers.saturating_add(1)
            }
            // Flock is read while housing.
            E::Flock(_) | E::Helpful => {}
            E::Jumping(steps) => {
                self.advance_break(steps);
                self.gain(Resource::Money, steps.into(), cause);
            }
            E::Multiplier(Some(card)) => self.multiply(card),
            E::Sprint(cards) => (0..cards).for_each(|_| self.draw(cause)),
            E::SponsorMagnet => self.attract(|card| card.kind() == CardKind::Sponsor, cause),
            E::SeaAnimalMagnet => self.attract(|card| parts.icons(card)[Icon::Sea] > 0, cause),
            E::Venom(slots) => self.poison(slots),
            E::Constriction => self.constrict(),
            E::Pilfering(level) => {
                if level > 1 {
                    self.ask(E::Rob(Resource::Conservation), cause);
                }
                self.ask(E::Rob(Resource::Appeal), cause);
            }
            E::Publish(amount) => {
                let points = self.zoo().value(amount);
                self.gain(Resource::Conservation, points, cause);
                for rival in self.state.table.rivals(seat) {
                    self.give(rival, Resource::Money, points.saturating_mul(2), cause);
                }
            }
            E::Reef => {
                for card in (self.me().played & Cards::ANIMALS).iter() {
                    let reef = parts.animal(card).and_then(|animal| animal.reef);
                    self.queue_all(reef.as_slice(), Cause::Card(card));
                }
            }
            E::GoalCut => self.cut_goals(),
            E::Adapt(count) => {
                let mut drawn = 0;
                while drawn < count
                    && !self.private(seat).goals.is_full()
                    && let Some(goal) = self.top_goal()
                {
                    self.keep_goal(seat, goal);
                    drawn += 1;
                }
                if drawn > 0 {
                    self.ask(E::DiscardGoals(drawn), cause);
                }
            }
            E::Resistance if self.private(seat).goals.is_full() => {}
            E::Resistance => {
                self.private(seat).goal_choice = (0..2).map_while(|_| self.top_goal()).collect();
                self.ask(effect, cause);
            }
            E::Hunter(amount) | E::ScubaDive(amount) => {
                self.state.table.shown = self.top_cards(self.zoo().value(amount));
                if !self.state.table.shown.is_empty() {
                    self.report(Event::Showed { seat, cause });
                    self.ask(effect, cause);
                }
            }
            E::Perception(count) => {
                let cards = self.top_cards(count.into());
                self.look_at(cards, cause);
                self.ask(effect, cause);
            }
            E::Scavenging(count) => {
                let mut pile: Vec<Card> = self.state.discards.into();
                self.lots().shuffle(&mut pile);
                self.rummage(pile.into_iter().take(count.into()).collect(), cause);
                self.ask(effect, cause);
            }
            E::Adopt => {
                let is_pet = |&card: &Card| {
                    parts
                        .animal(card)
                        .is_some_and(|it| it.cubes_in(Tile::PettingZoo).is_some())
                };
                self.rummage(self.state.discards.iter().filter(is_pet).collect(), cause);
                self.ask(effect, cause);
            }
            E::FullThroated
            | E::Iconic(_)
            | E::Inventive(_)
            | E::MonkeyGang
            | E::Pack
            | E::Peacocking
            | E::Petting => self.begin(Pending::new(effect, cause)),
            E::Card(_)
            | E::Upgrade
            | E::Free(_)
            | E::FreeHouse
            | E::PartnerZoo
            | E::University
            | E::Action(_)
            | E::Assertion
            | E::Boost(_)
            | E::Clever
            | E::CutDown
            | E::Determination
            | E::Digging(_)
            | E::Dominance
            | E::ExtraShift
            | E::Glide(_)
            | E::Hypnosis
            | E::Mark
            | E::Marketing
            | E::Multiplier(None)
            | E::Posturing(_)
            | E::Pouch(_)
            | E::SharkAttack(_)
            | E::Snapping(_)
            | E::Sunbathing(_)
            | E::Symbiosis
            | E::Trade
            | E::ChargedMarketing
            | E::Donate
            | E::Expedition
            | E::Grow
            | E::Relocate(_)
            | E::Specialise
            | E::Place(_)
            | E::MoveIn(_)
            | E::Vacate(_)
            | E::CopyBonus
            | E::UpgradeOrWorker
            | E::Milestone(_)
            | E::Surplus
            | E::DiscardGoals(_)
            | E::Discard(_)
            | E::GlideReward
            | E::Uncover
            | E::SpendWild(_)
            | E::Release(..)
            | E::Rob(_)
            | E::Robbed(_)
            | E::Hypnotise(_)
            | E::Dismiss
            | E::TakeSponsor
            | E::TakeSmallAnimal
            | E::Snap(_)
            | E::OfferReputation
            | E::OfferAppeal
            | E::OfferClever
            | E::OfferHunter(_)
            | E::OfferSearch(_) => {
                self.state.table.asking.push(pending);
            }
        }
    }

    fn attract(&mut self, is_drawn: impl Fn(Card) -> bool, cause: Cause) {
        for (_, folder) in self
            .state
            .table
            .folders()
            .filter(|(_, it)| is_drawn(it.card))
        {
            self.take_from_display(folder.card, cause);
        }
    }
}
