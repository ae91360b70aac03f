## The guided set-up of a campaign or a character. A button's label has at most 80 characters, and should be far shorter.

setup_reroll = Reroll
setup_write = Write my own
setup_skip = Skip
# For another player, who then makes their own character.
setup_join = Join
setup_resume = Go on setting up
setup_resume_for = Go on setting up ({ $name })
setup_make_a_character = Make a character
# What `/undo` calls one answer.
setup_step = A step of the set-up
setup_campaign_ready = The campaign begins
setup_character_ready = { $name } is ready
setup_no_character = No sheet was made
stale_setup = That question has been answered.

## Truths

setup_truths_title = The truths of your world
setup_truths_intro = Eleven truths make these Ironlands your own. They change no number, and each suggests a quest. Roll them all, or choose and write them one at a time.
setup_truth_line = **{ $topic }:** { $truth }
setup_no_truth = *undecided*
setup_truths_kept = /lore list has them in full.
setup_roll_truths = { $all ->
    [true] Roll all the truths
   *[false] Roll the rest
}
setup_choose_truths = Choose one by one
setup_keep_truths = Keep these truths
setup_topics_menu = Read or change a topic…
setup_quest_starter = Quest starter: { $quest }
setup_answer_number = Answer { $number } of { $count }
setup_take_truth = This is true
setup_all_topics = All topics
setup_answers_menu = Read another answer…
# A form's label, of at most 45 characters.
setup_form_truth = What is true in your world?

## A character

setup_name_title = Your character
setup_name = You are one of the Ironsworn, who swear vows on iron and go into danger to keep them. Is your name **{ $name }**?
setup_take_name = I am { $name }
setup_skip_character = Skip: my sheet is on paper
setup_form_name = Your character's name
setup_stats_title = The stats of { $name }
setup_stats = Most rolls add one of these. A new character has 3, 2, 2, 1 and 1, in any order.
setup_stat_line = **{ approach_label } { $value }** · { $approach ->
    [edge] speed, agility, archery
    [heart] courage, loyalty, charm
    [iron] strength, close combat
    [shadow] stealth, lies, cunning
   *[wits] knowledge, a sharp eye
}
setup_take_stats = Keep these stats
setup_stat_menu = Choose the stat that gets { $value }…
setup_unusual_stats = A new character usually has 3, 2, 2, 1 and 1, in any order. `/character edit` changes a stat.
setup_asset_title = Asset { $number } of { $count }: { $name }
setup_asset_marks = You start with one ability (●), and buy the others (○) with experience.
setup_choose_asset = Choose another
setup_asset_menus = Pick a card to read it. You take it afterwards.
# $number is the ability that it starts with.
setup_take_with_ability = Take { $name } with #{ $number }
setup_take_in_mode = Take { $name }: { $mode }
setup_bond_title = Bond { $number } of { $count }
setup_bond = A bond is a place or a person that you would come back for. It helps when you deal with them.
setup_take_bond = Bond with { $name }
# The variables of these two are results of oracles, each beginning with a capital.
setup_home_text = A home settlement. Its trouble: { $trouble }
setup_person_text = { $role }. Their goal: { $goal }

## Vows

setup_vow_title = Your background vow
setup_vow = You swore this long ago, and it may take the whole campaign. It needs no roll.
setup_vow_ranks = An extreme vow takes about twenty milestones to fill, and an epic one forty.
setup_take_vow = Take it as { rank_word }
setup_incident_title = The inciting incident
setup_incident_vow = Your vow: **{ $vow }**
setup_incident = This cannot wait. You swear the vow, and all your allies share it.
setup_swear = { $rolls ->
    [true] Swear it as { rank_word }: roll +heart
   *[false] Take it as { rank_word }
}
setup_ask_oracles = Roll an incident on the oracles
setup_incident_menu = Another rank, or the oracles…
setup_form_problem = What has gone wrong?
# The name of a vow, for a quest starter that suggests none.
setup_unnamed_vow = See this trouble to its end
# $trouble is an oracle's result.
setup_rolled_incident = A messenger has come from { $place } to beg for help. The trouble there: { $trouble }
setup_rolled_vow = End the trouble in { $place }
