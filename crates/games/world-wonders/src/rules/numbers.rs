//! The figures that the rules themselves fix. Amounts are in Gold unless they say otherwise.

pub const ROUNDS: u8 = 10;
pub const INCOME: u8 = 7;
pub const ROAD_PRICE: u8 = 1;
pub const TOWER_PRICE: u8 = 2;
pub const PEDESTAL_PRICE: u8 = 1;
pub const LOAN: u8 = 2;
pub const REPAYMENT: u8 = 3;
/// In points.
pub const LOAN_PENALTY: i32 = 2;
pub const EXPULSION_PRICE: u8 = 2;
/// In nuggets.
pub const MOST_FOR_A_RUIN: u8 = 3;
/// The lowest price of a Building that sets off Everest.
pub const LARGE_BUILDING: u8 = 4;
pub const OBJECTIVES_SHOWN: usize = 3;
pub const EVENTS_IN_A_PILE: usize = 3;
/// What each Mundo card scores for the hard Automa.
pub const AUTOMA_MUNDO_POINTS: i32 = 3;
