//! What a seat is asked.

use super::control::Control;
use super::drag::{Source, figure_id};
use super::intend::PASSENGERS;
use super::{Scene, form::choice, marks};
use crate::components::{Path, Species};
use crate::rules::state::FLOOR_ROUNDS;
use crate::words::phrases;
use crate::{Action, Bonus, Figure, Passenger};
use baize_pieces::{Callout, Field, Input, Note, Prompt, Refusal, Text, Way, text};

fn press(label: &str, control: Control) -> Way {
    Way::Press {
        label: label.into(),
        button: control.into(),
    }
}

impl Scene<'_> {
    pub fn prompt(&self) -> Prompt {
        if let Some(draft) = &self.intent.draft {
            return Prompt {
                text: "draw up an offer".into(),
                form: Some(self.form(draft)),
                back: Some(Control::Back.into()),
                ..Prompt::default()
            };
        }
        let mut prompt = match &self.turn().thread {
            Some(thread) => Prompt {
                text: text!["answer ", thread.open.from, "'s offer"],
                callouts: self.answers(thread),
                ..Prompt::default()
            },
            None if self.has_floor() => self.floor(),
            None if self.turn().has_acted() => self.bonus(),
            None => self.action(),
        };
        if self.turn().thread.is_none() {
            prompt.ways.push(press("Deal", Control::Deal));
            let screens = self
                .partners()
                .into_iter()
                .map(|seat| (marks::screen(seat), Control::DealWith(seat).into()));
            prompt.taps.extend(screens);
        }
        let is_news = |snag: &Callout| {
            snag.secret.is_empty() || prompt.callouts.iter().all(|own| own.secret != snag.secret)
        };
        let snag = self.snag().filter(is_news);
        prompt.callouts.extend(snag);
        prompt
    }

    /// A person with no hand up is asked only so that they have time to object.
    fn floor(&self) -> Prompt {
        let (mover, motion) = (self.turn().mover, self.turn().announced.last());
        let text = match motion.filter(|_| !self.turn().has_acted()) {
            Some(motion) => text!["object, or let ", mover, " ", phrases::motion(motion)],
            None => "make an offer, or pass".into(),
        };
        Prompt {
            text,
            ways: vec![press("Pass", Control::Pass)],
            countdown: Some(Control::Pass.into()),
            ..Prompt::default()
        }
    }

    fn bonus(&self) -> Prompt {
        let mut prompt = self.figures();
        prompt
            .ways
            .retain(|way| matches!(way, Way::Move { to, .. } if !to.is_empty()));
        let may_move = |label: &str| prompt.ways.iter().any(|way| way.label().starts_with(label));
        prompt.text = match (may_move("Keeper"), may_move("Peacock")) {
            (true, false) => "as a bonus, move the Keeper",
            (false, true) => "as a bonus, advance a peacock",
            _ => "choose your bonus",
        }
        .into();
        for (label, bonus, control) in [
            ("Recover a tile", Bonus::Recover, Control::Recover),
            ("Skip", Bonus::Skip, Control::Skip),
        ] {
            prompt.ways.extend(
                self.allows(&Action::Bonus(bonus))
                    .then(|| press(label, control)),
            );
        }
        if let Some(bonus) = self.intent.breach {
            prompt.back = Some(Control::Back.into());
            prompt.callouts.push(Callout {
                text: text!["You want to ", phrases::bonus(bonus), "."],
                warning: self.warning(&Action::Bonus(bonus)),
                fields: vec![
                    Field::button(Control::Go, "Do it anyway"),
                    Field::main_button(Control::Back, "Never mind"),
                ],
                ..Callout::default()
            });
        }
        prompt.callouts.extend(self.debts());
        prompt
    }

    fn action(&self) -> Prompt {
        let (intent, mut prompt, borrowable) = (&self.intent, self.figures(), self.borrowable());
        let is_choosing = intent.aids.is_open || intent.aids.any();
        prompt.text = match &intent.attempt {
            Some(attempt) if self.is_carried(attempt) => "make the move, or deal first",
            Some(attempt) if self.unfound_votes(attempt) > 0 => "find the votes",
            Some(_) => "ask for the tile",
            None if intent.proposes => "show the move that you propose",
            None if intent.aids.any() => "move with the borrowed ability",
            None => "add an animal, or move a figure",
        }
        .into();
        if let Some(attempt) = &intent.attempt {
            prompt.callouts = self.canvass(attempt);
        } else {
            prompt
                .callouts
                .extend(is_choosing.then(|| self.abilities(&borrowable)));
            prompt.callouts.extend(self.debts());
            if !is_choosing && !borrowable.is_empty() {
                prompt.ways.push(press("Abilities", Control::Abilities));
            }
            if !intent.proposes && self.turn().floor_rounds < FLOOR_ROUNDS {
                prompt.ways.push(press("Propose", Control::Propose));
            }
        }
        if intent.attempt.is_some() || intent.proposes || is_choosing {
            prompt.ways.push(press("Never mind", Control::Back));
            prompt.back = Some(Control::Back.into());
        }
        for seat in self.game.seats() {
            let species = self.state.species(seat);
            let ready = (0..self.state.zoo.ready_tiles[seat.index()])
                .filter(|_| borrowable.contains(&species));
            prompt.taps.extend(
                ready.map(|index| (marks::tile(seat, index), Control::Tile(species).into())),
            );
        }
        if let Some(from) = self.bribable() {
            let peacocks = (0..self.state.zoo.peacocks(from))
                .map(|index| figure_id(Figure::Peacock, Some(from), index));
            prompt
                .taps
                .extend(peacocks.map(|peacock| (peacock, Control::Bribe.into())));
        }
        prompt
    }

    /// A way for each kind of figure that can be lifted.
    fn figures(&self) -> Prompt {
        let mut prompt = Prompt::default();
        let mut sources = self.sources();
        // A click on one of these is a bribe.
        sources.retain(|&source| Some(source) != self.bribable().map(Source::Peacock));
        sources.sort_by_key(|&source| Some(source) != self.waiting_source());
        for source in sources {
            let (to, wrong): (Vec<_>, Vec<_>) = self
                .targets(source)
                .into_iter()
                .partition(|&target| self.judge_drag(source, target).is_ok());
            let [to, wrong] =
                [to, wrong].map(|targets| targets.into_iter().map(|target| target.id()).collect());
            let label = match source {
                Source::Reserve => "New animal".to_owned(),
                Source::Animal(from) => format!("Animal in {from}"),
                Source::Peacock(from) => format!("Peacock in {from}"),
                Source::Keeper => "Keeper".to_owned(),
            };
            let pieces = self.lifted(source);
            if let Source::Animal(from) = source {
                prompt.notes.push(Note {
                    pieces: pieces.clone(),
                    ..self.vote_note(from)
                });
            }
            prompt.ways.push(Way::Move {
                label,
                pieces,
                to,
                wrong,
            });
        }
        // The first way is the one that a bare click makes, so it should lead somewhere.
        prompt
            .ways
            .sort_by_key(|way| matches!(way, Way::Move { to, .. } if to.is_empty()));
        for exhibit in self.game.board().exhibits() {
            for seat in self.partners() {
                let animals = (0..self.state.zoo.animals(exhibit, seat))
                    .map(|index| figure_id(Figure::Animal(seat), Some(exhibit), index));
                prompt.barred.extend(animals.map(|id| {
                    (
                        id,
                        Refusal::new(text!["Only ", seat, " can move that animal."]),
                    )
                }));
            }
        }
        prompt
    }

    fn abilities(&self, borrowable: &[Species]) -> Callout {
        let aids = &self.intent.aids;
        let switch = |&species: &Species| {
            Field::new(
                Control::Tile(species),
                species.name(),
                Input::Switch(aids.has(species)),
            )
            .with_help(text!["Its tile ", phrases::ability(species), "."])
        };
        let mut fields: Vec<Field> = borrowable.iter().map(switch).collect();
        let spaces: Vec<_> = [None]
            .into_iter()
            .chain(self.game.board().spaces.iter().copied().map(Some))
            .collect();
        let space = |chosen: Option<Path>, open: &str| {
            choice(&spaces, Some(&chosen), |space| {
                space.map_or(open.to_owned(), phrases::space).into()
            })
        };
        if aids.has(Species::Hyena) {
            fields.push(Field::new(
                Control::Lure,
                "Keeper to",
                space(aids.lure, "the path that you take"),
            ));
        }
        if aids.has(Species::Marmoset) {
            fields.push(Field::new(
                Control::Fetch,
                "Token from",
                space(aids.fetch, "wherever the highest is"),
            ));
        }
        if aids.has(Species::Rhino) {
            let words = |who: &Option<Passenger>| {
                Text::from(match who {
                    None => "your animal, or else a peacock",
                    Some(Passenger::Animal) => "your animal",
                    Some(Passenger::Peacock) => "a peacock",
                })
            };
            fields.push(Field::new(
                Control::Passenger,
                "Bring",
                choice(&PASSENGERS, Some(&aids.passenger), words),
            ));
        }
        let picked = borrowable.iter().filter(|&&species| aids.has(species));
        let text = picked.fold(Text::default(), |text, &species| {
            text![
                text,
                "The ",
                species.name(),
                " ",
                phrases::ability(species),
                ". "
            ]
        });
        Callout {
            text: text.and("Pick abilities, make the move, and then ask their owners."),
            fields,
            ..Callout::default()
        }
    }
}
