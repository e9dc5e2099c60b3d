//! The shared drawing kit, and faces turned into pixels.
