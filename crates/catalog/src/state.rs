use baize_bots::{Ask, selfplay};
use baize_pieces::{Refusal, Seat, SeatSet, Told};
use baize_rules::{Chance, Game, Json, Outcome, Recorded, Seed, Undo, Viewer};
use std::{any::Any, sync::Arc};

/// The whole truth of some game. Only a host should hold one.
pub struct AnyState(Box<dyn Truth>);

/// A visible step of an action. Nothing is worked out until it is asked for.
pub trait Sight {
    fn view(&self, viewer: Viewer) -> Json;
    fn tell(&self, viewer: Viewer) -> Option<Told>;
}

pub struct Applied {
    /// As the game itself writes it.
    pub action: Json,
    pub undo: Undo,
}

impl AnyState {
    pub(crate) fn new<G: Game>(game: Arc<G>, state: G::State) -> Self {
        Self(Box::new(Typed { game, state }))
    }

    pub fn position(&self) -> Json {
        self.0.position()
    }

    pub fn view(&self, viewer: Viewer) -> Json {
        self.0.view(viewer)
    }

    pub fn active(&self) -> SeatSet {
        self.0.active()
    }

    /// Every legal action but offers.
    pub fn actions(&self, seat: Seat) -> Vec<Json> {
        if !self.active().contains(seat) {
            return Vec::new();
        }
        self.0.actions(seat)
    }

    /// The first move that nobody needs to be asked for.
    pub fn automatic(&self, humans: SeatSet) -> Option<Recorded> {
        self.0.automatic(humans)
    }

    /// What `random` plays for an active seat.
    pub fn random(&self, ask: &Ask) -> Json {
        self.0.random(ask)
    }

    /// "No", if the seat is asked for no more than a reply in a bargain.
    pub fn decline(&self, seat: Seat) -> Option<Json> {
        self.0.decline(seat)
    }

    /// Shuffles all that is undrawn. `opening` is the earliest known state of the same game.
    pub fn reshuffle(&mut self, opening: &AnyState, seed: Seed) {
        self.0.reshuffle(&*opening.0, seed);
    }

    pub fn check(&self, seat: Seat, action: &Json) -> Result<(), Refusal> {
        self.0.check(seat, action)
    }

    /// Checks an action and plays it, reporting each visible step. A refusal changes nothing.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: &Json,
        step: &mut dyn FnMut(&dyn Sight),
    ) -> Result<Applied, Refusal> {
        self.0.apply(seat, action, step)
    }

    pub fn scores(&self) -> Vec<i32> {
        self.0.scores()
    }

    pub fn turns(&self) -> u32 {
        self.0.turns()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}

impl Clone for AnyState {
    fn clone(&self) -> Self {
        self.0.duplicate()
    }
}

trait Truth: Any + Send + Sync {
    fn duplicate(&self) -> AnyState;
    fn position(&self) -> Json;
    fn view(&self, viewer: Viewer) -> Json;
    fn active(&self) -> SeatSet;
    fn actions(&self, seat: Seat) -> Vec<Json>;
    fn automatic(&self, humans: SeatSet) -> Option<Recorded>;
    fn random(&self, ask: &Ask) -> Json;
    fn decline(&self, seat: Seat) -> Option<Json>;
    fn reshuffle(&mut self, opening: &dyn Any, seed: Seed);
    fn check(&self, seat: Seat, action: &Json) -> Result<(), Refusal>;
    fn apply(
        &mut self,
        seat: Seat,
        action: &Json,
        step: &mut dyn FnMut(&dyn Sight),
    ) -> Result<Applied, Refusal>;
    fn scores(&self) -> Vec<i32>;
    fn turns(&self) -> u32;
    fn outcome(&self) -> Option<Outcome>;
}

struct Typed<G: Game> {
    game: Arc<G>,
    state: G::State,
}

impl<G: Game> Typed<G> {
    fn checked(&self, seat: Seat, action: &Json) -> Result<G::Action, Refusal> {
        let active = self.active();
        if active.is_empty() {
            return Err(Refusal::new("The game is over."));
        }
        if !active.contains(seat) {
            return Err(Refusal::new("It is not your turn."));
        }
        let action = action.parse().map_err(|problem| {
            Refusal::new(problem.after("That is no action of this game").to_string())
        })?;
        (self.game.check(&self.state, seat, &action)).map_err(|fault| self.game.explain(&fault))?;
        Ok(action)
    }
}

impl<G: Game> Truth for Typed<G> {
    fn duplicate(&self) -> AnyState {
        AnyState::new(self.game.clone(), self.state.clone())
    }

    fn position(&self) -> Json {
        Json::of(&self.game.save(&self.state))
    }

    fn view(&self, viewer: Viewer) -> Json {
        Json::of(&self.game.view(&self.state, viewer))
    }

    fn active(&self) -> SeatSet {
        self.game.active(&self.state)
    }

    fn actions(&self, seat: Seat) -> Vec<Json> {
        let mut actions = Vec::new();
        self.game.list(&self.state, seat, &mut actions);
        actions.iter().map(Json::of).collect()
    }

    fn automatic(&self, humans: SeatSet) -> Option<Recorded> {
        let (seat, action) = selfplay::automatic(&*self.game, &self.state, humans)?;
        let action = Json::of(&action);
        Some(Recorded { seat, action })
    }

    fn random(&self, ask: &Ask) -> Json {
        Json::of(&selfplay::random(&*self.game, &self.state, ask))
    }

    fn decline(&self, seat: Seat) -> Option<Json> {
        self.game.decline(&self.state, seat).as_ref().map(Json::of)
    }

    fn reshuffle(&mut self, opening: &dyn Any, seed: Seed) {
        let opening: &Self = (opening.downcast_ref()).expect("both should be of one game");
        (self.game).reshuffle(&mut self.state, &opening.state, &mut Chance::new(seed));
    }

    fn check(&self, seat: Seat, action: &Json) -> Result<(), Refusal> {
        self.checked(seat, action).map(drop)
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: &Json,
        step: &mut dyn FnMut(&dyn Sight),
    ) -> Result<Applied, Refusal> {
        let action = self.checked(seat, action)?;
        let game = &*self.game;
        let undo = game.apply(&mut self.state, seat, &action, &mut |state, event| {
            step(&Seen { game, state, event });
        });
        let action = Json::of(&action);
        Ok(Applied { action, undo })
    }

    fn scores(&self) -> Vec<i32> {
        self.game.scores(&self.state)
    }

    fn turns(&self) -> u32 {
        self.game.turns(&self.state)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.state)
    }
}

struct Seen<'a, G: Game> {
    game: &'a G,
    state: &'a G::State,
    event: G::Event,
}

impl<G: Game> Sight for Seen<'_, G> {
    fn view(&self, viewer: Viewer) -> Json {
        Json::of(&self.game.view(self.state, viewer))
    }

    fn tell(&self, viewer: Viewer) -> Option<Told> {
        self.game.tell(self.state, &self.event, viewer)
    }
}
