//! A dialog that waits for a task, and cancels it on Esc.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ratatui::layout::Rect;

use crate::engine::technique::Cancel;
use crate::program::settings::Action;
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Prose, layout};

/// Most work is done sooner, and a dialog would only flash.
const QUIET_START: Duration = Duration::from_millis(100);

/// How far the work has got, set by its thread.
#[derive(Clone, Default)]
pub struct Gauge(Arc<[AtomicU64; 2]>);

impl Gauge {
    pub fn set(&self, tried: u64, limit: u64) {
        self.0[0].store(tried, Ordering::Relaxed);
        self.0[1].store(limit, Ordering::Relaxed);
    }
}

struct Wait<T, F> {
    doing: String,
    shows_at: Duration,
    gauge: Gauge,
    task: Task<T>,
    then: F,
}

/// Runs `work` on another thread behind a working sign. Unless that is closed first, `then` gets the result.
pub fn wait<T: Send + Sync + 'static>(
    cx: &mut Context,
    doing: impl ToString,
    work: impl FnOnce(&Cancel, Gauge) -> T + Send + 'static,
    then: impl Fn(&mut Context, &T) + 'static,
) {
    let gauge = Gauge::default();
    let shared = gauge.clone();
    let task = cx.spawn(move |cancel| work(cancel, shared));
    cx.open(Wait { doing: doing.to_string(), shows_at: cx.uptime + QUIET_START, gauge, task, then });
}

impl<T: Send + Sync + 'static, F: Fn(&mut Context, &T) + 'static> Screen for Wait<T, F> {
    /// Nothing opens over it, or the result would arrive when the player has long moved on.
    fn handle(&mut self, _: &mut Context, _: &Input) -> bool {
        true
    }

    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        table.on(Action::Back, |_, cx| cx.close()).footer("cancel");
    }

    fn poll(&mut self, cx: &mut Context) {
        if let Some(result) = self.task.result() {
            cx.close();
            (self.then)(cx, result);
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let inside = layout::below(canvas.dialog(area, "Working", 56, 6), 1);
        let [tried, limit] = [0, 1].map(|index| self.gauge.0[index].load(Ordering::Relaxed));
        let mut text = Prose::new(cx, inside);
        text.working(&self.doing).gap();
        if tried > 0 {
            text.meter(tried as usize, limit as usize).muted(&format!("{tried} tried; it gives up at {limit}"));
        }
        text.draw(canvas, inside);
    }

    fn title(&self) -> String {
        self.doing.clone()
    }

    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn is_shown(&self, cx: &Context) -> bool {
        cx.uptime >= self.shows_at
    }

    fn is_working(&self) -> bool {
        true
    }
}
