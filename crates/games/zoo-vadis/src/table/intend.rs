//! What each gesture does to the half-made move, and what is said of it beforehand.

use super::Scene;
use super::answer::{mirrored, repriced};
use super::control::Control;
use super::draft::Draft;
use super::drag::{Drag, Source, Target};
use super::intent::{Aids, Attempt};
use crate::components::Species;
use crate::rules::fault::Fault;
use crate::words::phrases::{self, count};
use crate::{Action, Bonus, Motion, Offer, Passenger, Step};
use baize_pieces::{Gain, Gesture, Id, Preview, Refusal, Text, text};
use baize_rules::Game;

pub const PASSENGERS: [Option<Passenger>; 3] =
    [None, Some(Passenger::Animal), Some(Passenger::Peacock)];

impl Scene<'_> {
    pub fn intend(&mut self, gesture: &Gesture) -> Result<Preview, Refusal> {
        let mut preview = self.take(gesture)?;
        self.warn_of_undo(gesture, &mut preview);
        Ok(preview)
    }

    fn take(&mut self, gesture: &Gesture) -> Result<Preview, Refusal> {
        let gone = || Refusal::new("That is not on offer now.");
        self.intent.snag = None;
        let text = match gesture {
            Gesture::Move { piece, to } => {
                let (source, target) = self
                    .source_of(piece)
                    .zip(Target::named(to))
                    .ok_or_else(gone)?;
                return self.drop_on(source, target);
            }
            Gesture::Press(id) => Control::named(id).and_then(|control| self.press(control)),
            Gesture::Fill { field, value } => {
                let filled = Control::named(field).and_then(|control| self.fill(control, *value));
                filled.map(|()| "Change the terms".into())
            }
            _ => None,
        };
        Ok(Preview {
            text: text.ok_or_else(gone)?,
            ..Preview::default()
        })
    }

    fn source_of(&self, piece: &Id) -> Option<Source> {
        let mut sources = self.sources().into_iter().filter(|_| self.is_moving());
        sources.find(|&source| self.lifted(source).contains(piece))
    }

    fn drop_on(&mut self, source: Source, target: Target) -> Result<Preview, Refusal> {
        let drag = self.judge_drag(source, target).map_err(|fault| match (fault, source) {
            (Fault::ShortOfVotes(votes), Source::Animal(from)) => Refusal {
                text: format!("Leaving {from} takes {}. With every vote to be had, this move would be {votes} short.", count(self.game.board().majority(from), "vote")).into(),
                culprits: vec![self.grounds.exhibit_mark(from)],
            },
            _ => self.game.explain(&fault),
        })?;
        let said = |text: Text| Preview {
            text,
            ..Preview::default()
        };
        Ok(match drag {
            Drag::Back => {
                self.intent.attempt = None;
                said("Give up this move".into())
            }
            Drag::Lure(space) => {
                self.intent.aids.lure = Some(space);
                said(text![
                    "Have the Hyena lure the Keeper to ",
                    phrases::space(space)
                ])
            }
            Drag::Bonus(bonus) => {
                if self.warning(&Action::Bonus(bonus)).is_empty() {
                    self.submit(Action::Bonus(bonus));
                } else {
                    self.intent.breach = Some(bonus);
                }
                bonus
                    .motion()
                    .map(|motion| self.preview(&motion))
                    .unwrap_or_default()
            }
            Drag::Attempt(motion) => {
                let is_proposal = std::mem::take(&mut self.intent.proposes);
                let is_breach = self.state.broken_by(&motion).is_some();
                self.intent.attempt =
                    Some(Attempt::new(motion, is_proposal, is_proposal || is_breach));
                self.intent.aids = Aids::default();
                self.preview(&motion)
            }
        })
    }

    fn preview(&self, motion: &Motion) -> Preview {
        let (mut text, mut gains) = (text!["You ", phrases::motion(motion)], Vec::new());
        if let Some((space, token)) = self.state.zoo.prize(self.game.board(), motion) {
            text = text![text, " and collect ", phrases::token(token)];
            gains.push(Gain {
                seat: self.seat,
                points: token.value().into(),
                at: self.grounds.laurel_space(space),
            });
        }
        if let (Step::Peacock(path), 1..) = (motion.step, self.state.supply) {
            text = text.and(" and take 1 laurel");
            gains.push(Gain {
                seat: self.seat,
                points: 1,
                at: self.grounds.centre(path.to),
            });
        }
        let missing = self.missing_votes(motion);
        let votes = (missing > 0).then(|| count(missing, "more vote").into());
        let tiles = self
            .lenders(motion)
            .into_iter()
            .map(|seat| text![seat, "'s tile"]);
        let needs = Text::list(votes.into_iter().chain(tiles));
        if !needs.is_empty() {
            text = text![text, ", if you can get ", needs];
        }
        if let Some(promise) = self.state.broken_by(motion) {
            text = text![text, ". This breaks your word to ", promise.to];
        }
        Preview {
            text,
            marks: self.grounds.motion_marks(motion),
            gains,
            ..Preview::default()
        }
    }

    fn offer(&mut self, offer: Offer) -> Text {
        let text = text![
            "Offer this: ",
            phrases::offer(self.seat, &offer, offer.motion.as_ref())
        ];
        self.submit(match self.turn().thread {
            Some(_) => Action::Counter(offer, None),
            None => Action::Offer(offer),
        });
        text
    }

    fn send(&mut self, action: Action, words: &str) -> Text {
        self.submit(action);
        words.into()
    }

    /// Returns what it does, in words that are the same whatever the hand holds.
    fn press(&mut self, control: Control) -> Option<Text> {
        let open = self
            .turn()
            .thread
            .as_ref()
            .map(|thread| thread.open.clone());
        Some(match control {
            Control::Back if !self.has_floor() => self.back(),
            Control::Pass | Control::Back => self.send(Action::Pass, "Make no offer"),
            Control::CallFloor => self.send(Action::CallFloor, "Hear the others' offers"),
            Control::Skip => self.send(Action::Bonus(Bonus::Skip), "Leave the bonus unused"),
            Control::Recover => self.send(
                Action::Bonus(Bonus::Recover),
                "Make a used tile ready again",
            ),
            Control::Accept => self.send(Action::Accept(None), "Accept the offer"),
            Control::Decline => self.send(Action::Decline(None), "Decline the offer"),
            Control::Counter => {
                self.offer(repriced(open.as_ref()?, self.counter_price(open.as_ref()?)))
            }
            Control::Send => self.offer(self.intent.draft.as_ref()?.offer()),
            Control::PayUp(promise) => self.offer(self.repayment(promise)?),
            Control::Ask(favour) => {
                self.intent.attempt.as_mut()?.is_held = false;
                self.offer(self.ask(&self.intent.attempt?, favour))
            }
            Control::Bribe => {
                let token = self.next_bribe(&self.intent.attempt?);
                let attempt = self.intent.attempt.as_mut()?;
                (attempt.bribes, attempt.is_held) =
                    (attempt.bribes.plus(token.unwrap_or_default()), false);
                self.intent.snag = token.is_none().then_some(Fault::LacksToken);
                "Bribe a peacock for its vote".into()
            }
            Control::Go => match self.intent.breach {
                Some(bonus) => self.send(Action::Bonus(bonus), "Use the bonus all the same"),
                None => {
                    self.intent.attempt.as_mut()?.is_held = false;
                    "Make the move".into()
                }
            },
            Control::Propose => {
                self.intent.proposes = true;
                "Put a move to the table without making it yet, so as to deal over it".into()
            }
            Control::Abilities => {
                (self.intent.aids.is_open, self.intent.attempt) = (true, None);
                "Choose abilities to borrow for your move".into()
            }
            Control::Tile(species) => {
                self.pick(species, !self.intent.aids.has(species));
                text![
                    "Borrow the ",
                    species.name(),
                    "'s tile, which ",
                    phrases::ability(species)
                ]
            }
            Control::Deal => {
                self.open_draft(None);
                "Draw up an offer to anyone".into()
            }
            Control::DealWith(seat) => {
                self.open_draft(Some(seat));
                text!["Draw up an offer to ", seat]
            }
            Control::Rewrite => {
                self.intent.draft = Some(Draft::of(self.seat, mirrored(&open?)));
                "Draw up a counter-offer".into()
            }
            _ => {
                self.intent.draft = Some(self.edited(control, 0)?);
                "Take a term out of the offer".into()
            }
        })
    }

    fn back(&mut self) -> Text {
        let intent = &mut self.intent;
        if intent.draft.take().is_none() {
            (intent.attempt, intent.breach, intent.proposes, intent.aids) = Default::default();
        }
        "Think again".into()
    }

    fn pick(&mut self, species: Species, is_picked: bool) {
        self.intent.aids.picked[species as usize] = is_picked;
        self.intent.attempt = None;
    }

    fn fill(&mut self, control: Control, value: u32) -> Option<()> {
        let small = u8::try_from(value).ok()?;
        let space = small
            .checked_sub(1)
            .and_then(|index| self.game.board().spaces.get(usize::from(index)).copied());
        let intent = &mut self.intent;
        match control {
            Control::Tile(species) => self.pick(species, value > 0),
            Control::Lure => intent.aids.lure = space,
            Control::Fetch => intent.aids.fetch = space,
            Control::Passenger => intent.aids.passenger = *PASSENGERS.get(usize::from(small))?,
            Control::CounterPrice => intent.counter_price = Some(small),
            Control::Price(favour) => {
                intent.attempt.as_mut()?.prices[favour.seat.index()][usize::from(favour.is_tile)] =
                    small
            }
            Control::Votes(seat) => intent.attempt.as_mut()?.votes[seat.index()] = Some(small),
            Control::BribeToken => {
                intent.attempt.as_mut()?.token = (1..5).contains(&small).then(|| small + 1)
            }
            _ => self.intent.draft = Some(self.edited(control, value)?),
        }
        Some(())
    }
}
