//! A match in progress: seats, history, undo and requests to bots.
