//! What the association board offers a player.

use super::fault::{Fault, Verdict};
use super::player::TaskKind;
use super::table::{Spot, Table};
use super::zoo::Zoo;
use crate::components::tracks::{COPIES, DONATIONS, EDGE_SPACES, LAST_DONATION};
use crate::components::*;
use baize_rules::require;

impl Table {
    /// The copies of a partner zoo that are neither owned nor on the board.
    pub fn partner_supply(&self, continent: Icon) -> u8 {
        let owned = self
            .players
            .iter()
            .flat_map(|player| player.partners.iter());
        let out = owned
            .chain(self.partners.iter())
            .filter(|it| *it == continent);
        COPIES.saturating_sub(out.count() as u8)
    }

    pub fn university_supply(&self, university: University) -> u8 {
        let owned = self
            .players
            .iter()
            .flat_map(|player| player.universities.iter());
        let out = owned
            .chain(self.universities.iter())
            .filter(|it| *it == university);
        let copies = if university.category().is_some() {
            1
        } else {
            COPIES
        };
        copies.saturating_sub(out.count() as u8)
    }
}

impl Zoo<'_> {
    pub fn task_value(&self, task: TaskKind) -> u8 {
        2 + task as u8 - u8::from(task == TaskKind::Project && self.has(Perk::EasyProjects))
    }

    /// The workers that a task takes now, unless it is closed to this player.
    pub fn workers_needed(&self, task: TaskKind) -> Option<u8> {
        Some(self.player.at_work[task as usize] + 1).filter(|need| *need <= 2)
    }

    pub fn check_partner(&self, continent: Icon, from_supply: bool) -> Verdict {
        let partners = &self.player.partners;
        require(!partners.is_full(), Fault::PartnersFull)?;
        let may_have_more = partners.len() < 2 || self.is_upgraded(ActionKind::Association);
        require(may_have_more, Fault::NeedsUpgrade(ActionKind::Association))?;
        if from_supply {
            let in_stock = continent.is_continent() && self.table.partner_supply(continent) > 0;
            return require(in_stock, Fault::NotInStock);
        }
        require(!partners.contains(continent), Fault::AlreadyOwned)?;
        require(self.table.partners.contains(continent), Fault::NotInStock)
    }

    pub fn check_university(&self, university: University, from_supply: bool) -> Verdict {
        let (owned, table) = (&self.player.universities, self.table);
        let is_category = university.category().is_some();
        require(!owned.is_full(), Fault::UniversitiesFull)?;
        require(
            !is_category || self.parts.edition.marine_worlds,
            Fault::NotInStock,
        )?;
        if from_supply {
            return require(table.university_supply(university) > 0, Fault::NotInStock);
        }
        if is_category {
            require(
                owned.iter().all(|it| it.category().is_none()),
                Fault::AlreadyOwned,
            )?;
            return require(
                table.placeholder && table.university_supply(university) > 0,
                Fault::NotInStock,
            );
        }
        require(!owned.contains(university), Fault::AlreadyOwned)?;
        require(table.universities.contains(university), Fault::NotInStock)
    }

    /// The price of the next donation, less this player's sponsors and any `discount`.
    pub fn donation_price(&self, discount: u8) -> u8 {
        let open = self
            .table
            .donations
            .iter()
            .position(|spot| *spot == Spot::Free);
        let research = if self.has(Perk::CheapDonations) {
            self.icons()[Icon::Research]
        } else {
            0
        };
        open.map_or(LAST_DONATION, |at| DONATIONS[at])
            .saturating_sub(research)
            .saturating_sub(discount)
    }

    /// The sponsors that have a charge to spend as a wild icon.
    pub fn wild_sponsors(&self) -> Cards {
        let charged: Cards = self.player.charges.iter().copied().collect();
        charged & self.parts.with_perk(Perk::WildCharges)
    }

    /// The wild icons that could be spent on one support of this project.
    pub fn wild_icons(&self, project: Card) -> u8 {
        if self
            .table
            .base_projects
            .iter()
            .all(|posted| posted.card != project)
        {
            return 0;
        }
        self.wild_sponsors().len() as u8 + u8::from(self.player.tiles.contains(BonusTile::WildIcon))
    }

    /// The animals that could be released for a slot.
    pub fn releasable(&self, icon: Icon, class: Class) -> impl Iterator<Item = Card> {
        (self
            .animals()
            .filter(move |(_, it)| it.icons[icon] > 0 && it.class() == class))
        .map(|(card, _)| card)
    }

    /// What the player has towards a slot without wild icons, and what it takes. A release or a
    /// breeding program takes one suitable animal.
    pub fn standing(&self, need: Need) -> (u8, u8) {
        let partnered =
            |animal: &Animal| self.player.partners.iter().any(|it| animal.icons[it] > 0);
        match need {
            Need::Count(measure, need) => (self.count(measure).min(99) as u8, need),
            Need::Release(icon, class) => (self.releasable(icon, class).count() as u8, 1),
            Need::Breeding(icon) => (
                self.animals()
                    .filter(|(_, it)| it.icons[icon] > 0 && partnered(it))
                    .count() as u8,
                1,
            ),
        }
    }

    /// Whether a slot, from 1, could be supported, leaving aside the task and where the card is.
    pub fn check_support(&self, project: Card, slot: u8) -> Verdict {
        let at = usize::from(slot.wrapping_sub(1));
        let card = self
            .parts
            .project(project)
            .ok_or(Fault::NotEligible(project))?;
        let need = card.slots.get(at).ok_or(Fault::NotAsked)?.need;
        require(self.player.supports() < EDGE_SPACES, Fault::NoCubes)?;
        if let Some(posted) = self.table.projects().find(|posted| posted.card == project) {
            let may_repeat = matches!(need, Need::Release(..)) && self.has(Perk::Migration);
            let is_new = !posted.slots.contains(&Spot::Taken(self.seat));
            require(is_new || may_repeat, Fault::AlreadySupported(project))?;
            require(posted.slots[at] == Spot::Free, Fault::SlotTaken(project))?;
        }
        let (mut have, takes) = self.standing(need);
        if have < takes && matches!(need, Need::Count(..)) {
            have += self.wild_icons(project);
        }
        require(
            have >= takes,
            Fault::NeedUnmet {
                project,
                need,
                have,
            },
        )
    }
}
