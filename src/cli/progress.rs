//! A progress bar on standard error, for work that turns out to be long.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::Control;

const DELAY: Duration = Duration::from_millis(300);
const REFRESH: Duration = Duration::from_millis(100);

pub fn show<T>(title: &'static str, control: &Control, work: impl FnOnce() -> T) -> T {
    if !stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        // Dropping the sender, at the end of this closure, is what stops the bar.
        let (_working, finished) = channel::<()>();
        scope.spawn(move || {
            let goes_on = |pause| finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
            if !goes_on(DELAY) {
                return;
            }
            let style = ProgressStyle::with_template("{prefix} {bar:24} {percent:>3}% {wide_msg}");
            let bar = ProgressBar::new(100)
                .with_prefix(title)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            while goes_on(REFRESH) {
                bar.set_position(control.percent().into());
                bar.set_message(control.status());
            }
            bar.finish_and_clear();
        });
        work()
    })
}
