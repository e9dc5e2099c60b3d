//! Taking, leaving and handing over seats.

use super::{Room, Table, Verdict, talk};
use baize_host::Host;
use baize_online::{Heir, MemberId, Occupant};
use baize_rules::{Control, Seat};
use std::time::Duration;

impl Room {
    pub(super) fn sit(&mut self, member: MemberId, seat: Seat) -> Verdict {
        if let Table::Game(_) = self.table {
            return Err("The game has begun, so only the room's owner can give you a seat.".into());
        }
        if self.register.place(seat)?.occupant != Occupant::Open {
            return Err("That seat is taken.".into());
        }
        self.vacate(member);
        self.edit().places[seat.index()].occupant = Occupant::Member(member);
        self.announce_secrets(member, seat);
        self.settle();
        self.show_table(member);
        Ok(())
    }

    pub(super) fn stand(&mut self, member: MemberId) -> Verdict {
        if let Table::Game(_) = self.table {
            return Err("The game has begun; leave the room to give up your seat.".into());
        }
        self.vacate(member);
        self.settle();
        self.show_table(member);
        Ok(())
    }

    pub(super) fn leave(&mut self, member: MemberId) -> Verdict {
        if self.register.seat_of(member).is_some() {
            self.announce(format!("{} has left.", self.register.name(member)));
        }
        self.vacate(member);
        self.strike_off(member);
        if member == self.register.owner {
            let members = self.register.people.iter().map(|person| person.id);
            let claim = |&heir: &MemberId| {
                (
                    self.register.seat_of(heir).is_none(),
                    !self.connected.contains(&heir),
                )
            };
            // With nobody left, the room is the next comer's.
            let next_comer = MemberId(self.register.people_made + 1);
            let heir = members.filter(|&it| self.is_listed(it)).min_by_key(claim);
            self.edit().owner = heir.unwrap_or(next_comer);
            if let Some(heir) = heir {
                self.announce(format!("{} now owns the room.", self.register.name(heir)));
                if matches!(self.table, Table::Lobby(_)) {
                    self.show_table(heir);
                }
            }
        }
        self.reseat();
        Ok(())
    }

    pub(super) fn rename(&mut self, member: MemberId, name: &str) -> Verdict {
        let name = self.register.distinct(&talk::name(name)?, member);
        if let Some(person) = self.edit().person_mut(member) {
            person.name = name;
        }
        Ok(())
    }

    pub(super) fn hand_over(&mut self, seat: Seat, heir: Heir) -> Verdict {
        if let Table::Lobby(_) = self.table {
            return Err("Before the game, open the seat or put a bot in it.".into());
        }
        let place = self.register.place(seat)?;
        let (before, colour) = (place.occupant, place.colour.name());
        if matches!(before, Occupant::Member(_)) && !self.is_abandoned(seat) {
            return Err("That seat has not been abandoned.".into());
        }
        let (occupant, whom) = match heir {
            Heir::Nobody if matches!(self.table, Table::Sandbox(_)) => {
                (Occupant::Open, "whoever takes it".into())
            }
            Heir::Nobody => return Err("In a game, a seat needs a bot or a person.".into()),
            Heir::Bot(_) if matches!(self.table, Table::Sandbox(_)) => {
                return Err("No bot can play in a sandbox.".into());
            }
            Heir::Bot(level) => (
                Occupant::Bot(level),
                format!("a bot ({})", Control::Bot(level).id()),
            ),
            Heir::Newcomer(member) if !self.connected.contains(&member) => {
                return Err("That person is not here.".into());
            }
            Heir::Newcomer(member) if self.register.seat_of(member).is_some() => {
                return Err("A seat cannot be handed to someone who has one.".into());
            }
            Heir::Newcomer(member) => (
                Occupant::Member(member),
                self.register.name(member).to_owned(),
            ),
        };
        let (owner, whose) = (
            self.register.name(self.register.owner),
            self.register.seat_name(seat),
        );
        self.announce(format!("{owner} has handed {whose}'s seat to {whom}."));
        if let Occupant::Member(member) = before {
            self.excuse(seat);
            self.strike_off(member);
        }
        let place = &mut self.edit().places[seat.index()];
        (place.occupant, place.name) = (occupant, colour.to_owned());
        tracing::info!(seat = seat.0, "seat handed over");
        self.reseat();
        self.settle();
        if let Occupant::Member(member) = occupant {
            self.show_table(member);
        }
        Ok(())
    }

    /// In a game, the seat keeps its player's name until it is handed over.
    fn vacate(&mut self, member: MemberId) {
        let Some(seat) = self.register.seat_of(member) else {
            return;
        };
        self.excuse(seat);
        let name = matches!(self.table, Table::Game(_)).then(|| self.register.seat_name(seat));
        let place = &mut self.edit().places[seat.index()];
        place.occupant = Occupant::Open;
        if let Some(name) = name {
            place.name = name;
        }
    }

    /// Tells the host who plays now.
    fn reseat(&mut self) {
        let players = self.register.players();
        let Table::Game(host) = &mut self.table else {
            return;
        };
        if host.players() != players && host.reseat(players).is_ok() {
            self.unkept.table = true;
            self.drive(Host::go_on);
        }
        self.review_proposal();
    }

    pub(super) fn abandons_at(&self, member: MemberId) -> Option<Duration> {
        let seen = self
            .last_seen
            .get(&member)
            .filter(|_| !self.connected.contains(&member));
        seen.map(|&seen| seen + self.terms.abandon_after)
    }

    pub(super) fn is_abandoned(&self, seat: Seat) -> bool {
        match self.register.places[seat.index()].occupant {
            Occupant::Member(member) => self.abandons_at(member).is_some_and(|at| at <= self.now),
            Occupant::Open => matches!(self.table, Table::Game(_)),
            Occupant::Bot(_) => false,
        }
    }
}
