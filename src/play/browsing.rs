//! Going through the legal moves with the arrow keys.

use baize_pieces::Gesture;

/// The place of the move that is so many on from the one on show, or from none.
pub fn step(gestures: &[Gesture], now: Option<usize>, by: isize) -> usize {
    let start = now.map_or(if by < 0 { 0 } else { -1 }, |now| now as isize);
    (start + by).rem_euclid(gestures.len().max(1) as isize) as usize
}

/// As [`step`], counting all the moves of a piece as one, unless there is nothing else.
pub fn leap(gestures: &[Gesture], now: Option<usize>, by: isize) -> usize {
    let is_first = |&index: &usize| {
        let piece = gestures[index].piece();
        index == 0 || piece.is_none() || piece != gestures[index - 1].piece()
    };
    let firsts: Vec<usize> = (0..gestures.len()).filter(is_first).collect();
    if firsts.len() < 2 {
        return step(gestures, now, by);
    }
    let group = now.and_then(|now| firsts.iter().rposition(|&first| first <= now));
    firsts[step(&gestures[..firsts.len()], group, by)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leap_goes_to_the_next_piece_or_button() {
        let to = |piece: &str| Gesture::Move {
            piece: piece.into(),
            to: "spot".into(),
        };
        let pass = Gesture::Press("pass".into());
        let gestures = [to("a"), to("a"), to("a"), to("b"), to("b"), pass];
        let leaps = [
            (None, 1),
            (Some(1), 1),
            (Some(4), 1),
            (Some(4), -1),
            (None, -1),
        ];
        assert_eq!(
            leaps.map(|(now, by)| leap(&gestures, now, by)),
            [0, 3, 5, 0, 5]
        );
        assert_eq!(leap(&gestures[..3], Some(1), 1), 2);
        assert_eq!(step(&gestures, Some(5), 1), 0);
    }
}
