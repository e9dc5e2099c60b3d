//! How each person has fared against each bot, by the finished games on the shelf.

use super::{glance::Glances, shelf::title};
use crate::hud::{Desk, theme, widgets::*};
use baize_pieces::{Seat, SeatSet};
use baize_rules::{Control, Player};
use bevy_egui::egui::*;
use std::collections::{BTreeMap, BTreeSet};

/// Games won and played, by person, by game, and by the bot's place in [`Control::ALL`].
#[derive(Default)]
struct Record<'a>(BTreeMap<&'a str, BTreeMap<&'a str, [[u32; 2]; Control::ALL.len()]>>);

impl<'a> Record<'a> {
    /// A game counts once against each level at its table.
    fn add(&mut self, game: &'a str, players: &'a [Player], winners: SeatSet) {
        let is_person = |player: &Player| player.control == Control::Human;
        let is_alone = players.iter().filter(|own| is_person(own)).count() == 1;
        for (seat, person) in Seat::all(8).zip(players).filter(|own| is_person(own.1)) {
            // Somebody who gave no name is the same person in any colour.
            let is_unnamed = is_alone && person.name == person.colour.name();
            let name = if is_unnamed { "You" } else { &person.name };
            for (level, bot) in Control::ALL.iter().enumerate().skip(1) {
                if players.iter().any(|player| player.control == *bot) {
                    let row = self.0.entry(name).or_default().entry(game).or_default();
                    row[level][0] += u32::from(winners.contains(seat));
                    row[level][1] += 1;
                }
            }
        }
    }
}

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &Desk, glances: &mut Glances) -> bool {
    let mut record = Record::default();
    // A copy, or a game played on from within another, has the same deal as the first.
    let mut deals = BTreeSet::new();
    let finished = (desk.saves.shelved.iter().rev()).filter(|game| game.save.finished);
    for game in finished.filter(|game| deals.insert((game.save.game.clone(), game.save.seed.0))) {
        if let Some(outcome) = glances
            .of(game, &desk.wake)
            .and_then(|own| own.outcome.as_ref())
        {
            record.add(title(&game.save), &game.save.players, outcome.winners);
        }
    }
    dialog(ctx, "Your record", 560.0, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            for (person, games) in &record.0 {
                subheading(ui, person);
                table(ui, person, games);
            }
            if record.0.is_empty() && !glances.is_busy() {
                ui.label("Finish a game against a bot, and it will be counted here.");
            }
            aside(
                ui,
                "Wins out of the finished games that are kept on this device. A game counts against every kind of bot at its table, and a deal that was played twice counts the first time.",
            );
        });
    })
}

fn table(ui: &mut Ui, person: &str, games: &BTreeMap<&str, [[u32; 2]; Control::ALL.len()]>) {
    // The random bot has a column only once it has been played.
    let is_shown = |&level: &usize| level > 1 || games.values().any(|row| row[level][1] > 0);
    let levels: Vec<usize> = (1..Control::ALL.len()).filter(is_shown).collect();
    let width = ui.available_width() / (levels.len() + 1) as f32 - theme::GAP;
    let grid = Grid::new(person)
        .striped(true)
        .min_col_width(width)
        .max_col_width(width);
    grid.show(ui, |ui| {
        ui.label("");
        for &level in &levels {
            ui.label(RichText::new(control_name(Control::ALL[level])).font(theme::bold(14.0)));
        }
        ui.end_row();
        for (game, row) in games {
            ui.label(*game);
            for &level in &levels {
                let ([won, played], bot) = (row[level], control_name(Control::ALL[level]));
                let words = if played == 0 {
                    "–".into()
                } else {
                    format!("{won} of {played}")
                };
                named(ui.label(&words), &format!("{game}, {bot}: {words}"));
            }
            ui.end_row();
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_counts_once_against_each_level_at_its_table() {
        let [human, _, easy, _, hard] = Control::ALL;
        let tables = [
            Player::seated(&[human, easy, easy, hard]),
            Player::seated(&[hard, human]),
            Player::seated(&[human, human]),
        ];
        let mut record = Record::default();
        (tables.iter()).for_each(|players| record.add("Go", players, SeatSet::only(Seat(0))));
        assert_eq!(Vec::from_iter(record.0.keys()), [&"You"]);
        assert_eq!(record.0["You"]["Go"][2..], [[1, 1], [0, 0], [1, 2]]);
    }
}
