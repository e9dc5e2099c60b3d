//! What is said about a shared sandbox.

pub use baize_sandbox::shared::{
    Request as SandboxRequest, Start as SandboxStart, Update as SandboxUpdate,
};
