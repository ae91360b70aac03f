//! Every command that a player can type, in one file for each topic of `/help`.
//!
//! To add a command:
//!
//! 1. Add an entry to the `commands!` block of its topic. It has the command's path, the id of its description, a struct
//!    of its options, and a handler that turns that struct into what the player wants:
//!
//!    ```text
//!    "site mark", cmd_site_mark, SiteMark {
//!        times: Option<Marks> = opt_site_mark_times,
//!    } => |options, _| site(SiteAction::Mark(options.times.map_or(1, Marks::get)));
//!    ```
//!
//!    A field is required unless it is an `Option`, and required fields come first. `option.rs` has the types that a
//!    field can have. The handler's second argument resolves typed names to ids, and the handler may use `?`.
//! 2. Write the descriptions in `i18n/en/commands.ftl`. A new group of subcommands also needs a line in `group_help`.
//! 3. If it does something new, add a `Query` (to show something) or an `Action` (to change the game). The compiler then
//!    points to the `match` that needs an arm. Add a `Query` variant at the **end** of the enum, because posted buttons
//!    hold its position.
//! 4. Build a query's reply in `view/cards/`, and tell an action's events in `view/narration/`. Their text goes in a
//!    catalogue under `i18n/en/` (`cards.ftl` or `results.ftl`), and is read with `t!`.
//! 5. Add each new message to the other languages under `i18n/`.
//! 6. Run `DELVEBOT_UPDATE_DOCS=1 cargo test docs` to update docs/reference.md.

pub mod lore;
pub mod moves;
pub mod party;
pub mod reference;
pub mod rolls;
pub mod site;
pub mod story;

/// Declares a struct for each command, and lists the commands in `COMMANDS`.
macro_rules! commands {
    ($($path:literal, $help:ident, $struct:ident $fields:tt => |$options:pat_param, $names:pat_param| $handler:expr;)+) => {
        $crate::commands::option::options! { $(struct $struct $fields)+ }

        pub static COMMANDS: std::sync::LazyLock<Vec<$crate::commands::Command>> = std::sync::LazyLock::new(|| {
            vec![$($crate::commands::Command {
                path: $path,
                help: $crate::i18n::message!($help),
                options: <$struct as $crate::commands::option::Options>::declared(),
                parse: |call, $names| {
                    let $options = <$struct as $crate::commands::option::Options>::parse(&call.options)?;
                    Ok($handler)
                },
            }),+]
        });
    };
}

use commands;
