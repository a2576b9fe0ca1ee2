//! What the mouse does.

use ratatui::crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;

/// What a held button is doing.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Stroke,
    Scrub,
    /// With where the pointer last was.
    Pan(Position),
}

impl App {
    pub(super) fn handle_mouse(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        // A character is two pixels tall, and the mouse can't tell which it is on.
        let lower_half = mouse.modifiers.contains(KeyModifiers::ALT);
        let on_board = self.board.point_at(at, lower_half);
        match mouse.kind {
            MouseEventKind::Down(button) => {
                self.end_drag();
                self.notice = None;
                self.drag = match button {
                    MouseButton::Left if self.slider.contains(at) => Some(Drag::Scrub),
                    MouseButton::Left if on_board => {
                        self.press();
                        Some(Drag::Stroke)
                    }
                    MouseButton::Left => None,
                    MouseButton::Right | MouseButton::Middle => Some(Drag::Pan(at)),
                };
                self.drag_to(at);
            }
            MouseEventKind::Drag(_) => self.drag_to(at),
            MouseEventKind::Up(_) => self.end_drag(),
            MouseEventKind::ScrollUp if on_board => self.board.zoom(&mut self.session, 1),
            MouseEventKind::ScrollDown if on_board => self.board.zoom(&mut self.session, -1),
            _ => {}
        }
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
        self.session.end_stroke();
    }

    fn drag_to(&mut self, at: Position) {
        match self.drag {
            Some(Drag::Stroke) => {
                let cell = self.board.show_cursor(&self.session);
                self.session.stroke_to(cell);
            }
            Some(Drag::Scrub) => {
                let along = usize::from(at.x.saturating_sub(self.slider.x));
                let length = usize::from(self.slider.width).saturating_sub(1).max(1);
                let last = self.session.history_len() - 1;
                self.session.seek((along * last + length / 2) / length);
            }
            Some(Drag::Pan(from)) => {
                let back = |from: u16, to: u16| i32::from(from) - i32::from(to);
                let (columns, rows) = (back(from.x, at.x), back(from.y, at.y));
                self.board.pan(&mut self.session, columns, rows);
                self.drag = Some(Drag::Pan(at));
            }
            None => {}
        }
    }
}
