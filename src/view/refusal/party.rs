//! Refusals about sheets and tracks.

use super::no;
use crate::commands::Call;
use crate::rules::{Move, PartyRefusal, Track, TrackRefusal};
use crate::values::Id;
use crate::view::markdown::escape;
use crate::view::{Button, Embed, Reply, Scene, Style, roll};

pub(super) fn party(scene: &Scene<'_>, refusal: &PartyRefusal) -> Reply {
    match *refusal {
        PartyRefusal::NoSheet(player) if player == scene.actor => {
            no("You have no sheet here", "Make one with `/character create`, or copy one with `/character bring`.")
        }
        PartyRefusal::NoSheet(_) => no("No sheet", "That player keeps no sheet in this game. `/party` shows who does."),
        PartyRefusal::HasSheet(player) => {
            let (who, name) = (escape(scene.player_name(player)), scene.name(player));
            no(
                "One character each",
                format!("{who} plays **{name}** here already. `/character give` or `/character delete` makes room."),
            )
        }
        PartyRefusal::Blocked(meter, debility) => no(
            &format!("You are {debility}"),
            format!("While you are {debility}, {meter} cannot rise. When the story allows, use `/debility clear`."),
        ),
        PartyRefusal::DebilityIs { debility, marked: true } => {
            no("Marked already", format!("You are {debility} already, and it is marked only once."))
        }
        PartyRefusal::DebilityIs { debility, marked: false } => no("Not marked", format!("You are not {debility}.")),
        PartyRefusal::AboveMaximum(most) => {
            no("Above its maximum", format!("That meter goes up to {most} as things stand."))
        }
        PartyRefusal::NotEnoughExperience(has) => no("Not enough experience", format!("You have {has} to spend.")),
        PartyRefusal::LongName => no("That name is too long", "The limit is 80 characters."),
        PartyRefusal::NoSupply => {
            no("The packs are empty", "Check Your Gear needs a supply of 1 or more, and the party has 0.")
        }
        PartyRefusal::AidSelf => no(
            "You cannot aid yourself",
            "Name another player with `/aid-ally ally:`, or Secure an Advantage with `/move`.",
        ),
        PartyRefusal::NobodyToAid => {
            no("Nobody leads yet", "Name whom you aid with `/aid-ally ally:`, or name a leader with `/leader`.")
        }
        PartyRefusal::AlreadyAided(ally) => no(
            "You have aided this roll",
            format!(
                "Each helper aids once per roll. You can aid **{}** again after they have rolled.",
                scene.name(ally)
            ),
        ),
    }
}

pub(super) fn track(scene: &Scene<'_>, refusal: &TrackRefusal, call: &Call) -> Reply {
    let make = |made| Button::new(Style::Main, scene.move_name(made), &roll::call(scene, made));
    match *refusal {
        TrackRefusal::None(kind) => {
            let kind = kind.map_or_else(|| "track".to_owned(), |kind| kind.to_string());
            no(&format!("No {kind} is open"), "Begin one with `/track create`. For a progress roll on a track that you keep on paper, give `/move` the option `progress`.")
        }
        TrackRefusal::Which(kind) => {
            let pick = |(id, track): (Id, &Track)| {
                Button::new(Style::Main, &*track.name, &call.clone().with("track", id.tag()).with("since", scene.serial))
            };
            let embed = Embed::new("Which one?", "Several are open. Pick one of the newest, or give the option `track`.");
            Reply::private(embed).row(scene.game.tracks_of(kind).rev().take(10).map(pick))
        }
        TrackRefusal::NoInitiative => {
            no("You do not have the initiative", "Strike needs it. Clash instead, or Turn the Tide. If an asset gave it to you, use `/track edit initiative:true`.").row([make(Move::CLASH)])
        }
        TrackRefusal::TideTurned => no("You have turned the tide already", "Each character can do that once in a fight."),
    }
}
