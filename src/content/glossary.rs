//! The game's words, which `/rules` explains. Their names and texts are in `glossary.ftl`.

use strum::{Display, VariantArray};

use crate::i18n::{Message, message};
use crate::search::{DETAIL, plain_slug};
use crate::values::Fingerprint;

/// What `/rules` says of a [`Term`].
pub struct Definition {
    pub name: Message,
    /// Other words that find it, separated by commas.
    synonyms: Message,
    pub text: Message,
    pub related: &'static [Term],
    /// The keys of the moves to read next.
    pub moves: &'static [&'static str],
}

macro_rules! glossary {
    ($($term:ident: $name:ident, $synonyms:ident, $text:ident, [$($related:ident),*], $moves:expr;)+) => {
        /// A word of the game. Posted buttons hold the fingerprint of its key, so a variant keeps its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum Term {
            $($term),+
        }

        impl Term {
            pub fn definition(self) -> Definition {
                match self {
                    $(Self::$term => Definition {
                        name: message!($name),
                        synonyms: message!($synonyms),
                        text: message!($text),
                        related: &[$(Self::$related),*],
                        moves: &$moves,
                    }),+
                }
            }
        }
    };
}

glossary! {
    HowToPlay: glossary_how_to_play, glossary_how_to_play_also, glossary_how_to_play_text,
        [Move, WeakHit, Momentum, Progress, Site, Vow], [];
    Move: glossary_move, glossary_move_also, glossary_move_text,
        [ActionDie, Stats, Price, Oracle, Ally], ["face_danger"];
    ActionDie: glossary_action_die, glossary_action_die_also, glossary_action_die_text,
        [ChallengeDice, Stats, Adds], [];
    ChallengeDice: glossary_challenge_dice, glossary_challenge_dice_also, glossary_challenge_dice_text,
        [StrongHit, WeakHit, Miss, Match, ActionDie], [];
    StrongHit: glossary_strong_hit, glossary_strong_hit_also, glossary_strong_hit_text,
        [WeakHit, Miss, ChallengeDice, Opportunity], [];
    WeakHit: glossary_weak_hit, glossary_weak_hit_also, glossary_weak_hit_text,
        [StrongHit, Miss, ChallengeDice, Burning], [];
    Miss: glossary_miss, glossary_miss_also, glossary_miss_text,
        [Price, Burning, WeakHit, FailureTrack], [];
    Match: glossary_match, glossary_match_also, glossary_match_text,
        [ChallengeDice, Oracle], [];
    Stats: glossary_stats, glossary_stats_also, glossary_stats_text,
        [ActionDie, Approach, Adds, Asset], [];
    Adds: glossary_adds, glossary_adds_also, glossary_adds_text,
        [ActionDie, Asset, Bond], [];
    Momentum: glossary_momentum, glossary_momentum_also, glossary_momentum_text,
        [Burning, Debility, ActionDie], ["secure_an_advantage"];
    Burning: glossary_burning, glossary_burning_also, glossary_burning_text,
        [Momentum, Debility, ProgressRoll], [];
    Progress: glossary_progress, glossary_progress_also, glossary_progress_text,
        [Ticks, Rank, ProgressRoll, Journey], ["scene_challenge"];
    Ticks: glossary_ticks, glossary_ticks_also, glossary_ticks_text,
        [Progress, Rank, ProgressRoll], [];
    ProgressRoll: glossary_progress_roll, glossary_progress_roll_also, glossary_progress_roll_text,
        [Progress, ChallengeDice, Objective], ["fulfill_your_vow", "end_the_fight"];
    Rank: glossary_rank, glossary_rank_also, glossary_rank_text,
        [Ticks, Progress, Harm, Experience], [];
    Fight: glossary_fight, glossary_fight_also, glossary_fight_text,
        [Initiative, Harm, Rank], ["enter_the_fray", "end_the_fight", "battle"];
    Initiative: glossary_initiative, glossary_initiative_also, glossary_initiative_text,
        [Fight, Harm], ["strike", "clash", "turn_the_tide"];
    Harm: glossary_harm, glossary_harm_also, glossary_harm_text,
        [Health, Stress, Fight, Rank], ["endure_harm"];
    Stress: glossary_stress, glossary_stress_also, glossary_stress_text,
        [Spirit, Harm], ["endure_stress"];
    Health: glossary_health, glossary_health_also, glossary_health_text,
        [Harm, Debility, Spirit, Supply], ["heal", "make_camp"];
    Spirit: glossary_spirit, glossary_spirit_also, glossary_spirit_text,
        [Stress, Debility, Health], ["make_camp", "sojourn"];
    Supply: glossary_supply, glossary_supply_also, glossary_supply_text,
        [Debility, Health, Journey], ["resupply", "check_your_gear"];
    Debility: glossary_debility, glossary_debility_also, glossary_debility_text,
        [Momentum, Health, Spirit, Supply], ["sojourn"];
    Price: glossary_price, glossary_price_also, glossary_price_text,
        [Miss, Harm, Stress, Supply], ["pay_the_price"];
    Vow: glossary_vow, glossary_vow_also, glossary_vow_text,
        [Experience, Progress, Bond, Threat], ["swear_an_iron_vow", "reach_a_milestone", "fulfill_your_vow"];
    Bond: glossary_bond, glossary_bond_also, glossary_bond_text,
        [Adds, Vow], ["forge_a_bond", "test_your_bond"];
    Asset: glossary_asset, glossary_asset_also, glossary_asset_text,
        [Experience, Adds, Rarity], [];
    Experience: glossary_experience, glossary_experience_also, glossary_experience_text,
        [Vow, Asset, Rarity], ["advance"];
    Oracle: glossary_oracle, glossary_oracle_also, glossary_oracle_text,
        [Match, Move], ["ask_the_oracle"];
    Ally: glossary_ally, glossary_ally_also, glossary_ally_text,
        [Supply, Site], ["aid_your_ally"];
    Journey: glossary_journey, glossary_journey_also, glossary_journey_text,
        [Progress, Supply], ["undertake_a_journey", "reach_your_destination"];
    Site: glossary_site, glossary_site_also, glossary_site_text,
        [Approach, Objective, Theme, Domain, Danger, Denizen], ["delve_the_depths"];
    Approach: glossary_approach, glossary_approach_also, glossary_approach_text,
        [Site, Stats, Danger, Opportunity], ["delve_the_depths"];
    Objective: glossary_objective, glossary_objective_also, glossary_objective_text,
        [Site, ProgressRoll], ["locate_your_objective", "escape_the_depths"];
    Theme: glossary_theme, glossary_theme_also, glossary_theme_text,
        [Domain, Site, Danger], [];
    Domain: glossary_domain, glossary_domain_also, glossary_domain_text,
        [Theme, Site], [];
    Denizen: glossary_denizen, glossary_denizen_also, glossary_denizen_text,
        [Site, Danger, Fight], [];
    Danger: glossary_danger, glossary_danger_also, glossary_danger_text,
        [Opportunity, Denizen, Price], ["face_danger", "reveal_a_danger"];
    Opportunity: glossary_opportunity, glossary_opportunity_also, glossary_opportunity_text,
        [Danger, Momentum, Site], ["find_an_opportunity"];
    Threat: glossary_threat, glossary_threat_also, glossary_threat_text,
        [Vow, Progress], ["advance_a_threat"];
    FailureTrack: glossary_failure_track, glossary_failure_track_also, glossary_failure_track_text,
        [Miss, Experience], ["learn_from_your_failures"];
    Rarity: glossary_rarity, glossary_rarity_also, glossary_rarity_text,
        [Asset, Experience], ["wield_a_rarity"];
}

impl Term {
    /// Its key among the topics of `/rules`, such as `term:weak_hit`.
    pub fn key(self) -> String {
        format!("term:{self}")
    }

    pub fn with_fingerprint(fingerprint: Fingerprint) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|term| Fingerprint::of(&term.key()) == fingerprint)
    }

    /// `Ticks · tick, box, boxes`
    pub fn label(self) -> String {
        let Definition { name, synonyms, .. } = self.definition();
        format!("{}{DETAIL}{}", name.text(), synonyms.text())
    }

    /// The term that has exactly this name or synonym. Its English name finds it in any language.
    pub fn named(typed: &str) -> Option<Self> {
        let typed = plain_slug(typed);
        Self::VARIANTS.iter().copied().find(|term| {
            let Definition { name, synonyms, .. } = term.definition();
            term.to_string() == typed
                || plain_slug(&name.text()) == typed
                || synonyms.text().split(',').any(|synonym| plain_slug(synonym) == typed)
        })
    }
}
