//! Keeps an accessibility tree while a screen reader is listening, and passes its requests to the panels.

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};
use std::time::Duration;

/// A reader's request does not wake the window, so it is looked for this often.
const PATIENCE: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    // With no window, nothing else declares it.
    app.add_message::<ActionRequest>();
    let listen = listen.after(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, listen.before(EguiPreUpdateSet::BeginPass));
}

fn listen(
    requested: Res<AccessibilityRequested>,
    mut requests: MessageReader<ActionRequest>,
    mut egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut pace: ResMut<WinitSettings>,
) {
    let (context, input) = &mut *egui;
    if !requested.get() {
        return context.get_mut().disable_accesskit();
    }
    context.get_mut().enable_accesskit();
    let event = |request: &ActionRequest| egui::Event::AccessKitActionRequest(request.0.clone());
    input.events.extend(requests.read().map(event));
    pace.focused_mode = UpdateMode::reactive_low_power(PATIENCE);
}
