//! Positions made by hand. Each is loaded, and so audited, before it is played.

pub use baize_ad_astra::components::{
    Artifact, Card, Category, Goods, Pawn, Place, Planet, Resource, Set, Surface, System,
};
pub use baize_ad_astra::{Action, AdAstra, Offer, Order, Phase, Player, State, View};
pub use baize_rules::{Chance, Game, Seat, SeatSet, Setup, Undo, Viewer};

pub const RED: Seat = Seat(0);
pub const BLUE: Seat = Seat(1);
pub const GREEN: Seat = Seat(2);
const NAMES: [&str; 3] = ["Red", "Blue", "Green"];

pub fn goods(text: &str) -> Goods {
    text.parse().unwrap()
}

pub fn planet(text: &str) -> Planet {
    text.parse().unwrap()
}

pub fn launch(from: &str, to: &str) -> Action {
    Action::Launch {
        from: from.parse().unwrap(),
        to: to.parse().unwrap(),
        gate: false,
    }
}

pub fn land(on: &str) -> Action {
    Action::Land(planet(on))
}

pub fn order(pawn: Pawn, site: &str, pay: &str) -> Order {
    Order {
        pawn,
        site: site.parse().unwrap(),
        pay: goods(pay),
        artifact: false,
    }
}

pub fn build(pawn: Pawn, site: &str, pay: &str) -> Action {
    Action::Build(order(pawn, site, pay))
}

pub fn offer(to: Seat, give: &str, take: &str) -> Action {
    Action::Offer(Offer {
        to,
        give: goods(give),
        take: goods(take),
    })
}

pub fn discard(cards: &str) -> Action {
    Action::Discard(goods(cards))
}

pub fn setup(players: u8, options: &[(&str, &str)]) -> Setup {
    (options.iter()).fold(Setup::new("ad-astra", players), |setup, (key, value)| {
        setup.with(key, value)
    })
}

/// Three players with empty hands, Zozodium homes and no ships. Red has the token.
pub struct Scene {
    pub game: AdAstra,
    pub state: State,
    pub log: Vec<String>,
    /// Planets whose surface a test has named.
    named: Set<Planet>,
}

impl Scene {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(options: &[(&str, &str)]) -> Self {
        Self::of(setup(3, options))
    }

    pub fn of(setup: Setup) -> Self {
        let game = AdAstra::new(&setup.with("layout", "even")).unwrap();
        let state = game.start(Chance::new(1));
        let mut scene = Self {
            game,
            state,
            log: Vec::new(),
            named: Set::EMPTY,
        };
        scene.state.table.token = RED;
        scene.state.table.phase = Phase::Planning {
            seat: RED,
            glimpse: None,
        };
        for seat in [RED, BLUE, GREEN] {
            scene
                .hand(seat, "-")
                .surface(&format!("Sol.{}", seat.0 + 1), Surface::Zozodium);
            scene.player(seat).ships = [None; 4];
        }
        scene
    }

    pub fn player(&mut self, seat: Seat) -> &mut Player {
        self.state.table.player_mut(seat)
    }

    pub fn hand(&mut self, seat: Seat, cards: &str) -> &mut Self {
        let old = std::mem::replace(&mut self.player(seat).hand, goods(cards));
        self.state.table.bank = self.state.table.bank + old - goods(cards);
        self
    }

    pub fn score(&mut self, seat: Seat, points: u16) -> &mut Self {
        self.player(seat).ledger.systems = points;
        self
    }

    /// Swaps surfaces with a face-down planet that no test has named.
    pub fn surface(&mut self, name: &str, surface: Surface) -> &mut Self {
        let (planet, State { table, secrets }) = (planet(name), &mut self.state);
        let old = table
            .face_up
            .get(planet)
            .or(secrets.planets.get(planet))
            .unwrap();
        self.named.insert(planet);
        if old != surface {
            let donor = (secrets.planets.of(surface) - self.named).first().unwrap();
            secrets.planets.insert(donor, old);
            let is_down = table.face_down.contains(planet);
            (if is_down {
                &mut secrets.planets
            } else {
                &mut table.face_up
            })
            .insert(planet, surface);
        }
        self
    }

    pub fn turn_up(&mut self, planet: Planet) {
        if let Some(surface) = self.state.secrets.planets.remove(planet) {
            self.state.table.face_down.remove(planet);
            self.state.table.face_up.insert(planet, surface);
        }
    }

    /// Leaves a system with three planets.
    pub fn shrink(&mut self, system: System) -> &mut Self {
        let State { table, secrets } = &mut self.state;
        for orbit in 3..5 {
            let surface = secrets.planets.remove(Planet::new(system, orbit)).unwrap();
            secrets
                .planets
                .insert(Planet::new(System::SmallYellow, orbit + 2), surface);
        }
        table.face_down = secrets.planets.planets();
        self
    }

    pub fn put(&mut self, seat: Seat, name: &str, surface: Surface, pawns: &[Pawn]) -> &mut Self {
        let planet = planet(name);
        self.surface(name, surface).turn_up(planet);
        for pawn in pawns {
            match pawn {
                Pawn::Starship => _ = self.ship(seat, Place::Planet(planet)),
                Pawn::Colony => self.player(seat).colonies.insert(planet),
                Pawn::Factory => self.player(seat).factories.insert(planet),
                Pawn::Terraformer => self.player(seat).terraformers.insert(planet),
            }
        }
        self
    }

    fn ship(&mut self, seat: Seat, place: Place) -> &mut Self {
        let unbuilt = self
            .player(seat)
            .ships
            .iter_mut()
            .find(|ship| ship.is_none());
        *unbuilt.unwrap() = Some(place);
        self
    }

    pub fn adrift(&mut self, seat: Seat, ships: u8) -> &mut Self {
        (0..ships).fold(self, |scene, _| scene.ship(seat, Place::DeepSpace))
    }

    pub fn give(&mut self, seat: Seat, artifact: Artifact) -> &mut Self {
        self.state.secrets.deck.retain(|&other| other != artifact);
        self.state.secrets.artifacts[seat.index()].insert(artifact);
        self.player(seat).artifacts += 1;
        self
    }

    pub fn on_top(&mut self, artifact: Artifact) -> &mut Self {
        self.state
            .secrets
            .deck
            .sort_by_key(|&other| other == artifact);
        self
    }

    /// Makes the artifacts that are drawn match the alien planets that are up, and loads the position.
    pub fn ready(&mut self) -> &mut Self {
        loop {
            let drawn: u8 = self
                .state
                .table
                .players
                .iter()
                .map(|p| p.artifacts + p.spent.len())
                .sum();
            let aliens = self.state.table.face_up.of(Surface::Alien).len();
            if drawn > aliens {
                let spare = self.state.secrets.planets.of(Surface::Alien) - self.named;
                self.turn_up(spare.iter().last().unwrap());
            } else if drawn < aliens {
                let artifact = self.state.secrets.deck.remove(0);
                self.player(GREEN).spent.insert(artifact);
            } else {
                break;
            }
        }
        self.state.table.deck = self.state.secrets.deck.len() as u8;
        self.state = self.game.load(self.state.clone()).unwrap();
        self
    }

    /// Plans a round that opens with this card.
    pub fn reveal(&mut self, owner: Seat, card: Card) -> &mut Self {
        self.round(&[(1, owner, card)])
    }

    /// Plans a round with these cards. The other slots get Production cards, then Movement.
    pub fn round(&mut self, cards: &[(u8, Seat, Card)]) -> &mut Self {
        let mut board = [None; 12];
        for &(slot, owner, card) in cards {
            board[usize::from(slot - 1)] = Some((owner, card));
        }
        for filler in [Card::P1, Card::P2, Card::P3, Card::M3, Card::M2] {
            for seat in [RED, BLUE, GREEN] {
                let placed = board
                    .iter()
                    .flatten()
                    .filter(|(owner, _)| *owner == seat)
                    .count();
                if placed < 4 && !board.contains(&Some((seat, filler))) {
                    *board.iter_mut().find(|slot| slot.is_none()).unwrap() = Some((seat, filler));
                }
            }
        }
        self.ready();
        while let Phase::Planning { seat, .. } = self.state.table.phase {
            let index = board
                .iter()
                .position(|slot| slot.is_some_and(|(owner, _)| owner == seat))
                .unwrap();
            let (_, card) = board[index].take().unwrap();
            self.act(
                seat,
                Action::Plan {
                    card,
                    slot: index as u8 + 1,
                },
            );
        }
        self
    }

    #[track_caller]
    pub fn act(&mut self, seat: Seat, action: Action) -> &mut Self {
        self.undo_of(seat, action);
        self
    }

    #[track_caller]
    pub fn undo_of(&mut self, seat: Seat, action: Action) -> Undo {
        let (game, log) = (&self.game, &mut self.log);
        if let Err(fault) = game.check(&self.state, seat, &action) {
            panic!("{action:?} by {seat:?} is refused: {fault:?}");
        }
        let undo = game.apply(&mut self.state, seat, &action, &mut |state, event| {
            log.extend(
                game.tell(state, &event, Viewer::Public)
                    .map(|told| told.text.spell(&NAMES)),
            );
        });
        game.audit(&self.state).unwrap();
        undo
    }

    /// The refusal must contain these words.
    #[track_caller]
    pub fn refuse(&mut self, seat: Seat, action: Action, words: &str) -> &mut Self {
        let fault = self
            .game
            .check(&self.state, seat, &action)
            .expect_err("it should be refused");
        let said = self.game.explain(&fault).text.spell(&NAMES);
        assert!(said.contains(words), "{action:?} is refused with: {said}");
        self
    }

    /// Passes, or names the resource that fewest pawns produce, until the condition holds.
    pub fn idle_until(&mut self, is_done: impl Fn(&State) -> bool) -> &mut Self {
        while !is_done(&self.state) {
            let (seat, table) = (self.asked(), &self.state.table);
            let output = |action: &Action| match action {
                Action::Pass => 0,
                Action::Produce(resource) => {
                    let planets = table.face_up.of(resource.surface());
                    table
                        .players
                        .iter()
                        .map(|player| player.income(planets))
                        .sum()
                }
                _ => u8::MAX,
            };
            let action = self.legal().into_iter().min_by_key(output).unwrap();
            self.act(seat, action);
        }
        self
    }

    pub fn idle_to(&mut self, slot: u8) -> &mut Self {
        self.idle_until(|state| state.table.revealed >= slot)
    }

    pub fn idle_out(&mut self) -> &mut Self {
        self.idle_until(|state| {
            matches!(
                state.table.phase,
                Phase::Planning { .. } | Phase::HandLimit(_) | Phase::Over { .. }
            )
        })
    }

    pub fn legal(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.game.list(&self.state, self.asked(), &mut actions);
        actions
    }

    pub fn asked(&self) -> Seat {
        self.state.table.asked().unwrap()
    }

    pub fn slot(&self) -> u8 {
        self.state.table.revealed
    }

    pub fn hands(&self) -> [String; 3] {
        [RED, BLUE, GREEN].map(|seat| self.state.table.player(seat).hand.to_string())
    }

    pub fn scores(&self) -> Vec<i32> {
        self.game.scores(&self.state)
    }

    pub fn winners(&self) -> Vec<Seat> {
        self.game.outcome(&self.state).unwrap().winners.into()
    }

    pub fn view(&self, seat: Seat) -> View {
        self.game.view(&self.state, Viewer::Seat(seat))
    }

    pub fn held(&self, seat: Seat) -> Vec<Artifact> {
        self.view(seat).known.artifacts[seat.index()]
            .iter()
            .collect()
    }

    #[track_caller]
    pub fn told(&self, line: &str) {
        assert!(self.log.iter().any(|told| told == line), "{:#?}", self.log);
    }
}
