//! Tells what happened to the players and their sheets.

use super::teller::Teller;
use crate::rules::party::failure;
use crate::rules::{Approach, Character, Meter, PartyEvent, RarityShows};
use crate::view::cards::asset;
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

pub fn tell(teller: &mut Teller<'_>, event: &PartyEvent) {
    let scene = teller.scene;
    let actor = scene.name(scene.actor);
    match *event {
        PartyEvent::Joined => teller.say("A character joins", "From now on, this sheet drives your rolls."),
        PartyEvent::Edited(ref before) => {
            let changes = scene.game.character(scene.actor).map(|after| differences(before, after)).unwrap_or_default();
            teller.say(
                "Sheet edited",
                if changes.is_empty() { "It was so already.".to_owned() } else { changes.join(" · ") },
            );
        }
        PartyEvent::Deleted(ref name) => {
            teller.say("Character deleted", format!("**{}** is gone. `/undo` brings them back.", escape(name)))
        }
        PartyEvent::Given { to } => {
            teller.say(
                "A character changes hands",
                format!("{} now plays **{}**.", escape(scene.player_name(to)), scene.name(to)),
            );
        }
        PartyEvent::Meter { player, meter, before, after, asked } => {
            let name = phrases::meter(meter);
            let whose = if meter == Meter::Supply { "Supply".to_owned() } else { teller.of(player, &name) };
            let change =
                if before == after { format!("stays at **{after}**") } else { format!("{before} → **{after}**") };
            let capped = if after - before < asked { " (the maximum)" } else { "" };
            teller.say(&format!("{} {asked:+}", phrases::capital(name)), format!("{whose} {change}{capped}"));
        }
        PartyEvent::WriteDown { player, meter, change } => {
            teller.say(
                "On paper",
                format!("{}, write down: **{change:+} {}**", scene.name(player), phrases::meter(meter)),
            );
        }
        PartyEvent::ResetOnPaper(player) => {
            teller.embed.line(format!(
                "{}, write down: **reset momentum** (to 2, or less with debilities)",
                scene.name(player)
            ));
        }
        PartyEvent::Blocked { player, meter, by } => {
            teller.embed.line(format!("{} is {by}, so {meter} cannot rise.", scene.name(player)))
        }
        PartyEvent::Marked(player, debility) => {
            teller.say("Debility marked", format!("{} is now **{debility}**.", scene.name(player)))
        }
        PartyEvent::Cleared(player, debility) => {
            teller.say("Debility cleared", format!("{} is no longer **{debility}**.", scene.name(player)));
        }
        PartyEvent::OutOfSupply { unpaid } if scene.game.players.values().any(|player| player.character.is_none()) => {
            let pay =
                if unpaid > 0 { format!(", and pay {unpaid} from health, spirit or momentum") } else { String::new() };
            teller.embed.line(format!("**Out of Supply.** On paper: mark unprepared{pay}."));
        }
        PartyEvent::OutOfSupply { .. } => teller.embed.line("**Out of Supply.**"),
        PartyEvent::Bond(Some(before)) => teller.embed.line(format!("Bonds {before} → **{}**", before.plus(1))),
        PartyEvent::Bond(None) => teller.embed.line(format!("{actor}, write down: **one tick of bonds**")),
        PartyEvent::Asset { ref before, ref after } => {
            let title = match (before, after) {
                (None, _) => "Asset added",
                (_, None) => "Asset removed",
                _ => "Asset changed",
            };
            teller.say(
                title,
                [before, after]
                    .into_iter()
                    .flatten()
                    .map(|held| asset::line(held))
                    .collect::<Vec<String>>()
                    .join(" → "),
            );
        }
        // The status shows it until it is used.
        PartyEvent::BonusGained { .. } => {}
        PartyEvent::SheetMomentumUsed => teller.embed.footnote("Your sheet's momentum counts, not the momentum option"),
        PartyEvent::Aiding(ally) => teller.embed.line(format!("{actor} aids **{}**.", scene.name(ally))),
        PartyEvent::Failure { player, before, after } => {
            let ready =
                if failure::may_learn(scene.game, player).is_ok() { " (enough for `/failure learn`)" } else { "" };
            let line = format!(
                "{} {before} → **{}**{ready}",
                teller.of(player, "failure"),
                phrases::count(after, "tick", "ticks")
            );
            teller.embed.line(line);
        }
        PartyEvent::Rarity(shows) => teller.embed.line(match shows {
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
