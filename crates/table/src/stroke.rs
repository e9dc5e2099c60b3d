use crate::Aim;
use bevy::prelude::*;

/// What the player did at a table where anything may be handled. The table lifts nothing by
/// itself there: whoever reads these tells the [`Hand`](crate::Hand) what it holds.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Stroke {
    /// A drag began here, or a press has lingered on a piece.
    Drag {
        from: Aim,
        has_lingered: bool,
    },
    /// A drag ended, over the table or else over a panel.
    Release {
        aim: Option<Aim>,
        pixel: Vec2,
        with: Modifiers,
    },
    Click {
        aim: Aim,
        with: Modifiers,
    },
    /// A right click or a long press.
    Ask(Aim),
    /// Steps clockwise.
    Turn {
        steps: i8,
        aim: Option<Aim>,
    },
    Key {
        key: KeyCode,
        aim: Option<Aim>,
    },
    Undo,
    Redo,
    /// A second finger has landed.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Modifiers {
    /// Ctrl, or Cmd.
    pub command: bool,
    pub shift: bool,
}
