//! A beam search over the rest of the seat's own round. Plans that have spent alike compete.

use super::outlook::{Deal, Goods, Outlook};
use super::prospects::{Wishes, prospect};
use super::{siting::best, sketch::Sketch};
use crate::components::Cells;
use crate::numbers::{EXPULSION_PRICE, LOAN, PEDESTAL_PRICE, REPAYMENT};
use crate::{Action, Item, Phase, Price, Set};
use baize_rules::Chance;

/// No plan goes on once it has spent this much.
const MOST_SPENT: usize = 12;

#[derive(Clone, Copy)]
pub struct Breadth {
    /// How many plans are kept for each amount spent. With none, only the next purchase is weighed.
    pub plans: usize,
    /// How many searches share the openings.
    pub parts: usize,
    /// How many places are tried for a piece.
    pub sites: usize,
    /// The most by which a purchase is misjudged, in points.
    pub blur: f32,
}

struct Plan<'a> {
    sketch: Sketch<'a>,
    worth: f32,
    spent: usize,
}

pub struct Search<'a> {
    outlook: &'a Outlook<'a>,
    breadth: Breadth,
    chance: Chance,
    /// By what they have spent.
    waiting: Vec<Vec<(f32, Box<Plan<'a>>)>>,
    /// Each way to begin, with the best result that it has led to.
    openings: Vec<(f32, Action)>,
}

impl<'a> Search<'a> {
    /// How the best plan begins, and its worth. Each part follows up its own share of the openings.
    pub fn run(
        outlook: &'a Outlook<'a>,
        breadth: Breadth,
        part: usize,
        chance: Chance,
    ) -> Option<(f32, Action)> {
        let waiting = (0..MOST_SPENT).map(|_| Vec::new()).collect();
        let mut search = Self {
            outlook,
            breadth,
            chance,
            waiting,
            openings: Vec::new(),
        };
        search.begin();
        search.narrow_to(part);
        for spent in 0..MOST_SPENT {
            let rivals = std::mem::take(&mut search.waiting[spent]);
            let mut seen = Vec::new();
            for plan in best(rivals, 3 * breadth.plans) {
                let key = (plan.sketch.ground.taken, plan.sketch.used, plan.sketch.gold);
                if seen.len() < breadth.plans && !seen.contains(&key) {
                    seen.push(key);
                    search.extend(&plan);
                }
            }
        }
        (search.openings.into_iter()).reduce(|best, next| if next.0 > best.0 { next } else { best })
    }

    /// Openings that buy the same thing stay together, so that parts seldom make the same plan.
    fn narrow_to(&mut self, part: usize) {
        let mut purchases = Vec::new();
        self.openings.retain(|&(_, action)| {
            let purchase = match action {
                Action::Place { item, .. } => Some(item),
                _ => None,
            };
            if !purchases.contains(&purchase) {
                purchases.push(purchase);
            }
            let place = purchases.iter().position(|&own| own == purchase);
            place.map(|place| place % self.breadth.parts) == Some(part)
        });
        for plans in &mut self.waiting {
            plans.retain(|(_, plan)| {
                self.openings
                    .iter()
                    .any(|own| Some(own.1) == plan.sketch.first)
            });
        }
    }

    fn begin(&mut self) {
        let Outlook {
            game, view, seat, ..
        } = *self.outlook;
        let sketch = Sketch::of(game, view.player(seat));
        let root = Plan {
            worth: self.outlook.worth(&sketch, &self.outlook.guide),
            sketch,
            spent: 0,
        };
        let (sketch, sites) = (&root.sketch, self.breadth.sites + 1);
        let (item, ways) = match view.phase {
            Phase::StartingRoad => {
                let sites = self.outlook.sites(
                    sketch,
                    Item::LongRoad,
                    Cells::NONE,
                    &Wishes::default(),
                    sites,
                );
                (
                    Item::LongRoad,
                    sites.into_iter().map(|cells| vec![cells]).collect(),
                )
            }
            Phase::ShortRoads { .. } => {
                let barred = game.surcharged(view, seat, &sketch.ground);
                (
                    Item::ShortRoad,
                    self.outlook
                        .sets(sketch, Set::after(view.laid(seat)), barred, sites),
                )
            }
            _ => {
                if game.judge(view, seat, &Action::Pass).is_ok() {
                    self.keep(
                        &root,
                        Sketch {
                            gold: 0,
                            first: Some(Action::Pass),
                            ..sketch.clone()
                        },
                        0,
                        0.0,
                    );
                }
                return self.extend(&root);
            }
        };
        for mut parts in ways {
            let mut after = sketch.clone();
            after.first = Some(Action::Place {
                item,
                cells: parts[0],
                nuggets: 0,
            });
            parts.extend(view.laid(seat).iter().map(|tile| tile.cells));
            after.build(item, &parts);
            self.keep(&root, after, 0, 0.0);
        }
    }

    /// Tries each deal as the plan's next step.
    fn extend(&mut self, plan: &Plan<'a>) {
        let (outlook, sketch) = (self.outlook, &plan.sketch);
        let (components, is_first) = (&outlook.game.components, sketch.first.is_none());
        let may_act_freely = !is_first || outlook.view.phase == Phase::Purchase;
        let may_borrow = may_act_freely && !sketch.has_loan;
        let funds = sketch
            .gold
            .saturating_add(sketch.nuggets)
            .saturating_add(if may_borrow { LOAN } else { 0 });
        let mut wishes = Wishes::default();
        for (_, deal) in outlook.unused(sketch) {
            if let Goods::Item(Item::Monument(id)) = deal.goods {
                prospect(&sketch.ground, components.monument(id), Some(&mut wishes));
            }
        }
        let (sites, surcharged) = (
            self.breadth.sites + usize::from(is_first),
            sketch.ground.surcharged(),
        );
        for (bit, deal) in outlook.unused(sketch) {
            let mut step =
                |price, parts: &[Cells]| self.step(plan, (bit, deal), price, parts, may_borrow);
            match deal.goods {
                Goods::Pedestal(_) => step(Price::plain(PEDESTAL_PRICE), &[]),
                Goods::Repayment if may_act_freely => step(Price::plain(REPAYMENT), &[]),
                Goods::Expulsion(_)
                    if may_act_freely && !(is_first && outlook.view.has_expelled) =>
                {
                    step(Price::plain(EXPULSION_PRICE), &[]);
                }
                Goods::Item(item @ Item::ShortRoad) => {
                    for parts in outlook.sets(sketch, Set::FULL, surcharged, sites.div_ceil(2)) {
                        step(Price::plain(components.price(item)), &parts);
                    }
                }
                Goods::Item(item) if components.price(item) <= funds => {
                    let is_monument = matches!(item, Item::Monument(_));
                    let base = if is_monument {
                        sketch.gold
                    } else {
                        components.price(item)
                    };
                    let can_pay_more = if is_monument {
                        sketch.nuggets > 0
                    } else {
                        funds > base
                    };
                    let barred = if can_pay_more {
                        Cells::NONE
                    } else {
                        surcharged
                    };
                    for cells in outlook.sites(sketch, item, barred, &wishes, sites) {
                        step(
                            Price {
                                base,
                                is_surcharged: cells.overlaps(surcharged),
                                is_monument,
                            },
                            &[cells],
                        );
                    }
                }
                _ => {}
            }
        }
    }

    /// Pays in Gold as far as it goes, or keeps 1 Gold back so as to stay in the round.
    fn step(
        &mut self,
        plan: &Plan<'a>,
        (bit, deal): (u32, &Deal),
        price: Price,
        parts: &[Cells],
        may_borrow: bool,
    ) {
        let (before, total) = (&plan.sketch, price.total());
        for kept in 0..=u8::from(!price.is_monument && total >= before.gold) {
            let borrows = price
                .payments(before.gold - kept, before.nuggets)
                .is_empty();
            let gold = before.gold + if borrows { LOAN } else { 0 };
            let Some(nuggets) = price.payments(gold - kept, before.nuggets).next() else {
                continue;
            };
            let is_repeat = kept == 1 && borrows && total == before.gold + 1 && before.nuggets == 0;
            if is_repeat || (borrows && (!may_borrow || price.is_monument)) {
                continue;
            }
            let mut after = before.clone();
            after.gold = gold - price.split(nuggets).gold;
            after.nuggets -= nuggets;
            after.has_loan |= borrows;
            after.used |= bit;
            after.banked += deal.points;
            let action = match deal.goods {
                Goods::Item(item) => {
                    after.build(item, parts);
                    Action::Place {
                        item,
                        cells: parts[0],
                        nuggets,
                    }
                }
                Goods::Pedestal(place) => Action::Pedestal { place, nuggets },
                Goods::Expulsion(building) => {
                    let piece =
                        self.outlook.view.player(self.outlook.seat).pieces[usize::from(building)];
                    after.ground.raided -= if piece.barbarians == 1 {
                        piece.cells
                    } else {
                        Cells::NONE
                    };
                    Action::Expel { building, nuggets }
                }
                Goods::Repayment => {
                    after.has_loan = false;
                    Action::Repay { nuggets }
                }
            };
            // A loan that only keeps the player in the round is still taken before the purchase.
            after
                .first
                .get_or_insert(if borrows { Action::Borrow } else { action });
            self.keep(
                plan,
                after,
                total.into(),
                if before.first.is_some() {
                    deal.contest
                        * (1.0
                            + self.outlook.weights.delay
                                * before.used.count_ones().saturating_sub(1) as f32)
                } else {
                    0.0
                },
            );
        }
    }

    /// Notes how a plan would end if it stopped here, and queues it if it can go on.
    fn keep(&mut self, from: &Plan, mut sketch: Sketch<'a>, spent: usize, contest: f32) {
        let outlook = self.outlook;
        let with_gold =
            |worth: f32, sketch: &Sketch| worth + outlook.weights.gold * f32::from(sketch.gold);
        let mut worth = outlook.worth(&sketch, &outlook.guide);
        let bargain = with_gold(worth, &sketch) - with_gold(from.worth, &from.sketch);
        let blur = self.breadth.blur * self.chance.below(1000) as f32 / 1000.0;
        let doubt = contest.min(1.0) * bargain.max(0.0) + blur;
        sketch.banked -= doubt;
        worth -= doubt;
        let promise = with_gold(worth, &sketch);
        let result = match (self.breadth.plans, outlook.end.rounds == 0.0) {
            (0, _) => promise,
            (_, true) => outlook.worth(&sketch, &outlook.end),
            (_, false) => worth,
        };
        match self
            .openings
            .iter_mut()
            .find(|own| Some(own.1) == sketch.first)
        {
            Some(opening) => opening.0 = opening.0.max(result),
            None => self
                .openings
                .extend(sketch.first.map(|first| (result, first))),
        }
        let spent = from.spent + spent;
        if sketch.gold > 0 && spent < MOST_SPENT {
            self.waiting[spent].push((
                promise,
                Box::new(Plan {
                    sketch,
                    worth,
                    spent,
                }),
            ));
        }
    }
}
