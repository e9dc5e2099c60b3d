//! What must hold at every prompt, and so of any saved position.

use super::ground::Set;
use super::numbers::{INCOME, LOAN, OBJECTIVES_SHOWN, ROUNDS};
use crate::components::{Cells, EventId, MonumentId, Pack, Side, StackId, Wonder};
use crate::{Automa, Item, Phase, Player, State, View, WorldWonders};
use baize_rules::{Chance, Problem, Seat, ensure};

/// More than any game earns, and far enough below overflow to be added to.
const MOST_NUGGETS: u8 = 150;

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items
}

fn are_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    sorted(items).windows(2).all(|pair| pair[0] != pair[1])
}

impl WorldWonders {
    pub(crate) fn audit_state(&self, state: &State) -> Result<(), Problem> {
        let view = &state.view;
        self.audit_seats(view)?;
        self.audit_market(view)?;
        self.audit_cards(view)?;
        for seat in self.seats() {
            (self.audit_player(view, seat)).map_err(|problem| {
                problem.after(format_args!("For player {}", seat.index() + 1))
            })?;
        }
        self.audit_decks(state)?;
        self.audit_phase(view)
    }

    fn audit_seats(&self, view: &View) -> Result<(), Problem> {
        let seats: Vec<Seat> = self.seats().collect();
        ensure(
            view.players.len() == seats.len() && sorted(view.order.iter().copied()) == seats,
            "The players and the turn order must each list every seat once.",
        )?;
        let holders = view.pedestals.into_iter().flatten();
        let mut named = holders
            .clone()
            .chain(view.expulsions.iter().copied())
            .chain(view.asked());
        ensure(
            seats.contains(&view.mover) && named.all(|seat| seats.contains(&seat)),
            "A seat is named that is not in the game.",
        )?;
        ensure(are_distinct(holders), "One player holds both pedestals.")?;
        ensure(
            if self.options.is_solo() {
                view.pedestals == [None; 2]
            } else {
                view.automa == Automa::default()
            },
            "A lone player has no pedestals, and only a lone player has the Automa.",
        )?;
        let last = self.components.expulsion.len() - 1;
        let is_unclaimed = self.seats().all(|seat| view.expelled(seat) < last);
        ensure(
            view.has_expulsion_nugget
                == (self.options.events && !self.options.is_solo() && is_unclaimed),
            "The Expulsion track has its nugget until someone reaches it, and never for a lone player.",
        )?;
        ensure(
            (1..=ROUNDS).contains(&view.round) && view.turns < 10_000,
            "The round must be from 1 to 10, and the count of turns below 10,000.",
        )?;
        let maps = view.players.iter().map(|player| player.map);
        let halves = |half: usize| {
            maps.clone()
                .filter_map(move |map| Some(map.halves()?[half]))
        };
        ensure(
            maps.clone().all(|map| map.side() == self.options.side)
                && (self.options.side == Side::Lake || are_distinct(maps.clone()))
                && are_distinct(halves(0))
                && are_distinct(halves(1)),
            "The maps must be on the side that the options name, and no board is used twice.",
        )
    }

    fn audit_market(&self, view: &View) -> Result<(), Problem> {
        let (market, options) = (&view.market, &self.options);
        let [long, short] = options.roads();
        let mut places = StackId::all().zip(&market.buildings);
        ensure(
            market.buildings.len() == StackId::COUNT
                && places.all(|(stack, tile)| tile.is_none_or(|tile| tile.stack() == stack)),
            "The market needs one place for each of the eight stacks, holding a tile of that stack or none.",
        )?;
        ensure(
            market.long_roads <= long && market.short_roads <= short && market.towers <= 1,
            "The market has too many Roads or Towers.",
        )?;
        ensure(
            [market.monuments.len(), market.mundo.len()] == options.display()
                && market
                    .monuments
                    .iter()
                    .flatten()
                    .all(|&id| self.is_in_deck(id))
                && market
                    .mundo
                    .iter()
                    .flatten()
                    .all(|&id| self.is_mundo_card(id)),
            "The display has the wrong number of places, or a card in the wrong row.",
        )?;
        ensure(
            are_distinct(view.seen_tiles())
                && view.seen_tiles().all(|tile| self.uses(tile.stack())),
            "A Building is in two places, or is from a stack that is not in this game.",
        )
    }

    fn audit_cards(&self, view: &View) -> Result<(), Problem> {
        let options = &self.options;
        let held = view
            .players
            .iter()
            .flat_map(|player| player.europe.iter().copied());
        let is_european = |id: MonumentId| options.europe && id.pack() == Pack::Europe;
        ensure(
            are_distinct(view.seen_monuments().chain(held.clone()))
                && held.clone().all(is_european)
                && (view.seen_monuments())
                    .all(|id| self.is_in_deck(id) || self.is_mundo_card(id) || is_european(id)),
            "A Monument is in two places, or is from a pack that is not in this game.",
        )?;
        let wonders = view
            .players
            .iter()
            .filter_map(Player::wonder)
            .chain(view.draft.iter().copied());
        ensure(are_distinct(wonders), "A Natural Wonder is in two places.")?;
        ensure(
            view.objectives.len()
                == if options.objectives {
                    OBJECTIVES_SHOWN
                } else {
                    0
                }
                && are_distinct(&view.objectives),
            "There must be three different objectives if the option is on, and otherwise none.",
        )?;
        ensure(
            view.events.len() <= if options.events { EventId::COUNT } else { 0 }
                && are_distinct(view.events.iter().map(|event| event.0))
                && are_distinct(view.events.iter().map(|event| event.1))
                && are_distinct(&view.automa.played),
            "An event, Location or solo card has been turned up twice, or is not in this game.",
        )
    }

    fn audit_player(&self, view: &View, seat: Seat) -> Result<(), Problem> {
        let (player, components) = (view.player(seat), &self.components);
        let (map, tracks) = (components.map(player.map), &components.tracks);
        let (mut taken, mut nugget_places) = (Cells::NONE, map.resources);
        for (index, piece) in player.pieces.iter().enumerate() {
            let lie = components
                .lie(map, piece.item, piece.cells)
                .filter(|&(form, corner)| {
                    form.corners(map.land() - taken, map.water - taken, map.all)
                        .contains(corner)
                });
            let Some((form, corner)) = lie else {
                return Err(Problem::new(format!(
                    "The piece on {} has the wrong shape, overlaps another, or is on the wrong terrain.",
                    piece.cells
                )));
            };
            ensure(
                matches!(piece.item, Item::Wonder(_)) == (index == 0 && self.options.wonders),
                "The first piece, and no other, is a Natural Wonder in a game that has them.",
            )?;
            ensure(
                (!piece.is_ruin
                    || (matches!(piece.item, Item::Building(_))
                        && player.wonder() == Some(Wonder::Fuji)))
                    && (piece.barbarians == 0 || piece.building().is_some()),
                "Only a Building can have a Barbarian, or be destroyed by Mount Fuji.",
            )?;
            ensure(
                match piece.item {
                    Item::Wonder(_) => map.markers.is_within(piece.cells),
                    item if index == usize::from(self.options.wonders) => {
                        item == Item::LongRoad && piece.cells.overlaps(map.kerb)
                    }
                    _ => true,
                },
                "A city begins with any wonder over the Placement Markers, then a Long Road on the Sidewalk.",
            )?;
            taken |= piece.cells;
            nugget_places = (nugget_places - piece.cells) | form.symbols.moved_to(corner);
        }
        ensure(
            player.loose_nuggets.is_within(nugget_places),
            "A loose nugget is on neither an uncovered Natural Resource nor a symbol of the Amazon.",
        )?;
        let barbarians: usize = player
            .pieces
            .iter()
            .map(|piece| usize::from(piece.barbarians))
            .sum();
        let raids = view
            .events
            .iter()
            .filter(|event| components.event(event.0).barbarian);
        ensure(
            barbarians + view.expelled(seat) <= raids.count(),
            "There are more Barbarians than the events have brought.",
        )?;
        ensure(
            player
                .markers
                .resources
                .iter()
                .all(|&marker| marker <= tracks.last_resource)
                && player.markers.population <= tracks.last_population,
            "A marker is beyond the end of its track.",
        )?;
        ensure(
            player.gold
                <= INCOME
                    + if player.loan == Some(view.round) {
                        LOAN
                    } else {
                        0
                    }
                && player
                    .loan
                    .is_none_or(|round| (1..=view.round).contains(&round)),
            "There is more Gold than a round gives, or a loan from a round that has not come.",
        )?;
        let limit = player
            .wonder()
            .map_or(Some(0), |wonder| components.wonder(wonder).limit);
        ensure(
            player.activations <= limit.unwrap_or(100)
                && player.nuggets.max(player.nuggets_spent)
                    <= if self.options.wonders {
                        MOST_NUGGETS
                    } else {
                        0
                    },
            "There are more nuggets or activations than the Natural Wonder allows.",
        )
    }

    fn audit_decks(&self, State { view, decks }: &State) -> Result<(), Problem> {
        let unseen = self.deal(view, &mut Chance::new(0));
        let left = |stack| {
            if self.uses(stack) {
                usize::from(StackId::TILES - view.round)
            } else {
                0
            }
        };
        let mut stacks = StackId::all().zip(decks.stacks.iter().zip(&unseen.stacks));
        ensure(
            decks.stacks.len() == StackId::COUNT
                && stacks.all(|(stack, (own, unseen))| {
                    sorted(own) == sorted(unseen) && own.len() == left(stack)
                }),
            "Each stack must hold its tiles that have not been seen, one for each round to come.",
        )?;
        ensure(
            sorted(&decks.monuments) == sorted(&unseen.monuments)
                && sorted(&decks.locations) == sorted(&unseen.locations)
                && sorted(&decks.solo) == sorted(&unseen.solo),
            "The Monument, Location and solo decks must each hold their cards that have not been seen.",
        )?;
        ensure(
            decks.mundo.len() == unseen.mundo.len()
                && decks.mundo.iter().all(|&id| self.is_mundo_card(id))
                && are_distinct(view.seen_monuments().chain(decks.mundo.iter().copied())),
            "The Mundo deck has the wrong cards.",
        )?;
        let market = &view.market;
        let is_short = (market.monuments.contains(&None) && !decks.monuments.is_empty())
            || (market.mundo.contains(&None) && !decks.mundo.is_empty());
        ensure(
            !is_short || matches!(view.phase, Phase::Tie { .. }),
            "The display has an empty place while its deck has cards.",
        )
    }

    fn audit_phase(&self, view: &View) -> Result<(), Problem> {
        let mover = view.player(view.mover);
        let later = || view.order.iter().skip_while(|&&seat| seat != view.mover);
        let undrafted =
            |seat: Seat| view.phase == Phase::Draft && !later().skip(1).any(|&later| later == seat);
        let unchosen =
            |seat: Seat| view.phase == Phase::Europe && later().any(|&later| later == seat);
        let waiting = self.seats().filter(|&seat| undrafted(seat)).count();
        ensure(
            view.draft.len() == if waiting > 0 { waiting + 1 } else { 0 }
                && self.seats().all(|seat| {
                    let player = view.player(seat);
                    player.wonder().is_some() == (self.options.wonders && !undrafted(seat))
                        && (!undrafted(seat) || player.pieces.is_empty())
                        && (player.europe.len() == 2) == unchosen(seat)
                        && player.europe.len() <= 2
                }),
            "The Natural Wonders or Europe cards do not suit the phase.",
        )?;
        let is_in = mover.gold > 0;
        let laid = view.laid(view.mover);
        let suits = match view.phase {
            Phase::Draft => {
                self.options.wonders && view.players.iter().all(|player| player.gold > 0)
            }
            Phase::Europe => view.players.iter().all(|player| player.gold > 0),
            Phase::StartingRoad => is_in && mover.has_starting_road(),
            Phase::Purchase | Phase::Afterwards => is_in && !mover.has_starting_road(),
            Phase::ExtraPurchase => {
                is_in && mover.wonder() == Some(Wonder::Everest) && mover.activations > 0
            }
            Phase::Everest => {
                mover.wonder() == Some(Wonder::Everest)
                    && !self.components.is_spent(Wonder::Everest, mover.activations)
                    && self.can_buy_again(view, view.mover)
            }
            Phase::ShortRoads { laid: count } => {
                (1..=2).contains(&count)
                    && laid.len() == usize::from(count)
                    && laid.iter().all(|tile| tile.item == Item::ShortRoad)
                    && Set::after(laid) != Set::EMPTY
            }
            Phase::Tie { by_automa, .. } => !by_automa || (self.options.is_solo() && is_in),
            Phase::Over => {
                let are_out = view.players.iter().all(|player| player.gold == 0);
                return ensure(
                    are_out && self.is_last_round(view),
                    "The game is over too soon.",
                );
            }
        };
        let needs_road = matches!(
            view.phase,
            Phase::ExtraPurchase | Phase::Everest | Phase::ShortRoads { .. }
        );
        ensure(
            suits
                && !(needs_road && mover.has_starting_road())
                && self.sample_action(view, &mut Chance::new(0)).is_some(),
            "The phase does not suit the mover's city and Gold.",
        )
    }
}
