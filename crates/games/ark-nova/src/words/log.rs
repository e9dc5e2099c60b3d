//! The story of the game, a line for each step.

use super::phrases::{self, a, action, amount, bonus_tile, count, icon, join};
use crate::components::tracks::break_steps;
use crate::components::*;
use crate::{ArkNova, Cause, Event, Home, State, Table, Task, Token};
use baize_pieces::{Seat, Text, Told, text};
use baize_rules::Viewer;

pub(crate) fn log_line(
    game: &ArkNova,
    state: &State,
    event: Event,
    viewer: Viewer,
) -> Option<Told> {
    use Event::*;
    let opens = matches!(
        event,
        TurnBegan(_) | BreakBegan | IncomeBegan(_) | FinalScoring { .. } | NextGame
    );
    let teller = Teller {
        game,
        parts: &game.components,
        table: &state.table,
        viewer,
    };
    let (gist, marks) = crate::table::digest(game, &state.table, event);
    teller.line(event).map(|text| Told {
        text,
        opens,
        gist,
        marks,
        ..Told::default()
    })
}

struct Teller<'a> {
    game: &'a ArkNova,
    parts: &'a Components,
    table: &'a Table,
    viewer: Viewer,
}

impl Teller<'_> {
    fn line(&self, event: Event) -> Option<Text> {
        use Event::*;
        let (parts, table) = (self.parts, self.table);
        let (name, tile) = (|card| parts.name(card), |it| phrases::tile(parts, it));
        let why = |cause| phrases::cause(parts, cause);
        let names = |cards: Cards| join(cards.iter().map(|card| name(card).to_owned()), "and");
        let sees = |seat: Seat| self.viewer == Viewer::Seat(seat);
        let secret = |seat, card| if sees(seat) { name(card) } else { "a card" };
        let secret_goal = |seat, goal| {
            if sees(seat) {
                phrases::goal(parts, goal)
            } else {
                "a final scoring card"
            }
        };
        let (seat, deed) = match event {
            Dealt | Refilled | PutAway | Vacated { .. } | Shifted { cause: None, .. } => return None,
            Worked { task: Task::PartnerZoo(_) | Task::University(_), workers: 1, .. } => return None,
            TurnBegan(seat) => return Some(text![seat, "’s turn."]),
            Reshuffled => return Some("The discards are shuffled into a new deck.".into()),
            Cleared { card, cause: Cause::Break } => return Some(format!("{} leaves the display.", name(card)).into()),
            Cleared { card, cause } => return Some(format!("{} is discarded by {}.", name(card), why(cause)).into()),
            BreakBegan => return Some("A break begins.".into()),
            Tidied => return Some("Workers come home, tokens leave the action cards, and the association board is restocked.".into()),
            BreakEnded => return Some("The break is over.".into()),
            EndTriggered { in_break } => {
                let who = if in_break { "Everyone" } else { "Everyone else" };
                return Some(format!("A score has reached {}. {who} has one more turn.", self.game.target()).into());
            }
            FinalScoring { capped: true } => return Some("The turn limit is reached. Final scoring begins.".into()),
            FinalScoring { .. } => return Some("Final scoring begins.".into()),
            Over => {
                let score = |seat| text![seat, format!(" has {}", self.game.score(table, seat))];
                return Some(text![Text::list(table.seats().map(score)), "."]);
            }
            NextGame => return Some(format!("Game {} of the challenge begins.", table.challenge.scores.len() + 1).into()),
            Performed { seat, card, owner, strength, x } => {
                let side = if table.player(owner).card(card).upgraded { "II" } else { "I" };
                let tokens = if x > 0 { format!(", with {}", count(x, "X-token")) } else { String::new() };
                let whose = if owner == seat { Text::default() } else { text![owner, "'s "] };
                return Some(text![seat, " uses ", whose, format!("{} {side} at strength {strength}{tokens}.", action(card))]);
            }
            Pilfered { seat, victim, card, money } => {
                let loot = match card {
                    Some(card) if sees(victim) => name(card).into(),
                    Some(card) => secret(seat, card).into(),
                    None => amount(money, Resource::Money),
                };
                return Some(text![seat, format!(" pilfers {loot} from "), victim, "."]);
            }

            ChoseMap(seat) => {
                let map = parts.map(table.player(seat).map);
                (seat, format!("plays on map {}, {}", map.id.name(), map.name))
            }
            Equipped(seat) => {
                let cards = table.player(seat).row.into_iter().filter_map(|card| card.alternate);
                (seat, format!("has the alternate cards {}", join(cards.map(|it| format!("“{}”", phrases::alternate(it))), "and")))
            }
            Rested { seat, card } => (seat, format!("moves {} to slot 1 for an X-token", action(card))),
            Shifted { seat, card, slot, cause: Some(cause) } => (seat, format!("moves {} to slot {slot} with {}", action(card), why(cause))),
            Gained { seat, resource, amount: change, cause } => {
                let (verb, link) = match resource {
                    _ if change > 0 => ("gains", "from"),
                    Resource::Appeal => ("loses", "with"),
                    _ => ("pays", "for"),
                };
                (seat, format!("{verb} {} {link} {}", amount(change.unsigned_abs(), resource), why(cause)))
            }
            BreakAdvanced { seat, steps } => match break_steps(self.game.options.players) - table.break_steps {
                0 => (seat, "calls a break".into()),
                left => (seat, format!("moves the break token {}, with {left} to go", count(steps, "step"))),
            },
            Built { seat, tile: it, hexes, price } => {
                let cost = price.map_or(String::new(), |price| format!(" for {price}"));
                let what = if it.is_unique() { format!("the {}", tile(it)) } else { a(tile(it)) };
                (seat, format!("{} {what} on {hexes}{cost}", if price.is_some() { "builds" } else { "places" }))
            }
            Demolished { seat, tile: it, hexes } => (seat, format!("removes the {} from {hexes}", tile(it))),
            Lifted { seat, tile: it } => (seat, format!("lifts the {}", tile(it))),
            PutBack { seat, tile: it, hexes } => (seat, format!("puts the {} down on {hexes}", tile(it))),
            RelocationUndone(seat) => (seat, "puts every building back where it was".into()),
            Enlarged { seat, hexes } => (seat, format!("enlarges an enclosure to cover {hexes}")),
            Played { seat, card, price, folder, home } => {
                let from = folder.map_or(String::new(), |it| format!(" from folder {it}"));
                let cost = if home.is_some() || price > 0 { format!(" for {price}") } else { String::new() };
                let into = home.map_or(String::new(), |home| format!(", {}", self.home(seat, home)));
                (seat, format!("plays {}{from}{cost}{into}", name(card)))
            }
            MovedIn { seat, card, tile: it } => (seat, format!("moves {} into the {}", name(card), tile(it))),
            Left { seat, card } if card.kind() == CardKind::Animal => (seat, format!("releases {} into the wild", name(card))),
            Left { seat, card } => (seat, format!("sends {} on the expedition", name(card))),
            Drew { seat, card, cause: Cause::Action(ActionKind::Cards) } => (seat, format!("draws {}", secret(seat, card))),
            Drew { seat, card, cause } => (seat, format!("gets {} with {}", secret(seat, card), why(cause))),
            Took { seat, card, cause: Cause::Action(ActionKind::Cards) } => (seat, format!("takes {}", name(card))),
            Took { seat, card, cause } => (seat, format!("takes {} with {}", name(card), why(cause))),
            Discarded { seat, cause: Cause::Setup, .. } if !sees(seat) => return None,
            Discarded { seat, card, .. } => (seat, format!("discards {}", secret(seat, card))),
            Pouched { seat, card, cause } => {
                (seat, format!("tucks {} under {}", secret(seat, card), cause.card().map_or("the map", name)))
            }
            Showed { seat, cause } => (seat, format!("turns up {} with {}", names(table.shown), why(cause))),
            ShowedHand(seat) if table.flashed.is_empty() => (seat, "shows an empty hand".into()),
            ShowedHand(seat) => (seat, format!("shows a hand with no animal: {}", names(table.flashed))),
            Looked { seat, cause } => (seat, format!("looks through cards with {}", why(cause))),
            FoundNothing { seat, cause } => (seat, format!("finds no card with {}", why(cause))),
            Marked { seat, card } => (seat, format!("marks {}", name(card))),
            DrewGoal { seat, goal } => (seat, format!("gains {}", secret_goal(seat, goal))),
            DiscardedGoal { seat, goal } => (seat, format!("gives up {}", secret_goal(seat, goal))),
            Upgraded { seat, card } => (seat, format!("upgrades {} to side II", action(card))),
            Hired(seat) => (seat, "hires a worker".into()),
            Worked { seat, task: Task::Support { project, slot }, workers, price } => {
                let from = if price > 0 { format!(", paying {price} for its folder") } else { String::new() };
                (seat, format!("sends {} to support {} in slot {slot}{from}", count(workers, "worker"), name(project)))
            }
            Worked { seat, task, workers, .. } => (seat, format!("sends {} to {}", count(workers, "worker"), phrases::task(task.kind()))),
            Recalled { seat, task } => (seat, format!("takes a worker back from {}", phrases::task(task))),
            Partnered { seat, continent } => (seat, format!("takes the {} partner zoo", icon(continent))),
            Enrolled { seat, university } => (seat, format!("takes the {}", phrases::university(university))),
            Uncovered { seat, space } => (seat, format!("uncovers space {space} of the map's left edge")),
            Donated { seat, price } => (seat, format!("donates {}", amount(price, Resource::Money))),
            TookTile { seat, tile } => (seat, format!("takes the {} tile", bonus_tile(tile))),
            UsedTile { seat, tile } => (seat, format!("uses the {} tile", bonus_tile(tile))),
            UsedCharge { seat, card } => (seat, format!("spends a charge of {}", name(card))),
            Specialised { seat, class } => (seat, format!("picks {} animals for good", class.name())),
            Event::Token { seat, card, token } => {
                let token = match token {
                    self::Token::Multiplier => "Multiplier",
                    self::Token::Venom => "Venom",
                    self::Token::Constriction => "Constriction",
                };
                (seat, format!("gets a {token} token on {}", action(card)))
            }
            IncomeBegan(seat) => (seat, "takes income".into()),
        };
        Some(text![seat, format!(" {deed}.")])
    }

    fn home(&self, seat: Seat, home: Home) -> String {
        match home {
            Home::Flock => "with its herd".into(),
            Home::Aquariums(cubes) => {
                let used = Tile::AQUARIUMS
                    .into_iter()
                    .zip(cubes)
                    .filter(|(_, cubes)| *cubes > 0);
                let tanks = join(
                    used.map(|(it, _)| format!("the {}", phrases::tile(self.parts, it))),
                    "and",
                );
                format!(
                    "into {}",
                    if tanks.is_empty() {
                        "an aquarium"
                    } else {
                        &tanks
                    }
                )
            }
            Home::Enclosure(hex) => {
                let tile = self
                    .table
                    .player(seat)
                    .building_at(hex)
                    .map(|it| phrases::tile(self.parts, it.tile));
                format!("into the {} on {hex}", tile.unwrap_or_default())
            }
        }
    }
}
