//! Sockets, hosting, the clipboard and the window's title.

use super::{Home, files::write_json};
use crate::{
    online::Room,
    platform::{Wake, errand::Waker},
};
use baize_online::{Base, Client, Connection, Hosted, Millis, Tickets};
use baize_rules::Problem;
use baize_server::{Config, Reach, Server};
use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use std::{fs, path::PathBuf, sync::Mutex};

pub const CAN_HOST: bool = true;

pub fn connect(client: Client, wake: &Wake) -> Result<Connection, Problem> {
    let waker = Waker::of(wake);
    Connection::open(client, move || waker.wake())
}

pub fn now() -> Millis {
    Connection::now()
}

/// The server that the program came from.
pub fn own_server() -> Option<Base> {
    None
}

/// What fetches a newer Baize, where the program can do that itself.
pub const UPDATE: Option<fn()> = None;

impl Home {
    fn rooms(&self) -> PathBuf {
        self.0.join("rooms.json")
    }

    /// A list that cannot be understood is kept aside, so that a new one does not overwrite it.
    pub fn read_rooms(&self) -> Result<Tickets, String> {
        let (path, aside) = (self.rooms(), self.rooms().with_extension("json.old"));
        let Ok(bytes) = fs::read(&path) else {
            return Ok(Tickets::default());
        };
        Tickets::parse(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|cause| {
            let kept = fs::rename(&path, &aside).map_or(&path, |()| &aside);
            format!("{cause}, and is kept as {}", kept.display())
        })
    }

    pub fn write_rooms(&self, tickets: &Tickets) -> Result<(), String> {
        write_json(&self.rooms(), tickets).map_err(|error| error.to_string())
    }
}

/// A server in this program. It stops when it is dropped.
pub struct Hosting {
    server: Server,
    is_on_network: bool,
    has_page: bool,
}

impl Hosting {
    pub fn start(
        home: &Home,
        Hosted {
            is_on_network,
            port,
        }: Hosted,
    ) -> Result<Self, Problem> {
        let reach = if is_on_network {
            Reach::MyNetwork
        } else {
            Reach::ThisComputer
        };
        let mut config = Config::new(&home.0);
        (config.listen, config.web) = (reach.address(port), baize_server::find_web());
        Ok(Self {
            has_page: config.web.is_some(),
            server: Server::start(config)?,
            is_on_network,
        })
    }

    pub fn terms(&self) -> Hosted {
        Hosted {
            is_on_network: self.is_on_network,
            port: self.server.port(),
        }
    }

    pub fn base(&self) -> Result<Base, Problem> {
        self.server.local_base().parse()
    }

    pub fn bases(&self) -> Vec<String> {
        self.server.bases()
    }

    /// Whether its links open in a browser.
    pub fn has_page(&self) -> bool {
        self.has_page
    }
}

/// On X11 what was copied lasts only as long as its clipboard is open.
fn with_clipboard<T>(work: impl FnOnce(&mut arboard::Clipboard) -> Option<T>) -> Option<T> {
    static CLIPBOARD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);
    let mut clipboard = CLIPBOARD.lock().ok()?;
    *clipboard = clipboard.take().or_else(|| arboard::Clipboard::new().ok());
    work(clipboard.as_mut()?)
}

/// Says whether it could.
pub fn copy(text: &str) -> bool {
    with_clipboard(|clipboard| clipboard.set_text(text).ok()).is_some()
}

pub fn was_entered(text_box: &egui::Response) -> bool {
    text_box.lost_focus()
        && text_box
            .ctx
            .input(|input| input.key_pressed(egui::Key::Enter))
}

/// Makes a text box one that Enter empties and does not leave.
pub fn keep_typing(text_box: &egui::Response) {
    if was_entered(text_box) {
        text_box.request_focus();
    }
}

pub fn plugin(app: &mut App) {
    let paste = paste
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, paste)
        .add_systems(PostUpdate, entitle);
}

fn paste(mut input: Single<&mut EguiInput>) {
    let is_paste = |event: &egui::Event| matches!(event, egui::Event::Key { key: egui::Key::V, pressed: true, modifiers, .. } if modifiers.command);
    if input.events.iter().any(is_paste) {
        let text = with_clipboard(|clipboard| clipboard.get_text().ok());
        input.events.extend(text.map(egui::Event::Paste));
    }
}

fn entitle(room: Option<Res<Room>>, mut window: Single<&mut Window>) {
    let is_awaited = room.is_some_and(|room| room.connection().is_awaited());
    let title = if is_awaited {
        "Your turn · Baize"
    } else {
        "Baize"
    };
    if window.title != title {
        window.title = title.into();
    }
}
