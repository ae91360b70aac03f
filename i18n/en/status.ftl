## The status panel under a result

status_no_site_title = No site is active
status_no_site = Enter one with `/discover-site`, or go back to one with `/site return`.
status_show_the_fight = Show the fight
status_last_result = Last result · { $author }
status_ticks_changed = { $before } → { $now }/40 ticks
status_ticks = { $now }/40 ticks
status_leader = { $name } leads
status_objective_found = The objective is found. What is left is to get out.
status_no_initiative = Nobody has the initiative yet.
status_yet_to_enter = Yet to Enter the Fray: { $names }
status_ahead = **Ahead:** { $feature }
status_card_removed = The { card_kind_word } { $name } has been removed, so the general tables stand in. Add it again, or use `/site edit`.
status_fight = **{ $name }** · { rank_word } foe, deals { $harm } harm
status_shared_vow = **{ $name }** · { rank_word } vow of { $characters }
status_track = **{ $name }** · { rank_word } { track_kind_word }
status_initiative = { $initiative ->
    [held] Initiative: { $names }
   *[lost] On the back foot: { $names }
}
status_meters = { $name }: momentum { $momentum } · health { $health } · spirit { $spirit } · supply { $supply }
status_health = { $name }: health { $health }
status_opportunity_bonus = +1 for a move that uses the opportunity (claim it after you roll)
# $bonus is like "+1 on a journey".
status_bonus = { $name } { $bonus }
status_more_bonuses = { $more } more in `/party`
status_bonuses = On the next roll: { $bonuses }
# A button that cancels moves that are owed.
status_wave_away = Wave away: { $moves }
status_more_debtors = and { $count } more
# $debts lists each character, with the moves that they must still make.
status_owed = **Owed:** { $debts }
status_wave_the_danger_away = Wave the danger away
status_danger = **To face:** { $danger }

## `/status`

overview_title = Where things stand
overview_between_sites = The party is in no site, and on no journey.
overview_site = **{ $name }** · { rank_word } site
overview_meters = { $name }: momentum { $momentum } · health { $health } · spirit { $spirit }
overview_supply = The party's supply: { $supply }
# $heading is the move that the choice comes from.
overview_choice = **To choose:** { $names }, { $heading }
overview_set_aside = { $found ->
    [true] Completed: **{ $name }**
   *[false] Set aside: **{ $name }**, { $boxes } of 10 boxes
}
# A menu's placeholder.
overview_menu = Continue something else
