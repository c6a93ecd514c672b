//! What an expression could cost, and whether it names only what exists, found without running it.
//!
//! CEL has no recursion, but its macros nest, and can double a list at each level. So reading a
//! variable is charged as making its value was. No value is then larger than its cost, and a macro
//! has no more rounds than its list cost.

use cel::common::ast::{EntryExpr, Expr, LiteralValue};
use cel::parser::Expression;

use super::{Fault, MAX_DEPTH};

/// A bound on the steps that one run takes.
pub(super) fn steps(expression: &Expression) -> Result<u64, Fault> {
    Scope { variables: Vec::new(), depth: 0 }.steps(expression)
}

struct Scope<'a> {
    /// Those that macros have bound, each with the most that it can hold.
    variables: Vec<(&'a str, u64)>,
    depth: u16,
}

impl<'a> Scope<'a> {
    fn steps(&mut self, expression: &'a Expression) -> Result<u64, Fault> {
        if self.depth > MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        self.depth += 1;
        let steps = self.inside(&expression.expr)?;
        self.depth -= 1;
        Ok(steps.saturating_add(1))
    }

    fn inside(&mut self, expression: &'a Expr) -> Result<u64, Fault> {
        match expression {
            // `item.color == "red"` would be false for every pair, and say nothing.
            Expr::Literal(LiteralValue::String(_) | LiteralValue::Bytes(_)) => Err(Fault::Text),
            Expr::Literal(_) => Ok(0),
            Expr::Ident(name) => self.size_of(name).ok_or_else(|| Fault::UnknownName(name.clone())),
            Expr::Select(select) => match (&select.operand.expr, select.field.as_str()) {
                (Expr::Ident(name), field) if self.size_of(name).is_none() => {
                    match (&**name, field) {
                        ("item" | "top", "color") => Ok(0),
                        _ => Err(Fault::UnknownName(format!("{name}.{field}"))),
                    }
                }
                _ => self.steps(&select.operand),
            },
            Expr::Call(call) => self.sum(call.target.as_deref().into_iter().chain(&call.args)),
            Expr::List(list) => self.sum(&list.elements),
            Expr::Map(map) => self.sum(map.entries.iter().flat_map(|entry| match &entry.expr {
                EntryExpr::MapEntry(entry) => vec![&entry.key, &entry.value],
                EntryExpr::StructField(field) => vec![&field.value],
            })),
            Expr::Comprehension(fold) => {
                let (range, outer) = (self.steps(&fold.iter_range)?, self.variables.len());
                // Only the macro can name its accumulator, to which each round adds in place.
                self.variables.extend([(&*fold.iter_var, range), (&*fold.accu_var, 0)]);
                let round = self.sum([&fold.loop_cond, &fold.loop_step])?;
                let once = self.sum([&fold.accu_init, &fold.result])?;
                self.variables.truncate(outer);
                Ok(range.saturating_mul(round).saturating_add(once))
            }
            Expr::Struct(message) => Err(Fault::UnknownName(message.type_name.clone())),
            Expr::Unspecified => Err(Fault::Broke),
        }
    }

    fn sum(&mut self, parts: impl IntoIterator<Item = &'a Expression>) -> Result<u64, Fault> {
        parts.into_iter().try_fold(0, |sum: u64, part| Ok(sum.saturating_add(self.steps(part)?)))
    }

    fn size_of(&self, name: &str) -> Option<u64> {
        self.variables.iter().rfind(|(bound, _)| *bound == name).map(|&(_, size)| size)
    }
}
