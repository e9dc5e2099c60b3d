//! Who holds a feature or a temple, and what it is worth.

use super::phrases::{self, count};
use crate::components::Kind;
use crate::rules::features::FeatureId;
use crate::rules::position::Phase;
use crate::rules::scoring::{COMPLETE_TEMPLE, UNFINISHED_TEMPLE};
use crate::rules::sets::{Crowd, TileIndex};
use crate::table::Scene;
use baize_pieces::{SeatSet, Text, text};

fn holders(crowd: Crowd, nobody: &str) -> Text {
    let leaders = crowd.leaders();
    let verdict = match leaders.len() {
        0 => return nobody.into(),
        1 if crowd.present().len() == 1 => return text![Text::list(leaders.iter()), " holds it."],
        1 => " holds it: ",
        _ => " share it: ",
    };
    text![
        Text::list(leaders.iter()),
        verdict,
        phrases::crowd(crowd),
        "."
    ]
}

/// `paid` is who has scored it already.
pub fn feature_help(scene: Scene, id: FeatureId, paid: SeatSet) -> Text {
    let Scene { game, state, map } = scene;
    let feature = &map[id];
    let (contents, over) = (phrases::contents(feature), state.phase == Phase::Over);
    let (complete, unfinished) = (game.worth(feature, true), game.worth(feature, false));
    if !paid.is_empty() && feature.is_complete() {
        return text![
            format!("It has {contents}, and was worth {complete}. "),
            Text::list(paid.iter()),
            " scored it."
        ];
    }
    let worth = match feature.kind {
        _ if feature.is_complete() => format!("Complete, it is worth {complete}."),
        _ if over => format!("At the end it was worth {unfinished}."),
        Kind::Field => format!(
            "As it stands it is worth {unfinished} at the end: 2 for each sheep that no wolf takes."
        ),
        _ if complete == unfinished => {
            format!("As it stands it is worth {complete}, completed or not.")
        }
        _ => format!(
            "As it stands it is worth {complete} if completed, or {unfinished} if still unfinished at the end."
        ),
    };
    let mut help = text![
        format!("It has {contents}. {worth} "),
        holders(feature.crowd, "Nobody holds it.")
    ];
    let always = game.options.prophet_doubles_unfinished;
    for seat in game.prophets_on(map, id).iter() {
        let effect = match (
            feature.crowd.leaders().contains(seat),
            always || feature.is_complete(),
        ) {
            (false, _) => "'s prophet is outnumbered, so it doubles nothing.",
            (true, true) => "'s prophet doubles their points.",
            (true, false) if over => "'s prophet doubles nothing in an unfinished city.",
            (true, false) => "'s prophet doubles their points if it is completed.",
        };
        help = text![help, " ", seat, effect];
    }
    help
}

pub fn temple_help(scene: Scene, tile: TileIndex, paid: SeatSet) -> Text {
    let Scene { game, state, map } = scene;
    let missing = 5 - map.cross(tile).count();
    let points = if missing == 0 {
        COMPLETE_TEMPLE
    } else {
        UNFINISHED_TEMPLE
    };
    if !paid.is_empty() {
        return text![Text::list(paid.iter()), format!(" scored {points} for it.")];
    }
    let waits = game.temple_waits(map, tile);

    if state.phase == Phase::Over || game.temple_is_scored(state, tile) {
        return "Nobody was around it when it was scored.".into();
    }
    let when = match (missing, waits) {
        (0, true) => format!("It is complete, and pays {points} at the end"),
        (0, false) => format!(
            "It is complete, and pays {points} once this turn's roads and cities are cleared"
        ),
        _ => format!(
            "It pays {COMPLETE_TEMPLE}{} with {} beside it, or {points} at the end if unfinished",
            if game.options.temples_at_end {
                " at the end"
            } else {
                ""
            },
            count(missing as i64, "more tile")
        ),
    };
    text![
        when,
        ", to whoever has the most pieces on its tile and the four beside it. ",
        holders(map.crowd_on_cross(tile), "Nobody is there yet.")
    ]
}
