use crate::{GAME, assert_one_sentence, command, printed, report, samples};

#[test]
fn games_are_listed_with_options_that_sim_takes() {
    let listed = report(&samples(), "games");
    let games = listed["games"].as_array().unwrap();
    let game = games.iter().find(|game| game["id"] == GAME).unwrap();
    assert_eq!(game["name"], "The Ark of the Covenant");
    assert_eq!([&game["min_players"], &game["max_players"]], [2, 5]);
    let (text, options) = (printed(&samples(), "games"), &game["options"]);
    let mut words = "sim --game GAME --seats random,random".to_owned();
    for option in options.as_array().unwrap() {
        let [key, value] = ["key", "default"].map(|field| option[field].as_str().unwrap());
        assert!(text.contains(&format!("{key}={value}")));
        words += &format!(" --option {key}={value}");
    }
    assert_eq!(report(&samples(), &words)["finished"], 1);
}

#[test]
fn a_wrong_command_line_gets_one_sentence_with_the_choices() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    for (words, expected) in [
        (
            "",
            "games, sim, ladder, duel, tune, replay, components, import, engine, serve, backup",
        ),
        (
            "play",
            "games, sim, ladder, duel, tune, replay, components, import, engine, serve, backup",
        ),
        (
            "--json",
            "games, sim, ladder, duel, tune, replay, components, import, engine, serve, backup",
        ),
        ("games --yaml", "--json, --help"),
        ("games --json --json", "multiple times"),
        ("replay", "<FILE>"),
        (
            "replay nothing.baize",
            "nothing.baize: there is no such file",
        ),
        ("replay .", "is a folder"),
        ("sim", "--game <ID>, --seats <BOTS>"),
        ("sim --game chess --seats easy,easy", GAME),
        ("sim --game GAME --seats easy", "2 to 5 players, not 1"),
        ("sim --game GAME --seats easy,wizard", "easy, normal, hard"),
        ("sim --game GAME --seats easy,human", "Only bots"),
        ("SIM --speed 2", "--threads, --effort"),
        ("SIM --games", "needs a value"),
        ("SIM --games 0", "from 1 to"),
        ("SIM --games -3", "from 1 to"),
        ("SIM --threads 0", "from 1 to"),
        ("SIM --effort nan", "above 0"),
        ("SIM --effort inf", "above 0"),
        ("SIM --seed lucky", "whole number"),
        ("SIM --option colour=red", "its options are"),
        ("SIM --option preset=house", "published"),
        ("SIM --option preset", "KEY=VALUE"),
        ("SIM --save file/out", "Cannot save to file/out"),
    ] {
        let words = words.replace("SIM", "sim --game GAME --seats random,random");
        assert_one_sentence(&command(folder.path(), &words).output().unwrap(), expected);
    }
}

#[test]
fn help_is_no_error() {
    assert!(printed(&samples(), "--help").contains("replay"));
    assert!(printed(&samples(), "engine --help").contains("\"cmd\""));
}

#[test]
fn a_closed_pipe_causes_no_panic() {
    for (words, status) in [("games", 0), ("--help", 0), ("play", 2), ("replay .", 1)] {
        let (_, writer) = std::io::pipe().unwrap();
        let mut command = command(&samples(), words);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(status), "{words}");
    }
}
