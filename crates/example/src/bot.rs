//! Step 3: the bots. They take what pays now, and the weaker ones have whims.

use crate::{Action, View, Windfall, words};
use baize_bots::{Ask, Bot, Level, Rated};
use baize_pieces::{Seat, Text, count};

impl Bot for Windfall {
    fn parts(&self, _level: Level) -> u16 {
        1
    }

    fn think(&self, view: &View, ask: &Ask, part: u16) -> Vec<Rated<Action>> {
        // The most points by which it may misjudge a tile.
        let whim = match ask.level {
            Level::Random | Level::Easy => 12.0,
            Level::Normal => 4.0,
            Level::Hard => 0.0,
        };
        let mut chance = ask.chance(part);
        let rate = |place| {
            let gain = self.gain(view, ask.seat, self.tile(view.at(place)));
            Rated {
                action: Action::Pick(place),
                value: f64::from(gain) + whim * f64::from(chance.below(100)) / 100.0,
            }
        };
        view.open_places().map(rate).collect()
    }

    fn reason(&self, view: &View, seat: Seat, &Action::Pick(place): &Action) -> Text {
        let tile = self.tile(view.at(place));
        let (fruit, gain) = (words::tile(tile), self.gain(view, seat, tile));
        match gain {
            0.. => format!("Picking {fruit} earns {}.", count(gain, "point")).into(),
            _ => format!("Picking {fruit} costs only {}.", count(-gain, "point")).into(),
        }
    }
}
