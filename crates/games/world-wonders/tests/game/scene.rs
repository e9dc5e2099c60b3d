//! Positions that are set up directly, as in the worked examples. The first seat is "the player".

use baize_rules::{Chance, Game, Seat, Setup};
use baize_world_wonders::components::{Cells, Kind, StackId, Wonder};
use baize_world_wonders::{
    Action, Event, Fault, Item, Phase, Piece, Player, Requirement, Score, State, View, WorldWonders,
};

pub const ME: Seat = Seat(0);
pub const BASE: (&str, &str) = ("natural", "off");

pub fn setup(players: u8, options: &[(&str, &str)]) -> Setup {
    let usual = Setup::new(WorldWonders::ABOUT.id, players);
    options
        .iter()
        .fold(usual, |setup, (key, value)| setup.with(key, value))
}

/// Cells, or the id of a card.
pub fn named<T: std::str::FromStr<Err = String>>(name: &str) -> T {
    name.parse().unwrap()
}

pub fn tile(stack: &str, kind: Kind) -> Item {
    Item::Building(
        named::<StackId>(stack)
            .tiles()
            .find(|tile| tile.kind() == kind)
            .unwrap(),
    )
}

pub fn monument(id: &str) -> Item {
    Item::Monument(named(id))
}

/// Plays a random game, showing each prompt and the end.
pub fn random_game(game: &WorldWonders, seed: u64, mut each: impl FnMut(&State)) -> State {
    let (mut state, mut chance) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
    loop {
        each(&state);
        let Some(seat) = game.active(&state).first() else {
            return state;
        };
        let action = game.sample(&state, seat, &mut chance);
        game.apply(&mut state, seat, &action, &mut |_, _| {});
    }
}

pub struct Scene {
    pub game: WorldWonders,
    pub state: State,
}

impl Scene {
    /// A game as it starts.
    pub fn dealt(players: u8, options: &[(&str, &str)]) -> Self {
        let game = WorldWonders::new(&setup(players, options)).unwrap();
        Self {
            state: game.start(Chance::new(1)),
            game,
        }
    }

    /// The player is to buy, the seats are in order, and the Monument deck is empty.
    pub fn new(players: u8, options: &[(&str, &str)]) -> Self {
        let mut scene = Self::dealt(players, options);
        scene.state.decks.monuments.clear();
        scene.view().draft.clear();
        scene.view().order = Seat::all(players).collect();
        scene.again();
        scene
    }

    pub fn lake() -> Self {
        Self::new(2, &[BASE])
    }

    /// Road `d1-d4` and Farm `e1-f2`.
    pub fn farm() -> Self {
        Self::lake().roads(&["d1-d4"]).built(Kind::Farm, "e1-f2")
    }

    /// Arid Top 1 and Bottom 1, with a Road on `h1-h4`.
    pub fn arid(wonder: Wonder, cells: &str) -> Self {
        Self::new(2, &[("map", "arid")]).on_arid(wonder, cells)
    }

    pub fn on_arid(mut self, wonder: Wonder, cells: &str) -> Self {
        for (player, map) in self.view().players.iter_mut().zip(["arid-1-1", "arid-2-2"]) {
            player.map = named(map);
        }
        self.with(Item::Wonder(wonder), cells).roads(&["h1-h4"])
    }

    /// Position Q. Its Farm, Market and Library are pieces 2, 3 and 4.
    pub fn q() -> Self {
        let scene = Self::arid(Wonder::Fuji, "e9-f10").built(Kind::Farm, "i1-j2");
        scene
            .built(Kind::Market, "g1-g3")
            .built(Kind::Library, "i4-k4")
    }

    pub fn with(mut self, item: Item, cells: &str) -> Self {
        self.me().pieces.push(Piece::new(item, named(cells)));
        self
    }

    pub fn roads(self, roads: &[&str]) -> Self {
        roads.iter().fold(self, |scene, &cells| {
            let is_long = named::<Cells>(cells).len() == 4;
            scene.with(
                if is_long {
                    Item::LongRoad
                } else {
                    Item::ShortRoad
                },
                cells,
            )
        })
    }

    /// A line of three, a square or a rectangle of six.
    pub fn built(self, kind: Kind, cells: &str) -> Self {
        let stack = match named::<Cells>(cells).len() {
            3 => "S2",
            4 => "S3",
            _ => "S6",
        };
        self.with(tile(stack, kind), cells)
    }

    pub fn holding(mut self, gold: u8, nuggets: u8) -> Self {
        (self.me().gold, self.me().nuggets) = (gold, nuggets);
        self
    }

    pub fn view(&mut self) -> &mut View {
        &mut self.state.view
    }

    pub fn me(&mut self) -> &mut Player {
        &mut self.state.view.players[0]
    }

    /// Gold and nuggets.
    pub fn purse(&mut self) -> (u8, u8) {
        (self.me().gold, self.me().nuggets)
    }

    pub fn score(&self) -> Score {
        self.game.score(&self.state.view, ME)
    }

    /// Gives the player a new turn.
    pub fn again(&mut self) {
        let view = self.view();
        (view.mover, view.phase, view.has_expelled) = (ME, Phase::Purchase, false);
    }

    pub fn sell(&mut self, item: Item) {
        let market = &mut self.view().market;
        match item {
            Item::Building(tile) => market.buildings[tile.stack().index()] = Some(tile),
            Item::Monument(id) => market.monuments[0] = Some(id),
            _ => (market.long_roads, market.short_roads, market.towers) = (1, 1, 1),
        }
    }

    pub fn check(&self, action: Action) -> Result<(), Fault> {
        self.game
            .check(&self.state, self.state.view.asked().unwrap(), &action)
    }

    pub fn listed(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.game
            .list(&self.state, self.state.view.asked().unwrap(), &mut actions);
        actions
    }

    /// For whoever is asked.
    #[track_caller]
    pub fn act(&mut self, action: Action) -> Vec<Event> {
        assert_eq!(self.check(action), Ok(()), "{action:?}");
        assert!(self.listed().contains(&action), "{action:?} is not listed");
        let (seat, mut events) = (self.state.view.asked().unwrap(), Vec::new());
        self.game
            .apply(&mut self.state, seat, &action, &mut |_, event| {
                events.push(event)
            });
        events
    }

    #[track_caller]
    pub fn pay(&mut self, item: Item, cells: &str, nuggets: u8) -> Vec<Event> {
        self.sell(item);
        self.act(Action::Place {
            item,
            cells: named(cells),
            nuggets,
        })
    }

    #[track_caller]
    pub fn buy(&mut self, item: Item, cells: &str) -> Vec<Event> {
        self.pay(item, cells, 0)
    }

    #[track_caller]
    pub fn lay_set(&mut self, tiles: [&str; 3]) {
        tiles
            .into_iter()
            .for_each(|cells| drop(self.buy(Item::ShortRoad, cells)));
    }

    /// The first requirement that a placement fails. The quote, the check and the list must agree.
    #[track_caller]
    pub fn unmet(&mut self, item: Item, cells: &str) -> Option<Requirement> {
        self.sell(item);
        let cells = named(cells);
        let quote = self.game.quote(&self.state.view, ME, item, cells);
        let nuggets = self.me().payments(quote.price).start;
        let action = Action::Place {
            item,
            cells,
            nuggets,
        };
        assert_eq!(self.check(action).is_ok(), quote.is_legal());
        assert_eq!(self.listed().contains(&action), quote.is_legal());
        quote
            .checks
            .iter()
            .find(|check| !check.is_met)
            .map(|check| check.requirement)
    }

    pub fn places(&self, item: Item) -> Vec<Cells> {
        self.game.places(&self.state.view, ME, item)
    }
}
