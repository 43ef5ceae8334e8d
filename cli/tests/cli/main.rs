//! The command line, as people and scripts use it.

mod browser;
mod cases;
mod cluster;
mod faults;
mod folders;
mod git;
mod github;
mod http;
mod index;
mod input;
mod kubernetes;
mod manual;
mod mock;
mod oci;
mod output;
mod packaging;
mod peers;
mod pull_request;
mod released;
mod rendered;
mod repository;
mod run;
mod scenarios;
mod serve;
