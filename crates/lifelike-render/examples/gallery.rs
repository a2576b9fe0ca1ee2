//! Draws a filmstrip, a looping GIF and a plot, into the folder given or the temporary one.

use std::env;
use std::path::PathBuf;

use lifelike_render::{Animation, Picture, Plot, Style, Theme, zoo};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = env::args_os()
        .nth(1)
        .map_or_else(env::temp_dir, PathBuf::from);
    let style = Style::new().with_theme(Theme::Dark);

    Picture::filmstrip(&zoo::find("glider")?, 5, 1, &style)?.write(folder.join("glider.png"))?;
    Animation::cycle(&zoo::find("LWSS")?, 100, &style)?.write(folder.join("lwss.gif"))?;
    Plot::population(&zoo::find("diehard")?, 130, &style)?.write(folder.join("diehard.svg"))?;
    println!(
        "drew glider.png, lwss.gif and diehard.svg in {}",
        folder.display()
    );
    Ok(())
}
