//! Chat, names, pointers and nudges.

use super::{No, Room, Table, Verdict};
use baize_online::{Held, Line, Locus, MemberId, Occupant, Pointer, ToClient, limits};
use baize_pieces::Id;
use baize_rules::{Player, Seat};
use std::time::Duration;

const NUDGE_EVERY: Duration = Duration::from_secs(10);
/// In centimetres or degrees: far beyond any table, and still a number when others compute with it.
const FURTHEST: f32 = 1e6;
const PIECE_ID_BYTES: usize = 200;

/// On one line, and with no mark that would turn the text around it back to front.
fn plain(text: &str) -> String {
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.replace(char::is_control, " ").replace(turns_text, "");
    text.trim().to_owned()
}

pub(super) fn name(typed: &str) -> Result<String, No> {
    match plain(typed) {
        name if name.is_empty() => Ok("Guest".into()),
        name if name.chars().count() <= Player::NAME_LIMIT => Ok(name),
        _ => Err(No(format!(
            "A name may be at most {} characters; shorten it.",
            Player::NAME_LIMIT
        ))),
    }
}

fn is_sane(numbers: impl IntoIterator<Item = f32>) -> bool {
    numbers.into_iter().all(|number| number.abs() <= FURTHEST)
}

fn is_an_id(id: &Id) -> bool {
    id.as_str().len() <= PIECE_ID_BYTES
}

fn is_a_place(locus: &Locus) -> bool {
    is_sane(locus.at) && locus.on.as_ref().is_none_or(is_an_id)
}

impl Room {
    pub(super) fn say(&mut self, from: MemberId, text: &str) -> Verdict {
        let (text, most) = (plain(text), limits::CHAT_CHARACTERS);
        if !(1..=most).contains(&text.chars().count()) {
            return Err(No(format!("A line of chat is 1 to {most} characters.")));
        }
        let (name, from) = (self.register.name(from).to_owned(), Some(from));
        self.add_line(Line { from, name, text });
        Ok(())
    }

    pub(super) fn announce(&mut self, text: String) {
        let (from, name) = (None, String::new());
        self.add_line(Line { from, name, text });
    }

    fn add_line(&mut self, line: Line) {
        self.tell_all(ToClient::Chat(line.clone()));
        if self.chat.len() >= limits::CHAT_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(line);
        self.unkept.chat = true;
    }

    pub(super) fn point(&mut self, from: MemberId, mut pointer: Pointer) {
        let is_a_piece = |Held { piece, pose }: &Held| {
            is_an_id(piece) && is_sane([pose.at[0], pose.at[1], pose.turn])
        };
        pointer.at = pointer.at.filter(is_a_place);
        pointer.held =
            (pointer.held).filter(|held| is_a_piece(held) && self.register.seat_of(from).is_some());
        self.censor(&mut pointer);
        let others = self
            .connected
            .iter()
            .copied()
            .filter(|&member| member != from);
        self.tell_each(others.collect(), ToClient::Pointer { from, pointer });
    }

    pub(super) fn ping(&mut self, from: MemberId, at: Locus) {
        if is_a_place(&at) {
            self.tell_all(ToClient::Ping { from, at });
        }
    }

    pub(super) fn nudge(&mut self, from: MemberId, seat: Seat) -> Verdict {
        let is_a_person = matches!(self.register.place(seat)?.occupant, Occupant::Member(_));
        let is_awaited = match &self.table {
            Table::Game(host) => {
                let proposal = self.register.proposal;
                host.is_waiting_for(seat)
                    || proposal.is_some_and(|open| open.waiting.contains(seat))
            }
            Table::Lobby(_) | Table::Sandbox(_) => true,
        };
        if !is_a_person || !is_awaited {
            return Err("The table is not waiting for a person in that seat.".into());
        }
        if self
            .nudged
            .get(&seat)
            .is_some_and(|&last| self.now < last + NUDGE_EVERY)
        {
            return Err("They have just been nudged; give them a moment.".into());
        }
        self.nudged.insert(seat, self.now);
        self.tell_all(ToClient::Nudge { from, seat });
        Ok(())
    }
}
