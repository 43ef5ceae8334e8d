//! The command line, as people and scripts use it.

mod cases;
mod input;
mod output;
mod run;
mod scenarios;
