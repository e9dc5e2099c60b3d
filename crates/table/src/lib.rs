//! A Bevy plugin that makes a layout of pieces physical.
