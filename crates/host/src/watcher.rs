use crate::Step;
use baize_catalog::{AnyState, Sight};
use baize_pieces::Told;
use baize_rules::{Json, Viewer};

/// Collects the steps that one viewer can see.
pub(crate) struct Watcher {
    pub viewer: Viewer,
    pub steps: Vec<Step>,
    pub view: Json,
}

impl Watcher {
    pub fn new(viewer: Viewer, state: &AnyState) -> Self {
        Self {
            viewer,
            steps: Vec::new(),
            view: state.view(viewer),
        }
    }

    pub fn see(&mut self, sight: &dyn Sight) {
        self.add(sight.view(self.viewer), sight.tell(self.viewer));
    }

    /// Shows whatever an action changed after its last step.
    pub fn catch_up(&mut self, state: &AnyState) {
        self.add(state.view(self.viewer), None);
    }

    pub fn hear(&mut self, told: Told) {
        self.add(self.view.clone(), Some(told));
    }

    /// Even an empty step would tell the viewer that something had happened in secret.
    fn add(&mut self, view: Json, told: Option<Told>) {
        if told.is_some() || view != self.view {
            self.view = view.clone();
            self.steps.push(Step { view, told });
        }
    }
}
