map_leader = { $who }, { journal_manner }
map_returned = Zurück, { ticks_count } verloren
map_found = Gefunden: { $objective }
map_found_unnamed = Das Ziel
map_entrance = Der Eingang
map_fight = Kampf: { $name }
map_transition = { $card_kind ->
    [theme] Neues Thema
   *[domain] Neue Domäne
}: { $name }
map_deepened = Weiter: jetzt { rank_word }
map_left = Die Gruppe ging
map_progress = { $boxes }/10 · { $ticks }/40 Striche
map_attempts = { $attempts ->
    [one] { $leader }
   *[other] { $leader } ({ $attempts } Versuche)
}
map_party_here = Die Gruppe ist hier
map_note = „{ $note }“
map_more_dangers = und { $count } mehr
map_foes = Kampf: { $names }
map_part = Teil { $part } von { $parts }
map_earlier = Voriger Teil
map_later = Nächster Teil
map_alt_danger = mit Gefahr
map_alt_fight = mit Kampf
map_alt_note = mit Notiz
map_alt_opportunity = mit Gelegenheit
map_alt_text = Karte: { $name } ({ $nature }, { rank_word }), bei { $ticks } von 40 Strichen. { $stops }.
