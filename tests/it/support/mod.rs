//! What the tests share.

#[cfg(unix)]
pub mod pty;
pub mod sandbox;
