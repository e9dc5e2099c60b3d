//! Shows what has happened a step at a time, slowly enough to follow.

use super::{Session, presence::Publicity, secrets::Reading};
use crate::{
    notices::{About, Notices},
    platform::Wake,
    settings::Settings,
};
use baize_host::{Standing, Step, Update};
use baize_pieces::{Gain, Layout, Told};
use baize_rules::Json;
use baize_table::{Beat, Covers, Cue, Motion, Table};
use bevy::prelude::*;
use std::{collections::VecDeque, sync::OnceLock};

/// Seconds to linger once the pieces have stopped.
const AFTER_A_STEP: f32 = 0.2;
/// In place of the time that pieces would take to travel.
const WITH_NO_MOTION: f32 = 0.7;
const AFTER_A_SCORE: f32 = 0.9;

enum Queued {
    /// With whether it only makes up for a lost connection.
    Reset(Json, Vec<Told>, bool),
    Step(Step),
    Standing(Standing),
}

#[derive(Default)]
pub struct Playback {
    queue: VecDeque<Queued>,
    linger: f32,
    /// How many steps to show without waiting, because the player has already made them by hand.
    pub rush: usize,
    /// The table must be laid out again.
    pub is_stale: bool,
    /// The next layout, until the table is ready for it.
    coming: Option<Layout>,
    /// The step on show, until its moment has passed.
    pub telling: Option<Told>,
    /// Nothing more is shown until it is over.
    pub reading: Option<Reading>,
    /// All that is waiting is to be shown in this frame.
    pub is_hurried: bool,
    /// The next reset follows a lost connection, and not an undo.
    pub is_rejoining: bool,
    /// The view on show.
    pub view: Option<Json>,
    pub publicity: OnceLock<Publicity>,
}

impl Playback {
    fn is_laid_out(&self) -> bool {
        !self.is_stale && self.coming.is_none()
    }

    pub fn queue(&mut self, update: Update) {
        match update {
            Update::Reset { view, log } => {
                *self = Self {
                    queue: [Queued::Reset(view, log, self.is_rejoining)].into(),
                    ..default()
                }
            }
            Update::Steps(steps) => self.queue.extend(steps.into_iter().map(Queued::Step)),
            Update::Standing(standing) => self.queue.push_back(Queued::Standing(standing)),
            _ => {}
        }
    }

    /// Shows everything that is waiting at once.
    pub fn skip(&mut self) {
        self.rush = self
            .queue
            .iter()
            .filter(|queued| matches!(queued, Queued::Step(_)))
            .count();
    }
}

/// Points that rise from where they were earned, each with its age as a share of its life.
#[derive(Resource, Default)]
pub struct Floaters(pub Vec<(Gain, f32)>);

impl Floaters {
    const SECONDS: f32 = 1.9;
}

struct Stage<'a, 'w> {
    /// How long to stay with a step that scores nothing.
    linger: f32,
    floaters: &'a mut Floaters,
    cues: &'a mut MessageWriter<'w, Cue>,
}

impl Session {
    fn show(&mut self, view: &Json) {
        if let Err(problem) = self.presenter.show(view) {
            error!("{problem}");
        }
        self.playback.is_stale = true;
        (self.playback.view, self.playback.publicity) = (Some(view.clone()), OnceLock::new());
    }

    fn show_step(&mut self, Step { view, told }: Step, stage: &mut Stage) {
        self.show(&view);
        let gains = told
            .iter()
            .flat_map(|told| &told.gains)
            .filter(|gain| gain.points != 0);
        self.playback.linger = if told.is_some() { stage.linger } else { 0.0 };
        for gain in gains {
            stage.floaters.0.push((*gain, 0.0));
            stage.cues.write(Cue::Score);
            self.playback.linger = AFTER_A_SCORE;
        }
        self.confide(told.as_ref().and_then(|told| told.confided.clone()));
        self.playback.telling = told.clone();
        self.log.extend(told);
    }

    fn stand(&mut self, standing: Standing, stage: &mut Stage) {
        let was_waiting = std::mem::replace(&mut self.waiting, standing.waiting);
        if standing.outcome.is_some() && self.outcome.is_none() && !was_waiting.is_empty() {
            stage.cues.write(Cue::Finish);
        }
        self.outcome = standing.outcome;
        // Later steps are still to be shown, so this question has been answered already.
        if !self.playback.queue.is_empty() {
            return;
        }
        let asked = self
            .standings
            .iter()
            .find_map(|(seat, own)| Some((*seat, own.prompt?, own.view.clone())));
        let Some((seat, id, view)) = asked else {
            return self.show(&standing.view);
        };
        self.show(&view);
        self.ask(seat, id);
        if !was_waiting.contains(seat) && (!was_waiting.is_empty() || self.is_online()) {
            stage.cues.write(Cue::YourTurn);
        }
    }

    fn play_on(&mut self, mut is_ready: bool, is_instant: bool, stage: &mut Stage) {
        if let Some((step, log)) = self
            .replay
            .as_mut()
            .and_then(|replay| replay.next(is_ready))
        {
            self.log = log;
            self.show_step(step, stage);
        }
        while self.playback.reading.is_none() {
            let may_step = is_ready || is_instant || self.playback.rush > 0;
            let has_paused = may_step || self.playback.linger <= AFTER_A_STEP;
            let is_due = |queued: &mut Queued| match queued {
                Queued::Reset(..) => true,
                Queued::Step(_) => may_step,
                Queued::Standing(_) => has_paused,
            };
            match self.playback.queue.pop_front_if(is_due) {
                Some(Queued::Reset(view, log, is_rejoining)) => {
                    // A half-made move outlasts play that went on unseen, as it does play that is seen.
                    if !is_rejoining || !log.starts_with(&self.log) {
                        self.presenter.cancel();
                    }
                    self.log = log;
                    self.show(&view);
                }
                Some(Queued::Step(step)) => {
                    self.show_step(step, stage);
                    self.playback.rush = self.playback.rush.saturating_sub(1);
                    is_ready = false;
                }
                Some(Queued::Standing(standing)) => {
                    self.playback.rush = 0;
                    self.stand(standing, stage);
                }
                None => break,
            }
        }
    }
}

/// Spreads the work over frames where it can: making the layout, making its new models, and showing it.
fn lay_out(session: &mut Session, table: &mut ResMut<Table>, is_urgent: bool) {
    let is_new = std::mem::take(&mut session.playback.is_stale);
    if is_new {
        session.playback.coming = Some(session.layout());
    }
    let may_wait = is_new && session.turn.is_none();
    let is_due = |layout: &mut Layout| {
        is_urgent || (table.bypass_change_detection().prepare(layout) && !may_wait)
    };
    if let Some(layout) = session.playback.coming.take_if(is_due) {
        session.dropped = None;
        table.show(layout);
    }
}

pub fn advance(
    (mut session, mut floaters): (ResMut<Session>, ResMut<Floaters>),
    (mut table, mut beat, covers): (ResMut<Table>, ResMut<Beat>, Res<Covers>),
    motions: Query<&Motion>,
    mut cues: MessageWriter<Cue>,
    (mut notices, settings): (ResMut<Notices>, Res<Settings>),
    wake: Wake,
) {
    beat.haste = if session.is_bots_turn() {
        settings.bot_haste()
    } else {
        1.0
    };
    let stride = table
        .layout()
        .stride
        .or(beat.is_calm.then_some(WITH_NO_MOTION));
    let is_at_rest = stride.is_some()
        || motions
            .iter()
            .all(|motion| matches!(motion, Motion::Resting | Motion::Held));
    let is_laid_out = session.playback.is_laid_out() || session.link.is_travelling();
    if is_at_rest && is_laid_out {
        session.playback.linger = (session.playback.linger - beat.step()).max(0.0);
    }
    let is_ready = is_at_rest && is_laid_out && session.playback.linger == 0.0;
    if is_ready && session.replay.is_none() {
        session.playback.telling = None;
    }
    let was_shown = session.playback.queue.is_empty();
    if !session.is_frozen && session.replay.is_none() {
        let has_caught_up = is_ready && was_shown;
        if let Err(problem) = session.link.run_bots(has_caught_up, &wake) {
            notices.warn(About::Play, problem);
        }
    }
    session.listen();
    let is_instant = beat.is_instant() || session.playback.is_hurried;
    // Playing a bot's move and showing it are each enough for one frame.
    let is_fresh = was_shown && !session.playback.queue.is_empty() && session.replay.is_none();
    session.play_on(
        is_ready && !is_fresh,
        is_instant,
        &mut Stage {
            linger: stride.unwrap_or(AFTER_A_STEP),
            floaters: &mut floaters,
            cues: &mut cues,
        },
    );
    let is_resized =
        std::mem::replace(&mut session.is_on_phone, covers.is_cramped) != covers.is_cramped;
    session.playback.is_stale |= is_resized;
    // The table stays as the player left it until their move is answered.
    if !session.link.is_travelling() && !session.playback.is_laid_out() {
        // A dropped piece must know its place at once.
        let is_held = motions.iter().any(|motion| matches!(motion, Motion::Held));
        let is_urgent = is_instant || is_held || table.layout().pieces.is_empty();
        lay_out(&mut session, &mut table, is_urgent);
        beat.keep_awake();
    }
    floaters.0.retain_mut(|(_, age)| {
        *age += beat.step().min(beat.seconds() * 2.0) / Floaters::SECONDS;
        *age < 1.0
    });
    let is_replaying = session
        .replay
        .as_ref()
        .is_some_and(|replay| replay.is_playing);
    let has_more = !session.playback.queue.is_empty() && session.playback.reading.is_none();
    if !is_ready || is_replaying || has_more || !floaters.0.is_empty() {
        beat.keep_awake();
    }
}
