//! Who belongs to a room and who sits where, as it is stored.

use super::No;
use crate::secret::Hashed;
use baize_online::{MemberId, Occupant, Proposal};
use baize_pieces::Colour;
use baize_rules::{Control, Player, Seat, Viewer};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct Register {
    pub owner: MemberId,
    /// In the order in which they came.
    pub people: Vec<Person>,
    pub people_made: u32,
    pub places: Vec<Place>,
    pub reply_seconds: Option<u16>,
    pub proposal: Option<Proposal>,
    pub proposals_made: u64,
    pub expires: u64,
    pub is_continued: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Person {
    pub id: MemberId,
    pub name: String,
    /// The founder has none until they enter.
    pub token: Option<Hashed>,
    /// Of their private link.
    pub key: Option<Hashed>,
    /// That link has been opened.
    #[serde(default)]
    pub has_moved: bool,
    /// The number of their last command.
    pub done: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Place {
    pub occupant: Occupant,
    /// What the seat is called while no member has it.
    pub name: String,
    pub colour: Colour,
}

impl From<Player> for Place {
    fn from(player: Player) -> Self {
        Self {
            occupant: unclaimed(player.control),
            name: player.name,
            colour: player.colour,
        }
    }
}

pub(super) fn unclaimed(control: Control) -> Occupant {
    match control {
        Control::Human => Occupant::Open,
        Control::Bot(level) => Occupant::Bot(level),
    }
}

impl Register {
    pub fn new(players: Vec<Player>) -> Self {
        Self {
            owner: MemberId(1),
            people: Vec::new(),
            people_made: 0,
            places: players.into_iter().map(Place::from).collect(),
            reply_seconds: None,
            proposal: None,
            proposals_made: 0,
            expires: 0,
            is_continued: false,
        }
    }

    pub fn add(&mut self, name: &str) -> MemberId {
        self.people_made += 1;
        let id = MemberId(self.people_made);
        let name = self.distinct(name, id);
        self.people.push(Person {
            id,
            name,
            token: None,
            key: None,
            has_moved: false,
            done: 0,
        });
        id
    }

    /// Numbers a name that another member has, so that nobody can speak as another.
    pub fn distinct(&self, name: &str, of: MemberId) -> String {
        let is_free = |name: &String| {
            let name = name.to_lowercase();
            !(self.people.iter()).any(|other| other.id != of && other.name.to_lowercase() == name)
        };
        let short: String = name.chars().take(Player::NAME_LIMIT - 3).collect();
        let numbered = (2..).map(|number| format!("{short} {number}"));
        ([name.to_owned()].into_iter().chain(numbered).find(is_free)).unwrap_or_default()
    }

    pub fn person(&self, id: MemberId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn person_mut(&mut self, id: MemberId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    pub fn name(&self, id: MemberId) -> &str {
        self.person(id).map_or("", |person| &person.name)
    }

    pub fn place(&self, seat: Seat) -> Result<&Place, No> {
        (self.places.get(seat.index())).ok_or_else(|| "There is no such seat.".into())
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, MemberId)> {
        (0..)
            .zip(&self.places)
            .filter_map(|(seat, place)| match place.occupant {
                Occupant::Member(member) => Some((Seat(seat), member)),
                _ => None,
            })
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.seated()
            .find_map(|(seat, member)| (member == id).then_some(seat))
    }

    pub fn viewer(&self, id: MemberId) -> Viewer {
        self.seat_of(id).map_or(Viewer::Public, Viewer::Seat)
    }

    pub fn player(&self, place: &Place) -> Player {
        let (name, control) = match place.occupant {
            Occupant::Member(member) => (self.name(member), Control::Human),
            Occupant::Open => (&*place.name, Control::Human),
            Occupant::Bot(level) => (&*place.name, Control::Bot(level)),
        };
        Player {
            name: name.to_owned(),
            colour: place.colour,
            control,
        }
    }

    pub fn players(&self) -> Vec<Player> {
        self.places.iter().map(|place| self.player(place)).collect()
    }

    pub fn seat_name(&self, seat: Seat) -> String {
        self.player(&self.places[seat.index()]).name
    }
}
