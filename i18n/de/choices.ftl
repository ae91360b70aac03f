pick_burn = Momentum verbrennen
pick_keep = Ergebnis behalten
pick_accept = Annehmen
pick_mark = Fortschritt markieren
pick_opportunity = Gelegenheit finden
pick_momentum = +1 Momentum
pick_two_momentum = +2 Momentum
pick_act_now = Jetzt handeln: +1
pick_next_roll_bonus = +1 auf den nächsten Wurf
pick_press_on = Weiter: 1 Feld bleibt, Rang steigt
pick_overcome = Weiter: -2 Momentum
pick_give_up = Aufgeben: Ort verlassen
pick_abandon = Aufgeben: Reise beenden
pick_forsake = Aufgeben: Eid brechen, Stress erleiden
pick_harm = Schaden erleiden
pick_stress = Stress erleiden
pick_out_late = Kostbare Zeit
pick_out_without = Etwas bleibt zurück
pick_out_in_trouble = Neuer Ärger
pick_out_hunted = Ein Bewohner grollt
pick_out = Wir sind draußen
pick_stay_inside = Drinbleiben
pick_lose_momentum = -1 Momentum
pick_lose_health = -1 Leben
pick_lose_spirit = -1 Willen
pick_lose_supply = -1 Vorrat
pick_one_harm = Schaden erleiden (1)
pick_one_stress = Stress erleiden (1)
pick_nothing = Dabei belassen
pick_one_supply = +1 Vorrat, -1 Momentum
pick_two_supply = +2 Vorrat, -2 Momentum
pick_recuperate = Erholen: +1 Leben
pick_partake = Speisen: +1 Leben, -1 Vorrat
pick_relax = Entspannen: +1 Willen
pick_focus = Sammeln: +1 Momentum
pick_prepare = Vorbereiten: +1 Reise
pick_hurry = Eilen: +1 Momentum, -1 Vorrat
pick_initiative = Initiative ergreifen
pick_extra_harm = +1 Schaden
pick_new_threat = Schlimmeres naht
pick_collateral = Etwas Wertvolles leidet
pick_lost_goal = Ein Ziel entgleitet
pick_vengeance = Jemand will Rache
pick_regain_health = +1 Leben für 1 Momentum
pick_regain_spirit = +1 Willen für 1 Momentum
pick_three_momentum = +3 Momentum
pick_oath = Eid schwören, mit Neuwurf
pick_discard = Ressource ablegen: 2 EP je Fähigkeit
pick_mend = Pflege: verwundet weg, +1 Leben
pick_hearten = Trost: erschüttert weg, +1 Willen
pick_equip = Ausrüsten: unvorbereitet weg, +1 Vorrat
pick_recuperate_in_town = Erholen: +2 Leben
pick_consort = Feiern: +2 Willen
pick_provision = Versorgen: +2 Vorrat
pick_plan = Planen: +2 Momentum
pick_quest = Auftrag: +1 auf den Schwur
pick_first_strike = Erstschlag gewähren: keine Initiative
pick_bare_yourself = Ohne Rüstung: Gegner +1 Schaden
pick_hold_no_iron = Ohne Eisen: Du machst 1 Schaden
pick_bloody_yourself = Eigenes Blut: 1 Schaden erleiden
pick_to_the_death = Bis zum Tod
pick_spirit = +1 Willen
pick_mark_bond = Getan: Band markieren
pick_refuse_bond = Nicht getan: Preis zahlen
pick_keep_bond = Getan: Band behalten
pick_break_bond = Nicht getan: Band löschen, Preis zahlen
pick_sacrifice = Edles Opfer: Charakter verlieren
pick_cursed = Auftrag annehmen: gebannt
pick_tormented = Auftrag annehmen: gepeinigt
pick_prevented = Verhindert: ein Meilenstein
pick_menace = Unheil markieren
pick_wounded = Verwundet
pick_maimed = Versehrt
pick_shaken = Erschüttert
pick_corrupted = Verdorben
pick_roll_on_table = Tabelle würfeln

pick_short_recuperate = Erholen
pick_short_partake = Speisen
pick_short_relax = Entspannen
pick_short_focus = Sammeln
pick_short_prepare = Vorbereiten
pick_short_hurry = Eilen
pick_short_consort = Feiern
pick_short_provision = Versorgen
pick_short_plan = Planen
pick_effect_gain = Nimm { $gain }
pick_effect_harm = Mach { $harm }
pick_effect_nothing = Nichts weiter
pick_effect_debility = Markiere { debility_word }
pick_cost = { $pick ->
    [out_harmed] Schaden
    [harm] Schaden
    [out_shaken] Stress
    [stress] Stress
    [out_late] kostbare Zeit
    [out_without] etwas bleibt zurück
    [out_in_trouble] neuer Ärger
    [out_hunted] ein Bewohner grollt
    [lose_momentum] -1 Momentum
    [lose_health] -1 Leben
    [lose_spirit] -1 Willen
    [lose_supply] -1 Vorrat
    [one_harm] Schaden erleiden (1)
    [one_stress] Stress erleiden (1)
    [new_threat] Schlimmeres naht
    [collateral] etwas Wertvolles leidet
    [lost_goal] ein Ziel entgleitet
    [vengeance] jemand will Rache
   *[other] { $label }
}
pick_title_escape = Preis der Flucht: { pick_cost }
pick_title_cost = Der Preis: { pick_cost }
pick_title_move = { move_name }: { pick_cost }

choice_weak_hit = Tiefer vordringen oder nutzen, was sich hier bietet?
choice_opportunity = +1 Momentum, oder jetzt handeln: Alle erhalten +1 auf einen Zug, der das nutzt, bei Erfolg +1 Momentum.
choice_objective = +1 Momentum oder +1 auf einen sofortigen Spielzug.
choice_lost_objective = Weiter mit höchstens einem Feld und höherem Rang, oder den Ort aufgeben?
choice_escape_price = Was kostet dich der Ausweg?
choice_way_out = Überwinde, was im Weg steht. Dann darfst du ohne zweiten Wurf hinaus.
choice_aid = +1 auf deinen nächsten Aktionswurf oder +2 Momentum. Würfelst du einfach, gilt +1.
choice_danger_cost = Was kostet es dich?
choice_forage = Jeder Vorrat kostet 1 Momentum.
choice_camp = Wie nutzt du die Rast?
choice_waypoint = 1 Vorrat für +1 Momentum?
choice_astray = Weiter mit höchstens einem Feld und höherem Rang, oder die Reise aufgeben?
choice_fray = +2 Momentum oder die Initiative.
choice_clash = +1 Momentum oder 1 Schaden mehr.
choice_obstacle = Weiter für 2 Momentum, oder den Eid brechen?
choice_vow_undone = Weiter mit höchstens einem Feld und höherem Rang, oder den Eid brechen?
choice_harm_borne = Was ziehst du daraus?
choice_no_health = Leben auf 0. Markiere eine Schwäche oder wage die Tabelle.
choice_no_spirit = Willen auf 0. Markiere eine Schwäche oder wage die Tabelle.
choice_sojourn = Wie nutzt du die Zeit?
choice_bond_forged = Was gibt dir das Band?
choice_bond_asked = Tu, was verlangt wird, oder schwöre es. Sag hier, wie es ausging.
choice_death = Dem Tod einen gewaltigen oder extremen Eid schwören und gebannt zurückkehren, oder sterben? Schlägt der Schwur fehl, stirbst du auch.
choice_desolation = Einen gewaltigen oder extremen Eid dagegen schwören und gepeinigt zurückkehren, oder verloren sein? Schlägt der Schwur fehl, bist du es auch.
choice_lesson = Wie änderst du dich?
choice_looming = Die Gruppe kann das verhindern. Spielt es aus und sagt, wie es ausging.
choice_waste = Trifft es den Proviant, zieh es vom Vorrat ab.
choice_setback = Ein Rückschlag. Du schuldest { $count }: Zahle punktweise oder lösche so oft Fortschritt.
choice_supply_loss = Vorräte aufgezehrt. Du schuldest { $count }: Zahle punktweise.
choice_boast = { $count ->
    [one] Prahle { $count }-mal für +1 Momentum, oder gar nicht.
   *[other] Prahle { $count }-mal für je +1 Momentum, oder gar nicht.
}
choice_milestone = Ist das Ziel ein Meilenstein eines Eides?
choice_broken_bond = Welches Band reißt?
choice_discard = Welche Ressource legst du ab?
choice_other_opportunity = Passt eine andere Gelegenheit besser?
choice_claim = { $label }?
choice_ability_options = Wähle { $count ->
    [one] eines
   *[other] zwei
} für { $name }.
choice_transition = { card_kind_word } ab hier **{ $name }**, wenn du willst. Rang und Fortschritt bleiben.
choice_way_burn = { $momentum } Momentum verbrennen ({ outcome_word })
choice_way_ability = { $name } { $own ->
    [true] nutzen
   *[false] von { $holder } nutzen
} ({ $when })
choice_way_bond = ein Band nutzen, falls es zählt
choice_way_kept_vow = neu werfen, falls der erfüllte Eid ihnen galt
choice_way_reroll = beliebige Würfel neu werfen
choice_cannot_burn = Dein Momentum reicht nicht mehr, behalte das Ergebnis.
choice_improve_roll = { $ways }, oder so lassen?

choice_action_die = { $die } (Aktionswürfel)
choice_reroll = Neu werfen: { $dice }
choice_the_site = der Ort
choice_new_card = { $card_kind ->
    [theme] Neues Thema
   *[domain] Neue Domäne
}: { $name }
choice_gives_reroll = Neuwurf
choice_gives_outcome = wird { outcome_word }
choice_gives_part = { $add }, reicht allein nicht
choice_unnamed_bond = Eines ohne Namen
choice_use_it = Nutzen
choice_name_it_yourself = Selbst benennen
choice_gives_harm = { $harm } Schaden
choice_give_up_it = Ablegen
choice_give_up_asset = { $name } ablegen
choice_fight_foe = Kampf: { $foe } ({ rank_word })
choice_fight = Kampf ({ rank_word })
choice_name_it = Name: { $name }
choice_mark_milestone = Meilenstein: { $name }
choice_lose_progress = Rückschritt: { $name }

choice_pick_opportunity = Andere Gelegenheit wählen…
choice_setback_tracks = Oder Fortschritt löschen…
choice_name_denizen_menu = Bewohner benennen, weitere Züge…
choice_heading_reward = ein Lohn
choice_heading_denizen = Ein Bewohner
choice_name_denizen = Wer ist dieser Bewohner? Der Ort merkt sich den Namen.
choice_encounter = Kommt es zum Kampf?
choice_in_menu = Noch zu wählen, im Menü: { $choices }
choice_rewards_in_menu = Lohn im Menü, bis ihr weitergeht: { $choices }
choice_heading_transition = { $card_kind ->
    [theme] Neues Thema
   *[domain] Neue Domäne
}
choice_picks_left = **{ $heading }**, noch zu wählen: { $picks }
choice_line = **{ $names }**{ $with_heading ->
    [true] {" "}({ $heading })
   *[false] {""}
}: { $question }
choice_list_title = Offene Wahlen
choice_list_count = { $count ->
    [one] { $count } Wahl ist
   *[other] { $count } Wahlen sind
} offen.
choice_back_to_the_moves = Zu den Spielzügen
