//! Cards in the hand, on offer and in a zoo, with what each costs and lacks.

use super::Scene;
use super::grounds::{HAND_LEVEL, HOME, PLAYED_GAP, PLAYED_WIDTH, row};
use super::things::{Dressed, Thing, piece, printed};
use crate::art::geometry::{CARD_THICKNESS, card_cube};
use crate::art::keys::{self, Body};
use crate::components::*;
use crate::words::phrases;
use crate::{Action, Ask, Price, Zoo};
use baize_pieces::{Id, Key, Piece, Point, Seat, Text};

pub const WIDTH: f32 = 96.0;

pub fn back(id: impl Into<Id>, face: Key, at: Point) -> Piece {
    Piece {
        back: Some(face.clone()),
        ..printed(id, Body::Card, face, at)
    }
}

pub fn card(parts: &Components, card: Card, at: Point) -> Piece {
    let face = keys::card(parts.edition, card);
    Piece {
        back: Some(match parts.setup_projects.contains(card) {
            true => keys::project_back(),
            false => keys::zoo_back(),
        }),
        enlarged: Some(keys::full_card(parts.edition, card)),
        from: Some(Thing::Deck.id()),
        ..printed(Thing::Card(card).id(), Body::Card, face, at).saying(parts.name(card))
    }
}

pub fn goal(zoo: &Zoo, goal: Goal, at: Point) -> Piece {
    let (edition, worth) = (zoo.parts.edition, zoo.goal_worth(goal));
    let name = zoo.parts.goal(goal).map_or("", |card| &card.name);
    let counted = zoo.parts.goal(goal).and_then(|card| card.amount.measure());
    let count = counted.map_or(0, |measure| zoo.count(measure));
    Piece {
        back: Some(keys::goal_back()),
        enlarged: Some(keys::full_goal(edition, goal)),
        ..printed(
            Thing::Goal(goal).id(),
            Body::Card,
            keys::goal(edition, goal),
            at,
        )
        .saying(format!(
            "{name}\nThe count is {count}, which is worth {worth} conservation."
        ))
    }
}

/// Lays cards in a row, each over the one before it if they must overlap.
pub fn fan(
    cards: Vec<Piece>,
    room: f32,
    place: impl Fn(f32) -> Point,
) -> impl Iterator<Item = Piece> {
    let middles = row(cards.len(), WIDTH, room);
    let overlap = cards.len() as f32 * WIDTH > room;
    (cards.into_iter().zip(middles).enumerate()).map(move |(index, (mut card, x))| {
        card.pose.at = place(x);
        card.base = overlap.then_some(index as f32 * (CARD_THICKNESS + 0.002));
        card
    })
}

/// A requirement for playing a card, and the word for its lack.
struct Check(bool, String, &'static str);

impl Scene<'_> {
    pub fn hand(&self) -> Vec<Piece> {
        let Some(own) = self.private else {
            return Vec::new();
        };
        let mut held: Vec<Card> = own.hand.iter().collect();
        held.reverse();
        let cards = held
            .into_iter()
            .map(|it| self.offered(it, [0.0; 2]))
            .collect();
        let goals = own
            .goals
            .iter()
            .map(|it| goal(&self.zoo, it, [0.0; 2]))
            .collect();
        let mut pieces: Vec<_> = fan(cards, 776.0, |x| HOME.at(100.0 + x, HAND_LEVEL)).collect();
        if self.table.player(self.seat).reckoning.is_none() {
            pieces.extend(fan(goals, 195.0, |x| HOME.at(884.0 + x, HAND_LEVEL)));
        }
        pieces
    }

    /// A card as the front player could play it: at their price, with what it needs of them.
    pub fn offered(&self, own: Card, at: Point) -> Piece {
        let (parts, mut piece) = (self.zoo.parts, card(self.zoo.parts, own, at));
        let prices = match parts.face(own) {
            Some(Face::Animal(animal)) => {
                let price = self.price(own);
                // The folder's surcharge is only for those who can play from the display.
                let is_playable =
                    self.zoo.is_upgraded(ActionKind::Animals) && price.folder <= self.zoo.range();
                let folder = price.folder * u8::from(is_playable);
                Some((animal.cost, Price { folder, ..price }.total()))
            }
            Some(Face::Sponsor(sponsor)) => Some((sponsor.level, self.zoo.level(sponsor))),
            _ => None,
        };
        if let Some((_, price)) = prices.filter(|(printed, price)| printed != price) {
            piece.face = Some(keys::priced_card(parts.edition, own, price));
        }
        let checks = self.checks(own).into_iter();
        piece.help = checks.fold(piece.help, |help, Check(holds, words, _)| {
            help.check(holds, words)
        });
        piece
    }

    fn price(&self, card: Card) -> Price {
        let activity = self.table.turn.activity.as_ref();
        (self.zoo).price(card, activity.filter(|_| self.table.current == self.seat))
    }

    /// "Costs 29: 36, +3 for the folder, −6 for partner zoos".
    pub fn bill(&self, card: Card) -> String {
        let price = self.price(card);
        let items = [
            ('+', price.folder, "the folder"),
            ('−', price.partners, "partner zoos"),
            ('−', price.sponsors, "sponsors"),
            ('−', price.action, "your Animals card"),
        ];
        let items: String = (items.into_iter().filter(|item| item.1 > 0))
            .map(|(sign, amount, cause)| format!(", {sign}{amount} for {cause}"))
            .collect();
        match items.is_empty() {
            true => format!("Costs {}", price.total()),
            false => format!("Costs {} ({} printed{items})", price.total(), price.printed),
        }
    }

    fn checks(&self, card: Card) -> Vec<Check> {
        let zoo = &self.zoo;
        let conditions = |all: &[Condition]| -> Vec<Check> {
            let check = |&it| {
                let words = format!(
                    "Needs {}",
                    phrases::condition(it, self.game.options.head_start)
                );
                Check(zoo.missing(card, it) == 0, words, "Condition")
            };
            all.iter().map(check).collect()
        };
        match zoo.parts.face(card) {
            Some(Face::Animal(animal)) => {
                let (mut checks, money) = (conditions(&animal.conditions), zoo.player.money);
                let has_home = !zoo.homes(card).is_empty();
                checks.push(Check(
                    has_home,
                    format!("Needs {}", phrases::homes(zoo.parts, animal)),
                    "No home",
                ));
                let bill = format!("{}, and you have {money}", self.bill(card));
                checks.push(Check(
                    money >= self.price(card).total().into(),
                    bill,
                    "Too dear",
                ));
                checks
            }
            Some(Face::Sponsor(sponsor)) => {
                let mut checks = conditions(&sponsor.conditions);
                let (own, level) = (zoo.player.card(ActionKind::Sponsors), zoo.level(sponsor));
                let reach = match self.ask {
                    Ask::Act(activity) if activity.kind == own.kind => activity.left,
                    _ => zoo.player.strength(own.kind, self.pledged()) + u8::from(own.upgraded),
                };
                let words = format!("Level {level}, and your Sponsors card reaches {reach}");
                checks.push(Check(reach >= level, words, "Too strong"));
                checks
            }
            Some(Face::Project(project)) => ((1..).zip(&project.slots))
                .map(|(slot, own)| {
                    Check(
                        zoo.check_support(card, slot).is_ok(),
                        phrases::capital(&phrases::need(own.need)),
                        "",
                    )
                })
                .collect(),
            None => Vec::new(),
        }
    }

    /// For the cards that are to be played now and cannot be, a word for the first thing lacking.
    pub fn lacks(&self) -> Vec<(Card, &'static str)> {
        let kind = match self.ask {
            Ask::Act(it) if it.kind == ActionKind::Animals => Cards::ANIMALS,
            Ask::Act(it) if it.kind == ActionKind::Sponsors => Cards::SPONSORS,
            _ => Cards::NONE,
        };
        let playable = self.actions().filter_map(|action| match action {
            Action::Animal { card, .. } | Action::Sponsor(card) => Some(card),
            _ => None,
        });
        let hand =
            (self.private.filter(|_| self.judge.is_some())).map_or(Cards::NONE, |it| it.hand);
        let lack = |card| Some((card, self.checks(card).into_iter().find(|it| !it.0)?.2));
        ((hand & kind) - playable.collect())
            .iter()
            .filter_map(lack)
            .collect()
    }

    /// A zoo's animals, then its sponsors by when they act; and what a rival holds, face down.
    pub fn lay_played(&self, seat: Seat, pieces: &mut Vec<Piece>) {
        let (zoo, corner) = (self.zoo.of(seat), self.corner(seat));
        let mut rows: [Vec<Piece>; 4] = Default::default();
        let animals = zoo.animals().count();
        for (index, (own, _)) in zoo.animals().enumerate() {
            rows[usize::from(index >= animals.div_ceil(2).max(6))]
                .push(card(zoo.parts, own, [0.0; 2]));
        }
        let mut sponsors: Vec<_> = zoo.sponsors().collect();
        sponsors.sort_by_key(|(_, it)| it.income.is_empty());
        for (own, sponsor) in sponsors {
            let mut piece = card(zoo.parts, own, [0.0; 2]);
            if let Some((resource, worth)) = zoo.end_worth(own) {
                let worth = format!(
                    "\nIf the game ended now: {worth} {}.",
                    phrases::resource(resource)
                );
                piece.help = piece.help.and(worth);
            }
            rows[if sponsor.ongoing.is_empty() { 3 } else { 2 }].push(piece);
        }
        let gap = if seat == self.seat { PLAYED_GAP } else { 70.0 };
        let west = corner.shifted(-PLAYED_WIDTH, 0.0);
        for (level, cards) in (0u8..).zip(rows.into_iter().filter(|row| !row.is_empty())) {
            let place = |x| west.at(PLAYED_WIDTH - gap - x, 67.0 + 142.0 * f32::from(level));
            pieces.extend(fan(cards, PLAYED_WIDTH - PLAYED_GAP, place));
        }
        for (index, &sponsor) in zoo.player.charges.iter().enumerate() {
            let earlier = zoo.player.charges[..index]
                .iter()
                .filter(|it| **it == sponsor);
            let (under, place) = (Thing::Card(sponsor).id(), earlier.count());
            let cube = piece(
                format!("{under}/charge/{place}"),
                Body::Cube,
                card_cube(place),
            );
            pieces.push(cube.on(&under).of(seat).saying("Charge"));
        }
        let tucked = zoo.player.pouches.len();
        pieces.extend((tucked > 0).then(|| {
            Piece {
                label: tucked.to_string(),
                scale: 0.5,
                ..back(
                    format!("pouch/{}", seat.0),
                    keys::zoo_back(),
                    corner.at(-40.0, 36.0),
                )
                .saying("Cards tucked away")
            }
        }));
        self.lay_held(&zoo, pieces);
    }

    fn lay_held(&self, zoo: &Zoo, pieces: &mut Vec<Piece>) {
        let (seat, held) = (zoo.seat, self.view.held[zoo.seat.index()]);
        let backs = |what: &str, count, face: Key, help: &str| -> Vec<Piece> {
            let back = |index| back(format!("{what}/{}/{index}", seat.0), face.clone(), [0.0; 2]);
            (0..count)
                .map(|index| back(index).saying(Text::from(help)))
                .collect()
        };
        let (corner, is_front) = (self.corner(seat), seat == self.seat);
        let goals = match zoo.player.reckoning {
            Some(end) => end.shown.iter().map(|it| goal(zoo, it, [0.0; 2])).collect(),
            None if is_front => Vec::new(),
            None => backs(
                "held-goal",
                held.goals,
                keys::goal_back(),
                "Final scoring card",
            ),
        };
        let start = if is_front { 884.0 } else { 353.0 };
        pieces.extend(fan(goals, 195.0, |x| corner.at(start + x, HAND_LEVEL)));
        if !is_front {
            let hand = backs("held", held.hand, keys::zoo_back(), "A card in hand");
            pieces.extend(fan(hand, 245.0, |x| corner.at(100.0 + x, HAND_LEVEL)));
        }
    }
}
