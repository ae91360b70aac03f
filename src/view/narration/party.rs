//! Tells what happened to the players and their sheets.

use super::narrator::Narrator;
use crate::rules::party::failure;
use crate::rules::{Approach, AssetEffect, Character, Limit, Meter, PartyEvent, RarityShows};
use crate::values::Text;
use crate::view::cards::{ability, asset};
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

pub fn tell(narrator: &mut Narrator<'_>, event: &PartyEvent) {
    let cx = narrator.cx;
    let actor = cx.name(cx.actor);
    match *event {
        PartyEvent::Joined => narrator.say("A character joins", "From now on, this sheet drives your rolls."),
        PartyEvent::Edited(ref before) => {
            let changes = cx.game.character(cx.actor).map(|after| differences(before, after)).unwrap_or_default();
            narrator.say(
                "Sheet edited",
                if changes.is_empty() { "It was so already.".to_owned() } else { changes.join(" · ") },
            );
        }
        PartyEvent::Deleted(ref name) => {
            narrator.say("Character deleted", format!("**{}** is gone. `/undo` brings them back.", escape(name)))
        }
        PartyEvent::Removed(ref player, ref character) => {
            let with =
                character.as_ref().map(|name| format!(", and **{}** with them", escape(name))).unwrap_or_default();
            narrator.say(
                "A seat is freed",
                format!("{} has left the party{with}. `/undo` brings them back.", escape(player)),
            );
        }
        PartyEvent::Given { to } => {
            narrator.say(
                "A character changes hands",
                format!("{} now plays **{}**.", escape(&cx.player_name(to)), cx.name(to)),
            );
        }
        PartyEvent::Meter { player, meter, before, after, asked } => {
            let name = phrases::meter(meter);
            let whose = if meter == Meter::Supply { "Supply".to_owned() } else { narrator.of(player, &name) };
            let change =
                if before == after { format!("stays at **{after}**") } else { format!("{before} → **{after}**") };
            let capped = if after - before < asked { " (the maximum)" } else { "" };
            narrator.say(&format!("{} {asked:+}", phrases::capital(name)), format!("{whose} {change}{capped}"));
        }
        PartyEvent::WriteDown { player, meter, change } => {
            narrator
                .say("On paper", format!("{}, write down: **{change:+} {}**", cx.name(player), phrases::meter(meter)));
        }
        PartyEvent::ResetOnPaper(player) => {
            narrator
                .embed
                .line(format!("{}, write down: **reset momentum** (to 2, or less with debilities)", cx.name(player)));
        }
        PartyEvent::Blocked { player, meter, by } => {
            narrator.embed.line(format!("{} is {by}, so {meter} cannot rise.", cx.name(player)))
        }
        PartyEvent::Marked(player, debility) => {
            narrator.say("Debility marked", format!("{} is now **{debility}**.", cx.name(player)))
        }
        PartyEvent::Cleared(player, debility) => {
            narrator.say("Debility cleared", format!("{} is no longer **{debility}**.", cx.name(player)));
        }
        PartyEvent::OutOfSupply { unpaid } if cx.game.players.values().any(|player| player.character.is_none()) => {
            let pay =
                if unpaid > 0 { format!(", and pay {unpaid} from health, spirit or momentum") } else { String::new() };
            narrator.embed.line(format!("**Out of Supply.** On paper: mark unprepared{pay}."));
        }
        PartyEvent::OutOfSupply { .. } => narrator.embed.line("**Out of Supply.**"),
        PartyEvent::Bond { ref name, ticks, change } => {
            let with = name.as_ref().map(|name| format!(" with **{}**", escape(name))).unwrap_or_default();
            let tally = if name.is_some() { format!("The bond{with}: bonds") } else { "Bonds".to_owned() };
            let (title, verb) = if change > 0 { ("A bond", "mark") } else { ("A bond is cleared", "clear") };
            narrator.say(
                title,
                match ticks {
                    Some((before, after)) if before == after => format!("{tally} stay at **{after}**"),
                    Some((before, after)) => format!("{tally} {before} → **{after}**"),
                    None => format!("{actor}, write down: **{verb} one tick of bonds**{with}"),
                },
            );
        }
        PartyEvent::BondsFull(None) => narrator.embed.line("The bonds track is full, so no tick is marked."),
        PartyEvent::BondsFull(Some(ref name)) => narrator.embed.line(format!(
            "The bonds track is full, so **{}** is in the journal but not on the sheet. `/bond remove` makes room.",
            escape(name)
        )),
        PartyEvent::DebtsFull(player, made) => narrator.embed.line(format!(
            "{} also owes **{}**. It is not listed, because the limit is {} things owed: make it by hand.",
            narrator.cx.name(player),
            phrases::move_name(made),
            Limit::Debts.most()
        )),
        PartyEvent::VowRewardsFull => narrator.embed.line(format!(
            "This vow holds the limit of {} rewards. Take this one by hand when you fulfill it.",
            Limit::Assets.most()
        )),
        PartyEvent::Stat { stat, before, after } => {
            narrator.embed.line(format!("{} {before} → **{after}**", phrases::capital(stat)))
        }
        PartyEvent::Gauge { ref name, ref meter, before, after, .. } => {
            let change =
                if before == after { format!("stays at **{after}**") } else { format!("{before} → **{after}**") };
            narrator.embed.line(format!("{}: {} {change}", escape(name), escape(meter)));
        }
        PartyEvent::AssetAffected(ref name, ref effect) => narrator.embed.line(match effect {
            AssetEffect::Boon(tag) => format!("{}: *{}* is gained.", escape(name), escape(tag)),
            AssetEffect::Soon(tag) => format!("{}: *{}*, for the next move.", escape(name), escape(tag)),
            AssetEffect::Lose(_) => format!("{}: its boon is spent.", escape(name)),
            AssetEffect::Burden => format!("{} counts as a debility for now.", escape(name)),
            AssetEffect::Unburden => format!("{} no longer counts as a debility.", escape(name)),
            _ => String::new(),
        }),
        PartyEvent::Used(ref wielded) => {
            let name = escape(&ability::name(wielded));
            narrator.title(format!("Use {name}"));
            if !narrator.embed.title.contains(&name) && !narrator.embed.description.contains(&format!("With {name}")) {
                let when = Text::<60>::clipped(
                    format!("{}: {}", ability::name(wielded), ability::when(cx, wielded)).trim_end_matches([':', ' ']),
                );
                narrator.embed.aside(format!("With {}", escape(&when)));
            }
        }
        PartyEvent::AbilitiesOffered => narrator
            .embed
            .aside("The bot can now apply your assets' abilities. Until you turn that on, go on giving `adds`."),
        PartyEvent::CompanionOnPaper(health) => {
            narrator.embed.line(format!("{actor}, write down: **{health:+} health for your companion**"))
        }
        PartyEvent::CompanionDown(ref name) => {
            narrator.embed.line(format!("**{}** is out of action, and will die without aid.", escape(name)))
        }
        PartyEvent::CompanionDead(ref name) => narrator.embed.line(format!("**{} is dead.**", escape(name))),
        PartyEvent::Perished(_, ref name) => {
            narrator.embed.line(format!(
                "**{} is gone.** The journal remembers them, and `/character create` makes another.",
                escape(name)
            ));
        }
        PartyEvent::Asset { ref before, ref after } => {
            let title = match (before, after) {
                (None, _) => "Asset added",
                (_, None) => "Asset removed",
                _ => "Asset changed",
            };
            narrator.say(
                title,
                [before, after]
                    .into_iter()
                    .flatten()
                    .map(|held| asset::with_state(cx, held))
                    .collect::<Vec<String>>()
                    .join(" → "),
            );
            if let Some(after) = after {
                asset::explain(cx, &mut narrator.embed, before.as_deref(), after);
            }
        }
        // The status shows it until it is used.
        PartyEvent::BonusGained { .. } => {}
        PartyEvent::SheetMomentumUsed => {
            narrator.embed.footnote("Your sheet's momentum counts, not the momentum option")
        }
        PartyEvent::Aiding(ally) => narrator.embed.line(format!("{actor} aids **{}**.", cx.name(ally))),
        PartyEvent::Failure { player, before, after } => {
            let ready = if failure::may_learn(cx.game, player).is_ok() { " (enough for `/failure learn`)" } else { "" };
            let line = format!(
                "{} {before} → **{}**{ready}",
                narrator.of(player, "failure"),
                phrases::count(after, "tick", "ticks")
            );
            narrator.embed.line(line);
        }
        PartyEvent::Rarity(shows) => narrator.embed.line(match shows {
            RarityShows::Plainly => "**The rarity shows its full power:** a strong hit, whatever the dice.",
            RarityShows::Subtly => "**The rarity lends a quiet hand.**",
            RarityShows::Backfires => "**The rarity backfires.**",
        }),
    }
}

/// Each number or word that differs between two states of a sheet, as before and after.
pub fn differences(before: &Character, after: &Character) -> Vec<String> {
    let facts = |sheet: &Character| {
        let stats =
            Approach::STATS.map(|stat| (phrases::capital(stat), sheet.rating(stat).unwrap_or_default().to_string()));
        let debilities =
            if sheet.debilities.is_empty() { "none".to_owned() } else { phrases::list(&sheet.debilities, "and") };
        let others = [
            ("Name", escape(&sheet.name)),
            ("Momentum", sheet.momentum.to_string()),
            ("Momentum's maximum", sheet.highest_momentum().to_string()),
            ("Momentum's reset", sheet.reset().to_string()),
            ("Health", sheet.health.to_string()),
            ("Spirit", sheet.spirit.to_string()),
            ("Experience", sheet.xp.to_string()),
            ("Bonds", sheet.bonds.to_string()),
            ("Failure ticks", sheet.failure.to_string()),
            ("Debilities", debilities),
        ];
        stats.into_iter().chain(others.map(|(label, value)| (label.to_owned(), value)))
    };
    let changed = facts(before).zip(facts(after)).filter(|(before, after)| before != after);
    changed.map(|((label, before), (_, after))| format!("{label} {before} → **{after}**")).collect()
}
