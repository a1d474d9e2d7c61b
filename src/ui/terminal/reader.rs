//! The thread that reads the keyboard, and can be stopped so that another program may.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossterm::event;

use super::{Batch, Event};

/// How long one wait lasts. On Unix a signal cuts it short; elsewhere a stop has to sit it out.
const PATIENCE: Duration = Duration::from_millis(if cfg!(unix) { 3_600_000 } else { 100 });
/// Long enough to see input that is already there, which a wait of zero would not.
const GLANCE: Duration = Duration::from_micros(50);
const LARGEST_BATCH: usize = 1024;

pub struct Reader {
    stopping: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Reader {
    pub fn start(sender: Sender<Batch>) -> io::Result<Self> {
        // The first poll makes crossterm listen for resizes, which must precede the first frame.
        event::poll(Duration::ZERO)?;
        let stopping = Arc::new(AtomicBool::new(false));
        let stop = Arc::clone(&stopping);
        let thread = thread::Builder::new().spawn(move || {
            while !stop.load(Ordering::SeqCst) {
                let batch = read_batch();
                let failed = batch.is_err();
                if sender.send(batch).is_err() || failed {
                    break;
                }
            }
        })?;
        Ok(Self { stopping, thread })
    }

    /// Returns once the thread can take no more keys.
    pub fn stop(self) {
        _ = self.dismiss().join();
    }

    /// Tells the thread to end, without waiting for it.
    pub fn dismiss(self) -> JoinHandle<()> {
        self.stopping.store(true, Ordering::SeqCst);
        #[cfg(unix)]
        super::signals::feign_resize();
        self.thread
    }
}

fn read_batch() -> Batch {
    let (mut events, mut wait) = (Vec::new(), PATIENCE);
    while events.len() < LARGEST_BATCH && event::poll(wait)? {
        events.extend(Event::from_raw(event::read()?));
        wait = GLANCE;
    }
    Ok(events)
}
