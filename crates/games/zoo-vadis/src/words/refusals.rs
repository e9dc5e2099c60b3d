//! Each refusal names the rule behind it.

use super::phrases::{ability, count, exhibit, pattern, route, space};
use crate::rules::fault::Fault;
use baize_pieces::{Text, text};

pub fn refusal(fault: Fault) -> Text {
    use Fault::*;
    let sentence = match fault {
        WaitingFor(seat) => return text!["It is for ", seat, " to speak now."],
        NotAnEntrance(to) => {
            return text![
                "New animals enter by the bottom row, not in ",
                exhibit(to),
                "."
            ];
        }
        NoSuchExhibit(to) => return text!["This board has no exhibit ", exhibit(to), "."],
        NoPath(path) => {
            return text![
                "No path leads ",
                route(path),
                ". Figures move one step up at a time."
            ];
        }
        NoTunnel(path) => return text!["No tunnel leads ", route(path), "."],
        NoSpace(path) => {
            return text![
                "The Keeper stands only on laurel spaces, and ",
                space(path),
                " has none."
            ];
        }
        NoAnimal(from) => return text!["The mover has no animal in ", exhibit(from), "."],
        NoPeacock(from) => return text!["There is no peacock in ", exhibit(from), "."],
        Full(to) => return text!["There is not enough room in ", exhibit(to), "."],
        Avoided(avoided) => {
            return text![
                "A deal binds the mover not to ",
                pattern(avoided),
                " this turn."
            ];
        }
        NotInGame(species) => return text!["Nobody is playing the ", species.name(), "."],
        TilesUsed(owner) => return text![owner, " has no tile ready."],
        Pointless(species) => {
            return text![
                "The ",
                species.name(),
                " would change nothing here: its tile ",
                ability(species),
                "."
            ];
        }
        NotLent(owner) => return text![owner, " has not agreed to lend a tile for this move."],
        ShortOfVotes(votes) => {
            return text![
                "This move is ",
                count(votes, "vote"),
                " short of a majority."
            ];
        }
        NoSuchVotes(seat) => {
            return text![
                seat,
                " does not have that many votes: it is one for each animal in the exhibit being left."
            ];
        }
        TileNotWanted(seat) => return text!["This move does not use ", seat, "'s ability."],
        AlreadyLent(seat) => return text![seat, " has already lent a tile for this move."],
        Withholding(seat) => {
            return text![
                seat,
                " cannot both back a move and withhold support in one turn."
            ];
        }

        GameOver => "The game is over.",
        NoSuchSeat => "Nobody sits in that seat.",
        AnswerFirst => "Answer the offer first: accept, decline or counter.",
        NothingToAnswer => "No offer is open. An offer lapses once it has been answered.",
        OpenFirst => {
            "Announce a move or call the floor first, so that the others have a chance to deal."
        }
        FloorOnly => "It is not your turn: you may make one offer, or pass.",
        MoverCannotPass => "You cannot pass on your own turn.",
        AlreadyActed => "You have taken your action; only the bonus is left.",
        AlreadyAnnounced => "You have already announced that move this turn.",
        NoFloorRoundsLeft => "The table has been heard four times this turn, which is the limit.",
        NoThreadsLeft => "You have started as many deals as one turn allows.",
        ThreadFull => {
            "This is the fourth offer between you, so it can only be accepted or declined."
        }

        NoReserve => "All of the mover's animals are already in the zoo.",
        NoPassenger => {
            "The Rhino needs a passenger in the same exhibit: a peacock or, with an animal, another of the mover's."
        }
        PeacockBarred => "In this game peacocks may not enter the Star Exhibit.",
        KeeperStays => "The Keeper must go to a different laurel space.",
        NoAbilities => "This game is played without abilities.",
        OwnTile => "A player's own tile is only for lending to others.",
        SurplusVotes => "That is more votes than the move needs.",
        BribeTooSmall => "A peacock wants one token worth II or more.",
        TooFewPeacocks => "There are not that many peacocks in the exhibit to bribe.",
        NoBonus => "There is no special token's bonus to use.",
        WrongBonus => "That special token gives a different bonus.",
        NoTileToRecover => "There is no used tile to recover.",

        OfferToSelf => "A deal takes two players.",
        CounterElsewhere => "A counter-offer goes to the player who made the offer.",
        EmptyOffer => "An offer needs at least one term.",
        TooManyTerms => "Each side of an offer has at most four terms.",
        RepeatedTerm => "Only tokens, things to avoid and promises may appear twice on one side.",
        BadAmount => "An amount is a whole number from 1 to 192.",
        BadToken => "A token that is handed over by name is worth II to V.",
        BadPromise => "A promise lasts one to three rounds.",
        TooManyPromises => "One player can have at most three open promises to another.",
        OnlyMoverGives => {
            "Only the player whose turn it is can bind this turn's move. Others can make a promise."
        }
        OnlyToMover => "Votes and tiles go only to the player whose turn it is.",
        MoverCannotWithhold => "The player whose turn it is has no support to withhold.",
        NotAtBonus => "The move has been made, so there is nothing left to back or to block.",
        NeedsMotion => "Say which move these terms are for.",
        IdleMotion => "None of these terms depends on the move that the offer names.",
        NotAnnounced => "That move has not been announced this turn.",
        AlreadyDeclined => "That very offer has been declined this turn. Change something.",
        BonusAlreadyFixed => "An earlier deal has settled how that bonus is used.",
        NoActionLeft => "That would leave the mover with no action that they could take unaided.",

        LacksToken => "You do not have the token for that.",
        CannotAfford => "You do not have that many laurels.",
        NoExactChange => {
            "Your tokens cannot make that amount exactly, and this game gives no change."
        }
        CannotCoverPledges => "You could not pay all that you would owe when the move is made.",
        WouldLoseBonus => "Paying would cost you the special token whose bonus is part of a deal.",
    };
    sentence.into()
}
