//! Trade cards.

use crate::scene::*;
use Resource::*;

fn market(options: &[(&str, &str)]) -> Scene {
    let mut scene = Scene::with(options);
    scene
        .hand(GREEN, "E5")
        .hand(RED, "W2")
        .hand(BLUE, "F1 X1")
        .reveal(GREEN, Card::Trade);
    scene
}

#[test]
fn the_owner_deals_with_players_and_the_bank() {
    let mut scene = market(&[]);
    scene.act(GREEN, offer(RED, "E1", "W1"));
    scene.refuse(
        RED,
        Action::Bank {
            give: Water,
            take: Food,
        },
        "Only the card's owner",
    );
    scene.refuse(RED, offer(BLUE, "W1", "F1"), "only with Green");
    scene.act(RED, offer(GREEN, "W1", "E2")).refuse(
        GREEN,
        offer(RED, "E1", "W1"),
        "accepted or declined",
    );
    scene.act(GREEN, Action::Accept).act(
        GREEN,
        Action::Bank {
            give: Energy,
            take: Food,
        },
    );
    assert_eq!(scene.act(GREEN, Action::Pass).slot(), 2);
    assert_eq!(scene.hands(), ["W1 E2", "F1 X1", "W1 F1 E1"]);
    scene.told("Red countered, offering 1 Water for 2 Energy.");
}

#[test]
fn offers_are_bounded() {
    let mut scene = market(&[]);
    scene.refuse(GREEN, offer(RED, "E1", "-"), "at least one card");
    scene.refuse(GREEN, offer(RED, "E2", "W1 E1"), "both sides");
    scene.refuse(GREEN, offer(RED, "E1", "F1"), "Red is short of 1 Food");
    scene.refuse(GREEN, offer(RED, "X1", "W1"), "You are short");
    scene.refuse(GREEN, offer(RED, "E5", "W1"), "at most 4");
    scene.refuse(GREEN, offer(GREEN, "E1", "W1"), "another player");
    scene.refuse(GREEN, offer(Seat(9), "E1", "W1"), "another player");
    for _ in 0..3 {
        scene
            .act(GREEN, offer(BLUE, "E1", "F1"))
            .act(BLUE, Action::Decline);
    }
    // A counter-offer does not count.
    scene
        .act(GREEN, offer(BLUE, "E1", "F1"))
        .act(BLUE, offer(GREEN, "F1", "E4"))
        .act(GREEN, Action::Decline);
    scene.refuse(GREEN, offer(BLUE, "E1", "F1"), "allows 4 offers");
    assert_eq!(scene.hands(), ["W2", "F1 X1", "E5"]);
    scene
        .act(
            GREEN,
            Action::Bank {
                give: Energy,
                take: Food,
            },
        )
        .act(GREEN, offer(RED, "E1", "W1"));
}

#[test]
fn the_bank_gives_another_resource_from_its_stock_for_a_pair() {
    let mut scene = market(&[]);
    scene.hand(RED, "W25").refuse(
        GREEN,
        Action::Bank {
            give: Energy,
            take: Water,
        },
        "bank is short",
    );
    scene.refuse(
        GREEN,
        Action::Bank {
            give: Energy,
            take: Energy,
        },
        "both sides",
    );
    scene.hand(GREEN, "E1").refuse(
        GREEN,
        Action::Bank {
            give: Energy,
            take: Food,
        },
        "short of 1 Energy",
    );
}

#[test]
fn the_number_of_offers_is_an_option() {
    let mut scene = market(&[("offers_per_opponent", "1")]);
    scene
        .act(GREEN, offer(RED, "E1", "W1"))
        .act(RED, Action::Accept);
    scene.refuse(GREEN, offer(RED, "E1", "W1"), "allows 1 offer ");
}

#[test]
fn gifts_are_an_option() {
    let mut scene = market(&[("allow_gifts", "on")]);
    scene.refuse(GREEN, offer(RED, "-", "-"), "at least one card");
    scene
        .act(GREEN, offer(RED, "E1", "-"))
        .act(RED, Action::Accept);
    scene
        .act(GREEN, offer(BLUE, "-", "X1"))
        .act(BLUE, Action::Accept);
    assert_eq!(scene.hands(), ["W2 E1", "F1", "E4 X1"]);
}

#[test]
fn an_owner_with_nothing_to_trade_is_not_asked() {
    assert_eq!(
        Scene::new()
            .hand(BLUE, "W3")
            .reveal(RED, Card::Trade)
            .slot(),
        2
    );
}
