//! The laws that every game must pass, checked at each prompt of a seeded random game.
//!
//! A game's crate has `baize-rules` as a dev-dependency with the feature `testing`, and this in
//! `tests/laws.rs`:
//!
//! ```
//! use baize_rules::laws;
//! # use baize_rules::toy::Toy as MyGame;
//!
//! for (seed, setup) in (0..).zip(laws::setups::<MyGame>()) {
//!     laws::check::<MyGame>(&setup, seed).unwrap();
//! }
//! ```
//!
//! [`check_rules`] is for a game that has no [`Tabletop`] yet, and [`check_play`] is quick enough
//! for thousands of games.

mod actions;
mod gestures;
mod history;
mod layouts;
mod leads;
mod online;
mod secrets;

use crate::{Chance, Game, Seat, SeatSet, Setup, Tabletop, Viewer};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Law {
    /// Every player count and option that the game offers can be set up.
    SetsUp,
    Ends,
    /// The game's own [`Game::audit`] holds.
    Audit,
    SomeoneCanAct,
    /// Whatever is listed, sampled, automatic or played by a reply clock is accepted.
    ListedIsAccepted,
    /// An action listed at another prompt, or for another seat, is accepted only if listed here.
    AcceptedIsListed,
    /// A refused action has a reason in words, and changes nothing.
    Refusals,
    /// A position, view or action is the same after saving and loading, and play goes on alike.
    Saving,
    Replay,
    /// A guess has the same view, legal actions and refusals.
    GuessLooksTheSame,
    /// The log tells a viewer nothing that their views do not.
    LogKeepsSecrets,
    /// An action that undo may cross shows its player nothing new.
    UndoIsNoPeek,
    /// A reshuffle gives a possible state, in which every viewer sees what they saw.
    ReshuffleIsUnseen,
    ScoreSheet,
    /// Ids are unique, parents come first, and the same view gives the same layout and prompt.
    Layout,
    /// Every model and picture that is named can be made.
    Art,
    /// Every gesture on offer uses what the layout shows, and is legal.
    OfferedIsLegal,
    /// Every listed action can be made by gestures.
    LegalIsOffered,
}

/// Which law failed, and how to see it again.
pub struct Broken {
    pub law: Law,
    pub detail: String,
}

/// In prose, because `unwrap` is how a test shows it.
impl fmt::Debug for Broken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the law {:?} is broken: {}", self.law, self.detail)
    }
}

type Verdict = Result<(), Broken>;

impl Law {
    fn broken(self, detail: impl fmt::Display) -> Broken {
        Broken {
            law: self,
            detail: detail.to_string(),
        }
    }
}

macro_rules! require {
    ($law:ident, $holds:expr, $($detail:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::laws::Law::$law.broken(format!($($detail)+)));
        }
    };
}
use require;

/// Each player count with the usual options, then each other preset and each other choice of each
/// option, spread over the player counts. A choice that needs another preset is given it.
pub fn setups<G: Game>() -> Vec<Setup> {
    let about = G::ABOUT;
    let counts = about.min_players..=about.max_players;
    let usual = |players| Setup::new(about.id, players);
    let mut setups: Vec<Setup> = counts.clone().map(usual).collect();
    let mut spread = counts.clone().cycle();
    for (preset, players) in about.presets.iter().skip(1).zip(&mut spread) {
        setups.push(usual(players).with("preset", preset.value));
    }
    let mut choices: Vec<((&str, String), Vec<u8>)> = Vec::new();
    for players in counts {
        for spec in G::options(players) {
            for choice in spec.choices.into_iter().skip(1) {
                let option = (spec.key, choice.value);
                match choices.iter_mut().find(|(known, _)| *known == option) {
                    Some((_, counts)) => counts.push(players),
                    None => choices.push((option, vec![players])),
                }
            }
        }
    }
    for (index, ((key, value), counts)) in choices.iter().enumerate() {
        let alone = usual(counts[index % counts.len()]).with(key, value);
        let presets = about.presets.iter().skip(1);
        let mut others = presets.map(|preset| alone.clone().with("preset", preset.value));
        let is_refused = about.presets.len() > 1 && !sets_up::<G>(&alone);
        let other = is_refused.then(|| others.find(sets_up::<G>)).flatten();
        setups.push(other.unwrap_or(alone));
    }
    setups
}

fn sets_up<G: Game>(setup: &Setup) -> bool {
    let resolved = setup.resolved(&G::ABOUT, &G::options(setup.players));
    resolved.and_then(|setup| G::new(&setup)).is_ok()
}

/// How much is spent on the laws of the table, which cost far more than the rest.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// They are checked at one prompt in so many, and at the end.
    pub one_prompt_in: u32,
    /// Where a game leads the way, how many of a prompt's listed actions are followed.
    pub followed: usize,
}

impl Effort {
    pub const USUAL: Self = Self {
        one_prompt_in: 1,
        followed: 12,
    };
    pub const FULL: Self = Self {
        one_prompt_in: 1,
        followed: usize::MAX,
    };
}

/// Plays one game under every law.
pub fn check<G: Tabletop>(setup: &Setup, seed: u64) -> Verdict {
    check_with::<G>(setup, seed, Effort::USUAL)
}

/// As [`check`], with more or less effort at the table.
pub fn check_with<G: Tabletop>(setup: &Setup, seed: u64, effort: Effort) -> Verdict {
    // By lot, since a fixed stride could keep step with the seats and always miss the mover.
    let mut lot = Chance::stream(seed, 3);
    let mut pictures = layouts::Pictures::default();
    let mut rules = RuleLaws::new(seed);
    play::<G>(setup, seed, |moment| {
        rules.check(moment)?;
        if moment.next.is_some() && lot.below(effort.one_prompt_in) > 0 {
            return Ok(());
        }
        layouts::check(moment, &mut pictures)?;
        gestures::check(moment, effort.followed, &mut pictures)
    })
}

/// Plays one game under every law but those of the table.
pub fn check_rules<G: Game>(setup: &Setup, seed: u64) -> Verdict {
    let mut rules = RuleLaws::new(seed);
    play::<G>(setup, seed, |moment| rules.check(moment))
}

/// Plays one game, checking only that it ends, passes its audits, never sticks and adds up.
pub fn check_play<G: Game>(setup: &Setup, seed: u64) -> Verdict {
    play::<G>(setup, seed, |_| Ok(()))
}

/// A prompt, or the end of the game.
struct Moment<'a, G: Game> {
    game: &'a G,
    players: u8,
    state: &'a G::State,
    /// The legal action that is about to be played.
    next: Option<&'a (Seat, G::Action)>,
}

impl<G: Game> Moment<'_, G> {
    fn viewers(&self) -> impl Iterator<Item = Viewer> + use<G> {
        (Seat::all(self.players).map(Viewer::Seat)).chain([Viewer::Public])
    }
}

struct RuleLaws<G: Game> {
    chance: Chance,
    shuffles: Chance,
    seen: actions::Seen<G::Action>,
    history: history::History<G>,
}

impl<G: Game> RuleLaws<G> {
    fn new(seed: u64) -> Self {
        Self {
            chance: Chance::stream(seed, 2),
            shuffles: Chance::stream(seed, 4),
            seen: actions::Seen::new(),
            history: history::History::new(seed),
        }
    }

    fn check(&mut self, moment: &Moment<G>) -> Verdict {
        let strays = self.seen.strays(moment, &mut self.chance);
        actions::check(moment, &strays)?;
        self.history.check(moment)?;
        secrets::check(moment, &strays, &mut self.chance)?;
        online::check(moment, &mut self.shuffles)
    }
}

fn play<G: Game>(setup: &Setup, seed: u64, mut laws: impl FnMut(&Moment<G>) -> Verdict) -> Verdict {
    const DECISION_LIMIT: usize = 20_000;
    let players = setup.players;
    let place = |decision: usize, Broken { law, detail }| {
        let options = &setup.options;
        law.broken(format!(
            "{detail}\n({players} players, options {options:?}, seed {seed}, after {decision} decisions)"
        ))
    };
    let game = (setup.resolved(&G::ABOUT, &G::options(players)))
        .and_then(|setup| G::new(&setup))
        .map_err(|problem| place(0, Law::SetsUp.broken(problem)))?;
    let mut state = game.start(Chance::new(seed));
    let mut chance = Chance::stream(seed, 1);
    for decision in 0..DECISION_LIMIT {
        let next =
            choose(&game, players, &state, &mut chance).map_err(|fault| place(decision, fault))?;
        let moment = Moment {
            game: &game,
            players,
            state: &state,
            next: next.as_ref(),
        };
        laws(&moment).map_err(|fault| place(decision, fault))?;
        let Some((seat, action)) = next else {
            return Ok(());
        };
        game.apply(&mut state, seat, &action, &mut |_, _| {});
    }
    Err(place(DECISION_LIMIT, Law::Ends.broken("play goes on")))
}

/// A random action of a random active seat, or none once the game is properly over.
fn choose<G: Game>(
    game: &G,
    players: u8,
    state: &G::State,
    chance: &mut Chance,
) -> Result<Option<(Seat, G::Action)>, Broken> {
    (game.audit(state)).map_err(|problem| Law::Audit.broken(problem))?;
    let active = game.active(state);
    let outcome = game.outcome(state);
    let seated = |seats: SeatSet| seats.iter().all(|seat| seat.0 < players);
    require!(
        SomeoneCanAct,
        seated(active) && active.is_empty() == outcome.is_some(),
        "the active seats are {active:?} and the outcome is {outcome:?}"
    );
    if let Some(outcome) = outcome {
        let whole = |points: &[i32]| points.len() == usize::from(players);
        let total = |seat: Seat| (outcome.sheet.iter().map(|line| line.points[seat.index()])).sum();
        require!(
            ScoreSheet,
            seated(outcome.winners)
                && outcome.sheet.iter().all(|line| whole(&line.points))
                && outcome.scores == Seat::all(players).map(total).collect::<Vec<i32>>()
                && outcome.scores == game.scores(state),
            "{outcome:?} does not add up to {:?}",
            game.scores(state)
        );
        return Ok(None);
    }
    let seats: Vec<Seat> = active.iter().collect();
    let seat = seats[chance.below(seats.len() as u32) as usize];
    let action = game.sample(state, seat, chance);
    accepted(game, state, seat, &action)?;
    Ok(Some((seat, action)))
}

fn accepted<G: Game>(game: &G, state: &G::State, seat: Seat, action: &G::Action) -> Verdict {
    game.check(state, seat, action).map_err(|fault| {
        Law::ListedIsAccepted.broken(format!("{action:?} by {seat:?} is refused: {fault:?}"))
    })
}

fn listed<G: Game>(game: &G, state: &G::State, seat: Seat) -> Vec<G::Action> {
    let mut actions = Vec::new();
    game.list(state, seat, &mut actions);
    actions
}

/// Equal but for order, which may follow from how a state was built.
fn same_items<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    let within = |a: &[T], b: &[T]| a.iter().all(|item| b.contains(item));
    a == b || (a.len() == b.len() && within(a, b) && within(b, a))
}
