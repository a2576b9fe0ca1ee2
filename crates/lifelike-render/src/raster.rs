//! A picture as pixels, an ink each, for PNG and GIF.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_7X14, FONT_7X14_BOLD};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Alignment, Text};

use crate::camera::Frame;
use crate::layout::Layout;
use crate::palette::{Ink, LINE, PAPER, TEXT};

/// Rows from the top.
pub(crate) fn draw(layout: &Layout, frames: &[Frame]) -> Vec<Ink> {
    let [width, height] = layout.size;
    let mut canvas = Canvas {
        size: Size::new(width, height),
        inks: vec![PAPER; (width * height) as usize],
    };
    for (frame, &corner) in frames.iter().zip(&layout.corners) {
        canvas.paste(frame, corner);
    }
    for line in &layout.lines {
        let font = if line.is_title {
            &FONT_7X14_BOLD
        } else {
            &FONT_7X14
        };
        let text_style = MonoTextStyle::new(font, Gray8::new(TEXT));
        let anchor = Point::from(line.anchor.map(|pixels| pixels as i32));
        let Ok(_) = Text::with_alignment(&line.text, anchor, text_style, Alignment::Center)
            .draw(&mut canvas);
    }
    canvas.inks
}

struct Canvas {
    size: Size,
    inks: Vec<Ink>,
}

impl Canvas {
    fn paste(&mut self, frame: &Frame, [left, top]: [u32; 2]) {
        // For each pixel along an axis, its square, or `None` on a grid line.
        let [columns, rows] = [0, 1].map(|axis| {
            let pixels = frame.hidden[axis]..frame.hidden[axis] + frame.size[axis];
            let square = |pixel: u32| {
                let on_line = frame.lines && pixel.is_multiple_of(frame.pitch);
                (!on_line).then_some((pixel / frame.pitch) as usize)
            };
            pixels.map(square).collect::<Vec<_>>()
        });
        for (row, y) in rows.into_iter().zip(top..) {
            let pixels = &mut self.inks[(y * self.size.width + left) as usize..];
            for (pixel, &column) in pixels.iter_mut().zip(&columns) {
                let square = row.zip(column);
                *pixel = square.map_or(LINE, |(y, x)| frame.inks[y * frame.columns + x]);
            }
        }
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let area = self.bounding_box();
        for Pixel(at, ink) in pixels.into_iter().filter(|pixel| area.contains(pixel.0)) {
            self.inks[at.y as usize * self.size.width as usize + at.x as usize] = ink.luma();
        }
        Ok(())
    }
}
