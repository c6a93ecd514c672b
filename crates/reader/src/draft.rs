//! A puzzle as it was written, and the checks that every form of file goes through.

use decant_engine::{Board, Goal, MAX_CAPACITY, MAX_TUBES, Rules, Tube};
use decant_game::games::tubes::checked;
use serde_json::Value;

use super::colors::Census;
use super::slot::{Meaning, Slot};
use super::{Entry, Options, ReadError, quote};

/// One tube, in the file's order.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub slots: Vec<Slot>,
}

#[derive(Debug)]
pub(super) struct Draft {
    pub line: usize,
    pub rows: Vec<Row>,
    pub capacity: Option<usize>,
    pub rules: Option<Value>,
}

impl Row {
    pub(super) fn check_length(line: usize, slots: usize) -> Result<(), ReadError> {
        if slots > MAX_CAPACITY {
            let problem = format!("this tube has {slots} slots, and the most is {MAX_CAPACITY}");
            return Err(ReadError::at(line, problem));
        }
        Ok(())
    }

    /// Its slots, bottom first, without the padding on top.
    fn filled(&self, top_first: bool) -> Result<Vec<&Slot>, ReadError> {
        Self::check_length(self.line, self.slots.len())?;
        let mut slots: Vec<&Slot> = self.slots.iter().collect();
        if top_first {
            slots.reverse();
        }
        let top =
            slots.iter().rposition(|s| !matches!(s.meaning, Meaning::Padding | Meaning::Null));
        slots.truncate(top.map_or(0, |top| top + 1));
        match slots.iter().find(|slot| matches!(slot.meaning, Meaning::Unknown | Meaning::Null)) {
            Some(Slot { word, line, .. }) => Err(ReadError::at(
                *line,
                format!("{} is a hidden unit, and solving needs every colour", quote(word)),
            )),
            None => Ok(slots),
        }
    }
}

impl Draft {
    pub(super) fn check_tube_count(line: usize, tubes: usize) -> Result<(), ReadError> {
        if tubes > MAX_TUBES {
            return Err(ReadError::at(line, format!("there are more than {MAX_TUBES} tubes")));
        }
        Ok(())
    }

    pub(super) fn finish(&self, options: Options) -> Result<Entry, ReadError> {
        let line = self.line;
        let invalid = |error| ReadError::at(line, error);
        Self::check_tube_count(line, self.rows.len())?;
        let rules = self.rules(options)?;
        let tubes = self.rows.iter().map(|row| row.filled(options.top_first));
        let tubes = tubes.collect::<Result<Vec<_>, _>>()?;
        if tubes.iter().all(Vec::is_empty) {
            return Err(ReadError::at(line, "no tube has a colour in it"));
        }

        let (units, gaps): (Vec<&Slot>, Vec<&Slot>) =
            tubes.iter().flatten().partition(|slot| slot.meaning == Meaning::Color);
        let census = Census::new(units.into_iter());
        let capacity = self.capacity(&census, options)?;
        census.check_counts(capacity)?;
        // After the counts, which would have caught a stray word above an empty slot.
        if let Some(gap) = gaps.first() {
            let fix = match options.top_first {
                false => "top down, use --top-first",
                true => "bottom up, leave out --top-first",
            };
            let problem = "an empty slot is below a colour: if tubes are written from the";
            return Err(ReadError::at(gap.line, format!("{problem} {fix}")));
        }
        if let Some(row) = self.rows.iter().find(|row| row.slots.len() > capacity) {
            let slots = row.slots.len();
            let problem = format!("this tube has {slots} slots, but each colour fills {capacity}");
            return Err(ReadError::at(row.line, problem));
        }

        let colors = census.assign(line)?;
        if let Some(stranger) = colors.stranger.filter(|_| names_a_color(&rules)) {
            let problem = format!(
                "the rules give colours by number, and it isn't clear which is {}: write the \
                 tubes with the numbers 0 to 15",
                quote(&stranger.word)
            );
            return Err(ReadError::at(stranger.line, problem));
        }
        let tube = |units: &Vec<&Slot>| Tube::new(units.iter().map(|unit| colors.color(unit)));
        let board = tubes.iter().map(tube).collect::<Result<Board, _>>().map_err(invalid)?;
        let puzzle = checked(capacity, board, rules).map_err(invalid)?;
        if tubes.iter().all(|tube| tube.len() == capacity) {
            let zeros = tubes.iter().any(|tube| tube.iter().all(|unit| unit.key == "0"));
            let hint = if zeros { ". Here 0 is a colour, and not an empty slot" } else { "" };
            let problem = "every tube is full: write an empty one as - or []";
            return Err(ReadError::at(line, format!("{problem}{hint}")));
        }
        Ok(Entry { puzzle, palette: colors.palette(), line })
    }

    fn capacity(&self, census: &Census<'_>, options: Options) -> Result<usize, ReadError> {
        let given = self.capacity.or(options.capacity);
        let longest = self.rows.iter().map(|row| row.slots.len()).max().unwrap_or(0);
        let capacity = given.unwrap_or_else(|| census.usual_count(longest));
        let problem = if given.is_some() && !(2..=MAX_CAPACITY).contains(&capacity) {
            format!("the capacity is {capacity}, and must be 2 to {MAX_CAPACITY}")
        } else if given.is_none() && capacity > longest && capacity.is_multiple_of(longest) {
            // Half-empty tubes, two tubes for each colour, or two puzzles run together.
            format!(
                "the capacity is unclear: colours have {capacity} units, but no tube has more \
                 than {longest}. A colour must fill exactly one tube; if these hold {capacity}, \
                 use --capacity {capacity}"
            )
        } else {
            return Ok(capacity);
        };
        Err(ReadError::at(self.line, problem))
    }

    fn rules(&self, options: Options) -> Result<Rules, ReadError> {
        let refuse = |why: String| ReadError::at(self.line, format!("rules: {why}"));
        let mut rules: Rules = match &self.rules {
            None => return Ok(Rules::default()),
            Some(json) if json.is_object() => {
                decant_protocol::decode(&json.to_string()).map_err(|e| refuse(e.to_string()))?
            }
            Some(_) => return Err(refuse("expected an object".into())),
        };
        if let (Goal::Pattern(pattern), true) = (&mut rules.goal, options.top_first) {
            let upturned = |tube: &Tube| Tube::new(tube.units().iter().rev().copied());
            let tubes = pattern.tubes().iter().map(upturned).collect::<Result<_, _>>();
            *pattern = tubes.map_err(|e| refuse(e.to_string()))?;
        }
        Ok(rules)
    }
}

fn names_a_color(rules: &Rules) -> bool {
    rules.goal != Goal::Sort
        || rules.first.is_some()
        || rules.match_expression.is_some()
        || rules.match_table.is_some()
        || rules.tubes.iter().any(|tube| tube.accepts.is_some())
}
