use crate::{
    Effect, Job, PromptId, Prompts, Request, Standing, Thought, Update, guide::Guide,
    history::History, job, remote::Remote, restore, watcher::Watcher,
};
use baize_bots::{Ask, Level, selfplay};
use baize_catalog::AnyGame;
use baize_pieces::{Refusal, Seat, SeatSet};
use baize_rules::{
    Control, Json, Player, Problem, Recorded, Save, Seed, Setup, Signal, TakeBack, Viewer,
};

/// The referee of one match, and the only holder of its true state.
pub struct Host {
    pub(crate) game: AnyGame,
    pub(crate) players: Vec<Player>,
    seed: Seed,
    pub(crate) allow_take_back: bool,
    pub(crate) history: History,
    pub(crate) prompts: Prompts,
    /// Bots are asked one at a time, so that the game does not depend on which is quicker.
    pub(crate) thinking: Option<Job>,
    pub(crate) remote: Option<Remote>,
    pub(crate) guide: Option<Guide>,
}

impl Host {
    pub fn new(
        setup: &Setup,
        players: Vec<Player>,
        seed: Seed,
        allow_take_back: bool,
    ) -> Result<Host, Problem> {
        Self::with_game(baize_catalog::open(setup)?, players, seed, allow_take_back)
    }

    /// [`Host::new`] for a game that is already set up.
    pub fn with_game(
        game: AnyGame,
        players: Vec<Player>,
        seed: Seed,
        allow_take_back: bool,
    ) -> Result<Host, Problem> {
        let history = History::new(game.start(seed), true, restore::humans(&game, &players)?);
        Ok(Self::seat(game, players, seed, allow_take_back, history))
    }

    /// The host, and a notice for the player if corrected rules left the old actions behind.
    pub fn resume(save: &Save) -> Result<(Host, Option<String>), Problem> {
        Self::resume_with_game(baize_catalog::open(&save.setup())?, save)
    }

    /// [`Host::resume`] for a game that is already set up as the save says.
    pub fn resume_with_game(game: AnyGame, save: &Save) -> Result<(Host, Option<String>), Problem> {
        let (history, notice) = restore::restore(&game, save)?;
        let players = save.players.clone();
        let host = Self::seat(game, players, save.seed, save.allow_take_back, history);
        Ok((host, notice))
    }

    pub(crate) fn seat(
        game: AnyGame,
        players: Vec<Player>,
        seed: Seed,
        allow_take_back: bool,
        history: History,
    ) -> Self {
        Self {
            game,
            players,
            seed,
            allow_take_back,
            history,
            prompts: Prompts::default(),
            thinking: None,
            remote: None,
            guide: None,
        }
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Every action but offers that a seat may take now.
    pub fn actions(&self, seat: Seat) -> Vec<Json> {
        self.history.state().actions(seat)
    }

    pub fn save(&self) -> Save {
        let history = &self.history;
        let mut save = (self.game).save(self.players.clone(), self.seed, history.state());
        save.allow_take_back = self.allow_take_back;
        save.start = (!history.is_dealt).then(|| history.opening.position());
        save.actions = history.actions().cloned().collect();
        save.take_backs = history.take_backs().to_vec();
        save
    }

    /// Shows every viewer the table and sets play going. Earlier prompts and jobs lapse.
    pub fn begin(&mut self) -> Vec<Effect> {
        self.prompts.open.clear();
        let resets = self.viewers().map(|viewer| self.reset(viewer)).collect();
        self.settle(resets, self.watchers())
    }

    pub fn handle(&mut self, from: Viewer, request: Request) -> Vec<Effect> {
        (self.try_handle(from, request))
            .unwrap_or_else(|refusal| vec![Effect::Send(from, Update::Refused(refusal))])
    }

    /// Plays a bot's move or sends a hint. An answer that is no longer wanted is dropped.
    pub fn answer(&mut self, job: &Job, thoughts: Vec<Thought>) -> Vec<Effect> {
        let (seat, best) = (job.ask.seat, job::merge(thoughts));
        if job.is_hint() {
            return Vec::from_iter(best.and_then(|action| self.hint(job, action)));
        }
        if self.thinking.take_if(|wanted| wanted == job).is_none() {
            return Vec::new();
        }
        let state = self.history.state();
        let action = match best.filter(|action| state.check(seat, action).is_ok()) {
            Some(action) => action,
            // A human has acted meanwhile, and spoiled the move.
            None if job.view != state.view(Viewer::Seat(seat)) => {
                return Vec::from_iter(self.ask_a_bot());
            }
            // `random` gives no opinion, and no other bot may stall a game by having none.
            None => state.random(&job.ask),
        };
        self.act(seat, &action).unwrap_or_default()
    }

    fn try_handle(&mut self, from: Viewer, request: Request) -> Result<Vec<Effect>, Refusal> {
        if seated(from).is_ok_and(|seat| !self.history.humans.contains(seat)) {
            return Err(Refusal::new("No human plays in that seat."));
        }
        if !matches!(request, Request::Sync | Request::Hint { .. }) {
            self.outgrow_guide();
        }
        match request {
            Request::Act { action, .. } if Signal::in_action(&action).is_some() => {
                Err(Refusal::new("A signal is not an answer to a prompt."))
            }
            Request::Signal(signal) => self.signal(from, signal),
            Request::Act { prompt, action } => {
                let seat = self.asked(from, prompt)?;
                self.keep_to_script(Some(&action))?;
                self.act(seat, &action)
            }
            Request::Hint { prompt } => {
                let job = self.job(self.asked(from, prompt)?, prompt, Level::Hard, true);
                Ok(vec![Effect::Think(job)])
            }
            Request::Undo => {
                self.rewind(self.undo_point(seated(from)?)?);
                Ok(self.begin())
            }
            Request::TakeBack => self.take_back(from),
            Request::Sync => {
                let view = self.history.state().view(from);
                Ok(vec![self.reset(from), self.standing(from, view)])
            }
        }
    }

    fn asked(&self, from: Viewer, prompt: PromptId) -> Result<Seat, Refusal> {
        let seat = seated(from)?;
        match self.prompts.open.get(&seat) {
            Some(open) if *open == prompt => Ok(seat),
            Some(_) => Err(Refusal::new("The game has moved on; choose again.")),
            None if self.history.state().active().is_empty() => {
                Err(Refusal::new("The game is over."))
            }
            None => Err(Refusal::new("It is not your turn.")),
        }
    }

    fn act(&mut self, seat: Seat, action: &Json) -> Result<Vec<Effect>, Refusal> {
        let mut watchers = self.watchers();
        self.play(seat, action, &mut watchers)?;
        Ok(self.settle(Vec::new(), watchers))
    }

    fn signal(&mut self, from: Viewer, signal: Signal) -> Result<Vec<Effect>, Refusal> {
        self.keep_to_script(None)?;
        if seated(from)? != signal.seat() {
            return Err(Refusal::new("You can signal only for your own seat."));
        }
        let carrier = (self.history.state().active().first())
            .ok_or_else(|| Refusal::new("The game is over."))?;
        let mut watchers = self.watchers();
        (self
            .history
            .play(carrier, &signal.to_action(), &mut watchers))
        .map_err(|_| Refusal::new("This game has no use for that signal."))?;
        Ok(self.settle(Vec::new(), watchers))
    }

    fn undo_point(&self, seat: Seat) -> Result<usize, Refusal> {
        self.keep_to_script(None)?;
        self.history.undo_point(seat)
    }

    fn take_back(&mut self, from: Viewer) -> Result<Vec<Effect>, Refusal> {
        let take_back = self.take_back_point(from)?;
        self.rewind(take_back.after);
        self.history.note([take_back]);
        Ok(self.begin())
    }

    /// Where a [`Request::TakeBack`] would go.
    pub fn take_back_point(&self, from: Viewer) -> Result<TakeBack, Refusal> {
        self.keep_to_script(None)?;
        if !self.allow_take_back {
            return Err(Refusal::new("This game was set up without take-backs."));
        }
        let whose = match self.remote {
            Some(_) => SeatSet::only(seated(from)?),
            None => self.history.humans,
        };
        let mut take_back = (self.history.take_back_point(whose))
            .ok_or_else(|| Refusal::new("There is no move to take back."))?;
        if let Viewer::Seat(seat) = from {
            take_back.seat = seat;
        }
        Ok(take_back)
    }

    pub(crate) fn rewind(&mut self, decisions: usize) {
        self.history.rewind(decisions);
        if let Some(remote) = &mut self.remote {
            remote.standing = remote.standing.min(decisions);
        }
    }

    /// Seats that are still waiting to act keep their prompts.
    fn play(&mut self, seat: Seat, action: &Json, watchers: &mut [Watcher]) -> Result<(), Refusal> {
        self.history.play(seat, action, watchers)?;
        let active = self.history.state().active();
        (self.prompts.open).retain(|asked, _| *asked != seat && active.contains(*asked));
        Ok(())
    }

    /// Runs on to the next real decision, and reports everything up to it.
    pub(crate) fn settle(
        &mut self,
        resets: Vec<Effect>,
        mut watchers: Vec<Watcher>,
    ) -> Vec<Effect> {
        while let Some(Recorded { seat, action }) =
            (self.history.state().automatic(self.history.humans))
                .or_else(|| self.scripted_for_a_bot())
            && self.play(seat, &action, &mut watchers).is_ok()
        {}
        for seat in self.history.state().active().iter() {
            self.prompts.open.entry(seat).or_insert_with(|| {
                self.prompts.made += 1;
                PromptId(self.prompts.made)
            });
        }
        // A move is stored before anyone hears of it.
        let mut effects = Vec::from_iter(self.remote.is_none().then(|| Effect::Store(self.save())));
        effects.extend(resets);
        let mut standings = Vec::new();
        for watcher in watchers {
            if !watcher.steps.is_empty() {
                effects.push(Effect::Send(watcher.viewer, Update::Steps(watcher.steps)));
            }
            standings.push(self.standing(watcher.viewer, watcher.view));
        }
        effects.extend(self.ask_a_bot());
        effects.extend(standings);
        effects
    }

    fn ask_a_bot(&mut self) -> Option<Effect> {
        if self.scripted().is_some() || self.thinking.as_ref().is_some_and(|job| self.is_open(job))
        {
            return None;
        }
        self.thinking = self.prompts.open.iter().find_map(|(&seat, &prompt)| {
            match self.players[seat.index()].control {
                Control::Bot(level) => Some(self.job(seat, prompt, level, false)),
                Control::Human => None,
            }
        });
        self.thinking.clone().map(Effect::Think)
    }

    fn job(&self, seat: Seat, prompt: PromptId, level: Level, hint: bool) -> Job {
        let ask = Ask {
            seat,
            level,
            effort: 1.0,
            seed: selfplay::bot_seed(self.seed, self.history.decisions()),
        };
        let view = self.history.state().view(Viewer::Seat(seat));
        Job::new(prompt, ask, view, hint)
    }

    fn is_open(&self, job: &Job) -> bool {
        self.prompts.open.get(&job.ask.seat) == Some(&job.prompt)
    }

    fn hint(&self, job: &Job, action: Json) -> Option<Effect> {
        let seat = job.ask.seat;
        if !self.is_open(job) || self.history.state().check(seat, &action).is_err() {
            return None;
        }
        let hint = Update::Hint {
            prompt: job.prompt,
            reason: job.thinker(&self.game)?.reason(seat, &action).ok()?,
            action,
        };
        Some(Effect::Send(Viewer::Seat(seat), hint))
    }

    fn viewers(&self) -> impl Iterator<Item = Viewer> + use<> {
        let humans = self.history.humans.iter().map(Viewer::Seat);
        let mut viewers: Vec<_> = [Viewer::Public].into_iter().chain(humans).collect();
        if let Some(remote) = &self.remote {
            viewers.retain(|viewer| remote.audience.contains(viewer));
        }
        viewers.into_iter()
    }

    pub(crate) fn watchers(&self) -> Vec<Watcher> {
        let watch = |viewer| Watcher::new(viewer, self.history.state());
        self.viewers().map(watch).collect()
    }

    fn reset(&self, viewer: Viewer) -> Effect {
        let (view, log) = (self.history.state().view(viewer), self.history.log(viewer));
        Effect::Send(viewer, Update::Reset { view, log })
    }

    fn standing(&self, viewer: Viewer, view: Json) -> Effect {
        let seat = seated(viewer).ok();
        let standing = Standing {
            view,
            waiting: self.history.state().active(),
            prompt: seat.and_then(|seat| self.prompts.open.get(&seat).copied()),
            can_undo: seat.is_some_and(|seat| self.undo_point(seat).is_ok()),
            can_take_back: self.take_back_point(viewer).is_ok(),
            outcome: self.history.state().outcome(),
        };
        Effect::Send(viewer, Update::Standing(standing))
    }
}

fn seated(viewer: Viewer) -> Result<Seat, Refusal> {
    match viewer {
        Viewer::Seat(seat) => Ok(seat),
        Viewer::Public => Err(Refusal::new("Only a player can do that.")),
    }
}
