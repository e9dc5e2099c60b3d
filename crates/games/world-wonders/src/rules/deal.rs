//! Setting up, and dealing again whatever a view does not show.

use super::about::Mundo;
use super::numbers::{EVENTS_IN_A_PILE, INCOME, OBJECTIVES_SHOWN};
use super::play::Play;
use super::state::{Automa, Card, Decks};
use crate::components::{
    Cells, EventId, LocationId, MapId, MonumentId, ObjectiveId, Pack, SoloId, StackId, TileId,
    Wonder,
};
use crate::{Item, Markers, Market, Phase, Player, State, View, WorldWonders};
use baize_rules::{Chance, Seat, Undo};

pub(super) fn shuffled<T>(items: impl IntoIterator<Item = T>, chance: &mut Chance) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    chance.shuffle(&mut items);
    items
}

impl View {
    /// Every Monument card that has been seen, but for Europe cards that are not built.
    pub(crate) fn seen_monuments(&self) -> impl Iterator<Item = MonumentId> + Clone {
        let built = self
            .players
            .iter()
            .flat_map(Player::monuments)
            .map(|(id, _)| id);
        self.market
            .displayed()
            .chain(built)
            .chain(self.automa.monuments.iter().copied())
    }

    pub(crate) fn seen_tiles(&self) -> impl Iterator<Item = TileId> + Clone {
        let pieces = self.players.iter().flat_map(|player| &player.pieces);
        let built = pieces.filter_map(|piece| match piece.item {
            Item::Building(tile) => Some(tile),
            _ => None,
        });
        built.chain(
            self.market
                .buildings
                .iter()
                .flatten()
                .chain(&self.discards)
                .copied(),
        )
    }
}

impl WorldWonders {
    /// Whether the table of stacks puts one in a game for so many players.
    pub fn uses(&self, stack: StackId) -> bool {
        self.components.stack(stack).players <= self.options.players
    }

    pub fn is_mundo_card(&self, id: MonumentId) -> bool {
        id.pack() == Pack::Mundo && self.options.mundo == Mundo::Mode
    }

    /// Whether a Monument's card is shuffled into the Monument deck.
    pub fn is_in_deck(&self, id: MonumentId) -> bool {
        id.pack() == Pack::Base
            || (id.pack() == Pack::Mundo && self.options.mundo == Mundo::ExtraMonuments)
    }

    /// The Monument cards that have not been seen, in the order of their ids.
    fn unseen_monuments(&self, view: &View) -> Vec<MonumentId> {
        let mut unseen: Vec<_> = MonumentId::all()
            .filter(|&id| self.is_in_deck(id))
            .collect();
        view.seen_monuments()
            .for_each(|seen| unseen.retain(|&id| id != seen));
        unseen
    }

    /// The tiles that are face down in a stack, in the order of their ids.
    pub fn unseen_tiles(&self, view: &View, stack: StackId) -> Vec<TileId> {
        let mut unseen: Vec<_> = stack.tiles().filter(|_| self.uses(stack)).collect();
        let seen = view.seen_tiles().filter(|tile| tile.stack() == stack);
        seen.for_each(|seen| unseen.retain(|&tile| tile != seen));
        unseen
    }

    /// How many cards are in the Monument deck, events included, and in the Mundo deck.
    pub fn deck_sizes(&self, view: &View) -> [usize; 2] {
        let events = if self.options.events {
            EventId::COUNT
        } else {
            0
        };
        let mundo = view
            .seen_monuments()
            .filter(|&id| self.is_mundo_card(id))
            .count();
        [
            self.unseen_monuments(view).len() + events.saturating_sub(view.events.len()),
            self.options.mundo_cards().saturating_sub(mundo),
        ]
    }

    pub(crate) fn deal(&self, view: &View, chance: &mut Chance) -> Decks {
        let options = &self.options;
        let is_unseen = |id| !view.seen_monuments().any(|seen| seen == id);
        let mundo = MonumentId::all().filter(|&id| self.is_mundo_card(id) && is_unseen(id));
        let mut mundo = shuffled(mundo, chance);
        mundo.truncate(self.deck_sizes(view)[1]);
        let locations = LocationId::all()
            .filter(|id| options.events && view.events.iter().all(|seen| seen.1 != *id));
        let solo = SoloId::all().filter(|id| options.is_solo() && !view.automa.played.contains(id));
        Decks {
            stacks: StackId::all()
                .map(|stack| shuffled(self.unseen_tiles(view, stack), chance))
                .collect(),
            monuments: self.monument_deck(view, chance),
            mundo,
            locations: shuffled(locations, chance),
            solo: shuffled(solo, chance),
            seed: chance.bits().into(),
        }
    }

    /// What is left of the two piles with events, on top of the third.
    fn monument_deck(&self, view: &View, chance: &mut Chance) -> Vec<Card> {
        let mut deck = shuffled(
            self.unseen_monuments(view).into_iter().map(Card::Monument),
            chance,
        );
        if !self.options.events {
            return deck;
        }
        let undealt =
            MonumentId::all().filter(|&id| self.is_in_deck(id)).count() - self.options.display()[0];
        let (drawn, size) = (undealt.saturating_sub(deck.len()), self.options.pile());
        let events = EventId::all().filter(|id| view.events.iter().all(|seen| seen.0 != *id));
        let mut events = shuffled(events.map(Card::Event), chance);
        let piles = [2, 1].map(|pile| {
            let left = |size: usize, drawn| (pile * size).saturating_sub(drawn).min(size);
            let mut cards = deck.split_off(deck.len().saturating_sub(left(size, drawn)));
            let from = events
                .len()
                .saturating_sub(left(EVENTS_IN_A_PILE, view.events.len()));
            cards.extend(events.drain(from..));
            shuffled(cards, chance)
        });
        deck.extend(piles.concat());
        deck
    }

    pub(crate) fn set_up(&self, chance: &mut Chance) -> State {
        let options = &self.options;
        let [tops, bottoms] = [(); 2].map(|()| shuffled(0..MapId::BOARDS, chance));
        let player = |seat: Seat| Player {
            map: MapId::of(options.side, tops[seat.index()], bottoms[seat.index()]),
            pieces: Vec::new(),
            loose_nuggets: Cells::NONE,
            gold: INCOME,
            nuggets: 0,
            nuggets_spent: 0,
            loan: None,
            markers: Markers::default(),
            activations: 0,
            europe: Vec::new(),
        };
        let mut row = |is_in: &dyn Fn(MonumentId) -> bool, size| {
            let cards = shuffled(MonumentId::all().filter(|&id| is_in(id)), chance);
            cards.into_iter().take(size).map(Some).collect()
        };
        let market = Market {
            buildings: vec![None; StackId::COUNT],
            monuments: row(&|id| self.is_in_deck(id), options.display()[0]),
            mundo: row(&|id| self.is_mundo_card(id), options.display()[1]),
            ..Market::default()
        };
        let order = shuffled(self.seats(), chance);
        let mut draft = shuffled(Wonder::ALL, chance);
        draft.truncate(if options.wonders { order.len() + 1 } else { 0 });
        let mut objectives = shuffled(ObjectiveId::all(), chance);
        objectives.truncate(if options.objectives {
            OBJECTIVES_SHOWN
        } else {
            0
        });
        let view = View {
            round: 1,
            turns: 0,
            mover: order[order.len() - 1],
            order,
            phase: Phase::Draft,
            has_expelled: false,
            market,
            pedestals: [None; 2],
            players: self.seats().map(player).collect(),
            draft,
            objectives,
            events: Vec::new(),
            expulsions: Vec::new(),
            has_expulsion_nugget: options.events && !options.is_solo(),
            discards: Vec::new(),
            automa: Automa::default(),
        };
        let mut state = State {
            decks: self.deal(&view, chance),
            view,
        };
        let mut play = Play {
            game: self,
            state: &mut state,
            step: &mut |_, _| {},
            undo: Undo::Free,
        };
        play.stock_market();
        if !options.wonders {
            play.after_draft();
        }
        state
    }
}
