//! Running a contestant's program once, so that nothing of it is left afterwards.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use command_group::CommandGroup;

use super::Failure;
use super::file::decode;
use crate::check::stress::{Ending, Execution};

/// Thousands of times the longest right output of a generated input.
const MOST_OUTPUT_BYTES: usize = 1 << 20;
/// How long the pipes may stay open after the program's end.
const GRACE: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program<'a> {
    command: &'a [OsString],
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString]) -> io::Result<Self> {
        // The program has a process group of its own, which Ctrl+C would not reach.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        Ok(Self { command })
    }

    pub fn run(&self, input: &str, timeout: Duration) -> Result<Execution, Failure> {
        // Keeping a reading end shows afterwards how much of the input is still in the pipe.
        let (unread, mut feed) = io::pipe()?;
        let mut group = Command::new(&self.command[0])
            .args(&self.command[1..])
            .stdin(unread.try_clone()?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .group_spawn()
            .map_err(|error| self.cannot_start(&error))?;
        let bytes = input.as_bytes().to_vec();
        thread::spawn(move || feed.write_all(&bytes));
        let (stdout, stderr) =
            (collect(group.inner().stdout.take()), collect(group.inner().stderr.take()));

        let (start, mut printed) = (Instant::now(), None);
        let status = loop {
            printed = printed.or_else(|| stdout.try_recv().ok());
            let must_stop = is_endless(printed.as_deref())
                || start.elapsed() > timeout
                || INTERRUPTED.load(Ordering::Relaxed);
            match group.inner().try_wait() {
                Ok(None) if !must_stop => thread::sleep(
                    (start.elapsed() / 8)
                        .clamp(Duration::from_micros(100), Duration::from_millis(10)),
                ),
                status => break status,
            }
        };
        let seconds = start.elapsed().as_secs_f64();
        // This also ends whatever the program started. It fails when nothing is left to end.
        let _ = group.kill();
        group.inner().wait()?;
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(Failure::Usage("interrupted".to_owned()));
        }

        let rest = |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(GRACE).unwrap_or_default();
        let printed = printed.unwrap_or_else(|| rest(stdout));
        let ending = match status? {
            _ if is_endless(Some(&printed)) => Ending::EndlessOutput,
            None => Ending::TimedOut,
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status.to_string()),
        };
        let read_nothing = rest(collect(Some(unread))).len() == input.len();
        Ok(Execution {
            ending,
            printed: decode(&printed).into_owned(),
            complaints: decode(&rest(stderr)).into_owned(),
            read_nothing,
            seconds,
            line: None,
        })
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let name = self.command[0].display();
        Failure::Usage(match error.kind() {
            io::ErrorKind::NotFound => format!(
                "the command {name} was not found; a program in this folder needs ./ in front"
            ),
            _ => format!("the command {name} cannot be started: {error}"),
        })
    }
}

fn is_endless(printed: Option<&[u8]>) -> bool {
    printed.is_some_and(|bytes| bytes.len() > MOST_OUTPUT_BYTES)
}

/// Sends a pipe's bytes once it closes or passes the limit. The rest is drained, so that a
/// talkative program does not block.
fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, Vec::new());
        pipe.by_ref().take(MOST_OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
        sender.send(bytes).ok()?;
        io::copy(&mut pipe, &mut io::sink()).ok()
    });
    receiver
}
