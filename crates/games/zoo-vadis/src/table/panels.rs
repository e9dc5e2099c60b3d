//! What is shown beside the table for each seat, and what lies behind its screen.

use super::Scene;
use super::control::Control;
use super::pieces::{laurel, mat_id, species_key, stacks};
use crate::components::Exhibit;
use crate::words::phrases;
use crate::{Phase, Tokens};
use baize_pieces::{Interjection, Piece, Seat, SeatPanel, Secret, Tally, Text, text};

impl Scene<'_> {
    pub fn panel(&self, seat: Seat) -> SeatPanel {
        let (zoo, species) = (&self.state.zoo, self.state.species(seat));
        let player = &self.state.players[seat.index()];
        let tally = |picture, count: u8, help: Text| Tally {
            picture,
            count: count.into(),
            help,
        };
        let mut stock = vec![
            tally(
                species_key("icon", species),
                zoo.reserves[seat.index()],
                text![species.name(), "s that have yet to enter the zoo."],
            ),
            tally(
                "icon/star".into(),
                zoo.animals(Exhibit::STAR, seat),
                "Animals in the Star Exhibit. It takes one to have a chance of winning.".into(),
            ),
        ];
        if self.game.options.abilities {
            let help = text![
                "Tiles that are ready to lend. The ",
                species.name(),
                " ",
                phrases::ability(species),
                "."
            ];
            stock.push(tally(
                "icon/tile".into(),
                zoo.ready_tiles[seat.index()],
                help,
            ));
        }
        SeatPanel {
            is_score_hidden: true,
            score_help: "Laurels stay behind the screens until the game ends.".into(),
            stock,
            promises_kept: player.promises_kept,
promises_broken: player.promises_broken,
            interjection: (self.turn().phase != Phase::Over).then(|| Interjection {
                label: "Deal".into(),
                help: "Make an offer to anyone. Out of turn this raises your hand, and the form opens when it is your place to speak.".into(),
                is_raised: self.state.raised_hands.contains(seat),
                button: Control::Deal.into(),
            }),
            ..SeatPanel::default()
        }
    }

    /// Why the most laurels were not enough, if they were not.
    pub fn verdict(&self) -> Text {
        let Some(winner) = self.game.winner(&self.state) else {
            return "Nobody has an animal in the Star Exhibit, so nobody wins.".into();
        };
        let worth = |seat| self.state.hand(seat).worth();
        let (tied, shut_out): (Vec<_>, Vec<_>) = (self.game.seats())
            .filter(|&seat| seat != winner && worth(seat) >= worth(winner))
            .partition(|&seat| self.state.zoo.animals(Exhibit::STAR, seat) > 0);
        let mut verdict = Text::default();
        if !shut_out.is_empty() {
            verdict = text![
                Text::list(shut_out),
                " had no animal in the Star Exhibit, and so could not win. "
            ];
        }
        if !tied.is_empty() {
            verdict = text![
                verdict,
                winner,
                " wins the tie by reaching the Star Exhibit before ",
                Text::list(tied),
                "."
            ];
        }
        verdict
    }

    pub fn secret(&self, seat: Seat, hand: Tokens) -> Secret {
        let stack = |(token, count, at): (_, u8, _)| Piece {
            under: u32::from(count) - 1,
            help: format!(
                "{count} × {token}, of {} in all.",
                phrases::count(hand.worth(), "laurel")
            )
            .into(),
            ..laurel(
                format!("hand/{}/{token}", seat.0),
                token,
                Some(mat_id(seat)),
                at,
            )
        };
        let counts = stacks(hand).map(|(token, count, _)| format!("{count} × {token}"));
        Secret {
            score: hand.worth() as i32,
            score_help: if hand.is_empty() {
                "No laurels.".into()
            } else {
                text!["Laurels: ", Text::list(counts), "."]
            },
            pieces: stacks(hand).map(stack).collect(),
        }
    }
}
