//! The real window, under Xvfb, played with a real pointer.
#![cfg(target_os = "linux")]

use serde_json::{Value, json};
use std::{
    collections::HashSet,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Output, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

const GAME: &str = "--game ark-of-the-covenant --seats human,easy --seed 5 --option first_seat=1";

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    folder: tempfile::TempDir,
    _server: Running,
}

impl Desktop {
    fn new() -> Self {
        let server = Command::new("Xvfb")
            .args("-displayfd 1 -noreset -screen 0 960x600x24".split(' '))
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Running(server.expect("Xvfb is installed by scripts/test"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            display: format!(":{number}"),
            folder: tempfile::tempdir().unwrap(),
            _server: server,
        }
    }

    fn baize(&self, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baize"));
        command
            .env("DISPLAY", &self.display)
            .current_dir(&self.folder);
        command
            .args("--size 960x600 --quality low --data-dir data".split(' '))
            .args(flags.split_whitespace());
        command
    }

    fn pointer(&self, action: &str) {
        assert!(
            Command::new("xdotool")
                .env("DISPLAY", &self.display)
                .args(action.split(' '))
                .status()
                .unwrap()
                .success()
        );
    }

    fn point(&self, at: &Value) {
        self.pointer(&format!(
            "mousemove {:.0} {:.0}",
            at[0].as_f64().unwrap(),
            at[1].as_f64().unwrap()
        ));
    }

    fn until(&self, what: &str, is_so: impl Fn(&Value) -> bool) -> Value {
        let started = Instant::now();
        loop {
            let report = fs::read(self.folder.path().join("probe.json"))
                .map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap());
            if report["is_still"] == true && is_so(&report) {
                return report;
            }
            assert!(
                started.elapsed() < Duration::from_secs(300),
                "never saw {what}: {report:#}"
            );
            sleep(Duration::from_millis(50));
        }
    }

    fn press(&self, control: &str) {
        let report = self.until(control, |report| report["controls"][control].is_array());
        self.point(&report["controls"][control]);
        self.pointer("click 1");
    }

    fn until_asked(&self, prompt: &str) -> Value {
        self.until(prompt, |report| report["ways"][0]["label"] == prompt)
    }
}

fn sentence(output: &Output) -> String {
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(
        output
            .status
            .code()
            .is_some_and(|code| (1..=2).contains(&code))
            && !said.contains("panicked"),
        "{output:?}"
    );
    said.lines().last().unwrap_or_default().to_owned()
}

/// How many clearly different colours the middle of a picture has, where no panel is.
fn colours(path: &Path) -> usize {
    let picture = image::open(path).unwrap().to_rgb8();
    assert_eq!(picture.dimensions(), (960, 600));
    let middle = picture
        .enumerate_pixels()
        .filter(|(x, y, _)| (250..850).contains(x) && (100..450).contains(y));
    middle
        .map(|(.., pixel)| pixel.0.map(|channel| channel / 32))
        .collect::<HashSet<_>>()
        .len()
}

#[test]
fn a_turn_made_by_pointer_survives_a_kill_and_is_drawn() {
    let desktop = Desktop::new();
    let app = Running(
        desktop
            .baize(&format!("{GAME} --probe probe.json"))
            .spawn()
            .unwrap(),
    );
    let tile = &desktop.until_asked("Tile")["ways"][0];
    desktop.point(&tile["pieces"][0]);
    desktop.pointer("mousedown 1");
    desktop.until("the tile in hand", |report| report["is_holding"] == true);
    // South of the start tile it can complete nothing.
    let places = tile["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|route| &route[0]);
    desktop.point(
        places
            .max_by_key(|at| at[1].as_f64().unwrap() as i32)
            .unwrap(),
    );
    desktop.pointer("mouseup 1");
    desktop.point(&desktop.until_asked("Follower")["ways"][0]["moves"][0][0]);
    desktop.pointer("click 1");
    desktop.until_asked("Tile");
    drop(app);

    let files = fs::read_dir(desktop.folder.path().join("data/saves"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let [path] = &files
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "baize")
        })
        .collect::<Vec<_>>()[..]
    else {
        panic!("one game makes one autosave")
    };
    let save = baize_storage::read(path).unwrap();
    baize_host::Host::resume(&save).unwrap();
    assert_eq!(
        save.actions
            .iter()
            .take(4)
            .map(|action| action.seat.0)
            .collect::<Vec<_>>(),
        [0, 0, 1, 1]
    );
    assert!(
        serde_json::to_string(&save.actions[1].action)
            .unwrap()
            .contains("follower")
    );

    assert!(
        desktop
            .baize("--screenshot table.png")
            .arg(path)
            .status()
            .unwrap()
            .success()
    );
    let colours = colours(&desktop.folder.path().join("table.png"));
    assert!(colours > 40, "the table has only {colours} colours");
}

#[test]
fn in_the_sandbox_cards_are_dealt_and_dice_rolled_undone_and_reloaded() {
    let desktop = Desktop::new();
    let data = desktop.folder.path().join("data");
    fs::create_dir(&data).unwrap();
    fs::write(data.join("settings.json"), r#"{"pace": "instant"}"#).unwrap();
    let app = Running(
        desktop
            .baize("--sandbox --seed 2 --probe probe.json")
            .spawn()
            .unwrap(),
    );
    desktop.press("Chest");
    desktop.press("Playing cards");
    let deck = desktop.until("the deck", |report| report["piles"][0].is_object());
    desktop.point(&deck["piles"][0]["pixel"]);
    desktop.pointer("click 3");
    desktop.press("Deal 5");
    desktop.until("the hands", |report| report["hands"] == json!([5, 5]));

    desktop.press("Two dice");
    let before = desktop.until("the dice", |report| report["piles"][2].is_object());
    desktop.point(&before["piles"][2]["pixel"]);
    desktop.pointer("click 3");
    desktop.press("Roll");
    let rolled = desktop.until("a roll", |report| report["log"][3].is_string());
    assert!(
        rolled["log"][3].as_str().unwrap().starts_with("Red rolled")
            && rolled["piles"] != before["piles"]
    );
    desktop.press("Undo");
    let undone = desktop.until("the undo", |report| report["log"][4].is_string());
    assert_eq!(undone["piles"], before["piles"]);
    drop(app);

    fs::remove_file(desktop.folder.path().join("probe.json")).unwrap();
    let _app = Running(desktop.baize("--probe probe.json").spawn().unwrap());
    let notice =
        desktop.until("the menu", |report| report["screen"] == "menu")["notices"][0].clone();
    assert!(
        notice.as_str().unwrap().contains("data/reports/"),
        "{notice}"
    );
    desktop.press("Continue the last game");
    desktop.press("Show what I hold");
    let reloaded = desktop.until("the hand", |report| report["hand"] == undone["hand"]);
    for pile in 0..3 {
        for field in ["title", "details", "at", "turn"] {
            assert_eq!(reloaded["piles"][pile][field], undone["piles"][pile][field]);
        }
    }
}

#[test]
fn being_asked_to_stop_is_no_crash() {
    let desktop = Desktop::new();
    let mut app = Running(desktop.baize("--probe probe.json").spawn().unwrap());
    desktop.until("the menu", |report| report["screen"] == "menu");
    let runs = || {
        fs::read_dir(desktop.folder.path().join("data/running"))
            .unwrap()
            .count()
    };
    assert_eq!(runs(), 1);
    let kill = format!("kill -TERM {}", app.0.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(app.0.wait().unwrap().success());
    assert_eq!(runs(), 0);
}

#[test]
fn a_missing_driver_or_display_is_explained() {
    let desktop = Desktop::new();
    let without_driver = desktop
        .baize("")
        .env("VK_ICD_FILENAMES", "none.json")
        .env("VK_DRIVER_FILES", "none.json")
        .output()
        .unwrap();
    assert!(sentence(&without_driver).contains("mesa-vulkan-drivers"));
    assert!(
        sentence(
            &desktop
                .baize("")
                .env_remove("DISPLAY")
                .env_remove("WAYLAND_DISPLAY")
                .output()
                .unwrap()
        )
        .contains("no display")
    );
}

#[test]
fn wrong_flags_name_the_valid_choices() {
    let desktop = Desktop::new();
    fs::write(
        desktop.folder.path().join("cut.baize"),
        "{\"format\": 1, \"game\": \"ark",
    )
    .unwrap();
    for (flags, remedy) in [
        ("--fullscreen", "--screenshot"),
        ("--game chess", "ark-of-the-covenant"),
        ("--game ark-of-the-covenant --seats human", "2 to 5"),
        ("--game ark-of-the-covenant --seats human,clever", "normal"),
        ("--game ark-of-the-covenant --option small=on", "small_city"),
        (
            "--game ark-of-the-covenant --option small_city=yes",
            "off, on",
        ),
        ("--seed 3", "--game"),
        ("--sandbox --seats human,hard", "every seat human"),
        ("--sandbox --game chess", "ark-of-the-covenant"),
        ("cut.baize", "cut short"),
    ] {
        let output = desktop.baize(flags).output().unwrap();
        assert!(
            sentence(&output).contains(remedy)
                && output.stderr.iter().filter(|byte| **byte == b'\n').count() == 1,
            "{flags}: {output:?}"
        );
    }
}
