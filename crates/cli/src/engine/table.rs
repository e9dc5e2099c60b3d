use baize_host::{Effect, Host, Request, Standing, Update};
use baize_pieces::Text;
use baize_rules::{Json, Problem, Seat, SeatSet, Viewer};
use serde::Serialize;
use std::collections::{HashMap, VecDeque};

/// A host whose human seats are played from outside, and whose bots answer at once.
pub struct Table {
    host: Host,
    standings: HashMap<Viewer, Standing>,
    log: Vec<Text>,
}

#[derive(Serialize)]
pub struct Status {
    active: SeatSet,
    finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winners: Option<SeatSet>,
    /// The public lines since the last reply.
    log: Vec<String>,
}

impl Table {
    pub fn new(mut host: Host) -> Self {
        let effects = host.begin();
        let mut table = Self {
            host,
            standings: HashMap::new(),
            log: Vec::new(),
        };
        table.perform(effects);
        table
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn status(&mut self) -> Status {
        let log = std::mem::take(&mut self.log);
        let public = &self.standings[&Viewer::Public];
        let outcome = public.outcome.as_ref();
        Status {
            active: public.waiting,
            finished: outcome.is_some(),
            scores: outcome.map(|outcome| outcome.scores.clone()),
            winners: outcome.map(|outcome| outcome.winners),
            log: log.iter().map(|line| self.spell(line)).collect(),
        }
    }

    pub fn view(&self, seat: Option<Seat>) -> Result<Json, Problem> {
        let viewer = seat.map_or(Viewer::Public, Viewer::Seat);
        Ok(self.standing(viewer)?.view.clone())
    }

    /// The seat that was named, or else the first that is active.
    pub fn acting(&self, seat: Option<Seat>) -> Result<Option<Seat>, Problem> {
        let standing = self.standing(seat.map_or(Viewer::Public, Viewer::Seat))?;
        Ok(seat.or(standing.waiting.first()))
    }

    pub fn act(&mut self, seat: Option<Seat>, action: Json) -> Result<(), Problem> {
        let seat = (self.acting(seat)?).ok_or_else(|| Problem::new("The game is over."))?;
        let prompt = (self.standing(Viewer::Seat(seat))?.prompt)
            .ok_or_else(|| Problem::new(format!("It is not the turn of seat {}.", seat.0)))?;
        self.request(Viewer::Seat(seat), Request::Act { prompt, action })
    }

    pub fn take_back(&mut self) -> Result<(), Problem> {
        self.request(Viewer::Public, Request::TakeBack)
    }

    fn request(&mut self, from: Viewer, request: Request) -> Result<(), Problem> {
        let effects = self.host.handle(from, request);
        if let [Effect::Send(_, Update::Refused(refusal))] = &effects[..] {
            return Err(Problem::new(self.spell(&refusal.text)));
        }
        self.perform(effects);
        Ok(())
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Think(job) => {
                    let thoughts = job.think_all(self.host.game());
                    effects.extend(self.host.answer(&job, thoughts));
                }
                Effect::Send(viewer, Update::Standing(standing)) => {
                    self.standings.insert(viewer, standing);
                }
                Effect::Send(Viewer::Public, Update::Steps(steps)) => {
                    let told = steps.into_iter().filter_map(|step| step.told);
                    self.log.extend(told.map(|told| told.text));
                }
                Effect::Send(..) | Effect::Store(_) => {}
            }
        }
    }

    fn standing(&self, viewer: Viewer) -> Result<&Standing, Problem> {
        self.standings.get(&viewer).ok_or_else(|| {
            let is_ours = |seat: &Seat| self.standings.contains_key(&Viewer::Seat(*seat));
            let ours: Vec<u8> = (Seat::all(u8::MAX).filter(is_ours).map(|seat| seat.0)).collect();
            Problem::new(format!(
                "That is not one of the human seats, which are {ours:?}."
            ))
        })
    }

    fn spell(&self, text: &Text) -> String {
        let names: Vec<_> = self.host.players().iter().map(|p| &p.name).collect();
        text.spell(&names)
    }
}
