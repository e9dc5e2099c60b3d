//! What holds at every prompt, and so of any position that is loaded.

use super::numbers::HAND_LIMIT;
use crate::components::{
    Artifact, CARDS_EACH, Card, FEWEST_ORBITS, Face, PAWNS_EACH, Pawn, Planet, Resource, Set,
    Surface, System,
};
use crate::{AdAstra, Leg, Open, Phase, Secrets, State, Table, Talks};
use baize_rules::{Problem, Seat, insist};

type Verdict = Result<(), Problem>;

/// Far beyond any game, and far below overflow.
const MOST_POINTS: i32 = 10_000;

impl AdAstra {
    pub(super) fn audit_state(&self, state: &State) -> Verdict {
        let (table, players) = (&state.table, self.options.players);
        let cap = self.options.round_cap;
        insist!(
            table.players.len() == usize::from(players),
            "The position must have {players} players."
        );
        insist!(
            table.token.0 < players,
            "The first player token is at an empty seat."
        );
        insist!(
            (1..=cap).contains(&table.round),
            "The round must be from 1 to {cap}."
        );
        for resource in Resource::ALL {
            let held = table
                .players
                .iter()
                .map(|player| u32::from(player.hand[resource]));
            let total = held.sum::<u32>() + u32::from(table.bank[resource]);
            let name = resource.name();
            insist!(
                total == u32::from(CARDS_EACH),
                "The bank and the hands hold {total} {name}, not {CARDS_EACH}."
            );
        }
        self.audit_planets(state)?;
        self.audit_pawns(table)?;
        self.audit_artifacts(state)?;
        self.audit_board(state)?;
        insist!(
            table.asked().is_none_or(|seat| seat.0 < players),
            "An empty seat is asked to act."
        );
        insist!(
            self.is_sound_question(state),
            "The phase does not fit the planning board and the pieces."
        );
        insist!(
            is_sound_oracle(table),
            "Only the player who used the Oracle can have seen what it shows."
        );
        Ok(())
    }

    fn audit_planets(&self, State { table, secrets }: &State) -> Verdict {
        insist!(
            secrets.planets.planets() == table.face_down
                && (table.face_up.planets() & table.face_down).is_empty(),
            "Each planet must be either face up, or face down with its surface among the secrets."
        );
        for surface in Surface::ALL {
            let count = (table.face_up.of(surface) | secrets.planets.of(surface)).len();
            let (name, boxed) = (surface.name(), self.components.planets(surface));
            insist!(
                count == boxed,
                "There are {count} {name} planets, not {boxed}."
            );
        }
        for system in System::ALL {
            let planets = table.planets() & system.orbits();
            let size = match system {
                System::Sol => self.options.players,
                _ => planets.len().max(FEWEST_ORBITS),
            };
            let name = system.name();
            insist!(
                planets == (0..size).map(|orbit| Planet::new(system, orbit)).collect(),
                "The planets of {name} must be numbered 1 to {size}."
            );
        }
        Ok(())
    }

    fn audit_pawns(&self, table: &Table) -> Verdict {
        let (sol, aliens) = (System::Sol.orbits(), table.face_up.of(Surface::Alien));
        let mut free = table.face_up.planets();
        for (seat, player) in table.seats().zip(&table.players) {
            let (number, home) = (seat.0 + 1, Planet::new(System::Sol, seat.0));
            insist!(
                Pawn::ALL
                    .iter()
                    .all(|&pawn| player.in_play(pawn) <= PAWNS_EACH),
                "Player {number} has more than {PAWNS_EACH} pawns of one kind."
            );
            if let Some(planet) = (player.planets() - free).first() {
                insist!(
                    false,
                    "Player {number} has a pawn on {planet}, which is not face up or holds a rival's."
                );
            }
            free = free - player.planets();
            insist!(
                player.factories.contains(home) && !aliens.contains(home),
                "Player {number}'s home, {home}, must be a resource planet with their factory."
            );
            insist!(
                ((player.berths() | player.colonies) & sol).is_empty(),
                "Player {number} has a ship or colony in Sol."
            );
            insist!(
                (player.colonies & player.factories).is_empty(),
                "Player {number} has a colony and a factory on one planet."
            );
            insist!(
                (player.terraformers & aliens).is_empty(),
                "Player {number} has a terraformer on an alien planet."
            );
            insist!(
                player.score() <= MOST_POINTS,
                "Player {number} has over {MOST_POINTS} points."
            );
        }
        Ok(())
    }

    fn audit_artifacts(&self, State { table, secrets }: &State) -> Verdict {
        let mut all = secrets.deck.clone();
        for (index, held) in secrets.artifacts.iter().enumerate() {
            let (player, number) = (table.players.get(index), index + 1);
            let count = player.map_or(0, |player| player.artifacts);
            insist!(
                held.len() == count,
                "Player {number}'s artifacts are not the {count} that the table shows."
            );
            insist!(
                !held.contains(Artifact::Warehouse),
                "The Warehouse cannot be kept in a hand."
            );
            all.extend(
                held.iter()
                    .chain(player.iter().flat_map(|player| player.spent.iter())),
            );
        }
        all.sort();
        insist!(
            all.iter().copied().eq(self.options.artifacts.iter()),
            "Each artifact in this game must be once in the deck, in a hand or spent."
        );
        let drawn = usize::from(table.face_up.of(Surface::Alien).len());
        insist!(
            secrets.deck.len() == usize::from(table.deck)
                && secrets.deck.len() + drawn == all.len(),
            "The artifact deck must lack one card for each alien planet that is face up."
        );
        Ok(())
    }

    fn audit_board(&self, State { table, secrets }: &State) -> Verdict {
        let (slots, players) = (self.options.slots(), self.options.players);
        insist!(
            table.board.len() == usize::from(slots),
            "The planning board must have {slots} slots."
        );
        let placed = table.board.iter().flatten().count() as u8;
        let is_planning = matches!(table.phase, Phase::Planning { .. } | Phase::Oracle(_));
        insist!(
            if is_planning {
                placed < slots && table.revealed == 0
            } else {
                placed == slots && (1..=slots).contains(&table.revealed)
            },
            "Cards are revealed once the planning board is full, and no sooner."
        );
        let mut played: Vec<Set<Card>> = table
            .players
            .iter()
            .map(|player| player.set_aside)
            .collect();
        insist!(
            played
                .iter()
                .all(|aside| aside.len() < 3 && aside.iter().all(Card::is_scoring)),
            "A player can have only one or two Scoring cards set aside."
        );
        for (number, hidden) in (1..).zip(secrets.cards) {
            let slot = table.board.get(usize::from(number - 1)).copied().flatten();
            let card = match (slot, hidden) {
                (None, None) => continue,
                (Some(slot), None) if number <= table.revealed => slot.card,
                (Some(slot), Some(_)) if number > table.revealed && slot.card.is_none() => hidden,
                _ => None,
            };
            let owned = slot
                .and_then(|slot| played.get_mut(slot.owner.index()))
                .zip(card);
            match owned {
                Some((played, card)) if !played.contains(card) => played.insert(card),
                _ => {
                    return Err(Problem::new(format!(
                        "Slot {number} must hold one card from its owner's hand, face up only if it has been reached."
                    )));
                }
            }
        }
        for (turn, seat) in (0..).zip(table.clockwise(table.token)) {
            let count = table
                .board
                .iter()
                .flatten()
                .filter(|slot| slot.owner == seat)
                .count();
            let (due, number) = ((placed + players - 1 - turn) / players, seat.0 + 1);
            insist!(
                count == usize::from(due),
                "Player {number} should have {due} cards on the planning board."
            );
        }
        Ok(())
    }

    fn is_sound_question(&self, State { table, secrets }: &State) -> bool {
        let (face, owner) = (self.face(table), table.owner());
        let is_sound_leg = |leg: Leg| {
            matches!(face, Some(Face::Movement(_))) && (!leg.is_closing || leg.seat == owner)
        };
        let is_played_out = usize::from(table.revealed) == table.board.len();
        match table.phase {
            Phase::Planning { seat, .. } | Phase::Oracle(seat) => {
                let placed = table.board.iter().flatten().count();
                table.clockwise(table.token).cycle().nth(placed) == Some(seat)
            }
            Phase::Production => matches!(face, Some(Face::Production(_))),
            Phase::Harvest { resource, .. } => {
                matches!(face, Some(Face::Production(pair)) if pair.contains(&resource))
            }
            Phase::Moving(leg) => is_sound_leg(leg),
            Phase::Warehouse(leg) => {
                is_sound_leg(leg) && table.player(leg.seat).spent.contains(Artifact::Warehouse)
            }
            Phase::Landing {
                leg, ship, system, ..
            } => {
                let player = table.player(leg.seat);
                is_sound_leg(leg)
                    && matches!(player.ships.get(usize::from(ship)), Some(Some(_)))
                    && player.looked_at.contains(system)
                    && system != System::Sol
                    && !table.landings_now().is_empty()
            }
            Phase::Building(_) => face == Some(Face::Build),
            Phase::Trading(talks) => {
                face == Some(Face::Trade) && self.are_sound_talks(table, &talks)
            }
            Phase::Scoring => matches!(face, Some(Face::Scoring(_))),
            Phase::Discarding {
                category, returned, ..
            } => {
                matches!(face, Some(Face::Scoring(pair)) if pair.contains(&category))
                    && category.is_discard()
                    && (returned.iter().enumerate()).all(|(index, &count)| {
                        count
                            <= if index < table.players.len() {
                                CARDS_EACH
                            } else {
                                0
                            }
                    })
            }
            Phase::HandLimit(seat) => {
                is_played_out
                    && self.ending(table).is_none()
                    && table.player(seat).hand.count() > HAND_LIMIT
            }
            Phase::Over { answered } => {
                let is_early = self.options.answer_any_round && answered.is_some();
                is_played_out
                    && answered == self.answerer(table, secrets)
                    && (is_early || self.ending(table).is_some())
            }
        }
    }

    /// Who holds the Answer in a finished game, and had its score before the closing points.
    fn answerer(&self, table: &Table, secrets: &Secrets) -> Option<Seat> {
        table.seats().find(|&seat| {
            let (player, held) = (table.player(seat), secrets.artifacts[seat.index()]);
            let closing = |artifact| i32::from(self.closing_points(table, player, artifact));
            let before = player.score() - held.iter().map(closing).sum::<i32>();
            held.contains(Artifact::Answer)
                && before == i32::from(self.components.amount(Artifact::Answer))
        })
    }

    fn are_sound_talks(&self, table: &Table, talks: &Talks) -> bool {
        let is_sound = |Open { from, offer }| {
            let holds = |seat: Seat, goods| {
                (table.players.get(seat.index())).is_some_and(|player| player.hand.covers(goods))
            };
            (from == table.owner()) != (offer.to == table.owner())
                && holds(from, offer.give)
                && holds(offer.to, offer.take)
                && self.judge_terms(offer.give, offer.take).is_ok()
        };
        talks
            .offers
            .iter()
            .all(|&made| made <= self.options.offers_each)
            && talks.open.is_none_or(is_sound)
    }
}

/// For a table whose asked seat is in the game.
fn is_sound_oracle(table: &Table) -> bool {
    let user = (table.seats()).find(|&seat| table.player(seat).spent.contains(Artifact::Oracle));
    let looker = match table.phase {
        Phase::Oracle(seat) => Some(seat),
        Phase::Planning { seat, glimpse } => glimpse.map(|_| seat),
        _ => None,
    };
    let seers = table.board.iter().flatten().filter_map(|slot| slot.seen_by);
    seers.chain(looker).all(|seat| Some(seat) == user)
}
