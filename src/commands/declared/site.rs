//! The commands of a delve.

use super::commands;
use super::rolls::{PlainRoll, ProgressRoll, StatRoll, request};
use crate::commands::intent::{act, show, site};
use crate::commands::names::{NameResolver, edit};
use crate::commands::option::{Options, TypedDice, choices, lookup, options};
use crate::commands::{Query, StartPage};
use crate::content::CardKind;
use crate::rules::{Action, Approach, CardPlan, Move, Person, Rank, Refusal, RollRequest, SiteAction, SitePlan, Ticks};
use crate::values::{Bounded, Name, Phrase};

commands! {
    "start", cmd_start, Start {} => |_, _| show(Query::Start(StartPage::Menu));

    "discover-site", cmd_discover_site, DiscoverSite {
        rank: Rank = opt_discover_site_rank,
        cards: SiteCards,
        name: Option<lookup::SiteName> = opt_discover_site_name,
        objective: Option<Phrase> = opt_objective,
        dice: Option<TypedDice> = opt_discover_site_dice,
    } => |options, names| {
        let (name, objective) = (options.name.map(|name| name.0), options.objective);
        let plan = SitePlan { name, objective, ..options.cards.plan(names)? };
        site(SiteAction::Discover(options.rank, plan)).with_dice(options.dice)
    };

    "leader", cmd_leader, Leader {
        player: Option<Person> = opt_leader_player,
    } => |options, _| act(Action::Lead(options.player));

    "delve", cmd_delve, Delve {
        approach: Option<DelveApproach> = opt_delve_approach,
        roll: StatRoll,
    } => |options, names| if options.is_empty() {
        show(Query::Area)
    } else {
        options.roll.make(request(Move::DelveTheDepths, options.approach.map(|approach| approach.0)), names)?
    };

    "feature", cmd_feature, Feature {
        text: Option<Phrase> = opt_feature_text,
        dice: Option<TypedDice> = opt_dice,
    } => |options, _| site(SiteAction::Feature(options.text)).with_dice(options.dice);

    "find-opportunity", cmd_find_opportunity, FindOpportunity { roll: PlainRoll }
        => |options, _| options.roll.make(RollRequest::new(Move::FindAnOpportunity));

    "reveal-danger", cmd_reveal_danger, RevealDanger { roll: PlainRoll }
        => |options, _| options.roll.make(RollRequest::new(Move::RevealADanger));

    "locate-objective", cmd_locate_objective, LocateObjective { roll: ProgressRoll }
        => |options, names| options.roll.make(RollRequest::new(Move::LocateYourObjective), names)?;

    "escape-depths", cmd_escape_depths, EscapeDepths {
        approach: EscapeApproach = opt_escape_depths_approach,
        roll: StatRoll,
    } => |options, names| options.roll.make(request(Move::EscapeTheDepths, Some(options.approach.0)), names)?;

    "status", cmd_status, Status {} => |_, _| show(Query::Status { page: 0 });

    "site show", cmd_site_show, SiteShow {} => |_, _| show(Query::Site);

    "site list", cmd_site_list, SiteList {} => |_, _| show(Query::Sites { page: 0 });

    "site return", cmd_site_return, SiteReturn {
        site: lookup::SiteSetAside = opt_site_return_site,
        dice: Option<TypedDice> = opt_dice,
    } => |options, names| site(SiteAction::Return(names.site(&options.site)?)).with_dice(options.dice);

    "site leave", cmd_site_leave, SiteLeave {} => |_, _| site(SiteAction::Leave);

    "site delete", cmd_site_delete, SiteDelete {
        site: lookup::Site = opt_site_delete_site,
    } => |options, names| show(Query::ConfirmDelete(names.site(&options.site)?));

    "site edit", cmd_site_edit, SiteEdit {
        name: Option<Name> = opt_site_edit_name,
        objective: Option<Phrase> = opt_objective,
        rank: Option<Rank> = opt_site_edit_rank,
        ticks: Option<Ticks> = opt_site_edit_ticks,
        cards: SiteCards,
    } => |options, names| {
        let SiteEdit { name, objective, rank, ticks, cards } = options.require_any()?;
        site(SiteAction::Edit { plan: SitePlan { name, objective, ..cards.plan(names)? }, rank, ticks })
    };

    "site mark", cmd_site_mark, SiteMark {
        times: Option<Marks> = opt_site_mark_times,
    } => |options, _| site(SiteAction::Mark(options.times.map_or(1, Marks::get)));
}

/// How many times to mark progress. A negative number clears marks.
pub type Marks = Bounded<-40, 40>;

options! {
    struct SiteCards {
        theme: Option<lookup::Theme> = opt_theme,
        domain: Option<lookup::Domain> = opt_domain,
        second_theme as "second-theme": Option<lookup::Theme> = opt_second_theme,
        second_domain as "second-domain": Option<lookup::Domain> = opt_second_domain,
    }
}

impl SiteCards {
    fn plan(self, names: &NameResolver<'_>) -> Result<SitePlan, Refusal> {
        let cards = |kind, first: Option<&str>, second| -> Result<CardPlan, Refusal> {
            let find = |typed: &str| names.card(kind, typed);
            Ok(CardPlan { first: first.map(find).transpose()?, second: edit(second, find)? })
        };
        Ok(SitePlan {
            themes: cards(CardKind::Theme, self.theme.as_deref(), self.second_theme.as_deref())?,
            domains: cards(CardKind::Domain, self.domain.as_deref(), self.second_domain.as_deref())?,
            ..SitePlan::default()
        })
    }
}

choices!(Rank {
    "troublesome": value_rank_troublesome => Self::Troublesome,
    "dangerous": value_rank_dangerous => Self::Dangerous,
    "formidable": value_rank_formidable => Self::Formidable,
    "extreme": value_rank_extreme => Self::Extreme,
    "epic": value_rank_epic => Self::Epic,
});

pub struct DelveApproach(Approach);

choices!(DelveApproach {
    "edge": value_delve_edge => Self(Approach::Edge),
    "shadow": value_delve_shadow => Self(Approach::Shadow),
    "wits": value_delve_wits => Self(Approach::Wits),
});

pub struct EscapeApproach(Approach);

choices!(EscapeApproach {
    "edge": value_escape_edge => Self(Approach::Edge),
    "heart": value_escape_heart => Self(Approach::Heart),
    "iron": value_escape_iron => Self(Approach::Iron),
    "shadow": value_escape_shadow => Self(Approach::Shadow),
    "wits": value_escape_wits => Self(Approach::Wits),
});
