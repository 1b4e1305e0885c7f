//! Sentences about offline use and updates.
