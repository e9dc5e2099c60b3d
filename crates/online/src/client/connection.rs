use super::{Client, Status};
use crate::{Command, ToClient};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A [`Client`] that a socket and a timer are driving elsewhere. It ends with its last clone.
#[derive(Clone)]
pub struct Connection {
    client: Arc<Mutex<Client>>,
    stir: Arc<dyn Fn() + Send + Sync>,
}

impl Connection {
    /// `stir` has the driver poll the client. It is dropped when the connection ends.
    pub fn driven(client: Arc<Mutex<Client>>, stir: impl Fn() + Send + Sync + 'static) -> Self {
        let stir = Arc::new(stir);
        Self { client, stir }
    }

    pub fn status(&self) -> Status {
        lock(&self.client).status().clone()
    }

    pub fn is_awaited(&self) -> bool {
        lock(&self.client).is_awaited()
    }

    pub fn next_message(&self) -> Option<ToClient> {
        lock(&self.client).next_message()
    }

    /// As [`Client::command`].
    pub fn command(&self, command: Command) -> u64 {
        self.with(|client| client.command(command))
    }

    /// Changes the client, and has whatever that calls for sent.
    pub fn with<T>(&self, change: impl FnOnce(&mut Client) -> T) -> T {
        let result = change(&mut lock(&self.client));
        (self.stir)();
        result
    }
}

pub(super) fn lock(client: &Mutex<Client>) -> MutexGuard<'_, Client> {
    client.lock().unwrap_or_else(PoisonError::into_inner)
}
