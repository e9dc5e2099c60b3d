//! Acts on what the server says.

use super::{Heard, Room, Rooms, Visit};
use crate::{
    app::Screen,
    notices::{About, Notices},
    opening::Opening,
    orders::{Order, Orders},
    platform::{self, Wake},
    play::Session,
    saves::Saves,
};
use baize_online::{Phase, Status, ToClient, Why};
use baize_table::{Beat, Cue};
use bevy::{ecs::system::SystemParam, prelude::*};

#[derive(SystemParam)]
pub struct Listener<'w> {
    room: ResMut<'w, Room>,
    rooms: ResMut<'w, Rooms>,
    session: Option<ResMut<'w, Session>>,
    orders: ResMut<'w, Orders>,
    notices: ResMut<'w, Notices>,
    saves: ResMut<'w, Saves>,
    wake: Wake<'w>,
    cues: MessageWriter<'w, Cue>,
}

pub fn hear(mut listener: Listener, mut heard: MessageWriter<Heard>, mut beat: ResMut<Beat>) {
    let status = listener.room.connection().status();
    // What follows a change of table is for the new one, in the next frame.
    while listener.orders.0.is_empty()
        && let Some(message) = listener.room.connection().next_message()
    {
        listener.act_on(&message);
        heard.write(Heard(message));
        beat.keep_awake();
    }
    if status != listener.room.status && listener.orders.0.is_empty() {
        listener.change(status);
        beat.keep_awake();
    }
}

impl Listener<'_> {
    fn act_on(&mut self, message: &ToClient) {
        let proposal = self.room.view.as_ref().and_then(|view| view.proposal);
        self.room.hear(message, platform::now());
        let is_taken = (self.session.as_mut()).is_some_and(|session| session.hear(message));
        match message {
            ToClient::Welcome(_) if matches!(self.room.visit, Visit::Found(..)) => {
                self.rooms.brought = None;
            }
            ToClient::Room(view) => {
                self.rooms.remember(&self.room, &mut self.notices);
                match &mut self.session {
                    Some(_) if view.phase == Phase::Lobby => {
                        self.orders.0.push(Order::Leave(Screen::Lobby));
                    }
                    Some(session) => session.reseat(self.room.players()),
                    None => {}
                }
                if proposal.is_none() && view.proposal.is_some() {
                    self.cues.write(Cue::YourTurn);
                }
            }
            ToClient::Table { setup, seat } if !is_taken => {
                let opening = Opening::remote(setup, *seat, &self.room);
                self.orders.open(opening, &mut self.notices);
            }
            ToClient::Done {
                refusal: Some(refusal),
                ..
            } if !is_taken => self.notices.warn(About::Room, refusal),
            ToClient::Save(save) if std::mem::take(&mut self.room.wants_save) => {
                self.saves.ask_to_save((**save).clone(), &self.wake);
            }
            ToClient::Nudge { seat, .. } if self.room.seat() == Some(*seat) => {
                self.cues.write(Cue::YourTurn);
            }
            _ => {}
        }
    }

    fn change(&mut self, status: Status) {
        if let Status::Out(closed) = &status {
            // A private link that has been used says nothing of this device's own token.
            let is_token_tried = self.room.me().is_some()
                || matches!(&self.room.visit, Visit::Join(invitation) if invitation.key.is_none());
            // Another tab may have moved the seat to itself, and keeps its token in the same list.
            self.rooms.refresh();
            let kept = self.rooms.ticket_of(&self.room);
            let is_replaced =
                (kept.zip(self.room.token())).is_some_and(|(kept, own)| kept.token != *own);
            let is_spent = match closed.why {
                Why::Left => true,
                Why::BadToken => is_token_tried && !is_replaced,
                _ => false,
            };
            if is_spent {
                self.rooms.forget(&self.room, &mut self.notices);
            }
            let is_leaving = closed.why == Why::Left && self.room.is_leaving;
            (self.orders.0).push(Order::Leave(if is_leaving {
                Screen::Online
            } else {
                Screen::Lobby
            }));
        }
        self.room.pointers.clear();
        (self.room.status, self.room.status_since) = (status, platform::now());
    }
}
