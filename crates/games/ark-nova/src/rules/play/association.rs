//! Tasks, partner zoos, universities, projects and donations.

use super::*;
use crate::rules::action::Task;
use crate::rules::pending::Activity;
use crate::rules::table::{Posted, Spot};
use crate::rules::terms::takes_from_supply;

impl Play<'_> {
    pub(super) fn work(&mut self, task: Task, workers: u8, activity: &Activity) {
        let price = match task {
            Task::Support { project, .. } => self.state.table.folder_of(project).unwrap_or(0),
            _ => 0,
        };
        self.pay(price);
        self.me().at_work[task.kind() as usize] += workers;
        if let Task::Support { project, slot } = task {
            self.support(project, usize::from(slot - 1));
        }
        self.report(Event::Worked {
            seat: self.seat(),
            task,
            workers,
            price,
        });
        match task {
            Task::Reputation => self.queue_gain(
                Resource::Reputation,
                2,
                Cause::Action(ActionKind::Association),
            ),
            Task::PartnerZoo(continent) => {
                self.take_partner(continent, takes_from_supply(activity, task))
            }
            Task::University(university) => {
                self.take_university(university, takes_from_supply(activity, task))
            }
            Task::Hire => {
                self.hire();
                self.me().at_work[task.kind() as usize] += 1;
            }
            Task::Support { .. } => {}
        }
    }

    pub(super) fn take_partner(&mut self, continent: Icon, from_supply: bool) {
        if !from_supply {
            self.state.table.partners.remove(continent);
        }
        self.me().partners.push(continent);
        self.report(Event::Partnered {
            seat: self.seat(),
            continent,
        });
        match self.me().partners.len() {
            2 => self.queue(Effect::Upgrade, Cause::PartnerZoo),
            3 => self.queue(Effect::Worker, Cause::PartnerZoo),
            4 => self.queue_gain(
                Resource::Conservation,
                self.zoo().map.last_partner,
                Cause::PartnerZoo,
            ),
            _ => {}
        }
        self.play_icons(Icons::one(continent));
    }

    pub(super) fn take_university(&mut self, university: University, from_supply: bool) {
        let (table, cause) = (&mut self.state.table, Cause::University);
        if !from_supply && !table.universities.remove(university) {
            table.placeholder = false;
        }
        self.me().universities.push(university);
        self.report(Event::Enrolled {
            seat: self.seat(),
            university,
        });
        match self.me().universities.len() {
            2 => self.queue(Effect::Upgrade, cause),
            3 => self.queue_gain(
                Resource::Conservation,
                self.zoo().map.last_university,
                cause,
            ),
            _ => {}
        }
        self.queue_gain(Resource::Reputation, university.reputation(), cause);
        self.queue_all(
            university.category().map(Effect::OfferSearch).as_slice(),
            cause,
        );
        self.play_icons(university.icons());
    }

    fn support(&mut self, card: Card, slot: usize) {
        let (seat, cause) = (self.seat(), Cause::Card(card));
        let Some(project) = self.parts.project(card) else {
            return;
        };
        if self
            .state
            .table
            .projects()
            .all(|posted| posted.card != card)
        {
            let row = self.state.table.new_projects;
            let room = usize::from(self.game.options.players.max(2));
            if let Some(oldest) = row.get(room - 1) {
                self.state.table.new_projects.remove(oldest);
                self.state.discards.insert(oldest.card);
                self.report(Event::Cleared {
                    card: oldest.card,
                    cause,
                });
            }
            self.lift(card);
            let posted = Posted {
                card,
                slots: [Spot::Free; 3],
            };
            self.state.table.new_projects =
                [posted].into_iter().chain(row.iter()).take(room).collect();
            self.queue_all(&project.founder_bonus, cause);
        }
        let table = &mut self.state.table;
        let posted = table
            .base_projects
            .iter_mut()
            .chain(table.new_projects.iter_mut());
        posted
            .filter(|it| it.card == card)
            .for_each(|it| it.slots[slot] = Spot::Taken(seat));
        self.queue_all(&project.slots[slot].reward, cause);
        self.ask(Effect::Uncover, cause);
        let need = project.slots[slot].need;
        match (need, self.zoo().standing(need)) {
            (Need::Release(icon, class), _) => {
                self.ask(Effect::Release(icon, class), cause);
                if let Some(sponsor) = self.zoo().perk(Perk::Migration) {
                    self.queue_gain(Resource::Conservation, 1, Cause::Card(sponsor));
                }
            }
            (_, (have, takes)) if have < takes => self.ask(Effect::SpendWild(takes - have), cause),
            _ => {}
        }
    }

    pub(super) fn uncover(&mut self, space: u8) {
        let (at, map) = (usize::from(space - 1), self.parts.map(self.me().map));
        self.me().uncovered[at] = true;
        self.report(Event::Uncovered {
            seat: self.seat(),
            space,
        });
        self.queue_all(&map.edge[at].bonus, Cause::Edge(space));
    }

    pub(super) fn donate(&mut self, price: u8) {
        let seat = self.seat();
        self.pay(price);
        self.fill_donation(Spot::Taken(seat));
        self.me().donations = self.me().donations.saturating_add(1);
        self.report(Event::Donated { seat, price });
        self.queue_gain(Resource::Conservation, 1, Cause::Donation);
    }

    pub(super) fn fill_donation(&mut self, with: Spot) {
        if let Some(spot) = self
            .state
            .table
            .donations
            .iter_mut()
            .find(|it| **it == Spot::Free)
        {
            *spot = with;
        }
    }
}
