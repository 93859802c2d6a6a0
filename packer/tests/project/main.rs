//! Whole projects: their configuration, incremental builds, and switching language.

mod allocations;
mod assets;
mod commands;
mod config;
mod downloads;
mod incremental;
mod init;
mod library;
mod pseudo;
mod support;
mod switching;
mod typed_api;
