//! What each building, animal, sponsor and task asks of the player in an action.

use super::action::{Buy, Task, Trade};
use super::fault::{Fault, Verdict};
use super::judge::Judge;
use super::pending::{Activity, Stage};
use super::player::TaskKind;
use super::sites::Site;
use crate::components::tracks::{MAX_WORKERS, MAX_X_TOKENS};
use crate::components::*;
use baize_rules::require;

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
        let (price, have) = (zoo.price(card, Some(activity)).total(), zoo.player.money);
        require(have >= price.into(), Fault::TooDear { card, price, have })?;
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

    pub(super) fn takes_extras(&self, activity: &Activity) -> bool {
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

    pub(super) fn check_task(&self, activity: &Activity, task: Task, extra: u8) -> Verdict {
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
pub(super) fn has_twist_waiver(activity: &Activity) -> bool {
    activity.is(Alternate::AnimalsWaiver) && activity.done == 0 && activity.left > 1
}

pub(super) fn at_least(need: u8, have: u8) -> Verdict {
    require(have >= need, Fault::TooWeak { need, have })
}
