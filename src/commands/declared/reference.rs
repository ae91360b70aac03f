//! The commands for oracles, rules text and homebrew, and `/undo`, `/redo` and `/help`.

use super::commands;
use crate::commands::intent::{GameChange, Intent, change, intent, show};
use crate::commands::option::{TypedDice, choices, lookup};
use crate::commands::{Query, Upload};
use crate::content::Term;
use crate::rules::Odds;
use crate::values::Prose;

commands! {
    "oracle", cmd_oracle, Oracle {
        table: lookup::Oracle = opt_oracle_table,
        dice: Option<TypedDice> = opt_dice,
        private: Option<bool> = opt_oracle_private,
    } => |options, names| {
        let query = if options.private == Some(true) { Query::PrivateOracle } else { Query::Oracle };
        show(names.oracle(&options.table, query)?).with_dice(options.dice)
    };

    "rules", cmd_rules, Rules {
        topic: Option<lookup::Article> = opt_rules_topic,
    } => |options, names| match options.topic {
        Some(topic) => show(Query::Rules { article: names.article(&topic)?, page: 0, shared: false }),
        None => show(Query::rules(&Term::HowToPlay.key())),
    };

    "homebrew add", cmd_homebrew_add, HomebrewAdd {
        file: Upload = opt_homebrew_add_file,
    } => |options, _| intent(Intent::AddPack(options.file));

    "homebrew list", cmd_homebrew_list, HomebrewList {} => |_, _| show(Query::Homebrew { page: 0 });

    "homebrew remove", cmd_homebrew_remove, HomebrewRemove {
        name: lookup::Pack = opt_homebrew_remove_name,
    } => |options, _| intent(Intent::RemovePack(options.name.to_string()));

    "ask-oracle", cmd_ask_oracle, AskOracle {
        odds: Odds = opt_ask_oracle_odds,
        question: Option<Prose> = opt_ask_oracle_question,
        dice: Option<TypedDice> = opt_dice,
    } => |AskOracle { odds, question, dice }, _| change(GameChange::Ask { odds, question }).with_dice(dice);

    "undo", cmd_undo, Undo {} => |_, _| change(GameChange::Undo { result: None });

    "redo", cmd_redo, Redo {} => |_, _| change(GameChange::Redo);

    "help", cmd_help, Help {} => |_, _| show(Query::Help(None));
}

choices!(Odds {
    "almost-certain": value_odds_almost_certain => Self::AlmostCertain,
    "likely": value_odds_likely => Self::Likely,
    "even": value_odds_even => Self::Even,
    "unlikely": value_odds_unlikely => Self::Unlikely,
    "small-chance": value_odds_small_chance => Self::SmallChance,
});
