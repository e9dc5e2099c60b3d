//! The referee of online rooms.
