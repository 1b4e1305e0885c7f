//! What is stored, and in which format.
