//! Figures beside their targets. The benchmark of Blocks uses this too.

pub(crate) struct Report {
    pub all_met: bool,
}

impl Report {
    pub(crate) fn at_least(&mut self, name: &str, value: f64, target: f64) {
        self.line(name, value, value >= target, &format!("at least {target}"));
    }

    pub(crate) fn below(&mut self, name: &str, value: f64, target: f64) {
        self.line(name, value, value < target, &format!("below {target}"));
    }

    fn line(&mut self, name: &str, value: f64, met: bool, target: &str) {
        self.all_met &= met;
        println!("{name:56}{value:8.2}  {} ({target})", if met { "ok" } else { "MISSED" });
    }
}
