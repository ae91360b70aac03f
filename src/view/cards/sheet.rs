//! A character sheet, and the party at a glance.

use super::asset;
use crate::commands::{Press, Query};
use crate::rules::{Approach, Bonus, Character, Optional, Refusal};
use crate::search::DETAIL;
use crate::values::{PlayerId, Text};
use crate::view::RenderContext;
use crate::view::controls::paging::paged;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Field, Reply, Tone};
use crate::view::reply::phrases;

/// A character of another game in autocomplete, with that game's channel and site.
pub fn label(sheet: &Character, channel: Option<&str>, site: Option<&str>) -> String {
    let channel = channel.map(|name| format!("#{}", Text::<24>::clipped(name)));
    let site = site.map(|name| Text::<24>::clipped(name).to_string());
    let from = [channel, site].into_iter().flatten().collect::<Vec<String>>().join(", ");
    labelled(sheet, if from.is_empty() { "another game" } else { &from })
}

pub fn unclaimed_label(sheet: &Character) -> String {
    labelled(sheet, "this game's import")
}

fn labelled(sheet: &Character, from: &str) -> String {
    let name = Text::<32>::clipped(&sheet.name);
    let label = format!("{name}{DETAIL}from {from}; health {}, spirit {}, {} xp", sheet.health, sheet.spirit, sheet.xp);
    Text::<100>::clipped(&label).to_string()
}

pub fn card(cx: &RenderContext<'_>, player: PlayerId, sheet: &Character) -> Embed {
    let mut embed = Embed { tone: Some(Tone::Site), ..Embed::default() };
    embed.line(format!("### {}", escape(&sheet.name)));
    let stats = Approach::STATS
        .map(|stat| format!("{} **{}**", phrases::capital(stat), sheet.rating(stat).unwrap_or_default()));
    embed.line(stats.join(" · "));
    let gauge = |value: i32| {
        format!("{value}/5 {}", (1..=5).map(|pip| if pip <= value { '●' } else { '○' }).collect::<String>())
    };
    let meters = [
        ("Momentum", format!("{} (max {}, reset {})", sheet.momentum, sheet.highest_momentum(), sheet.reset())),
        ("Health", gauge(sheet.health.get())),
        ("Spirit", gauge(sheet.spirit.get())),
        ("Supply", format!("{} shared", gauge(cx.game.supply.get()))),
        ("Experience", sheet.xp.to_string()),
    ];
    embed.fields.extend(meters.map(|(name, value)| Field { name: name.to_owned(), value, inline: true }));
    let mut facts: Vec<String> =
        sheet.debilities.iter().map(|debility| format!("**{}**", phrases::capital(debility))).collect();
    if sheet.bonds.get() > 0 {
        let names: Vec<&str> = sheet.bond_names.iter().map(|name| &**name).collect();
        let with = if names.is_empty() {
            String::new()
        } else {
            format!(": {}", escape(&Text::<60>::clipped(&names.join(", "))))
        };
        facts.push(format!("Bonds {}{with}", sheet.bonds));
    }
    embed.line(facts.join(" · "));
    if cx.game.uses(Optional::Failure).is_ok() {
        embed.line(format!("Failure {}", cx.track(sheet.failure.get())));
    }
    for held in &sheet.assets {
        embed.line(asset::with_state(cx, held));
    }
    embed.aside(bonuses(cx, player).map(|held| format!("On the next roll: {held}")).unwrap_or_default());
    embed.footnote(format!("Played by {}", cx.player_name(player)));
    embed
}

fn bonuses(cx: &RenderContext<'_>, player: PlayerId) -> Option<String> {
    let held = cx
        .game
        .players
        .get(&player)?
        .bonuses
        .iter()
        .filter(|&&held| held != Bonus::Favour)
        .map(|&held| bonus(cx, held));
    held.reduce(|all, next| format!("{all}, {next}"))
}

pub fn bonus(cx: &RenderContext<'_>, bonus: Bonus) -> String {
    match bonus {
        Bonus::Opportunity => "+1 if it uses the opportunity".to_owned(),
        Bonus::Camp => "+1 on a journey".to_owned(),
        Bonus::Compelled => "+1 to Gather Information at once".to_owned(),
        Bonus::Quest | Bonus::Amends => format!("+1 to swear the vow ({})", source(cx, bonus)),
        Bonus::Oath => "a reroll to swear the vow".to_owned(),
        Bonus::Favour => "a reroll to Forge a Bond".to_owned(),
        Bonus::LastChance(_) => "must score a hit to swear the vow, or perish".to_owned(),
        _ => format!("+1 ({})", source(cx, bonus)),
    }
}

/// Where a bonus is from.
pub fn source(cx: &RenderContext<'_>, bonus: Bonus) -> String {
    match bonus {
        Bonus::Opportunity => "opportunity".to_owned(),
        Bonus::Objective => "objective".to_owned(),
        Bonus::Advantage => "advantage".to_owned(),
        Bonus::Aid(helper) => format!("{}'s aid", cx.name(helper)),
        Bonus::Camp => "preparation".to_owned(),
        Bonus::Tide => "turned tide".to_owned(),
        Bonus::Compelled => "Compel".to_owned(),
        Bonus::Quest => "quest".to_owned(),
        Bonus::Amends => "amends".to_owned(),
        Bonus::Oath | Bonus::Favour | Bonus::LastChance(_) => "vow".to_owned(),
    }
}

pub fn bonds(cx: &RenderContext<'_>) -> Result<Reply, Refusal> {
    let sheet = cx.game.sheet(cx.actor)?;
    let mut embed = Embed { author: sheet.name.to_string(), ..Embed::new("Bonds", cx.track(sheet.bonds.get())) };
    embed.line(sheet.bond_names.iter().map(|name| escape(name)).collect::<Vec<String>>().join(" · "));
    let unnamed = sheet.unnamed_bonds();
    embed.aside(if unnamed > 0 {
        format!("{} no name.", phrases::count(unnamed, "tick has", "ticks have"))
    } else {
        String::new()
    });
    let label = if unnamed > 0 { "Name a bond" } else { "Add a bond" };
    Ok(Reply::public(embed).row([Button::quiet(label, Press::Show(Query::BondForm).only_for(cx.actor))]))
}

pub fn party(cx: &RenderContext<'_>, page: usize) -> Reply {
    let game = cx.game;
    let mut embed = Embed::new("The party", format!("Supply **{}**/5", game.supply));
    if let Some(leader) = game.leader.filter(|_| !cx.is_solo()) {
        embed.line(format!("Leader: {}", cx.full_name(leader)));
    }
    if game.party().is_empty() {
        embed.footnote("/character create makes a sheet. Paper does just as well.");
    }
    let lines = game.players.iter().map(|(&id, player)| {
        let mut lines = vec![format!("\n**{}**", cx.full_name(id))];
        match &player.character {
            Some(sheet) => {
                lines.push(format!("Momentum {} · Health {} · Spirit {}", sheet.momentum, sheet.health, sheet.spirit));
                lines.extend(
                    (!sheet.debilities.is_empty()).then(|| phrases::capital(phrases::list(&sheet.debilities, "and"))),
                );
            }
            None => lines.push("Sheet on paper".to_owned()),
        }
        lines.extend(bonuses(cx, id).map(|bonuses| format!("Next roll: {bonuses}")));
        lines.extend((!player.choices.is_empty()).then(|| "Has a choice open".to_owned()));
        lines.extend((!player.debts.is_empty()).then(|| "Has a cost to pay".to_owned()));
        lines.join("\n")
    });
    let choices = Button::quiet("Open choices", Query::Choices { page: 0 }).when(game.choices().next().is_some());
    paged(embed, lines, page, Query::Party { page: 0 }).row([choices])
}
