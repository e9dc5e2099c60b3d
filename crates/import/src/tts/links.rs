//! Links, and the files of a folder that they mean. A link is only ever compared with the names
//! in a listing, and never made into a path, so it cannot lead outside.

use super::Want;
use baize_rules::Problem;
use std::{collections::HashMap, fmt, sync::Arc};

const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "obj"];

/// Where a file says that a picture or a model is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link(Arc<str>);

impl Link {
    /// Drops tags in braces. Of links for several languages, it takes the first.
    pub fn of(mut text: &str) -> Option<Self> {
        let is_tagged = text.trim_start().starts_with('{');
        while let Some((_, rest)) =
            (text.trim_start().strip_prefix('{')).and_then(|own| own.split_once('}'))
        {
            text = rest;
        }
        let end = text.find('{').filter(|_| is_tagged).unwrap_or(text.len());
        let text = text[..end].trim();
        (!text.is_empty()).then(|| Self(text.into()))
    }

    /// As it would be asked of the web. Only HTTP and HTTPS links are.
    pub fn to_download(&self) -> Result<String, Problem> {
        let (scheme, rest) = self.0.split_once("://").unwrap_or_default();
        let scheme = scheme.to_ascii_lowercase();
        let escaped = |byte: u8| match byte {
            b'"' | b'<' | b'>' | b'\\' | b'`' | ..=b' ' | 0x7f.. => format!("%{byte:02X}"),
            _ => char::from(byte).into(),
        };
        let rest: String = rest.bytes().map(escaped).collect();
        match &*scheme {
            "http" | "https" => Ok(format!("{scheme}://{rest}")),
            _ => Err(Problem::new(
                "The link is not to the web; choose the folder that has the file.",
            )),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut shown = self.0.chars().filter(|letter| !letter.is_control());
        shown.try_for_each(|letter| fmt::Write::write_char(f, letter))
    }
}

/// How Tabletop Simulator's cache names a link. Steam's files have moved between hosts.
fn cache_name(text: &str) -> String {
    let letters = text.chars().filter(char::is_ascii_alphanumeric);
    let name = letters.collect::<String>().to_ascii_lowercase();
    match name.split_once("ugc") {
        Some((host, file)) if host.contains("steamusercontent") => format!("steam{file}"),
        _ => name,
    }
}

/// The file's name and then the folders above it, compared without case or punctuation.
fn steps_up(path: &str) -> Vec<String> {
    let path = path.replace("%20", " ").to_lowercase();
    let plain = |step: &str| step.chars().filter(|c| c.is_alphanumeric()).collect();
    path.rsplit(['/', '\\']).map(plain).collect()
}

fn link_steps(link: &Link) -> Vec<String> {
    steps_up(link.0.split('?').next().unwrap_or_default())
}

/// The listing of a folder.
#[derive(Default)]
pub struct Index {
    cached: HashMap<String, usize>,
    named: HashMap<String, Vec<(usize, Vec<String>)>>,
}

impl Index {
    /// `paths` are measured from the folder.
    pub fn of<'a>(paths: impl IntoIterator<Item = &'a str>) -> Self {
        let mut index = Self::default();
        for (number, path) in paths.into_iter().enumerate() {
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "png"));
            if EXTENSIONS.contains(&&*extension.to_ascii_lowercase()) {
                index.cached.entry(cache_name(stem)).or_insert(number);
                let steps = steps_up(path);
                let namesakes = index.named.entry(steps[0].clone()).or_default();
                namesakes.push((number, steps));
            }
        }
        index.cached.remove("");
        index
    }

    /// For each link, which of the paths it means: the one named as the cache would name it, else
    /// the one that ends most like it, unless another link has as good a claim.
    pub fn find<'a>(&self, wanted: &'a [Want]) -> Vec<(&'a Want, usize)> {
        let likest = |want: &Want| {
            let steps = link_steps(&want.link);
            let likeness = |(number, own): &(usize, Vec<String>)| {
                let alike = own.iter().zip(&steps).take_while(|(a, b)| a == b);
                (alike.count(), *number)
            };
            self.named.get(&steps[0])?.iter().map(likeness).max()
        };
        let claims: Vec<_> = wanted.iter().map(likest).collect();
        let mut rivals = HashMap::<usize, Vec<usize>>::new();
        for &(likeness, number) in claims.iter().flatten() {
            rivals.entry(number).or_default().push(likeness);
        }
        let is_best = |&(likeness, number): &(usize, usize)| {
            let mut as_good = rivals[&number].iter().filter(|&&own| own >= likeness);
            as_good.nth(1).is_none()
        };
        let found = |(want, claim): (&'a Want, Option<(usize, usize)>)| {
            let cached = self.cached.get(&cache_name(&want.link.0)).copied();
            Some((want, cached.or_else(|| Some(claim.filter(is_best)?.1))?))
        };
        wanted.iter().zip(claims).filter_map(found).collect()
    }
}
