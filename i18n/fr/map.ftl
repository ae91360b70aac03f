map_leader = { $who }, { journal_manner }
map_returned = Retour, { ticks_count } en moins
map_found = Trouvé : { $objective }
map_found_unnamed = L’objectif
map_entrance = L’entrée
map_fight = Un combat : { $name }
map_transition = Nouveau { card_kind_word } : { $name }
map_deepened = On persévère : { rank_word }
map_left = Le groupe est parti
map_progress = { $boxes }/10 · { $ticks }/40 coches
map_attempts = { $attempts ->
    [one] { $leader }
   *[other] { $leader } ({ $attempts } essais)
}
map_party_here = Le groupe est ici
map_note = « { $note } »
map_more_dangers = et { $count } de plus
map_foes = Combat : { $names }
map_part = Partie { $part } sur { $parts }
map_earlier = Partie précédente
map_later = Partie suivante
map_alt_danger = avec un danger
map_alt_fight = avec un combat
map_alt_note = avec une note
map_alt_opportunity = avec une opportunité
map_alt_text = Plan du site « { $name } » ({ $nature }, { rank_word }), à { $ticks } coches sur 40. { $stops }.
