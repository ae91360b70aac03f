//! The record of a game, and Delve's optional rules.

use strum::VariantArray;

use crate::commands::args::Args;
use crate::commands::command::{Command, look, make, site, track};
use crate::commands::intent::{Import, Intent};
use crate::commands::option::{DICE, Kind, Lookup, NAME, Opt, STORY, between};
use crate::commands::press::Membership;
use crate::commands::query::{Format, Query};
use crate::i18n::message;
use crate::rules::{Action, Move, Optional, SiteAction, Switch, TrackAction, TrackKind};
use crate::values::Passage;

const THREAT: Opt = Opt::new("threat", Kind::Lookup(Lookup::Threat), message!(opt_threat));

pub const COMMANDS: &[Command] = &[
    Command {
        path: "denizen roll",
        help: message!(cmd_denizen_roll),
        options: &[DICE],
        read: |_, _| site(SiteAction::RollDenizen),
    },
    Command {
        path: "denizen set",
        help: message!(cmd_denizen_set),
        options: &[
            Opt::new("slot", between(1, 12), message!(opt_denizen_set_slot)).required(),
            Opt::new("name", Kind::Lookup(Lookup::Denizen), message!(opt_denizen_set_name)),
        ],
        read: |args, _| site(SiteAction::SetDenizen(args.need("slot", Args::number)?, args.words("name"))),
    },
    Command {
        path: "denizen list",
        help: message!(cmd_denizen_list),
        options: &[],
        read: |_, _| look(Query::Denizens),
    },
    Command {
        path: "map",
        help: message!(cmd_map),
        options: &[Opt::new("site", Kind::Lookup(Lookup::Site), message!(opt_map_site))],
        read: |args, names| {
            look(Query::Map { site: args.text("site").map(|typed| names.site(&typed)).transpose()?, part: None })
        },
    },
    Command {
        path: "note",
        help: message!(cmd_note),
        options: &[Opt::new("text", Kind::Text(Passage::MAX), message!(opt_note_text)).required()],
        read: |args, _| Ok(Intent::Act(Action::Note(args.need("text", Args::words)?))),
    },
    Command { path: "journal", help: message!(cmd_journal), options: &[], read: |_, _| look(Query::Journal(None)) },
    Command {
        path: "export",
        help: message!(cmd_export),
        options: &[Opt::new(
            "format",
            Kind::Choice(&[("markdown", message!(value_export_markdown)), ("json", message!(value_export_json))]),
            message!(opt_export_format),
        )
        .required()],
        read: |args, _| look(Query::Export(args.need::<Format>("format", Args::key)?)),
    },
    Command {
        path: "import",
        help: message!(cmd_import),
        options: &[Opt::new("file", Kind::File, message!(opt_import_file)).required()],
        read: |args, _| Ok(Intent::Import(Import::File(args.need("file", Args::file)?))),
    },
    Command {
        path: "campaign join",
        help: message!(cmd_campaign_join),
        options: &[],
        read: |_, _| Ok(Intent::Campaign(Membership::Joined)),
    },
    Command {
        path: "campaign leave",
        help: message!(cmd_campaign_leave),
        options: &[],
        read: |_, _| Ok(Intent::Campaign(Membership::Apart)),
    },
    Command {
        path: "settings",
        help: message!(cmd_settings),
        options: &[
            Opt::new("failure", Kind::Flag, message!(opt_settings_failure)),
            Opt::new("threats", Kind::Flag, message!(opt_settings_threats)),
            Opt::new("rarities", Kind::Flag, message!(opt_settings_rarities)),
            Opt::new("card-free", Kind::Flag, message!(opt_settings_card_free)),
            Opt::new("assets", Kind::Flag, message!(opt_settings_assets)),
            Opt::new("threads", Kind::Flag, message!(opt_settings_threads)),
        ],
        read: |args, _| {
            let mut changes: Vec<(Optional, Switch)> = Vec::new();
            for &rule in Optional::VARIANTS {
                changes
                    .extend(args.flag(&rule.to_string()).map(|on| (rule, if on { Switch::On } else { Switch::Off })));
            }
            if changes.is_empty() { look(Query::Settings) } else { Ok(Intent::Act(Action::Settings(changes))) }
        },
    },
    Command {
        path: "threat create",
        help: message!(cmd_threat_create),
        options: &[
            Opt::new("name", NAME, message!(opt_threat_create_name)).required(),
            Opt::new("vow", Kind::Lookup(Lookup::Track), message!(opt_threat_create_vow)),
        ],
        read: |args, names| {
            // A button of format 1 gives the vow as `track`.
            let vow = names.track(Some(TrackKind::Vow), args.text("vow").or(args.text("track")))?;
            track(TrackAction::CreateThreat { name: args.need("name", Args::words)?, vow })
        },
    },
    Command {
        path: "threat advance",
        help: message!(cmd_threat_advance),
        options: &[THREAT, DICE, STORY],
        read: |args, names| make(Move::AdvanceAThreat, args, names),
    },
    Command {
        path: "threat hiatus",
        help: message!(cmd_threat_hiatus),
        options: &[DICE, STORY],
        read: |args, names| make(Move::TakeAHiatus, args, names),
    },
    Command {
        path: "threat list",
        help: message!(cmd_threat_list),
        options: &[],
        read: |_, _| look(Query::Threats { page: 0 }),
    },
    Command {
        path: "threat end",
        help: message!(cmd_threat_end),
        options: &[THREAT],
        read: |args, names| track(TrackAction::EndThreat(names.threat(args.text("threat"))?)),
    },
    Command {
        path: "failure show",
        help: message!(cmd_failure_show),
        options: &[],
        read: |_, _| look(Query::Failure { page: 0 }),
    },
    Command {
        path: "failure learn",
        help: message!(cmd_failure_learn),
        options: &[DICE, STORY],
        read: |args, names| make(Move::LearnFromYourFailures, args, names),
    },
    Command {
        path: "forget me",
        help: message!(cmd_forget_me),
        options: &[],
        read: |_, _| look(Query::ConfirmForgetMe),
    },
    Command {
        path: "forget game",
        help: message!(cmd_forget_game),
        options: &[],
        read: |_, _| look(Query::ConfirmForgetGame),
    },
];
