//! Text in quotes, as Yixin-Board sends a comment: `"` and `\` have a backslash before them, and
//! line ends stand as they are.

use super::rejection::Rejection;

/// The most bytes that a text may have.
pub(super) const MAX_TEXT: usize = 1 << 16;

/// A text whose closing quote is still to come.
#[derive(Default)]
pub(super) struct Quoted(String);

impl Quoted {
    /// Takes a line without its ending. Returns what follows the closing quote, if it has that.
    pub(super) fn push<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let mut characters = line.chars();
        while let Some(character) = characters.next() {
            match character {
                '"' => return Some(characters.as_str()),
                '\\' => characters.next().into_iter().for_each(|escaped| self.keep(escaped)),
                _ => self.keep(character),
            }
        }
        self.keep('\n');
        None
    }

    fn keep(&mut self, character: char) {
        if self.0.len() <= MAX_TEXT {
            self.0.push(character);
        }
    }

    pub(super) fn finish(self) -> Result<String, Rejection> {
        if self.0.len() > MAX_TEXT { Err(too_long()) } else { Ok(self.0) }
    }
}

pub(super) fn too_long() -> Rejection {
    Rejection::Ignored(format!("a text of more than {MAX_TEXT} bytes"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_every_line_and_escaped_mark() {
        let mut quoted = Quoted::default();
        assert_eq!(quoted.push(r#" a \"b\" \\ "#), None);
        assert_eq!(quoted.push(""), None);
        assert_eq!(quoted.push(r#"end"7,7"#), Some("7,7"));
        assert_eq!(quoted.finish(), Ok(" a \"b\" \\ \n\nend".to_owned()));
    }
}
