//! Files that are on their way to the table, and what has been chosen for them so far.

use super::preview::Preview;
use crate::platform::Prints;
use baize_art::Print;
use baize_import::own::{Back, Becomes, Haul, Plan};
use baize_media::{Art, Cutout, MediaId};
use baize_pieces::Pile;
use baize_rules::Problem;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

pub struct Draft {
    pub haul: Haul,
    pub plan: Plan,
    pub preview: Preview,
    /// The next picture to be brought is the back.
    pub wants_back: bool,
    /// Each picture is decoded in turn, which finds its outline and whether it is damaged.
    tracing: Vec<(MediaId, Task<Option<Print>>)>,
    made: Option<(Plan, Result<Vec<Pile>, Problem>)>,
}

impl Draft {
    pub fn new(haul: Haul) -> Self {
        Self {
            plan: Plan::new(&haul, Becomes::choices(&haul)[0]),
            haul,
            preview: Preview::default(),
            wants_back: false,
            tracing: Vec::new(),
            made: None,
        }
    }

    pub fn join(&mut self, later: Haul) {
        let picked = later.pictures.first().map(|own| own.content.id);
        self.haul.join(later);
        self.made = None;
        let choices = Becomes::choices(&self.haul);
        if !choices.contains(&self.plan.becomes) {
            return self.choose(choices[0]);
        }
        let likely = Plan::new(&self.haul, self.plan.becomes).back;
        self.plan.back = match (picked, self.plan.back) {
            (Some(id), _) if std::mem::take(&mut self.wants_back) => Back::Picture(id),
            (_, Back::Plain) => likely,
            (_, chosen) => chosen,
        };
    }

    pub fn choose(&mut self, becomes: Becomes) {
        let (usual, fresh) = (
            Plan::new(&self.haul, self.plan.becomes),
            Plan::new(&self.haul, becomes),
        );
        let name = if self.plan.name == usual.name {
            &fresh.name
        } else {
            &self.plan.name
        };
        self.plan = Plan {
            name: name.clone(),
            ..fresh
        };
        self.preview = Preview::default();
    }

    /// Says whether there is more to do.
    pub fn trace(&mut self) -> bool {
        const AT_ONCE: usize = 4;
        let Self {
            haul,
            tracing,
            made,
            plan,
            ..
        } = self;
        tracing.retain_mut(|(id, task)| {
            match check_ready(task) {
                None => return true,
                Some(Some(print)) => {
                    haul.cutouts
                        .insert(*id, Cutout::trace(*id, print.width, print.top_level()));
                    made.take_if(|_| plan.becomes.is_cut());
                }
                Some(None) => {
                    haul.reject(*id);
                    *made = None;
                    if matches!(plan.back, Back::Picture(own) | Back::Sheet(own) if own == *id) {
                        plan.back = Back::Plain;
                    }
                }
            }
            false
        });
        for id in haul.pictures.iter().map(|own| own.content.id) {
            let is_begun = haul.cutouts.contains_key(&id) || tracing.iter().any(|own| own.0 == id);
            if tracing.len() < AT_ONCE && !is_begun {
                let printing = Prints::print(&haul.library, Art::Clear(id).key(None), Cutout::SIDE);
                tracing.push((id, AsyncComputeTaskPool::get().spawn(printing)));
            }
        }
        !tracing.is_empty()
    }

    /// Makes the pieces again if anything has changed.
    pub fn make(&mut self) {
        if self
            .made
            .as_ref()
            .is_none_or(|(plan, _)| *plan != self.plan)
        {
            self.made = Some((self.plan.clone(), self.plan.piles(&self.haul)));
        }
    }

    /// As they were last made.
    pub fn piles(&self) -> Result<&[Pile], String> {
        match &self.made {
            Some((_, Ok(piles))) => Ok(piles),
            Some((_, Err(problem))) => Err(problem.to_string()),
            None => Ok(&[]),
        }
    }
}
