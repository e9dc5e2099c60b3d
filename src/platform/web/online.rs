//! The page's socket, driven by its own events so that it goes on in a tab that draws no frames.

use super::{Home, page};
use crate::platform::{Wake, errand::Waker};
use baize_online::{Base, Client, Connection, Errand, Event, Hosted, Millis, Tickets};
use baize_rules::Problem;
use baize_table::Volume;
use bevy::prelude::{DetectChanges, Res};
use std::sync::{Arc, Mutex};
use wasm_bindgen::prelude::*;

pub const CAN_HOST: bool = false;

/// What fetches a newer Baize, where the program can do that itself.
pub const UPDATE: Option<fn()> = Some(page::update);

struct Driver {
    client: Arc<Mutex<Client>>,
    line: u32,
    waker: Waker,
}

impl Driver {
    fn turn(&self, event: Option<Event>) {
        let Ok(mut client) = self.client.lock() else {
            return;
        };
        let now = now();
        if let Some(event) = event {
            client.notice(event, now);
        }
        for errand in client.poll(now) {
            match errand {
                Errand::Dial(url) => page::dial(self.line, &url),
                Errand::Send(text) => page::send(self.line, &text),
                Errand::HangUp => page::hang_up(self.line),
            }
        }
        page::set_alarm(self.line, client.deadline().saturating_sub(now) as f64);
        page::call_player(client.is_awaited(), client.take_call());
        let has_news = client.take_news();
        drop(client);
        if has_news {
            self.waker.wake();
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        page::end_line(self.line);
        page::call_player(false, false);
    }
}

pub fn connect(client: Client, wake: &Wake) -> Result<Connection, Problem> {
    let client = Arc::new(Mutex::new(client));
    let driver = Arc::new_cyclic(|driver: &std::sync::Weak<Driver>| {
        let driver = driver.clone();
        let tell = Closure::<dyn Fn(String, String)>::new(move |kind: String, text| {
            let event = match kind.as_str() {
                "opened" => Some(Event::Opened),
                "text" => Some(Event::Text(text)),
                "closed" => Some(Event::Closed(text)),
                "roused" => Some(Event::Roused),
                _ => None,
            };
            driver.upgrade().inspect(|driver| driver.turn(event));
        });
        Driver {
            client: client.clone(),
            line: page::open_line(tell.into_js_value()),
            waker: Waker::of(wake),
        }
    });
    driver.turn(None);
    Ok(Connection::driven(client, move || driver.turn(None)))
}

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

/// The server that the program came from.
pub fn own_server() -> Option<Base> {
    page::base().parse().ok()
}

/// Says whether it could.
pub fn copy(text: &str) -> bool {
    page::copy(text)
}

pub fn share_volume(volume: Res<Volume>) {
    if volume.is_changed() {
        page::set_loudness(volume.signals);
    }
}

impl Home {
    /// A list that cannot be understood is kept aside, so that a new one does not overwrite it.
    pub fn read_rooms(&self) -> Result<Tickets, String> {
        let read = page::read_rooms().map_or(Ok(Tickets::default()), |text| Tickets::parse(&text));
        read.inspect_err(|_| page::set_rooms_aside())
    }

    pub fn write_rooms(&self, tickets: &Tickets) -> Result<(), String> {
        page::write_rooms(&page::json(tickets)).map_err(page::message)
    }
}

/// A page cannot listen for others.
pub struct Hosting(std::convert::Infallible);

impl Hosting {
    pub fn start(_: &Home, _: Hosted) -> Result<Self, Problem> {
        Err(Problem::new("A browser cannot host a room; use a server."))
    }

    pub fn terms(&self) -> Hosted {
        match self.0 {}
    }

    pub fn base(&self) -> Result<Base, Problem> {
        match self.0 {}
    }

    pub fn bases(&self) -> Vec<String> {
        match self.0 {}
    }

    pub fn has_page(&self) -> bool {
        match self.0 {}
    }
}
