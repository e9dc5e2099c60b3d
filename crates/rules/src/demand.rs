//! One line for each thing that a rule or an audit demands.

use crate::Problem;

/// The fault, unless the rule holds. It suits [`Game::check`](crate::Game::check).
#[inline]
pub fn require<F>(holds: bool, fault: F) -> Result<(), F> {
    if holds { Ok(()) } else { Err(fault) }
}

/// A problem, unless the condition holds. It suits [`Game::audit`](crate::Game::audit).
#[inline]
pub fn ensure(holds: bool, otherwise: &str) -> Result<(), Problem> {
    if holds {
        Ok(())
    } else {
        Err(Problem::new(otherwise))
    }
}

/// Returns a [`Problem`] unless a condition holds. Its sentence is formatted only then.
#[macro_export]
macro_rules! insist {
    ($holds:expr, $($sentence:tt)+) => {{
        let holds: bool = $holds;
        if !holds {
            return Err($crate::Problem::new(format!($($sentence)+)));
        }
    }};
}
