//! The words of the study view.

crate::text::phrases! {
    save_pdn: "Als PDN speichern", "Save as PDN";
}
