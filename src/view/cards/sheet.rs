//! A character sheet, and the party at a glance.

use super::{asset, description};
use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::track::progress;
use crate::rules::{Approach, Bonus, Character, Meter, Optional, Refusal, TrackKind};
use crate::search::DETAIL;
use crate::values::{PlayerId, Text};
use crate::view::controls::paging::paged;
use crate::view::reply::message::Field;
use crate::view::{Button, Embed, EmbedKind, RenderContext, Reply, escape, phrases};

/// A character of another game in autocomplete, with that game's channel and site.
pub fn label(sheet: &Character, channel: Option<&str>, site: Option<&str>) -> String {
    let channel = channel.map(|name| format!("#{}", Text::<24>::clipped(name)));
    let site = site.map(|name| Text::<24>::clipped(name).to_string());
    let from = [channel, site].into_iter().flatten().collect::<Vec<String>>().join(", ");
    labelled(sheet, if from.is_empty() { t!(sheet_from_another_game) } else { t!(sheet_from, place = from) })
}

pub fn unclaimed_label(sheet: &Character) -> String {
    labelled(sheet, t!(sheet_from_import))
}

fn labelled(sheet: &Character, origin: String) -> String {
    let detail = t!(sheet_suggestion, origin, health = sheet.health, spirit = sheet.spirit, xp = sheet.xp);
    Text::<100>::clipped(&format!("{}{DETAIL}{detail}", Text::<32>::clipped(&sheet.name))).to_string()
}

pub fn card(cx: &RenderContext<'_>, player: PlayerId, sheet: &Character) -> Embed {
    let mut embed = Embed { kind: Some(EmbedKind::Site), ..Embed::default() };
    embed.line(format!("### {}", escape(&sheet.name)));
    description::add_to_sheet(cx, &mut embed, sheet);
    let stats = Approach::STATS
        .map(|stat| format!("{} **{}**", t!(approach_label, approach = stat), sheet.rating(stat).unwrap_or_default()));
    embed.line(stats.join(" · "));
    let gauge = |value: i32| {
        format!("{value}/5 {}", (1..=5).map(|pip| if pip <= value { '●' } else { '○' }).collect::<String>())
    };
    let meters = [
        (
            Meter::Momentum,
            t!(sheet_momentum, value = sheet.momentum, most = sheet.highest_momentum(), reset = sheet.reset()),
        ),
        (Meter::Health, gauge(sheet.health.get())),
        (Meter::Spirit, gauge(sheet.spirit.get())),
        (Meter::Supply, t!(sheet_shared_supply, value = gauge(cx.game.supply.get()))),
        (Meter::Xp, sheet.xp.to_string()),
    ];
    embed.fields.extend(meters.map(|(meter, value)| Field { name: t!(meter_label, meter), value, inline: true }));
    let mut facts: Vec<String> =
        sheet.debilities.iter().map(|debility| format!("**{}**", t!(debility_label, debility))).collect();
    if sheet.bonds.get() > 0 {
        let names: Vec<&str> = sheet.bond_names.iter().map(|name| &**name).collect();
        facts.push(match escape(&Text::<60>::clipped(&names.join(", "))) {
            names if names.is_empty() => t!(sheet_bonds, ticks = sheet.bonds),
            names => t!(sheet_named_bonds, ticks = sheet.bonds, names),
        });
    }
    embed.line(facts.join(" · "));
    if cx.game.uses(Optional::Failure).is_ok() {
        embed.line(t!(sheet_failure, track = cx.track(sheet.failure.get())));
    }
    embed.line(vows(cx, player).unwrap_or_default());
    for held in &sheet.assets {
        embed.line(asset::with_state(cx, held));
    }
    embed.subtext(bonuses(cx, player).map(|held| t!(sheet_next_roll, bonuses = held)).unwrap_or_default());
    embed.footnote(t!(sheet_played_by, name = cx.player_name(player)));
    embed
}

/// The open vows that the player has sworn or shares, newest first.
fn vows(cx: &RenderContext<'_>, player: PlayerId) -> Option<String> {
    let all = cx.game.tracks_of(TrackKind::Vow).rev().map(|(_, vow)| vow);
    let own = all.filter(|vow| vow.sworn_by().is_empty() || vow.sworn_by().contains(&player)).map(|vow| {
        let (name, boxes) = (escape(&Text::<40>::clipped(&vow.name)), progress::full_boxes(vow.progress.ticks));
        t!(sheet_vow, name, rank = vow.progress.rank, boxes)
    });
    let vows = phrases::at_most(5, own);
    (!vows.is_empty()).then(|| t!(sheet_vows, vows = vows.join(" · ")))
}

/// `Wounded, Shaken`, or `None` if none is marked.
pub fn debilities(sheet: &Character) -> Option<String> {
    let labels: Vec<String> = sheet.debilities.iter().map(|debility| t!(debility_label, debility)).collect();
    (!labels.is_empty()).then(|| labels.join(", "))
}

fn bonuses(cx: &RenderContext<'_>, player: PlayerId) -> Option<String> {
    let bonuses = &cx.game.players.get(&player)?.bonuses;
    let held = bonuses.iter().filter(|&&held| held != Bonus::Favour).map(|&held| bonus(cx, held));
    held.reduce(|all, next| format!("{all}, {next}"))
}

pub fn bonus(cx: &RenderContext<'_>, bonus: Bonus) -> String {
    match bonus {
        Bonus::Opportunity => t!(sheet_bonus_opportunity),
        Bonus::Camp => t!(sheet_bonus_camp),
        Bonus::Compelled => t!(sheet_bonus_compelled),
        Bonus::Quest => t!(sheet_bonus_vow, source = source(cx, bonus)),
        Bonus::Amends => t!(sheet_bonus_amends),
        Bonus::Oath => t!(sheet_bonus_oath),
        Bonus::Favour => t!(sheet_bonus_favour),
        Bonus::LastChance(_) => t!(sheet_bonus_last_chance),
        _ => t!(sheet_bonus_other, source = source(cx, bonus)),
    }
}

/// Where a bonus is from.
pub fn source(cx: &RenderContext<'_>, bonus: Bonus) -> String {
    match bonus {
        Bonus::Opportunity => t!(sheet_source_opportunity),
        Bonus::Objective => t!(sheet_source_objective),
        Bonus::Advantage => t!(sheet_source_advantage),
        Bonus::Aid(helper) => t!(sheet_source_aid, name = cx.name(helper)),
        Bonus::Camp => t!(sheet_source_camp),
        Bonus::Tide => t!(sheet_source_tide),
        Bonus::Compelled => t!(sheet_source_compelled),
        Bonus::Quest => t!(sheet_source_quest),
        Bonus::Amends => t!(sheet_source_amends),
        Bonus::Oath | Bonus::Favour | Bonus::LastChance(_) => t!(sheet_source_vow),
    }
}

pub fn bonds(cx: &RenderContext<'_>) -> Result<Reply, Refusal> {
    let sheet = cx.game.sheet(cx.actor)?;
    let mut embed =
        Embed { author: sheet.name.to_string(), ..Embed::new(t!(sheet_bonds_title), cx.track(sheet.bonds.get())) };
    embed.line(sheet.bond_names.iter().map(|name| escape(name)).collect::<Vec<String>>().join(" · "));
    let unnamed = sheet.unnamed_bonds();
    if unnamed > 0 {
        embed.subtext(t!(sheet_unnamed_bonds, unnamed));
    }
    let label = if unnamed > 0 { t!(sheet_name_bond) } else { t!(sheet_add_bond) };
    Ok(Reply::public(embed).row([Button::quiet(label, Press::Show(Query::BondForm).only_for(cx.actor))]))
}

pub fn party(cx: &RenderContext<'_>, page: usize) -> Reply {
    let game = cx.game;
    let mut embed = Embed::new(t!(party_card_title), t!(party_card_supply, supply = game.supply));
    if let Some(leader) = game.leader.filter(|_| !cx.is_solo()) {
        embed.line(t!(party_card_leader, name = cx.full_name(leader)));
    }
    if game.party().is_empty() {
        embed.footnote(t!(party_card_no_sheets));
    }
    let lines = game.players.iter().map(|(&id, player)| {
        let mut lines = vec![format!("\n**{}**", cx.full_name(id))];
        match &player.character {
            Some(sheet) => {
                lines.push(t!(
                    party_card_meters,
                    momentum = sheet.momentum,
                    health = sheet.health,
                    spirit = sheet.spirit
                ));
                lines.extend(debilities(sheet));
            }
            None => lines.push(t!(party_card_on_paper)),
        }
        lines.extend(bonuses(cx, id).map(|bonuses| t!(party_card_next_roll, bonuses)));
        lines.extend((!player.choices.is_empty()).then(|| t!(party_card_has_choice)));
        lines.extend((!player.debts.is_empty()).then(|| t!(party_card_has_debt)));
        lines.join("\n")
    });
    let choices =
        Button::quiet(t!(party_card_choices), Query::Choices { page: 0 }).when(game.choices().next().is_some());
    paged(embed, lines, page, Query::Party { page: 0 }).row([choices])
}
