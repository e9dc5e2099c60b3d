//! The whole rules, as they stand with one game's options.

use crate::ArkOfTheCovenant;
use baize_rules::Topic;

fn topic(title: &str, picture: &str, paragraphs: &[&str]) -> Topic {
    Topic::new(title, paragraphs).pictured(picture)
}

pub fn reference(game: &ArkOfTheCovenant) -> Vec<Topic> {
    let options = game.options;
    let either = |option: bool, on, off| if option { on } else { off };
    let start = format!(
        "You build one map together from {} tiles, and claim parts of it with your {} followers and your prophet. The start tile is already down; the rest are drawn one at a time. The highest score at the end wins.",
        game.tile_count(),
        options.followers
    );
    vec![
        topic(
            "Your turn",
            "icon/tile",
            &[
                &start,
                "First lay the tile that you drew. Then do one of these, or nothing: put a follower on that tile, put your prophet on that tile, or move the Ark.",
                either(
                    options.temples_at_end,
                    "Last, every road and city that the tile completed is scored, and the next player draws.",
                    "Last, every road and city that the tile completed is scored, and after them every temple. Then the next player draws.",
                ),
            ],
        ),
        topic(
            "Laying a tile",
            "topic/tile",
            &[
                "Turn the tile as you like, and lay it so that it shares at least one whole side with the map. Every side that touches must match: city to city, road to road, field to field. You may leave holes.",
                "If the tile fits anywhere you must lay it. If it fits nowhere it leaves the game and you draw another.",
            ],
        ),
        topic(
            "Followers",
            "topic/score",
            &[
                "A follower goes on a road, city or field of the tile that you have just laid, and only if no piece stands anywhere on that whole road, city or field, not even your own.",
                "A later tile may join places that were claimed apart. Whoever then has the most pieces there takes all the points. Players who tie each take them all.",
                "Followers never move. They return to you when their road or city is scored, even if they were outnumbered, and can be used again from your next turn. You may claim a road or city with the very tile that completes it.",
            ],
        ),
        topic(
            "Roads",
            "topic/road",
            &[
                "A road stops at a junction, a city or a temple. It is complete when it has stopped at both ends, or closes into a ring.",
                either(
                    options.oases_end_only,
                    "A completed road scores 1 for each tile that it lies on. Its oases add nothing.",
                    "A completed road scores 1 for each tile that it lies on and 1 for each oasis beside it.",
                ),
            ],
        ),
        topic(
            "Cities",
            "topic/city",
            &[
                "A city is complete when it is walled all round and has no hole in it. It scores 2 for each tile that it lies on and 2 for each scroll in it.",
                either(
                    options.small_city,
                    "A city of just two tiles scores half: 1 for each tile and scroll.",
                    "The smallest city, of two tiles, scores 4.",
                ),
            ],
        ),
        topic(
            "The prophet",
            "topic/prophet",
            &[
                "Instead of a follower you may put down your prophet, but only in a city that has no piece in it. It counts as one piece.",
                "If that city is completed and you have or share the most pieces in it, your points for it are doubled. Win or lose, the prophet then leaves the game.",
                either(
                    options.prophet_doubles_unfinished,
                    "The prophet also doubles your points for a city that is unfinished at the end.",
                    "In a city that is never completed the prophet doubles nothing.",
                ),
            ],
        ),
        topic(
            "Temples",
            "topic/temple",
            &[
                "Nobody stands on a temple. It belongs to whoever has the most pieces on its cross: its own tile and the four that share a side with it. Pieces on roads, in cities and in fields all count; those on diagonal tiles do not.",
                either(
                    options.temples_at_end,
                    "A temple is complete when all five tiles of its cross are laid. Temples are scored only at the end: 7 for a complete one and 3 for an unfinished one.",
                    "A temple scores 7 when the last tile of its cross is laid. That turn's roads and cities are scored first, so pieces that have just gone home do not count.",
                ),
                "Players who tie each score in full. The pieces stay where they are, and may count for other temples too.",
            ],
        ),
        topic(
            "The Ark",
            "topic/ark",
            &[
                either(
                    options.ark_anywhere,
                    "Whoever completes the first city ends that turn by putting the Ark on any tile. That scores nothing.",
                    "Whoever completes the first city ends that turn by putting the Ark on a tile of that city. That scores nothing.",
                ),
                "From then on, instead of placing a piece, you may move the Ark 1 to 5 steps. Each step crosses a side onto another tile. It may turn corners, but may not come back to any tile in the same move, including the one that it started on.",
                "Every piece on a tile that the Ark enters scores 1 for its owner, whoever is moving it. The Ark moves before roads and cities are scored, so it can pay a follower who is about to go home.",
            ],
        ),
        topic(
            "Fields",
            "topic/field",
            &[
                "A field is open land, bounded by roads, cities and the edge of the map. It does not pass through corners.",
                "A follower in a field lies there for the rest of the game, and still counts for temples and the Ark.",
                "At the end each wolf takes one sheep from its field, and each sheep that is left scores 2. A field never scores less than nothing.",
            ],
        ),
        topic(
            "The end",
            "topic/score",
            &[
                "The game ends with the turn in which the pile runs out. Then, with every piece still in place, whoever has the most pieces on each of these scores it.",
                either(
                    options.temples_at_end,
                    "Each complete temple: 7. Each unfinished temple: 3.",
                    "Each unfinished temple: 3.",
                ),
                "Each unfinished road: 1 for each tile and oasis.",
                "Each unfinished city: 1 for each tile and scroll.",
                "Each field: 2 for each sheep that the wolves have left.",
                "The highest total wins. Players who tie share the win.",
            ],
        ),
    ]
}
