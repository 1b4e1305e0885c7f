//! Sentences about loading, offline use and updates.

crate::text::phrases! {
    preparing: "Wird für das Spielen ohne Internet gespeichert …", "Saving for offline play …";
    ready: "Bereit zum Spielen ohne Internet.", "Ready to play offline.";
    incomplete:
        "Noch nicht ohne Internet spielbar: Es ließ sich nicht alles laden oder speichern.",
        "Not ready for offline play yet: not everything could be loaded or stored.";
    unavailable:
        "Spielen ohne Internet ist nicht möglich: Der Browser erlaubt es für diese Seite nicht.",
        "Offline play is not available: the browser does not allow it for this page.";
    loading: "Wird geladen …", "Loading …";
    not_loaded:
        "Dieser Teil ließ sich nicht laden. Bitte prüfen Sie die Verbindung.",
        "This part could not be loaded. Please check the connection.";
    load_again: "Erneut laden", "Try again";
    update_offer:
        "Es gibt eine neue Version. Ihre Partie bleibt erhalten.",
        "There is a new version. Your game will be kept.";
    update_now: "Aktualisieren", "Update";
    update_later: "Später", "Later";
}
