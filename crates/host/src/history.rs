use crate::watcher::Watcher;
use baize_catalog::{AnyState, Sight};
use baize_pieces::{Refusal, Seat, SeatSet, Told, text};
use baize_rules::{Json, Recorded, Signal, TakeBack, Undo, Viewer};

/// An opening and the actions since. Anything earlier than now is had by playing them again.
pub(crate) struct History {
    pub opening: AnyState,
    /// False when play began from a position instead of the seed.
    pub is_dealt: bool,
    pub humans: SeatSet,
    state: AnyState,
    entries: Vec<Entry>,
    take_backs: Vec<TakeBack>,
}

struct Entry {
    recorded: Recorded,
    undo: Undo,
    /// It was not a choice of the seat that it is recorded for.
    is_automatic: bool,
}

/// One thing after another, as history is gone through.
pub(crate) enum Beat<'a> {
    Step(&'a dyn Sight),
    Settled(&'a AnyState),
    Note(Told),
}

impl History {
    pub fn new(opening: AnyState, is_dealt: bool, humans: SeatSet) -> Self {
        Self {
            state: opening.clone(),
            opening,
            is_dealt,
            humans,
            entries: Vec::new(),
            take_backs: Vec::new(),
        }
    }

    pub fn state(&self) -> &AnyState {
        &self.state
    }

    pub fn decisions(&self) -> usize {
        self.entries.len()
    }

    pub fn actions(&self) -> impl Iterator<Item = &Recorded> {
        self.entries.iter().map(|entry| &entry.recorded)
    }

    pub fn actions_from(&self, first: usize) -> Vec<Recorded> {
        let entries = self.entries[first..].iter();
        entries.map(|entry| entry.recorded.clone()).collect()
    }

    pub fn take_backs(&self) -> &[TakeBack] {
        &self.take_backs
    }

    pub fn play(
        &mut self,
        seat: Seat,
        action: &Json,
        watchers: &mut [Watcher],
    ) -> Result<(), Refusal> {
        // Worked out again rather than saved, so that a save cannot be wrong about it.
        let automatic = self.state.automatic(self.humans);
        let applied = self.state.apply(seat, action, &mut |sight| {
            watchers.iter_mut().for_each(|watcher| watcher.see(sight));
        })?;
        for watcher in watchers {
            watcher.catch_up(&self.state);
        }
        let recorded = Recorded {
            seat,
            action: applied.action,
        };
        self.entries.push(Entry {
            is_automatic: automatic.as_ref() == Some(&recorded)
                || Signal::in_action(&recorded.action).is_some(),
            recorded,
            undo: applied.undo,
        });
        Ok(())
    }

    /// How many actions would be left after an undo by this seat.
    pub fn undo_point(&self, seat: Seat) -> Result<usize, Refusal> {
        for (index, entry) in self.entries.iter().enumerate().rev() {
            if entry.undo == Undo::Revealed {
                return Err(Refusal::new(
                    "Undo cannot go back past something that has been revealed.",
                ));
            } else if entry.is_automatic {
                continue;
            } else if entry.recorded.seat == seat {
                return Ok(index);
            } else if entry.undo != Undo::Pass {
                return Err(Refusal::new(
                    "Undo cannot go back past another player's decision.",
                ));
            }
        }
        Err(Refusal::new("There is nothing to undo."))
    }

    /// The last decision of any of these seats.
    pub fn take_back_point(&self, seats: SeatSet) -> Option<TakeBack> {
        let is_chosen = |e: &Entry| !e.is_automatic && seats.contains(e.recorded.seat);
        let after = self.entries.iter().rposition(is_chosen)?;
        let seat = self.entries[after].recorded.seat;
        Some(TakeBack { seat, after })
    }

    pub fn rewind(&mut self, decisions: usize) {
        self.entries.truncate(decisions);
        self.state = self.go_through(|_| {});
        self.note([]);
    }

    /// A take-back stays in the log however far play goes back afterwards.
    pub fn note(&mut self, take_backs: impl IntoIterator<Item = TakeBack>) {
        self.take_backs.extend(take_backs);
        for take_back in &mut self.take_backs {
            take_back.after = take_back.after.min(self.entries.len());
        }
        self.take_backs.sort_by_key(|take_back| take_back.after);
    }

    pub fn replace_notes(&mut self, take_backs: Vec<TakeBack>) {
        self.take_backs.clear();
        self.note(take_backs);
    }

    pub fn log(&self, viewer: Viewer) -> Vec<Told> {
        let mut log = Vec::new();
        self.go_through(|beat| match beat {
            Beat::Step(sight) => log.extend(sight.tell(viewer)),
            Beat::Settled(_) => {}
            Beat::Note(told) => log.push(told),
        });
        log
    }

    /// Shows everything again to a watcher who has seen the opening. Gives, for each of its steps,
    /// how many actions there are once that step's own has ended.
    pub fn show(&self, watcher: &mut Watcher) -> Vec<usize> {
        let (mut reached, mut decisions) = (vec![0; watcher.steps.len()], 0);
        self.go_through(|beat| {
            match beat {
                Beat::Step(sight) => return watcher.see(sight),
                Beat::Settled(state) => {
                    watcher.catch_up(state);
                    decisions += 1;
                }
                Beat::Note(told) => watcher.hear(told),
            }
            reached.resize(watcher.steps.len(), decisions);
        });
        reached
    }

    pub fn go_through(&self, mut on: impl FnMut(Beat)) -> AnyState {
        let mut state = self.opening.clone();
        let mut take_backs = self.take_backs.iter().peekable();
        for (index, Recorded { seat, action }) in self.actions().enumerate() {
            while let Some(take_back) = take_backs.next_if(|back| back.after <= index) {
                on(took_back(take_back));
            }
            (state.apply(*seat, action, &mut |sight| on(Beat::Step(sight))))
                .expect("actions that were accepted once should be accepted again");
            on(Beat::Settled(&state));
        }
        take_backs.map(took_back).for_each(on);
        state
    }
}

fn took_back(take_back: &TakeBack) -> Beat<'static> {
    Beat::Note(Told {
        text: text![
            take_back.seat,
            " took back a move. The draws stay the same."
        ],
        ..Told::default()
    })
}
