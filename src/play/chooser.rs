//! Applies the hand's handling and the panels' commands to the choice, and makes the move.

use super::{Choice, Command, Hint, Session, aiming, browsing};
use baize_pieces::{Bounds, Gesture, Id, Way};
use baize_table::{Aim, Beat, Body, Cue, Hand, Handling, Motion, Table};
use bevy::{ecs::system::SystemParam, prelude::*};

#[derive(SystemParam)]
pub struct Chooser<'w> {
    session: ResMut<'w, Session>,
    choice: ResMut<'w, Choice>,
    hand: ResMut<'w, Hand>,
    table: Res<'w, Table>,
    cues: MessageWriter<'w, Cue>,
}

impl Chooser<'_> {
    fn way(&self, piece: Option<&Id>) -> Option<Way> {
        self.session.turn.as_ref()?.prompt.way(piece).cloned()
    }

    fn gesture(&self, piece: Option<&Id>, aim: &Aim) -> Option<Gesture> {
        self.choice.gesture(
            &self.table,
            self.session.turn.as_ref()?.prompt.way(piece)?,
            piece,
            aim,
        )
    }

    /// The button that the piece or spot under the pointer stands for.
    fn tap(&self, aim: &Aim) -> Option<Gesture> {
        let taps = &self.session.turn.as_ref()?.prompt.taps;
        let tap = |id: &Id| taps.iter().find(|(own, _)| own == id);
        let on_spot = || tap(&aiming::spot_under(&self.table, aim.at, |id| tap(id).is_some())?.id);
        let (_, button) = aim.piece.as_ref().and_then(tap).or_else(on_spot)?;
        Some(Gesture::Press(button.clone()))
    }

    fn make(&mut self, gesture: &Gesture, steps_by_hand: usize) {
        if self.session.make(gesture) {
            self.session.playback.rush = steps_by_hand;
            self.choice.browsed = None;
            self.hand.put_back();
        } else if self.session.refusal.is_some() {
            self.cues.write(Cue::Refuse);
        }
    }

    fn put_down(&mut self, piece: &Id, aim: &Aim) -> Option<()> {
        let gesture = self.gesture(Some(piece), aim)?;
        let landing = aiming::landing(&self.table, &self.way(Some(piece))?, &gesture);
        match &gesture {
            Gesture::Trace { path, .. } => self.make(&gesture, path.len()),
            _ => self.make(&gesture, 1),
        }
        let (place, posture) = landing.filter(|_| self.session.link.is_travelling())?;
        self.session.dropped = Some((piece.clone(), place.pose, posture));
        Some(())
    }

    fn explain(&mut self, piece: Option<&Id>) {
        let mut barred = self
            .session
            .turn
            .iter()
            .flat_map(|turn| &turn.prompt.barred);
        self.session.refusal = barred
            .find(|(id, _)| Some(id) == piece)
            .map(|(_, refusal)| refusal.clone());
    }

    fn turn(&mut self, steps: i8) {
        if let Some(way) = self.way(self.hand.held()) {
            self.session.refusal = None;
            self.choice.turn_by(steps, &self.table, &way);
        }
    }

    fn handle(&mut self, handling: &Handling, is_subject_moving: bool) {
        match handling {
            Handling::Lifted(_) | Handling::PutBack(_) => {
                (self.session.refusal, self.choice.browsed) = (None, None);
                self.choice.path = matches!(handling, Handling::Lifted(_)).then(Vec::new);
            }
            Handling::Carried(piece, aim) => {
                let so_far = self.choice.path.as_deref();
                let traced = self.way(Some(piece)).and_then(|way| {
                    aiming::trace(&self.table, &way, so_far.unwrap_or_default(), aim.at)
                });
                if let Some((path, misstep)) = traced
                    && (so_far.is_some() || (path.is_empty() && misstep.is_none()))
                {
                    self.choice.path = Some(path);
                }
            }
            Handling::Dropped(piece, aim) => _ = self.put_down(piece, aim),
            Handling::Clicked(_) if self.session.turn.is_none() => self.session.playback.skip(),
            // The second half of a double click must not put a piece on a tile that is still in the air.
            Handling::Clicked(_) if is_subject_moving => {}
            Handling::Clicked(aim) if self.tap(aim).is_some() => self
                .tap(aim)
                .into_iter()
                .for_each(|press| self.make(&press, 1)),
            Handling::Clicked(aim) => match self.gesture(None, aim) {
                // A finger cannot hover, so its first tap shows the move and its second makes it.
                Some(gesture)
                    if self.hand.is_finger()
                        && self.choice.browsed.as_ref() != Some(&gesture)
                        && matches!(self.session.preview(&gesture), Some(Ok(_))) =>
                {
                    (self.choice.browsed, self.session.refusal) = (Some(gesture), None);
                }
                Some(gesture) => self.make(&gesture, 1),
                None => self.explain(aim.piece.as_ref()),
            },
            Handling::Tugged(piece) => self.explain(Some(piece)),
            Handling::Turned(steps) => self.turn(*steps),
        }
    }

    fn browse(&mut self, stride: fn(&[Gesture], Option<usize>, isize) -> usize, by: isize) {
        let turn = self.session.turn.as_ref();
        let gestures = turn.map(|turn| turn.prompt.gestures()).unwrap_or_default();
        let now = (gestures.iter()).position(|own| Some(own) == self.choice.browsed.as_ref());
        self.choice.browsed = gestures.get(stride(&gestures, now, by)).cloned();
        self.session.refusal = None;
        self.hand.put_back();
    }

    fn command(&mut self, command: &Command) {
        match command {
            Command::Make(gesture) => self.make(gesture, 1),
            Command::Lift(piece) => {
                let was_held = self
                    .hand
                    .held()
                    .is_some_and(|held| self.way(Some(held)) == self.way(Some(piece)));
                let handling = if was_held {
                    self.hand.put_back()
                } else {
                    Some(self.hand.lift(piece.clone()))
                };
                handling
                    .into_iter()
                    .for_each(|handling| self.handle(&handling, false));
                self.choice.path = None;
            }
            Command::Turn(steps) => self.turn(*steps),
            Command::Browse(by) => self.browse(browsing::step, *by),
            Command::Leap(by) => self.browse(browsing::leap, *by),
            Command::Confirm if self.session.covered().is_some() => self.session.uncover(),
            Command::Confirm if self.session.reading().is_some() => self.session.stop_reading(),
            Command::Confirm => {
                let shown = self.choice.candidate.clone().map(|(gesture, _)| gesture);
                let pressed = (self.session.turn.iter())
                    .filter(|turn| !turn.prompt.is_answered_on_table)
                    .flat_map(|turn| &turn.prompt.ways)
                    .filter(|way| matches!(way, Way::Press { .. }))
                    .flat_map(Way::gestures)
                    .next_back();
                let main = (self.session.turn.as_ref()).and_then(|turn| turn.prompt.main.clone());
                // A guide's mark comes before whatever the pointer happens to rest on.
                let is_chosen = self.choice.browsed.is_some() || self.session.hint.is_some();
                let marked = self.session.marked().filter(|_| !is_chosen).cloned();
                marked
                    .or(shown)
                    .or(main.map(Gesture::Press))
                    .or(pressed)
                    .into_iter()
                    .for_each(|gesture| self.make(&gesture, 1));
            }
        }
    }
}

pub fn obey(
    mut chooser: Chooser,
    mut handlings: MessageReader<Handling>,
    mut commands: MessageReader<Command>,
    bodies: Query<(&Body, &Motion)>,
) {
    let subject = chooser
        .session
        .turn
        .as_ref()
        .and_then(|turn| turn.prompt.subject.clone());
    let is_subject_moving = bodies.iter().any(|(body, motion)| {
        Some(body.id()) == subject.as_ref() && matches!(motion, Motion::Flying(_))
    });
    for handling in handlings.read() {
        chooser.handle(handling, is_subject_moving);
    }
    for command in commands.read() {
        chooser.command(command);
    }
}

/// Works out which move is on show, and tells the hand what it may lift and where that would land.
pub fn consider(mut chooser: Chooser, mut beat: ResMut<Beat>, mut last_pixel: Local<Option<Vec2>>) {
    let prompt = chooser.session.turn.as_ref().map(|turn| turn.id);
    if chooser.choice.prompt != prompt {
        *chooser.choice = Choice {
            prompt,
            ..default()
        };
        chooser.hand.put_back();
    }
    if let (Some(Gesture::Place { at, .. }), None) = (chooser.session.marked(), chooser.hand.held())
    {
        chooser.choice.turn = at.turn;
    }
    let ways = chooser
        .session
        .turn
        .iter()
        .flat_map(|turn| &turn.prompt.ways);
    chooser.hand.liftable = ways.flat_map(Way::pieces).cloned().collect();

    let (held, aim) = (chooser.hand.held().cloned(), chooser.hand.aim().cloned());
    let pixel = aim.as_ref().map(|aim| aim.pixel);
    if std::mem::replace(&mut *last_pixel, pixel) != pixel
        && pixel.is_some()
        && !chooser.hand.is_finger()
    {
        chooser.choice.browsed = None;
    }
    let judged = |gesture: Gesture| {
        chooser
            .session
            .preview(&gesture)
            .map(|verdict| (gesture, verdict))
    };
    // With an empty hand the pointer is only looking, so nothing illegal is shown.
    let aimed = || {
        let aim = aim.as_ref()?;
        let tap = chooser.tap(aim).filter(|_| held.is_none());
        judged(tap.or_else(|| chooser.gesture(held.as_ref(), aim))?)
            .filter(|(_, verdict)| held.is_some() || (verdict.is_ok() && !chooser.hand.is_finger()))
    };
    let hinted = || match &chooser.session.hint {
        Some(Hint::Given(gesture, _)) if held.is_none() => judged(gesture.clone()),
        _ => None,
    };
    let picked = chooser
        .choice
        .pointed
        .clone()
        .or(chooser.choice.browsed.clone());
    let candidate = picked.and_then(judged).or_else(aimed).or_else(hinted);
    if chooser.choice.candidate != candidate {
        let is_taken = |gesture| chooser.session.keep_to_guide(gesture).is_ok();
        if held.is_none() && matches!(&candidate, Some((gesture, Ok(_))) if is_taken(gesture)) {
            chooser.session.refusal = None;
        }
        chooser.choice.candidate = candidate;
        beat.keep_awake();
    }

    let way = chooser.way(held.as_ref());
    let on_grid = match &way {
        Some(Way::Place { grid, shape, .. }) => chooser.table.layout().grid(grid).zip(Some(shape)),
        _ => None,
    };
    chooser.hand.turn = on_grid.map(|(grid, _)| grid.degrees(chooser.choice.turn));
    chooser.hand.destination = on_grid.filter(|_| held.is_some()).and_then(|(grid, _)| {
        let board = chooser.table.locate(grid.on.as_ref(), default()).pose;
        Bounds::around(grid.extent?.corners().map(|at| board.outer(at)))
    });
    chooser.hand.fits =
        chooser.hand.destination.is_some() && matches!(chooser.choice.candidate, Some((_, Ok(_))));
    // A shape clicks from cell to cell even where it may not lie, so that the fault is plain.
    let is_shape = on_grid.is_some_and(|(_, shape)| shape.len() > 1);
    chooser.hand.snap = match (&chooser.choice.candidate, &way) {
        (Some((gesture, verdict)), Some(way)) if verdict.is_ok() || is_shape => {
            aiming::landing(&chooser.table, way, gesture)
                .map(|(place, posture)| (place.pose, posture))
        }
        _ => None,
    };
}
