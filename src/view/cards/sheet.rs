//! A character sheet, and the party at a glance.

use super::{asset, site};
use crate::commands::{Look, Press};
use crate::rules::party::meters;
use crate::rules::{Approach, Character, Meter, Optional, Refusal};
use crate::search::DETAIL;
use crate::values::PlayerId;
use crate::view::controls::paging::{paged, show_site};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, ControlRow, Embed, Field, Reply, Tone};
use crate::view::reply::phrases;
use crate::view::{Scene, result};

/// Tells apart two characters of one name, in autocomplete.
pub fn label(sheet: &Character) -> String {
    let label = format!("{}{DETAIL}health {}, spirit {}, {} xp", sheet.name, sheet.health, sheet.spirit, sheet.xp);
    crate::values::Text::<100>::clipped(&label).to_string()
}

pub fn show(scene: &Scene<'_>, id: PlayerId) -> Result<Reply, Refusal> {
    let sheet = scene.game.sheet(id)?;
    Ok(result::with_own_choices(scene, id, card(scene, id, sheet), &controls(scene, id)))
}

pub fn card(scene: &Scene<'_>, player: PlayerId, sheet: &Character) -> Embed {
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
        ("Supply", format!("{} shared", gauge(scene.game.supply.get()))),
        ("Experience", sheet.xp.to_string()),
    ];
    embed.fields.extend(meters.map(|(name, value)| Field { name: name.to_owned(), value, inline: true }));
    embed.field("Bonds", if sheet.bonds.get() > 0 { sheet.bonds.to_string() } else { String::new() });
    embed.field(
        "Failure",
        scene.game.uses(Optional::Failure).map(|()| phrases::track(sheet.failure.get())).unwrap_or_default(),
    );
    embed.field("Debilities", sheet.debilities.iter().map(phrases::capital).collect::<Vec<_>>().join(", "));
    sheet.assets.iter().for_each(|held| embed.field("Assets", asset::line(held)));
    embed.field("On the next roll", site::bonuses(scene, player).unwrap_or_default());
    embed.footnote(format!("Played by {}", scene.player_name(player)));
    embed
}

/// A loss and a gain for each meter. These may be pressed again and again.
pub fn controls(scene: &Scene<'_>, player: PlayerId) -> Vec<ControlRow> {
    let button = |meter: Meter, amount: i32| {
        Button::quiet(format!("{} {amount:+}", phrases::capital(meter)), Press::Adjust(meter, amount).only_for(player))
            .when(amount < 0 || meters::may_gain(scene.game, player, meter).is_ok())
    };
    let row = |meters: [Meter; 2]| meters.into_iter().flat_map(|meter| [button(meter, -1), button(meter, 1)]);
    let site = show_site().when(scene.game.site.is_some());
    [
        ControlRow::of(row([Meter::Momentum, Meter::Health])),
        ControlRow::of(row([Meter::Spirit, Meter::Supply]).chain([site])),
    ]
    .concat()
}

pub fn party(scene: &Scene<'_>, page: usize) -> Reply {
    let game = scene.game;
    let mut embed = Embed::new(
        "The party",
        format!("Leader: {}", game.leader.map_or_else(|| "nobody yet".to_owned(), |leader| scene.full_name(leader))),
    );
    embed.field("Supply", format!("{}/5", game.supply));
    if game.party().is_empty() {
        embed.footnote("/character create makes a sheet. Paper does just as well.");
    }
    let lines = game.players.iter().map(|(&id, player)| {
        let mut lines = vec![format!("\n**{}**", scene.full_name(id))];
        match &player.character {
            Some(sheet) => {
                lines.push(format!("Momentum {} · Health {} · Spirit {}", sheet.momentum, sheet.health, sheet.spirit));
                lines.extend(
                    (!sheet.debilities.is_empty()).then(|| phrases::capital(phrases::list(&sheet.debilities, "and"))),
                );
            }
            None => lines.push("Sheet on paper".to_owned()),
        }
        lines.extend(site::bonuses(scene, id).map(|bonuses| format!("Next roll: {bonuses}")));
        lines.extend((!player.choices.is_empty()).then(|| "Has a choice open".to_owned()));
        lines.join("\n")
    });
    let choices = Button::quiet("Open choices", Look::Choices { page: 0 }).when(game.choices().next().is_some());
    paged(embed, lines, page, Look::Party { page: 0 }).row([choices])
}
