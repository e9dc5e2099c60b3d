//! What is said about a shared sandbox.

use baize_rules::Json;

/// The table that a sandbox room begins with.
pub type SandboxStart = Json;
pub type SandboxRequest = Json;
pub type SandboxUpdate = Json;
