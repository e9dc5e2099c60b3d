//! The tracks and their rewards, workers, bonus tiles, and what icons set off.

use super::*;
use crate::components::tracks::*;

impl Play<'_> {
    pub(super) fn gain(&mut self, resource: Resource, amount: u16, cause: Cause) {
        self.give(self.seat(), resource, amount, cause);
    }

    /// Only the current player is ever given anything that has rewards.
    pub(super) fn give(&mut self, seat: Seat, resource: Resource, amount: u16, cause: Cause) {
        let before = self.state.table.player(seat).amount(resource);
        let cap = match resource {
            Resource::Money => 9999,
            Resource::Appeal => MAX_APPEAL.into(),
            Resource::Conservation => MAX_CONSERVATION.into(),
            Resource::Reputation => self.zoo().reputation_cap().into(),
            Resource::XTokens => MAX_X_TOKENS.into(),
        };
        let wanted = before.saturating_add(amount);
        let after = wanted.min(cap).max(before);
        self.set(seat, resource, after, cause);
        if self.game.options.instant_end && self.state.table.player(seat).score() >= TARGET {
            self.state.table.touched_target = true;
        }
        let rewards: &[(u8, Effect)] = match resource {
            _ if self.state.table.phase == Phase::FinalCut => &[],
            Resource::Conservation => &CONSERVATION_REWARDS,
            Resource::Reputation => &REPUTATION_REWARDS,
            _ => &[],
        };
        let track = Cause::Track(resource);
        for &(_, reward) in rewards
            .iter()
            .filter(|(space, _)| (before + 1..=after).contains(&(*space).into()))
        {
            if reward != Effect::GoalCut || !self.state.table.goals_cut {
                self.queue(reward, track);
            }
        }
        if resource == Resource::Reputation && cap == u16::from(MAX_REPUTATION) && wanted > cap {
            let has_tile = self.state.table.surplus_tile.is_some();
            self.queue_gain(
                Resource::Appeal,
                (wanted - cap).min(99) as u8 - u8::from(has_tile),
                track,
            );
            if has_tile {
                self.queue(Effect::Surplus, track);
            }
        }
        if resource == Resource::Money && amount > 0 && seat == self.seat() {
            self.after_money();
        }
    }

    /// The alternate Sponsors card adds to the first money of its action.
    pub(super) fn after_money(&mut self) {
        if let Some(activity) = &mut self.state.table.turn.activity
            && let Some((Alternate::SponsorsMoney, upgraded)) = activity.twist()
        {
            activity.twisted = true;
            self.gain(
                Resource::Money,
                if upgraded { 5 } else { 3 },
                Cause::Action(ActionKind::Sponsors),
            );
        }
    }

    /// Takes as much as there is.
    pub(super) fn lose(&mut self, resource: Resource, amount: u8, cause: Cause) {
        let after = self.me().amount(resource).saturating_sub(amount.into());
        self.set(self.seat(), resource, after, cause);
    }

    fn set(&mut self, seat: Seat, resource: Resource, to: u16, cause: Cause) {
        let player = self.player(seat);
        let amount = to as i16 - player.amount(resource) as i16;
        match resource {
            Resource::Money => player.money = to,
            Resource::Appeal => player.appeal = to as u8,
            Resource::Conservation => player.conservation = to as u8,
            Resource::Reputation => player.reputation = to as u8,
            Resource::XTokens => player.x_tokens = to as u8,
        }
        if amount != 0 {
            self.report(Event::Gained {
                seat,
                resource,
                amount,
                cause,
            });
        }
    }

    /// A price, which the event of the purchase will name.
    pub(super) fn pay(&mut self, price: u8) {
        self.me().money = self.me().money.saturating_sub(price.into());
    }

    pub(super) fn advance_break(&mut self, steps: u8) {
        let (players, seat) = (self.game.options.players, self.seat());
        let table = &mut self.state.table;
        let steps = steps.min(break_steps(players) - table.break_steps);
        if players > 1 && steps > 0 {
            table.break_steps += steps;
            self.report(Event::BreakAdvanced { seat, steps });
            if self.state.table.break_steps == break_steps(players) {
                self.queue_gain(Resource::XTokens, 1, Cause::Break);
            }
        }
    }

    pub(super) fn hire(&mut self) {
        if self.me().workers < MAX_WORKERS {
            self.me().workers += 1;
            self.report(Event::Hired(self.seat()));
            if self.me().workers == MAX_WORKERS {
                self.queue_gain(
                    Resource::Conservation,
                    self.zoo().map.last_worker,
                    Cause::Worker,
                );
            }
        }
    }

    pub(super) fn take_tile(&mut self, tile: BonusTile) {
        let table = &mut self.state.table;
        if !table.milestones.iter_mut().any(|tiles| tiles.remove(tile)) {
            table.surplus_tile = None;
        }
        if tile.is_kept() {
            self.me().tiles.push(tile);
        }
        self.report(Event::TookTile {
            seat: self.seat(),
            tile,
        });
        self.queue_all(tile.at_once().as_slice(), Cause::BonusTile(tile));
    }

    pub(super) fn spend_tile(&mut self, tile: BonusTile) {
        self.me().tiles.remove(tile);
        self.report(Event::UsedTile {
            seat: self.seat(),
            tile,
        });
    }

    pub(super) fn spend_charge(&mut self, card: Card) {
        if let Some(at) = self.me().charges.iter().position(|it| *it == card) {
            self.me().charges.remove(at);
            self.report(Event::UsedCharge {
                seat: self.seat(),
                card,
            });
        }
    }

    /// Sets off every trigger for icons that have just entered the current zoo.
    pub(super) fn play_icons(&mut self, icons: Icons) {
        let (current, parts) = (self.seat(), self.parts);
        for seat in self.state.table.seats() {
            let sponsors = self.state.table.player(seat).played & Cards::SPONSORS;
            for (card, sponsor) in sponsors
                .iter()
                .filter_map(|it| Some((it, parts.sponsor(it)?)))
            {
                for &rule in &sponsor.ongoing {
                    let (effect, times) = match rule {
                        Ongoing::Any(icon, resource, amount) if seat != current => {
                            let amount = u16::from(amount) * u16::from(icons[icon]);
                            self.give(seat, resource, amount, Cause::Card(card));
                            continue;
                        }
                        _ if seat != current => continue,
                        Ongoing::Any(icon, resource, amount) => {
                            (Effect::gain(resource, amount), icons[icon].into())
                        }
                        Ongoing::Own(icon, effect) => (effect, icons[icon].into()),
                        Ongoing::NewKind(effect) => {
                            let now = self.zoo().icons();
                            let is_new = |&(icon, count): &(Icon, u8)| {
                                icon <= Icon::Europe && now[icon] == count
                            };
                            (effect, icons.iter().filter(is_new).count())
                        }
                        _ => continue,
                    };
                    (0..times).for_each(|_| self.queue(effect, Cause::Card(card)));
                }
            }
        }
    }
}
