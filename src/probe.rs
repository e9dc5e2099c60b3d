//! Reports what is on the screen and where, so that tests can play with a real pointer.

use crate::{
    app::Screen,
    free::Free,
    hud::{self, HudSystems},
    notices::Notices,
    online::Room,
    play::{Choice, Session, landing},
};
use baize_online::Status;
use baize_pieces::{Gesture, Id, Way};
use baize_table::{Afloat, Beat, Hand, Lens, Table};
use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

pub type Pixel = [f32; 2];

#[derive(Resource, Clone, Debug, Default, Serialize)]
pub struct Report {
    pub frame: u32,
    pub screen: Screen,
    /// Nothing is moving or being drawn.
    pub is_still: bool,
    pub headline: String,
    pub log: Vec<String>,
    pub refusal: Option<String>,
    pub notices: Vec<String>,
    pub scores: Vec<i32>,
    pub is_over: bool,
    pub is_holding: bool,
    pub is_thinking: bool,
    pub controls: BTreeMap<String, Pixel>,
    /// The control that has the keyboard.
    pub focused: Option<String>,
    /// The step of a guide, counted from 0.
    pub guide: Option<usize>,
    /// If a guide marks a piece: where it is, and then the pixels to carry it through.
    pub marked: Vec<Pixel>,
    /// The ways to answer, while someone at the screen is asked.
    pub ways: Vec<WayReport>,
    /// Where to click on the table for each button that is pressed so.
    pub taps: BTreeMap<String, Pixel>,
    /// How a piece in the hand is turned on its grid.
    pub turn: u8,
    /// The faces on the table.
    pub faces: BTreeSet<String>,
    /// The size of every texture of the table and the panels, with its mipmaps.
    pub texture_bytes: u64,
    /// In the sandbox: what lies on the table, what the seat at the screen holds, and every hand's size.
    pub piles: Vec<PileReport>,
    pub hand: Vec<String>,
    pub hands: Vec<usize>,
    pub room: Option<RoomReport>,
    /// What the open form says that it comes to.
    pub form: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct RoomReport {
    pub is_connected: bool,
    /// Why the player is no longer in it.
    pub farewell: Option<String>,
    pub link: Option<String>,
    pub private_link: Option<String>,
    pub seat: Option<u8>,
    pub players: Vec<String>,
    pub away: Vec<String>,
    pub chat: Vec<String>,
    pub pointers: usize,
    pub pings: usize,
    pub afloat: usize,
}

impl RoomReport {
    fn of(room: &Room, afloat: &Afloat) -> Self {
        let said = |line: &baize_online::Line| format!("{}: {}", line.name, line.text);
        Self {
            is_connected: room.status == Status::In,
            farewell: match &room.status {
                Status::Out(closed) => Some(closed.text.clone()),
                _ => None,
            },
            link: room.invitation(),
            private_link: room.private_link(),
            seat: room.seat().map(|seat| seat.0),
            players: room.players().into_iter().map(|it| it.name).collect(),
            away: (room.view.iter().flat_map(|view| &view.members))
                .filter(|member| !member.connected)
                .map(|member| member.name.clone())
                .collect(),
            chat: room.chat.iter().map(said).collect(),
            pointers: room.pointers.values().filter(|it| it.at.is_some()).count(),
            pings: room.pings.len(),
            afloat: afloat.0.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PileReport {
    pub title: String,
    pub details: Vec<String>,
    pub at: [f32; 2],
    pub turn: f32,
    pub pixel: Pixel,
}

#[derive(Clone, Debug, Serialize)]
pub struct WayReport {
    pub label: String,
    pub pieces: Vec<Pixel>,
    /// For each legal move, the pixels to carry the piece through.
    pub moves: Vec<Vec<Pixel>>,
    /// For each move on a grid, how the piece must be turned.
    pub turns: Vec<u8>,
}

#[derive(SystemParam)]
struct Seen<'w> {
    table: Res<'w, Table>,
    lens: Res<'w, Lens>,
    hand: Res<'w, Hand>,
    images: Res<'w, Assets<Image>>,
    choice: Res<'w, Choice>,
    beat: Res<'w, Beat>,
    frame: Res<'w, FrameCount>,
    screen: Res<'w, State<Screen>>,
    notices: Res<'w, Notices>,
    session: Option<Res<'w, Session>>,
    free: Option<Res<'w, Free>>,
    room: Option<Res<'w, Room>>,
    afloat: Res<'w, Afloat>,
}

impl Seen<'_> {
    fn way(&self, way: &Way) -> WayReport {
        let piece = |id: &Id| {
            let place = self.table.place(id)?;
            // A figure's highest point need not be over its middle.
            let height = match self.table.is_flat(id) {
                true => place.top - 0.1,
                false => (place.base + place.top) / 2.0,
            };
            Some(self.lens.pixel(place.pose.at, height).into())
        };
        let end = |gesture: &Gesture| {
            landing(&self.table, way, gesture)
                .map(|(place, _)| self.lens.pixel(place.pose.at, place.base).into())
        };
        let route = |gesture: Gesture| match &gesture {
            Gesture::Trace { piece, path } => (1..=path.len())
                .filter_map(|steps| {
                    end(&Gesture::Trace {
                        piece: piece.clone(),
                        path: path[..steps].to_vec(),
                    })
                })
                .collect(),
            _ => end(&gesture).into_iter().collect(),
        };
        WayReport {
            label: way.label().into(),
            pieces: way.pieces().iter().filter_map(piece).collect(),
            moves: way.gestures().into_iter().map(route).collect(),
            turns: match way {
                Way::Place { at, .. } => at.iter().map(|placement| placement.turn).collect(),
                _ => Vec::new(),
            },
        }
    }

    fn tap(&self, (id, button): &(Id, Id)) -> Option<(String, Pixel)> {
        let place = self.table.place_of_piece_or_spot(id)?;
        Some((
            button.to_string(),
            self.lens.pixel(place.pose.at, place.top - 0.1).into(),
        ))
    }
}

fn bytes(image: &Image) -> u64 {
    let descriptor = &image.texture_descriptor;
    let levels =
        (0..descriptor.mip_level_count).filter_map(|level| descriptor.mip_level_size(level));
    levels
        .map(|size| descriptor.format.theoretical_memory_footprint(size))
        .sum()
}

/// Keeps the [`Report`] up to date.
pub fn plugin(app: &mut App) {
    app.init_resource::<Report>()
        .add_systems(EguiPrimaryContextPass, report.after(HudSystems));
}

fn report(mut contexts: EguiContexts, seen: Seen, mut report: ResMut<Report>) -> Result {
    *report = Report {
        frame: seen.frame.0,
        screen: **seen.screen,
        is_still: seen.beat.is_still(),
        notices: seen
            .notices
            .iter()
            .map(|notice| notice.text.clone())
            .collect(),
        scores: seen
            .table
            .layout()
            .seats
            .iter()
            .map(|seat| seat.score)
            .collect(),
        texture_bytes: seen.images.iter().map(|(_, image)| bytes(image)).sum(),
        is_holding: seen.hand.held().is_some(),
        room: (seen.room.as_ref()).map(|room| RoomReport::of(room, &seen.afloat)),
        controls: hud::controls_on_screen(contexts.ctx_mut()?),
        focused: hud::focused_control(contexts.ctx_mut()?),
        ..default()
    };
    if let Some(session) = &seen.session {
        report.headline = session.spell(&hud::headline(session));
        report.log = session
            .log
            .iter()
            .map(|told| session.spell(&told.text))
            .collect();
        report.refusal = session
            .refusal
            .as_ref()
            .map(|refusal| session.spell(&refusal.text));
        let taps = session.turn.iter().flat_map(|turn| &turn.prompt.taps);
        report.taps = taps.filter_map(|tap| seen.tap(tap)).collect();
        let form = (session.turn.as_ref()).and_then(|turn| turn.prompt.form.as_ref());
        report.form = form.map(|form| session.spell(&form.summary));
        report.turn = seen.choice.turn;
        let faces = seen
            .table
            .layout()
            .pieces
            .iter()
            .flat_map(|piece| &piece.face);
        report.faces = faces.map(ToString::to_string).collect();
        report.is_thinking = session.is_thinking();
        report.is_over = session.outcome.is_some();
        report.ways = session
            .turn
            .iter()
            .flat_map(|turn| &turn.prompt.ways)
            .map(|way| seen.way(way))
            .collect();
        report.guide = session.guidance().map(|guidance| guidance.step);
        if let (Some(piece), Some(turn)) =
            (session.marked().and_then(Gesture::piece), &session.turn)
        {
            // A guide puts the marked way first, and leaves it no longer move.
            let index = turn.prompt.ways[0]
                .pieces()
                .iter()
                .position(|own| own == piece);
            let way = &report.ways[0];
            let route = way.moves.iter().max_by_key(|route| route.len());
            let start = index.and_then(|index| way.pieces.get(index));
            report.marked = start
                .into_iter()
                .chain(route.into_iter().flatten())
                .copied()
                .collect();
        }
    }
    if let Some(free) = &seen.free {
        let names: Vec<_> = free.players().iter().map(|player| &player.name).collect();
        report.log = free
            .log
            .iter()
            .map(|told| told.text.spell(&names))
            .collect();
        report.refusal = free.refusal.clone();
        report.guide = free.tour.map(|stop| stop as usize);
        report.hand = free.hand().iter().map(|item| item.name.clone()).collect();
        report.hands = free
            .view
            .hands
            .iter()
            .map(|hand| hand.items.len())
            .collect();
        report.piles = (free.view.piles.iter())
            .filter_map(|pile| {
                let place = seen.table.place(&pile.id.piece())?;
                Some(PileReport {
                    title: pile.title(),
                    details: pile.details(),
                    at: pile.pose.at,
                    turn: pile.pose.turn,
                    pixel: seen
                        .lens
                        .pixel(pile.pose.at, place.top.min(place.base + 1.0))
                        .into(),
                })
            })
            .collect();
    }
    Ok(())
}
