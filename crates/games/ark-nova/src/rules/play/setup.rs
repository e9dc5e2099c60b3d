//! Setting up, and the choices that everyone makes at once.

use super::*;
use crate::rules::about::Maps;
use crate::rules::few::Few;
use crate::rules::player::Building;
use crate::rules::table::{Challenge, Posted, Spot, Table, Turn};
use baize_rules::{SeatSet, Seed};

const DEALT: u16 = 8;
const KEPT: usize = 4;

/// In random order, but with those that an earlier game of the challenge has used last.
fn shuffled<T: Copy>(
    chance: &mut Chance,
    items: impl IntoIterator<Item = T>,
    is_used: impl Fn(&T) -> bool,
) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    chance.shuffle(&mut items);
    let (used, mut fresh): (Vec<T>, Vec<T>) = items.into_iter().partition(is_used);
    fresh.extend(used);
    fresh
}

/// The shared board, with the choice of maps to come. It has yet to be settled.
pub(in crate::rules) fn new_game(
    game: &ArkNova,
    chance: &mut Chance,
    mut challenge: Challenge,
) -> State {
    let (parts, options) = (&game.components, &game.options);
    let (count, marine_worlds) = (options.players, parts.edition.marine_worlds);
    let first = Seat(chance.below(count.into()) as u8);
    let mut maps = shuffled(chance, MapId::ALL.into_iter().skip(2), |it| {
        challenge.maps.contains(it)
    })
    .into_iter();
    let player = |seat: Seat| {
        let mut row = ActionKind::ALL;
        chance.shuffle(&mut row[1..]);
        let mut player = Player::new(options.head_start + (seat.0 + count - first.0) % count, row);
        match options.maps {
            Maps::AllA => {}
            Maps::AllZero => player.map = MapId::Zero,
            Maps::Dealt => {
                player.map_choices = maps.by_ref().take(2).collect();
                challenge
                    .maps
                    .extend(player.map_choices.iter().filter(|_| options.challenge));
            }
            Maps::Chosen => {
                player.map_choices = MapId::ALL
                    .into_iter()
                    .filter(|it| !challenge.maps.contains(it))
                    .collect()
            }
        }
        player
    };
    let players: Vec<Player> = Seat::all(count).map(player).collect();

    let mut tiles = shuffled(
        chance,
        BonusTile::in_box(marine_worlds).iter().copied(),
        |it| challenge.tiles.contains(it),
    );
    tiles.truncate(4 + usize::from(marine_worlds));
    chance.shuffle(&mut tiles);
    challenge
        .tiles
        .extend(tiles.iter().filter(|_| options.challenge));
    let blocked_if = |is_blocked: bool| {
        if is_blocked && count == 2 {
            Spot::Blocked
        } else {
            Spot::Free
        }
    };
    let projects = shuffled(chance, parts.setup_projects.iter(), |&it| {
        challenge.cards.contains(it)
    });
    let base_projects: Few<Posted, 4> =
        (projects.into_iter().take(count.max(3).into()).enumerate())
            .map(|(place, card)| Posted {
                card,
                slots: std::array::from_fn(|slot| blocked_if(slot == place)),
            })
            .collect();
    let goals = parts
        .goals
        .iter()
        .map(|card| card.id)
        .filter(|it| !challenge.goals.contains(it));
    State {
        private: vec![Private::default(); count.into()],
        deck: shuffled(chance, (parts.zoo_deck - challenge.cards).iter(), |_| false),
        discards: Cards::NONE,
        pouched: Vec::new(),
        goal_deck: shuffled(chance, goals, |_| false),
        seed: Seed(std::array::from_fn(|_| chance.bits() as u8)),
        lots: 0,
        table: Table {
            phase: Phase::Maps,
            current: first,
            waiting: Seat::all(count)
                .filter(|it| !players[it.index()].map_choices.is_empty())
                .collect(),
            players,
            turn: Turn {
                seat: first,
                ..Turn::default()
            },
            turns: 0,
            last_turns: None,
            touched_target: false,
            break_steps: 0,
            display: Default::default(),
            shown: Cards::NONE,
            flashed: Cards::NONE,
            spare_projects: parts.setup_projects - base_projects.iter().map(|it| it.card).collect(),
            base_projects,
            new_projects: Few::default(),
            partners: Icon::CONTINENTS.into_iter().collect(),
            universities: University::PLAIN.into_iter().collect(),
            placeholder: marine_worlds,
            donations: std::array::from_fn(|space| blocked_if(space % 2 == 1)),
            milestones: [0, 2].map(|at| tiles[at..at + 2].iter().copied().collect()),
            surplus_tile: tiles.get(4).copied(),
            goals_cut: false,
            goals_returned: 0,
            asking: Vec::new(),
            pool: Vec::new(),
            after: Vec::new(),
            handled: Cards::NONE,
            relocation: None,
            challenge,
        },
    }
}

impl Play<'_> {
    pub(super) fn choose_at_once(&mut self, seat: Seat, ask: Ask, action: Action) {
        let mut is_finished = true;
        match action {
            Action::Map(map) => {
                (self.player(seat).map, self.player(seat).map_choices) = (map, Few::default());
                if self.game.options.challenge && !self.state.table.challenge.maps.contains(&map) {
                    self.state.table.challenge.maps.push(map);
                }
                self.report(Event::ChoseMap(seat));
            }
            Action::Draft(card) => {
                self.private(seat).offered.remove(card);
                self.private(seat).kept.push(card);
            }
            Action::Alternates(first, second) => {
                self.private(seat).kept = [first, second].into_iter().collect()
            }
            Action::Card(card) => {
                let is_opening = ask == Ask::OpeningHand;
                self.discard(
                    seat,
                    card,
                    if is_opening {
                        Cause::Setup
                    } else {
                        Cause::Break
                    },
                );
                let limit = if is_opening {
                    KEPT
                } else {
                    self.player(seat).hand_limit()
                };
                is_finished = self.private(seat).hand.len() <= limit;
            }
            Action::Goal(goal) => self.return_goal(seat, goal),
            _ => {}
        }
        if is_finished {
            let waiting = &mut self.state.table.waiting;
            *waiting = waiting.iter().filter(|it| *it != seat).collect();
        }
    }

    /// The next part of setup, once everyone has made the choices of the last.
    pub(super) fn continue_setup(&mut self) {
        let seats = self.state.table.seats();
        let everyone: SeatSet = seats.clone().collect();
        self.undo = Undo::Revealed;
        let next = match self.state.table.phase {
            Phase::Maps => {
                for player in &mut self.state.table.players {
                    let start = self.parts.map(player.map).start.iter();
                    player.buildings = start
                        .map(|&(hexes, tile)| Building {
                            tile,
                            hexes,
                            load: 0,
                        })
                        .collect();
                }
                if self.parts.edition.marine_worlds {
                    self.deal_alternates()
                } else {
                    self.deal_hands()
                }
            }
            Phase::Draft(round) => {
                let offered: Vec<_> = self.state.private.iter().map(|it| it.offered).collect();
                for seat in seats {
                    self.private(seat).offered = offered[self.state.table.previous(seat).index()];
                }
                if round == 1 {
                    Phase::Draft(2)
                } else {
                    self.close_draft()
                }
            }
            Phase::Alternates => {
                for seat in seats {
                    for alternate in std::mem::take(&mut self.private(seat).kept).iter() {
                        self.player(seat).card_mut(alternate.kind()).alternate = Some(alternate);
                    }
                    self.report(Event::Equipped(seat));
                }
                self.deal_hands()
            }
            _ => {
                self.deal_display();
                return self.begin_turn(self.seat());
            }
        };
        let State { table, private, .. } = &mut *self.state;
        let has_choice =
            |seat: &Seat| next != Phase::OpeningHand || private[seat.index()].hand.len() > KEPT;
        (table.phase, table.waiting) = (next, everyone.iter().filter(has_choice).collect());
        self.report(Event::Dealt);
    }

    fn deal_alternates(&mut self) -> Phase {
        let cards = shuffled(&mut self.lots(), Alternate::ALL, |_| false);
        for (private, dealt) in self.state.private.iter_mut().zip(cards.chunks(3)) {
            private.offered = dealt.iter().copied().collect();
        }
        if self.parts.edition.solo {
            self.close_draft()
        } else {
            Phase::Draft(1)
        }
    }

    /// Everyone keeps what is left, and anyone with only one action gets a card of another.
    fn close_draft(&mut self) -> Phase {
        for private in &mut self.state.private {
            private.kept = private
                .kept
                .iter()
                .chain(std::mem::take(&mut private.offered).iter())
                .collect();
        }
        for seat in self.state.table.seats() {
            let kept = self.private(seat).kept;
            let only = kept.get(0).map(Alternate::kind);
            if kept.iter().all(|card| Some(card.kind()) == only) {
                let is_spare = |&card: &Alternate| {
                    Some(card.kind()) != only
                        && self.state.private.iter().all(|it| !it.kept.contains(card))
                };
                let spare: Vec<Alternate> = Alternate::ALL.into_iter().filter(is_spare).collect();
                if let Some(&card) = self.lots().pick(&spare) {
                    self.private(seat).kept.push(card);
                }
            }
        }
        Phase::Alternates
    }

    fn deal_hands(&mut self) -> Phase {
        for seat in self.state.table.seats() {
            self.private(seat).goals = (0..2).map_while(|_| self.top_goal()).collect();
            self.private(seat).hand = self.top_cards(DEALT);
        }
        Phase::OpeningHand
    }
}
