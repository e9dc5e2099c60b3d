//! Which effects of a pool resolve unasked, because no player could gain by delaying them.

use super::pending::Pending;
use super::table::Table;
use super::zoo::Zoo;
use crate::components::tracks::MAX_X_TOKENS;
use crate::components::*;

impl Zoo<'_> {
    /// The effect that comes next without a choice, if there is one.
    pub(super) fn unasked(&self) -> Option<usize> {
        let pool = &self.table.pool;
        let ranked = (pool.iter().enumerate()).filter_map(|(at, it)| Some((self.haste(it)?, at)));
        let is_uniform = || pool.iter().all(|it| it.effect == pool[0].effect);
        ranked
            .min()
            .map(|(_, at)| at)
            .or_else(|| is_uniform().then_some(0))
    }

    /// The lowest goes first. None if the order may matter.
    fn haste(&self, pending: &Pending) -> Option<u8> {
        use Effect::*;
        let waits_for = |test: fn(Effect) -> bool| self.table.pool.iter().any(|it| test(it.effect));
        let (resource, amount) = match pending.effect {
            Gain(resource, amount) => (resource, amount),
            Worker | Camouflage | Helpful | Flock(_) | Charges(_) | Jumping(_) | Reef
            | Multiplier(Some(_)) => {
                return Some(0);
            }
            _ => return None,
        };
        let (now, is_counted) = (self.player.amount(resource), amount.measure().is_some());
        let passes = |limit: u8| now.saturating_add(self.value(amount)) > limit.into();
        let early = 25 + self.game.options.head_start;
        let is_lost = resource == Resource::Reputation
            && !self.is_upgraded(ActionKind::Cards)
            && passes(self.reputation_cap());
        // It would rule out sponsors for young zoos, which another gain may yet let the player market.
        let outgrows = resource == Resource::Appeal && now <= early.into() && passes(early);
        let may_matter = match resource {
            _ if is_counted && waits_for(may_change_zoo) => true,
            Resource::Money => false,
            Resource::Appeal | Resource::Conservation if waits_for(may_attack) => true,
            Resource::Appeal => outgrows && waits_for(may_change_zoo),
            Resource::Conservation => false,
            Resource::Reputation => is_lost && waits_for(may_change_zoo),
            Resource::XTokens => passes(MAX_X_TOKENS) && waits_for(|it| it == Trade),
        };
        let is_last = amount.measure() == Some(Measure::Tally(Tally::AppealIncome));
        let is_late = is_lost || outgrows;
        (!may_matter)
            .then_some(1 + u8::from(is_counted) + 2 * u8::from(is_late) + 4 * u8::from(is_last))
    }
}

fn may_attack(effect: Effect) -> bool {
    effect.is_attack() || effect == Effect::Symbiosis
}

/// Whether it could lead to a new building, card, icon or upgrade.
fn may_change_zoo(effect: Effect) -> bool {
    use Effect::*;
    matches!(
        effect,
        Upgrade
            | UpgradeOrWorker
            | Free(_)
            | FreeHouse
            | Place(_)
            | Posturing(_)
            | Grow
            | CutDown
            | Relocate(_)
            | MoveIn(_)
            | PartnerZoo
            | University
            | Marketing
            | ChargedMarketing
            | Expedition
            | Glide(_)
            | GlideReward
            | Symbiosis
            | CopyBonus
            | Milestone(_)
            | Surplus
            | Pouch(_)
            | Donate
            | Publish(_)
    )
}

impl Table {
    /// The effect of the pool to `Resolve` for a player who has no preference: upgrades, reputation,
    /// attacks, fixed gains, changes to the zoo, counted gains, and last whatever ends undo.
    pub fn usual_next(&self) -> u8 {
        let rank = |effect: Effect| match effect {
            Effect::Upgrade | Effect::UpgradeOrWorker => 0,
            Effect::Gain(Resource::Reputation, _) => 1,
            _ if may_attack(effect) => 2,
            Effect::Gain(_, Amount::Fixed(_)) => 3,
            _ if may_change_zoo(effect) => 4,
            Effect::Gain(Resource::Money, _) => 6,
            Effect::Gain(..) => 5,
            _ => 7,
        };
        (0..=u8::MAX)
            .zip(&self.pool)
            .min_by_key(|(_, it)| rank(it.effect))
            .map_or(0, |(at, _)| at)
    }
}
