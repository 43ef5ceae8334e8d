//! The command line, as people and scripts use it.

mod cases;
mod cluster;
mod faults;
mod folders;
mod git;
mod github;
mod index;
mod input;
mod mock;
mod oci;
mod output;
mod peers;
mod run;
mod scenarios;
