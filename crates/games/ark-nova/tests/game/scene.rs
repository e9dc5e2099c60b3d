//! A position that a test arranges by hand, and then plays through the real rules.

pub use baize_ark_nova::components::ActionKind::{Animals, Association, Build, Cards, Sponsors};
pub use baize_ark_nova::components::{Cards as CardSet, Resource::*, *};
pub use baize_ark_nova::*;
pub use baize_rules::{Chance, Game, Seat, Setup, Undo};

pub const ME: Seat = Seat(0);

pub fn card(number: u16) -> Card {
    Card::new(number).unwrap()
}

pub fn cards(numbers: &[u16]) -> CardSet {
    numbers.iter().map(|&number| card(number)).collect()
}

pub fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

pub fn hexes(names: &str) -> Hexes {
    names.parse().unwrap()
}

pub fn pick(number: u16) -> Action {
    Action::Card(card(number))
}

pub fn place(tile: Tile, at: &str) -> Action {
    Action::Place {
        tile,
        hexes: hexes(at),
    }
}

pub fn buy(tile: Tile, at: &str) -> Action {
    Action::Build {
        tile,
        hexes: hexes(at),
        buy: Buy::Usual,
    }
}

pub fn task(task: Task) -> Action {
    Action::Task { task, extra: 0 }
}

pub fn support(project: u16, slot: u8) -> Action {
    task(Task::Support {
        project: card(project),
        slot,
    })
}

pub fn house(number: u16, at: &str) -> Action {
    Action::Animal {
        card: card(number),
        home: Home::Enclosure(hex(at)),
    }
}

pub fn choose(resource: Resource, amount: u8) -> Action {
    Action::Choose(Effect::gain(resource, amount))
}

#[derive(Clone)]
pub struct Scene {
    pub game: std::rc::Rc<ArkNova>,
    pub state: State,
    pub events: Vec<Event>,
    pub undo: Undo,
}

/// Two players on map 0, with Marine Worlds.
pub fn scene() -> Scene {
    thread_local!(static USUAL: Scene = Scene::of(2, &[]));
    USUAL.with(Scene::clone)
}

impl Scene {
    /// The first seat's first turn. Everyone has 25 money, no appeal, no hand, an empty map 0, and
    /// the standard row of Animals, Build, Cards, Association and Sponsors. The display holds the
    /// projects 113 to 118, and the deck has no wave near its top.
    pub fn of(players: u8, options: &[(&str, &str)]) -> Self {
        let setup = Setup::new("ark-nova", players).with("maps", "map_0");
        let game = ArkNova::new(
            &options
                .iter()
                .fold(setup, |it, (key, value)| it.with(key, value)),
        )
        .unwrap();
        let mut state = game.start(Chance::new(1));
        while state.table.phase != Phase::Turn {
            let seat = game.active(&state).first().unwrap();
            let action = game.sample(&state, seat, &mut Chance::new(1));
            game.apply(&mut state, seat, &action, &mut |_, _| {});
        }
        let parts = game.components();
        (state.table.current, state.table.turn.seat, state.discards) = (ME, ME, CardSet::NONE);
        state
            .private
            .iter_mut()
            .for_each(|private| private.hand = CardSet::NONE);
        state.table.display = [None; 6];
        state.deck = parts.zoo_deck.into();
        state.deck.sort_by_key(|&card| !parts.has_wave(card));
        for player in &mut state.table.players {
            player.row = ActionKind::ALL.map(ActionCard::new);
            player.appeal *= u8::from(players == 1);
        }
        let mut scene = Self {
            game: game.into(),
            state,
            events: Vec::new(),
            undo: Undo::Free,
        };
        scene.display(&[113, 114, 115, 116, 117, 118]);
        scene
    }

    pub fn me(&mut self) -> &mut Player {
        self.player(0)
    }

    pub fn player(&mut self, seat: usize) -> &mut Player {
        &mut self.state.table.players[seat]
    }

    pub fn zoo(&self) -> Zoo<'_> {
        self.game.zoo(&self.state.table, ME)
    }

    pub fn outcome(&self) -> baize_rules::Outcome {
        self.game.outcome(&self.state).unwrap()
    }

    pub fn held(&self) -> CardSet {
        self.state.private[0].hand
    }

    pub fn on_display(&self) -> Vec<u16> {
        self.state
            .table
            .folders()
            .map(|(_, folder)| folder.card.number())
            .collect()
    }

    pub fn row(&self, seat: usize) -> [ActionKind; 5] {
        self.state.table.players[seat].row.map(|card| card.kind)
    }

    /// Money, appeal, conservation points, reputation and X-tokens.
    pub fn tracks(&self) -> [u16; 5] {
        Resource::ALL.map(|resource| self.state.table.players[0].amount(resource))
    }

    /// All that the first seat has gained of something from one cause.
    pub fn gained(&self, wanted: Resource, from: Cause) -> i16 {
        let amount = |event: &Event| match *event {
            Event::Gained {
                seat: ME,
                resource,
                amount,
                cause,
            } if (resource, cause) == (wanted, from) => amount,
            _ => 0,
        };
        self.events.iter().map(amount).sum()
    }

    /// Takes a card from wherever it is.
    fn fetch(&mut self, number: u16) -> Card {
        let (card, state) = (card(number), &mut self.state);
        state.deck.retain(|it| *it != card);
        state.discards.remove(card);
        state.table.spare_projects.remove(card);
        state
            .private
            .iter_mut()
            .for_each(|private| private.hand.remove(card));
        state
            .table
            .players
            .iter_mut()
            .for_each(|player| player.played.remove(card));
        for place in &mut state.table.display {
            place.take_if(|folder| folder.card == card);
        }
        card
    }

    pub fn hand(&mut self, numbers: &[u16]) -> &mut Self {
        self.hand_of(0, numbers)
    }

    pub fn hand_of(&mut self, seat: usize, numbers: &[u16]) -> &mut Self {
        for &number in numbers {
            let card = self.fetch(number);
            self.state.private[seat].hand.insert(card);
        }
        self
    }

    /// Puts cards in the zoo without playing them.
    pub fn own(&mut self, numbers: &[u16]) -> &mut Self {
        self.own_by(0, numbers)
    }

    pub fn own_by(&mut self, seat: usize, numbers: &[u16]) -> &mut Self {
        for &number in numbers {
            let card = self.fetch(number);
            self.player(seat).played.insert(card);
        }
        self
    }

    pub fn discarded(&mut self, numbers: &[u16]) -> &mut Self {
        for &number in numbers {
            let card = self.fetch(number);
            self.state.discards.insert(card);
        }
        self
    }

    /// The first is drawn first.
    pub fn deck(&mut self, numbers: &[u16]) -> &mut Self {
        for &number in numbers.iter().rev() {
            let card = self.fetch(number);
            self.state.deck.push(card);
        }
        self
    }

    /// From folder 1 upwards.
    pub fn display(&mut self, numbers: &[u16]) -> &mut Self {
        for (at, &number) in numbers.iter().enumerate() {
            let card = self.fetch(number);
            let old = self.state.table.display[at].replace(Folder { card, mark: None });
            self.state.deck.splice(..0, old.map(|folder| folder.card));
        }
        self
    }

    /// The setup projects, with no slot blocked.
    pub fn projects(&mut self, numbers: &[u16]) -> &mut Self {
        let table = &mut self.state.table;
        table.base_projects = numbers
            .iter()
            .map(|&it| Posted {
                card: card(it),
                slots: [Spot::Free; 3],
            })
            .collect();
        table.spare_projects = self.game.components().setup_projects - cards(numbers);
        self
    }

    pub fn goals(&mut self, numbers: &[u8]) -> &mut Self {
        let state = &mut self.state;
        state
            .private
            .iter_mut()
            .for_each(|private| private.goals = Goals::default());
        state.private[0].goals = numbers.iter().map(|&number| Goal(number)).collect();
        let all = self.game.components().goals.iter().map(|goal| goal.id);
        state.goal_deck = all.filter(|goal| !numbers.contains(&goal.0)).collect();
        self
    }

    pub fn with(&mut self, change: impl FnOnce(&mut Player)) -> &mut Self {
        change(self.me());
        self
    }

    pub fn map(&mut self, map: MapId) -> &mut Self {
        self.with(|me| me.map = map)
    }

    pub fn built(&mut self, tile: Tile, at: &str, load: u8) -> &mut Self {
        self.with(|me| {
            me.buildings.push(Building {
                tile,
                hexes: hexes(at),
                load,
            })
        })
    }

    /// Covers every hex that is still free with a size-1 enclosure.
    pub fn paved(&mut self, area: Hexes) -> &mut Self {
        for hex in (area - self.me().covered()).iter() {
            self.built(Tile::Standard1, &hex.to_string(), 0);
        }
        self
    }

    pub fn upgraded(&mut self, kind: ActionKind) -> &mut Self {
        self.with(|me| me.card_mut(kind).upgraded = true)
    }

    pub fn alternate(&mut self, card: Alternate, upgraded: bool) -> &mut Self {
        self.with(|me| {
            *me.card_mut(card.kind()) = ActionCard {
                alternate: Some(card),
                upgraded,
                ..ActionCard::new(card.kind())
            }
        })
    }

    pub fn partners(&mut self, continents: &[Icon]) -> &mut Self {
        self.with(|me| me.partners = continents.iter().copied().collect())
    }

    fn seat(&self) -> Seat {
        self.game.active(&self.state).first().unwrap()
    }

    pub fn ask(&self) -> Ask {
        self.state.table.ask()
    }

    pub fn asked(&self) -> Option<Effect> {
        match self.ask() {
            Ask::Effect(pending) => Some(pending.effect),
            _ => None,
        }
    }

    pub fn listed(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.game.list(&self.state, self.seat(), &mut actions);
        actions
    }

    pub fn allows(&self, action: Action) -> bool {
        let is_legal = self.game.check(&self.state, self.seat(), &action).is_ok();
        assert_eq!(self.listed().contains(&action), is_legal, "{action:?}");
        is_legal
    }

    #[track_caller]
    pub fn refusal(&self, action: Action) -> String {
        assert!(!self.allows(action), "{action:?} is legal");
        let fault = self
            .game
            .check(&self.state, self.seat(), &action)
            .unwrap_err();
        self.game.explain(&fault).text.spell(&["A", "B", "C", "D"])
    }

    /// One action by whoever is asked.
    #[track_caller]
    pub fn step(&mut self, action: Action) -> &mut Self {
        let (seat, events) = (self.seat(), &mut self.events);
        if let Err(fault) = self.game.check(&self.state, seat, &action) {
            panic!(
                "{action:?} is refused with {fault:?} at {:?}",
                self.state.table.ask()
            );
        }
        self.undo = self
            .game
            .apply(&mut self.state, seat, &action, &mut |_, event| {
                events.push(event)
            });
        self.game.audit(&self.state).unwrap();
        self
    }

    /// An action, and then the usual order of any pool, and any `Done` that is forced.
    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.step(action);
        loop {
            match self.ask() {
                Ask::Order => self.step(Action::Resolve(self.state.table.usual_next())),
                Ask::Over | Ask::NextGame => return self,
                _ if self.listed() == [Action::Done] => self.step(Action::Done),
                _ => return self,
            };
        }
    }

    #[track_caller]
    pub fn done(&mut self) -> &mut Self {
        self.act(Action::Done)
    }

    /// Resolves that effect of the pool.
    #[track_caller]
    pub fn first(&mut self, effect: Effect) -> &mut Self {
        let at = self
            .state
            .table
            .pool
            .iter()
            .position(|it| it.effect == effect)
            .unwrap();
        self.act(Action::Resolve(at as u8))
    }

    /// Moves one of the first seat's cards to a slot, and uses it.
    #[track_caller]
    pub fn perform(&mut self, kind: ActionKind, slot: u8) -> &mut Self {
        self.with(|me| me.shift(kind, slot))
            .act(Action::Perform { card: kind, x: 0 })
    }

    /// Gives the turn back to the first seat.
    pub fn again(&mut self) -> &mut Self {
        assert_eq!(self.ask(), Ask::Turn);
        (self.state.table.current, self.state.table.turn.seat) = (ME, ME);
        self
    }

    /// Begins an Animals action of one animal, and says how to play it into its first home.
    #[track_caller]
    pub fn ready(&mut self, number: u16) -> Action {
        self.hand(&[number]).perform(Animals, 2);
        let is_it = |action: &Action| matches!(action, Action::Animal { card, .. } if card.number() == number);
        self.listed().into_iter().find(is_it).unwrap()
    }

    #[track_caller]
    pub fn animal(&mut self, number: u16) -> &mut Self {
        let action = self.ready(number);
        self.act(action)
    }

    /// Whether an Animals action of strength 2 could play it.
    pub fn could_play(&self, number: u16) -> bool {
        let mut scene = self.clone();
        scene
            .hand(&[number])
            .with(|me| me.shift(Animals, 2))
            .allows(Action::Perform {
                card: Animals,
                x: 0,
            })
    }

    /// Plays a sponsor with the Sponsors card in slot 5, and an X-token if it needs one.
    #[track_caller]
    pub fn sponsor(&mut self, number: u16) -> &mut Self {
        let x = u8::from(self.game.components().sponsor(card(number)).unwrap().level > 5);
        self.hand(&[number])
            .with(|me| me.shift(Sponsors, 5))
            .with(|me| me.x_tokens += x);
        self.act(Action::Perform { card: Sponsors, x })
            .act(Action::Sponsor(card(number)))
    }

    /// Makes the first legal placement, and one that covers no bonus if it can.
    #[track_caller]
    pub fn place_anywhere(&mut self) -> &mut Self {
        let bonuses = self.zoo().map.bonus_hexes();
        let is_plain = |action: &Action| matches!(action, Action::Place { hexes, .. } if !hexes.meets(bonuses));
        self.act(
            self.listed()
                .into_iter()
                .find(is_plain)
                .unwrap_or(self.listed()[0]),
        )
    }

    /// Whoever's turn it is moves their first card for an X-token, which they then lose.
    #[track_caller]
    pub fn pass(&mut self) -> &mut Self {
        let seat = self.seat().index();
        let before = std::mem::take(&mut self.player(seat).x_tokens);
        self.act(Action::TakeX(self.row(seat)[0]));
        self.player(seat).x_tokens += before;
        self.player(seat).x_tokens -= 1;
        self
    }

    /// The first seat passes with the break token at its end.
    #[track_caller]
    pub fn take_break(&mut self) -> &mut Self {
        self.state.table.break_steps = tracks::break_steps(self.state.table.players.len() as u8);
        self.again().pass()
    }

    /// Makes this the last turn, with no final scoring card to give up, and passes it.
    #[track_caller]
    pub fn finish(&mut self) -> &mut Self {
        (self.state.table.last_turns, self.state.table.goals_cut) = (Some(0), true);
        self.state.table.break_steps = 0;
        let tokens = self.me().x_tokens;
        self.again()
            .with(|me| me.x_tokens = tokens.saturating_sub(1))
            .act(Action::TakeX(Animals))
    }
}

/// A size-5 enclosure beside 3 water, and one beside 2 rock and 1 water.
pub const WET_PEN: &str = "a3 a4 b3 b4 b5";
pub const ROCKY_PEN: &str = "d5 d6 d7 e5 e6";
pub const LARGE_TANK: &str = "g3 h2 h3 h4 h5";
pub const SMALL_TANK: &str = "c2 c3";

/// A zoo that can play almost any animal: it has 60 money, three waivers and a home of each kind.
pub fn roomy() -> Scene {
    furnish(scene())
}

pub fn furnish(mut scene: Scene) -> Scene {
    scene
        .built(Tile::Standard5, WET_PEN, 0)
        .built(Tile::Standard5, ROCKY_PEN, 0);
    scene
        .built(Tile::LargeAquarium, LARGE_TANK, 0)
        .built(Tile::PettingZoo, "e2 e3 f2", 0);
    scene
        .with(|me| me.money = 60)
        .with(|me| me.tiles.push(BonusTile::Waivers));
    scene
}
