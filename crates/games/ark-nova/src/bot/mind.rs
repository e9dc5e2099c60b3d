//! One bot at one decision.

use super::outlook::Outlook;
use super::style::{Breadth, Style};
use super::turn::{Line, is_extra_action};
use super::{opening, rates, weights::Weights};
use crate::components::*;
use crate::{Action, ArkNova, Building, Phase, Private, State, View, Zoo};
use baize_bots::{Ask, Rated};
use baize_rules::{Chance, Game, Seat};
use std::cell::Cell;

pub struct Mind<'a> {
    pub game: &'a ArkNova,
    pub weights: &'a Weights,
    pub me: Seat,
    /// The cards that it can see. Any other that it draws in a search is valued at `unseen`.
    pub known: Cell<Cards>,
    pub unseen: f32,
    /// The share of its worth that money has in its plans: less when it has more than it needs.
    pub thrift: f32,
    own: Private,
    /// Its turns to come after this one.
    pub turns: f32,
    /// Nothing that it scores can bring the end nearer.
    pub is_end_fixed: bool,
    pub is_out_of_turn: bool,
    /// What it expects of its hand and purse, were the game to go on.
    pub promise: f32,
    /// The best rival's likely final value after one more turn, and the rivals' mean income.
    pub rival_score: f32,
    pub rival_income: f32,
    pub breadth: Cell<Breadth>,
    /// The positions valued in the turn being searched.
    pub work: Cell<u32>,
    /// Those valued in the turns searched before it.
    pub past_work: Cell<u32>,
    /// The animals whose room on the map has been looked for, and those that have some.
    surveyed: Cell<(Cards, Cards)>,
}

impl<'a> Mind<'a> {
    pub fn new(game: &'a ArkNova, weights: &'a Weights, state: &State, me: Seat) -> Self {
        let (table, own) = (&state.table, state.private[me.index()]);
        let display = table.folders().map(|(_, it)| it.card);
        let public: Cards = display.chain(table.projects().map(|it| it.card)).collect();
        let rivals = || table.rivals(me).map(|rival| game.zoo(table, rival));
        let incomes = rivals().map(|zoo| f32::from(zoo.money_income()));
        // Values count conservation from 0, and so are 24 above scores. A last turn and final
        // scoring add about 15.
        let best_score = rivals().map(|zoo| zoo.player.score()).max().unwrap_or(0);
        let mut mind = Self {
            game,
            weights,
            me,
            known: Cell::new(
                public
                    | own.hand
                    | own.looking
                    | table.shown
                    | table.spare_projects
                    | table.player(me).played,
            ),
            unseen: weights.card + 1.0,
            thrift: 1.0
                - (1.0 - weights.idle_money)
                    * rates::ramp(
                        table.player(me).money.into(),
                        weights.purse,
                        2.0 * weights.purse,
                    ),
            own,
            turns: rates::turns_left(weights, table, me),
            is_end_fixed: table.players.len() == 1 || table.last_turns.is_some(),
            is_out_of_turn: table.phase != Phase::Turn || table.current != me,
            promise: 0.0,
            rival_score: best_score as f32 + 24.0 + 15.0,
            rival_income: incomes.sum::<f32>() / rivals().count().max(1) as f32,
            breadth: Cell::new(Breadth::QUICK),
            work: Cell::new(0),
            past_work: Cell::new(0),
            surveyed: Cell::default(),
        };
        mind.unseen = mind.mean_card(state);
        let value = |turns| Outlook::new(&mind, state, turns).value();
        mind.promise = 0.5 * (value(mind.turns) - value(0.0));
        mind
    }

    /// The mean worth of a spread of the cards in the box.
    fn mean_card(&self, state: &State) -> f32 {
        let deck = self.game.components().zoo_deck;
        let known = self.known.replace(deck);
        let (outlook, sample) = (
            Outlook::new(self, state, self.turns),
            deck.iter().step_by(9),
        );
        let mean =
            sample.clone().map(|it| outlook.card_worth(it)).sum::<f32>() / sample.count() as f32;
        self.known.set(known);
        mean + self.weights.unseen
    }

    pub fn knows_goal(&self, goal: Goal) -> bool {
        self.own.goals.contains(goal) || self.own.goal_choice.contains(goal)
    }

    /// Whether a home for an animal could still be built anywhere. It is looked for only once.
    pub fn has_room(&self, zoo: &Zoo, card: Card, animal: &Animal) -> bool {
        let (mut surveyed, mut roomy) = self.surveyed.get();
        if !surveyed.contains(card) {
            let open = zoo.map.land() - zoo.covered;
            let has_place = |tile: Tile| {
                let mut places = zoo
                    .parts
                    .shape(tile)
                    .placements
                    .iter()
                    .filter(|it| it.is_within(open));
                places.any(|&hexes| {
                    zoo.takes(
                        card,
                        animal,
                        &Building {
                            tile,
                            hexes,
                            load: 0,
                        },
                    )
                    .is_ok()
                })
            };
            let may_house = |&tile: &Tile| match tile.standard_size() {
                size @ Some(_) => animal.standard.is_some() && size >= animal.standard,
                None => animal.cubes_in(tile).is_some() && zoo.player.building(tile).is_none(),
            };
            if Tile::buyable().filter(may_house).any(has_place) {
                roomy.insert(card);
            }
            surveyed.insert(card);
            self.surveyed.set((surveyed, roomy));
        }
        roomy.contains(card)
    }

    pub fn begin_turn(&self, breadth: Breadth) {
        self.breadth.set(breadth);
        self.past_work.set(self.past_work.get() + self.work.take());
    }

    fn choose(&self, start: &Line, style: &Style, chance: &mut Chance) -> Vec<Rated<Action>> {
        self.begin_turn(style.breadth);
        let (actions, ask) = (self.moves(start), start.state.table.ask());
        let is_hasty = style.breadth.is_hasty();
        let at_once = || settled(self.best_of(start, &actions).and_then(|it| it.first));
        let sight = match ask {
            _ if actions.len() == 1 => return settled(actions.first().copied()),
            crate::Ask::Map | crate::Ask::Draft | crate::Ask::Alternates => {
                let whim = 3 + style.whimsy as u32;
                let liking = |&it: &Action| opening::liking(it) + chance.below(whim);
                return settled(actions.into_iter().max_by_key(liking));
            }
            _ if self.is_out_of_turn => return at_once(),
            crate::Ask::Effect(it)
                if is_hasty && !is_extra_action(it.effect) && it.effect != Effect::Upgrade =>
            {
                return at_once();
            }
            crate::Ask::Act(it) if is_hasty && it.done > 0 => {
                return at_once();
            }
            _ => style.sight_for(ask),
        };
        let mut ends = Vec::new();
        self.finish(start, style.breadth.steps, &mut ends);
        if style.whimsy > 0.0 {
            style.misjudge(&mut ends, chance);
        }
        self.look_ahead(ends, sight, chance.bits())
    }
}

pub fn settled(action: Option<Action>) -> Vec<Rated<Action>> {
    Vec::from_iter(action.map(|action| Rated { action, value: 0.0 }))
}

/// One part's opinion of an active seat's actions.
pub fn think(
    game: &ArkNova,
    weights: &Weights,
    view: &View,
    ask: &Ask,
    part: u16,
) -> Vec<Rated<Action>> {
    let style = Style::of(ask, part);
    if part > 0 && style.sight_for(view.table.ask()).guesses.is_empty() {
        return Vec::new();
    }
    // Every part makes the same first guess, and so finds the same lines.
    let mut chance = ask.chance(0);
    let mut state = game.guess(view, &mut chance);
    // No search looks into the rivals' hands, and without them a break asks less.
    for rival in view
        .table
        .rivals(ask.seat)
        .filter(|_| view.table.phase == Phase::Turn)
    {
        let hand = &mut state.private[rival.index()].hand;
        *hand = hand.iter().take(3).collect();
    }
    let (mind, start) = (Mind::new(game, weights, &state, ask.seat), Line::new(state));
    let rated = mind.choose(&start, &style, &mut chance);
    if rated.is_empty() {
        return settled(Some(game.sample(&start.state, ask.seat, &mut chance)));
    }
    rated
}
