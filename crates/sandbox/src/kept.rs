//! Pieces that are kept in the chest, to be brought to other tables.

use crate::{Kit, NAME_LIMIT, PileId, Sandbox, survey::shifted};
use baize_catalog::AnyGame;
use baize_chest::Chest;
use baize_pieces::{Bounds, Item, Key, Pile};
use baize_rules::{Json, Problem, Save, Setup};
use serde::{Deserialize, Serialize};
use std::sync::{Mutex, PoisonError};

const REVISION: u32 = 1;
/// The key of a piece from another table's box is this, then its game and its own key as JSON.
const LENT: &str = "box/";
const MOST_LENDERS: usize = 16;

/// The `position` of a save whose `game` is [`Kept::ID`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    /// About their own middle. Each key of a game's says which game it is.
    piles: Vec<Pile>,
}

impl Kept {
    pub const ID: &str = "chest";

    pub fn open(save: &Save) -> Result<Self, Problem> {
        if save.revision > REVISION {
            return Err(Problem::new(
                "It is from a newer version of Baize; update Baize to use it.",
            ));
        }
        save.position.parse()
    }

    /// As they are for a table. Pieces of its own game are like those in its box again.
    pub fn piles(&self, kit: &Kit) -> Vec<Pile> {
        let (mut piles, own) = (self.piles.clone(), kit.game().map(lender));
        rekey(&mut piles, &|key| {
            lent(key)
                .filter(|(setup, _)| Some(setup) == own.as_ref())
                .map(|(_, key)| key)
        });
        piles
    }

    /// What it is shown by: the top of its largest stack.
    pub fn emblem(&self) -> Option<&Item> {
        let largest = self.piles.iter().rev().max_by_key(|pile| pile.items.len());
        largest?.items.last()
    }
}

impl Sandbox {
    /// Copies some piles, with whatever is in them, into a save of their own.
    pub fn keep(&self, name: &str, piles: &[PileId]) -> Result<Save, Problem> {
        let name = name.trim();
        if !(1..=NAME_LIMIT).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(Problem::new(format!(
                "Give it a name: one line of at most {NAME_LIMIT} characters."
            )));
        }
        let wanted: std::collections::HashSet<_> = piles.iter().collect();
        let chosen = self
            .contents
            .piles
            .iter()
            .filter(|loose| wanted.contains(&loose.id));
        let mut piles: Vec<Pile> = chosen.map(|loose| Pile::clone(&loose.pile)).collect();
        let bounds = Bounds::around(piles.iter().map(|pile| pile.pose.at))
            .ok_or_else(|| Problem::new("That piece is no longer on the table."))?;
        for pile in &mut piles {
            (pile.pose.at, pile.height) =
                (shifted(pile.pose.at, bounds.centre().map(|v| -v)), None);
        }
        if let Some(setup) = self.kit.game().map(lender) {
            rekey(&mut piles, &|key| {
                let is_games =
                    !(baize_media::is_own(key) || Chest::has(key) || lent(key).is_some());
                is_games.then(|| format!("{LENT}{}", Json::of(&(&setup, key)).as_str()).into())
            });
        }
        let (players, position) = (self.players[..1].to_vec(), Json::of(&Kept { piles }));
        let mut save = Save::new(&Setup::new(Kept::ID, 0), REVISION, players, position);
        save.name = Some(name.into());
        Ok(save)
    }
}

/// Corrected tables and scans are too long to go in every key, so a lent piece looks as the built-in one does.
fn lender(game: &AnyGame) -> Setup {
    Setup {
        tables: Default::default(),
        scans: Default::default(),
        ..game.setup().clone()
    }
}

fn lent(key: &Key) -> Option<(Setup, Key)> {
    serde_json::from_str(key.as_str().strip_prefix(LENT)?).ok()
}

fn rekey(piles: &mut [Pile], new: &impl Fn(&Key) -> Option<Key>) {
    let mut waiting: Vec<&mut Item> = piles.iter_mut().flat_map(|pile| &mut pile.items).collect();
    while let Some(item) = waiting.pop() {
        for key in [&mut item.model]
            .into_iter()
            .chain(&mut item.face)
            .chain(&mut item.back)
        {
            if let Some(changed) = new(key) {
                *key = changed;
            }
        }
        waiting.extend(item.inside.iter_mut().chain(&mut item.states));
    }
}

/// The games that have lent pieces to a table.
#[derive(Default)]
pub(crate) struct Lenders(Mutex<Vec<(Setup, AnyGame)>>);

impl Lenders {
    pub fn find(&self, key: &Key) -> Option<(AnyGame, Key)> {
        let (setup, key) = lent(key).filter(|(setup, _)| setup.tables.is_empty())?;
        let mut games = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, game)) = games.iter().find(|(own, _)| *own == setup) {
            return Some((game.clone(), key));
        }
        let game = baize_catalog::open(&setup).ok()?;
        games.truncate(MOST_LENDERS - 1);
        games.insert(0, (setup, game.clone()));
        Some((game, key))
    }
}
