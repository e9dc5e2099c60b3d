//! Saves on disk.
