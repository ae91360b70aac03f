## Forms. A title or a field's label has at most 45 characters, and a hint at most 100.

form_on_sheet_hint = As it stands on your sheet
form_stat = Your { approach_word } (0 to 5)
form_amount = { $hurt ->
    [harm] How much harm?
   *[stress] How much stress?
}
form_track_title = A new { track_kind_word }, { rank_word }
form_question_title = Ask the Oracle: { odds_word }
form_denizen_title = Name the denizen
form_roll_title = Before you roll
form_stat_hint = Asked once, then remembered
form_value = The value that you add (0 to 5)
form_amount_hint = 1 is a knock, 3 is grave, 5 is epic
form_endure_harm = Iron, or health after the harm if higher
form_endure_stress = Heart, or spirit after the stress if higher
form_endure_companion = Heart, or its health after the harm if higher
form_endure_hint = 0 to 5
form_denizen = Who or what is it?
form_denizen_hint = It is remembered for this slot
form_progress = Full boxes on the track (0 to 10)
form_adds = Adds, in all
form_adds_hint = Such as 1, from an asset
form_momentum = Your momentum (-6 to 10)
form_momentum_hint = Give it to be offered a burn
form_adjust_title = Score the same dice again
form_note_title = A note for the journal
form_note = What happens?
form_note_hint = In your own words
form_bond_title = A bond
form_bond = Whom is it with?
form_bond_hint = A person or a community
form_vow = What do you swear?
form_fight = Who or what is the foe?
form_journey = Where are you going?
form_scene = What is the challenge?
form_site_title = The site
form_site_name = Its name
form_site_objective = What did you come here for?
form_site_hint = Left blank, it stays as it is
form_track_hint = A few words
form_question = What do you ask?
form_question_hint = It is kept in the journal, with its answer
