//! What an action would cost and give, shown before it is made.

use super::Scene;
use super::captions::{self, amount, caption};
use super::routes::Touch;
use crate::components::*;
use crate::words::help;
use crate::words::phrases::{self, capital, count as several};
use crate::{Action, Ask, Building, Event, Home, Task};
use baize_pieces::{Preview, Text, text};
use baize_rules::{Chance, Game, Undo};

const VENOM_FEE: u16 = 2;

impl Scene<'_> {
    pub fn preview(&self, action: Action) -> Preview {
        let mut state = self.game.guess(self.view, &mut Chance::new(0));
        let (mut passes_to, mut is_short) = (None, false);
        let undo = self
            .game
            .apply(&mut state, self.seat, &action, &mut |state, event| {
                let own = state.table.player(self.seat);
                let owes = own.row.iter().any(|card| card.venom) && !state.table.turn.used_venom;
                is_short |= owes && own.money < VENOM_FEE && state.table.turn.seat == self.seat;
                if let Event::TurnBegan(next) = event {
                    passes_to = passes_to.or(Some(next).filter(|next| *next != self.seat));
                }
            });
        let mut text = self.describe(action);
        if is_short {
            text = text.check(false, "It leaves less than the 2 money that venom costs");
        }
        Preview {
            text,
            is_final: undo == Undo::Revealed,
            passes_to,
            ..Preview::default()
        }
    }

    /// For a gesture that another must follow.
    pub fn half_way(&self, action: Action) -> Preview {
        let text = match action {
            Action::Alternates(..) => "Play with this card".into(),
            Action::Snap(card) | Action::Card(card) => {
                format!("Take {}", self.zoo.parts.name(card)).into()
            }
            Action::Shift { card, .. } => format!("Move {}", capital(card.name())).into(),
            Action::Task {
                task: Task::University(kind),
                ..
            }
            | Action::University(kind)
                if kind.category().is_some() =>
            {
                "Take a university, and choose its animal icon".into()
            }
            Action::Task {
                task: Task::Support { project, .. },
                ..
            } => format!("Support {}", self.zoo.parts.name(project)).into(),
            _ => self.describe(action),
        };
        Preview {
            text,
            ..Preview::default()
        }
    }

    pub fn donation(&self) -> u8 {
        match (self.judge, self.ask) {
            (Some(judge), Ask::Act(activity)) => judge.donation_in(&activity),
            _ => self.zoo.donation_price(0),
        }
    }

    fn gains(&self, effects: impl Iterator<Item = Effect>) -> String {
        let gains: Vec<_> = effects.map(|it| captions::effect(&self.zoo, it)).collect();
        gains.join(", ")
    }

    pub fn reward(&self, project: Card, slot: u8) -> String {
        let slot = self
            .zoo
            .parts
            .project(project)
            .and_then(|it| it.slots.get(usize::from(slot) - 1));
        self.gains(slot.into_iter().flat_map(|it| &it.reward).copied())
    }

    fn describe(&self, action: Action) -> Text {
        let (zoo, parts) = (&self.zoo, self.zoo.parts);
        let sentence = |words: String| words.trim_end_matches('.').to_owned();
        let words = match action {
            Action::Build { tile, hexes, buy } => {
                let activity = self.judge.zip(self.table.turn.activity);
                let price = activity.map(|(judge, it)| judge.building_price(&it, tile, hexes, buy));
                return self.siting(tile, hexes, price);
            }
            Action::Place { tile, hexes } => return self.siting(tile, hexes, None),
            Action::Animal { card, home } => return self.housing(card, home),
            Action::Rival(rival) => return text!["Choose ", rival],
            Action::Map(map) => format!("Play on {}", parts.map(map).name),
            Action::Draft(card) => format!("Keep this {} card", capital(card.kind().name())),
            Action::Alternates(first, second) => {
                format!(
                    "Play with these {} and {} cards",
                    capital(first.kind().name()),
                    capital(second.kind().name())
                )
            }
            Action::Perform { card, x } => {
                let strength = self.table.player(self.lender()).strength(card, x);
                format!("{} at strength {strength}", capital(card.name()))
            }
            Action::TakeX(card) => format!(
                "Move {} to slot 1, and gain an X-token",
                capital(card.name())
            ),
            Action::Deck => "Draw the top card of the deck".into(),
            Action::Snap(card) => format!("Snap {}, and draw nothing else", parts.name(card)),
            Action::Sponsor(card) => format!("Play {}", parts.name(card)),
            Action::Fundraise if self.table.players.len() > 1 => {
                let steps = self.table.turn.activity.map_or(0, |it| it.strength);
                format!(
                    "{}, and move the break token {}",
                    caption(self, Touch::Button(action)),
                    several(steps, "step")
                )
            }
            Action::Task { task, extra } => {
                let workers = zoo.workers_needed(task.kind()).unwrap_or(1) + extra;
                format!("Send {}: {}", several(workers, "worker"), self.task(task))
            }
            Action::Donate => format!("Pay {} money for 1 conservation", self.donation()),
            Action::Sell(card) | Action::Lower(card) => format!("Discard {}", parts.name(card)),
            Action::Harbor(card) => format!("Sell {} for 3 money", parts.name(card)),
            Action::UseTile(tile) | Action::BonusTile(tile) => sentence(help::bonus_tile(tile)),
            Action::Resolve(index) => {
                self.table
                    .pool
                    .get(usize::from(index))
                    .map_or(String::new(), |it| {
                        format!(
                            "{}, from {}",
                            capital(&captions::effect(zoo, it.effect)),
                            crate::words::phrases::cause(parts, it.cause)
                        )
                    })
            }
            Action::Card(card) => format!("{} {}", self.verb(), parts.name(card)),
            Action::Goal(goal) => {
                let is_kept = self
                    .private
                    .is_some_and(|own| own.goal_choice.contains(goal));
                let name = parts.goal(goal).map_or("", |it| &it.name);
                format!("{} {name}", if is_kept { "Keep" } else { "Give up" })
            }
            Action::Building(hex) => zoo.player.building_at(hex).map_or(String::new(), |it| {
                format!(
                    "Take up this {}",
                    captions::building(it.tile).to_lowercase()
                )
            }),
            Action::Vacate(Home::Enclosure(_)) => "Make room here".into(),
            Action::ActionCard(card) => format!("Choose {}", capital(card.name())),
            Action::Shift { card, slot } => format!("Move {} to slot {slot}", capital(card.name())),
            Action::PartnerZoo(continent) => capital(&self.task(Task::PartnerZoo(continent))),
            Action::University(kind) => capital(&self.task(Task::University(kind))),
            Action::Edge(space) => {
                zoo.map
                    .edge
                    .get(usize::from(space) - 1)
                    .map_or(String::new(), |it| {
                        let when = if it.is_income {
                            ", now and in every break"
                        } else {
                            ""
                        };
                        format!("Gain {}{when}", self.gains(it.bonus.iter().copied()))
                    })
            }
            Action::Recall(_) => "Take a worker back from this task".into(),
            _ => caption(self, Touch::Button(action)),
        };
        words.into()
    }

    fn task(&self, task: Task) -> String {
        match task {
            Task::Reputation => "gain 2 reputation".into(),
            Task::PartnerZoo(continent) => {
                format!("take the partner zoo for {}", phrases::kind(continent))
            }
            Task::University(kind) => format!(
                "take the university that gives {}",
                captions::university(kind)
            ),
            Task::Support { project, slot } => {
                format!(
                    "support {} for {}",
                    self.zoo.parts.name(project),
                    self.reward(project, slot)
                )
            }
            Task::Hire => "hire a worker".into(),
        }
    }

    /// What is done to a card that is picked.
    fn verb(&self) -> &'static str {
        use Effect::*;
        match self.ask {
            Ask::OpeningHand | Ask::HandLimit => "Discard",
            Ask::Effect(pending) => match pending.effect {
                Discard(_) | Digging(_) | Glide(_) | SharkAttack(_) => "Discard",
                Sunbathing(_) => "Sell",
                Pouch(_) => "Tuck away",
                Mark => "Mark",
                Release(..) => "Release",
                Dismiss => "Dismiss",
                MoveIn(_) => "Move in",
                SpendWild(_) => "Spend a charge of",
                _ => "Take",
            },
            _ => "Take",
        }
    }

    fn housing(&self, card: Card, home: Home) -> Text {
        let mut text =
            Text::from(format!("Play {}", self.zoo.parts.name(card))).check(true, self.bill(card));
        match home {
            Home::Aquariums(cubes) => {
                text = text.check(true, format!("Spaces: {}", captions::shares(cubes)))
            }
            Home::Flock => text = text.check(true, "It joins a herd, and needs no enclosure"),
            Home::Enclosure(_) => {}
        }
        let gains = self.zoo.parts.animal(card).into_iter().flat_map(|it| {
            [
                (Resource::Appeal, it.appeal),
                (Resource::Conservation, it.conservation),
                (Resource::Reputation, it.reputation),
            ]
        });
        let gains = gains.filter(|gain| gain.1 > 0);
        gains.fold(text, |text, (of, count)| {
            text.check(true, format!("Gain {}", amount(of, count.into())))
        })
    }

    /// The price, the bonuses, the kiosks' income, and the animals in hand that could live there.
    fn siting(&self, tile: Tile, hexes: Hexes, price: Option<u8>) -> Text {
        let zoo = &self.zoo;
        let cost = price.map_or("Free".into(), |it| {
            format!("Costs {it} of your {} money", zoo.player.money)
        });
        let mut text =
            Text::from(format!("{} on {hexes}", captions::building(tile))).check(true, cost);
        if self.table.relocation.is_some() {
            return text;
        }
        let gains = zoo.placement_gains(tile, hexes - zoo.covered);
        if !gains.is_empty() {
            text = text.check(
                true,
                format!("Gain {}", self.gains(gains.iter().map(|it| it.effect))),
            );
        }
        let (mut table, new) = (
            self.table.clone(),
            Building {
                tile,
                hexes,
                load: 0,
            },
        );
        let buildings = &mut table.players[self.seat.index()].buildings;
        buildings.retain(|old| !old.hexes.meets(hexes));
        buildings.push(Building {
            load: tile.standard_size().is_some().into(),
            ..new
        });
        let (after, kiosks) = (
            self.game.zoo(&table, self.seat),
            Measure::Tally(Tally::KioskIncome),
        );
        let more = after.count(kiosks).saturating_sub(zoo.count(kiosks));
        if more > 0 || tile == Tile::Kiosk {
            let when = if tile.standard_size().is_some() {
                ", once it is occupied"
            } else {
                ""
            };
            text = text.check(more > 0, format!("Kiosks earn {more} more{when}"));
        }
        if tile.standard_size().is_none() && !tile.is_special() {
            return text;
        }
        let hand = self.private.map_or(Cards::NONE, |own| own.hand) & Cards::ANIMALS;
        let fits = |&card: &Card| {
            zoo.parts
                .animal(card)
                .is_some_and(|it| after.takes(card, it, &new).is_ok())
        };
        let names: Vec<_> = hand
            .iter()
            .filter(fits)
            .map(|it| zoo.parts.name(it))
            .collect();
        match names.is_empty() {
            true => text.check(false, "No animal in your hand could live here"),
            false => text.check(true, text!["It could house ", Text::list(names)]),
        }
    }
}
