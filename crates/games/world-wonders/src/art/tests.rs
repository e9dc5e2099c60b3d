//! Tests of the art.
