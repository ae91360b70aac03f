result_roll_title = { $name }: { outcome_label }
result_full_boxes = **{ $boxes }** { $boxes ->
    [one] volles Feld
   *[other] volle Felder
}
result_dice = { $score } gegen { $first } und { $second }
result_momentum_cancels = Momentum -{ $die } hebt den Aktionswürfel { $die } auf.
result_rerolled_action = Vor dem Neuwurf: { $die } gegen { $first } und { $second }
result_rerolled_progress = Vor dem Neuwurf: { $first } und { $second }
result_outcome_shifted = Ein { outcome_word } zählt als { $counts_as ->
    [strong] voller Erfolg
    [weak] Teilerfolg
   *[miss] Fehlschlag
}.
result_burned = { $momentum } Momentum verbrannt: { $before ->
    [strong] voller Erfolg
    [weak] Teilerfolg
   *[miss] Fehlschlag
} → { outcome_word }
result_match = **Pasch:** Erfinde eine Wendung.
result_action_die = { $rarity ->
    [true] Raritätswürfel { $die }
   *[false] { $die }
}{ $cancelled ->
    [true] {" "}(entfällt)
   *[false] {""}
}
result_term_stat = Wert
result_term_bond = Band
result_term_adds = Boni
result_sum_capped = { $sum } = { $uncapped }, höchstens **{ $total }**

result_change = { $changed ->
    [true] { $before } → **{ $after }**
   *[false] bleibt **{ $after }**
}
result_whose_meter = { $own ->
    [true] { meter_label }
   *[false] { $name }: { meter_word }
}
result_by_manager = Die Moderation
result_adjusted_roll = Wurf angepasst
result_opportunity_used = Gelegenheit genutzt
result_rarity_wielded = Rarität geführt
result_ability_used = Fähigkeit genutzt
result_reroll = Neuwurf
result_tide_turned = Du wagst alles und ergreifst die Initiative: +1 auf den nächsten Zug, doch ein Fehlschlag hat einen furchtbaren Preis.
result_dire_price = Du hast alles gewagt, darum ist der Preis **furchtbar**.
result_hiatus_on_paper = Auf Papier: Zustände löschen, Leben, Willen und das Leben der Begleiter auffüllen, Momentum nach Wunsch zurücksetzen.
result_the_danger_passes = Die Gefahr vergeht
result_added_to_the_journal = Ins Tagebuch übernommen
result_noted_in_the_journal = Im Tagebuch notiert
result_optional_rules = Optionale Regeln
result_game_imported = Spiel importiert
result_erased = Die Details wurden mit den Daten einer Person gelöscht
result_picked_another_opportunity = Andere Gelegenheit gewählt
result_still_inside = Die Gruppe ist noch drinnen.
result_threat_won = **Die Bedrohung hat gesiegt.** Wer den Eid schwor, muss ihn brechen.
result_meters_by_hand = Gewinne und Verluste dieses Zugs trägst du selbst ein
result_experience_held = Du hast **{ $xp }** Erfahrung übrig.
result_table = Wurf { $roll }: { $text }
result_oracle_answer = { odds_label }: Wurf { $roll }, **{ $yes ->
    [true] ja
   *[false] nein
}**.
result_waved_away = { move_name }: erlassen
result_reward_lapsed = Der offene Lohn von { $name } ist verfallen
result_reward_of_move_lapsed = Lohn von { $name } verfallen ({ move_name })
result_revised = { $revision }: Das frühere Ergebnis entfällt
result_rule_on = **{ $name }: an.** { $does }
result_rule_off = **{ $name }: aus.**
result_chosen_by = Gewählt von { $name }
result_meter_may_be_empty = { result_whose_meter } auf 0? Markiere eine Schwäche oder würfle die Tabelle.

result_joined_title = Ein neuer Charakter
result_joined = Deine Würfe nutzen nun diesen Bogen.
result_sheet_edited = Bogen geändert
result_unchanged = Das war schon so.
result_deleted_title = Charakter gelöscht
result_deleted = **{ $name }** ist fort. `/undo` nimmt das zurück.
result_removed_title = Ein Platz wird frei
result_removed = { $player } hat die Gruppe verlassen. `/undo` nimmt das zurück.
result_removed_both = { $player } hat die Gruppe verlassen, samt **{ $name }**. `/undo` nimmt das zurück.
result_given_title = Charakter übergeben
result_given = { $player } spielt jetzt **{ $name }**.
result_meter = { result_whose_meter } { result_change }{ $capped ->
    [true] {" "}(Maximum)
   *[false] {""}
}
result_meter_title = { meter_label } { $change }
result_on_paper = Auf Papier
result_write_down = { $name }, notiere: **{ $change } { meter_word }**
result_marked_title = Schwäche markiert
result_marked = { $name } ist jetzt **{ debility_word }**.
result_cleared_title = Schwäche gelöscht
result_cleared = { $name } ist nicht mehr **{ debility_word }**.
result_bond_known = Dein Band zu **{ $bond }** ist schon markiert, Bande bleiben **{ $after }**
result_bonds = { $named ->
    [true] Band zu **{ $bond }**: Bande
   *[false] Bande
} { $changed ->
    [true] { $before } → **{ $after }**
   *[false] bleiben **{ $after }**
}
result_bonds_on_paper = { $name }, notiere: **{ $gained ->
    [true] +1
   *[false] -1
} Strich bei den Banden**{ $named ->
    [true] {" "}(**{ $bond }**)
   *[false] {""}
}
result_bond_title = { $gained ->
    [true] Ein Band
   *[false] Ein Band ist gelöst
}
result_abilities_offered = Der Bot kann jetzt deine Fähigkeiten anwenden. Bis du das einschaltest, gib weiter `adds` an.
result_sheet_momentum_used = Es zählt das Momentum des Bogens, nicht die Option
result_reset_on_paper = { $name }, notiere: **Momentum zurücksetzen** (auf 2, mit Schwächen weniger)
result_blocked = { $name } ist { debility_word }: { meter_word } steigt nicht.
result_out_of_supply_on_paper = **Vorräte aufgezehrt.** Auf Papier: Markiere unvorbereitet{ $unpaid ->
    [0] .
   *[other] {" "}und zahle { $unpaid } mit Leben, Willen oder Momentum.
}
result_out_of_supply = **Vorräte aufgezehrt.**
result_bonds_full = Die Leiste der Bande ist voll: kein Strich.
result_bonds_full_named = Die Leiste der Bande ist voll: **{ $name }** steht im Tagebuch, nicht auf dem Bogen. `/bond remove` schafft Platz.
result_debts_full = { $name } schuldet auch **{ move_name }**. Die Liste fasst nur { $limit } Schulden: Mach den Zug von Hand.
result_vow_rewards_full = Dieser Eid fasst nur { $limit } Belohnungen. Nimm diese von Hand, wenn du ihn erfüllst.
result_stat = { approach_label } { $before } → **{ $after }**
result_asset_meter = { $name }: { $meter } { result_change }
result_boon_gained = { $name }: *{ $boon }*
result_boon_for_next_move = { $name }, für den nächsten Zug: *{ $boon }*
result_boon_spent = { $name }: Wirkung verbraucht.
result_asset_is_debility = { $name } zählt vorerst als Schwäche.
result_asset_is_no_debility = { $name } zählt nicht mehr als Schwäche.
result_companion_on_paper = { $name }, notiere: **{ $change } Leben für deinen Begleiter**
result_companion_down = **{ $name }** fällt aus und stirbt ohne Hilfe.
result_companion_dead = **{ $name } ist tot.**
result_perished = **{ $name } ist nicht mehr.** Das Tagebuch erinnert sich; `/character create` beginnt neu.
result_aiding = { $name } hilft **{ $ally }**{ $leads ->
    [true] {" "}(führt)
   *[false] {""}
}.
result_failure = { $own ->
    [true] Fehler
   *[false] { $name }: Fehler
} { $before } → **{ ticks_count }**{ $may_learn ->
    [true] {" "}(genug für `/failure learn`)
   *[false] {""}
}
result_rarity_full_power = **Die Rarität zeigt ihre ganze Macht:** voller Erfolg, trotz aller Würfel.
result_rarity_subtle = **Die Rarität hilft im Stillen.**
result_rarity_backfires = **Die Rarität schlägt zurück.**
result_asset_added = Ressource erhalten
result_asset_removed = Ressource entfernt
result_asset_changed = Ressource geändert
result_with_ability = Mit { $ability }
result_label_name = Name
result_label_momentum_maximum = Momentum-Maximum
result_label_momentum_reset = Momentum-Basis
result_label_bonds = Bande
result_label_failure = Fehlerstriche
result_label_debilities = Schwächen
result_no_debilities = keine

result_site_advice = Jeder Knopf erkundet einen Bereich. Eile (Geschick): schnell und riskant. List (Schatten): am sichersten. Umsicht (Verstand): die meisten Gelegenheiten.
result_ready_made_site = Ein fertiger Ort, gedacht als { rank_word }. /denizen list zeigt, wer hier lebt
result_returned_title = Rückkehr an einen Ort
result_returned = Würfel { $first } und { $second }: Der niedrigere löscht bis zu { boxes_count }.
result_left_title = Die Gruppe geht
result_left = **{ $name }**: Der Ort { $found ->
    [true] ist abgeschlossen.
   *[false] ruht. Eine Rückkehr kostet so viele Felder, wie der niedrigere von zwei Herausforderungswürfeln zeigt.
}
result_site_gone = **{ $name }** ist fort. `/undo` holt den Ort zurück.
result_site_deleted = Ort gelöscht
result_site_progress = Fortschritt am Ort
result_weak_mark_and_danger = Du kommst voran, doch Gefahr droht.
result_weak_mark = Du kommst voran, mehr nicht.
result_weak_mark_or_opportunity = Wähle: Fortschritt oder Gelegenheit.
result_weak_mark_and_opportunity = Fortschritt und eine Gelegenheit.
result_marked_twice = Du kommst doppelt voran, doch Gefahr droht.
result_the_area_ahead = Der nächste Bereich
result_at_the_entrance = { $name } · Am Eingang
result_just_past = { $name } · Zuletzt: { $area }
result_the_site_changes = Der Ort wandelt sich
result_a_denizen = Ein Bewohner
result_denizens = Bewohner
result_site_corrected = Ort korrigiert
result_lead_title = Die Führung
result_blank_slot = leer
result_no_objective = keines
result_label_objective = Ziel
result_label_cards = Karten
result_old_rank = { $old_rank ->
    [troublesome] lästig
    [dangerous] gefährlich
    [formidable] gewaltig
    [extreme] extrem
   *[epic] episch
}
result_rank_changed = Rang { result_old_rank } → **{ rank_word }**
result_progress = Fortschritt { $change }
result_weak_hit_table = Tabellenwurf { $roll }
result_opportunity_picked = Gelegenheit (gewählt)
result_opportunity = Gelegenheit (Wurf { $roll })
result_next_area = Bereichswurf { $roll }
result_card_changed = { card_kind_label } { $before } → **{ $after }**
result_found = Gefunden: **{ $objective }**
result_denizen = Bewohner (Wurf { $roll }, Platz { $slot }): { $who }
result_denizen_named = Bewohner (Wurf { $roll }): **{ $name }**
result_denizen_set = Platz { $slot } ({ $frequency }): { $before } → **{ $after }**
result_site_edit = { $label }: { $before } → { $after }
result_leads = **{ $name }** geht voran.
result_leads_already = **{ $name }** führt schon.
result_leader_changed = Führung { $before } → **{ $name }**
result_dangers = Gefahr (Wurf { $first }, dann { $more })
result_danger = Gefahr (Wurf { $roll })
result_danger_twice = { $danger } **Zweimal gefallen: Mach es schlimmer.**

result_track_begun = **{ $name }**, { rank_word }.
result_track_begun_title = { $track_kind ->
    [vow] Ein Eid
    [fight] Ein Kampf
    [scene] Eine Szenenprobe
   *[journey] Eine Reise
} beginnt
result_scene_advice = „Gefahr trotzen“ bringt Fortschritt. Ein Teilerfolg dabei und jeder Fehlschlag markieren die Frist. Löse die Szene auf, wann du willst oder wenn die Frist um ist.
result_pack_title = Ein Rudel
result_pack = { $size ->
    [small] Ein kleines Rudel (3 bis 5
   *[large] Ein großes Rudel (6 bis 10
}, je { $each }) kämpft als ein Gegner: **{ rank_word }**, { $harm } Schaden.
result_vow_joined = **{ $vow }** ist nun auch der Eid von { $name }.
result_vow_joined_title = Ein gemeinsamer Eid
result_harm_die = Zusatzschaden: Wurf { $face }
result_no_strong_hit_before = Zu früh gewürfelt: Laut Regel muss ein voller Erfolg vorausgehen.
result_weak_vow_experience = Ein Teilerfolg bringt 1 Erfahrung weniger, bei einem lästigen Eid also keine.
result_track_progress_title = { track_kind_label }: Fortschritt
result_track_progress = { $name }: Fortschritt { $change }
result_track_ended = **{ $name }**: { track_kind_word } beendet.
result_track_ended_title = { track_kind_word } beendet
result_harm_dealt = Du machst **{ $harm }** Schaden
result_initiative = { $initiative ->
    [held] { $name } hat die Initiative.
   *[lost] { $name } hat keine Initiative.
}
result_untracked = { $track_kind ->
    [vow] Notiere den Eid oder beginne ihn hier.
   *[other] Markiere es auf deiner Leiste ({ track_kind_word }) oder beginne hier eine.
}
result_threat_begun = Eine Bedrohung regt sich
result_threat_surprises = *Pasch: Etwas Überraschendes über die Bedrohung kommt ans Licht.*
result_menace = **{ $name }**: Unheil { $changed ->
    [true] { $before } → **{ $after }**
   *[false] { $after }
} von 10
result_threat_ended_title = Die Bedrohung endet
result_threat_ended = **{ $name }** ist keine Bedrohung mehr.
result_ticks = { $changed ->
    [true] { $old_ticks } → { ticks_count }
   *[false] bleibt { ticks_count }
}
result_ticks_and_rank = { result_ticks }; Rang { result_old_rank } → { rank_word }
control_with_detail = { $label }: { $detail }
result_dice_typed = Getippt: { $dice }
result_dice_kept = Behalten: { $dice }
result_dice_not_used = Ungenutzt: { $dice }

result_undone = { $undoer } nahm eine Aktion von { $doer } zurück: **{ $action }**
result_undone_title = Zurückgenommen
result_supply_restored = Vorrat { $before } → **{ $after }**
result_leads_again = **{ $name }** führt wieder.
result_words_kept = Was andere schrieben, bleibt im Tagebuch.
result_redone_title = Wiederhergestellt
result_redone = { $name } hat es wiederhergestellt.

result_if_nothing_follows = -# Folgt nichts, mach mit { $command } weiter.
result_missed = Dieses frühere Ergebnis kam bei Discord nicht an. Es zählt.
result_refused_by_discord = Discord hat die Antwort des Bots abgelehnt, vielleicht wegen AutoMod oder eines gesperrten Threads. Deine Änderung zählt, also prüfe { $command }, ehe du es erneut versuchst.
result_quoted = „{ $text }“
