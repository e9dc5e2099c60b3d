//! What a move would cost and bring, in words.

use super::Scene;
use crate::components::{Cells, Pack, Wonder};
use crate::numbers::{LOAN, LOAN_PENALTY, REPAYMENT};
use crate::words::{help, phrases};
use crate::{Action, Check, Fault, Item, Quote, Requirement};
use baize_pieces::{Gain, Preview, Refusal, Text};

impl Scene<'_> {
    fn checklist(&self, heading: String, item: Item, checks: &[Check]) -> Text {
        let listed =
            (checks.iter()).filter(|own| !(own.is_met && own.requirement == Requirement::OnMap));
        listed.fold(heading.into(), |text: Text, own| {
            text.check(
                own.is_met,
                help::requirement(self.game, item, own.requirement),
            )
        })
    }

    fn gains(&self, quote: &Quote) -> String {
        let steps = phrases::steps(self.player().markers, quote.markers);
        let nuggets = quote.collected.len() + u32::from(quote.reward);
        let is_everest = self.player().wonder() == Some(Wonder::Everest) && quote.reward > 0;
        let districts = self
            .player()
            .pieces
            .iter()
            .filter(|own| own.cells.overlaps(quote.closed));
        let closed = districts.count()
            + usize::from(
                !quote
                    .closed
                    .is_within(self.game.ground(self.view, self.seat).taken),
            );
        let lines = [
            (!steps.is_empty()).then(|| format!("Gives {steps}")),
            (nuggets > 0).then(|| {
                let or = if is_everest {
                    ", or another purchase"
                } else {
                    ""
                };
                format!("Earns {}{or}", phrases::count(nuggets, "nugget"))
            }),
            (closed > 0)
                .then(|| format!("Closes {}", phrases::count(closed as u32, "City District"))),
            (!quote.reached.is_empty()).then(|| {
                format!(
                    "Reaches {}",
                    phrases::count(quote.reached.len(), "Natural Resource")
                )
            }),
            (!quote.covered.is_empty()).then(|| {
                format!(
                    "Gives up {}",
                    phrases::count(quote.covered.len(), "Natural Resource")
                )
            }),
        ];
        lines
            .into_iter()
            .flatten()
            .map(|line| format!("\n{line}"))
            .collect()
    }

    /// It turns up a card, so it cannot be undone.
    pub fn reveals(&self, action: Action) -> bool {
        let Action::Place {
            item: Item::Monument(id),
            ..
        } = action
        else {
            return false;
        };
        let deck = usize::from(self.game.is_mundo_card(id));
        id.pack() != Pack::Europe && self.game.deck_sizes(self.view)[deck] > 0
    }

    pub fn preview(&self, item: Item, cells: Cells) -> Result<Preview, Refusal> {
        let quote = self.game.quote(self.view, self.seat, item, cells);
        if let Some(&unmet) = quote.checks.iter().find(|own| !own.is_met) {
            let mut refusal = self.refusal(&Fault::Unmet(self.seat, item, unmet));
            let rule = refusal.text.spell(&[""; 0]);
            refusal.text = self.checklist(rule, item, &quote.checks);
            return Err(refusal);
        }
        let heading = format!("{} on {cells}", phrases::name(&self.game.components, item));
        let grid = self.grid(self.seat);
        let gain = cells
            .iter()
            .last()
            .filter(|_| quote.points != 0)
            .map(|cell| Gain {
                seat: self.seat,
                points: quote.points,
                at: self.map_pose(self.seat).outer(grid.middle(cell.point())),
            });
        let is_need = |own: &&Check| matches!(own.requirement, Requirement::Need(_));
        let needed: Cells = quote
            .checks
            .iter()
            .filter(is_need)
            .map(|own| own.cells)
            .collect();
        let lit = (needed | quote.closed | quote.reached | quote.collected) - cells;
        let nuggets = 0;
        Ok(Preview {
            text: self
                .checklist(heading, item, &quote.checks)
                .and(self.gains(&quote)),
            marks: self.marks(self.seat, lit),
            gains: gain.into_iter().collect(),
            is_final: self.reveals(Action::Place {
                item,
                cells,
                nuggets,
            }),
            passes_to: None,
        })
    }

    /// For a Monument that has parts still to come.
    pub fn preview_part(&self, item: Item, cells: Cells, fits: bool) -> Result<Preview, Refusal> {
        let mut checks = self.game.checks(self.view, self.seat, item, cells);
        // Those that it fails only by being unfinished.
        checks.retain(|own| own.requirement != Requirement::OnMap || !own.cells.is_empty());
        let name = phrases::name(&self.game.components, item);
        let heading = format!(
            "{name}, part {}, on {}",
            self.intent.parts.len() + 1,
            cells - self.down()
        );
        let text = (self.checklist(heading, item, &checks))
            .check(fits, "The other parts can join it and meet the rest");
        if !fits {
            return Err(Refusal::new(text));
        }
        Ok(Preview {
            text,
            ..Preview::default()
        })
    }

    /// A Monument's needs, by whether the city has each at all.
    pub fn shortfall(&self, item: Item) -> Text {
        let name = phrases::item(&self.game.components, item);
        let heading = Text::from(format!("Your city has no place for {name} yet."));
        let Item::Monument(id) = item else {
            return heading;
        };
        let (ground, needs) = (
            self.game.ground(self.view, self.seat),
            &self.game.components.monument(id).needs,
        );
        let has = |text: Text, &need| {
            text.check(
                !ground.feature(need).is_empty(),
                format!("You have {}", phrases::need(need)),
            )
        };
        needs
            .iter()
            .fold(heading, has)
            .check(false, "A free place touches them all")
    }

    fn building_name(&self, index: u8) -> String {
        let piece = &self.player().pieces[usize::from(index)];
        format!(
            "the {} on {}",
            phrases::name(&self.game.components, piece.item),
            piece.cells
        )
    }

    pub fn describe(&self, action: Action) -> String {
        let price = phrases::price(self.price(action));
        match action {
            Action::Place { item, .. } => format!(
                "Pay {price} for {}",
                phrases::item(&self.game.components, item)
            ),
            Action::Pedestal { place, .. } => format!(
                "Pay {price} to go {} in the next round",
                phrases::place(place)
            ),
            Action::Borrow => format!(
                "Borrow {LOAN} Gold. Repay {REPAYMENT} in a later round, or lose {LOAN_PENALTY} points"
            ),
            Action::Repay { .. } => format!("Pay {price} to clear your loan"),
            Action::Expel { building, .. } => format!(
                "Pay {price} to expel a Barbarian from {}",
                self.building_name(building)
            ),
            Action::Destroy { building } => {
                let tile = self.player().pieces[usize::from(building)].building();
                let refund = tile.map_or(0, |tile| self.game.components.refund(tile));
                format!(
                    "Destroy {} for {}",
                    self.building_name(building),
                    phrases::count(refund, "nugget")
                )
            }
            Action::Pass => format!(
                "Sit out the rest of the round, and lose your {} Gold",
                self.player().gold
            ),
            Action::EndTurn => "End your turn".into(),
            Action::TakeNugget => "Take 1 nugget".into(),
            Action::BuyAgain => "Make another purchase at once, at its full price".into(),
            Action::Keep(id) => format!(
                "Keep {}",
                phrases::item(&self.game.components, Item::Monument(id))
            ),
            Action::Barbarian { building } => {
                format!("Let the Barbarian into {}", self.building_name(building))
            }
            Action::Nugget(cell) => format!("Put the nugget on {cell}"),
        }
    }

    /// What settling a pending action with so many nuggets would do.
    pub fn settlement(&self, action: Action, nuggets: u8) -> String {
        let paid = self.price(action).split(nuggets);
        match (action, self.player().gold - paid.gold) {
            (Action::Destroy { .. }, _) => self.describe(action),
            (_, 0) => format!("Pay {}, which ends your round", phrases::paid(paid)),
            (_, left) => format!("Pay {}, and keep {left} Gold", phrases::paid(paid)),
        }
    }
}
