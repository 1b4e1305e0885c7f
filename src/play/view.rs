//! The page's three views.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Game,
    Practice,
    Study,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Game, Self::Practice, Self::Study];

    pub fn id(self) -> &'static str {
        ["game", "practice", "study"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|view| view.id() == id)
    }
}
