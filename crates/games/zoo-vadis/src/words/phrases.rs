//! Words for places, motions, terms, offers and promises. What is done is put as "move the
//! Keeper", to follow "to" or "will".

use crate::components::{Exhibit, Path, Species, Token};
use crate::{Bonus, Motion, Offer, Passenger, Pattern, Promise, Step, Term, Tokens, Why};
use baize_pieces::{Seat, Text, text};

pub use baize_pieces::count;

pub fn exhibit(exhibit: Exhibit) -> String {
    if exhibit == Exhibit::STAR {
        "the Star Exhibit".to_owned()
    } else {
        exhibit.to_string()
    }
}

pub fn route(path: Path) -> String {
    format!("from {} to {}", exhibit(path.from), exhibit(path.to))
}

pub fn space(path: Path) -> String {
    format!("the path {}", route(path))
}

/// "a III".
pub fn token_worth(value: u8) -> String {
    match ["I", "II", "III", "IV", "V"].get(usize::from(value).wrapping_sub(1)) {
        Some(numeral) => format!("a {numeral}"),
        None => format!("a token worth {value}"),
    }
}

pub fn token(token: Token) -> String {
    let bonus = match token {
        Token::Keeper => " with the Keeper on it",
        Token::Peacock => " with a peacock on it",
        Token::Recover => " with a tile on it",
        _ => "",
    };
    token_worth(token.value()) + bonus
}

pub fn tokens(tokens: Tokens) -> Text {
    Text::list(tokens.values().map(token_worth))
}

/// What a species' tile lets the mover do.
pub fn ability(species: Species) -> &'static str {
    match species {
        Species::Armadillo => "takes an advancing figure through a tunnel",
        Species::Crocodile => "collects the token under the Keeper on the path taken",
        Species::Hyena => "moves the Keeper just before a figure is added or advanced",
        Species::Ibis => "lets one figure too many into a full exhibit",
        Species::Marmoset => "swaps the token being collected for another that is uncovered",
        Species::Rhino => "brings a second figure along with one that advances",
        Species::Tiger => "gives one missing vote in any exhibit",
    }
}

pub fn motion(motion: &Motion) -> Text {
    described(motion, ["add", "advance", "move"])
}

/// "advanced an animal from A2 to B1".
pub fn motion_made(motion: &Motion) -> Text {
    described(motion, ["added", "advanced", "moved"])
}

fn described(motion: &Motion, [add, advance, shift]: [&str; 3]) -> Text {
    let step = match motion.step {
        Step::Add(to) => format!("{add} an animal to {}", exhibit(to)),
        Step::Animal(path) => format!("{advance} an animal {}", route(path)),
        Step::Peacock(path) => format!("{advance} a peacock {}", route(path)),
        Step::Keeper(path) => format!("{shift} the Keeper to {}", space(path)),
    };
    if motion.is_plain() {
        return step.into();
    }
    let passenger = |who| match (who, motion.step) {
        (Passenger::Animal, _) => "a second animal",
        (Passenger::Peacock, Step::Peacock(_)) => "a second peacock",
        (Passenger::Peacock, _) => "a peacock",
    };
    let aids = [
        (motion.hyena).map(|path| format!("the Hyena luring the Keeper to {}", space(path))),
        (motion.armadillo).then(|| "the Armadillo opening the tunnel".to_owned()),
        (motion.rhino).map(|who| format!("the Rhino bringing {}", passenger(who))),
        (motion.ibis).then(|| "the Ibis making room".to_owned()),
        (motion.crocodile).then(|| "the Crocodile reaching under the Keeper".to_owned()),
        (motion.marmoset).map(|path| format!("the Marmoset fetching the token on {}", space(path))),
    ];
    text![step, " (", Text::list(aids.into_iter().flatten()), ")"]
}

pub fn bonus(bonus: Bonus) -> Text {
    match bonus.motion() {
        Some(moved) => text!["use the bonus to ", motion(&moved)],
        None if bonus == Bonus::Recover => "use the bonus to recover a tile".into(),
        None => "leave the bonus unused".into(),
    }
}

pub fn pattern(pattern: Pattern) -> String {
    match pattern {
        Pattern::MoveKeeper => "move the Keeper".to_owned(),
        Pattern::KeeperTo(path) => format!("move the Keeper to {}", space(path)),
        Pattern::Enter(to) => format!("put a figure in {}", exhibit(to)),
    }
}

/// To follow "a promise": "to pay 2 laurels", "not to move the Keeper".
pub fn promise(promise: Promise) -> String {
    match promise {
        Promise::WillVote {
            exhibit: place,
            votes,
        } => {
            let place = place.map_or("any exhibit".to_owned(), exhibit);
            format!("to give {} in {place}", count(votes, "vote"))
        }
        Promise::WillLend => "to lend a tile".to_owned(),
        Promise::WillPay(amount) => format!("to pay {}", count(amount, "laurel")),
        Promise::WillPlaceKeeper(path) => format!("to move the Keeper to {}", space(path)),
        Promise::WillAvoid(avoided) => format!("not to {}", pattern(avoided)),
    }
}

/// To follow its giver's name: "pays 2 laurels now".
pub fn term(term: Term) -> Text {
    match term {
        Term::Pay(amount) => text!["pays ", count(amount, "laurel"), " now"],
        Term::Give(value) => text!["hands over ", token_worth(value)],
        Term::Vote(votes) => text!["gives ", count(votes, "vote")],
        Term::Lend => text!["lends a tile"],
        Term::PayOnMove(amount) => text!["pays ", count(amount, "laurel"), " if the move is made"],
        Term::UseBonus(choice) => text!["will ", bonus(choice)],
        Term::Do(Tokens::NONE) => text!["makes the move at once"],
        Term::Do(bribes) => text!["makes the move at once, bribing with ", tokens(bribes)],
        Term::DoBonus(choice) => text!["will ", bonus(choice), " at once"],
        Term::Avoid(avoided) => text!["will not ", pattern(avoided), " this turn"],
        Term::Withhold => text!["gives no vote or tile this turn"],
        Term::Promise { what, rounds } => {
            let during = if matches!(what, Promise::WillAvoid(_)) {
                " for "
            } else {
                " within "
            };
            text!["promises ", promise(what), during, count(rounds, "round")]
        }
    }
}

/// Who gives what, and for which motion unless that is `understood`.
pub fn offer(from: Seat, offer: &Offer, understood: Option<&Motion>) -> Text {
    let sides = offer
        .sides(from)
        .into_iter()
        .filter(|(.., terms)| !terms.is_empty());
    let sides = sides
        .map(|(giver, _, terms)| text![giver, " ", Text::list(terms.iter().copied().map(term))]);
    let terms = sides
        .reduce(|first, second| text![first, ", and ", second])
        .unwrap_or_default();
    match offer.motion.filter(|named| Some(named) != understood) {
        Some(named) => text![terms, "; the move is to ", motion(&named)],
        None => terms,
    }
}

pub fn remark(why: Why) -> &'static str {
    match why {
        Why::FairPrice => "That is fair.",
        Why::KeepingMyWord => "I gave my word.",
        Why::TooLittle => "It is worth more than that.",
        Why::TooDear => "That is too dear for me.",
        Why::YouLead => "You are too far ahead.",
        Why::YouWouldWin => "I will not hand you the game.",
        Why::YouBrokeYourWord => "You broke your word to me.",
        Why::BetterPlan => "I can do better without it.",
    }
}
