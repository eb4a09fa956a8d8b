//! XML as a series of flat records, read without building its tree.

use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::formats::transcript::Transcript;
use crate::formats::{Encoding, ReadOptions, move_text, rule_names};
use crate::game::Notation;
use crate::types::{Error, ReadError, Rule, Size};

/// The encoding in a declaration such as `<?xml version="1.0" encoding="windows-1251"?>`.
pub(in crate::formats) fn stated_encoding(bytes: &[u8]) -> Option<Encoding> {
    let mut reader = Reader::from_reader(bytes.trim_ascii_start());
    let mut buffer = Vec::new();
    let Ok(Event::Decl(declaration)) = reader.read_event_into(&mut buffer) else { return None };
    Encoding::stated(declaration.encoding()?.ok()?.as_bytes())
}

/// An element, whose attributes and children alike are its fields.
pub(super) struct Record {
    pub(super) kind: &'static str,
    pub(super) line: usize,
    fields: Vec<(String, String)>,
}

impl Record {
    /// A field's text; empty if there is none.
    pub(super) fn get(&self, wanted: &str) -> &str {
        let field = self.fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        field.map_or("", |(_, value)| value.trim())
    }

    /// A game of these moves, under the rule of this name. Both databases are Renju's, so that is
    /// the rule unless the name says otherwise.
    pub(super) fn transcript(&self, moves: &str, rule: &str, options: ReadOptions) -> Transcript {
        let size = options.size.unwrap_or(Size::STANDARD);
        let entries = move_text::entries(self.line, moves, size, Notation::Letters);
        let mut transcript = Transcript::new(size, entries);
        let known = rule_names::parse(rule).filter(|_| rule.parse::<u32>().is_err());
        transcript.rule = known.or(Some(Rule::Renju));
        if known.is_some() || rule.is_empty() {
            transcript.set("RU", rule);
            return transcript;
        }
        transcript.set("RU", &format!("Renju ({rule})"));
        if options.rule.is_none() {
            let name = Error::excerpt(rule);
            let cause = format!(
                "the rule '{name}' is not known (--rule chooses one), so it is read as Renju"
            );
            transcript.warnings.push(ReadError::new(0, cause));
        }
        transcript
    }
}

/// The elements of some kinds, in order. An attribute or a closing tag that is broken spoils only
/// its own record.
pub(super) struct Records<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    kinds: &'static [&'static str],
    /// A record that began before the last one was closed.
    pending: Option<(BytesStart<'a>, bool)>,
    /// A byte of the text, and its line.
    counted: (usize, usize),
    has_failed: bool,
}

impl<'a> Records<'a> {
    pub(super) fn new(text: &'a str, kinds: &'static [&'static str]) -> Self {
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        config.allow_dangling_amp = true;
        config.allow_unmatched_ends = true;
        config.check_end_names = false;
        Self { text, reader, kinds, pending: None, counted: (0, 1), has_failed: false }
    }

    fn kind(&self, name: &str) -> Option<&'static str> {
        self.kinds.iter().copied().find(|kind| kind.eq_ignore_ascii_case(name))
    }

    fn line(&mut self) -> usize {
        let (from, line) = self.counted;
        let to = (self.reader.buffer_position() as usize).clamp(from, self.text.len());
        let ends = self.text.as_bytes()[from..to].iter().filter(|&&byte| byte == b'\n');
        self.counted = (to, line + ends.count());
        self.counted.1
    }

    fn event(&mut self) -> Result<Event<'a>, ReadError> {
        self.reader.read_event().map_err(|error| {
            self.has_failed = true;
            ReadError::new(self.line(), format!("the XML is broken: {error}"))
        })
    }

    /// The next opening tag of a record, and whether a closing one is to come.
    fn opening(&mut self) -> Result<Option<(BytesStart<'a>, bool)>, ReadError> {
        while self.pending.is_none() && !self.has_failed {
            match self.event()? {
                Event::Start(tag) if self.kind(tag.name().0).is_some() => {
                    return Ok(Some((tag, true)));
                }
                Event::Empty(tag) if self.kind(tag.name().0).is_some() => {
                    return Ok(Some((tag, false)));
                }
                Event::Eof => break,
                _ => {}
            }
        }
        Ok(self.pending.take())
    }

    fn record(&mut self, tag: &BytesStart, is_open: bool) -> Result<Record, ReadError> {
        let kind = self.kind(tag.name().0).expect("only a record's tag is passed");
        let mut record = Record { kind, line: self.line(), fields: Vec::new() };
        let children = if is_open { self.children(&record)? } else { Vec::new() };
        for attribute in tag.attributes().with_checks(false) {
            let broken =
                |error| ReadError::new(record.line, format!("<{kind}> is broken: {error}"));
            let attribute = attribute.map_err(broken)?;
            let value = decode_html_entities(&attribute.value).into_owned();
            record.fields.push((attribute.key.0.to_owned(), value));
        }
        record.fields.extend(children);
        Ok(record)
    }

    /// Reads to the end of a record.
    fn children(&mut self, record: &Record) -> Result<Vec<(String, String)>, ReadError> {
        let mut fields: Vec<(String, String)> = Vec::new();
        let mut is_inside = false;
        loop {
            let event = self.event()?;
            let text = match &event {
                Event::Start(tag) | Event::Empty(tag) if self.kind(tag.name().0).is_some() => {
                    self.pending = Some((tag.clone(), matches!(event, Event::Start(_))));
                    break;
                }
                Event::Eof => break,
                Event::End(tag) if self.kind(tag.name().0).is_some() => return Ok(fields),
                Event::Start(tag) => {
                    fields.push((tag.name().0.to_owned(), String::new()));
                    is_inside = true;
                    continue;
                }
                Event::End(_) => {
                    is_inside = false;
                    continue;
                }
                Event::Text(text) => &**text,
                Event::CData(text) => &**text,
                Event::GeneralRef(name) => {
                    &decode_html_entities(&format!("&{};", &**name)).into_owned()
                }
                _ => continue,
            };
            if let Some((_, value)) = fields.last_mut().filter(|_| is_inside) {
                *value += text;
            }
        }
        Err(ReadError::new(record.line, format!("<{}> is not closed", record.kind)))
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let opening = self.opening().transpose()?;
        Some(opening.and_then(|(tag, is_open)| self.record(&tag, is_open)))
    }
}
