//! `/help`.

use strum::VariantArray;

use crate::commands::{Look, Press, Topic, catalogue};
use crate::values::GRACE_DAYS;
use crate::view::Scene;
use crate::view::reply::message::{Button, Embed, Reply};

pub const CREDIT: &str = "Ironsworn and Ironsworn: Delve are by Shawn Tomkin (<https://ironswornrpg.com>), used under \
    CC BY 4.0 (<https://creativecommons.org/licenses/by/4.0/>). The official text comes by way of Datasworn. \
    This bot is unofficial.";

const FIRST_DELVE: &str = "1. `/discover-site rank:dangerous` enters a site and shows the area ahead.\n\
    2. Whoever leads presses an approach. One press resolves the area.\n\
    3. Play out each danger and opportunity, and go on until the track looks full enough.\n\
    4. Press **Locate objective**, then **Escape**.\n\
    5. Lost your place? `/site show`. A mistake? `/undo`.";

pub fn heading(topic: Topic) -> &'static str {
    match topic {
        Topic::Site => "The site",
        Topic::Party => "The party",
        Topic::Moves => "Moves and tracks",
        Topic::Story => "The story",
        Topic::Reference => "Oracles and reference",
    }
}

pub fn page(scene: &Scene<'_>, topic: Option<Topic>) -> Reply {
    let embed = match topic {
        Some(topic) => {
            let lines = catalogue::under(topic).map(|command| format!("`/{}` {}.", command.path, command.help));
            Embed::new(heading(topic), lines.collect::<Vec<_>>().join("\n"))
        }
        None => overview(scene),
    };
    let others = Topic::VARIANTS.iter().filter(|&&other| Some(other) != topic);
    let buttons = others.map(|&other| Button::quiet(heading(other), Press::Turn(Look::Help(Some(other)))));
    let back = Button::quiet("Overview", Press::Turn(Look::Help(None))).when(topic.is_some());
    Reply::private(embed).row(buttons.chain(back))
}

fn overview(scene: &Scene<'_>) -> Embed {
    let mut embed = Embed::new("Your first delve", FIRST_DELVE);
    for &topic in Topic::VARIANTS {
        let mut names: Vec<&str> =
            catalogue::under(topic).filter_map(|command| command.path.split(' ').next()).collect();
        names.dedup();
        embed.field(heading(topic), names.iter().map(|name| format!("`/{name}`")).collect::<Vec<_>>().join(" "));
    }
    let text = match scene.library.is_official() {
        true => "The official text of Ironsworn and Delve.",
        false => {
            "The built-in text, in the bot's own words. Its operator can add the books' with `delvebot content install`."
        }
    };
    let stored = format!(
        "Each game's sites, sheets, journal and last 50 actions, with its players' Discord ids and names, and this server's homebrew. \
        The bot reads no messages. `/forget me` and `/forget game` erase for good, and a game is erased {GRACE_DAYS} days after its channel or server is gone."
    );
    embed.field("What is stored", stored);
    embed.field("Text in use", text);
    embed.field("Credits", CREDIT);
    embed
}
