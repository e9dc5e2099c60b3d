//! The faces used on pieces and on screen, all under the SIL Open Font License 1.1.

/// Noto Sans Regular.
pub const TEXT: &[u8] = notosans::REGULAR_TTF;

/// Noto Sans Bold.
pub const TEXT_BOLD: &[u8] = notosans::BOLD_TTF;

/// Libertinus Serif Bold.
pub const TITLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/title.otf"));
