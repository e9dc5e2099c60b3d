use baize_pieces::{Gesture, Layout, Preview, Prompt, Refusal, Seat, Unpacked};
use baize_rules::{Chance, Json, Problem, Seed, Tabletop};
use std::{collections::VecDeque, sync::Arc};

/// The client's side of a game: the latest view, and any half-made move.
///
/// Until it is shown a view, its layout and prompts are empty.
pub trait Presenter: Send + Sync {
    /// Keeps the half-made move, since one gesture may call for several actions as views arrive.
    fn show(&mut self, view: &Json) -> Result<(), Problem>;

    fn layout(&self) -> Layout;

    /// The view as free pieces. Whatever it hides is invented afresh from the seed.
    fn unpack(&self, seed: Seed) -> Option<Unpacked>;

    /// What an active seat is asked.
    fn prompt(&self, seat: Seat) -> Prompt;

    fn preview(&self, seat: Seat, gesture: &Gesture) -> Result<Preview, Refusal>;

    /// Adds a gesture to the half-made move. A refusal changes nothing.
    fn make(&mut self, seat: Seat, gesture: &Gesture) -> Result<(), Refusal>;

    /// The action to send now. Ask after each gesture and each new prompt.
    fn next(&mut self, seat: Seat) -> Option<Json>;

    /// Forgets the half-made move.
    fn cancel(&mut self);

    /// The gesture that makes an action, or the first of several that do.
    fn gesture_for(&self, seat: Seat, action: &Json) -> Option<Gesture>;
}

pub(crate) fn new<G: Tabletop>(game: Arc<G>) -> Box<dyn Presenter> {
    Box::new(Typed {
        game,
        view: None,
        intent: G::Intent::default(),
    })
}

struct Typed<G: Tabletop> {
    game: Arc<G>,
    view: Option<G::View>,
    intent: G::Intent,
}

impl<G: Tabletop> Typed<G> {
    fn intend(&self, seat: Seat, gesture: &Gesture) -> Result<(G::Intent, Preview), Refusal> {
        let view = (self.view.as_ref()).ok_or_else(|| Refusal::new("The game has not begun."))?;
        self.game.intend(view, seat, &self.intent, gesture)
    }
}

impl<G: Tabletop> Presenter for Typed<G> {
    fn show(&mut self, view: &Json) -> Result<(), Problem> {
        let view = (view.parse()).map_err(|problem| problem.after("The table cannot be shown"))?;
        self.view = Some(view);
        Ok(())
    }

    fn layout(&self) -> Layout {
        let view = self.view.as_ref();
        view.map_or_else(Layout::default, |view| self.game.layout(view, &self.intent))
    }

    fn unpack(&self, seed: Seed) -> Option<Unpacked> {
        let guess = self.game.guess(self.view.as_ref()?, &mut Chance::new(seed));
        Some(self.game.unpack(&guess))
    }

    fn prompt(&self, seat: Seat) -> Prompt {
        let prompt = |view| self.game.prompt(view, seat, &self.intent);
        self.view.as_ref().map_or_else(Prompt::default, prompt)
    }

    fn preview(&self, seat: Seat, gesture: &Gesture) -> Result<Preview, Refusal> {
        Ok(self.intend(seat, gesture)?.1)
    }

    fn make(&mut self, seat: Seat, gesture: &Gesture) -> Result<(), Refusal> {
        self.intent = self.intend(seat, gesture)?.0;
        Ok(())
    }

    fn next(&mut self, seat: Seat) -> Option<Json> {
        let action = (self.game).next(self.view.as_ref()?, seat, &mut self.intent)?;
        Some(Json::of(&action))
    }

    fn cancel(&mut self) {
        self.intent = G::Intent::default();
    }

    fn gesture_for(&self, seat: Seat, action: &Json) -> Option<Gesture> {
        // Half-made moves can lead round in circles.
        const INTENT_LIMIT: usize = 2_000;
        let (game, view) = (&self.game, self.view.as_ref()?);
        let wanted: G::Action = action.parse().ok()?;
        if let Some(gesture) = game.lead(view, seat, &self.intent, &wanted) {
            return Some(gesture);
        }
        let mut intents = VecDeque::from([(self.intent.clone(), None::<Gesture>)]);
        for _ in 0..INTENT_LIMIT {
            let (intent, first) = intents.pop_front()?;
            for gesture in game.prompt(view, seat, &intent).gestures() {
                let Ok((mut after, _)) = game.intend(view, seat, &intent, &gesture) else {
                    continue;
                };
                let first = first.clone().or(Some(gesture));
                match game.next(view, seat, &mut after) {
                    Some(action) if action == wanted => return first,
                    Some(_) => {}
                    None => intents.push_back((after, first)),
                }
            }
        }
        None
    }
}
