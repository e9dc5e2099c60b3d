use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use std::sync::{Arc, Mutex};

/// Lets work on another thread bring on a frame when it is done.
#[derive(SystemParam)]
pub struct Wake<'w>(Option<Res<'w, EventLoopProxyWrapper>>);

/// Work that runs off the frame.
pub struct Errand<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Errand<T> {
    /// `work` is given a way to ask whether anyone is still waiting for it.
    pub fn start(wake: &Wake, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let result = Arc::new(Mutex::new(None));
        let (waiting, event_loop) = (
            Arc::downgrade(&result),
            wake.0.as_ref().map(|proxy| (***proxy).clone()),
        );
        std::thread::spawn(move || {
            let value = work(&|| waiting.strong_count() > 0);
            if let Some(Ok(mut result)) = waiting.upgrade().as_deref().map(Mutex::lock) {
                *result = Some(value);
            }
            // It fails only when the window has closed.
            event_loop.map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp))
        });
        Self(result)
    }

    pub fn poll(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}
