//! Naming one half of a Production or Scoring card, with what each half would give everyone.

use super::ask::Question;
use super::intent::Step;
use super::{Scene, cards, spots};
use crate::Action;
use crate::components::{Category, Face, Resource};
use crate::rules::numbers::BONUS;
use crate::words::help;
use baize_pieces::{Mark, Seat, Text, text};

impl Scene<'_> {
    pub fn name_half(&self, question: &mut Question) -> Text {
        let mut half = |index: usize, name: &str, action, shares: Text, help: &str| {
            question.tap([spots::half(index)], Step::Play(action));
            let button = question.field(name, true, Step::Play(action));
            question.say(shares, vec![button.with_help(help)]);
        };
        let words = match self.game.face(self.table) {
            Some(Face::Production(pair)) => {
                for (index, resource) in pair.into_iter().enumerate() {
                    let shares = text![self.yields(resource), "."];
                    let help = help::resource(self.game, resource);
                    half(
                        index,
                        resource.name(),
                        Action::Produce(resource),
                        shares,
                        &help,
                    );
                }
                "name a resource for everyone to collect"
            }
            Some(Face::Scoring(pair)) => {
                for (index, category) in pair.into_iter().enumerate() {
                    let (shares, help) = (
                        text![self.earnings(category), "."],
                        help::category(category),
                    );
                    half(
                        index,
                        category.name(),
                        Action::Score(category),
                        shares,
                        help,
                    );
                }
                "name a category for everyone to score"
            }
            _ => "wait",
        };
        let card = cards::slot_id(self.table.revealed);
        question.prompt.lit.push(Mark::Piece(card));
        words.into()
    }

    /// "Red 2, Blue 0 and Green 1", beginning with the card's owner.
    pub fn shares(&self, number: impl Fn(Seat) -> String) -> Text {
        let seats = self.table.clockwise(self.table.owner());
        Text::list(seats.map(|seat| text![seat, " ", number(seat)]))
    }

    pub fn yields(&self, resource: Resource) -> Text {
        let paid = self.game.production(self.table, resource);
        let is_short = paid != self.table.incomes(resource);
        text![
            resource.name(),
            ": ",
            self.shares(|seat| paid[seat.index()].to_string()),
            if is_short {
                ", and the bank runs out"
            } else {
                ""
            }
        ]
    }

    pub fn earnings(&self, category: Category) -> Text {
        if category.is_discard() {
            // What the others could return would tell what they hold.
            let largest = self.player().points(category);
            let held = |seat| self.table.player(seat).hand.count().to_string();
            let own = format!(": your largest set scores {largest}. Cards held: ");
            return text![category.name(), own, self.shares(held)];
        }
        let scoring = self.table.scoring(category);
        let points = |seat: Seat| match scoring.points[seat.index()] {
            points if scoring.leader == Some(seat) => format!("{points} + {BONUS}"),
            points => points.to_string(),
        };
        text![category.name(), ": ", self.shares(points)]
    }
}
