//! The Star Exhibit: a marble stage under a striped awning.

use super::super::palette::*;
use super::super::shapes::{flip, flipped, panel, star};
use super::super::{Plan, symbols};
use baize_art::{Canvas, Face, hex, mix, path};

pub fn draw(canvas: &mut Canvas, plan: &Plan, exhibit: usize) {
    let [half, depth] = plan.reach(exhibit);
    let rim = path::polygon(&flipped(&plan.outline(exhibit)));
    canvas.placed([0.12, 0.22], 1.0, |canvas| canvas.stroke(&rim, SHADOW, 1.0));
    canvas.stroke(&rim, BRONZE, 0.85);
    canvas.stroke(&rim, CREAM, 0.68);
    let carpet = canvas.downward(&[hex(0x5e1a28), hex(0xb23a3c)]);
    canvas.fill(&rim, carpet);
    canvas.stroke(&rim, GOLD, 0.16);

    canvas.placed(flip(plan.centre(exhibit)), 1.0, |canvas| {
        let (eaves, ridge) = (-depth + 1.15, -depth - 0.6);
        for side in [-1.0, 1.0] {
            let x = side * (half - 0.35);
            canvas.outlined(&panel([x, -0.3], [0.7, 3.4], 0.05), CREAM, BRONZE, 0.05);
            canvas.stroke(&format!("M{} -1.6V1.2m.3 0V-1.6", x - 0.15), KHAKI, 0.06);
            canvas.outlined(&panel([x, 1.5], [1.05, 0.36], 0.05), CREAM, BRONZE, 0.05);
        }
        let stripes = 2 * half as usize + 1;
        let width = 2.0 * (half + 0.4) / stripes as f32;
        for stripe in 0..stripes {
            let left = width * stripe as f32 - half - 0.4;
            let (right, bow) = (left + width, width / 2.0);
            let (top_left, top_right) = (left * 0.88, right * 0.88);
            let shape = format!(
                "M{top_left} {ridge}H{top_right}L{right} {eaves}A{bow} .4 0 0 1 {left} {eaves}Z"
            );
            canvas.outlined(
                &shape,
                [CRIMSON, CREAM][stripe % 2],
                mix(CRIMSON, INK, 0.5),
                0.03,
            );
        }
        let sign = [0.0, -depth + 0.75];
        canvas.placed(sign, (half / 9.0).min(1.0), |canvas| {
            canvas.outlined(&panel([0.0; 2], [11.2, 1.9], 0.6), IRON, GOLD, 0.12);
            canvas.text("Star Exhibit", [0.0; 2], 1.4, Face::Title, CREAM);
            for x in [-4.7, 4.7] {
                canvas.fill(&star([x, 0.04], 0.6), GOLD);
            }
        });
    });
    for index in 0..usize::from(plan.exhibits[exhibit].size) {
        let at = flip(plan.space(exhibit, index));
        canvas.outlined(&path::circle(at, 1.06), hex(0xcdb688), GOLD, 0.13);
        symbols::wreath(canvas, at, 1.02, hex(0xf5e4b0));
        canvas.text(
            &(index + 1).to_string(),
            at,
            1.15,
            Face::TextBold,
            hex(0x5e1a28),
        );
    }
}
