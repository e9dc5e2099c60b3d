//! Why a move is good, for a hint.

use super::prospects::{Prospect, prospect};
use crate::components::Cells;
use crate::words::phrases::{self, count, list};
use crate::{Action, Item, View, WorldWonders};
use baize_pieces::Seat;

pub fn reason(game: &WorldWonders, view: &View, seat: Seat, action: &Action) -> String {
    match *action {
        Action::Place {
            item: Item::Wonder(_),
            ..
        } => "This wonder should pay well, and leaves room to build.",
        Action::Place { item, cells, .. } => return placing(game, view, seat, item, cells),
        Action::Pedestal { .. } => "It buys an early pick of the next round's market.",
        Action::Borrow => "The extra Gold buys more now than the loan will cost.",
        Action::Repay { .. } => "Nothing on sale is worth as much as clearing the loan.",
        Action::Expel { .. } => "It scores on the Expulsion track, and frees the Building.",
        Action::Destroy { .. } => "The nuggets are worth at least as much as the district.",
        Action::Pass => "Nothing left is worth nuggets or a loan.",
        Action::EndTurn => "Anything else can wait for the next turn.",
        Action::TakeNugget => "The next purchase can wait, so the nugget comes free.",
        Action::BuyAgain => "A rival could take the Monument first.",
        Action::Keep(_) => "This one is the easier to find a place for.",
        Action::Barbarian { .. } => "The Barbarian does the least harm there.",
        Action::Nugget(_) => "The nugget is least in the way there.",
    }
    .into()
}

fn placing(game: &WorldWonders, view: &View, seat: Seat, item: Item, cells: Cells) -> String {
    let (quote, player, before) = (
        game.quote(view, seat, item, cells),
        view.player(seat),
        game.ground(view, seat),
    );
    let mut after = before;
    after.add(item, cells);
    let is_enabled = |other: &Item| match *other {
        Item::Monument(id) if *other != item => {
            let is_ready =
                |ground| prospect(ground, game.components.monument(id), None) == Prospect::Ready;
            is_ready(&after) && !is_ready(&before)
        }
        _ => false,
    };
    let enabled = view
        .on_sale(seat)
        .find(is_enabled)
        .map(|other| phrases::item(&game.components, other));
    let older = player
        .buildings()
        .filter(|(_, piece)| piece.cells.overlaps(quote.closed));
    let closed = older.count() as u32 + u32::from(cells.overlaps(quote.closed));
    let (steps, nuggets) = (
        phrases::steps(player.markers, quote.markers),
        quote.collected.len() + u32::from(quote.reward),
    );
    let merits = [
        (
            matches!(item, Item::Monument(_)),
            "scores for a Monument".into(),
        ),
        (
            closed > 0,
            format!("closes {}", count(closed, "City District")),
        ),
        (
            !quote.reached.is_empty(),
            format!("reaches {}", count(quote.reached.len(), "Natural Resource")),
        ),
        (!steps.is_empty(), format!("gives {steps}")),
        (nuggets > 0, format!("earns {}", count(nuggets, "nugget"))),
        (
            enabled.is_some(),
            format!("makes a place for {}", enabled.unwrap_or_default()),
        ),
    ];
    let merits = list(
        merits
            .into_iter()
            .filter(|merit| merit.0)
            .map(|merit| merit.1),
    );
    if merits.is_empty() {
        "It prepares the ground for later Buildings.".into()
    } else {
        format!("It {merits}.")
    }
}
