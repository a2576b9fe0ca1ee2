//! The page's commands, as calls on a session.

use std::error::Error;
use std::time::Duration;

use lifelike::{Count, file, zoo};
use lifelike_sim::{Session, World};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::report;

/// How long a frame may spend advancing, which leaves time to draw it at 60 a second.
const TICK_MS: f64 = 8.0;
/// A browser gives a module at most 4 GiB, and a phone far less.
const ENGINE_MEMORY: usize = 512 << 20;

/// `x` and `y` are view pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Command {
    Frame { elapsed_ms: f64 },
    About,
    Palette { dark: bool },
    Search { query: String },
    Save,
    Load,
    Open { name: String },
    Clear,
    Fill { density: f64, seed: u64 },
    Rule { text: String },
    Plane,
    Torus { width: u32, height: u32 },
    TogglePlay,
    Faster,
    Slower,
    Step,
    StepBack,
    Seek { position: usize },
    GoTo { generation: String },
    Resize { width: u32, height: u32 },
    Zoom { closer: bool, x: i32, y: i32 },
    Pan { x: i32, y: i32 },
    Fit,
    AgeColors { on: bool },
    BeginStroke { erase: bool, x: i32, y: i32 },
    StrokeTo { x: i32, y: i32 },
    EndStroke,
    Hold { name: String },
    Hover { x: i32, y: i32 },
    Rotate,
    Flip,
    Stamp { x: i32, y: i32 },
    Drop,
}

/// A session, and the clock that bounds its work in a frame.
#[derive(Debug)]
pub struct Simulator {
    session: Session,
    now_ms: fn() -> f64,
    cells: Vec<u8>,
}

impl Simulator {
    /// An empty plane. `now_ms` gives the time in milliseconds, from any origin.
    pub fn new(now_ms: fn() -> f64) -> Self {
        let mut session = Session::new();
        session.set_memory_limit(ENGINE_MEMORY);
        Self {
            session,
            now_ms,
            cells: Vec::new(),
        }
    }

    /// Carries out a command, and replies `{"Ok": value}` or `{"Err": message}`.
    /// Only `load` reads `file`.
    pub fn answer(&mut self, command: &[u8], file: &[u8]) -> String {
        self.cells.clear();
        match self.obey(command, file) {
            Ok(value) => json!({ "Ok": value }),
            Err(error) => json!({ "Err": error.to_string() }),
        }
        .to_string()
    }

    /// The frame's bytes if the last command was `frame`, and otherwise none.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    fn obey(&mut self, command: &[u8], file: &[u8]) -> Result<Value, Box<dyn Error>> {
        let session = &mut self.session;
        let view = session.viewport().clone();
        match serde_json::from_slice(command)? {
            Command::Frame { elapsed_ms } => {
                return Ok(self.frame(Duration::try_from_secs_f64(elapsed_ms / 1000.0)?));
            }
            Command::About => return Ok(report::about(session)),
            Command::Palette { dark } => return Ok(report::palette(dark)),
            Command::Search { query } => return Ok(report::zoo(&query)),
            Command::Save => return Ok(report::saved(&session.snapshot())?),
            Command::Load => {
                let snapshot = file::parse(str::from_utf8(file)?)?;
                session.load(&snapshot)?;
                return Ok(report::warnings(&snapshot));
            }
            Command::Open { name } => session.load(&zoo::find(&name)?.snapshot())?,
            Command::Clear => session.clear(),
            Command::Fill { density, seed } => session.fill_random(density, seed)?,
            Command::Rule { text } => session.set_rule(&text)?,
            Command::Plane => session.set_world(World::Plane)?,
            Command::Torus { width, height } => session.set_world(World::Torus(width, height))?,
            Command::TogglePlay => session.set_playing(!report::is_moving(session)),
            Command::Faster => session.set_speed(session.speed().faster()),
            Command::Slower => session.set_speed(session.speed().slower()),
            Command::Step => session.step(),
            Command::StepBack => _ = session.step_back(),
            Command::Seek { position } => session.seek(position),
            Command::GoTo { generation } => session.go_to(generation.trim().parse::<Count>()?)?,
            Command::Resize { width, height } => session.viewport_mut().resize(width, height),
            Command::Zoom { closer: true, x, y } => session.viewport_mut().zoom_in(x, y),
            Command::Zoom {
                closer: false,
                x,
                y,
            } => session.viewport_mut().zoom_out(x, y),
            Command::Pan { x, y } => session.viewport_mut().pan(x, y),
            Command::Fit => session.fit(),
            Command::AgeColors { on } => session.set_age_colors(on),
            Command::BeginStroke { erase, x, y } => {
                session.begin_stroke(view.cell_at(x, y), !erase)
            }
            Command::StrokeTo { x, y } => session.stroke_to(view.cell_at(x, y)),
            Command::EndStroke => session.end_stroke(),
            Command::Hold { name } => session.hold_entry(zoo::find(&name)?),
            Command::Hover { x, y } => session.hover(Some(view.cell_at(x, y))),
            Command::Rotate => session.rotate_stamp(),
            Command::Flip => session.flip_stamp(),
            Command::Stamp { x, y } => session.stamp_at(view.cell_at(x, y))?,
            Command::Drop => session.drop_stamp(),
        }
        Ok(Value::Null)
    }

    fn frame(&mut self, elapsed: Duration) -> Value {
        let now_ms = self.now_ms;
        let deadline = now_ms() + TICK_MS;
        self.session.tick(elapsed, &mut || now_ms() >= deadline);
        let frame = self.session.frame();
        self.cells.extend_from_slice(&frame.cells);
        let layout = report::layout(frame);
        json!({ "layout": layout, "status": report::status(&self.session) })
    }
}
