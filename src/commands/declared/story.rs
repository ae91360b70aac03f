//! The commands for a game's journal and data, and for Delve's optional rules.

use super::commands;
use super::party::switch;
use super::rolls::PlainRoll;
use crate::commands::intent::{Import, Intent, act, intent, show, site, track};
use crate::commands::names::edit;
use crate::commands::option::{TypedDice, choices, lookup};
use crate::commands::{Format, Membership, Query, Upload};
use crate::i18n::Language;
use crate::rules::{Action, Move, Optional, RollRequest, SiteAction, Slot, TrackAction, TrackKind};
use crate::values::{Edit, Name, Prose};

commands! {
    "denizen roll", cmd_denizen_roll, DenizenRoll {
        dice: Option<TypedDice> = opt_dice,
    } => |options, _| site(SiteAction::RollDenizen).with_dice(options.dice);

    "denizen set", cmd_denizen_set, DenizenSet {
        slot: Slot = opt_denizen_set_slot,
        name: Option<lookup::Denizen> = opt_denizen_set_name,
    } => |options, _| site(SiteAction::SetDenizen(options.slot, options.name.map(|name| name.0)));

    "denizen list", cmd_denizen_list, DenizenList {} => |_, _| show(Query::Denizens);

    "map", cmd_map, Map {
        site: Option<lookup::Site> = opt_map_site,
    } => |options, names| show(Query::Map { site: options.site.map(|typed| names.site(&typed)).transpose()?, part: None });

    "note", cmd_note, Note {
        text: Prose = opt_note_text,
    } => |options, _| act(Action::Note(options.text));

    "journal", cmd_journal, Journal {} => |_, _| show(Query::Journal(None));

    "export", cmd_export, Export {
        format: Format = opt_export_format,
    } => |options, _| show(Query::Export(options.format));

    "import", cmd_import, ImportGame {
        file: Upload = opt_import_file,
    } => |options, _| intent(Intent::Import(Import::File(options.file)));

    "campaign join", cmd_campaign_join, CampaignJoin {} => |_, _| intent(Intent::Campaign(Membership::Joined));

    "campaign leave", cmd_campaign_leave, CampaignLeave {} => |_, _| intent(Intent::Campaign(Membership::Apart));

    "settings", cmd_settings, Settings {
        failure: Option<bool> = opt_settings_failure,
        threats: Option<bool> = opt_settings_threats,
        rarities: Option<bool> = opt_settings_rarities,
        card_free as "card-free": Option<bool> = opt_settings_card_free,
        assets: Option<bool> = opt_settings_assets,
        threads: Option<bool> = opt_settings_threads,
        tips: Option<bool> = opt_settings_tips,
        title: Option<Name> = opt_settings_title,
        language: Option<Language> = opt_settings_language,
    } => |options, _| {
        let rules = [
            (Optional::Failure, options.failure),
            (Optional::Threats, options.threats),
            (Optional::Rarities, options.rarities),
            (Optional::CardFree, options.card_free),
            (Optional::Assets, options.assets),
            (Optional::Threads, options.threads),
            (Optional::Tips, options.tips),
        ];
        let changes: Vec<_> = rules.into_iter().filter_map(|(rule, is_on)| Some((rule, switch(is_on?)))).collect();
        match (edit(options.title.as_deref(), |title| Ok(Name::clipped(title)))?, options.language) {
            (Edit::Keep, None) if changes.is_empty() => show(Query::Settings),
            (Edit::Keep, None) => act(Action::Settings(changes)),
            (title, language) => act(Action::Configure { title, language, rules: changes }),
        }
    };

    "threat create", cmd_threat_create, ThreatCreate {
        name: Name = opt_threat_create_name,
        vow: Option<lookup::Track> = opt_threat_create_vow,
    } => |ThreatCreate { name, vow }, names| {
        track(TrackAction::CreateThreat { name, vow: names.track(Some(TrackKind::Vow), vow.as_deref())? })
    };

    "threat advance", cmd_threat_advance, ThreatAdvance {
        threat: Option<lookup::Threat> = opt_threat,
        roll: PlainRoll,
    } => |options, names| {
        let threat = names.threat(options.threat.as_deref())?;
        options.roll.make(RollRequest { threat, ..RollRequest::new(Move::AdvanceAThreat) })
    };

    "threat hiatus", cmd_threat_hiatus, ThreatHiatus { roll: PlainRoll }
        => |options, _| options.roll.make(RollRequest::new(Move::TakeAHiatus));

    "threat list", cmd_threat_list, ThreatList {} => |_, _| show(Query::Threats { page: 0 });

    "threat end", cmd_threat_end, ThreatEnd {
        threat: Option<lookup::Threat> = opt_threat,
    } => |options, names| track(TrackAction::EndThreat(names.threat(options.threat.as_deref())?));

    "failure show", cmd_failure_show, FailureShow {} => |_, _| show(Query::Failure { page: 0 });

    "failure learn", cmd_failure_learn, FailureLearn { roll: PlainRoll }
        => |options, _| options.roll.make(RollRequest::new(Move::LearnFromYourFailures));

    "forget me", cmd_forget_me, ForgetMe {} => |_, _| show(Query::ConfirmForgetMe);

    "forget game", cmd_forget_game, ForgetGame {} => |_, _| show(Query::ConfirmForgetGame);
}

choices!(Format {
    "html": value_export_html => Self::Html,
    "markdown": value_export_markdown => Self::Markdown,
    "json": value_export_json => Self::Json,
});
