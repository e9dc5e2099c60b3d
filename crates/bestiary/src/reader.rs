//! Reads the notation of `assets/bestiary` into a sketch.

use crate::book::{BOOK, Entry};
use crate::markings;
use crate::notation::{Frame, Order, SIGNS, colour};
use crate::outline::{Knot, clockwise, oval, place, sleeve, spline};
use crate::sketch::{Form, Layer, Side, Sketch, Stroke};
use baize_art::Scatter;
use baize_art::plane::distance;
use baize_pieces::{Point, Point3, Rgb};

struct Reader {
    sketch: Sketch,
    /// The tubes of the last stroke that made any, for patterns to follow.
    tubes: Vec<Stroke>,
    dice: Scatter,
}

pub fn read(entry: &Entry) -> Result<Sketch, String> {
    let colours = entry
        .colours
        .split_whitespace()
        .map(|word| colour(word, &[]));
    let palette = colours.collect::<Result<Vec<Rgb>, _>>()?;
    let mut reader = Reader {
        sketch: Sketch::default(),
        tubes: Vec::new(),
        dice: Scatter::named(entry.name),
    };
    reader.sketch.sky = [0, 1].map(|index| palette.get(index).copied());
    reader.begin_layer(None);
    let page = Frame {
        origin: [0.0; 2],
        axes: [[1.0, 0.0], [0.0, 1.0]],
        girth: 1.0,
        mirror: None,
    };
    reader.read(entry.strokes, page, &palette)?;
    Ok(reader.sketch)
}

impl Reader {
    fn begin_layer(&mut self, pivot: Option<Point3>) {
        self.sketch.layers.push(Layer {
            strokes: Vec::new(),
            pivot,
        });
    }

    fn layer(&mut self) -> &mut Layer {
        let last = self.sketch.layers.len() - 1;
        &mut self.sketch.layers[last]
    }

    fn read(&mut self, text: &str, base: Frame, palette: &[Rgb]) -> Result<(), String> {
        let mut frame = base;
        for line in text.split(['\n', ';']) {
            let obeyed = self.obey(line, base, &mut frame, palette);
            obeyed.map_err(|fault| format!("in `{}`, {fault}", line.trim()))?;
        }
        Ok(())
    }

    fn obey(
        &mut self,
        line: &str,
        base: Frame,
        frame: &mut Frame,
        palette: &[Rgb],
    ) -> Result<(), String> {
        let mut words = line.split_whitespace();
        let Some(first) = words.next() else {
            return Ok(());
        };
        let (word, signs) = first.split_at(first.find(SIGNS).unwrap_or(first.len()));
        let part = BOOK.part(word);
        let is_stroke = part.is_none() && !["|", "at", "front", "top", "fold"].contains(&word);
        let ink = if is_stroke {
            words.next().unwrap_or_default()
        } else {
            ""
        };
        let mut order = Order {
            word,
            signs,
            numbers: Vec::new(),
            corners: Vec::new(),
        };
        for word in words {
            let number = word.trim_end_matches('!').parse();
            order
                .numbers
                .push(number.map_err(|_| format!("{word} is not a number"))?);
            order.corners.push(word.ends_with('!'));
        }
        let numbers = &order.numbers[..];
        let pivot = self.layer().pivot;
        match (word, part) {
            ("|", _) => self.begin_layer(pivot),
            ("fold", _) => self.sketch.fold = numbers.first().copied(),
            ("at", _) => {
                *frame = base.within(numbers);
                if pivot.is_some() && base.mirror.is_none() {
                    self.begin_layer(None);
                }
            }
            ("front", _) => {
                *frame = Frame {
                    mirror: Some(0),
                    ..base.within(numbers)
                };
                let [x, y] = frame.origin;
                self.begin_layer(Some([x, y, order.sign('^').unwrap_or(0.0)]));
            }
            ("top", _) => {
                *frame = Frame {
                    mirror: Some(1),
                    ..base.within(numbers)
                };
                self.sketch.bearing = numbers.get(3).copied().unwrap_or(0.0);
            }
            (_, Some(strokes)) => {
                if !numbers.is_empty() {
                    *frame = base.within(numbers);
                }
                let swaps = signs.trim_start_matches(':').split_terminator(',');
                let mut own =
                    (swaps.map(|word| colour(word, palette))).collect::<Result<Vec<_>, _>>()?;
                own.extend(palette.iter().skip(own.len()));
                self.read(strokes, *frame, &own)?;
            }
            _ => {
                let blank = Stroke {
                    form: Form::Mark,
                    colour: colour(ink, palette)?,
                    opacity: if ink.ends_with('?') { 0.4 } else { 1.0 },
                    outline: Vec::new(),
                    side: Side::Middle,
                    follows: false,
                    fur: order.sign('~').unwrap_or(0.0) * frame.girth,
                    depth: order.sign('^').unwrap_or(0.0) * frame.girth,
                    splay: order.sign('<').unwrap_or(0.0) / 100.0,
                    root: [0.0; 2],
                    seams: Vec::new(),
                    bulk: order.sign('%').unwrap_or(100.0) / 100.0,
                };
                self.stroke(&order, *frame, blank)?;
            }
        }
        Ok(())
    }

    fn stroke(&mut self, order: &Order, frame: Frame, blank: Stroke) -> Result<(), String> {
        let (word, numbers) = (order.word, &order.numbers[..]);
        let form = match word {
            "tube" | "limb" | "streak" | "bough" => return self.tube(order, frame, blank),
            "blob" | "ball" => Form::Blob,
            "plate" | "pair" | "fan" | "spines" => Form::Plate,
            "line" => Form::Line(numbers.first().unwrap_or(&1.0) * frame.girth),
            "eye" => Form::Eye,
            _ => Form::Mark,
        };
        let blank = Stroke { form, ..blank };
        let is_on_axis = |at: Point| frame.mirror.is_some_and(|axis| at[axis] == 0.0);
        let curve = |knots: &[(Knot, bool)], is_closed| {
            spline(knots, is_closed).into_iter().map(place).collect()
        };
        let mut is_even = false;
        let outlines: Vec<Vec<Point>> = match (word, numbers) {
            ("ball" | "dot" | "eye", &[x, y, across, ref rest @ ..]) => {
                is_even = is_on_axis([x, y]);
                let down = rest.first().copied().unwrap_or(across);
                vec![oval(
                    [x, y],
                    [across, down],
                    rest.get(1).copied().unwrap_or(0.0),
                )]
            }
            ("line", _) => vec![curve(&order.knots(1, 2)?, false)],
            ("blob" | "plate" | "pair" | "mark", _) => {
                let mut knots = order.knots(0, 2)?;
                let last = knots.len() - 1;
                is_even = is_on_axis(place(knots[0].0)) && is_on_axis(place(knots[last].0));
                for index in (1..last).rev().filter(|_| is_even) {
                    let mut twin = knots[index];
                    twin.0[frame.mirror.unwrap_or(0)] *= -1.0;
                    knots.push(twin);
                }
                vec![curve(&knots, true)]
            }
            ("fan" | "rays", _) => {
                let leaves = markings::fan(numbers).ok_or("a fan needs 8 numbers")?;
                let knot = |([x, y], is_corner): (Point, bool)| ([x, y, 0.0], is_corner);
                leaves
                    .into_iter()
                    .map(|leaf| curve(&leaf.map(knot), true))
                    .collect()
            }
            _ => match markings::strewn(word, numbers, &mut self.dice) {
                Some(outlines) => outlines,
                None => {
                    return self.follow(
                        order,
                        &Stroke {
                            follows: true,
                            ..blank
                        },
                    );
                }
            },
        };
        let is_paired = word == "pair" || order.sign('/').is_some();
        for frame in frame.twins(is_even) {
            for outline in &outlines {
                let outline: Vec<Point> = outline.iter().map(|&at| frame.outer(at)).collect();
                let stroke = Stroke {
                    root: outline[0],
                    outline,
                    ..blank.clone()
                };
                self.put(
                    stroke,
                    is_paired.then(|| order.sign('/').unwrap_or(0.0) * frame.girth),
                );
            }
        }
        Ok(())
    }

    fn tube(&mut self, order: &Order, frame: Frame, blank: Stroke) -> Result<(), String> {
        let knots = order.knots(0, 3)?;
        let is_even = frame
            .mirror
            .is_some_and(|axis| knots.iter().all(|knot| knot.0[axis] == 0.0));
        let start = self.layer().strokes.len();
        for frame in frame.twins(is_even) {
            let placed = |knot: Knot| {
                let [x, y] = frame.outer(place(knot));
                [x, y, knot[2].max(0.1) * frame.girth]
            };
            let spine: Vec<Knot> = spline(&knots, false).into_iter().map(placed).collect();
            let stroke = Stroke {
                outline: sleeve(&spine),
                root: place(spine[0]),
                form: match order.word {
                    "streak" => Form::Mark,
                    "bough" => Form::Bough(spine),
                    _ => Form::Tube(spine),
                },
                ..blank.clone()
            };
            let stride = order.sign('/').unwrap_or(0.0) * frame.girth;
            self.put(stroke, (order.word == "limb").then_some(stride));
        }
        if order.word != "streak" {
            self.tubes = self.layer().strokes[start..].to_vec();
        }
        Ok(())
    }

    /// Adds a pattern to each of the last tubes.
    fn follow(&mut self, order: &Order, blank: &Stroke) -> Result<(), String> {
        let seams = markings::seams(order.word, &order.numbers);
        for tube in self.tubes.clone() {
            let mut strokes = self.layer().strokes.iter_mut();
            if let Some(own) = strokes
                .rfind(|own| own.is_body() && own.side == tube.side && own.outline == tube.outline)
            {
                own.seams.extend(&seams);
            }
            let Form::Tube(spine) = &tube.form else {
                return Err("a pattern must follow a tube".into());
            };
            let outlines = markings::along(order.word, &order.numbers, spine);
            for outline in outlines.ok_or("the word is unknown, or has the wrong numbers")? {
                self.put(
                    Stroke {
                        root: outline[0],
                        outline,
                        side: tube.side,
                        ..blank.clone()
                    },
                    None,
                );
            }
            if order.word == "belly" && tube.side == Side::Middle {
                self.uncover_limbs(&tube, blank);
            }
        }
        Ok(())
    }

    /// Paints the tops of the near limbs back over a belly, which runs behind them.
    fn uncover_limbs(&mut self, trunk: &Stroke, blank: &Stroke) {
        let top = |limb: &Stroke| match &limb.form {
            Form::Tube(spine) if limb.side == Side::Near && limb.colour == trunk.colour => {
                Some(Stroke {
                    outline: clockwise(sleeve(&spine[..=spine.len() / 2])),
                    colour: limb.colour,
                    opacity: 1.0,
                    ..blank.clone()
                })
            }
            _ => None,
        };
        let tops: Vec<Stroke> = self.layer().strokes.iter().filter_map(top).collect();
        self.layer().strokes.extend(tops);
    }

    /// With a stride, it is the near one of a pair, and the far one's end is that much further on.
    fn put(&mut self, mut stroke: Stroke, stride: Option<f32>) {
        if !matches!(stroke.form, Form::Line(_)) {
            stroke.outline = clockwise(stroke.outline);
        }
        if let Some(stride) = stride {
            let root = stroke.root;
            let reach = stroke
                .outline
                .iter()
                .map(|&at| distance(at, root))
                .fold(0.1, f32::max);
            let shift = |at: Point| stride * (0.2 + 0.8 * distance(at, root) / reach);
            let mut far = stroke.clone();
            far.outline.iter_mut().for_each(|at| at[0] += shift(*at));
            if let Form::Tube(spine) = &mut far.form {
                spine
                    .iter_mut()
                    .for_each(|knot| knot[0] += shift(place(*knot)));
            }
            far.side = if stride == 0.0 {
                Side::Hidden
            } else {
                Side::Far
            };
            (far.depth, far.splay) = (-far.depth, -far.splay);
            self.layer().strokes.push(far);
            stroke.side = Side::Near;
        }
        self.layer().strokes.push(stroke);
    }
}
