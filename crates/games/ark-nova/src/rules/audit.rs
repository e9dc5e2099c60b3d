//! What must hold at every prompt. A loaded position is held to the same.

use super::ArkNova;
use super::pending::Pending;
use super::player::{Building, Player};
use super::state::State;
use super::table::{Ask, Phase, Spot, Table};
use crate::components::tracks::*;
use crate::components::*;
use baize_rules::{Problem, Seat};

type Finding = Result<(), String>;

fn expect(holds: bool, otherwise: &str) -> Finding {
    if holds {
        Ok(())
    } else {
        Err(otherwise.to_owned())
    }
}

impl ArkNova {
    pub(super) fn audit_state(&self, state: &State) -> Result<(), Problem> {
        let players = (1..)
            .zip(&state.table.players)
            .try_for_each(|(number, player)| {
                self.audit_player(player)
                    .map_err(|why| format!("player {number} {why}"))
            });
        (players.and_then(|()| self.audit_seats(state)))
            .and_then(|()| self.audit_flow(&state.table))
            .and_then(|()| audit_effects(state))
            .and_then(|()| self.audit_cards(state))
            .map_err(|why| Problem::new(format!("This position of Ark Nova is impossible: {why}.")))
    }

    fn audit_player(&self, player: &Player) -> Finding {
        let is_on_tracks = player.appeal <= MAX_APPEAL
            && player.conservation <= MAX_CONSERVATION
            && (1..=MAX_REPUTATION).contains(&player.reputation)
            && player.x_tokens <= MAX_X_TOKENS
            && player.money <= 20_000;
        expect(
            is_on_tracks,
            "is off the end of a track, or has too many tokens",
        )?;
        expect(
            ActionKind::ALL
                .iter()
                .all(|&kind| player.card(kind).kind == kind),
            "lacks an action card",
        )?;
        let is_own_kind = player
            .row
            .iter()
            .all(|card| card.alternate.is_none_or(|it| it.kind() == card.kind));
        expect(
            is_own_kind,
            "has an alternate card in the place of another action",
        )?;
        let at_work: u32 = player.at_work.iter().map(|&it| u32::from(it)).sum();
        expect(
            (1..=MAX_WORKERS).contains(&player.workers) && at_work <= player.workers.into(),
            "has the wrong number of workers",
        )?;
        expect(
            player.partners.iter().all(Icon::is_continent),
            "has a partner zoo that is no continent",
        )?;
        expect(
            (player.played & Cards::PROJECTS).is_empty(),
            "has a project in the zoo",
        )?;
        let mut hosts = player.charges.iter().chain(player.pouches.iter().flatten());
        expect(
            hosts.all(|&card| player.played.contains(card)),
            "has a charge or pouch on a card that is not in the zoo",
        )?;
        self.audit_buildings(&player.buildings)
    }

    fn audit_buildings(&self, buildings: &[Building]) -> Finding {
        let mut covered = Hexes::NONE;
        for (at, &Building { tile, hexes, load }) in buildings.iter().enumerate() {
            let shape = self.components.shape(tile);
            let room = if tile.standard_size().is_some() {
                1
            } else {
                shape.cubes
            };
            let is_second = (tile.is_special() || tile.is_unique())
                && buildings[..at].iter().any(|it| it.tile == tile);
            if !shape.fits(hexes) || hexes.meets(covered) || load > room || is_second {
                return Err(format!(
                    "has a {} on {hexes} that is misshapen, overlaps, is overfull or is a second one",
                    tile.name()
                ));
            }
            covered = covered | hexes;
        }
        Ok(())
    }

    fn audit_seats(&self, state: &State) -> Finding {
        let (table, count) = (&state.table, usize::from(self.options.players));
        expect(
            table.players.len() == count && state.private.len() == count,
            "it has the wrong number of players",
        )?;
        let spots = table
            .projects()
            .flat_map(|it| it.slots)
            .chain(table.donations);
        let targets = table
            .asking
            .iter()
            .chain(&table.pool)
            .chain(&table.after)
            .filter_map(|it| match it.effect {
                Effect::Robbed(seat) | Effect::Hypnotise(seat) => Some(seat),
                _ => None,
            });
        let mut seats = ([table.current, table.turn.seat]
            .into_iter()
            .chain(table.waiting.iter()))
        .chain(table.turn.using.map(|it| it.owner))
        .chain(table.folders().filter_map(|(_, it)| it.mark))
        .chain(spots.filter_map(|spot| {
            if let Spot::Taken(seat) = spot {
                Some(seat)
            } else {
                None
            }
        }))
        .chain(targets);
        expect(
            seats.all(|seat: Seat| seat.index() < count),
            "it names a seat that is not at the table",
        )
    }

    fn audit_flow(&self, table: &Table) -> Finding {
        let is_playing = matches!(table.phase, Phase::Turn | Phase::Income);
        let is_idle = table.asking.is_empty()
            && table.pool.is_empty()
            && table.after.is_empty()
            && table.turn.using.is_none();
        expect(
            is_playing || is_idle,
            "effects are pending outside a turn or an income",
        )?;
        let is_ended = matches!(table.phase, Phase::Over | Phase::BetweenGames);
        expect(
            is_playing || is_ended == table.waiting.is_empty(),
            "the wrong players are being waited for",
        )?;
        expect(
            table
                .players
                .iter()
                .all(|it| it.reckoning.is_some() == is_ended),
            "final scoring does not match the phase",
        )?;
        let adds_up = |player: &Player| {
            player.reckoning.is_none_or(|it| {
                [it.appeal, it.conservation, it.sponsors, it.goals]
                    .map(i32::from)
                    .iter()
                    .sum::<i32>()
                    == player.score()
            })
        };
        expect(table.players.iter().all(adds_up), "a score does not add up")?;
        expect(
            table.break_steps <= break_steps(self.options.players),
            "the break token is off its track",
        )?;
        expect(
            table.turns < 1_000_000 && table.challenge.scores.len() < 3,
            "too many turns or games have been played",
        )?;
        expect(
            table.turn.activity.is_none() || table.turn.using.is_some(),
            "an action has no card",
        )?;
        expect(
            !matches!(table.ask(), Ask::Again(using) if using.repeats == 0),
            "a card is repeated with no Multiplier",
        )?;
        let relocating = table.asking.last().filter(|it| {
            matches!(
                it,
                Pending {
                    effect: Effect::Relocate(_),
                    ..
                }
            )
        });
        if let Some(moving) = &table.relocation {
            expect(
                relocating.is_some(),
                "buildings are lifted with no relocation",
            )?;
            self.audit_buildings(&moving.before)?;
            self.audit_buildings(&moving.lifted)?;
        }
        Ok(())
    }

    fn audit_cards(&self, state: &State) -> Finding {
        let (table, parts) = (&state.table, &self.components);
        let mut places = table.cards_in_sight(parts);
        places.extend(
            state
                .private
                .iter()
                .flat_map(|it| [it.hand, it.looking])
                .chain([state.discards]),
        );
        let loose = state.deck.iter().chain(&state.pouched).copied();
        let all = places
            .iter()
            .fold(loose.clone().collect(), |all: Cards, it| all | *it);
        if let Some(card) = ((parts.all_cards() - all) | (all - parts.all_cards())).first() {
            return Err(format!(
                "card {} is missing, or is not in this edition",
                card.number()
            ));
        }
        let count = loose.count() + places.iter().map(Cards::len).sum::<usize>();
        expect(count == all.len(), "a card is in two places")?;
        let pouches: usize = table.players.iter().map(|it| it.pouches.len()).sum();
        expect(
            pouches == state.pouched.len(),
            "the pouches do not match the pouched cards",
        )?;
        expect(
            table
                .projects()
                .all(|it| it.card.kind() == CardKind::Project),
            "a card on the association board is no project",
        )?;
        let held = state
            .private
            .iter()
            .flat_map(|it| it.goals.iter().chain(it.goal_choice.iter()));
        let goals: Vec<Goal> = held
            .chain(
                state
                    .goal_deck
                    .iter()
                    .chain(&table.challenge.goals)
                    .copied(),
            )
            .collect();
        let is_whole =
            goals.len() == parts.goals.len() && parts.goals.iter().all(|it| goals.contains(&it.id));
        expect(is_whole, "a final scoring card is missing or doubled")
    }
}

/// Effects wait in the right place, and whatever is being looked at has its effect.
fn audit_effects(state: &State) -> Finding {
    use Effect::*;
    let table = &state.table;
    let due = || table.asking.iter().chain(&table.pool);
    expect(
        table.turn.using.is_none() || !due().any(|it| it.effect.is_after_finishing()),
        "an effect is due before the action is over",
    )?;
    let played = table.player(table.current).played;
    let is_stray = |it: &Pending| {
        matches!(it.effect, Charges(_)) && it.cause.card().is_some_and(|it| !played.contains(it))
    };
    expect(
        !due().chain(&table.after).any(is_stray),
        "a charge is due on a card that is not in the zoo",
    )?;
    let asked = table.asking.last().map(|it| it.effect);
    let is_shown = table.shown.is_empty() || matches!(asked, Some(Hunter(_) | ScubaDive(_)));
    let is_looked_at = table.seats().zip(&state.private).all(|(seat, own)| {
        let asked = asked.filter(|_| seat == table.current);
        (own.looking.is_empty() || matches!(asked, Some(Perception(_) | Scavenging(_) | Adopt)))
            && (own.goal_choice.is_empty() || asked == Some(Resistance))
    });
    expect(
        is_shown && is_looked_at && table.flashed.is_empty(),
        "cards are being looked at for no effect",
    )
}
