use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use std::sync::{Arc, Mutex, Weak};

/// Lets work that is done elsewhere bring on a frame when it ends.
#[derive(SystemParam)]
pub struct Wake<'w>(Option<Res<'w, EventLoopProxyWrapper>>);

/// A [`Wake`] that can be kept.
pub(super) struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn of(wake: &Wake) -> Self {
        Self(wake.0.as_ref().map(|proxy| (***proxy).clone()))
    }

    pub fn wake(&self) {
        // It fails only when the window has closed.
        let _ = (self.0.as_ref()).map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
    }
}

/// Work that runs off the frame.
pub struct Errand<T>(Arc<Mutex<Option<T>>>);

/// The end of an errand that the work holds.
pub(super) struct Runner<T> {
    result: Weak<Mutex<Option<T>>>,
    waker: Waker,
}

impl<T> Errand<T> {
    pub(super) fn new(wake: &Wake) -> (Self, Runner<T>) {
        let result = Arc::new(Mutex::new(None));
        let runner = Runner {
            result: Arc::downgrade(&result),
            waker: Waker::of(wake),
        };
        (Self(result), runner)
    }

    pub fn poll(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

impl<T> Runner<T> {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_awaited(&self) -> bool {
        self.result.strong_count() > 0
    }

    pub fn finish(self, value: T) {
        if let Some(Ok(mut result)) = self.result.upgrade().as_deref().map(Mutex::lock) {
            *result = Some(value);
        }
        self.waker.wake();
    }
}
