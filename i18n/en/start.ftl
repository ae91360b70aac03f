## `/start`

cmd_start = Begin here: a quick delve that teaches the game, or a new campaign
start_playing = Start playing
start_title = Ironsworn: Delve
start_title_again = What next?
start_what_it_is = You swear a vow, and go somewhere dangerous to keep it. The bot rolls the dice and knows the rules.
start_quick_delve = Quick delve
start_quick_delve_is = **Quick delve:** a ready-made hero and one short adventure. There is nothing to read first.
start_campaign = New campaign
start_campaign_is = **New campaign:** make your own world, characters and first vow.
start_adds_to_the_game = Either one adds to this game, and replaces nothing.

## Ready-made heroes

quick_take_a_hero = Take a ready-made hero
quick_heroes_title = Who are you?
# $approach is the hero's best stat, and $line says who they are.
quick_hero = **{ $name }**, { $approach ->
    [edge] quick
    [heart] brave
    [shadow] sly
    [wits] sharp
   *[iron] strong
    }. { $line }
quick_heroes_note = Any of them will do. Friends can join once you are at the site.
quick_hero_title = You are { $name }
quick_hero_stat = { approach_word } { $value }
quick_join = Join
quick_join_question = Does { $name } go into { $site }, and share the vow?
quick_join_as = Join as { $name }
quick_joined_title = The party grows
quick_joined = { $name } joins the delve, and shares the vow.

## Hooks

quick_hook_vow = Will you swear it? **{ $vow }.**
quick_hook_sets_aside = Going in sets { $name } aside. You can return to it later.
quick_hook_accept = Swear it, and go in
quick_hook_another = Another site
quick_hook_choose = Choose a site…

## The delve

quick_begun_title = Into { $name }
quick_begun = Pick how you cross the area ahead. Crossing areas fills the boxes below, until you can find your objective. The first button is always a good way on.
quick_vow = Your vow: **{ $vow }**
# $denizens is a list of names.
quick_denizens = Who lives here: { $denizens }
quick_milestone = { $milestone ->
    [halfway] **Milestone:** you are deep inside. Your vow is at { $boxes } of 10 boxes.
    [found] **Milestone:** you have found it. Your vow is at { $boxes } of 10 boxes.
   *[out] **Milestone:** you are out. Your vow is at { $boxes } of 10 boxes.
    }
# A danger, as plain text. $name is a denizen.
quick_guardian = { $name } stands between you and the way back.
quick_swear_quest = Swear the quest that it demands
# The name of the vow that a character swears to come back from death or desolation. At most 76 characters.
quick_quest_name = Repay the dark for letting me go

## The closing card

quick_closing_title = { $ending ->
    [escaped] You escape from { $name }
    [gave_up] You give up on { $name }
    [died] You die in { $name }
    [lost] You are lost in { $name }
   *[left] You leave { $name }
    }
quick_closing_counts = { $areas ->
    [one] 1 area crossed
   *[other] { $areas } areas crossed
    } · { $dangers ->
    [one] 1 danger
   *[other] { $dangers } dangers
    } · { $fights ->
    [one] 1 fight
   *[other] { $fights } fights
    }
quick_closing_vow = Your vow was **{ $name }**. One roll is left, to learn whether it is truly done: Fulfill Your Vow.
quick_closing_vow_open = The vow stands unfulfilled, at { $boxes } of 10 boxes: **{ $name }.**
quick_keep_playing = Keep playing
quick_keep_playing_is = Keep playing offers another delve, or a campaign.
