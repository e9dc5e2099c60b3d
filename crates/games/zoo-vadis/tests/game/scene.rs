//! Positions for tests. They start from the worked examples' common ground: four players,
//! clockwise Tiger, Rhino, Ibis and Marmoset, with Tiger to move, a III on every laurel space, a IV
//! next in the bag, and I, I in every hand.

use baize_pieces::Seat;
use baize_rules::{Chance, Game, Setup, Viewer};
use baize_zoo_vadis::components::{Exhibit, Path, Token};
use baize_zoo_vadis::{
    Action, Figure, Motion, Offer, Phase, Position, Step, Table, Term, Tokens, Turn, ZooVadis,
};

pub const TIGER: Seat = Seat(0);
pub const RHINO: Seat = Seat(1);
pub const IBIS: Seat = Seat(2);
pub const MARMOSET: Seat = Seat(3);
pub const NAMES: [&str; 4] = ["Tiger", "Rhino", "Ibis", "Marmoset"];

pub fn at(name: &str) -> Exhibit {
    name.parse().unwrap()
}

pub fn path(name: &str) -> Path {
    name.parse().unwrap()
}

pub fn add(name: &str) -> Motion {
    Step::Add(at(name)).into()
}

pub fn animal(name: &str) -> Motion {
    Step::Animal(path(name)).into()
}

pub fn peacock(name: &str) -> Motion {
    Step::Peacock(path(name)).into()
}

pub fn keeper(name: &str) -> Motion {
    Step::Keeper(path(name)).into()
}

pub fn tokens(values: &[u8]) -> Tokens {
    values.to_vec().try_into().unwrap()
}

pub fn offer(to: Seat, motion: Option<Motion>, give: &[Term], get: &[Term]) -> Offer {
    Offer {
        to,
        motion,
        give: give.to_vec(),
        get: get.to_vec(),
    }
}

pub struct Draft {
    setup: Setup,
    pub position: Position,
}

/// Figures are given as in "A2:TTR B1:p", by the first letter of their seat's usual species or
/// `p` for a peacock.
pub fn draft(figures: &str) -> Draft {
    let setup = Setup::new("zoo-vadis", 4);
    let game = ZooVadis::new(&setup).unwrap();
    let mut position = game.save(&game.start(Chance::new(0)));
    let table = &mut position.table;
    table.species = NAMES.map(|name| name.parse().unwrap()).into();
    table.turn = Turn::new(1, TIGER);
    table
        .laurels
        .iter_mut()
        .for_each(|(_, token)| *token = Token::Three);
    table.figures.clear();
    for (exhibit, letters) in figures
        .split_whitespace()
        .filter_map(|group| group.split_once(':'))
    {
        for letter in letters.chars() {
            let seat = "TRIM".find(letter);
            seat.inspect(|&seat| table.reserves[seat] -= 1);
            let figure = seat.map_or(Figure::Peacock, |seat| Figure::Animal(Seat(seat as u8)));
            table.figures.push((at(exhibit), figure));
        }
    }
    position.bag = [[Token::Four; 9], [Token::Five; 9]].concat();
    Draft { setup, position }
}

impl Draft {
    pub fn option(mut self, key: &str, value: &str) -> Self {
        self.setup = self.setup.with(key, value);
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut Table)) -> Self {
        change(&mut self.position.table);
        self
    }

    pub fn mover(self, seat: Seat) -> Self {
        self.with(|table| table.turn.mover = seat)
    }

    pub fn species(self, seat: Seat, name: &str) -> Self {
        self.with(|table| table.species[seat.index()] = name.parse().unwrap())
    }

    pub fn token(self, space: &str, name: &str) -> Self {
        self.with(|table| {
            let slot = table
                .laurels
                .iter_mut()
                .find(|(other, _)| *other == path(space));
            slot.unwrap().1 = name.parse().unwrap();
        })
    }

    pub fn hand(mut self, seat: Seat, values: &[u8]) -> Self {
        self.position.hands[seat.index()] = tokens(values);
        self
    }

    /// Edits the component tables to hold just what the position does, and loads it.
    pub fn begin(self) -> Scene {
        let Self {
            mut setup,
            mut position,
        } = self;
        let mut counts = [0; 8];
        counts[0] = position.table.supply + 8;
        for (player, hand) in position.table.players.iter_mut().zip(&position.hands) {
            // Whatever a hand has gained or lost is put down to tokens collected and bribes.
            let gained = hand.worth().saturating_sub(2).next_multiple_of(2) as u8;
            player.ledger.collected = gained;
            player.ledger.bribes = gained + 2 - hand.worth() as u8;
            counts[Token::Two as usize] += gained / 2;
        }
        let on_board = position.table.laurels.iter().map(|(_, token)| token);
        on_board
            .chain(&position.bag)
            .for_each(|token| counts[*token as usize] += 1);
        let rows = Token::ALL.map(|token| format!("{token}\t{}\n", counts[token as usize]));
        setup.tables.insert(
            "laurels.tsv".into(),
            format!("token\tcount\n{}", rows.concat()),
        );
        let peacocks = position
            .table
            .figures
            .iter()
            .filter(|(_, figure)| *figure == Figure::Peacock);
        let starts = format!(
            "players\tside\tpeacocks\tkeeper\n4\tsmall\t{}\tD2>ST",
            "A3 ".repeat(peacocks.count())
        );
        setup.tables.insert("starts.tsv".into(), starts);
        let game = ZooVadis::new(&setup).unwrap();
        let state = game.load(position).unwrap();
        Scene {
            game,
            state,
            log: Vec::new(),
        }
    }
}

pub struct Scene {
    pub game: ZooVadis,
    pub state: <ZooVadis as Game>::State,
    pub log: Vec<String>,
}

impl Scene {
    pub fn table(&self) -> Table {
        self.game.save(&self.state).table
    }

    pub fn asked(&self) -> Seat {
        self.game.active(&self.state).first().unwrap()
    }

    pub fn totals(&self) -> Vec<i32> {
        self.game.scores(&self.state)
    }

    pub fn hand(&self, seat: Seat) -> Vec<u8> {
        self.game.save(&self.state).hands[seat.index()].into()
    }

    pub fn token(&self, space: &str) -> String {
        let found = self
            .table()
            .laurels
            .into_iter()
            .find(|(other, _)| *other == path(space));
        found.map_or(String::new(), |(_, token)| token.to_string())
    }

    pub fn figures(&self, exhibit: &str) -> Vec<Figure> {
        let all = self.table().figures.into_iter();
        all.filter(|(place, _)| *place == at(exhibit))
            .map(|(_, figure)| figure)
            .collect()
    }

    pub fn winners(&self) -> Vec<Seat> {
        self.game.outcome(&self.state).unwrap().winners.into()
    }

    pub fn listed(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.game.list(&self.state, self.asked(), &mut actions);
        actions
    }

    /// Plays for whoever is asked.
    #[track_caller]
    pub fn act(&mut self, action: Action) {
        let (seat, game, log) = (self.asked(), &self.game, &mut self.log);
        game.check(&self.state, seat, &action).unwrap();
        game.apply(&mut self.state, seat, &action, &mut |state, event| {
            log.extend(
                game.tell(state, &event, Viewer::Public)
                    .map(|told| told.text.spell(&NAMES)),
            );
        });
        game.audit(&self.state).unwrap();
    }

    #[track_caller]
    pub fn refuses(&self, action: Action, words: &str) {
        let fault = self
            .game
            .check(&self.state, self.asked(), &action)
            .unwrap_err();
        let said = self.game.explain(&fault).text.spell(&NAMES);
        assert!(said.contains(words), "{said}");
    }

    pub fn pass_round(&mut self) {
        while matches!(self.table().turn.phase, Phase::Floor(_)) {
            self.act(Action::Pass);
        }
    }

    #[track_caller]
    pub fn announce(&mut self, motion: Motion) {
        self.act(Action::Announce(motion));
        self.pass_round();
    }

    pub fn call_floor(&mut self) {
        self.act(Action::CallFloor);
        self.pass_round();
    }

    #[track_caller]
    pub fn deal(&mut self, offer: Offer) {
        self.act(Action::Offer(offer));
        self.act(Action::Accept(None));
    }

    #[track_caller]
    pub fn execute(&mut self, motion: Motion) {
        self.act(Action::Execute(motion, Tokens::NONE));
        self.pass_round();
    }

    /// A whole action, with help that is given for nothing.
    #[track_caller]
    pub fn carry(&mut self, motion: Motion, help: &[(Seat, Term)]) {
        self.announce(motion);
        for &(seat, term) in help {
            self.deal(offer(seat, Some(motion), &[], &[term]));
        }
        self.execute(motion);
    }

    /// A turn that changes nothing but where the Keeper stands.
    pub fn idle(&mut self) {
        let is_there = self.table().keeper == path("C1>D1");
        let motion = keeper(if is_there { "C1>D2" } else { "C1>D1" });
        self.carry(motion, &[]);
    }
}
