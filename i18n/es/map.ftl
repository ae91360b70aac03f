map_leader = { $who }, { journal_manner }
map_returned = Regreso: { ticks_count } menos
map_found = Hallazgo: { $objective }
map_found_unnamed = El objetivo
map_entrance = La entrada
map_fight = Un combate: { $name }
map_transition = Nuevo { card_kind_word }: { $name }
map_deepened = Se siguió: ya es { rank_word }
map_left = El grupo salió
map_progress = { $boxes }/10 · { $ticks }/40 marcas
map_attempts = { $attempts ->
    [one] { $leader }
   *[other] { $leader } ({ $attempts } intentos)
}
map_party_here = El grupo está aquí
map_note = «{ $note }»
map_more_dangers = y { $count } más
map_foes = Combate: { $names }
map_part = Parte { $part } de { $parts }
map_earlier = Parte anterior
map_later = Parte siguiente
map_alt_danger = con un peligro
map_alt_fight = con un combate
map_alt_note = con una nota
map_alt_opportunity = con una oportunidad
map_alt_text = Mapa: { $name } ({ $nature }, rango { rank_word }), con { $ticks } de 40 marcas. { $stops }.
