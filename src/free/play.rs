//! The sandbox on the table, and who is at the screen.

use super::{grip::Grip, side::Side, tour::Stop};
use baize_pieces::{Bounds, Guide, Item, Layout, Point, Seat, Told};
use baize_rules::{Player, Save, Viewer};
use baize_sandbox::{GuideId, Kit, PileId, Sandbox, View, shared::Countdown};
use baize_table::{Cue, Push};
use bevy::{platform::collections::HashMap, prelude::*};
use std::sync::Arc;

/// Something that the table wants the panels to open.
pub enum Request {
    Menu(Vec2, Vec<PileId>),
    /// What a stack or bag holds, to pick from.
    Look(PileId, Vec<Item>),
    Enlarge(Box<Item>),
    /// The faces of several face-down pieces, each with where it lies.
    Peek(Vec<(Vec2, Item)>),
}

#[derive(Resource)]
pub struct Free {
    pub(super) side: Side,
    pub view: View,
    pub log: Vec<Told>,
    /// Whoever is at the screen, or is about to be.
    pub seat: Seat,
    /// The screen is changing hands, and shows nobody's secrets.
    pub is_covered: bool,
    pub selection: Vec<PileId>,
    /// A finger selects, and does not pan or lift.
    pub is_selecting: bool,
    /// The pixel at which a box began.
    pub boxing: Option<Vec2>,
    /// The card of the hand that a click on the table would play.
    pub chosen: Option<usize>,
    pub plays_face_down: bool,
    /// Where the panels take a dropped piece into a seat's hand.
    pub drop_zones: Vec<(Rect, Seat)>,
    /// Guides are on show to be edited.
    pub is_marking: bool,
    /// The guide that a click on the table would place.
    pub placing: Option<Guide>,
    pub edited: Option<GuideId>,
    pub refusal: Option<String>,
    /// The dice and coins whose result is the last line of the log.
    pub rolled: Vec<PileId>,
    /// Where the newest cards of the hand came from.
    pub drawn_from: Option<Point>,
    pub request: Option<Request>,
    /// The stack or bag whose listing is still true.
    pub listed: Option<PileId>,
    /// How far the guided tour has come.
    pub tour: Option<Stop>,
    /// Nothing is saved.
    pub is_frozen: bool,
    pub(super) grip: Option<Grip>,
    pub(super) was_dropped: bool,
    /// A throw is one step with the lift that began it.
    pub(super) is_thrown: bool,
    /// Each with the time at which it was set.
    pub(super) timers: HashMap<PileId, (Countdown, f64)>,
    pub(super) now: f64,
    pub(super) pushes: Vec<Push>,
    pub(super) cues: Vec<Cue>,
    pub(super) turned_to: Option<f32>,
    /// New piles, and the one that they came out of.
    pub(super) origin: Option<(PileId, Vec<PileId>)>,
    /// Where a game's box lay when it was opened, which the camera frames in place of the table.
    pub box_place: Option<Bounds>,
    is_stale: bool,
    saved: Option<u64>,
}

impl Free {
    pub fn new(side: Side, is_saved: bool) -> Self {
        let mut free = Self {
            saved: side.local().filter(|_| is_saved).map(Sandbox::revision),
            seat: side.first_seat(),
            side,
            view: View::default(),
            log: Vec::new(),
            is_covered: false,
            selection: Vec::new(),
            is_selecting: false,
            boxing: None,
            chosen: None,
            plays_face_down: false,
            drop_zones: Vec::new(),
            is_marking: false,
            placing: None,
            edited: None,
            refusal: None,
            rolled: Vec::new(),
            drawn_from: None,
            request: None,
            listed: None,
            tour: None,
            is_frozen: false,
            grip: None,
            was_dropped: false,
            is_thrown: false,
            timers: HashMap::new(),
            now: 0.0,
            pushes: Vec::new(),
            cues: Vec::new(),
            turned_to: None,
            origin: None,
            box_place: None,
            is_stale: true,
        };
        // Whoever opens a save may not be whoever left it.
        let is_shared = Seat::all(8).any(|seat| seat != free.seat && free.side.hides(seat));
        free.give_screen(free.seat);
        free.is_covered &= is_shared;
        free.look();
        let used = free.kit().game().and_then(|_| free.view.used());
        free.box_place = used.map(|used| used.grown(3.0));
        free
    }

    pub fn seats(&self) -> u8 {
        self.view.hands.len() as u8
    }

    pub fn players(&self) -> &[Player] {
        self.side.players()
    }

    pub fn kit(&self) -> &Arc<Kit> {
        self.side.kit()
    }

    /// The whole truth, which only a table on this device has.
    pub fn local(&self) -> Option<&Sandbox> {
        self.side.local()
    }

    pub fn local_mut(&mut self) -> Option<&mut Sandbox> {
        self.side.local_mut()
    }

    pub fn can_undo(&self) -> bool {
        self.side.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.side.can_redo()
    }

    /// A spectator has no seat of their own.
    pub fn is_own(&self, seat: Seat) -> bool {
        seat == self.seat
            && self
                .remote()
                .is_none_or(|remote| remote.replica.seat().is_some())
    }

    pub fn hand(&self) -> &[Item] {
        let own = self
            .view
            .hands
            .get(self.seat.index())
            .filter(|_| !self.is_covered && self.is_own(self.seat));
        own.map_or(&[], |hand| &hand.items)
    }

    /// A seat with secrets gets the screen under a cover.
    pub fn give_screen(&mut self, seat: Seat) {
        self.put_back();
        (self.seat, self.is_covered) = (seat, self.side.hides(seat));
        if let Some(sandbox) = self.local_mut() {
            sandbox.at_screen = seat;
        }
        (self.chosen, self.refusal, self.edited) = (None, None, None);
        // A game's box is laid out to be read from the south.
        let sits_north = seat.0 % 2 == 1 && self.kit().game().is_none();
        self.turned_to = Some(if sits_north {
            std::f32::consts::PI
        } else {
            0.0
        });
        self.look();
    }

    pub fn uncover(&mut self) {
        self.is_covered = false;
        self.look();
    }

    /// Takes in whatever has changed.
    pub(super) fn look(&mut self) {
        self.view = self.side.view(if self.is_covered {
            Viewer::Public
        } else {
            Viewer::Seat(self.seat)
        });
        if self.seat.0 >= self.seats() {
            return self.give_screen(Seat(0));
        }
        let told = |line: &baize_pieces::Text| Told {
            text: line.clone(),
            ..default()
        };
        self.log = self.side.log().iter().map(told).collect();
        self.selection.retain(|&id| self.view.pile(id).is_some());
        self.chosen = self.chosen.filter(|&index| index < self.hand().len());
        self.edited = self
            .edited
            .filter(|edited| self.view.guides.iter().any(|(id, _)| id == edited));
        (self.is_stale, self.rolled) = (true, Vec::new());
    }

    pub(super) fn take_layout(&mut self) -> Option<Layout> {
        let mut layout = std::mem::take(&mut self.is_stale).then(|| self.view.layout())?;
        layout.heart = self.box_place;
        if let Some((source, made)) = self.origin.take() {
            for piece in &mut layout.pieces {
                let is_made = PileId::of(&piece.id).is_some_and(|id| made.contains(&id));
                piece.from = is_made.then(|| source.piece());
            }
            // They come from there, but must not go back there when they leave.
            self.is_stale = true;
        }
        Some(layout)
    }

    pub fn title(&self) -> &'static str {
        self.kit()
            .game()
            .map_or("Sandbox", |game| game.about().name)
    }

    pub fn take_unsaved(&mut self) -> Option<Save> {
        let is_due = self.grip.is_none() && !self.is_frozen;
        let sandbox = self.side.local()?;
        let revision = Some(sandbox.revision());
        (is_due && std::mem::replace(&mut self.saved, revision) != revision).then(|| sandbox.save())
    }
}
