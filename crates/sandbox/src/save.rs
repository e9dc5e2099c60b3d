//! A sandbox as the `position` of an ordinary save.

use crate::{Contents, HandOfCards, Sandbox, TableSize, limits, mend};
use baize_pieces::{Guide, Pile, Seat, Text};
use baize_rules::{Json, Player, Problem, Save, Setup};
use serde::{Deserialize, Serialize};

const REVISION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    table: Stored,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Stored>,
    /// The game whose box the pieces are from.
    #[serde(default, rename = "box", skip_serializing_if = "Option::is_none")]
    game: Option<Setup>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    door: Option<Json>,
    #[serde(default)]
    at_screen: Seat,
    #[serde(default)]
    draws: u64,
    #[serde(default)]
    log: Vec<Text>,
}

/// Piles stay text until each is read, so that a fault can be put down to its piece.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stored {
    size: TableSize,
    lively: bool,
    piles: Vec<Json>,
    hands: Vec<HandOfCards>,
    guides: Vec<Guide>,
}

impl Stored {
    fn of(contents: &Contents) -> Self {
        Self {
            size: contents.size,
            lively: contents.is_lively,
            piles: contents
                .piles
                .iter()
                .map(|loose| Json::of(&loose.pile))
                .collect(),
            hands: contents.hands.clone(),
            guides: contents.guides.clone(),
        }
    }
}

fn read_pile(json: &Json, number: usize) -> Result<Pile, Problem> {
    #[derive(Deserialize)]
    struct Names {
        items: Vec<Name>,
    }
    #[derive(Deserialize)]
    struct Name {
        name: String,
    }

    json.parse().map_err(|problem| {
        let top = json
            .parse::<Names>()
            .ok()
            .and_then(|mut names| names.items.pop());
        let name = top.map_or(String::new(), |top| format!(", {:?},", top.name));
        problem.after(format!("Pile {number}{name} cannot be read"))
    })
}

impl Sandbox {
    pub fn save(&self) -> Save {
        let game = self.kit.game().map(|game| game.setup_with_tables());
        let position = Position {
            table: Stored::of(&self.contents),
            start: self.start.as_ref().map(Stored::of),
            game,
            door: self.door.as_ref().map(Json::of),
            at_screen: self.at_screen,
            draws: self.draws,
            log: self.log.clone(),
        };
        let players = self.players[..self.contents.hands.len()].to_vec();
        let mut save = Save::new(
            &Setup::new(Self::ID, 0),
            REVISION,
            players,
            Json::of(&position),
        );
        save.seed = self.seed;
        save
    }

    /// Its save, with the players' pictures and models.
    pub fn bundle(&self) -> baize_media::Bundle {
        let (save, library) = (self.save(), self.kit.library().clone());
        baize_media::Bundle { save, library }
    }

    /// Makes the table as it lies what Reset restores, and gives a save of it to start afresh from.
    pub fn save_set_up(&mut self, name: &str) -> Result<Save, Problem> {
        let name = name.trim();
        if !(1..=crate::NAME_LIMIT).contains(&name.chars().count())
            || name.contains(char::is_control)
        {
            return Err(Problem::new(format!(
                "Give the set-up a name: one line of at most {} characters.",
                crate::NAME_LIMIT
            )));
        }
        self.start = Some(self.contents.clone());
        self.tell(Text::default());
        let mut set_up = Self::bare(self.kit.game().cloned(), &self.players, self.seed);
        (set_up.contents, set_up.start) = (self.contents.clone(), self.start.clone());
        let mut save = set_up.save();
        save.name = Some(name.into());
        Ok(save)
    }

    /// Also gives a sentence on whatever had to be mended.
    pub fn open(save: &Save) -> Result<(Self, Option<String>), Problem> {
        if save.revision > REVISION {
            return Err(Problem::new(
                "The table is from a newer version of Baize; update Baize to open it.",
            ));
        }
        Player::check_all(&save.players)?;
        let position: Position =
            (save.position.parse()).map_err(|problem| problem.after("The table cannot be read"))?;
        let game = position
            .game
            .as_ref()
            .map(baize_catalog::open)
            .transpose()?;
        let mut sandbox = Self::bare(game, &save.players, save.seed);
        let mut mended = Vec::new();
        let seats = save.players.len();
        if position.table.hands.len() > seats {
            return Err(Problem::new(format!(
                "The table has {} hands but {seats} players; put back the missing player.",
                position.table.hands.len()
            )));
        }
        sandbox.contents = sandbox.restored(position.table, seats, &mut mended)?;
        sandbox.start = match position.start {
            Some(start) => {
                let seats = start.hands.len().clamp(1, 8);
                Some(sandbox.restored(start, seats, &mut Vec::new())?)
            }
            None => sandbox
                .kit
                .game()
                .is_none()
                .then(|| sandbox.contents.clone()),
        };
        let door = position
            .door
            .map(|door| Save::from_bytes(door.as_str().as_bytes()));
        sandbox.door = door.transpose()?.map(Box::new);
        sandbox.at_screen = position.at_screen.min(Seat(seats as u8 - 1));
        (sandbox.draws, sandbox.log) = (position.draws, position.log);
        let more = match mended.len() {
            0 | 1 => String::new(),
            2 => " One more was mended.".into(),
            all => format!(" {} more were mended.", all - 1),
        };
        Ok((
            sandbox,
            mended.first().map(|first| format!("{first}{more}")),
        ))
    }

    fn restored(
        &mut self,
        mut stored: Stored,
        seats: usize,
        mended: &mut Vec<String>,
    ) -> Result<Contents, Problem> {
        limits::check_count(stored.piles.len())?;
        let piles = (1..)
            .zip(&stored.piles)
            .map(|(number, json)| read_pile(json, number));
        let piles = piles.collect::<Result<_, _>>()?;
        if let Some((number, fault)) = (1..)
            .zip(&stored.guides)
            .find_map(|(number, guide)| Some((number, mend::guide_fault(guide, seats)?)))
        {
            return Err(Problem::new(format!(
                "The table's guide {number} is impossible ({fault}); correct it or use another copy."
            )));
        }
        stored.hands.resize_with(seats, HandOfCards::default);
        let mut contents = Contents {
            piles: self.numbered(piles),
            hands: stored.hands,
            guides: stored.guides,
            size: stored.size,
            is_lively: stored.lively,
        };
        limits::check(&contents)?;
        for loose in &mut contents.piles {
            mended.extend(mend::pile(
                std::sync::Arc::make_mut(&mut loose.pile),
                &self.kit,
                stored.size,
            )?);
        }
        for item in contents.hands.iter_mut().flat_map(|hand| &mut hand.items) {
            mended.extend(mend::item(item, &self.kit)?);
        }
        Ok(contents)
    }

    /// A set-up that is played again must not shuffle and roll as it did before.
    pub fn reseed(&mut self, seed: baize_rules::Seed) {
        self.seed = seed;
    }
}
