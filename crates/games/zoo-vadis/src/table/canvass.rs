//! Seeking the votes and tiles that an attempt lacks.

use super::control::{Control, Favour};
use super::drag::{WAITING, figure_id};
use super::intent::Attempt;
use super::{Scene, marks, terms::amount};
use crate::components::{Exhibit, Species};
use crate::rules::fault::Fault;
use crate::words::phrases::{self, count};
use crate::{Action, Figure, Motion, Offer, Step, Term, Tokens};
use baize_pieces::{Callout, Field, Input, Mark, Note, Seat, Text, text};

impl Scene<'_> {
    pub fn missing_votes(&self, motion: &Motion) -> u8 {
        self.game
            .missing_votes(&self.state, &self.turn().agreed, motion)
    }

    /// What neither a pledge nor a bribe has covered.
    pub fn unfound_votes(&self, attempt: &Attempt) -> u8 {
        self.missing_votes(&attempt.motion)
            .saturating_sub(attempt.bribes.len() as u8)
    }

    pub fn lenders(&self, motion: &Motion) -> Vec<Seat> {
        self.game
            .missing_lenders(&self.state, &self.turn().agreed, motion)
            .collect()
    }

    pub fn is_carried(&self, attempt: &Attempt) -> bool {
        self.unfound_votes(attempt) == 0 && self.lenders(&attempt.motion).is_empty()
    }

    /// The Tiger's seat, if its vote can still be had.
    fn tiger(&self, motion: &Motion) -> Option<Seat> {
        let (zoo, agreed) = (&self.state.zoo, &self.turn().agreed);
        zoo.owner(Species::Tiger).filter(|&tiger| {
            tiger != self.turn().mover
                && self.game.check_ready(zoo, Species::Tiger).is_ok()
                && !agreed.lends(motion, tiger)
                && !agreed.withholding.contains(tiger)
        })
    }

    /// How short a motion would be with every vote that there is. It asks nothing of a hand.
    pub fn votes_beyond_reach(&self, motion: &Motion) -> u8 {
        let voters = self.game.possible_voters(&self.state, motion);
        let peacocks = motion
            .electorate()
            .map_or(0, |from| self.state.zoo.peacocks(from));
        let reach = voters.map(|(_, votes)| votes).sum::<u8>()
            + peacocks
            + u8::from(self.tiger(motion).is_some());
        self.missing_votes(motion).saturating_sub(reach)
    }

    /// The exhibit whose peacocks would take a bribe now.
    pub fn bribable(&self) -> Option<Exhibit> {
        let attempt = self
            .intent
            .attempt
            .filter(|attempt| self.unfound_votes(attempt) > 0)?;
        (attempt.motion.electorate())
            .filter(|&from| u32::from(self.state.zoo.peacocks(from)) > attempt.bribes.len())
    }

    /// The token that the next bribe would take from the hand.
    pub fn next_bribe(&self, attempt: &Attempt) -> Option<Tokens> {
        let left = self.state.hand(self.seat).minus(attempt.bribes);
        match attempt.token {
            Some(value) => Some(Tokens::of(value, 1)).filter(|&token| left.holds(token)),
            None => left.cheapest_bribes(1),
        }
    }

    /// Pledges that came after a bribe was set aside may have made it needless.
    pub fn execution(&self, attempt: &Attempt) -> Action {
        let needed = attempt
            .bribes
            .cheapest_bribes(self.missing_votes(&attempt.motion));
        Action::Execute(attempt.motion, needed.unwrap_or(attempt.bribes))
    }

    /// How many votes a seat is asked for, and the most that would help.
    fn votes_asked(&self, attempt: &Attempt, seat: Seat) -> (u8, u8) {
        let mut voters = self.game.possible_voters(&self.state, &attempt.motion);
        let held = voters
            .find(|(voter, _)| *voter == seat)
            .map_or(1, |(_, votes)| votes);
        let most = held.min(self.unfound_votes(attempt)).max(1);
        (
            attempt.votes[seat.index()].unwrap_or(most).clamp(1, most),
            most,
        )
    }

    pub fn ask(&self, attempt: &Attempt, Favour { seat, is_tile }: Favour) -> Offer {
        let motion = attempt.motion;
        let price = attempt.prices[seat.index()][usize::from(is_tile)];
        let mut give = Vec::from_iter((price > 0).then_some(Term::PayOnMove(price)));
        // With no floor round left to announce it in, the deal itself must make the move.
        if !self.turn().announced.contains(&motion) && !self.allows(&Action::Announce(motion)) {
            give.push(Term::Do(attempt.bribes));
        }
        let term = if is_tile {
            Term::Lend
        } else {
            Term::Vote(self.votes_asked(attempt, seat).0)
        };
        Offer {
            to: seat,
            motion: Some(motion),
            give,
            get: vec![term],
        }
    }

    pub fn favours(&self, attempt: &Attempt) -> Vec<Favour> {
        let (motion, is_short) = (&attempt.motion, self.unfound_votes(attempt) > 0);
        let voters = self
            .game
            .possible_voters(&self.state, motion)
            .filter(|_| is_short);
        let lenders = self
            .lenders(motion)
            .into_iter()
            .chain(self.tiger(motion).filter(|_| is_short));
        (voters.map(|(seat, _)| Favour {
            seat,
            is_tile: false,
        }))
        .chain(lenders.map(|seat| Favour {
            seat,
            is_tile: true,
        }))
        .collect()
    }

    pub fn canvass(&self, attempt: &Attempt) -> Vec<Callout> {
        let favours = self.favours(attempt).into_iter();
        let mut callouts = vec![self.tally(attempt)];
        callouts.extend(favours.map(|favour| self.request(attempt, favour)));
        callouts.extend(self.bribable().map(|from| self.bribe(attempt, from)));
        callouts
    }

    fn tally(&self, attempt: &Attempt) -> Callout {
        let motion = &attempt.motion;
        let mut text = text!["You want to ", phrases::motion(motion), "."];
        if let Some(from) = motion
            .electorate()
            .filter(|_| self.game.shortfall(&self.state, motion) > 0)
        {
            let needed = self.game.board().majority(from);
            text = text.and(format!(
                " Votes: {} of {needed}.",
                needed - self.unfound_votes(attempt)
            ));
        }
        let go = self
            .is_carried(attempt)
            .then(|| Field::main_button(Control::Go, "Make the move"));
        Callout {
            anchor: Some(
                if matches!(motion.step, Step::Keeper(_)) {
                    marks::KEEPER
                } else {
                    WAITING
                }
                .into(),
            ),
            text,
            warning: self.warning(&Action::Announce(*motion)),
            fields: Vec::from_iter(go),
            ..Callout::default()
        }
    }

    fn request(&self, attempt: &Attempt, favour: Favour) -> Callout {
        let (Favour { seat, is_tile }, offer) = (favour, self.ask(attempt, favour));
        let (mut fields, species) = (Vec::new(), self.state.species(seat));
        let (anchor, mut text) = if is_tile {
            (
                marks::tile(seat, 0),
                text![
                    seat,
                    "'s ",
                    species.name(),
                    " tile ",
                    phrases::ability(species),
                    "."
                ],
            )
        } else {
            let (asked, most) = self.votes_asked(attempt, seat);
            if most > 1 {
                fields.push(Field::new(
                    Control::Votes(seat),
                    "Votes",
                    amount(asked, 1, most),
                ));
            }
            let figure = figure_id(Figure::Animal(seat), attempt.motion.electorate(), 0);
            (figure, text![seat, " can give ", count(most, "vote"), "."])
        };
        let mut declined = self.turn().declined.iter();
        if declined.any(|sent| sent.from == self.seat && sent.offer.is_same(&offer)) {
            text = text.and(" They have declined this price.");
        }
        let price = attempt.prices[seat.index()][usize::from(is_tile)];
        fields.extend([
            Field::new(
                Control::Price(favour),
                "Price",
                amount(price, 0, super::terms::MOST),
            )
            .with_help(
                "Laurels that you pay only if the move is made. The supply rewards them as well.",
            ),
            Field::main_button(
                Control::Ask(favour),
                text![if is_tile { "Borrow from " } else { "Ask " }, seat],
            ),
        ]);
        Callout {
            anchor: Some(anchor),
            text,
            secret: self.lack(&Action::Offer(offer)),
            fields,
            ..Callout::default()
        }
    }

    fn bribe(&self, attempt: &Attempt, from: Exhibit) -> Callout {
        let options = ["lowest", "II", "III", "IV", "V"].map(Text::from).into();
        let chosen = Some(attempt.token.map_or(0, |value| u32::from(value) - 1));
        Callout {
            anchor: Some(figure_id(Figure::Peacock, Some(from), 0)),
            text: "A peacock votes for one token of II or more.".into(),
            secret: match self.next_bribe(attempt) {
                Some(token) => text!["It would take ", phrases::tokens(token), "."],
                None => crate::words::refusal(Fault::LacksToken),
            },
            fields: vec![
                Field::new(
                    Control::BribeToken,
                    "Token",
                    Input::Choice { chosen, options },
                ),
                Field::main_button(Control::Bribe, "Bribe").with_help(
                    "The token is spent only if the move is made, and a peacock gives no change.",
                ),
            ],
            ..Callout::default()
        }
    }

    /// The votes that the mover's animals in an exhibit have and lack.
    pub fn vote_note(&self, from: Exhibit) -> Note {
        let (zoo, mover) = (&self.state.zoo, self.turn().mover);
        let (own, needed) = (zoo.animals(from, mover), self.game.board().majority(from));
        let mut note = Note {
            text: format!("Votes: {} of {needed}.", own.min(needed)).into(),
            ..Note::default()
        };
        if own >= needed {
            note.text = note.text.and(" It needs nobody.");
            return note;
        }
        let others = self
            .game
            .seats()
            .filter(|&seat| seat != mover)
            .map(Figure::Animal);
        let mut voters = Vec::new();
        for figure in others.chain([Figure::Peacock]) {
            let votes = zoo.count(from, figure);
            note.marks
                .extend((0..votes).map(|index| Mark::Piece(figure_id(figure, Some(from), index))));
            voters.extend((votes > 0).then(|| match figure {
                Figure::Animal(seat) => text![format!("{votes} from "), seat],
                Figure::Peacock => format!("{votes} by bribe").into(),
            }));
        }
        note.text = match voters[..] {
            [] => note.text.and(" Nobody else is here."),
            _ => text![note.text, " To be had: ", Text::list(voters), "."],
        };
        if zoo.keeper.from == from {
            note.text = note.text.and(" The Keeper's path needs none.");
        }
        note
    }
}
