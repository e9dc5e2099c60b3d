use super::{Action, CARDS, Event, Flaw, Phase, ROUNDS, State, Table, Toy, View};
use crate::{
    About, Chance, Game, OptionSpec, Outcome, Problem, ScoreLine, Seat, SeatSet, Setup, Signal,
    Undo, Viewer,
};
use baize_pieces::{Refusal, Told, text};
use std::sync::atomic::Ordering::Relaxed;

impl Toy {
    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players)
    }

    fn round(&self, table: &Table) -> usize {
        table.shown.len() / usize::from(self.players)
    }

    fn legal(&self, state: &State, seat: Seat) -> Vec<Action> {
        if !state.table.waiting.contains(seat) {
            return Vec::new();
        }
        match state.table.phase {
            Phase::Bid => (state.hands[seat.index()].iter().copied().map(Action::Bid)).collect(),
            Phase::Take | Phase::TakeAgain => vec![Action::Take(1), Action::Take(2)],
            Phase::Nod => vec![Action::Nod],
            Phase::Over => Vec::new(),
        }
    }

    fn show_bids(&self, state: &mut State) {
        let leader = self.seats().max_by_key(|seat| state.bids[seat.index()]);
        state.table.leader = leader.unwrap_or_default();
        for (hand, bid) in state.hands.iter_mut().zip(&mut state.bids) {
            hand.retain(|card| Some(*card) != *bid);
            state.table.shown.extend(bid.take());
        }
        if self.has(Flaw::LosesACard) {
            state.hands[0].pop();
        }
    }

    fn next_phase(&self, table: &mut Table) {
        let leader = SeatSet::only(table.leader);
        let others = self.seats().filter(|seat| *seat != table.leader).collect();
        (table.phase, table.waiting) = match table.phase {
            Phase::Bid => (Phase::Take, leader),
            Phase::Take if self.has(Flaw::ForgetsToAsk) => (Phase::Nod, SeatSet::EMPTY),
            Phase::Take => (Phase::Nod, others),
            Phase::Nod if self.has(Flaw::NeverEnds) => (Phase::Take, leader),
            Phase::Nod => (Phase::TakeAgain, leader),
            _ if self.round(table) < ROUNDS => (Phase::Bid, self.seats().collect()),
            _ => (Phase::Over, SeatSet::EMPTY),
        };
    }
}

impl Game for Toy {
    type State = State;
    type Position = State;
    type View = View;
    type Action = Action;
    type Event = Event;
    type Fault = &'static str;

    const ABOUT: About = About {
        id: "toy",
        name: "The Toy",
        designer: "",
        blurb: "",
        min_players: 2,
        max_players: 3,
        minutes: 1,
        revision: 2,
        stand_ins: "",
        tables: &[],
        presets: &[],
    };

    fn options(_players: u8) -> Vec<OptionSpec> {
        Vec::new()
    }

    fn new(setup: &Setup) -> Result<Self, Problem> {
        let flaw = (setup
            .tables
            .get("flaw")
            .map(|flaw| serde_json::from_str(flaw)))
        .transpose()
        .map_err(|_| Problem::new("The toy has no such flaw."))?;
        Ok(Self {
            players: setup.players,
            flaw,
            calls: 0.into(),
        })
    }

    fn start(&self, mut chance: Chance) -> State {
        if self.has(Flaw::DealsByWhim) {
            chance.skip(self.calls.fetch_add(1, Relaxed).into());
        }
        let opening = View {
            seat: None,
            hand: Vec::new(),
            bid: None,
            glimpse: None,
            table: Table {
                phase: Phase::Bid,
                waiting: self.seats().collect(),
                raised: SeatSet::EMPTY,
                leader: Seat(0),
                shown: Vec::new(),
                scores: vec![0; self.players.into()],
            },
        };
        self.guess(&opening, &mut chance)
    }

    fn save(&self, state: &State) -> State {
        let mut position = state.clone();
        if self.has(Flaw::RefusalCostsAPoint) {
            position.table.scores[0] -= self.calls.load(Relaxed) as i32;
        }
        position
    }

    fn load(&self, mut position: State) -> Result<State, Problem> {
        self.audit(&position)?;
        if self.has(Flaw::LoadForgetsBids) {
            position.bids.fill(None);
        }
        Ok(position)
    }

    fn active(&self, state: &State) -> SeatSet {
        state.table.waiting
    }

    fn list(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        out.extend(self.legal(state, seat));
        out.extend(self.has(Flaw::ListsTooMuch).then_some(Action::Take(3)));
    }

    fn sample(&self, state: &State, seat: Seat, chance: &mut Chance) -> Action {
        *chance
            .pick(&self.legal(state, seat))
            .unwrap_or(&Action::Nod)
    }

    fn check(&self, state: &State, seat: Seat, action: &Action) -> Result<(), &'static str> {
        let is_asked = state.table.waiting.contains(seat);
        let is_held = |card| state.hands.iter().any(|hand| hand.contains(card));
        let fault = match action {
            _ if self.legal(state, seat).contains(action) => return Ok(()),
            Action::Signal(_) if is_asked => return Ok(()),
            Action::Bid(_) if is_asked && self.has(Flaw::AcceptsAnyCard) => return Ok(()),
            Action::Take(_) if !is_asked && self.has(Flaw::ActsOutOfTurn) => return Ok(()),
            Action::Bid(card) if is_held(card) && self.has(Flaw::RefusalNamesHolder) => {
                "Someone else holds that card."
            }
            _ if self.has(Flaw::SilentRefusal) => "",
            _ => "You cannot do that now.",
        };
        if self.has(Flaw::RefusalCostsAPoint) {
            self.calls.fetch_add(1, Relaxed);
        }
        Err(fault)
    }

    fn explain(&self, fault: &&'static str) -> Refusal {
        Refusal::new(*fault)
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Action,
        step: &mut impl FnMut(&State, Event),
    ) -> Undo {
        let mut undo = Undo::Free;
        match *action {
            Action::Bid(card) => {
                step(state, Event::Pondered(seat));
                state.bids[seat.index()] = Some(card);
            }
            Action::Take(points) => state.table.scores[seat.index()] += i32::from(points),
            Action::Nod => undo = Undo::Pass,
            Action::Signal(signal) => {
                let raised = &mut state.table.raised;
                *raised = raised.iter().filter(|s| *s != signal.seat()).collect();
                if let Signal::RaiseHand(seat) = signal {
                    raised.insert(seat);
                }
                return Undo::Pass;
            }
        }
        let table = &mut state.table;
        table.waiting = table.waiting.iter().filter(|s| *s != seat).collect();
        step(state, Event::Acted(seat, *action));
        if state.table.waiting.is_empty() {
            if state.table.phase == Phase::Bid {
                self.show_bids(state);
                step(state, Event::Won(state.table.leader));
                if !self.has(Flaw::RevealIsFree) {
                    undo = Undo::Revealed;
                }
            }
            self.next_phase(&mut state.table);
        }
        undo
    }

    fn automatic(&self, state: &State, seat: Seat, _humans: SeatSet) -> Option<Action> {
        match self.legal(state, seat)[..] {
            [Action::Nod] if state.table.raised.contains(seat) => None,
            [only] => Some(only),
            _ => None,
        }
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        let seat = self.seats().find(|seat| viewer == Viewer::Seat(*seat));
        let next_hand = &state.hands[seat.map_or(0, |seat| seat.index() + 1) % state.hands.len()];
        View {
            seat,
            hand: seat.map_or(Vec::new(), |seat| state.hands[seat.index()].clone()),
            bid: seat.and_then(|seat| state.bids[seat.index()]),
            glimpse: (next_hand.first().copied()).filter(|_| self.has(Flaw::ViewShowsNextHand)),
            table: state.table.clone(),
        }
    }

    fn tell(&self, state: &State, event: &Event, viewer: Viewer) -> Option<Told> {
        let text = match *event {
            Event::Pondered(seat) if viewer == Viewer::Seat(seat) => text!["You pondered."],
            Event::Pondered(_) | Event::Acted(_, Action::Signal(_)) => return None,
            Event::Acted(seat, Action::Bid(card))
                if viewer == Viewer::Seat(seat) || self.has(Flaw::LogNamesBid) =>
            {
                text![seat, format!(" bid {card}.")]
            }
            Event::Acted(seat, Action::Bid(_)) => text![seat, " sealed a bid."],
            Event::Acted(seat, Action::Take(points)) => text![seat, format!(" took {points}.")],
            Event::Acted(seat, Action::Nod) if self.has(Flaw::LogNamesHand) => {
                text![seat, format!(" holds {:?}.", state.hands[seat.index()])]
            }
            Event::Acted(seat, Action::Nod) => text![seat, " nodded."],
            Event::Won(seat) => text![seat, " bid highest."],
        };
        Some(Told {
            text,
            ..Told::default()
        })
    }

    fn guess(&self, view: &View, chance: &mut Chance) -> State {
        let table = view.table.clone();
        let mut unseen: Vec<u8> = (1..=CARDS).collect();
        unseen.retain(|card| !view.hand.contains(card) && !table.shown.contains(card));
        chance.shuffle(&mut unseen);
        let deal = |seat| {
            if view.seat == Some(seat) {
                return (view.hand.clone(), view.bid);
            }
            let hand: Vec<u8> = unseen.drain(..ROUNDS - self.round(&table)).collect();
            let sealed = table.phase == Phase::Bid && !table.waiting.contains(seat);
            let bid = hand.first().copied().filter(|_| sealed);
            (hand, bid)
        };
        let (hands, bids) = self.seats().map(deal).unzip();
        State { hands, bids, table }
    }

    /// The cards that were not dealt are never drawn.
    fn reshuffle(&self, state: &mut State, _: &State, chance: &mut Chance) {
        if self.has(Flaw::ReshufflesHands) {
            *state = self.guess(&self.view(state, Viewer::Public), chance);
        }
    }

    fn scores(&self, state: &State) -> Vec<i32> {
        state.table.scores.clone()
    }

    fn turns(&self, state: &State) -> u32 {
        state.table.shown.len() as u32
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let scores = &state.table.scores;
        let is_best = |seat: &Seat| scores.iter().max() == Some(&scores[seat.index()]);
        let line = ScoreLine {
            label: "Taken".into(),
            points: scores.clone(),
        };
        (state.table.phase == Phase::Over).then(|| Outcome {
            scores: scores.clone(),
            winners: self.seats().filter(is_best).collect(),
            sheet: Vec::from_iter((!self.has(Flaw::SheetOmitsALine)).then_some(line)),
        })
    }

    fn audit(&self, State { hands, bids, table }: &State) -> Result<(), Problem> {
        let players = usize::from(self.players);
        let mut cards: Vec<u8> = hands
            .iter()
            .flatten()
            .chain(&table.shown)
            .copied()
            .collect();
        cards.retain(|card| (1..=CARDS).contains(card));
        cards.sort_unstable();
        cards.dedup();
        let is_whole = [hands.len(), bids.len(), table.scores.len()] == [players; 3]
            && cards.len() == players * ROUNDS
            && (hands.iter()).all(|hand| hand.len() + self.round(table) == ROUNDS);
        (is_whole.then_some(())).ok_or_else(|| Problem::new("The cards do not add up."))
    }
}
