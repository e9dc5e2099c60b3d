//! The action cards, on both sides, with Marine Worlds' alternates.

use super::full::{Entry, page};
use super::{picture, stock};
use crate::art::geometry::{ACTION_CARD, dots};
use crate::art::lettering::{bold, fitted};
use crate::art::palette::*;
use crate::art::rebus;
use crate::art::shapes::{panel, rounded};
use crate::art::sign::{self, Sign};
use crate::components::{ActionKind, Allowance, Alternate, Components, Icon, Resource};
use crate::words::{action_cards, phrases::capital};
use baize_art::Canvas;
use baize_pieces::Svg;

pub struct Action {
    kind: ActionKind,
    alternate: Option<Alternate>,
    is_upgraded: bool,
}

impl Action {
    pub fn named(name: &str, side: &str) -> Option<Self> {
        let alternate = name.parse::<Alternate>().ok();
        Some(Self {
            kind: alternate.map(Alternate::kind).or(name.parse().ok())?,
            alternate,
            is_upgraded: ["I", "II"].iter().position(|&own| own == side)? == 1,
        })
    }

    fn side(&self) -> &'static str {
        if self.is_upgraded { "II" } else { "I" }
    }

    fn gist(&self, name: &str) -> &'static str {
        let opening = format!("{name} {}: ", self.side());
        let mut lines = include_str!("gists.txt").lines();
        (lines.find_map(|line| line.strip_prefix(&opening))).unwrap_or_default()
    }

    /// What each strength allows, if the card has a table.
    fn table(&self, components: &Components) -> Option<[Allowance; 5]> {
        let at =
            |strength| components.allowance(self.kind, self.alternate, self.is_upgraded, strength);
        matches!(self.kind, ActionKind::Animals | ActionKind::Cards)
            .then(|| [1, 2, 3, 4, 5].map(at))
    }

    pub fn small(&self, components: &Components) -> Svg {
        let colour = of_action(self.kind);
        let mut canvas = stock(
            dots(ACTION_CARD),
            if self.is_upgraded { UPGRADED } else { colour },
        );
        canvas.fill(&rounded([2.5; 2], [97.0, 30.0], 4.0), colour);
        let paper = paler(colour, 0.88);
        canvas.fill(&rounded([2.5, 25.0], [97.0, 64.5], 4.0), paper);
        sign::glyph(
            &mut canvas,
            self.kind.name(),
            [14.0, 13.5],
            9.5,
            [WHITE, colour],
        );
        fitted(
            &mut canvas,
            &capital(self.kind.name()),
            [53.5, 13.5],
            14.0,
            57.0,
            WHITE,
        );
        let badge = if self.is_upgraded {
            UPGRADED
        } else {
            darker(colour, 0.4)
        };
        Sign::plate("disc", badge, self.side()).draw(&mut canvas, [91.0, 13.5], 8.5);

        let gist = self.gist(self.kind.name());
        let twist = self.alternate.map(|own| self.gist(own.name()));
        if let Some(table) = self.table(components) {
            self.columns(&mut canvas, table);
            if twist.is_none() {
                fitted(&mut canvas, gist, [51.0, 82.0], 10.0, 93.0, INK);
            }
        } else {
            let bottom = if twist.is_some() { 48.0 } else { 61.0 };
            let subject = format!("topic-{}", self.kind.name());
            let tall = bottom - 25.0;
            picture(
                &mut canvas,
                &subject,
                [51.0 - tall, 26.0],
                [2.0 * tall, tall - 1.0],
            );
            for (line, y) in gist.split(" / ").zip([7.0, 20.0]) {
                fitted(&mut canvas, line, [51.0, bottom + y], 11.5, 90.0, INK);
            }
        }
        if let Some(twist) = twist {
            canvas.fill(
                &rounded([2.5, 75.0], [97.0, 14.5], 4.0),
                of_icon(Icon::Sea).0,
            );
            fitted(&mut canvas, twist, [51.0, 82.0], 10.0, 93.0, WHITE);
        }
        canvas.finish()
    }

    fn columns(&self, canvas: &mut Canvas, table: [Allowance; 5]) {
        for (allowed, strength) in table.into_iter().zip(1u8..) {
            let x = 19.0 * f32::from(strength) - 6.0;
            canvas.fill(&panel([x, 50.5], [17.6, 47.0], 3.0), WHITE);
            canvas.fill(&panel([x, 33.0], [17.6, 12.0], 3.0), STRENGTH);
            bold(canvas, &strength.to_string(), [x, 33.0], 11.0, WHITE);
            if self.kind == ActionKind::Animals {
                bold(canvas, &allowed.play.to_string(), [x, 50.0], 18.0, INK);
                if allowed.reputation {
                    Sign::value(Resource::Reputation, 1).draw(canvas, [x, 66.0], 7.0);
                }
                continue;
            }
            fitted(
                canvas,
                &format!("+{}", allowed.draw),
                [x, 46.0],
                13.5,
                17.0,
                INK,
            );
            if allowed.discard > 0 {
                bold(
                    canvas,
                    &format!("-{}", allowed.discard),
                    [x, 57.0],
                    11.0,
                    CONDITION,
                );
            }
            if allowed.snap > 0 {
                let words = if allowed.snap > 1 {
                    format!("snap{}", allowed.snap)
                } else {
                    "snap".into()
                };
                canvas.fill(&panel([x, 68.5], [18.4, 11.0], 3.0), of_action(self.kind));
                fitted(canvas, &words, [x, 68.0], 9.0, 17.4, WHITE);
            }
        }
    }

    pub fn full(&self, components: &Components) -> Svg {
        let rule = action_cards::action_rule(self.kind, self.is_upgraded);
        let mut entries = vec![Entry::new(vec![Sign::action(self.kind)], rule)];
        if let Some(alternate) = self.alternate {
            entries.push(
                Entry::new(
                    vec![rebus::wave()],
                    action_cards::twist(alternate, self.is_upgraded),
                )
                .on(WATER),
            );
        }
        for (allowed, strength) in self.table(components).into_iter().flatten().zip(1u8..) {
            let words = capital(&action_cards::allowance(allowed));
            entries.push(Entry::new(vec![Sign::strength(strength)], words + "."));
        }
        if self.table(components).is_none() {
            entries.push(Entry::new(
                vec![Sign::strength("X")],
                "The strength is the card's slot, plus the X-tokens that you spend.",
            ));
        }
        let colour = if self.is_upgraded {
            UPGRADED
        } else {
            of_action(self.kind)
        };
        let name = format!("{} {}", capital(self.kind.name()), self.side());
        page(
            colour,
            &name,
            &format!("topic-{}", self.kind.name()),
            entries,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_has_its_few_words() {
        let names = ActionKind::ALL.map(ActionKind::name).into_iter();
        for name in names.chain(Alternate::ALL.map(Alternate::name)) {
            for side in ["I", "II"] {
                let card = Action::named(name, side).unwrap();
                assert!(!card.gist(name).is_empty(), "{name} {side}");
            }
        }
    }
}
