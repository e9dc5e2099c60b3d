//! Final scoring.

use super::*;
use crate::components::tracks::conservation_value;
use crate::rules::player::Reckoning;

const CHALLENGE_GAMES: usize = 3;

impl Play<'_> {
    pub(super) fn end_game(&mut self, capped: bool) {
        self.state.table.phase = Phase::FinalCut;
        self.cut_goals();
        self.report(Event::FinalScoring { capped });
    }

    pub(super) fn score(&mut self) {
        self.undo = Undo::Revealed;
        for seat in self.state.table.seats() {
            let (shown, player) = (self.private(seat).goals, self.player(seat));
            let conservation = conservation_value(player.conservation) as i16;
            player.reckoning = Some(Reckoning {
                appeal: player.appeal.into(),
                conservation,
                sponsors: 0,
                goals: 0,
                shown,
            });
            self.score_sponsors(seat, self.sponsor_gains(seat, false));
            for goal in shown.iter() {
                let points = self.zoo().of(seat).goal_worth(goal);
                self.reckon(seat, Resource::Conservation, points, Cause::Goal(goal));
            }
        }
        // Comparisons of appeal come last of all, and are all made at the same moment.
        let last: Vec<_> = self
            .state
            .table
            .seats()
            .map(|seat| (seat, self.sponsor_gains(seat, true)))
            .collect();
        last.into_iter()
            .for_each(|(seat, gains)| self.score_sponsors(seat, gains));
        let is_last = !self.game.options.challenge
            || self.state.table.challenge.scores.len() + 1 >= CHALLENGE_GAMES;
        self.state.table.phase = if is_last {
            Phase::Over
        } else {
            Phase::BetweenGames
        };
        self.report(Event::Over);
    }

    fn sponsor_gains(&self, seat: Seat, are_last: bool) -> Vec<(Card, Resource, u16)> {
        let zoo = self.zoo().of(seat);
        let gain = |(card, sponsor): (Card, &Sponsor)| {
            let (resource, amount) = sponsor.end_game?;
            let is_last = amount.measure() == Some(Measure::Tally(Tally::RivalsAhead));
            (is_last == are_last).then(|| (card, resource, zoo.value(amount)))
        };
        zoo.sponsors().filter_map(gain).collect()
    }

    fn score_sponsors(&mut self, seat: Seat, gains: Vec<(Card, Resource, u16)>) {
        for (card, resource, amount) in gains {
            self.reckon(seat, resource, amount, Cause::Card(card));
        }
    }

    fn reckon(&mut self, seat: Seat, resource: Resource, amount: u16, cause: Cause) {
        let before = self.player(seat).score();
        self.give(seat, resource, amount, cause);
        let points = (self.player(seat).score() - before) as i16;
        if let Some(it) = &mut self.player(seat).reckoning {
            *(if matches!(cause, Cause::Goal(_)) {
                &mut it.goals
            } else {
                &mut it.sponsors
            }) += points;
        }
    }

    /// Sets aside what this game of the challenge has used, and sets up the next.
    pub(super) fn next_game(&mut self) {
        let (mut chance, parts) = (self.lots(), self.parts);
        let State {
            table,
            deck,
            goal_deck,
            ..
        } = &*self.state;
        let mut challenge = table.challenge.clone();
        challenge.scores.push(table.players[0].score() as i16);
        challenge.cards = challenge.cards
            | (parts.zoo_deck - deck.clone().into())
            | (parts.setup_projects - table.spare_projects);
        let unseen = goal_deck
            .get(table.goals_returned.into()..)
            .unwrap_or_default();
        challenge.goals = parts
            .goals
            .iter()
            .map(|it| it.id)
            .filter(|it| !unseen.contains(it))
            .collect();
        let turns = table.turns;
        *self.state = new_game(self.game, &mut chance, challenge);
        self.state.table.turns = turns;
        self.report(Event::NextGame);
    }
}
