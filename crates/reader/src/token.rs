//! Text to tokens. JSON, lists pasted from code and plain lines all share these.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    /// `[`, `(` or `{`.
    Open(char),
    /// The bracket that closes it, named by its opener.
    Close(char),
    Colon,
    /// A comma, a semicolon, a bar or a tab.
    Separator(char),
    Word(&'a str),
    Quoted(Cow<'a, str>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    /// From 1.
    pub line: usize,
}

/// The tokens of a text, without its spaces and comments.
#[derive(Clone, Debug)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// How many bytes of the text follow the next token.
    pub(super) fn bytes_after_next(mut self) -> usize {
        self.next();
        self.rest.len()
    }

    fn take_bytes(&mut self, len: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(len);
        self.rest = rest;
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// The length of the comment that comes next, if one does.
    fn comment(&self) -> Option<usize> {
        let rest = self.rest;
        if let Some(body) = rest.strip_prefix("/*") {
            // Left open, it ends with its line, so that it can't swallow the last tubes.
            let body = &body[..body.find("/*").unwrap_or(body.len())];
            return Some(body.find("*/").map_or_else(|| line_end(rest), |end| end + 4));
        }
        let hash = rest.strip_prefix('#').is_some_and(|after| !is_hex_color(after));
        (hash || rest.starts_with("//") || rest.starts_with("```")).then(|| line_end(rest))
    }

    /// A quotation, if it is closed on its line. Otherwise the mark is just part of a word.
    fn quoted(&mut self, open: char) -> Option<Cow<'a, str>> {
        let close = match open {
            '"' | '\'' => open,
            '“' => '”',
            '‘' => '’',
            _ => return None,
        };
        let body = &self.rest[open.len_utf8()..];
        let mut escaped = false;
        let (end, found) = body.char_indices().find(|&(_, c)| {
            let ends = c == '\n' || (!escaped && (c == close || c == open));
            escaped = !escaped && c == '\\';
            ends
        })?;
        if found != close {
            return None;
        }
        let whole = self.take_bytes(open.len_utf8() + end + close.len_utf8());
        let inner = &body[..end];
        let unescaped = inner.contains('\\').then(|| serde_json::from_str(whole).ok()).flatten();
        Some(unescaped.map_or(Cow::Borrowed(inner), Cow::Owned))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let (first, line) = (self.rest.chars().next()?, self.line);
            let kind = if let Some(kind) = punctuation(first) {
                self.take_bytes(first.len_utf8());
                kind
            } else if first.is_whitespace() {
                self.take_bytes(first.len_utf8());
                continue;
            } else if let Some(len) = self.comment() {
                self.take_bytes(len);
                continue;
            } else if let Some(text) = self.quoted(first) {
                Kind::Quoted(text)
            } else {
                Kind::Word(self.take_bytes(word_end(self.rest)))
            };
            return Some(Token { kind, line });
        }
    }
}

fn punctuation(c: char) -> Option<Kind<'static>> {
    Some(match c {
        '[' | '(' | '{' => Kind::Open(c),
        ']' => Kind::Close('['),
        ')' => Kind::Close('('),
        '}' => Kind::Close('{'),
        ':' | '=' => Kind::Colon,
        ',' | ';' | '|' | '\t' | '，' | '、' => Kind::Separator(c),
        _ => return None,
    })
}

fn line_end(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

fn word_end(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        c.is_whitespace() || punctuation(c).is_some() || c == '#' || text[at..].starts_with("//")
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)
}

/// Whether what follows a `#` makes a colour such as `#ff8800`, and not a comment.
fn is_hex_color(text: &str) -> bool {
    let word = &text[..text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len())];
    word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}
