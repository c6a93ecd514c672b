//! Runs the real program.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

#[derive(Debug)]
pub(crate) struct Run {
    pub ok: bool,
    pub out: String,
    pub err: String,
}

impl Run {
    pub(crate) fn json(&self) -> Vec<Value> {
        assert!(self.ok, "{self:?}");
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The program with these space-separated arguments, in the folder of sample files.
pub(crate) fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_decant"));
    command.args(args.split(' ')).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/puzzles/files"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub(crate) fn run(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    // It may have refused its arguments and gone.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { ok: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

pub(crate) fn decant(args: &str, input: &str) -> Run {
    run(&mut command(args), input)
}
