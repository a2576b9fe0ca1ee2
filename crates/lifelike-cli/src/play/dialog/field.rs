//! One line of text to type in.

use ratatui::Frame;
use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::play::style::CHOSEN;

/// Enough for any path or rule; a pasted book is cut short.
const LONGEST_PASTE: usize = 4096;

#[derive(Default)]
pub(super) struct Field {
    input: Input,
    /// The text is a suggestion, which typing replaces and an arrow key keeps.
    selected: bool,
}

impl Field {
    pub(super) fn suggesting(text: String) -> Self {
        let input = Input::new(text);
        let selected = true;
        Self { input, selected }
    }

    pub(super) fn text(&self) -> &str {
        self.input.value()
    }

    /// Puts the cursor on the character that starts at this byte.
    pub(super) fn point_at(&mut self, byte: usize) {
        let before = self.text().char_indices().take_while(|&(at, _)| at < byte);
        self.edit(InputRequest::SetCursor(before.count()));
    }

    /// Says whether the text has changed.
    pub(super) fn handle(&mut self, event: &Event) -> bool {
        let before = self.text().to_owned();
        if let Event::Paste(text) = event {
            for character in text.chars().filter(|c| !c.is_control()).take(LONGEST_PASTE) {
                self.edit(InputRequest::InsertChar(character));
            }
        } else if let Some(request) = to_input_request(event) {
            self.edit(request);
        }
        self.text() != before
    }

    fn edit(&mut self, request: InputRequest) {
        use InputRequest::{DeleteNextChar, DeletePrevChar, InsertChar};
        let replaces = matches!(request, InsertChar(_) | DeletePrevChar | DeleteNextChar);
        if std::mem::take(&mut self.selected) && replaces {
            self.input.reset();
        }
        self.input.handle(request);
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        if area.is_empty() {
            return;
        }
        let scroll = self.input.visual_scroll(usize::from(area.width - 1));
        let mut line = Line::from(self.text());
        if self.selected {
            line.iter_mut().for_each(|span| span.style = CHOSEN);
        }
        frame.render_widget(Paragraph::new(line).scroll((0, scroll as u16)), area);
        let column = self.input.visual_cursor().saturating_sub(scroll) as u16;
        frame.set_cursor_position((area.x + column, area.y));
    }
}
