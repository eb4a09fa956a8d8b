//! An engine that answers JSON requests without holding the interpreter.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use fivefold::{Options, StopHandle};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::refused;

/// How often Python gets to notice Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

#[pyclass(frozen, module = "fivefold._native")]
pub struct Engine {
    engine: Mutex<fivefold::Engine>,
    /// Of the latest request.
    stop: Mutex<StopHandle>,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(threads: usize, hash_mb: usize, weights: Option<PathBuf>) -> PyResult<Self> {
        let options = Options::new().threads(threads).hash_bytes(hash_mb.saturating_mul(1 << 20));
        let options = weights.into_iter().fold(options, Options::weights);
        let engine = fivefold::Engine::new(options).map_err(refused)?;
        Ok(Self { engine: Mutex::new(engine), stop: Mutex::default() })
    }

    /// The work has a thread of its own, as Python hears of signals only on its main thread. That
    /// thread ends with the request, so an engine survives a fork.
    fn answer(&self, request: &str, on_progress: &Bound<'_, PyAny>) -> PyResult<String> {
        let is_busy = |_| PyRuntimeError::new_err("the engine is still at work: use another one");
        let engine = &mut *self.engine.try_lock().map_err(is_busy)?;
        let stop = &StopHandle::new();
        *self.stop.lock().expect("no holder panics") = stop.clone();

        let (sender, progress) = mpsc::channel();
        let work = move || engine.answer(request, stop, &|line| drop(sender.send(line.to_owned())));
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, work)?;
            let followed = follow(progress, on_progress);
            stop.stop();
            let reply = on_progress.py().detach(|| worker.join()).expect("a request never panics");
            followed.map(|()| reply)
        })
    }

    fn stop(&self) {
        self.stop.lock().expect("no holder panics").stop();
    }
}

/// Passes progress on until the work ends, or a signal handler or the callback raises.
fn follow(mut progress: Receiver<String>, on_progress: &Bound<'_, PyAny>) -> PyResult<()> {
    let py = on_progress.py();
    loop {
        let progress = &mut progress;
        match py.detach(move || progress.recv_timeout(SIGNAL_INTERVAL)) {
            Ok(line) => drop(on_progress.call1((line,))?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        py.check_signals()?;
    }
}
