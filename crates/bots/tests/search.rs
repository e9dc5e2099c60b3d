//! The search tools, on a game that is small enough to solve by eye.
//!
//! Seat 0 names two letters, and seat 1 answers with one. A hidden coin decides whether one of
//! the answers hurts.

use baize_bots::{Ask, Beam, Evaluate, Level, Lookahead, Rated, merge};
use baize_pieces::{Refusal, Told};
use baize_rules::{
    About, Chance, Game, OptionSpec, Outcome, Problem, Seat, SeatSet, Setup, Undo, Viewer,
};

struct Letters {
    /// The first letter shows the coin.
    reveals: bool,
}

type State = (String, bool);

impl Evaluate<Letters> for Letters {
    fn value(&self, (word, heads): &State, seat: Seat) -> f32 {
        let for_first = match word.as_str() {
            "a" => 5.0,
            "b" => 0.0,
            "bxq" if *heads => -10.0,
            word => match &word[..2] {
                "ax" => 1.0,
                "ay" => 2.0,
                "bx" => 4.0,
                _ => 3.0,
            },
        };
        if seat == Seat(0) {
            for_first
        } else {
            -for_first
        }
    }

    fn candidates(&self, state: &State, seat: Seat, out: &mut Vec<char>) {
        self.list(state, seat, out);
    }
}

fn start() -> State {
    (String::new(), true)
}

fn best_turns(game: &Letters, width: usize, keep: usize) -> Vec<(String, f32)> {
    let lines = Beam {
        game,
        judge: game,
        width,
    }
    .best_turns(&start(), Seat(0), keep);
    lines
        .iter()
        .map(|line| (line.actions.iter().collect(), line.value))
        .collect()
}

const GAME: Letters = Letters { reveals: false };
const BEAM: Beam<Letters, Letters> = Beam {
    game: &GAME,
    judge: &GAME,
    width: 2,
};

fn ask(effort: f32) -> Ask {
    Ask {
        seat: Seat(0),
        level: Level::Hard,
        effort,
        seed: 1,
    }
}

#[test]
fn a_wide_beam_finds_the_best_turn_for_each_first_action() {
    assert_eq!(
        best_turns(&GAME, 2, 9),
        [("bx".into(), 4.0), ("ay".into(), 2.0)]
    );
    assert_eq!(best_turns(&GAME, 2, 1), [("bx".into(), 4.0)]);
}

#[test]
fn a_narrow_beam_follows_what_looks_best_at_first() {
    assert_eq!(best_turns(&GAME, 1, 9), [("ay".into(), 2.0)]);
}

#[test]
fn a_search_does_not_plan_past_something_revealed() {
    assert_eq!(
        best_turns(&Letters { reveals: true }, 2, 9),
        [("a".into(), 5.0), ("b".into(), 0.0)]
    );
}

/// What all the parts make of each action.
fn rated(turns: usize, prior: f32, effort: f32) -> Vec<Rated<char>> {
    let plan = Lookahead {
        shortlist: 3,
        doubt: 9.0,
        guesses: 20,
        prior,
        turns,
        rival_width: 2,
    };
    let guess = |number: u32| (String::new(), number.is_multiple_of(2));
    let part = |part| BEAM.look_ahead(guess, &ask(effort), part, &plan);
    (0..Lookahead::PARTS).flat_map(part).collect()
}

#[test]
fn looking_ahead_avoids_a_turn_that_is_punished_half_the_time() {
    assert_eq!(merge([rated(0, 0.0, 1.0)]), Some('b'));
    assert_eq!(merge([rated(1, 0.0, 1.0)]), Some('a'));
    assert_eq!(
        merge([rated(9, 0.0, 1.0)]),
        Some('a'),
        "it stops at the end of the game"
    );
    assert_eq!(merge([rated(1, 1000.0, 1.0)]), Some('b'));
}

#[test]
fn at_any_effort_every_action_meets_as_many_guesses() {
    for (effort, guesses) in [(0.0, 0.0), (0.25, 5.0), (1.0, 20.0), (2.5, 50.0)] {
        let total = |action| {
            let own = rated(0, 0.0, effort)
                .into_iter()
                .filter(|rated| rated.action == action);
            own.map(|rated| rated.value).sum::<f64>()
        };
        assert_eq!([total('a'), total('b')], [2.0 * guesses, 4.0 * guesses]);
    }
}

#[test]
fn effort_is_shared_among_the_parts() {
    let shares = |effort| [0, 1, 2, 3].map(|part| ask(effort).share(4, part, 4).count());
    assert_eq!(shares(1.0), [1, 1, 1, 1]);
    assert_eq!(shares(0.5), [1, 1, 0, 0]);
    assert_eq!(shares(2.25), [3, 3, 3, 0]);
    for none in [0.0, -1.0, f32::NAN] {
        assert_eq!(shares(none), [0; 4]);
    }
}

impl Game for Letters {
    type State = State;
    type Position = State;
    type View = String;
    type Action = char;
    type Event = ();
    type Fault = ();

    const ABOUT: About = About {
        id: "letters",
        name: "Letters",
        designer: "",
        blurb: "",
        min_players: 2,
        max_players: 2,
        minutes: 1,
        revision: 1,
        stand_ins: "",
        tables: &[],
        presets: &[],
    };

    fn active(&self, (word, _): &State) -> SeatSet {
        [0, 0, 1]
            .get(word.len())
            .map_or(SeatSet::EMPTY, |&seat| SeatSet::only(Seat(seat)))
    }

    fn list(&self, (word, _): &State, _: Seat, out: &mut Vec<char>) {
        out.extend(["ab", "xy", "pq", ""][word.len()].chars());
    }

    fn apply(
        &self,
        (word, _): &mut State,
        _: Seat,
        letter: &char,
        _: &mut impl FnMut(&State, ()),
    ) -> Undo {
        word.push(*letter);
        if self.reveals && word.len() == 1 {
            Undo::Revealed
        } else {
            Undo::Free
        }
    }

    fn view(&self, (word, _): &State, _: Viewer) -> String {
        word.clone()
    }

    fn guess(&self, word: &String, chance: &mut Chance) -> State {
        (word.clone(), chance.below(2) == 0)
    }

    fn reshuffle(&self, _: &mut State, _: &State, _: &mut Chance) {}

    fn options(_: u8) -> Vec<OptionSpec> {
        Vec::new()
    }

    fn new(_: &Setup) -> Result<Self, Problem> {
        Ok(GAME)
    }

    fn start(&self, mut chance: Chance) -> State {
        self.guess(&String::new(), &mut chance)
    }

    fn save(&self, state: &State) -> State {
        state.clone()
    }

    fn load(&self, position: State) -> Result<State, Problem> {
        Ok(position)
    }

    fn sample(&self, state: &State, seat: Seat, chance: &mut Chance) -> char {
        let mut letters = Vec::new();
        self.list(state, seat, &mut letters);
        *chance.pick(&letters).unwrap()
    }

    fn check(&self, state: &State, seat: Seat, letter: &char) -> Result<(), ()> {
        let mut letters = Vec::new();
        self.list(state, seat, &mut letters);
        letters.contains(letter).then_some(()).ok_or(())
    }

    fn explain(&self, _: &()) -> Refusal {
        Refusal::new("Not that letter.")
    }

    fn automatic(&self, _: &State, _: Seat, _: SeatSet) -> Option<char> {
        None
    }

    fn tell(&self, _: &State, _: &(), _: Viewer) -> Option<Told> {
        None
    }

    fn scores(&self, _: &State) -> Vec<i32> {
        vec![0; 2]
    }

    fn turns(&self, (word, _): &State) -> u32 {
        word.len().saturating_sub(1) as u32
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        (self.active(state).is_empty()).then(|| Outcome {
            scores: self.scores(state),
            winners: SeatSet::EMPTY,
            sheet: Vec::new(),
        })
    }

    fn audit(&self, _: &State) -> Result<(), Problem> {
        Ok(())
    }
}
