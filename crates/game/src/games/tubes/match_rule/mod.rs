//! `rules.match`: an expression in CEL, run once for each pair of colours into a table.

mod cost;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::thread;

use cel::parser::{Expression, Parser};
use cel::{Context, Env, ExecutionError, Value};
use decant_engine::{Board, Color, InvalidPuzzle, MatchTable, Puzzle, Rules};

/// Enough to give each of 16 colours a case of its own.
const MAX_CHARS: usize = 500;
/// Of brackets and operators, one inside another.
const MAX_DEPTH: u16 = 32;
/// For one pair of colours, as [`cost::steps`] counts them.
const MAX_STEPS: u64 = 1000;

/// The parser and the interpreter recurse, with large frames when they aren't optimised. This is
/// several times what they then take at the limits above.
const STACK_BYTES: usize = 32 << 20;

/// Why an expression is refused.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("it is too long: the most is {MAX_CHARS} characters")]
    TooLong,
    #[error("it is nested too deeply: the most is {MAX_DEPTH} levels")]
    TooDeep,
    #[error("it is too costly: a pair of colours could take over {MAX_STEPS} steps")]
    TooCostly,
    #[error("it is malformed at line {line}, column {column}: {problem}")]
    Malformed { line: isize, column: isize, problem: String },
    #[error("there is no `{0}`: it can use `item.color` and `top.color`")]
    UnknownName(String),
    #[error("it holds text, but colours are the numbers 0 to 15")]
    Text,
    #[error("it must give true or false (a boolean), but gives {kind} when {pair}")]
    NotBoolean { pair: Pair, kind: String },
    #[error("it fails when {pair}: {cause}")]
    Fails { pair: Pair, cause: Box<ExecutionError> },
    #[error("it can't be worked out")]
    Broke,
}

#[derive(Clone, Copy, Debug)]
struct Pair {
    item: Color,
    top: Color,
}

impl std::fmt::Display for Pair {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "item.color is {} and top.color is {}", self.item.index(), self.top.index())
    }
}

/// [`Puzzle::new`] for a puzzle from outside. If it has `rules.match`, its table is worked out from
/// that, whatever table it came with, which blocks for up to some milliseconds.
pub fn checked(capacity: usize, board: Board, mut rules: Rules) -> Result<Puzzle, InvalidPuzzle> {
    if let Some(source) = &rules.match_expression {
        let refuse =
            |fault: Fault| InvalidPuzzle::Rule { field: "match", problem: fault.to_string() };
        rules.match_table = Some(on_own_stack(source, &board).map_err(refuse)?);
    }
    Puzzle::new(capacity, board, rules)
}

/// A thread of its own makes the limits safe whatever stack the caller has, and contains a panic.
fn on_own_stack(source: &str, board: &Board) -> Result<MatchTable, Fault> {
    if source.chars().nth(MAX_CHARS).is_some() {
        return Err(Fault::TooLong);
    }
    thread::scope(|scope| {
        let builder = thread::Builder::new().name("match".into()).stack_size(STACK_BYTES);
        let work = builder.spawn_scoped(scope, || tabulate(source, board));
        work.ok().and_then(|work| work.join().ok()).unwrap_or(Err(Fault::Broke))
    })
}

fn tabulate(source: &str, board: &Board) -> Result<MatchTable, Fault> {
    static ENV: LazyLock<Arc<Env>> = LazyLock::new(|| Arc::new(Env::stdlib()));
    let expression = parse(source)?;
    if cost::steps(&expression)? > MAX_STEPS {
        return Err(Fault::TooCostly);
    }
    let (mut context, mut fault) = (Context::with_env(ENV.clone()), None);
    let on_board: Vec<Color> = board.colors().collect();
    let table = MatchTable::new(|item, top| {
        allows(&expression, &mut context, Pair { item, top }).unwrap_or_else(|found| {
            // `[1, 2, 0][item.color]` needn't answer for a colour that the board lacks.
            if on_board.contains(&item) && on_board.contains(&top) {
                fault.get_or_insert(found);
            }
            false
        })
    });
    fault.map_or(Ok(table), Err)
}

fn parse(source: &str) -> Result<Expression, Fault> {
    let parser = Parser::new().max_recursion_depth(MAX_DEPTH).error_recovery_limit(1);
    parser.parse(source).map_err(|failure| {
        if failure.errors.iter().any(|error| error.msg.to_lowercase().contains("recursion")) {
            return Fault::TooDeep;
        }
        let mut errors = failure.errors.into_iter();
        errors.find(|error| error.pos.0 > 0).map_or(Fault::Broke, |error| {
            // What follows is a list of the grammar's own names for tokens.
            let problem = error.msg.split(" expecting ").next().unwrap_or_default();
            let problem = problem.trim_start_matches("Syntax error: ").into();
            Fault::Malformed { line: error.pos.0, column: error.pos.1, problem }
        })
    })
}

fn allows(expression: &Expression, context: &mut Context, pair: Pair) -> Result<bool, Fault> {
    for (name, color) in [("item", pair.item), ("top", pair.top)] {
        context.add_variable_from_value(name, HashMap::from([("color", color.index() as i64)]));
    }
    match context.resolve(expression) {
        Ok(Value::Bool(allowed)) => Ok(allowed),
        Ok(other) => Err(Fault::NotBoolean { pair, kind: other.type_of().to_string() }),
        Err(cause) => Err(Fault::Fails { pair, cause: Box::new(cause) }),
    }
}
