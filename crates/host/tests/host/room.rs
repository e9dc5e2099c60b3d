//! Drives a host as an app would, and keeps what each viewer has been sent.

use baize_catalog::AnyGame;
use baize_host::{Effect, Host, Job, Request, Standing, Update};
use baize_pieces::{Seat, Told};
use baize_rules::{Json, Player, Problem, Save, Setup, Viewer, toy::Toy};
use std::collections::HashMap;

pub const A: Viewer = Viewer::Seat(Seat(0));
pub const B: Viewer = Viewer::Seat(Seat(1));
pub const C: Viewer = Viewer::Seat(Seat(2));

pub struct Room {
    pub host: Host,
    pub stored: Option<Save>,
    pub jobs: Vec<Job>,
    pub standings: HashMap<Viewer, Standing>,
    logs: HashMap<Viewer, Vec<Told>>,
}

pub fn toy(players: usize) -> AnyGame {
    AnyGame::new::<Toy>(&Setup::new("toy", players as u8)).unwrap()
}

pub fn players(seats: &str) -> Vec<Player> {
    let controls: Vec<_> = seats.split(',').map(|id| id.parse().unwrap()).collect();
    Player::seated(&controls)
}

pub fn resume(save: &Save) -> Result<(Host, Option<String>), Problem> {
    let save = Save::from_bytes(&save.to_bytes())?;
    Host::resume_with_game(toy(save.players.len()), &save)
}

impl Room {
    pub fn new(seats: &str, seed: u64) -> Self {
        let players = players(seats);
        Self::around(Host::with_game(toy(players.len()), players, seed.into(), true).unwrap())
    }

    pub fn around(mut host: Host) -> Self {
        let effects = host.begin();
        let mut room = Self {
            host,
            stored: None,
            jobs: Vec::new(),
            standings: HashMap::new(),
            logs: HashMap::new(),
        };
        room.perform(effects).unwrap();
        room
    }

    pub fn reloaded(&self) -> Self {
        Self::around(resume(self.stored.as_ref().unwrap()).unwrap().0)
    }

    /// Gives the words of a refusal as the error. Everything goes through JSON on the way.
    pub fn perform(&mut self, effects: Vec<Effect>) -> Result<(), String> {
        let sent: Vec<Effect> = Json::of(&effects).parse().unwrap();
        assert_eq!(sent, effects);
        for effect in sent {
            match effect {
                Effect::Store(save) => self.stored = Some(save),
                Effect::Think(job) => self.jobs.push(job),
                Effect::Send(to, Update::Reset { log, .. }) => drop(self.logs.insert(to, log)),
                Effect::Send(to, Update::Steps(steps)) => {
                    let told = steps.into_iter().filter_map(|step| step.told);
                    self.logs.get_mut(&to).unwrap().extend(told);
                }
                Effect::Send(to, Update::Standing(now)) => drop(self.standings.insert(to, now)),
                Effect::Send(_, Update::Refused(refusal)) => {
                    assert_eq!(effects.len(), 1);
                    return Err(refusal.text.spell(&[""; 0]));
                }
                Effect::Send(_, other) => panic!("unexpected {other:?}"),
            }
        }
        assert_eq!(self.stored, Some(self.host.save()));
        Ok(())
    }

    pub fn send(&mut self, from: Viewer, request: Request) -> Result<(), String> {
        let effects = self.host.handle(from, request);
        self.perform(effects)
    }

    /// A request to play one of a seat's listed actions.
    pub fn choice(&self, from: Viewer, index: usize) -> Request {
        let Viewer::Seat(seat) = from else {
            panic!("only seats act");
        };
        Request::Act {
            prompt: self.standings[&from].prompt.unwrap(),
            action: self.host.actions(seat).swap_remove(index),
        }
    }

    pub fn choose(&mut self, from: Viewer, index: usize) {
        self.send(from, self.choice(from, index)).unwrap();
    }

    pub fn answer(&mut self, job: &Job) -> Vec<Effect> {
        let mut thoughts = job.think_all(self.host.game());
        thoughts.reverse();
        self.host.answer(job, Json::of(&thoughts).parse().unwrap())
    }

    pub fn let_bots_play(&mut self) {
        while let Some(job) = self.jobs.pop() {
            let effects = self.answer(&job);
            self.perform(effects).unwrap();
        }
    }

    pub fn asked(&self) -> Option<Viewer> {
        let first = self.standings[&Viewer::Public].waiting.first();
        first.map(Viewer::Seat)
    }

    pub fn finish(&mut self) {
        self.let_bots_play();
        while let Some(viewer) = self.asked() {
            self.choose(viewer, 0);
            self.let_bots_play();
        }
    }

    pub fn log(&self, viewer: Viewer) -> Vec<String> {
        let spell = |told: &Told| told.text.spell(&["A", "B", "C"]);
        self.logs[&viewer].iter().map(spell).collect()
    }

    pub fn position(&self) -> Json {
        self.host.save().position
    }

    pub fn decisions(&self) -> usize {
        self.host.save().actions.len()
    }
}
