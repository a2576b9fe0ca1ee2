//! The command from end to end: arguments in, and text, JSON, files and exit statuses out.

mod errors;
mod identify;
mod run;
mod shell;
mod zoo;
