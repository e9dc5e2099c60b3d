//! What is shown beside the table, and each seat's secret.

use super::Scene;
use super::layout::around;
use crate::art::chart;
use crate::components::{Artifact, PAWNS_EACH, Pawn, Surface};
use crate::words::{help, phrases};
use crate::{Ledger, Phase};
use baize_pieces::{Gallery, Mark, Seat, SeatPanel, Secret, Tally, Text, text};

fn tally(picture: String, count: u8, help: impl Into<Text>) -> Tally {
    Tally {
        picture: picture.into(),
        count: count.into(),
        help: help.into(),
    }
}

impl Scene<'_> {
    pub fn unexplored(&self) -> Tally {
        let help = "The round in which the last is turned up ends the game.";
        tally("planet/unknown".into(), self.table.face_down.len(), help)
    }

    pub fn panel(&self, seat: Seat) -> SeatPanel {
        let player = self.table.player(seat);
        let cards = player.hand.count();
        let mut stock = vec![tally("icon/cards".into(), cards, "Resource cards in hand.")];
        stock.extend(Pawn::ALL.map(|pawn| {
            let help = format!(
                "{} pawns in play, of {PAWNS_EACH}.",
                phrases::capital(pawn.name())
            );
            tally(format!("icon/{pawn}"), player.in_play(pawn), help)
        }));
        let lines = Ledger::LABELS.into_iter().zip(player.ledger.points());
        let lines: Vec<_> = lines
            .filter(|line| line.1 > 0)
            .map(|(label, points)| format!("{label}: {points}"))
            .collect();
        let secret = || Secret {
            pieces: [self.scans(), self.reminders(), self.hand(seat)].concat(),
            ..Secret::default()
        };
        SeatPanel {
            score: player.score(),
            score_help: if lines.is_empty() {
                "No points yet.".into()
            } else {
                lines.join("\n").into()
            },
            score_marks: vec![Mark::Piece(self.marker(seat).id)],
            stock,
            can_peek: !self.table.is_over(),
            place: Some(around(chart::station(seat, self.players()), [34.0, 18.0])),
            secret: (self.view.seat() == Some(seat)).then(secret),
            ..SeatPanel::default()
        }
    }

    pub fn galleries(&self) -> Vec<Gallery> {
        let planet = |surface: Surface| {
            let left = self.game.components.planets(surface) - self.table.face_up.of(surface).len();
            tally(
                format!("planet/{surface}"),
                left,
                help::planet(self.game, Some(surface)),
            )
        };
        let artifact =
            |own: Artifact| tally(format!("artifact/{own}"), 1, help::artifact(self.game, own));
        let unspent = self.game.options.artifacts - self.table.spent();
        vec![
            Gallery {
                title: "Planets face down".into(),
                items: Surface::ALL.map(planet).into(),
            },
            Gallery {
                title: "Artifacts not yet used".into(),
                items: unspent.iter().map(artifact).collect(),
            },
        ]
    }

    pub fn verdict(&self) -> Text {
        let winners = self.game.winners(self.table);
        let score = |seat| self.table.player(seat).score();
        let tied = self
            .table
            .seats()
            .filter(|&seat| Some(score(seat)) == winners.first().map(score));
        match self.table.phase {
            Phase::Over {
                answered: Some(seat),
            } => {
                let name = phrases::artifact(self.game, Artifact::Answer);
                let exactly = self.game.components.amount(Artifact::Answer);
                text![
                    seat,
                    format!(" holds {name}, and ended the round on exactly {exactly} points.")
                ]
            }
            Phase::Over { .. } if tied.count() > winners.len() => {
                "The tie goes to the most pawns in play.".into()
            }
            _ => Text::default(),
        }
    }
}
