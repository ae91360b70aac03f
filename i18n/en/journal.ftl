## The journal's sentences, which the exports use too. $who is a character, and $party says whether several play.

# Without a full stop, which the messages that use it add.
journal_move = { $made ->
    [face_danger] { $outcome ->
        [strong] { $who } came through
        [weak] { $who } came through, at a cost
       *[miss] It went badly for { $who }
    }
    [secure_an_advantage] { $outcome ->
        [strong] { $who } gained the upper hand
        [weak] { $who } found a brief advantage
       *[miss] What { $who } tried did not come off
    }
    [aid_your_ally] { $outcome ->
        [strong] { $who } was a great help
        [weak] { $who } was some help
       *[miss] { $who } tried to help, and failed
    }
    [gather_information] { $outcome ->
        [strong] { $who } learned something clear
        [weak] What { $who } learned only muddied things
       *[miss] { $who } turned up an unwelcome truth
    }
    [heal] { $outcome ->
        [strong] { $who } tended the wounds well
        [weak] { $who } tended the wounds, and it took time
       *[miss] { $who } could do nothing for the wounds
    }
    [resupply] { $outcome ->
        [strong] { $who } filled the packs
        [weak] { $who } scraped something together
       *[miss] { $who } found nothing to eat
    }
    [make_camp] { $outcome ->
        [strong] { $who } made camp, and the rest was good
        [weak] { $who } made an uneasy camp
       *[miss] { $who } made camp, and found no rest
    }
    [undertake_a_journey] { $outcome ->
        [strong] { $who } made good time
        [weak] { $who } pushed on, and the packs grew light
       *[miss] { $who } was waylaid
    }
    [reach_your_destination] { $outcome ->
        [strong] The road ended well
        [weak] The road ended in new trouble
       *[miss] The road had led astray
    }
    [enter_the_fray] { $outcome ->
        [strong] { $who } was ready for it
        [weak] { $who } was only half ready
       *[miss] { $who } was caught flat-footed
    }
    [strike] { $outcome ->
        [strong] { $who } struck hard
        [weak] { $who } struck, and was left open
       *[miss] { $who } swung and missed
    }
    [clash] { $outcome ->
        [strong] { $who } got the better of an exchange
        [weak] { $who } gave a blow and took one
       *[miss] { $who } was outfought
    }
    [end_the_fight] { $outcome ->
        [strong] { $who } finished it
        [weak] { $who } finished it, but not for nothing
       *[miss] { $who } tried to finish it, and lost
    }
    [battle] { $outcome ->
        [strong] { $who } carried the day
        [weak] { $who } won, at a price
       *[miss] { $who } was defeated
    }
    [endure_harm] { $outcome ->
        [strong] { $who } took a hurt standing
        [weak] { $who } took a hurt, and went on
       *[miss] { $who } was knocked reeling
    }
    [endure_stress] { $outcome ->
        [strong] { $who } kept their nerve
        [weak] { $who } bore up under the strain
       *[miss] The strain told on { $who }
    }
    [companion_endure_harm] { $outcome ->
        [strong] { $who }'s companion was hurt, and rallied
        [weak] { $who }'s companion was battered
       *[miss] { $who }'s companion was badly hurt
    }
    [face_death] { $outcome ->
        [strong] Death sent { $who } back
        [weak] Death offered { $who } a bargain
       *[miss] Death took { $who }
    }
    [face_desolation] { $outcome ->
        [strong] { $who } held on at the brink
        [weak] At the brink, { $who } saw a dreadful thing
       *[miss] { $who } went over the brink
    }
    [swear_an_iron_vow] { $outcome ->
        [strong] { $who } swore on iron, and knew where to begin
        [weak] { $who } swore on iron, full of questions
       *[miss] { $who } swore on iron, and at once the way was barred
    }
    [fulfill_your_vow] { $outcome ->
        [strong] { $who } saw it through
        [weak] { $who } saw it through, and found that there was more to it
       *[miss] It all came undone for { $who }
    }
    [compel] { $outcome ->
        [strong] { $who } had their way
        [weak] { $who } had their way, and owed something for it
       *[miss] { $who } was refused
    }
    [sojourn] { $outcome ->
        [strong] { $who } found a warm welcome
        [weak] { $who } found what help there was
       *[miss] { $who } found no welcome
    }
    [sojourn_focus] { $outcome ->
        [strong] The stay did { $who } a world of good
        [weak] The stay did { $who } some good
       *[miss] The stay went sour for { $who }
    }
    [resolve_the_scene] { $outcome ->
        [strong] { $who } saw it through
        [weak] { $who } saw it through, at a price
       *[miss] { $who } fell short, and it cost dearly
    }
    [draw_the_circle] { $outcome ->
        [strong] { $who } stepped into the circle, sure of it
        [weak] { $who } stepped into the circle
       *[miss] { $who } stepped into the circle at a disadvantage
    }
    [forge_a_bond] { $outcome ->
        [strong] { $who } won their trust
        [weak] They wanted more of { $who } first
       *[miss] { $who } was turned away
    }
    [test_your_bond] { $outcome ->
        [strong] { $who }'s bond was the stronger for its test
        [weak] { $who } had to prove their loyalty
       *[miss] { $who }'s bond failed its test
    }
    [write_your_epilogue] { $outcome ->
        [strong] { $who }'s days ended as they had hoped
        [weak] { $who }'s life took an unlooked-for turn
       *[miss] { $who }'s fears came true
    }
    [check_your_gear] { $outcome ->
        [strong] { $who } had just the thing
        [weak] { $who } dug out what was needed
       *[miss] { $who } searched the packs in vain
    }
    [locate_your_objective] { $outcome ->
        [strong] { $who } went straight to it
        [weak] { $who } found the place, and trouble with it
       *[miss] It was not where { $who } had thought
    }
    [escape_the_depths] { $outcome ->
        [strong] { $who } found the way out
        [weak] { $who } found a way out, at a price
       *[miss] { $who } found the way out barred
    }
    [learn_from_your_failures] { $outcome ->
        [strong] { $who } resolved to change
        [weak] { $who } learned from it all
       *[miss] { $who } learned the wrong lesson
    }
    [pay_the_price] { $who } paid the price
    [turn_the_tide] { $who } risked everything to turn the tide
    [take_a_hiatus] { $party ->
        [true] The party
       *[false] { $who }
    } rested a long while
   *[other] { $outcome ->
        [strong] It went well for { $who }
        [weak] It went only half well for { $who }
       *[miss] It went badly for { $who }
    }
}
journal_manner = { $approach ->
    [edge] with haste
    [shadow] with stealth
   *[wits] with a watchful eye
}
journal_oracle_answer = { $is_match ->
    [true] { $yes ->
        [true] Yes, with a twist
       *[false] No, with a twist
    }
   *[false] { $yes ->
        [true] Yes
       *[false] No
    }
}
journal_date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
journal_undated = Undated
journal_discovered = { $party ->
    [true] The party came to **{ $name }** ({ $nature }, { rank_word }).
   *[false] { $who } came to **{ $name }** ({ $nature }, { rank_word }).
}
journal_objective = The objective: { $objective }
journal_returned_with_loss = { $party ->
    [true] The party returned to **{ $name }**, and had ground to make up.
   *[false] { $who } returned to **{ $name }**, and had ground to make up.
}
journal_returned = { $party ->
    [true] The party returned to **{ $name }**.
   *[false] { $who } returned to **{ $name }**.
}
journal_left = { $party ->
    [true] The party left **{ $name }**.
   *[false] { $who } left **{ $name }**.
}
journal_led = { $who } took the lead.
journal_delved = { $who } led the way { journal_manner }, { $outcome ->
    [strong] and the way opened
    [weak] and it was uncertain going
   *[miss] and got nowhere
} *({ outcome_word })*.
journal_lost_ground = { $party ->
    [true] They lost ground.
   *[false] { $who } lost ground.
}
journal_went_deeper = { $party ->
    [true] They went deeper.
   *[false] { $who } went deeper.
}
journal_deepened = { $party ->
    [true] They pressed on, and the site proved { rank_word }.
   *[false] { $who } pressed on, and the site proved { rank_word }.
}
journal_danger = **Danger:** { $text }
journal_denizen = { $party ->
    [true] They met **{ $name }**.
   *[false] { $who } met **{ $name }**.
}
journal_opportunity = **Opportunity:** { $text }
journal_other_opportunity = **Or rather:** { $text }
journal_transition = The { card_kind_word } changed to **{ $name }**.
journal_found = { $party ->
    [true] **They found the objective.**
   *[false] **{ $who } found the objective.**
}
journal_unrolled_move = { journal_move }.
journal_unnamed_move = { journal_move } *({ outcome_word })*.
journal_rolled_move = { $burned ->
    [true] { journal_move } *({ move_name }, { outcome_word }, on burned momentum)*.
   *[false] { journal_move } *({ move_name }, { outcome_word })*.
}
# $name is an asset.
journal_own_move = { $who } called on { $name }, { $outcome ->
    [strong] and it answered
    [weak] and it half answered
   *[miss] and it went wrong
} *({ outcome_word })*.
journal_aided = { $who } came to the aid of { $name }.
journal_aid_rolled = { $outcome ->
    [strong] { $who } was a great help to { $name }
    [weak] { $who } was some help to { $name }
   *[miss] { $who } tried to help { $name }, and failed
} *({ move_name }, { outcome_word })*.
# $text is a row of a table, with its full stop.
journal_price = The price for { $who }: { $text }
journal_table_row = What came of it: { $text }
journal_track_renamed = **{ $from }** was now called **{ $to }**.
# $label is that of the button that was picked.
journal_paid = The price for { $who }: { $pick ->
    [out_harmed] harm
    [harm] harm
    [out_shaken] stress
    [stress] stress
    [out_late] a costly delay
    [out_without] something left behind
    [out_in_trouble] a new complication
    [out_hunted] a vengeful denizen
    [new_threat] worse is coming
    [collateral] something precious suffers
    [lost_goal] a goal slips away
    [vengeance] someone wants revenge
   *[other] { $label }
}.
journal_meter_left = That left { $who } with { $left } { meter_word }.
journal_hurt = { $who } was hurt, down to { $left } health.
journal_worn_down = { $who } was worn down to { $left } { meter_word }.
journal_debility = { $marked ->
    [true] { $who } was now { debility_word }.
   *[false] { $who } was no longer { debility_word }.
}
journal_joined = { $party ->
    [true] **{ $who }** joined the party.
   *[false] So began the story of **{ $who }**.
}
journal_track_begun = { $kind ->
    [fight] It came to a fight with **{ $name }** ({ rank_word }).
    [scene] A scene challenge began: **{ $name }** ({ rank_word }).
    [journey] { $who } set out on a journey: **{ $name }** ({ rank_word }).
   *[vow] { $who }'s vow: **{ $name }** ({ rank_word }).
}
journal_milestone = That was a milestone on the vow **{ $name }**.
journal_foe_harmed = **{ $name }** took harm.
journal_track_marked = There was headway with **{ $name }**.
journal_threat = { $menace ->
    [0] A threat stirred: **{ $name }**.
    [10] **{ $name }** had won.
   *[other] **{ $name }** drew nearer *({ $menace } of 10 menace)*.
}
journal_no_question = The oracle was asked.
journal_asked = { $question } **{ journal_oracle_answer }.** *({ odds_word })*
journal_consulted = { $table }: **{ $result }**
journal_earned = { $who } earned { $xp } experience.
journal_learned = { $who } spent experience on **{ $name }**.
journal_bonded_with = { $is_rolled ->
    [true] { $who } forged a bond with **{ $name }**.
   *[false] { $who } shared a bond with **{ $name }**.
}
journal_bonded = { $who } made a bond.
journal_bond_broken = { $who }'s bond with **{ $name }** was broken.
journal_bond_lost = { $who } lost a bond.
journal_companion_died = **{ $name }** died.
journal_perished = **That was the end of { $who }.**
journal_vow_fulfilled = The vow **{ $name }** was fulfilled.
journal_vow_partly_fulfilled = The vow **{ $name }** was fulfilled, after a fashion.
journal_vow_forsaken = The vow **{ $name }** was forsaken.
journal_vow_ended = The vow **{ $name }** was laid aside.
journal_fight_lost = The fight went to **{ $name }**.
journal_fight_won = **{ $name }** was beaten.
journal_fight_ended = That was the end of the fight with **{ $name }**.
journal_journey_completed = The journey was over: **{ $name }**.
journal_journey_ended = The journey went no further: **{ $name }**.
journal_scene_won = **{ $name }** ended in success.
journal_scene_failed = **{ $name }** ended in failure.
journal_scene_ended = **{ $name }** ended with nothing decided.
# $name is a scene challenge. $boxes is how many of its four countdown boxes are marked.
journal_countdown = { $boxes ->
    [4] Time ran out for **{ $name }**.
   *[other] The countdown of **{ $name }** stood at { $boxes } of 4.
}
journal_pack = **{ $name }** came as { $size ->
    [small] a small pack
   *[large] a large pack
} ({ rank_word }).

## The pages of /journal

journal_page_title = Journal
journal_page_dates = { $first } to { $last }
journal_page_empty = Nothing has happened yet. It writes itself as you play, and `/note` adds your own lines.
journal_page_earlier = Earlier
journal_page_later = Later
journal_page_latest = Latest
journal_page_recent_title = Lately
journal_page_resume = From where you left
journal_page_waiting = What waits for you

## The recap for a player who returns

recap_vow = { $name } · { rank_word } · { $ticks }/40 ticks
recap_supply = Supply { $before } → **{ $after }**
recap_entered = Now in { $name }, at { ticks_count }
recap_left = Left { $name }
recap_track_begun = { $name }: a new { track_kind_word }, at { ticks_count }
recap_track_ended = { $name }: the { track_kind_word } has ended
recap_title = Where things stand
recap_changes = Since you last acted
recap_vows = Open vows
recap_waiting = Waiting for you
recap_more = and { $more } more
recap_leading = You lead the party
recap_owed = Owed: { $moves }
recap_choices = To choose: { $choices }
