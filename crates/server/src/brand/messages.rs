//! One file of Fluent messages: reading it, checking it against the page's, and filling one in.

use std::collections::{BTreeMap, BTreeSet};

use decant_config::most_alike;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

/// The message that holds the game's name, and the only one that others may use.
pub(super) const PRODUCT: &str = "product";

/// Messages by their ids, and terms by theirs, which begin with `-`.
#[derive(Debug, Default)]
pub(super) struct Messages(BTreeMap<String, Pattern<String>>);

/// What is wrong with a file, and on which line.
pub(super) type Problem = (usize, String);

impl Messages {
    /// Those that can be read, and what is wrong with the rest.
    pub(super) fn parse(source: &str) -> (Self, Vec<Problem>) {
        let (resource, errors) = match parser::parse_runtime(source.to_owned()) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly) => partly,
        };
        let mut problems: Vec<Problem> = Vec::new();
        for error in errors.into_iter().take(100) {
            let at = error.pos.start.min(source.len());
            let line = source.as_bytes()[..at].iter().filter(|byte| **byte == b'\n').count() + 1;
            let advice = match source.lines().nth(line - 1) {
                Some(text) if text.starts_with(['\t', '\u{a0}']) => "indent with ordinary spaces",
                _ => "write each message as id = text, and indent its further lines",
            };
            problems.push((line, format!("{}: {advice}", error.kind.to_string().to_lowercase())));
        }
        let mut messages = BTreeMap::new();
        let mut faults = Vec::new();
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(message) => (message.id.name, message.value, message.attributes),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value), vec![]),
                _ => continue,
            };
            match value.filter(|_| attributes.is_empty()) {
                None => faults.push((id, "has an attribute, and the page reads none")),
                Some(_) if messages.contains_key(&id) => faults.push((id, "is given twice")),
                Some(value) => drop(messages.insert(id, value)),
            }
        }
        let locate = |(id, why): (String, &str)| (line_of(source, &id), format!("{id} {why}"));
        problems.extend(faults.into_iter().take(100).map(locate));
        (Self(messages), problems)
    }

    /// What would keep the page from showing these in place of its own.
    pub(super) fn check(&self, source: &str, english: &Self) -> Vec<Problem> {
        let problem = |(id, pattern): (&String, &Pattern<String>)| {
            let why = self.fault(id, pattern, english)?;
            Some((line_of(source, id), format!("{id} {why}")))
        };
        self.0.iter().filter_map(problem).take(100).collect()
    }

    fn fault(&self, id: &str, pattern: &Pattern<String>, english: &Self) -> Option<String> {
        let is_term = id.starts_with('-');
        let own = english.0.get(id);
        if own.is_none() && !is_term {
            let alike = most_alike(&id.to_lowercase(), english.0.keys().cloned());
            let advice = alike.map(|alike| format!("did you mean {alike}?"));
            let advice = advice.unwrap_or("the server's /text/en.ftl has them all".into());
            return Some(format!("is not one of the page's messages: {advice}"));
        }
        let given: BTreeSet<_> = own.into_iter().flat_map(names_in).collect();
        let is_known = |name: &String| match name.chars().next() {
            Some('$') => is_term || given.contains(name),
            // So no two can refer to each other.
            Some('-') => !is_term && id != PRODUCT && self.0.contains_key(name),
            _ => name == "NUMBER()" || (name == PRODUCT && id != PRODUCT),
        };
        let unknown = names_in(pattern).into_iter().find(|name| !is_known(name))?;
        let values = given.iter().map(String::as_str).filter(|name| name.starts_with('$'));
        let usable: Vec<_> = values.chain((id != PRODUCT).then_some(PRODUCT)).collect();
        let usable = if usable.is_empty() { "nothing".into() } else { usable.join(", ") };
        Some(format!("uses {unknown}, and can use {usable}"))
    }

    pub(super) fn get(&self, id: &str) -> Option<&Pattern<String>> {
        self.0.get(id)
    }

    /// How many of the other's these lack.
    pub(super) fn lacks(&self, other: &Self) -> usize {
        other.0.keys().filter(|id| !self.0.contains_key(*id)).count()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The last line that begins a message with this id.
fn line_of(source: &str, id: &str) -> usize {
    let begins = |line: &str| line.split('=').next().is_some_and(|name| name.trim_end() == id);
    (1..).zip(source.lines()).filter(|(_, line)| begins(line)).last().map_or(1, |(line, _)| line)
}

/// A reference as it is written: `$value`, `message`, `-term` or `FUNCTION()`.
fn name_of(inline: &InlineExpression<String>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
        InlineExpression::MessageReference { id, attribute: None } => Some(id.name.clone()),
        InlineExpression::MessageReference { id, attribute: Some(attribute) } => {
            Some(format!("{}.{}", id.name, attribute.name))
        }
        InlineExpression::TermReference { id, .. } => Some(format!("-{}", id.name)),
        InlineExpression::FunctionReference { id, .. } => Some(format!("{}()", id.name)),
        _ => None,
    }
}

fn names_in(pattern: &Pattern<String>) -> Vec<String> {
    fn of_inline(inline: &InlineExpression<String>) -> Vec<String> {
        let inner = match inline {
            InlineExpression::Placeable { expression } => of_expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().flat_map(of_inline).collect()
            }
            _ => vec![],
        };
        name_of(inline).into_iter().chain(inner).collect()
    }
    fn of_expression(expression: &Expression<String>) -> Vec<String> {
        match expression {
            Expression::Inline(inline) => of_inline(inline),
            Expression::Select { selector, variants } => {
                let inner = variants.iter().flat_map(|variant| names_in(&variant.value));
                of_inline(selector).into_iter().chain(inner).collect()
            }
        }
    }
    let of_element = |element: &PatternElement<String>| match element {
        PatternElement::Placeable { expression } => of_expression(expression),
        PatternElement::TextElement { .. } => vec![],
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

/// A message with each reference replaced. The few that the server shows need no plurals, so a
/// choice gives its default.
pub(super) fn fill(pattern: &Pattern<String>, value_of: &dyn Fn(&str) -> String) -> String {
    let text = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { value } => value.clone(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            let default = variants.iter().find(|variant| variant.default);
            default.map(|variant| fill(&variant.value, value_of)).unwrap_or_default()
        }
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => {
                fluent_syntax::unicode::unescape_unicode_to_string(value).into_owned()
            }
            _ => name_of(inline).map(|name| value_of(&name)).unwrap_or_default(),
        },
    };
    pattern.elements.iter().map(text).collect()
}
