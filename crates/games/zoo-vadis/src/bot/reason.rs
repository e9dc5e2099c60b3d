//! Why an action is good, in a line.

use crate::components::Exhibit;
use crate::rules::state::State;
use crate::words::phrases;
use crate::{Action, Bonus, Motion, Step, Why, ZooVadis};
use baize_pieces::{Seat, Text, text};

pub fn reason(game: &ZooVadis, state: &State, seat: Seat, action: &Action) -> Text {
    let remark = |why: &Option<Why>, otherwise| why.map_or(otherwise, phrases::remark).into();
    match action {
        Action::Announce(motion) | Action::Execute(motion, _) => purpose(game, state, seat, motion),
        Action::Bonus(Bonus::Recover) => "A ready tile can be sold again.".into(),
        Action::Bonus(bonus) => match bonus.motion() {
            Some(motion) => purpose(game, state, seat, &motion),
            None => "The bonus would help the others more.".into(),
        },
        Action::Offer(offer) if state.paid_off(seat, offer).is_some() => {
            "It keeps a promise.".into()
        }
        Action::Offer(offer) => match offer.motion {
            Some(motion) if seat == state.turn.mover => {
                text![
                    purpose(game, state, seat, &motion),
                    " It takes ",
                    offer.to,
                    "'s help."
                ]
            }
            Some(_) => "Better to earn from this move than to let someone else.".into(),
            None => "It is worth paying to stop this move.".into(),
        },
        Action::Accept(why) => remark(why, "The deal is better than going without."),
        Action::Decline(why) => remark(why, "The deal is worse than going without."),
        Action::Counter(_, why) => remark(why, "It would be worth it at this price."),
        Action::Pass => "There is no deal worth making now.".into(),
        Action::CallFloor | Action::Signal(_) => "It gives a chance to deal.".into(),
    }
}

fn purpose(game: &ZooVadis, state: &State, seat: Seat, motion: &Motion) -> Text {
    let mut zoo = state.zoo;
    let prize = zoo.prize(game.board(), motion);
    let is_outside = zoo.animals(Exhibit::STAR, seat) == 0;
    if game.check_motion(&zoo, seat, motion).is_ok() {
        zoo.shift(seat, motion);
    }
    match (motion.step, prize) {
        _ if zoo.is_star_full(game.board()) => {
            "It fills the Star Exhibit and ends the game.".into()
        }
        (Step::Animal(path), _) if path.to == Exhibit::STAR && is_outside => {
            "Only a player in the Star Exhibit can win.".into()
        }
        (_, Some((_, token))) => text!["It collects ", phrases::token(token), "."],
        (Step::Animal(_), _) => "It brings an animal nearer to the Star Exhibit.".into(),
        (Step::Add(to), _) if game.board().size(to) > 1 => {
            "An animal there can earn tokens and sell its vote.".into()
        }
        (Step::Add(_), _) => "An animal there needs no votes to move on.".into(),
        (Step::Peacock(_), _) if state.supply > 0 => "Moving a peacock earns a laurel.".into(),
        (Step::Peacock(_), _) => "The peacock is more use there.".into(),
        (Step::Keeper(space), _) if zoo.animals(space.from, seat) > 0 => {
            "The Keeper opens that path without a vote.".into()
        }
        (Step::Keeper(_), _) => "The Keeper is less help to the others there.".into(),
    }
}
