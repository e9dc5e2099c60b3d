//! Whether an action is legal, and if not, why.

use super::numbers::{EXPULSION_PRICE, PEDESTAL_PRICE, REPAYMENT};
use super::{price::Price, quote::Check};
use crate::components::{Cells, Wonder};
use crate::{Action, Item, Phase, Player, Token, View, WorldWonders};
use baize_rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotAsked,
    /// Something else is asked for.
    NotNow(Phase),
    NotOnSale(Item),
    /// The first requirement that a placement on this seat's map fails.
    Unmet(Seat, Item, Check),
    TooDear(Price),
    /// It can be paid, but not with that many nuggets.
    WrongMix(Price),
    PedestalGone,
    HasPedestal,
    HasLoan,
    NoLoan,
    LoanTooNew,
    NoBarbarian,
    HasExpelled,
    NoFuji,
    NotBesideFuji,
    RaidedRuin,
    MustBuy,
    NotYourCard,
    /// With the cells of those that are tied.
    NotTied(Seat, Cells),
}

impl Fault {
    /// The cells to light up, and whose map they are on.
    pub fn culprits(&self) -> Option<(Seat, Cells)> {
        match *self {
            Self::Unmet(seat, _, check) => Some((seat, check.cells)),
            Self::NotTied(seat, cells) => Some((seat, cells)),
            _ => None,
        }
    }
}

fn unless(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

fn pays(player: &Player, price: Price, nuggets: u8) -> Result<(), Fault> {
    unless(player.can_pay(price), Fault::TooDear(price))?;
    unless(
        player.payments(price).contains(&nuggets),
        Fault::WrongMix(price),
    )
}

impl WorldWonders {
    /// [`baize_rules::Game::check`], which needs nothing that is face down.
    pub fn judge(&self, view: &View, seat: Seat, action: &Action) -> Result<(), Fault> {
        unless(view.asked() == Some(seat), Fault::NotAsked)?;
        let (player, phase) = (view.player(seat), view.phase);
        let during = |is_time: bool| unless(is_time, Fault::NotNow(phase));
        let is_buying = matches!(phase, Phase::Purchase | Phase::ExtraPurchase);
        let is_free = matches!(phase, Phase::Purchase | Phase::Afterwards);
        let is_tie = |wanted| matches!(phase, Phase::Tie { token, .. } if token == wanted);
        let tied = || self.tied(view);
        let not_tied = || Fault::NotTied(seat, tied().into_iter().map(|target| target.1).collect());
        match *action {
            Action::Place {
                item,
                cells,
                nuggets,
            } => {
                if !view.on_offer().contains(&item) {
                    let is_gone =
                        is_buying || (phase == Phase::Draft && matches!(item, Item::Wonder(_)));
                    return Err(if is_gone {
                        Fault::NotOnSale(item)
                    } else {
                        Fault::NotNow(phase)
                    });
                }
                let mut checks = self.checks(view, seat, item, cells).into_iter();
                if let Some(check) = checks.find(|check| !check.is_met) {
                    return Err(Fault::Unmet(seat, item, check));
                }
                pays(
                    player,
                    self.price_on(view, seat, &self.ground(view, seat), item, cells),
                    nuggets,
                )
            }
            Action::Pedestal { place, nuggets } => {
                during(is_buying)?;
                let is_unsold =
                    matches!(place, 1 | 2) && view.pedestals[usize::from(place) - 1].is_none();
                unless(is_unsold && !self.options.is_solo(), Fault::PedestalGone)?;
                unless(!view.pedestals.contains(&Some(seat)), Fault::HasPedestal)?;
                pays(player, Price::plain(PEDESTAL_PRICE), nuggets)
            }
            Action::Borrow => during(is_free).and(unless(player.loan.is_none(), Fault::HasLoan)),
            Action::Repay { nuggets } => {
                during(is_free)?;
                unless(
                    player.loan.ok_or(Fault::NoLoan)? < view.round,
                    Fault::LoanTooNew,
                )?;
                pays(player, Price::plain(REPAYMENT), nuggets)
            }
            Action::Expel { building, nuggets } => {
                during(is_free)?;
                let piece = player.pieces.get(usize::from(building));
                unless(
                    piece.is_some_and(|piece| piece.barbarians > 0),
                    Fault::NoBarbarian,
                )?;
                unless(!view.has_expelled, Fault::HasExpelled)?;
                pays(player, Price::plain(EXPULSION_PRICE), nuggets)
            }
            Action::Destroy { building } => during(is_free).and(self.destroys(player, building)),
            Action::Pass => {
                during(phase == Phase::Purchase)?;
                unless(!self.must_buy(view, seat), Fault::MustBuy)
            }
            Action::EndTurn => during(phase == Phase::Afterwards),
            Action::TakeNugget | Action::BuyAgain => during(phase == Phase::Everest),
            Action::Keep(card) => {
                during(phase == Phase::Europe)?;
                unless(player.europe.contains(&card), Fault::NotYourCard)
            }
            Action::Barbarian { .. } | Action::Nugget(_) => {
                let is_nugget = matches!(action, Action::Nugget(_));
                during(is_tie(if is_nugget {
                    Token::Nugget
                } else {
                    Token::Barbarian
                }))?;
                tied()
                    .iter()
                    .find(|target| target.0 == *action)
                    .map(drop)
                    .ok_or_else(not_tied)
            }
        }
    }

    fn destroys(&self, player: &Player, building: u8) -> Result<(), Fault> {
        let has_fuji = player.wonder() == Some(Wonder::Fuji);
        unless(
            has_fuji && !self.components.is_spent(Wonder::Fuji, player.activations),
            Fault::NoFuji,
        )?;
        let piece = (player.pieces.get(usize::from(building)))
            .filter(|piece| piece.building().is_some())
            .filter(|piece| piece.cells.beside().overlaps(player.pieces[0].cells))
            .ok_or(Fault::NotBesideFuji)?;
        unless(piece.barbarians == 0, Fault::RaidedRuin)
    }
}
