//! The seven animals. One silhouette serves as standee, portrait and icon, so all three match.

use super::palette::{CREAM, INK};
use super::shapes::{flipped, traced};
use crate::components::Species;
use baize_art::{Canvas, hex, mix, path};
use baize_pieces::{Point, Rgb};

/// Shapes for [`traced`], facing right, with x from 0 to 100 and y up. Bars part the markings.
struct Design {
    coat: u32,
    backdrop: u32,
    body: &'static str,
    pale: &'static str,
    dark: &'static str,
}

const DESIGNS: [Design; 7] = [
    Design {
        // Armadillo
        coat: 0xb98a74,
        backdrop: 0xf0d08a,
        body: "24,0! 37,0! 37,9 55,9 55,0! 69,0! 68,12 80,15 99,9 101,17 91,31 95,54! 84,40! \
               80,57! 75,40! 68,56 46,68 21,58 12,31 9,18 -1,3! 14,7 24,12",
        pale: "85,26,4 | 23,19! 27,19! 27,38 32,55! 28,53! 23,38 | 35,17! 39,17! 39,42 42,61! \
               38,60! 35,42 | 48,17! 52,17! 53,42 51,61! 47,62! 49,42 | 60,19! 64,19! 66,38 \
               62,54! 58,57! 62,38",
        dark: "86,26,2.2 | 97,14,2",
    },
    Design {
        // Crocodile
        coat: 0x5c9a45,
        backdrop: 0xa9dbd8,
        body: "19,0! 37,0! 33,9 50,9 49,0! 68,0! 64,11 76,14 98,17 100,27! 95,27! 91,33! 87,27! \
               83,32! 79,27! 71,30! 79,39! 85,37! 86,44! 92,43! 93,50! 100,53 94,64 86,59 73,50 \
               69,60 57,58 56,42! 51,49! 46,40! 40,48! 35,39! 28,47! 24,38! 16,40 13,49 18,68! \
               4,56 -1,36 6,19 21,11",
        pale: "64,49,4.6 | 24,19,2.4 | 34,20,2.4 | 45,20,2.4 | 56,21,2.4",
        dark: "65,49,2.4 | 93,57,1.6 | 28,30,2 | 39,31,2 | 50,31,2 | 16,31,2",
    },
    Design {
        // Hyena
        coat: 0xc9a566,
        backdrop: 0xd9bfe0,
        body: "10,0! 24,0! 21,12 30,25 50,26 53,0! 69,0! 65,8 68,34 75,50 86,48 97,52 95,58! \
               84,62! 99,65! 101,74 89,78 83,83 84,99 69,100 67,83! 57,87! 58,77! 47,79! 49,69! \
               37,71! 39,61! 28,61! 27,53 14,47 3,39 -1,16! 8,23 12,30! 9,14",
        pale: "81,73,4 | 76,91,3.6",
        dark: "82,73,2.2 | 96,71,2.8 | 22,38,3.2 | 33,46,3.4 | 37,34,3 | 47,53,3.6 | 49,39,3.2 | \
               60,47,3.4 | 60,63,3.2 | 59,30,2.6",
    },
    Design {
        // Ibis
        coat: 0xe5574a,
        backdrop: 0xbfdcf0,
        body: "18,0! 68,0! 63,9 49,10 47,36 63,44 71,60 63,79 59,91 63,97 73,96 87,87 100,67! \
               96,92 79,107 69,117 52,116 45,100 50,79 46,73 28,72 12,56 0,38! 20,41 37,36 37,10 \
               23,9",
        pale: "62,107,4.2 | 15,47! 42,43 58,53 50,66 32,65",
        dark: "63,107,2.3 | 74,99! 88,90 97,75! 93,91 76,105!",
    },
    Design {
        // Marmoset
        coat: 0x8d7463,
        backdrop: 0xcbe3a0,
        body: "30,0! 92,0! 92,9 83,12 87,30 80,50 84,58! 96,57! 93,65! 101,71! 94,76! 99,88! \
               85,85! 77,96 57,96 49,85! 35,88! 40,76! 33,71! 41,65! 38,57! 50,58! 53,50 43,36 \
               39,14 26,10 11,16 9,32 15,41 23,38 18,29 27,24 33,36 25,51 8,50 -1,34 1,12 14,1",
        pale: "67,80! 59,86 52,76 58,66 67,57 76,66 82,76 75,86 | 85,63! 92,61! 90,66! 96,71! \
               90,75! 94,83! 85,80! | 49,63! 42,61! 44,66! 38,71! 44,75! 40,83! 49,80! | 67,47 \
               56,32 60,14 74,14 78,32",
        dark: "61,76,2.7 | 73,76,2.7 | 67,69,1.6 | 62,66! 67,61 72,66! 67,64 | 3,22! 8,23! 8,28! \
               2,28! | 12,5! 17,4! 19,11! 15,12! | 12,43! 16,43! 16,48! 10,47!",
    },
    Design {
        // Rhino
        coat: 0x8e99a8,
        backdrop: 0xf5c6a0,
        body: "7,0! 25,0! 26,16 43,14 44,0! 62,0! 63,20 70,22 81,12 96,13 100,24 98,34 101,50 \
               97,72! 89,43 85,43 82,56! 76,46 72,51 72,70! 62,58 51,68 32,61 12,65 1,50 -1,24! \
               5,30!",
        pale: "77,34,3.8 | 91,38! 96,36! 98,50 96,63! | 47,2! 59,2! 59,6 47,6 | 10,2! 22,2! 22,6 \
               10,6",
        dark: "78,34,2.1 | 93,24,1.6 | 55,57! 50,42 56,26! 54,42 | 26,56! 32,40 27,24! 28,40",
    },
    Design {
        // Tiger
        coat: 0xf08a28,
        backdrop: 0xa8d3ae,
        body: "11,0! 30,0! 26,9 31,22 52,20 54,0! 77,0! 72,9 73,32 86,33 97,42 101,52! 96,61 \
               100,77 88,79 85,71 73,71 70,79 58,77 61,61 56,53 34,51 20,52 11,58 11,68 20,76 \
               18,87 7,85 0,70 1,52 11,42 12,26 9,16",
        pale: "79,52 68,48 71,37 87,37 90,48 | 71,57,4 | 87,57,4",
        dark: "71,57,2.3 | 87,57,2.3 | 74,50! 84,50! 79,44! | 76,69! 82,69! 79,59! | 18,49! \
               25,49! 20,30! | 30,49! 37,49! 33,27! | 42,50! 49,50! 45,27! | 53,50! 58,48! \
               57,29! | 3,62! 9,62! 9,67! 3,68! | 7,78! 11,72! 15,76! 11,82! | 56,16! 68,13! \
               56,11!",
    },
];

impl Species {
    fn design(self) -> &'static Design {
        &DESIGNS[self as usize]
    }

    /// A light colour that the coat stands out against.
    pub(super) fn backdrop(self) -> Rgb {
        hex(self.design().backdrop)
    }

    /// 100 wide, about the middle of its feet, with y up.
    pub(super) fn body(self) -> Vec<Point> {
        centred(self.design().body)
    }

    /// The coats of paint, in the order they go on.
    pub(super) fn markings(self) -> [(Rgb, Vec<Vec<Point>>); 2] {
        [(CREAM, self.design().pale), (INK, self.design().dark)]
            .map(|(colour, shapes)| (colour, shapes.split('|').map(centred).collect()))
    }

    pub(super) fn height(self) -> f32 {
        self.body().iter().map(|at| at[1]).fold(0.0, f32::max)
    }

    /// Draws the animal in its own colours, standing on the origin.
    pub(super) fn draw(self, canvas: &mut Canvas) {
        let coat = hex(self.design().coat);
        let shaded = canvas.downward(&[mix(coat, CREAM, 0.2), coat, mix(coat, INK, 0.2)]);
        canvas.outlined(&path::polygon(&flipped(&self.body())), shaded, INK, 2.0);
        for (colour, shapes) in self.markings() {
            for shape in shapes {
                canvas.fill(&path::polygon(&flipped(&shape)), colour);
            }
        }
    }

    /// Draws the animal as large as fits a box about a point.
    pub(super) fn portrait(self, canvas: &mut Canvas, [x, y]: Point, [width, height]: Point) {
        let scale = (width / 100.0).min(height / self.height());
        let feet = [x, y + self.height() * scale / 2.0];
        canvas.placed(feet, scale, |canvas| self.draw(canvas));
    }
}

fn centred(shape: &str) -> Vec<Point> {
    traced(shape).iter().map(|&[x, y]| [x - 50.0, y]).collect()
}
