## /map. Text in the picture is plain, and a card holds about 25 characters to a line.

map_leader = { $who }, { journal_manner }
map_returned = Returned, { ticks_count } lost
map_found = Found: { $objective }
map_found_unnamed = The objective
map_entrance = The way in
map_fight = A fight: { $name }
map_transition = New { card_kind_word }: { $name }
map_deepened = Pressed on: now { rank_word }
map_left = The party left
map_progress = { $boxes }/10 · { $ticks }/40 ticks
# $leader is map_leader.
map_attempts = { $attempts ->
    [one] { $leader }
   *[other] { $leader } ({ $attempts } tries)
}
map_party_here = The party is here
map_note = “{ $note }”
map_more_dangers = and { $count } more
map_foes = Fight: { $names }
map_part = Part { $part } of { $parts }
map_earlier = Earlier part
map_later = Later part
map_alt_danger = with a danger
map_alt_fight = with a fight
map_alt_note = with a note
map_alt_opportunity = with an opportunity
# For screen readers. $stops lists the areas, each followed by the map_alt_ messages that apply.
map_alt_text = Map of { $name } ({ $nature }, { rank_word }), at { $ticks } of 40 ticks. { $stops }.
