//! An action card from being chosen to going back to slot 1.

use super::*;
use crate::rules::action::Buy;
use crate::rules::pending::{Activity, Stage, Using};

impl Play<'_> {
    /// Begins a `Perform` or `TakeX` with a card of `owner`'s.
    pub(super) fn open(&mut self, action: Action, owner: Seat) {
        let (card, x) = match action {
            Action::Perform { card, x } => (card, Some(x)),
            Action::TakeX(card) => (card, None),
            _ => return,
        };
        let (seat, cause) = (self.seat(), Cause::Action(card));
        let table = &mut self.state.table;
        let held = table.players[owner.index()].card_mut(card);
        if let Some(using) = &mut table.turn.using {
            using.repeats -= 1;
            held.multipliers = held.multipliers.saturating_sub(1);
        } else {
            let repeats = if owner == seat { held.multipliers } else { 0 };
            table.turn.using = Some(Using {
                kind: card,
                owner,
                repeats,
                for_token: x.is_none(),
            });
            // Effects of an earlier action that are still unresolved wait for this one too.
            table.after.append(&mut table.pool);
        }
        (table.turn.acted, table.turn.gardened) = (true, false);
        let held = *held;
        let Some(x) = x else {
            self.me().x_tokens += 1;
            return self.report(Event::Rested { seat, card });
        };
        let strength = self.player(owner).strength(card, x);
        let activity = Activity::new(self.parts, held, strength);
        self.me().x_tokens -= x;
        self.state.table.turn.activity = Some(activity);
        self.report(Event::Performed {
            seat,
            card,
            owner,
            strength,
            x,
        });
        if card == ActionKind::Cards {
            self.advance_break(2);
        }
        if activity.allowance(self.parts).reputation && !self.zoo().is_capped() {
            self.queue(Effect::OfferReputation, cause);
        }
        let twist = match activity.twist() {
            Some((Alternate::CardsDigging, upgraded)) => Effect::Digging(1 + u8::from(upgraded)),
            Some((Alternate::CardsClever, false)) => Effect::OfferClever,
            Some((Alternate::CardsClever, true)) => Effect::Clever,
            Some((Alternate::AnimalsHunter, upgraded)) => {
                Effect::OfferHunter(if upgraded { 6 } else { 4 })
            }
            Some((Alternate::AnimalsMark, _)) => Effect::Mark,
            _ => return,
        };
        self.queue(twist, cause);
    }

    /// The action is updated before the step is carried out, which may report it or change it.
    fn update(&mut self, change: impl FnOnce(&mut Activity)) {
        if let Some(activity) = &mut self.state.table.turn.activity {
            change(activity);
        }
    }

    /// Counts one step that used so much of the action.
    fn spend(&mut self, amount: u8) {
        self.update(|it| {
            (it.left, it.done) = (it.left.saturating_sub(amount), it.done.saturating_add(1))
        });
    }

    pub(super) fn take_step(&mut self, action: Action) {
        let Some(activity) = self.state.table.turn.activity else {
            return;
        };
        let (seat, cause, upgraded) =
            (self.seat(), Cause::Action(activity.kind), activity.upgraded);
        let judge = self.judge(seat);
        match action {
            Action::Deck => {
                self.spend(1);
                self.draw(cause);
            }
            Action::Card(card) => {
                self.spend(1);
                self.take_from_display(card, cause);
            }
            Action::Snap(card) => {
                self.spend(u8::MAX);
                self.update(|it| it.stage = Stage::Closed);
                self.take_from_display(card, cause);
                if let snaps @ 2.. = activity.allowance(self.parts).snap {
                    self.ask(Effect::Snap(snaps - 1), cause);
                }
            }
            Action::Build { tile, hexes, buy } => {
                let price = judge.building_price(&activity, tile, hexes, buy);
                let is_cleared = matches!(activity.twist(), Some((Alternate::BuildTerrain, _)))
                    && !hexes.is_within(judge.zoo.map.land());
                self.spend(if buy == Buy::Usual { hexes.len() } else { 0 });
                self.update(|it| {
                    it.twisted |= is_cleared || buy == Buy::Extra;
                    it.copied |= buy == Buy::Copy;
                    if buy == Buy::Usual && !it.bought.contains(tile) {
                        it.bought.push(tile);
                    }
                });
                self.place(tile, hexes, Some(price));
                self.queue_gain(Resource::Money, 2 * u8::from(is_cleared && upgraded), cause);
            }
            Action::Animal { card, home } => {
                let waivers = judge.check_animal(&activity, card).unwrap_or_default();
                let is_small = self
                    .parts
                    .animal(card)
                    .is_some_and(|it| it.class() == Class::Small);
                self.spend(if waivers.twist { u8::MAX } else { 1 });
                self.update(|it| (it.all_small, it.waivers) = (it.all_small && is_small, 0));
                self.state.table.turn.waivers -= waivers.camouflage;
                if waivers.tile {
                    self.spend_tile(BonusTile::Waivers);
                }
                self.play_animal(card, home, &activity);
            }
            Action::UseTile(tile) => {
                self.update(|it| it.waivers = 3);
                self.spend_tile(tile);
            }
            Action::Task { task, extra } => {
                let (value, workers) = judge
                    .check_workers(&activity, task.kind(), extra)
                    .unwrap_or_default();
                self.spend(value);
                self.update(|it| {
                    it.tasks[task.kind() as usize] = true;
                    it.stage = if upgraded { Stage::Main } else { Stage::Closed };
                });
                self.work(task, workers, &activity);
                if activity.twist() == Some((Alternate::AssociationXToken, false))
                    && activity.strength > value
                {
                    self.queue_gain(Resource::XTokens, 1, cause);
                }
            }
            Action::Donate => {
                let price = judge.donation_in(&activity);
                self.update(|it| it.stage = Stage::Closed);
                self.donate(price);
            }
            Action::Switch => {
                self.update(|it| (it.stage, it.twisted) = (Stage::Closed, true));
                self.queue(
                    if upgraded {
                        Effect::Card(1)
                    } else {
                        Effect::Determination
                    },
                    cause,
                );
            }
            Action::Sponsor(card) => {
                let level = self.parts.sponsor(card).map_or(0, |it| judge.zoo.level(it));
                self.spend(if upgraded { level } else { u8::MAX });
                self.play_sponsor(card, 0);
            }
            Action::Fundraise => {
                self.spend(u8::MAX);
                self.update(|it| it.took_money = true);
                self.advance_break(activity.strength);
                self.gain(
                    Resource::Money,
                    u16::from(activity.strength) << u8::from(upgraded),
                    cause,
                );
            }
            Action::Trade(trade) => {
                self.update(|it| it.twisted = true);
                self.trade(trade, cause);
            }
            Action::Lower(card) => {
                self.update(|it| (it.twisted, it.left) = (true, it.left.saturating_add(2)));
                self.discard(seat, card, cause);
            }
            Action::Sell(card) => {
                self.update(|it| it.twisted = true);
                self.discard(seat, card, cause);
                match activity.twist() {
                    Some((Alternate::SponsorsSwap, false)) => self.ask(Effect::TakeSponsor, cause),
                    Some((Alternate::SponsorsSwap, true)) => {
                        self.update(|it| it.left = 0);
                        self.ask(Effect::Marketing, cause);
                    }
                    _ => self.gain(Resource::Money, 4, cause),
                }
            }
            _ => self.close_stage(),
        }
    }

    /// Whether the player is asked for another step.
    pub(super) fn goes_on(&self, activity: &Activity) -> bool {
        let judge = self.judge(self.seat());
        // The harbor or a kept tile might yet make a step possible.
        let has_scope = match activity.kind {
            ActionKind::Cards => false,
            ActionKind::Association => true,
            ActionKind::Build if !activity.upgraded => {
                (activity.extra_tile().is_some() && !activity.twisted)
                    || (judge.zoo.has(Perk::SecondCopy) && !activity.copied)
            }
            _ => activity.left > 0,
        };
        let has_asides = || {
            judge.may_have_asides()
                || judge.zoo.player.tiles.contains(BonusTile::ExtraShift)
                    && activity.kind == ActionKind::Association
        };
        activity.stage != Stage::Closed
            && (judge.hides_hand(Ask::Act(*activity))
                || (has_scope && has_asides())
                || judge.has_step(activity))
    }

    pub(super) fn close_stage(&mut self) {
        let Some(activity) = self.state.table.turn.activity else {
            return;
        };
        let encore = self.zoo().perk(Perk::SmallEncore);
        self.update(|it| it.stage = Stage::Closed);
        match (activity.stage, activity.kind, encore) {
            (Stage::Closed, ..) => self.state.table.turn.activity = None,
            (Stage::Encore, _, Some(sponsor)) => {
                self.ask(Effect::TakeSmallAnimal, Cause::Card(sponsor))
            }
            (_, ActionKind::Animals, Some(_)) if activity.done > 0 && activity.all_small => {
                self.update(|it| (it.stage, it.left) = (Stage::Encore, 1));
            }
            (_, ActionKind::Cards, _) => {
                if let count @ 1.. = activity.allowance(self.parts).discard {
                    self.ask(Effect::Discard(count), Cause::Action(ActionKind::Cards));
                }
            }
            _ => {}
        }
    }

    pub(super) fn put_back(&mut self) {
        let Some(Using {
            kind: card, owner, ..
        }) = self.state.table.turn.using.take()
        else {
            return;
        };
        let held = self.player(owner).card_mut(card);
        let had_venom = held.venom;
        (held.venom, held.constricted) = (false, false);
        self.state.table.turn.used_venom |= had_venom && owner == self.seat();
        self.player(owner).shift(card, 1);
        self.report(Event::Shifted {
            seat: owner,
            card,
            slot: 1,
            cause: None,
        });
    }
}
