//! The counts and lists that are shown beside the table.

use super::Scene;
use super::pieces::tile_picture;
use crate::rules::faces::DesignIndex;
use crate::rules::position::Prophet;
use crate::rules::score::Category;
use crate::words::phrases::{self, count};
use baize_pieces::{Gallery, Seat, SeatPanel, Tally};

fn tally(picture: &str, count: u32, help: &str) -> Tally {
    Tally {
        picture: picture.into(),
        count,
        help: help.into(),
    }
}

impl Scene<'_> {
    pub fn panel(self, seat: Seat) -> SeatPanel {
        let holding = self.state.holding(seat);
        let lines: Vec<String> = (Category::ALL.into_iter())
            .filter(|&category| holding.score.get(category) > 0)
            .map(|category| format!("{}: {}", category.label(), holding.score.get(category)))
            .collect();
        let awards = self
            .state
            .awards
            .iter()
            .filter(|award| award.seats.contains(seat));
        let followers = format!(
            "{} in supply, of {}.",
            count(holding.followers, "follower"),
            self.game.options.followers
        );
        let prophet = match holding.prophet {
            Prophet::Supply => "The prophet is ready to claim a city.",
            Prophet::Board => "The prophet is in a city.",
            Prophet::Gone => "The prophet has been used.",
        };
        SeatPanel {
            score: holding.score.total(),
            score_help: if lines.is_empty() {
                "No points yet.".into()
            } else {
                lines.join("\n").into()
            },
            score_marks: awards.flat_map(|award| self.marks(award.source)).collect(),
            stock: vec![
                tally("icon/follower", holding.followers.into(), &followers),
                tally(
                    "icon/prophet",
                    (holding.prophet == Prophet::Supply).into(),
                    prophet,
                ),
            ],
            ..SeatPanel::default()
        }
    }

    pub fn tiles_left(self) -> Tally {
        tally(
            "icon/tile",
            self.state.pile.len() as u32,
            "Tiles left in the pile. The game ends when it runs out.",
        )
    }

    pub fn galleries(self) -> Vec<Gallery> {
        let discards: Vec<DesignIndex> =
            self.state.discards.iter().map(|gone| gone.design).collect();
        let mut galleries = vec![self.gallery("Unseen tiles", &self.state.pile)];
        if !discards.is_empty() {
            galleries.push(self.gallery("Discarded tiles", &discards));
        }
        galleries
    }

    fn gallery(self, title: &str, tiles: &[DesignIndex]) -> Gallery {
        let items = (0..)
            .zip(&self.game.tiles.designs)
            .filter_map(|(index, design)| {
                let copies = tiles.iter().filter(|&&tile| tile == index).count() as u32;
                (copies > 0).then(|| Tally {
                    picture: tile_picture(design),
                    count: copies,
                    help: format!(
                        "{} with {}.",
                        count(copies, "tile"),
                        phrases::tile_in_full(design)
                    )
                    .into(),
                })
            });
        Gallery {
            title: title.to_owned(),
            items: items.collect(),
        }
    }
}
