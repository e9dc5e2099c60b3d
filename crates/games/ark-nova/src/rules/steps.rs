//! The legal steps of the five actions.

use super::action::{Action, Buy, Task, Trade};
use super::fault::{Fault, Verdict, require};
use super::judge::{Judge, Sink};
use super::pending::{Activity, Stage};
use super::player::TaskKind;
use super::sites::Site;
use crate::components::tracks::{MAX_WORKERS, MAX_X_TOKENS};
use crate::components::*;

/// What is spent to excuse an animal's missing conditions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waivers {
    pub camouflage: u8,
    /// The alternate Animals card's, which makes this the only animal.
    pub twist: bool,
    /// The bonus tile.
    pub tile: bool,
}

impl<'a> Judge<'a> {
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
    fn source(&self, card: Card, activity: &Activity) -> Result<u8, Fault> {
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

    /// The tiles that could be bought now if they have a place.
    pub fn tiles_on_sale(&self, activity: &Activity) -> impl Iterator<Item = (Tile, Buy)> {
        let extra = activity.extra_tile();
        let copies = activity
            .bought
            .iter()
            .chain(extra.filter(|&it| !activity.bought.contains(it)));
        (Tile::buyable().map(|tile| (tile, Buy::Usual)))
            .chain(extra.map(|tile| (tile, Buy::Extra)))
            .chain(copies.map(|tile| (tile, Buy::Copy)))
            .filter(move |&(tile, buy)| self.check_tile(activity, tile, buy).is_ok())
    }

    /// Whether a tile could be bought, leaving aside its place.
    pub fn check_tile(&self, activity: &Activity, tile: Tile, buy: Buy) -> Result<(), Fault> {
        let zoo = &self.zoo;
        let is_extra = activity.extra_tile() == Some(tile);
        match buy {
            Buy::Usual => {
                let is_sold =
                    !tile.is_unique() && (!tile.is_aquarium() || zoo.parts.edition.marine_worlds);
                require(is_sold, Fault::NotForSale(tile))?;
                if !activity.upgraded {
                    require(activity.bought.is_empty(), Fault::OneBuilding)?;
                    let is_large = matches!(tile, Tile::ReptileHouse | Tile::Aviary);
                    require(!is_large, Fault::NeedsUpgrade(ActionKind::Build))?;
                }
                at_least(zoo.parts.shape(tile).size(), activity.left)?;
                let may_repeat =
                    activity.is(Alternate::BuildPlusOne) && tile.standard_size().is_some();
                require(
                    may_repeat || !activity.bought.contains(tile),
                    Fault::SameBuilding(tile),
                )?;
            }
            Buy::Extra => require(is_extra && !activity.twisted, Fault::NoTwist)?,
            Buy::Copy => {
                let was_bought = activity.bought.contains(tile) || (is_extra && activity.twisted);
                let may_copy = zoo.has(Perk::SecondCopy) && !activity.copied && !tile.is_special();
                require(was_bought && may_copy, Fault::NoCopy)?;
            }
        }
        zoo.afford(
            Resource::Money,
            self.building_price(activity, tile, Hexes::NONE, buy),
        )
    }

    pub fn build_site(&self, activity: &Activity, tile: Tile) -> Site<'a> {
        self.zoo.site(
            tile,
            matches!(activity.twist(), Some((Alternate::BuildTerrain, _))),
        )
    }

    pub fn building_price(&self, activity: &Activity, tile: Tile, hexes: Hexes, buy: Buy) -> u8 {
        let clears_terrain = activity.twist() == Some((Alternate::BuildTerrain, false))
            && !hexes.is_within(self.zoo.map.land())
            && !self.zoo.has(Perk::AnyTerrain);
        2 * (self.zoo.parts.shape(tile).size() + u8::from(clears_terrain))
            + u8::from(buy == Buy::Extra && !activity.upgraded)
    }

    /// Whether an animal could be played if it has a home, and the waivers that it would spend.
    pub fn check_animal(&self, activity: &Activity, card: Card) -> Result<Waivers, Fault> {
        let zoo = &self.zoo;
        let animal = zoo.parts.animal(card).ok_or(Fault::NotEligible(card))?;
        self.source(card, activity)?;
        require(
            activity.left > 0,
            Fault::TooWeak {
                need: 2,
                have: activity.strength,
            },
        )?;
        require(
            activity.stage == Stage::Main || animal.class() == Class::Small,
            Fault::OnlySmall,
        )?;
        require(
            zoo.banned() != Some(animal.class()),
            Fault::Banned(animal.class()),
        )?;
        let waivers = self.waivers(activity, card, animal)?;
        zoo.afford(Resource::Money, zoo.price(card, Some(activity)).total())?;
        Ok(waivers)
    }

    /// Spends what is least missed first.
    fn waivers(&self, activity: &Activity, card: Card, animal: &Animal) -> Result<Waivers, Fault> {
        let zoo = &self.zoo;
        let mut unmet = zoo.unmet(card);
        let Some((condition, missing)) = unmet.next() else {
            return Ok(Waivers::default());
        };
        let need = unmet.fold(missing, |all, (_, more)| all.saturating_add(more));
        let need = need
            .saturating_sub(zoo.free_waivers(animal))
            .saturating_sub(activity.waivers);
        let spare = zoo
            .table
            .turn
            .waivers
            .saturating_add(has_twist_waiver(activity).into());
        let tile = need > spare && zoo.player.tiles.contains(BonusTile::Waivers);
        let need = need.saturating_sub(3 * u8::from(tile));
        require(
            need <= spare,
            Fault::Lacks {
                card,
                condition,
                missing,
            },
        )?;
        let camouflage = need.min(zoo.table.turn.waivers);
        Ok(Waivers {
            camouflage,
            twist: need > camouflage,
            tile,
        })
    }

    /// Whether a sponsor could be played for this much money, leaving aside strength and source.
    pub fn check_sponsor(&self, card: Card, price: u8) -> Result<(), Fault> {
        let zoo = &self.zoo;
        if let Some((condition, missing)) = zoo.unmet(card).next() {
            return Err(Fault::Lacks {
                card,
                condition,
                missing,
            });
        }
        zoo.afford(Resource::Money, price)?;
        let Some(tile) = zoo.parts.sponsor(card).and_then(|it| it.tile) else {
            return Ok(());
        };
        require(
            zoo.site(tile, false).places().next().is_some(),
            Fault::NoPlace(tile),
        )
    }

    pub(super) fn check_trade(&self, trade: Trade) -> Verdict {
        let [(paid, price), (gained, _)] = trade.terms();
        self.zoo.afford(paid, price)?;
        match gained {
            Resource::XTokens => {
                require(self.zoo.player.x_tokens < MAX_X_TOKENS, Fault::TokensFull)
            }
            Resource::Reputation => require(!self.zoo.is_capped(), Fault::ReputationCapped),
            _ => Ok(()),
        }
    }

    pub fn donation_in(&self, activity: &Activity) -> u8 {
        let is_cheap = activity.is(Alternate::AssociationXToken);
        self.zoo.donation_price(if is_cheap {
            self.zoo.player.x_tokens
        } else {
            0
        })
    }

    fn takes_extras(&self, activity: &Activity) -> bool {
        activity.is(Alternate::AssociationWorkers) && activity.upgraded
    }

    /// The task's value and its workers, if the player has the strength and the workers.
    pub fn check_workers(
        &self,
        activity: &Activity,
        task: TaskKind,
        extra: u8,
    ) -> Result<(u8, u8), Fault> {
        let zoo = &self.zoo;
        require(extra == 0 || self.takes_extras(activity), Fault::NoTwist)?;
        require(!activity.tasks[task as usize], Fault::TaskDone)?;
        let need = zoo
            .workers_needed(task)
            .ok_or(Fault::TaskClosed(task))?
            .saturating_add(extra);
        let have = zoo.player.active_workers();
        require(have >= need, Fault::NoWorkers { need, have })?;
        let value = zoo.task_value(task).saturating_sub(2 * extra);
        at_least(value, activity.left).map(|()| (value, need))
    }

    fn check_task(&self, activity: &Activity, task: Task, extra: u8) -> Verdict {
        let zoo = &self.zoo;
        self.check_workers(activity, task.kind(), extra)?;
        match task {
            Task::Reputation => require(!zoo.is_capped(), Fault::ReputationCapped),
            Task::PartnerZoo(continent) => {
                zoo.check_partner(continent, takes_from_supply(activity, task))
            }
            Task::University(university) => {
                zoo.check_university(university, takes_from_supply(activity, task))
            }
            Task::Hire => {
                require(
                    activity.twist() == Some((Alternate::AssociationWorkers, false)),
                    Fault::NoTwist,
                )?;
                at_least(5, activity.strength)?;
                require(zoo.player.workers < MAX_WORKERS, Fault::AllHired)
            }
            Task::Support { project, slot } => {
                if zoo.table.projects().all(|posted| posted.card != project) {
                    zoo.afford(Resource::Money, self.source(project, activity)?)?;
                }
                zoo.check_support(project, slot)
            }
        }
    }
}

pub(super) fn takes_from_supply(activity: &Activity, task: Task) -> bool {
    activity.is(Alternate::AssociationSupply)
        && (activity.upgraded || task.kind() == TaskKind::PartnerZoo)
}

/// The alternate card trades the second animal for a waiver.
fn has_twist_waiver(activity: &Activity) -> bool {
    activity.is(Alternate::AnimalsWaiver) && activity.done == 0 && activity.left > 1
}

fn at_least(need: u8, have: u8) -> Verdict {
    require(have >= need, Fault::TooWeak { need, have })
}
