//! The legal steps of the five actions.

use super::action::{Action, Task, Trade};
use super::fault::{Fault, Verdict};
use super::judge::{Judge, Sink};
use super::pending::{Activity, Stage};
use super::player::TaskKind;
use super::terms::{at_least, has_twist_waiver};
use crate::components::tracks::MAX_WORKERS;
use crate::components::*;
use baize_rules::require;

impl Judge<'_> {
    pub(super) fn steps(&self, activity: &Activity, sink: &mut Sink) {
        let (zoo, hand) = (&self.zoo, self.own.hand);
        let legal = |action: &Action| self.check_step(activity, *action).is_ok();
        let playable = || {
            if activity.upgraded {
                hand | zoo.in_range().collect()
            } else {
                hand
            }
        };
        match activity.kind {
            ActionKind::Cards => {
                let display = zoo.table.folders().map(|(_, folder)| folder.card);
                let picks = display.flat_map(|card| [Action::Card(card), Action::Snap(card)]);
                sink.add([Action::Deck].into_iter().chain(picks).filter(legal));
            }
            ActionKind::Build => {
                for (tile, buy) in self.tiles_on_sale(activity) {
                    if sink.is_full() {
                        return;
                    }
                    let site = self.build_site(activity, tile);
                    let is_paid = |&hexes: &Hexes| {
                        zoo.player.money >= self.building_price(activity, tile, hexes, buy).into()
                    };
                    sink.add(site.places().filter(is_paid).map(|hexes| Action::Build {
                        tile,
                        hexes,
                        buy,
                    }));
                }
            }
            ActionKind::Animals => {
                for card in (playable() & Cards::ANIMALS).iter() {
                    if !sink.is_full() && self.check_animal(activity, card).is_ok() {
                        sink.add(
                            zoo.homes(card)
                                .into_iter()
                                .map(|home| Action::Animal { card, home }),
                        );
                    }
                }
                if !sink.out.is_empty() {
                    sink.add(
                        [Action::UseTile(BonusTile::Waivers)]
                            .into_iter()
                            .filter(legal),
                    );
                }
            }
            ActionKind::Association => {
                let most = if self.takes_extras(activity) {
                    zoo.player.active_workers()
                } else {
                    1
                };
                for (kind, extra) in TaskKind::ALL
                    .into_iter()
                    .flat_map(|it| (0..most).map(move |n| (it, n)))
                {
                    if self.check_workers(activity, kind, extra).is_err() {
                        continue;
                    }
                    let mut add = |tasks: &mut dyn Iterator<Item = Task>| {
                        sink.add(tasks.map(|task| Action::Task { task, extra }).filter(legal));
                    };
                    match kind {
                        TaskKind::Reputation => add(&mut [Task::Reputation].into_iter()),
                        TaskKind::PartnerZoo => {
                            add(&mut Icon::CONTINENTS.into_iter().map(Task::PartnerZoo))
                        }
                        TaskKind::University => {
                            add(&mut University::ALL.into_iter().map(Task::University))
                        }
                        TaskKind::Project => {
                            let posted: Cards = zoo.table.projects().map(|it| it.card).collect();
                            let projects = (posted | playable() & Cards::PROJECTS).iter();
                            let slots =
                                |project| (1..=3).map(move |slot| Task::Support { project, slot });
                            add(&mut projects.flat_map(slots).chain([Task::Hire]));
                        }
                    }
                }
                sink.add([Action::Donate, Action::Switch].into_iter().filter(legal));
            }
            ActionKind::Sponsors => {
                let sponsors = (playable() & Cards::SPONSORS).iter().map(Action::Sponsor);
                sink.add(
                    [Action::Fundraise]
                        .into_iter()
                        .chain(sponsors)
                        .filter(legal),
                );
                if activity.twist().is_some() {
                    let discards = hand
                        .iter()
                        .flat_map(|card| [Action::Sell(card), Action::Lower(card)]);
                    sink.add(
                        Trade::ALL
                            .map(Action::Trade)
                            .into_iter()
                            .chain(discards)
                            .filter(legal),
                    );
                }
            }
        }
    }

    pub fn check_step(&self, activity: &Activity, action: Action) -> Result<(), Fault> {
        use ActionKind::*;
        let zoo = &self.zoo;
        let is_side_two = require(activity.upgraded, Fault::NeedsUpgrade(activity.kind));
        match (activity.kind, action) {
            (Cards, Action::Deck) => require(activity.left > 0, Fault::NotAsked),
            (Cards, Action::Card(card)) => {
                require(activity.left > 0, Fault::NotAsked)?;
                is_side_two.and(self.check_in_range(card))
            }
            (Cards, Action::Snap(card)) => {
                require(activity.done == 0, Fault::NotAsked)?;
                let snaps = |&strength: &u8| {
                    Activity {
                        strength,
                        ..*activity
                    }
                    .allowance(zoo.parts)
                    .snap
                        > 0
                };
                if !snaps(&activity.strength) {
                    let need = (1..5).find(snaps).unwrap_or(5);
                    return Err(Fault::TooWeak {
                        need,
                        have: activity.strength,
                    });
                }
                require(
                    zoo.table.folder_of(card).is_some(),
                    Fault::NotAvailable(card),
                )
            }
            (Build, Action::Build { tile, hexes, buy }) => {
                self.check_tile(activity, tile, buy)?;
                self.build_site(activity, tile).check(hexes)?;
                zoo.afford(
                    Resource::Money,
                    self.building_price(activity, tile, hexes, buy),
                )
            }
            (Animals, Action::Animal { card, home }) => {
                self.check_animal(activity, card)?;
                zoo.check_home(card, home)
            }
            // The tile is spent unasked when it is needed. This spends it to spare the card's waiver.
            (Animals, Action::UseTile(tile @ BonusTile::Waivers)) => {
                let is_useful = zoo.player.tiles.contains(tile) && has_twist_waiver(activity);
                let playable = self.own.hand | zoo.in_range().collect();
                let needs_twist = |card| {
                    self.check_animal(activity, card)
                        .is_ok_and(|it| it.twist && !it.tile)
                        && !zoo.homes(card).is_empty()
                };
                require(
                    is_useful && playable.iter().any(needs_twist),
                    Fault::NotAsked,
                )
            }
            (Association, Action::Task { task, extra }) => self.check_task(activity, task, extra),
            (Association, Action::Donate) => {
                is_side_two.and(require(activity.done > 0, Fault::TaskFirst))?;
                zoo.afford(Resource::Money, self.donation_in(activity))
            }
            (Association, Action::Switch) => match activity.twist() {
                Some((Alternate::AssociationSwitch, true)) => {
                    require(activity.done > 0, Fault::TaskFirst)
                }
                Some((Alternate::AssociationSwitch, false)) => at_least(5, activity.strength),
                _ => Err(Fault::NoTwist),
            },
            (Sponsors, Action::Fundraise) => require(activity.done == 0, Fault::NotAsked),
            (Sponsors, Action::Sponsor(card)) => {
                let sponsor = zoo.parts.sponsor(card).ok_or(Fault::NotEligible(card))?;
                let folder = self.source(card, activity)?;
                at_least(zoo.level(sponsor).max(1), activity.left)?;
                self.check_sponsor(card, folder)
            }
            (Sponsors, Action::Trade(trade)) => {
                let is_plain = matches!(trade, Trade::BuyToken | Trade::SellToken);
                let twist = activity
                    .twist()
                    .filter(|&(_, upgraded)| upgraded || is_plain);
                require(
                    matches!(twist, Some((Alternate::SponsorsTrade, _))),
                    Fault::NoTwist,
                )?;
                self.check_trade(trade)
            }
            (Sponsors, Action::Sell(card) | Action::Lower(card)) => {
                let is_allowed = match (activity.twist(), action) {
                    (Some((Alternate::SponsorsSell, _)), Action::Sell(_)) => true,
                    (Some((Alternate::SponsorsSell, true)), _) => !activity.took_money,
                    (Some((Alternate::SponsorsSwap, false)), Action::Sell(_)) => zoo
                        .table
                        .folders()
                        .any(|(_, it)| it.card.kind() == CardKind::Sponsor),
                    (Some((Alternate::SponsorsSwap, true)), Action::Sell(_)) => {
                        activity.done == 0 || activity.took_money
                    }
                    _ => false,
                };
                require(is_allowed, Fault::NoTwist)?;
                require(self.own.hand.contains(card), Fault::NotAvailable(card))?;
                require(
                    activity.upgraded || card.kind() == CardKind::Sponsor,
                    Fault::NotEligible(card),
                )
            }
            _ => Err(Fault::NotAsked),
        }
    }

    /// Whether a hand could hold a next step, for all that the others know.
    pub(super) fn may_use_hand(&self, activity: &Activity) -> bool {
        match activity.kind {
            ActionKind::Cards | ActionKind::Build => false,
            ActionKind::Animals => activity.left > 0,
            ActionKind::Association => (0..MAX_WORKERS).any(|extra| {
                self.check_workers(activity, TaskKind::Project, extra)
                    .is_ok()
            }),
            ActionKind::Sponsors => {
                activity.left > 1
                    || matches!(
                        activity.twist(),
                        Some((Alternate::SponsorsSell | Alternate::SponsorsSwap, false))
                    )
            }
        }
    }

    pub(super) fn check_in_range(&self, card: Card) -> Verdict {
        let folder = self
            .zoo
            .table
            .folder_of(card)
            .ok_or(Fault::NotAvailable(card))?;
        let range = self.zoo.range();
        require(
            folder <= range,
            Fault::OutOfRange {
                card,
                folder,
                range,
            },
        )
    }

    /// The surcharge for playing a card from where it is.
    pub(super) fn source(&self, card: Card, activity: &Activity) -> Result<u8, Fault> {
        if self.own.hand.contains(card) {
            return Ok(0);
        }
        let folder = self
            .zoo
            .table
            .folder_of(card)
            .filter(|_| activity.stage == Stage::Main);
        let folder = folder.ok_or(Fault::NotAvailable(card))?;
        require(activity.upgraded, Fault::NeedsUpgrade(activity.kind))?;
        self.check_in_range(card).map(|()| folder)
    }
}
