//! A guided game: the bots keep to a script, and so does the learner until they leave it.

use crate::{Effect, Host, history::History};
use baize_catalog::AnyGame;
use baize_pieces::{Refusal, Seat};
use baize_rules::{Control, Json, Lesson, LessonStep, Level, Player, Problem, Recorded};
use std::collections::BTreeMap;

const LEARNER: Seat = Seat(0);

pub(crate) struct Guide {
    steps: Vec<LessonStep>,
    /// Each move and its step, by how many actions come before it.
    moves: BTreeMap<usize, (usize, Recorded)>,
}

/// Where a guided game has got to.
#[derive(Clone, Debug, PartialEq)]
pub struct Guidance {
    /// Counted from 0.
    pub step: usize,
    pub steps: usize,
    pub title: String,
    pub teach: String,
    pub task: String,
    /// The learner's next move. At the last step there is none, and play is free.
    pub action: Option<Json>,
}

impl Guidance {
    /// What a legal move that is not in the script is told.
    pub fn refusal() -> Refusal {
        Refusal::new("The guide goes on with the marked move. Leave it to play as you like.")
    }
}

impl Host {
    /// A game at the start of its lesson. The whole script is checked against the rules first.
    pub fn guided(game: AnyGame, lesson: Lesson) -> Result<Host, Problem> {
        let mut controls = vec![Control::Bot(Level::Easy); lesson.players.into()];
        controls[LEARNER.index()] = Control::Human;
        let mut host = Self::with_game(game, Player::seated(&controls), lesson.seed.into(), true)?;
        let history = &mut host.history;
        for scripted in &lesson.before {
            rehearse(history, scripted, "Before the first step")?;
        }
        let (first, mut moves) = (history.decisions(), BTreeMap::new());
        for (index, step) in lesson.steps.iter().enumerate() {
            let is_last = index + 1 == lesson.steps.len();
            if step.moves.first().map(|first| first.seat) != (!is_last).then_some(LEARNER) {
                return Err(Problem::new(format!(
                    "{}: a step begins with a move of seat 0, and the last has no moves.",
                    step.title
                )));
            }
            for scripted in &step.moves {
                let (before, played) = rehearse(history, scripted, &step.title)?;
                moves.insert(before, (index, played));
            }
        }
        history.rewind(first);
        let steps = lesson.steps;
        host.guide = Some(Guide { steps, moves });
        Ok(host)
    }

    pub fn guidance(&self) -> Option<Guidance> {
        let steps = &self.guide.as_ref()?.steps;
        let next = self.scripted();
        let index = next.map_or(steps.len().checked_sub(1)?, |(step, _)| *step);
        Some(Guidance {
            step: index,
            steps: steps.len(),
            title: steps[index].title.clone(),
            teach: steps[index].teach.clone(),
            task: steps[index].task.clone(),
            action: next.map(|(_, scripted)| scripted.action.clone()),
        })
    }

    /// From here on it is an ordinary game.
    pub fn leave_guide(&mut self) -> Vec<Effect> {
        self.guide = None;
        self.go_on()
    }

    pub(crate) fn scripted(&self) -> Option<&(usize, Recorded)> {
        self.guide.as_ref()?.moves.get(&self.history.decisions())
    }

    pub(crate) fn scripted_for_a_bot(&self) -> Option<Recorded> {
        let (_, scripted) = self.scripted()?;
        (scripted.seat != LEARNER).then(|| scripted.clone())
    }

    /// Refuses whatever would leave the script, which anything but its next `action` would.
    pub(crate) fn keep_to_script(&self, action: Option<&Json>) -> Result<(), Refusal> {
        match self.scripted() {
            Some((_, scripted)) if Some(&scripted.action) != action => Err(Guidance::refusal()),
            _ => Ok(()),
        }
    }

    /// The learner's first free deed ends a guide whose script has run out.
    pub(crate) fn outgrow_guide(&mut self) {
        if self.scripted().is_none() {
            self.guide = None;
        }
    }
}

/// Gives how many actions came before a move, and the move as the game itself writes it.
fn rehearse(
    history: &mut History,
    Recorded { seat, action }: &Recorded,
    place: &str,
) -> Result<(usize, Recorded), Problem> {
    while let Some(forced) = history.state().automatic(history.humans)
        && history.play(forced.seat, &forced.action, &mut []).is_ok()
    {}
    let before = history.decisions();
    history.play(*seat, action, &mut []).map_err(|refusal| {
        let why = refusal.text.spell(&[""; 0]);
        Problem::new(format!("{place}: the move {action:?} is refused. {why}"))
    })?;
    Ok((before, history.actions_from(before).remove(0)))
}
