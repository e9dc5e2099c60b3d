//! The legal actions that are worth trying.

use super::Mind;
use super::hand::sort_by_worth;
use super::outlook::Outlook;
use super::places::Surveyor;
use super::turn::Line;
use crate::components::*;
use crate::{Action, Ask, Task};
use baize_rules::Game;

impl Mind<'_> {
    /// It is empty only if an action has begun that nothing but an unseen card could complete.
    pub fn moves(&self, line: &Line) -> Vec<Action> {
        let (state, mut actions) = (&line.state, Vec::with_capacity(32));
        let ask = state.table.ask();
        match ask {
            Ask::Order => return vec![Action::Resolve(state.table.usual_next())],
            Ask::Effect(it)
                if matches!(it.effect, Effect::Relocate(_))
                    && self.game.check(state, self.me, &Action::Done).is_ok() =>
            {
                return vec![Action::Done];
            }
            _ => self.game.list(state, self.me, &mut actions),
        }
        if actions.len() == 1 && !matches!(ask, Ask::Act(_)) {
            return actions;
        }
        let (first, outlook) = (actions.first().copied(), self.outlook(line));
        let mut has_unseen = false;
        let mut least_missed = None;
        actions.retain(|&action| match action {
            Action::Perform { card, x } => x == 0 || x <= self.breadth.get().tokens && is_worth_tokens(&outlook, card, x),
            Action::Animal { card, .. } | Action::Sponsor(card) | Action::Task { task: Task::Support { project: card, .. }, .. } => {
                self.known.get().contains(card)
            }
            Action::Harbor(_) if !matches!(ask, Ask::LastCall) => false,
            Action::UseTile(BonusTile::KeptMarketing | BonusTile::ExtraShift) => ask == Ask::LastCall,
            Action::Sell(card) | Action::Lower(card) => {
                card == *least_missed.get_or_insert_with(|| {
                    let allowed = |&it: &Card| self.game.check(state, self.me, &Action::Sell(it)).is_ok();
                    let cards = outlook.own.hand.iter().filter(allowed);
                    cards.min_by(|&a, &b| outlook.card_worth(a).total_cmp(&outlook.card_worth(b))).unwrap_or(card)
                })
            }
            // Digging in the display changes nothing that is valued.
            Action::Card(card) if matches!(ask, Ask::Effect(it) if matches!(it.effect, Effect::Digging(_))) => {
                outlook.own.hand.contains(card) && self.known.get().contains(card)
            }
            // Unseen cards are all alike.
            Action::Card(card) | Action::Snap(card) | Action::Harbor(card) if !self.known.get().contains(card) => {
                !std::mem::replace(&mut has_unseen, true)
            }
            _ => true,
        });
        if actions.iter().any(|it| placed(it).is_some()) {
            actions = self.best_places(&outlook, &actions);
        }
        if self.breadth.get().is_hasty() {
            keep_cheapest_discards(
                &outlook,
                &mut actions,
                if line.first.is_some() { 1 } else { 3 },
            );
        }
        if actions.is_empty() && !matches!(ask, Ask::Act(_)) {
            actions.extend(first);
        }
        // Doing nothing wins a tie.
        if let Some(at) = actions.iter().position(|it| *it == Action::Done) {
            actions[..=at].rotate_right(1);
        }
        actions
    }

    /// Keeps the best few places for each tile. The rules list a tile's places together.
    fn best_places(&self, outlook: &Outlook, actions: &[Action]) -> Vec<Action> {
        let (surveyor, mut kept) = (Surveyor::new(outlook), Vec::new());
        let kind = |action: &Action| match *action {
            Action::Build { tile, buy, .. } => Some((tile, Some(buy))),
            _ => placed(action).map(|(tile, _)| (tile, None)),
        };
        let mut best: Vec<(f32, Action)> = Vec::new();
        for group in actions.chunk_by(|a, b| kind(a).is_some() && kind(a) == kind(b)) {
            for action in group {
                best.push((
                    placed(action).map_or(0.0, |(tile, hexes)| surveyor.rate(tile, hexes)),
                    *action,
                ));
                sort_by_worth(&mut best, |it| it.0);
                best.truncate(self.breadth.get().places);
            }
            kept.extend(best.drain(..).map(|(_, action)| action));
        }
        kept
    }
}

/// Of the hand cards that could be given up, keeps those that look least useful.
fn keep_cheapest_discards(outlook: &Outlook, actions: &mut Vec<Action>, count: usize) {
    let discard = |action: &Action| match *action {
        Action::Card(card) | Action::Harbor(card) if outlook.own.hand.contains(card) => Some(card),
        _ => None,
    };
    let mut cards: Vec<(f32, Card)> = actions
        .iter()
        .filter_map(discard)
        .map(|it| (outlook.card_worth(it), it))
        .collect();
    sort_by_worth(&mut cards, |it| -it.0);
    let cheapest: Cards = cards.iter().take(count).map(|it| it.1).collect();
    actions.retain(|action| discard(action).is_none_or(|card| cheapest.contains(card)));
}

fn placed(action: &Action) -> Option<(Tile, Hexes)> {
    match *action {
        Action::Build { tile, hexes, .. } | Action::Place { tile, hexes } => Some((tile, hexes)),
        _ => None,
    }
}

/// Whether the last of these X-tokens could make a difference.
fn is_worth_tokens(outlook: &Outlook, kind: ActionKind, x: u8) -> bool {
    let (zoo, card) = (&outlook.zoo, outlook.zoo.player.card(kind));
    let strength = zoo.player.strength(kind, x);
    let allows = |strength| {
        zoo.parts
            .allowance(kind, card.alternate, card.upgraded, strength)
    };
    let (with, without) = (allows(strength), allows(strength.saturating_sub(1)));
    let is_last = outlook.rates.turns < 1.0;
    match kind {
        ActionKind::Animals => with != without,
        ActionKind::Cards => with.snap > without.snap,
        ActionKind::Build => strength <= 5 && x <= 2 || is_last,
        ActionKind::Association => strength <= 5 || card.upgraded && strength <= 9,
        ActionKind::Sponsors => {
            let held = (outlook.own.hand & outlook.mind.known.get())
                .iter()
                .filter_map(|it| zoo.parts.sponsor(it));
            let mut levels = held.map(|it| zoo.level(it));
            levels.any(|level| level == strength + u8::from(card.upgraded))
                || card.upgraded && is_last
        }
    }
}
