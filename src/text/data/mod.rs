//! Sentences about the record, the archive and the user's data.

pub mod archive;
pub mod backup;
pub mod mishap;
pub mod record;

crate::text::phrases! {
    download: "Herunterladen", "Download";
    delete: "Löschen", "Delete";
    yes_delete: "Ja, löschen", "Yes, delete";
    delete_question: "Wirklich löschen? Das lässt sich nicht rückgängig machen.",
        "Really delete it? This cannot be undone.";
}
