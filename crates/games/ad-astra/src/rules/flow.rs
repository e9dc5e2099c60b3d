//! Who is asked next: round the table, along the board, and from round to round.

use super::{event::Event, numbers::BONUS, play::Play, queries::Scoring};
use crate::components::{Artifact, Card, Category, Face, Goods, Resource, Set};
use crate::{Leg, Phase, Talks};
use baize_rules::{Seat, SeatSet, Undo};

impl Play<'_> {
    /// The seat that is asked has had its turn.
    pub fn move_on(&mut self) {
        let table = &self.state.table;
        let Some(seat) = table.asked() else { return };
        let (owner, next) = (table.owner(), table.after(seat));
        match table.phase {
            Phase::Planning { .. } if table.board.contains(&None) => {
                self.ask(Phase::Planning {
                    seat: next,
                    glimpse: None,
                });
            }
            Phase::Harvest { resource, .. } if next == owner => self.produce(resource, None),
            Phase::Harvest { resource, .. } => self.ask(Phase::Harvest {
                seat: next,
                resource,
            }),
            Phase::Warehouse(leg) if leg.is_closing => self.ask(Phase::Moving(leg)),
            Phase::Moving(leg) | Phase::Warehouse(leg) if !leg.is_closing => {
                self.ask(Phase::Moving(Leg {
                    seat: next,
                    is_closing: next == owner,
                    ..leg
                }));
            }
            Phase::Building(_) if next != owner => self.ask(Phase::Building(next)),
            Phase::Discarding {
                category, returned, ..
            } if seat == owner => {
                self.score(category, Scoring::of(returned));
                self.next_card();
            }
            Phase::Discarding {
                category, returned, ..
            } => {
                self.ask(Phase::Discarding {
                    seat: next,
                    category,
                    returned,
                });
            }
            Phase::HandLimit(_) if next == table.token => self.next_round(),
            Phase::HandLimit(_) => self.ask(Phase::HandLimit(next)),
            _ => self.next_card(),
        }
    }

    pub fn produce(&mut self, resource: Resource, harvester: Option<Seat>) {
        let mut due = self.state.table.incomes(resource);
        if let Some(seat) = harvester {
            due[seat.index()] += self.game.harvest(due[seat.index()]);
        }
        let paid = self.game.payout(&self.state.table, resource, due);
        for seat in self.state.table.seats() {
            self.exchange(seat, Goods::NONE, Goods::of(resource, paid[seat.index()]));
        }
        self.ask(Phase::Production);
        self.tell(Event::Produced {
            resource,
            due,
            paid,
        });
        self.next_card();
    }

    pub fn score(&mut self, category: Category, scoring: Scoring) {
        self.scoring(|play| {
            if !category.is_discard() {
                for (player, points) in play.state.table.players.iter_mut().zip(scoring.points) {
                    *player.ledger.line(category) += u16::from(points);
                }
            }
            if let Some(leader) = scoring.leader {
                play.player(leader).ledger.bonuses += u16::from(BONUS);
            }
            Event::Scored { category, scoring }
        });
    }

    fn next_card(&mut self) {
        let (table, secrets) = (&mut self.state.table, &mut self.state.secrets);
        let index = usize::from(table.revealed);
        let hidden = secrets.cards.get_mut(index).and_then(Option::take);
        let (Some(Some(slot)), Some(card)) = (table.board.get_mut(index), hidden) else {
            return self.end_round();
        };
        slot.card = Some(card);
        let owner = slot.owner;
        table.revealed += 1;
        let took_token = card.is_scoring() && std::mem::replace(&mut table.token, owner) != owner;
        self.ask(match self.game.components.face(owner, card) {
            Face::Production(_) => Phase::Production,
            Face::Movement(_) => Phase::Moving(Leg::first(owner)),
            Face::Build => Phase::Building(owner),
            Face::Trade => Phase::Trading(Talks::default()),
            Face::Scoring(_) => Phase::Scoring,
        });
        self.undo = Undo::Revealed;
        self.tell(Event::Revealed {
            owner,
            card,
            took_token,
        });
    }

    fn end_round(&mut self) {
        let (game, table) = (self.game, &self.state.table);
        let answer = i32::from(game.components.amount(Artifact::Answer));
        let is_at_answer = |seat: &Seat| table.player(*seat).score() == answer;
        let answered = (table.seats().filter(is_at_answer))
            .find(|seat| self.state.secrets.artifacts[seat.index()].contains(Artifact::Answer));
        if game.options.answer_any_round && table.seats().any(|seat| is_at_answer(&seat)) {
            // Even play going on shows who does not hold it.
            self.undo = Undo::Revealed;
        }
        if game.ending(table).is_some() || (game.options.answer_any_round && answered.is_some()) {
            self.end_game(answered);
        } else {
            self.ask(Phase::HandLimit(table.token));
        }
    }

    fn next_round(&mut self) {
        let table = &mut self.state.table;
        for slot in table.board.iter_mut().filter_map(Option::take) {
            if let Some(card) = slot.card.filter(|card| card.is_scoring()) {
                table.players[slot.owner.index()].set_aside.insert(card);
            }
        }
        let mut regained = SeatSet::EMPTY;
        for (seat, player) in table.seats().zip(&mut table.players) {
            if player.set_aside == Set::from_iter(Card::SCORING) {
                player.set_aside = Set::EMPTY;
                regained.insert(seat);
            }
        }
        table.round += 1;
        table.revealed = 0;
        table.phase = Phase::Planning {
            seat: table.token,
            glimpse: None,
        };
        self.tell(Event::RoundBegan { regained });
        self.announce_ending();
    }

    fn end_game(&mut self, answered: Option<Seat>) {
        self.ask(Phase::Over { answered });
        self.undo = Undo::Revealed;
        for seat in self.state.table.seats() {
            for artifact in self.state.secrets.artifacts[seat.index()].iter() {
                let table = &self.state.table;
                let points = self
                    .game
                    .closing_points(table, table.player(seat), artifact);
                self.player(seat).ledger.artifacts += u16::from(points);
                self.tell(Event::Shown {
                    seat,
                    artifact,
                    points,
                });
            }
        }
        self.tell(Event::Ended);
    }
}
