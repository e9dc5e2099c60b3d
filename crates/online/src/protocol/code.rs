use baize_rules::Problem;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Names a room, and invites to it. It is written `ABCDE-FGHJK`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code(String);

impl Code {
    /// Without I, L and O, which are read as digits, and without U.
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    pub const LENGTH: usize = 10;
}

/// Takes a code as people type it: in either case, with or without spaces and dashes.
impl FromStr for Code {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let plain = |c: char| match c.to_ascii_uppercase() {
            'I' | 'L' => '1',
            'O' => '0',
            c => c,
        };
        let signs = typed.chars().filter(|&c| !is_filler(c)).map(plain);
        let mut code: String = signs.take(Self::LENGTH + 1).collect();
        if code.len() != Self::LENGTH || !code.chars().all(|c| Self::ALPHABET.contains(c)) {
            return Err(Problem::new(
                "A room's code is ten letters and digits, such as 7GK2M-XQ4TB; check it.",
            ));
        }
        code.insert(Self::LENGTH / 2, '-');
        Ok(Self(code))
    }
}

impl TryFrom<String> for Code {
    type Error = Problem;

    fn try_from(typed: String) -> Result<Self, Problem> {
        typed.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A secret of 256 bits in hex, made by the server: a member's token, or a private link's key.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub String);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["7GK0M-XQ1TB", " 7gkom xqltb\n", "7GKOM\u{2013}XQITB"] {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), "7GK0M-XQ1TB");
        }
        for wrong in ["", "7GK0M-XQ1T", "7GK0M-XQ1TBB", "7GK0M-XQ1é", "../K0MXQ1T"] {
            assert!(wrong.parse::<Code>().is_err(), "{wrong}");
        }
    }
}
