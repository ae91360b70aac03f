//! Threads that play their channel's game.

use delvebot::commands::Lookup;
use delvebot::store::Audience::{Private, Public};
use delvebot::store::Presence;

use crate::table::{STRONG, Seat, site, table};

const JOIN: &str = "Join the channel's game";
const OWN: &str = "its own game";

fn joined(channel: &Seat, id: u64) -> Seat {
    let thread = channel.thread(id, Public);
    thread.ok("/campaign join");
    thread
}

fn plays_the_channels_game(thread: &Seat) -> bool {
    thread.suggest(Lookup::Site, "").iter().any(|site| &*site.value == "Grey Howe")
}

/// Tells the bot, and lets more than its thirty days of grace go by.
fn long_after(seat: &Seat, presence: Presence) {
    let (app, runtime) = (&seat.bot.app, &seat.bot.runtime);
    runtime.block_on(app.note_presence(presence));
    runtime.block_on(app.tidy(delvebot::app::now() + 31 * 24 * 60 * 60)).unwrap();
}

#[test]
fn a_joined_thread_shares_state_buttons_pings_undo_and_the_map() {
    let channel = site("dangerous", 0);
    let thread = joined(&channel, 20);
    let in_thread = thread.delve(STRONG);
    assert_eq!(channel.ticks(), 8);
    channel.press(&in_thread, "Undo");
    assert_eq!(channel.ticks(), 0);
    thread.ok("/redo");
    assert_eq!(channel.ticks(), 8);
    thread.ok("/note Written in the thread.");
    assert!(channel.export().contains("Written in the thread"));
    assert_eq!(thread.ok("/leader player:Birch").reply.pings, [channel.by("Birch").person.id]);
    assert_eq!(thread.file("/map"), channel.file("/map"));
    assert!(plays_the_channels_game(&thread) && thread.saved().serial.is_none());
    thread.refused("/campaign join", "Joined already");
}

#[test]
fn a_held_command_and_an_import_are_answered_from_the_other_place() {
    let channel = site("dangerous", 0);
    let (thread, before) = (joined(&channel, 20), channel.export());
    let asked = thread.say(&format!("/delve approach:wits dice:{STRONG}")).asked();
    channel.press(&asked, "2");
    assert_eq!(channel.ticks(), 8);
    let question = thread.upload("import", "game.json", before).says("<#10>'s game");
    channel.press(&question, "Yes");
    assert_eq!(channel.ticks(), 0);
}

#[test]
fn a_threads_own_game_is_kept_and_never_joins_by_itself() {
    let channel = table();
    let thread = channel.thread(20, Public);
    thread.ok("/discover-site rank:epic name:Own").lacks(OWN);
    channel.enter("epic", 0);
    channel.ok("/settings threads:true");
    let own = thread.whole();
    thread.ok("/site show").says("Own").lacks(OWN);
    thread.ok("/campaign join").says("Grey Howe");
    thread.ok("/site mark");
    thread.ok("/campaign leave").says("Own");
    assert_eq!((thread.whole(), channel.ticks()), (own, 1));
    thread.refused("/campaign leave", OWN);
}

#[test]
fn a_thread_whose_own_game_is_erased_stays_apart() {
    let channel = table();
    let thread = channel.thread(20, Public);
    thread.ok("/note Ours.");
    channel.enter("epic", 0);
    channel.ok("/settings threads:true");
    thread.press(&thread.ok("/forget game").lacks("<#10>"), "Yes");
    assert!(!plays_the_channels_game(&thread) && channel.game().site.is_some());
}

#[test]
fn a_new_thread_is_told_until_all_have_seen_it_and_joins_by_the_button() {
    let channel = site("epic", 0);
    let thread = channel.thread(20, Public);
    assert!(thread.refused("/site mark", OWN).has_button(JOIN));
    let first = thread.ok("/discover-site rank:epic theme:ancient domain:barrow").says(OWN);
    assert!(first.has_button(JOIN) && first.controls_in_sight() <= 8 && first.lines() <= 26, "{}", first.text);
    assert!(!thread.ok("/site show").lacks(OWN).offers(JOIN));
    thread.press(&first, JOIN).says("Grey Howe");
    assert!(plays_the_channels_game(&thread));

    let gameless = channel.thread(21, Public);
    gameless.ok("/oracle table:aspect+focus").says(OWN);
    gameless.ok("/oracle table:aspect+focus").lacks(OWN);
}

#[test]
fn the_setting_joins_only_new_public_threads_and_not_one_that_has_left() {
    let channel = site("epic", 0);
    channel.press(&channel.ok("/settings"), "New threads join: turn on");
    let (stays, leaves) = (channel.thread(20, Public), channel.thread(21, Public));
    assert!(plays_the_channels_game(&stays) && !plays_the_channels_game(&channel.thread(22, Private)));
    stays.ok("/site mark").says("plays <#10>'s game");
    stays.ok("/site mark").lacks("<#10>");
    leaves.ok("/campaign leave");
    assert!(!plays_the_channels_game(&leaves));

    leaves.refused("/settings threads:false", "channel's setting");
    assert!(!leaves.ok("/settings").offers("threads"));
    stays.ok("/settings threads:false");
    assert!(plays_the_channels_game(&stays) && !plays_the_channels_game(&channel.thread(23, Public)));
}

#[test]
fn the_setting_works_in_a_game_of_format_1() {
    let channel = table().with_game(include_str!("../fixtures/format-1.json"));
    channel.thread(20, Public).ok("/party").says(OWN);
    channel.ok("/settings threads:true");
    channel.thread(21, Public).ok("/party").says("This thread plays");
}

#[test]
fn a_private_thread_takes_a_manager_and_is_warned() {
    let channel = site("epic", 0);
    let member = |thread: Seat| Seat { may_manage: false, ..thread.by("Birch") };
    let thread = channel.thread(20, Private);
    member(thread.clone()).refused("/campaign join", "Manage Messages");
    assert!(!plays_the_channels_game(&thread));
    assert!(!thread.ok("/campaign join").says("the channel will see all of it").reply.private);
    assert!(plays_the_channels_game(&thread));
    member(thread).ok("/campaign leave");
    member(channel.thread(21, Public)).ok("/campaign join").lacks("private");
}

#[test]
fn a_game_begun_from_a_thread_is_the_channels_and_outlives_the_thread() {
    let channel = table();
    let (first, second) = (joined(&channel, 20), joined(&channel, 21));
    first.enter("epic", 0);
    long_after(&channel, Presence::ChannelDeleted(20));
    assert!(plays_the_channels_game(&second) && !plays_the_channels_game(&first));
}

#[test]
fn no_thread_points_at_a_game_that_is_gone() {
    let erasures: [fn(&Seat, &Seat); 3] = [
        |_, thread| _ = thread.press(&thread.ok("/forget game").says("This is <#10>'s game"), "Yes").says(OWN),
        |channel, _| long_after(channel, Presence::ChannelDeleted(10)),
        |channel, _| long_after(channel, Presence::Removed(1)),
    ];
    for erase in erasures {
        let channel = site("epic", 0);
        let (thread, other) = (joined(&channel, 20), joined(&channel, 21));
        erase(&channel, &thread);
        assert!(channel.game().site.is_none());
        channel.enter("epic", 0);
        assert!(!plays_the_channels_game(&thread) && !plays_the_channels_game(&other));
    }
}

#[test]
fn a_place_that_is_no_thread_says_so() {
    let (channel, terminal) = (table(), table().elsewhere(5, None));
    channel.refused("/campaign join", "not a thread");
    for line in ["/campaign join", "/campaign leave", "/settings threads:true"] {
        terminal.refused(line, "no threads here");
    }
    assert!(!terminal.ok("/settings").offers("threads"));
}
