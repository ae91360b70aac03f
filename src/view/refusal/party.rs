//! Refusals about sheets and tracks.

use crate::commands::Query;
use crate::rules::{Move, Once, PartyRefusal, TrackRefusal, Unusable};
use crate::view::RenderContext;
use crate::view::controls::rolls;
use crate::view::reply::escape::{escape, quote};
use crate::view::reply::message::{Button, Reply, Style};

pub fn party(cx: &RenderContext<'_>, refusal: &PartyRefusal) -> Reply {
    match *refusal {
        PartyRefusal::NoSheet(player) if player == cx.actor => Reply::no(
            "You have no sheet here",
            "Make one with `/character create`, or copy one with `/character bring`.",
        ),
        PartyRefusal::NoSheet(_) => {
            Reply::no("No sheet", "That player keeps no sheet in this game. `/party` shows who does.")
        }
        PartyRefusal::NoSeat => {
            Reply::no("Not in the party", "That player has no seat in this game. `/party` shows who has.")
        }
        PartyRefusal::HasSheet(player) => {
            let (who, name) = (escape(&cx.player_name(player)), cx.name(player));
            Reply::no(
                "One character each",
                format!("{who} plays **{name}** here already. `/character give` or `/character delete` makes room."),
            )
        }
        PartyRefusal::Blocked(meter, debility) => Reply::no(
            &format!("You are {debility}"),
            format!("While you are {debility}, {meter} cannot rise. When the story allows, use `/debility clear`."),
        ),
        PartyRefusal::AlreadyMarked(debility) => {
            Reply::no("Marked already", format!("You are {debility} already, and it is marked only once."))
        }
        PartyRefusal::NotMarked(debility) => Reply::no("Not marked", format!("You are not {debility}.")),
        PartyRefusal::AboveMaximum(most) => {
            Reply::no("Above its maximum", format!("That meter goes up to {most} as things stand."))
        }
        PartyRefusal::NotEnoughExperience(has) => {
            Reply::no("Not enough experience", format!("You have {has} to spend."))
        }
        PartyRefusal::TooFewFailures(ticks) => Reply::no(
            "Too little to learn from",
            format!("That needs six full boxes of failure.\n{}", cx.track(ticks.get())),
        ),
        PartyRefusal::Unusable(ref name, number, why) => {
            let why = match why {
                Unusable::NotMarked => "is not marked. `/asset advance` marks it.".to_owned(),
                Unusable::NotReady => "is not ready, or has no health left.".to_owned(),
                Unusable::Spent(Once::Fight) => "has been used in this fight.".to_owned(),
                Unusable::Spent(Once::Ever) => "can be used only once, and has been.".to_owned(),
                Unusable::NotHere(made) => {
                    format!("does not apply to {} as things stand, or with that stat.", escape(&cx.move_name(made)))
                }
            };
            Reply::no("That ability cannot be used", format!("**{} {number}** {why}", escape(name)))
                .row([Button::quiet("Read your assets", Query::Assets { player: None, asset: None, page: 0 })])
        }
        PartyRefusal::WhichAbilityToUse(ref name) => {
            Reply::no("Which ability?", format!("Give its number, as in “{} 1”.", escape(name)))
        }
        PartyRefusal::WhichAbility(_) => Reply::no("Which ability?", "Give the option `mark`."),
        PartyRefusal::WhichCompanion => Reply::no("Which companion?", "Give the option `companion`."),
        PartyRefusal::MisspeltAsset(ref name, _) => {
            Reply::no("No such asset", format!("No card is called {}.", quote(name)))
        }
        PartyRefusal::NothingToLearn(ref name) => {
            Reply::no("Marked already", format!("**{}** has that ability already.", escape(name)))
        }
        PartyRefusal::NoBondCounts(made) => {
            Reply::no("No bond counts here", format!("A bond adds nothing to {}.", escape(&cx.move_name(made))))
        }
        PartyRefusal::NamedBonds(named) => Reply::no(
            "Those bonds have names",
            format!("{named} of your ticks are named bonds. `/bond remove` clears one."),
        ),
        PartyRefusal::NoCompanion(ref name) => {
            Reply::no("That is no companion", format!("**{}** has no health that this could change.", escape(name)))
        }
        PartyRefusal::NoRarity => Reply::no("You have no rarity", "Add one to an asset with `/asset edit rarity:`."),
        PartyRefusal::NoSupply => {
            Reply::no("The packs are empty", "Check Your Gear needs a supply of 1 or more, and the party has 0.")
        }
        PartyRefusal::AidSelf => Reply::no(
            "You cannot aid yourself",
            "Name another player with `/aid-ally ally:`, or Secure an Advantage with `/move`.",
        ),
        PartyRefusal::NobodyToAid => {
            Reply::no("Nobody leads yet", "Name whom you aid with `/aid-ally ally:`, or name a leader with `/leader`.")
        }
        PartyRefusal::AlreadyAided(ally) => Reply::no(
            "You have aided this roll",
            format!("Each helper aids once per roll. You can aid **{}** again after they have rolled.", cx.name(ally)),
        ),
    }
}

pub fn track(cx: &RenderContext<'_>, refusal: &TrackRefusal) -> Reply {
    let make = |made| Button::new(Style::Main, cx.move_name(made), rolls::once(cx, made));
    match *refusal {
        TrackRefusal::None(kind) => {
            let kind = kind.map_or_else(|| "track".to_owned(), |kind| kind.to_string());
            Reply::no(&format!("No {kind} is open"), "Begin one with `/track create`. For a progress roll on a track that you keep on paper, give `/move` the option `progress`.")
        }
        TrackRefusal::Which(_) => Reply::no("Which one?", "Several are open. Give the option `track`."),
        TrackRefusal::NeedsRank(_) => Reply::no("Something is missing", "Try again, and give `rank`."),
        TrackRefusal::SharedAlready => Reply::no("It is your vow already", "You share its experience, and the cost of forsaking it."),
        TrackRefusal::NoThreat => Reply::no("No threat is active", "Begin one with `/threat create`."),
        TrackRefusal::WhichThreat => Reply::no("Which threat?", "Several are active. Give the option `threat`.")
            .row([Button::quiet("Show the list", Query::Threats { page: 0 })]),
        TrackRefusal::ThreatHasWon(ref name) => {
            Reply::no("Its menace is full", format!("**{}** has won. Forsake Your Vow, or use `/threat end`.", escape(name)))
        }
        TrackRefusal::NoInitiative => {
            Reply::no("You do not have the initiative", "Strike needs it. Clash instead, or Turn the Tide. If an asset gave it to you, use `/track edit initiative:true`.").row([make(Move::Clash)])
        }
        TrackRefusal::TideTurned => Reply::no("You have turned the tide already", "Each character can do that once in a fight."),
    }
}
