//! The keys of the tables that the rules call for. The built-in text has them all.

pub const ASPECT_AND_FOCUS: &str = "aspect+focus";
pub const ASPECT: &str = "feature/aspect";
pub const FOCUS: &str = "feature/focus";
pub const SITE_NAME: &str = "site_name/format";
pub const PLACE: &str = "site_name/place";
pub const OPPORTUNITY: &str = "move/find_an_opportunity";
pub const DANGER: &str = "move/reveal_a_danger";
pub const DANGER_WITHOUT_CARDS: &str = "move/reveal_a_danger_alt";
pub const HARM: &str = "move/endure_harm";
pub const STRESS: &str = "move/endure_stress";
pub const THREAT: &str = "move/advance_a_threat";
pub const PRICE: &str = "move/pay_the_price";

pub const TWIST: &str = "turning_point/major_plot_twist";

pub const ACTION_AND_THEME: &str = "action+theme";

pub const CHARACTER: &str = "character";
pub const SETTLEMENT: &str = "settlement";
pub const WHOLE_THREAT: &str = "threat";
pub const BACKGROUND_VOW: &str = "character/background_vow";
pub const ROLE: &str = "character/role";
pub const GOAL: &str = "character/goal";
pub const SETTLEMENT_NAME: &str = "settlement/quick_name";
pub const TROUBLE: &str = "settlement/trouble";
pub const THREAT_CATEGORY: &str = "threat/category";
/// Only the official text has this table. The keys of those that it leads to begin with its own.
pub const DESCRIPTIVE_SETTLEMENT_NAME: &str = "settlement/name";
/// Begins the key of each table of people's names.
pub const NAMES: &str = "name/";
pub const IRONLANDER: &str = "name/ironlander";

/// What an ability may be a reminder on, besides a move by its key.
pub const ANY_ACTION: &str = "any";
pub const ANY_PROGRESS: &str = "progress";
pub const ANY_RITUAL: &str = "rituals";
pub const OWN_MOVE: &str = "own";
