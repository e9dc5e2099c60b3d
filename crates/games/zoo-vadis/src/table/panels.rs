//! What is shown beside the table for each seat, and what lies behind its screen.

use super::Scene;
use super::control::Control;
use super::pieces::{laurel, mat_id, species_key, stacks};
use crate::components::Exhibit;
use crate::words::{help, phrases};
use crate::{Phase, Tokens};
use baize_pieces::{Interjection, Piece, Seat, SeatPanel, Secret, Tally, Text, text};

impl Scene<'_> {
    pub fn panel(&self, seat: Seat) -> SeatPanel {
        let (zoo, species) = (&self.state.zoo, self.state.species(seat));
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
            remark: help::record(&self.state.players[seat.index()]),
            interjection: (self.turn().phase != Phase::Over).then(|| Interjection {
                label: "Deal".into(),
                help: "Make an offer to anyone. Out of turn this raises your hand, and the form opens when it is your place to speak.".into(),
                is_raised: self.state.raised_hands.contains(seat),
                button: Control::Deal.into(),
            }),
            ..SeatPanel::default()
        }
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
