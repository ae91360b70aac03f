//! What is erased is gone from the database's very bytes.

use delvebot::store::Presence;

use crate::party::party;
use crate::table::*;

const DAY: i64 = 24 * 60 * 60;

fn on_disk(seat: &Seat, text: &str) -> bool {
    let files = [seat.database(), seat.database().with_extension("db-wal")];
    assert!(files[0].exists());
    files.iter().flat_map(std::fs::read).any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
}

#[test]
fn forget_me_erases_a_player_from_every_game_and_keeps_the_others_story() {
    let [ash, birch, _] = party();
    let other = birch.elsewhere(11, Some(2));
    birch.ok("/character edit name:Zephyrine");
    other.ok("/character bring zephyrine");
    ash.ok("/note Ash wrote this.");
    birch.ok("/note A secret of mine.");
    ash.press(&birch.ok(&format!("/aid-ally approach:iron dice:{STRONG}")), "Add +1");
    birch.ok("/leader");
    birch.delve(&format!("{WEAK} 60"));
    let traces = ["Birch", "Zephyrine", "A secret", "800000000000000002"];
    assert!(traces.iter().all(|trace| on_disk(&ash, trace)));

    let question = birch.ok("/forget me");
    ash.try_press(&question, "Yes").refused("Only");
    birch.press(&question, "Yes").says("2 games");
    assert_eq!(traces.iter().find(|trace| on_disk(&ash, trace)), None);
    ash.refused("/undo", "Nothing to undo");
    ash.ok("/journal").says("Ash wrote this").says("Someone led the way");
    ash.delve(STRONG).says("+ advantage 1");
}

#[test]
fn a_waiting_command_is_erased_with_a_player_whom_it_names_or_after_thirty_days() {
    let [ash, birch, _] = party();
    ash.say("/move secure-an-advantage ally:Birch story:Unfinished");
    assert!(on_disk(&ash, "Unfinished"));
    birch.press(&birch.ok("/forget me"), "Yes");
    assert!(!on_disk(&ash, "Unfinished") && !on_disk(&ash, "Birch"));

    ash.say("/move face-danger story:Abandoned");
    for (days, kept) in [(29, true), (31, false)] {
        ash.bot.runtime.block_on(ash.bot.app.tidy(delvebot::app::now() + days * DAY)).unwrap();
        assert_eq!(on_disk(&ash, "Abandoned"), kept);
    }
}

#[test]
fn forget_game_erases_that_game_only_and_only_as_it_was_when_asked() {
    let (ash, other) = (site("epic", 3), |ash: &Seat| ash.elsewhere(11, Some(1)));
    other(&ash).ok("/discover-site rank:epic name:Kept");
    Seat { may_manage: false, ..ash.by("Birch") }.refused("/forget game", "Manage Messages");
    let early = ash.ok("/forget game");
    ash.ok("/note A last word.");
    let card = ash.ok("/site show");
    ash.press(&ash.press(&early, "Yes").says("nothing was erased"), "Yes");
    assert!(!on_disk(&ash, "Grey Howe") && !on_disk(&ash, "A last word") && on_disk(&ash, "Kept"));
    ash.refused("/undo", "Nothing to undo");
    ash.enter("epic", 3);
    ash.try_press(&card, "Stealth").refused("out of date");
}

#[test]
fn a_game_outlives_its_place_by_thirty_days_and_no_outage_counts() {
    let listed = |servers: &[u64]| Presence::Listed { shard: 0, shards: 1, servers: servers.to_vec() };
    let cases = [
        (vec![Presence::Removed(1)], true),
        (vec![Presence::ChannelDeleted(10)], true),
        (vec![Presence::ChannelDeleted(9)], true),
        (vec![Presence::Joined(1), listed(&[])], true),
        (vec![Presence::Removed(1), Presence::Joined(1)], false),
        (vec![Presence::Removed(1), listed(&[1])], false),
        (vec![Presence::Joined(1), Presence::Listed { shard: 1, shards: 2, servers: vec![] }], false),
        (vec![listed(&[])], false),
        (vec![Presence::Removed(2), Presence::ChannelDeleted(12)], false),
    ];
    for (events, erased) in cases {
        let ash = table().elsewhere(9, Some(1)).thread(10, delvebot::store::Audience::Public);
        ash.enter("epic", 0);
        ash.upload("homebrew add", "d.toml", crate::homebrew::DROWNED).accepted();
        let (app, runtime) = (&ash.bot.app, &ash.bot.runtime);
        events.iter().for_each(|event| runtime.block_on(app.note_presence(event.clone())));
        for (days, gone) in [(29, false), (31, erased)] {
            runtime.block_on(app.tidy(delvebot::app::now() + days * DAY)).unwrap();
            assert_eq!(ash.game().site.is_none(), gone, "{events:?} after {days} days");
        }
        let server_gone = erased && !matches!(events[0], Presence::ChannelDeleted(_));
        assert_eq!(ash.ok("/homebrew list").text.contains("has none"), server_gone, "{events:?}");
    }
}

#[test]
fn in_a_group_dm_a_friend_who_was_only_named_keeps_nobody_from_erasing_the_game() {
    let ash = Seat { may_manage: false, ..table().elsewhere(11, None) };
    ash.ok("/leader Birch");
    ash.ok("/forget game");
    ash.by("Birch").ok("/note Here I am.");
    ash.refused("/forget game", "Manage Messages");
}
