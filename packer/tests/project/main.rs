//! Whole projects: their configuration, incremental builds, and switching language.

mod allocations;
mod commands;
mod config;
mod incremental;
mod support;
mod switching;
