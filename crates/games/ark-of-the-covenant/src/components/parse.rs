use super::{Design, FILE, HALVES, Kind, MAX_SEGMENTS, MAX_TILES, RoadEnd, Segment, TABLE, Tiles};
use baize_rules::{Problem, sheet};
use std::fmt::Display;

const SIDES: [&str; 4] = ["north", "east", "south", "west"];
/// More than fit on a tile, and few enough that no feature's total overflows.
const MAX_SYMBOLS: u8 = 4;
const MAX_ID: usize = 16;

pub(super) fn table(text: &str) -> Result<Tiles, Problem> {
    let mut designs: Vec<Design> = Vec::new();
    for row in TABLE.rows_of(text)?.into_iter().map(Row) {
        let design = row.design()?;
        if designs
            .iter()
            .any(|earlier| earlier.id.eq_ignore_ascii_case(&design.id))
        {
            return Err(row.wrong("id", format!("{} is used twice", design.id)));
        }
        if design.start && designs.iter().any(|earlier| earlier.start) {
            return Err(row.wrong("start", "an earlier row is already the start tile"));
        }
        designs.push(design);
        let total: usize = designs.iter().map(|design| usize::from(design.count)).sum();
        if total.max(designs.len()) > MAX_TILES {
            return Err(row.wrong("count", format!("a set holds at most {MAX_TILES} tiles")));
        }
    }
    if !designs.iter().any(|design| design.start) {
        return Err(Problem::new(format!(
            "{FILE} has no start tile; put 1 in the column start of one row."
        )));
    }
    Ok(Tiles { designs })
}

struct Row(sheet::Row);

impl Row {
    fn wrong(&self, column: &str, why: impl Display) -> Problem {
        self.0.wrong(column, why)
    }

    /// Empty where the cell is `-`.
    fn cell(&self, column: &str) -> &str {
        match self.0.text(column) {
            "-" => "",
            cell => cell,
        }
    }

    fn parts(&self, column: &str) -> Vec<&str> {
        match self.cell(column) {
            "" => Vec::new(),
            cell => cell.split('|').map(str::trim).collect(),
        }
    }

    fn number(&self, column: &str, text: &str, most: u8) -> Result<u8, Problem> {
        (text.parse().ok().filter(|&number| number <= most)).ok_or_else(|| {
            self.wrong(
                column,
                format!("{text:?} is not a whole number from 0 to {most}"),
            )
        })
    }

    /// One number for each of the segments in the column `of`.
    fn symbols(&self, column: &str, of: &str) -> Result<Vec<u8>, Problem> {
        let (parts, wanted) = (self.parts(column), self.parts(of).len());
        if parts.is_empty() {
            return Ok(vec![0; wanted]);
        }
        if parts.len() != wanted {
            let given = parts.len();
            let why = format!("it needs one number for each of the {of}, so {wanted}, not {given}");
            return Err(self.wrong(column, why));
        }
        (parts
            .iter()
            .map(|part| self.number(column, part, MAX_SYMBOLS)))
        .collect()
    }

    fn edges(&self) -> Result<[Kind; 4], Problem> {
        let kind = |letter: char| match letter.to_ascii_uppercase() {
            'C' => Some(Kind::City),
            'R' => Some(Kind::Road),
            'F' => Some(Kind::Field),
            _ => None,
        };
        let cell = self.cell("edges");
        let kinds: Option<Vec<Kind>> = cell.chars().map(kind).collect();
        (kinds.and_then(|kinds| kinds.try_into().ok())).ok_or_else(|| {
            self.wrong(
                "edges",
                format!("{cell:?} is not four of the letters C, R and F"),
            )
        })
    }

    /// The halves of each segment in a column, which between them must cover `wanted` once.
    fn halves(&self, column: &str, kind: Kind, wanted: u8) -> Result<Vec<u8>, Problem> {
        let mut covered = 0;
        let mut segments = Vec::new();
        for part in self.parts(column) {
            let mut halves = 0;
            for (name, bits) in self.places_in(column, kind, part)? {
                if bits & !wanted != 0 {
                    let why = format!("the edges leave no {} at {name}", kind.name());
                    return Err(self.wrong(column, why));
                }
                if bits & covered != 0 {
                    return Err(self.wrong(column, format!("{name} is named twice")));
                }
                covered |= bits;
                halves |= bits;
            }
            segments.push(halves);
        }
        match (wanted & !covered).trailing_zeros() as usize {
            8 => Ok(segments),
            half => {
                let name = &HALVES[half][..if kind == Kind::Field { 2 } else { 1 }];
                let why = format!("the edges call for a {} at {name}", kind.name());
                Err(self.wrong(column, why))
            }
        }
    }

    /// The sides or half-sides that one segment names, with their bits.
    fn places_in(
        &self,
        column: &str,
        kind: Kind,
        part: &str,
    ) -> Result<Vec<(String, u8)>, Problem> {
        let upper = part.to_ascii_uppercase();
        let (places, form): (Option<Vec<_>>, _) = if kind == Kind::Field {
            let half = |name: &str| {
                let index = HALVES.iter().position(|&half| half == name.trim())?;
                Some((HALVES[index].to_owned(), 1 << index))
            };
            (
                upper.split('+').map(half).collect(),
                "half-sides, as in S2+W1",
            )
        } else {
            let side = |letter: char| Some((letter.to_string(), 3 << ("NESW".find(letter)? * 2)));
            (upper.chars().map(side).collect(), "sides, as in NE")
        };
        (places.filter(|places| !places.is_empty()))
            .ok_or_else(|| self.wrong(column, format!("{part:?} is not a list of {form}")))
    }

    fn segments(&self) -> Result<Vec<Segment>, Problem> {
        let edges = self.edges()?;
        let showing = |kind| {
            (0..4).fold(0u8, |bits, s| {
                bits | (u8::from(edges[s] == kind) * 3) << (s * 2)
            })
        };
        let cities = self.halves("cities", Kind::City, showing(Kind::City))?;
        let roads = self.halves("roads", Kind::Road, showing(Kind::Road))?;
        let fields = self.halves("fields", Kind::Field, !showing(Kind::City))?;
        if roads.iter().any(|road| road.count_ones() > 4) {
            return Err(self.wrong("roads", "a road joins at most two sides"));
        }
        for (side, name) in SIDES.iter().enumerate() {
            let whole = fields.iter().any(|field| field >> (side * 2) & 3 == 3);
            if edges[side] == Kind::Field && !whole {
                let why = format!("both halves of the {name} side must be in one field");
                return Err(self.wrong("fields", why));
            }
        }
        if cities.len() + roads.len() + fields.len() > MAX_SEGMENTS {
            let why = format!("a tile has at most {MAX_SEGMENTS} cities, roads and fields");
            return Err(self.wrong("fields", why));
        }

        let bare = |kind, halves| Segment {
            kind,
            halves,
            scrolls: 0,
            oases: 0,
            sheep: 0,
            wolves: 0,
        };
        let mut segments = Vec::new();
        for (halves, scrolls) in cities.into_iter().zip(self.symbols("scrolls", "cities")?) {
            segments.push(Segment {
                scrolls,
                ..bare(Kind::City, halves)
            });
        }
        for (halves, oases) in roads.into_iter().zip(self.symbols("oases", "roads")?) {
            segments.push(Segment {
                oases,
                ..bare(Kind::Road, halves)
            });
        }
        let animals =
            (self.symbols("sheep", "fields")?.into_iter()).zip(self.symbols("wolves", "fields")?);
        for (halves, (sheep, wolves)) in fields.into_iter().zip(animals) {
            segments.push(Segment {
                sheep,
                wolves,
                ..bare(Kind::Field, halves)
            });
        }
        Ok(segments)
    }

    fn road_end(&self, segments: &[Segment], temple: bool) -> Result<Option<RoadEnd>, Problem> {
        let stops = (segments.iter()).any(|s| s.kind == Kind::Road && s.halves.count_ones() == 2);
        let has_city = segments.iter().any(|segment| segment.kind == Kind::City);
        let why = match self.cell("road_end").to_ascii_lowercase().as_str() {
            "" if !stops => return Ok(None),
            _ if !stops => "no road stops on this tile, so write -",
            "junction" => return Ok(Some(RoadEnd::Junction)),
            "gate" if has_city => return Ok(Some(RoadEnd::Gate)),
            "gate" => "a gate needs a city on the tile",
            "temple" if temple => return Ok(Some(RoadEnd::Temple)),
            "temple" => "a road can stop at a temple only where the column temple is 1",
            _ => "a road stops on this tile, so write junction, gate or temple",
        };
        Err(self.wrong("road_end", why))
    }

    fn design(&self) -> Result<Design, Problem> {
        let id = self.cell("id");
        let plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        if id.is_empty() || id.len() > MAX_ID || !id.chars().all(plain) {
            let why = format!("an id is 1 to {MAX_ID} letters, digits, hyphens or underscores");
            return Err(self.wrong("id", why));
        }
        let count = self.number("count", self.cell("count"), MAX_TILES as u8)?;
        let start = self.0.flag("start")?;
        if start && count == 0 {
            return Err(self.wrong("count", "the start tile needs at least one copy"));
        }
        let segments = self.segments()?;
        let temple = self.0.flag("temple")?;
        let road_end = self.road_end(&segments, temple)?;
        Ok(Design {
            id: id.to_owned(),
            count,
            start,
            segments,
            temple,
            road_end,
        })
    }
}
