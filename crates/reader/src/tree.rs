//! Tokens to nested lists and objects that remember their lines.
//!
//! This takes JSON, and also what people make of it: comments, bare words, trailing commas.

use std::borrow::Cow;

use serde_json::Value;

use super::token::{Kind, Token, Tokens};
use super::{ReadError, quote};

/// A list of puzzles with patterns needs 7 levels. The rest is for fields that are ignored.
const MAX_DEPTH: usize = 32;

#[derive(Debug)]
pub(super) struct Node<'a> {
    pub shape: Shape<'a>,
    pub line: usize,
}

#[derive(Debug)]
pub(super) enum Shape<'a> {
    Word(&'a str),
    Quoted(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Object(Vec<(Cow<'a, str>, Node<'a>)>),
}

impl Node<'_> {
    /// The word, quoted or not, if it is one.
    pub(super) fn text(&self) -> Option<&str> {
        match &self.shape {
            Shape::Word(word) => Some(word),
            Shape::Quoted(text) => Some(text),
            Shape::List(_) | Shape::Object(_) => None,
        }
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self.shape, Shape::Word("null"))
    }

    /// An object's one field of any of these names, in any letter case. Null is as good as absent.
    pub(super) fn field(&self, names: &[&str]) -> Result<Option<&Self>, ReadError> {
        let Shape::Object(fields) = &self.shape else { return Ok(None) };
        let wanted =
            |name: &str| names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name.trim()));
        let mut found = fields.iter().filter(|(name, node)| wanted(name) && !node.is_null());
        match (found.next(), found.next()) {
            (Some((first, _)), Some((second, node))) => {
                let problem =
                    format!("both {} and {} are given: keep one", quote(first), quote(second));
                Err(ReadError::at(node.line, problem))
            }
            (only, _) => Ok(only.map(|(_, node)| node)),
        }
    }

    pub(super) fn to_json(&self) -> Result<Value, ReadError> {
        Ok(match &self.shape {
            Shape::Word(word) => serde_json::from_str(word).unwrap_or_else(|_| (*word).into()),
            Shape::Quoted(text) => text.as_ref().into(),
            Shape::List(items) => items.iter().map(Self::to_json).collect::<Result<_, _>>()?,
            Shape::Object(fields) => {
                let mut object = serde_json::Map::new();
                for (name, node) in fields {
                    if object.insert(name.to_string(), node.to_json()?).is_some() {
                        let problem = format!("{} is given twice", quote(name));
                        return Err(ReadError::at(node.line, problem));
                    }
                }
                object.into()
            }
        })
    }
}

/// The values of a text, one after another.
pub(super) struct Parser<'a>(Tokens<'a>);

impl<'a> Parser<'a> {
    pub(super) fn new(tokens: Tokens<'a>) -> Self {
        Self(tokens)
    }

    pub(super) fn next_value(&mut self) -> Result<Option<Node<'a>>, ReadError> {
        let first = self.0.find(|token| !matches!(token.kind, Kind::Separator(_)));
        first.map(|token| self.value(token, 0)).transpose()
    }

    fn value(&mut self, token: Token<'a>, depth: usize) -> Result<Node<'a>, ReadError> {
        let line = token.line;
        let shape = match token.kind {
            Kind::Word(word) => Shape::Word(word),
            Kind::Quoted(text) => Shape::Quoted(text),
            Kind::Open(_) if depth == MAX_DEPTH => {
                let problem = format!("brackets are nested more than {MAX_DEPTH} deep");
                return Err(ReadError::at(line, problem));
            }
            Kind::Open('{') => Shape::Object(
                self.items('{', line, |parser, name| parser.field(name, line, depth + 1))?,
            ),
            Kind::Open(open) => {
                Shape::List(self.items(open, line, |parser, item| parser.value(item, depth + 1))?)
            }
            Kind::Close(_) => return Err(ReadError::at(line, "a closing bracket is out of place")),
            Kind::Colon => return Err(ReadError::at(line, "a colon is out of place")),
            Kind::Separator(c) => {
                return Err(ReadError::at(line, format!("a value is missing before `{c}`")));
            }
        };
        Ok(Node { shape, line })
    }

    /// Reads up to the bracket that closes `open`.
    fn items<T>(
        &mut self,
        open: char,
        line: usize,
        mut item: impl FnMut(&mut Self, Token<'a>) -> Result<T, ReadError>,
    ) -> Result<Vec<T>, ReadError> {
        let mut items = Vec::new();
        let mut after_item = false;
        loop {
            let token = self.inside(open, line)?;
            match token.kind {
                Kind::Close(closed) if closed == open => return Ok(items),
                Kind::Separator(_) if after_item => after_item = false,
                _ => {
                    items.push(item(self, token)?);
                    after_item = true;
                }
            }
        }
    }

    fn field(
        &mut self,
        name: Token<'a>,
        opened: usize,
        depth: usize,
    ) -> Result<(Cow<'a, str>, Node<'a>), ReadError> {
        let line = name.line;
        let name = match name.kind {
            Kind::Word(word) => word.into(),
            Kind::Quoted(text) => text,
            _ => return Err(ReadError::at(line, "expected a field's name, or `}`")),
        };
        if self.inside('{', opened)?.kind != Kind::Colon {
            return Err(ReadError::at(line, format!("expected `:` after {}", quote(&name))));
        }
        let value = self.inside('{', opened)?;
        Ok((name, self.value(value, depth)?))
    }

    /// The next token within a bracket. Tabs only indent here.
    fn inside(&mut self, open: char, line: usize) -> Result<Token<'a>, ReadError> {
        self.0.find(|token| token.kind != Kind::Separator('\t')).ok_or_else(|| {
            ReadError::at(line, format!("this `{open}` is never closed: is the file cut short?"))
        })
    }
}
