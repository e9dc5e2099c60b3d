//! The room as everyone in it sees it.

use super::{Lobby, Room, Table};
use baize_catalog::AnyGame;
use baize_online::{Activity, Chair, Member, MemberId, Phase, RoomView, ToClient};
use baize_rules::Seat;

impl Room {
    pub(super) fn show_room(&mut self) {
        let view = self.view();
        if self.shown.as_ref() != Some(&view) {
            self.tell_all(ToClient::Room(view.clone()));
            self.shown = Some(view);
        }
    }

    /// A spectator is listed only while they are there.
    pub(super) fn is_listed(&self, member: MemberId) -> bool {
        self.connected.contains(&member)
            || self.register.owner == member
            || self.register.seat_of(member).is_some()
    }

    pub fn activity_name(&self) -> &'static str {
        self.game().map_or("sandbox", |game| game.about().id)
    }

    fn game(&self) -> Option<&AnyGame> {
        match &self.table {
            Table::Lobby(Lobby { game, .. }) => Some(game),
            Table::Game(host) => Some(host.game()),
            Table::Sandbox(_) => None,
        }
    }

    fn view(&self) -> RoomView {
        let register = &self.register;
        let listed = register
            .people
            .iter()
            .filter(|person| self.is_listed(person.id));
        let members = listed.map(|person| Member {
            id: person.id,
            name: person.name.clone(),
            connected: self.connected.contains(&person.id),
            // Nobody gives up a seat in a game and stays a member.
            is_newcomer: register.seat_of(person.id).is_none(),
        });
        let chairs = (0..)
            .map(Seat)
            .zip(&register.places)
            .map(|(seat, place)| Chair {
                occupant: place.occupant,
                name: register.seat_name(seat),
                colour: place.colour,
                abandoned: self.is_abandoned(seat),
            });
        RoomView {
            activity: self
                .game()
                .map_or(Activity::Sandbox, |game| Activity::Game {
                    game: game.about().id.into(),
                    options: game.setup().options.clone(),
                    corrected: corrected(game),
                    continued: register.is_continued,
                }),
            phase: match &self.table {
                Table::Lobby(_) => Phase::Lobby,
                Table::Game(host) if host.is_over() => Phase::Over,
                _ => Phase::Playing,
            },
            owner: register.owner,
            members: members.collect(),
            chairs: chairs.collect(),
            reply_seconds: register.reply_seconds,
            proposal: register.proposal,
            has_last_game: matches!(&self.table, Table::Lobby(lobby) if lobby.last_game.is_some()),
            expires: register.expires,
        }
    }
}

fn corrected(game: &AnyGame) -> Vec<String> {
    let files = game.about().tables.iter().filter(|table| {
        (game.setup().tables.get(table.file)).is_some_and(|text| text != table.text)
    });
    files.map(|table| table.file.to_owned()).collect()
}
