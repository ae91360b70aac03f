refusal_waiting = Das muss warten, bis dies geklärt ist.
refusal_waiting_for_leader = { refusal_waiting } Ist { $name } nicht da, darf die Führung es klären.
refusal_waiting_as_leader = { refusal_waiting } Ist { $name } nicht da, darfst du es klären, denn du führst.
refusal_not_your_choice = Das entscheidet **{ $name }**. { $leader_may ->
    [true] Bei Abwesenheit übernimm die Führung und entscheide selbst.
   *[false] Es hält dich nicht auf.
}
refusal_not_your_choice_title = Nicht deine Wahl
refusal_unknown_card = Es gibt { $card_kind ->
    [theme] kein Thema
   *[domain] keine Domäne
} namens { $typed }. Versuche { $known }.
refusal_unknown_card_title = { card_kind_word } unbekannt
listing_word = { $listing ->
    [lore] Eintrag
    [site] Ort
    [table] Tabelle
    [topic] Stichwort
    [pack] Paket
    [track] Leiste
    [character] Charakter
    [threat] Bedrohung
    [asset] Ressource
   *[bond] Band
}
refusal_name_taken = Der Name **{ $name }** ist hier schon vergeben ({ listing_word }). Wähle einen anderen.
refusal_correct_by_hand = Korrigiere das Ergebnis von Hand, oder nehmt mit `/undo` alles seither zurück, das Neueste zuerst.
refusal_built_on = Was **{ $name }** danach tat, beruht auf diesem Wurf. { refusal_correct_by_hand }
refusal_unrepeatable = Das Spiel oder sein Text wurde seit dem Wurf ersetzt, darum lässt er sich nicht genau wiederholen. { refusal_correct_by_hand }
stale_status_follows = So stehen die Dinge.
stale_no_site = Kein Ort ist aktiv: `/discover-site` betritt einen.
stale_title = Dieser Knopf ist veraltet
limit_amount = { $most } { $limit ->
    [lore] Einträge im Weltwissen
    [threats] Bedrohungen
    [sites] Orte
    [characters] Charaktere je Spiel
    [waiting_characters] Bögen für Leute, die hier noch nicht gespielt haben
    [tracks] offene Leisten
    [assets] Ressourcen je Bogen
    [choices] offene Wahlen je Person
    [effects] Wirkungen zugleich
    [debts] Schulden je Person
    [packs] Eigenbau-Pakete
   *[players] Mitspielende
}
limit_advice = { $limit ->
    [lore] `/lore remove` schafft Platz.
    [threats] `/threat end` schafft Platz.
    [sites] `/site delete` schafft Platz.
    [characters] `/character delete` oder `/party remove:` schafft Platz.
    [waiting_characters] Lass sie erst einen Zug machen, oder nutze `/party remove:`.
    [tracks] `/track end` schafft Platz.
    [assets] `/asset remove` schafft Platz.
    [choices] Kläre einige: `/party` führt hin.
    [effects] So viele entstehen im Spiel nie. `/undo` oder `/import` kann dieses Spiel ersetzen.
    [debts] Zahle einige oder erlasse sie.
    [packs] `/homebrew remove` schafft Platz.
   *[players] Schaffe Platz mit `/party remove:` oder beginne ein Spiel in einem Thread.
}
refusal_limit_title = Die Grenze ist erreicht
refusal_limit = Erlaubt sind { limit_amount }. { limit_advice }
refusal_unlisted = { $typed } hat hier keinen eindeutigen Treffer ({ listing_word }).
refusal_pick_from_list = Tippe einen Teil des Namens und wähle aus der Liste.
refusal_pick_from_built_in = { refusal_pick_from_list } Es gibt mehr, sobald der offizielle Text installiert ist.
refusal_pick_character = Die Liste zeigt deine Charaktere aus anderen Kanälen.
refusal_unlisted_title = { listing_word } unbekannt
refusal_show_list = Liste zeigen
refusal_missing_options_title = Etwas fehlt
refusal_missing_options = Versuche es erneut und gib { $options } an.
refusal_list_sites = Orte auflisten
refusal_rule_is_off = Die optionale Regel **{ $rule }** ist in diesem Spiel aus. `/settings` schaltet sie ein.
refusal_not_leader_title = Hier würfelt, wer führt
refusal_not_leader = **{ $name }** führt die Gruppe. Alle dürfen die Führung übernehmen.
refusal_waiting_title = Eine Wahl ist offen
refusal_answer_gone_title = Das geht nicht mehr
refusal_answer_gone = Seit dem Angebot hat sich etwas geändert. Diese Möglichkeiten bleiben.
refusal_not_your_button_title = Nicht dein Knopf
refusal_not_your_button = Den kann nur **{ $name }** nutzen.
refusal_not_your_momentum_title = Das gehört dir nicht
refusal_not_your_momentum = Nur **{ $name }** kann bei diesem Wurf Momentum verbrennen oder eine Fähigkeit nutzen. Da du führst, darfst du das Ergebnis stehen lassen.
refusal_rule_is_off_title = Diese Regel ist aus
refusal_same_card_title = Zweimal dieselbe Karte
refusal_same_card = Die zweite Karte muss sich von der ersten unterscheiden: { $name }.
refusal_nothing_to_map_title = Noch nichts zu zeichnen
refusal_nothing_to_map = Betritt einen Ort mit `/discover-site`. Seine Karte wächst beim Erkunden.
refusal_already_there_title = Du bist schon dort
refusal_already_there = **{ $name }** ist der aktive Ort. Gib einem neuen einen anderen Namen.
refusal_name_taken_title = Der Name ist vergeben
refusal_already_found_title = Das Ziel ist gefunden
refusal_already_found = Geh mit `/escape-depths` oder `/site leave`. Bei einer Rückkehr setzt `/site edit objective:` ein neues.
refusal_nothing_to_undo_title = Nichts zurückzunehmen
refusal_nothing_to_undo = Keine frühere Aktion ist verzeichnet. Es geht höchstens 50 Aktionen zurück; Notizen und Beiträge anderer bleiben.
refusal_nothing_to_redo_title = Nichts wiederherzustellen
refusal_nothing_to_redo = `/redo` stellt wieder her, was `/undo` nahm, bis zur nächsten Aktion.
refusal_settled_title = Diese Aktion steht fest
refusal_settled = Sie liegt mehr als fünf Aktionen zurück. Nur { $name } oder jemand mit „Nachrichten verwalten“ kann sie noch zurücknehmen.
refusal_removes_sheet_title = Das würde einen Charakter entfernen
refusal_removes_sheet = Nur { $name } oder jemand mit „Nachrichten verwalten“ darf das mit diesem Bogen tun.
refusal_removes_words_title = Das sind fremde Worte
refusal_removes_words = Nur { $name } oder jemand mit „Nachrichten verwalten“ kann sie entfernen.
refusal_edits_unseated_words = Nur wer sie geschrieben hat, kann sie bearbeiten.
refusal_removes_unseated_words = Nur wer sie geschrieben hat oder „Nachrichten verwalten“ darf, kann sie entfernen.
refusal_needs_manage_messages_title = Das braucht „Nachrichten verwalten“
refusal_needs_manage_messages = Es betrifft andere. Frag jemanden, der hier die Berechtigung „Nachrichten verwalten“ hat.
refusal_no_roll_title = Kein Wurf zu wiederholen
refusal_no_roll = In den letzten 50 Aktionen hast du nicht gewürfelt.
refusal_no_second_roll_title = Kein zweiter Wurf
refusal_no_second_roll = Dein letzter Spielzug verlangte keinen weiteren. Lass `second` weg.
refusal_rerolled_title = Eine Fähigkeit hat neu geworfen
refusal_rerolled = Die Wahl der Würfel hing vom ersten Wurf ab. Korrigiere das Ergebnis von Hand, oder nutze `/undo` und würfle mit `dice` erneut.
refusal_no_action_die_title = Der Wurf hatte keinen Aktionswürfel
refusal_no_action_die = Ein Fortschrittswurf hat nur die beiden Herausforderungswürfel.
refusal_built_on_title = Das Spiel ging weiter

stale_other_game = Er gehört zu dem Spiel, das dieser Thread vor dem Wechsel mit `/campaign` spielte. Nichts ist geschehen.
stale_discovery = Seither wurde ein Ort entdeckt.
stale_form = Du hast das Formular schon gesendet oder seither weitergespielt.
stale_attempt = Die Gruppe hat diesen Bereich schon versucht.
stale_moment = Du hast seither einen Spielzug gemacht.
stale_last_action = Seither gab es eine weitere Aktion. `/undo` nimmt die neueste zurück.
stale_choice = Diese Wahl ist getroffen oder verfallen.
stale_roll = Nur dein letzter Wurf lässt sich ändern.
stale_site = Dieser Ort ist fort.
stale_track = Diese Leiste ist beendet.
stale_threat = Diese Bedrohung ist beendet.
stale_asset = Diese Ressource ist nicht mehr auf dem Bogen.
stale_player = Diese Person hat das Spiel verlassen.
stale_text = Das zugehörige Paket wurde entfernt.
stale_file = Diese Datei wartet nicht mehr. Sende sie erneut.
stale_held = Dieser Befehl ist ausgeführt oder durch einen späteren ersetzt.

refusal_has_sheet = { $player } spielt hier schon **{ $name }**. `/character give` oder `/character delete` schafft Platz.
refusal_blocked_title = Du bist { debility_word }
refusal_blocked = Solange du { debility_word } bist, steigt dein { meter_word } nicht. Wenn die Geschichte es erlaubt, nutze `/debility clear`.
refusal_ability_not_marked = **{ $ability }** ist nicht markiert. Das geht mit `/asset advance`.
refusal_ability_not_ready = **{ $ability }** ist nicht bereit oder hat kein Leben mehr.
refusal_ability_boasted = { $ability } braucht Ausrüstung, auf die du beim Prahlen verzichtet hast. Nach dem Kampf hast du sie wieder.
refusal_ability_used_in_fight = **{ $ability }** wurde in diesem Kampf schon genutzt.
refusal_ability_used = **{ $ability }** geht nur einmal und wurde schon genutzt.
refusal_ability_not_here = **{ $ability }** gilt in dieser Lage oder mit diesem Wert nicht für „{ $name }“.
refusal_read_assets = Deine Ressourcen lesen
refusal_too_few_failures = Das braucht sechs volle Felder der Fehlerleiste.
refusal_no_track_title = Keine Leiste ist offen
refusal_no_track_of_kind_title = { $track_kind ->
    [vow] Kein Eid
    [fight] Kein Kampf
    [scene] Keine Szenenprobe
   *[journey] Keine Reise
} ist offen
refusal_no_track = Beginne mit `/track create`. Für einen Fortschrittswurf mit einer Leiste auf Papier gib `/move` die Option `progress`.
refusal_which_ability_to_mark = Gib die Option `mark` an.
refusal_no_own_sheet_title = Du hast hier keinen Bogen
refusal_no_own_sheet = Erstelle einen mit `/character create` oder kopiere einen mit `/character bring`.
refusal_no_sheet_title = Kein Bogen
refusal_no_sheet = Diese Person führt hier keinen Bogen. `/party` zeigt, wer einen hat.
refusal_not_in_party_title = Nicht in der Gruppe
refusal_not_in_party = Diese Person spielt hier nicht mit. `/party` zeigt, wer dabei ist.
refusal_has_sheet_title = Ein Charakter je Person
refusal_already_marked_title = Schon markiert
refusal_already_marked = Du bist schon { debility_word }, und das wird nur einmal markiert.
refusal_not_marked_title = Nicht markiert
refusal_not_marked = Du bist nicht { debility_word }.
refusal_above_maximum_title = Über dem Maximum
refusal_above_maximum = Dieser Zähler geht derzeit bis { $most }.
refusal_too_little_experience_title = Zu wenig Erfahrung
refusal_too_little_experience = Du kannst { $xp } ausgeben.
refusal_too_few_failures_title = Zu wenig, um daraus zu lernen
refusal_unusable_ability_title = Diese Fähigkeit geht nicht
refusal_which_ability_title = Welche Fähigkeit?
refusal_which_ability = Nenne ihre Nummer, etwa „{ $name } 1“.
refusal_which_companion_title = Welcher Begleiter?
refusal_which_companion = Gib die Option `companion` an.
refusal_unknown_asset_title = Ressource unbekannt
refusal_unknown_asset = Keine Karte heißt { $typed }.
refusal_nothing_to_learn_title = Schon markiert
refusal_nothing_to_learn = **{ $name }** hat diese Fähigkeit schon.
refusal_no_bond_counts_title = Hier zählt kein Band
refusal_no_bond_counts = Ein Band bringt bei „{ $name }“ nichts.
refusal_named_bonds_title = Diese Bande haben Namen
refusal_named_bonds = Benannte Bande unter deinen Strichen: { $count }. `/bond remove` löscht eines.
refusal_no_companion_title = Das ist kein Begleiter
refusal_no_companion = **{ $name }** hat kein Leben, das sich so ändern ließe.
refusal_no_rarity_title = Du hast keine Rarität
refusal_no_rarity = Gib einer Ressource eine mit `/asset edit rarity:`.
refusal_rarity_title = Diese Rarität geht nicht
refusal_rarity_needs_asset = **{ $rarity }** verstärkt die Ressource { $asset }, die dir fehlt. Nimm sie zuerst.
refusal_has_rarity = { $asset } hat schon eine Rarität: **{ $rarity }**. `/asset edit rarity:none` legt sie ab.
refusal_no_supply_title = Die Bündel sind leer
refusal_no_supply = „Deine Ausrüstung überprüfen“ braucht mindestens 1 Vorrat, und die Gruppe hat 0.
refusal_aid_self_title = Du kannst dir nicht selbst helfen
refusal_aid_self = Nenne jemand anderen mit `/aid-ally ally:`, oder verschaffe dir mit `/move` einen Vorteil.
refusal_nobody_to_aid_title = Niemand da zum Helfen
refusal_nobody_to_aid = Hier hat noch niemand sonst gespielt. Nenne jemanden mit `/aid-ally ally:`, oder verschaffe dir selbst einen Vorteil.
refusal_already_aided_title = Du hast schon geholfen
refusal_already_aided = Jeder hilft einmal je Wurf. Hat **{ $name }** gewürfelt, kannst du wieder helfen.
refusal_which_track_title = Welche?
refusal_which_track = Mehrere sind offen. Gib die Option `track` an.
refusal_vow_shared_title = Das ist schon dein Eid
refusal_vow_shared = Du teilst seine Erfahrung, und die Kosten, wenn er bricht.
refusal_no_threat_title = Keine Bedrohung ist aktiv
refusal_no_threat = Beginne eine mit `/threat create`.
refusal_which_threat_title = Welche Bedrohung?
refusal_which_threat = Mehrere sind aktiv. Wähle eine.
refusal_threat_has_won_title = Ihr Unheil ist voll
refusal_threat_has_won = **{ $name }** hat gesiegt. Brich deinen Eid oder nutze `/threat end`.
refusal_no_initiative_title = Du hast nicht die Initiative
refusal_no_initiative = „Angreifen“ braucht sie. Wehre ab oder wende das Blatt. Hast du sie durch eine Ressource, nutze `/track edit initiative:true`.
refusal_quest_rank_title = Kein Auftrag um dein Leben
refusal_quest_rank = Der Auftrag nach „Dem Tod gegenübertreten“ oder „Gegen die Verzweiflung ankämpfen“ muss gewaltig oder extrem sein.
refusal_tide_turned_title = Du hast das Blatt schon gewendet
refusal_tide_turned = Jeder Charakter kann das einmal je Kampf, egal gegen wie viele Gegner.
refusal_no_countdown_title = Diese Leiste hat keine Frist
refusal_no_countdown = Nur eine Szenenprobe hat eine. `/track create kind:scene` beginnt sie.
refusal_no_pack_title = Das kann kein Rudel sein
refusal_pack_rank = Gegner in einem Rudel sind lästig oder gefährlich. Gib stärkeren eine eigene Leiste.
refusal_no_new_pack = Ein Rudel entsteht nur zu Kampfbeginn: Nutze `pack` bei „In den Kampf stürzen“ mit einem neuen Gegner. `/track edit` ändert den Rang eines laufenden Kampfes.

refusal_ask_own_card = Nein, eine eigene Karte
refusal_ask_did_you_mean = Meintest du eine davon?
refusal_ask_which_track = Mehrere sind offen. Wähle eine.
refusal_ask_lead_and_roll = Führen und würfeln

misuse_dice =
    { $why } Nichts wurde gewürfelt.
    Tippe die Zahlen in der Reihenfolge der Würfe: Aktionswürfel, beide Herausforderungswürfel, dann jeden W100, etwa `4 3 9 22`.
misuse_unfit_post = Der Bot kann ihn nicht speichern: { $cause }.
misuse_unknown_command = Den Befehl { $typed } gibt es nicht. `/help` nennt alle.
misuse_misspelt_command = Den Befehl { $typed } gibt es nicht. Meintest du { $near }?
misuse_dice_not_a_number = { $typed } ist keine Augenzahl.
misuse_dice_too_many = Du kannst höchstens { $most } Würfel auf einmal angeben.
misuse_dice_impossible = Würfel Nummer { $position } ist ein W{ $sides } und kann keine { $face } zeigen.
misuse_unknown_move = { $typed } nennt keinen eindeutigen Spielzug. Tippe einen Teil des Namens und wähle aus der Liste.
misuse_unknown_option = Die Option { $typed } gibt es nicht.
misuse_missing_option = Die Option `{ $option }` fehlt.
misuse_nothing_given = Gib mindestens eine Option zum Ändern an.
misuse_too_long = `{ $option }` hat { $length } Zeichen, erlaubt sind { $most }.
misuse_invalid = `{ $option }` muss { $expected } sein, nicht { $typed }.
misuse_which_table_title = Welche Tabelle?
misuse_which_table = Für { $typed } wurde nichts gewürfelt. Ein Knopf nutzt die Würfel des Bots.
misuse_more_tables = Das sind die besten Treffer von { $count }. Tippe mehr vom Namen für andere.
misuse_dice_title = Diese Würfel können nicht stimmen
misuse_not_your_post_title = Das ist nicht dein Beitrag
misuse_not_your_post = Alle fügen ihre eigenen Worte hinzu, damit sie sie auch löschen können.
misuse_unfit_post_title = Der Beitrag lässt sich nicht speichern
misuse_general_title = So geht das nicht
misuse_foreign_button_title = Dieser Knopf ist hier unbekannt
misuse_foreign_button = Er stammt nicht von dieser Version des Bots. Nichts wurde geändert.

expects_text = ein Text mit bis zu { $most } Zeichen
expects_number = eine ganze Zahl von { $least } bis { $most }
expects_flag = `true` oder `false`
expects_player = eine Person
expects_file = eine Datei
expects_lookup = ein Name aus den Vorschlägen

failure_partly_forgotten = Du wurdest aus { $erased ->
    [one] { $erased } Spiel
   *[other] { $erased } Spielen
} gelöscht. In { $unfinished ->
    [one] { $unfinished } weiteren Spiel
   *[other] { $unfinished } weiteren Spielen
} ließen sich Daten nicht lesen oder ändern, dort kann etwas von dir bleiben. Versuche es später erneut oder frag, wer den Bot betreibt: Das Protokoll nennt die Kanäle.
failure_partly_forgotten_title = Teilweise vergessen
failure_title = Etwas ging schief
failure_text = { $cause } Nichts wurde geändert. Versuche es erneut. Bleibt es dabei, nenne dem Betreiber des Bots diese Kennung: `{ $reference }`
failure_busy_title = Der Bot ist beschäftigt
failure_busy = Nichts wurde geändert. Versuche es gleich noch einmal.
failure_done_late_title = Erledigt
failure_done_late = Das hat etwas gedauert. Das Ergebnis folgt.
failure_already_counted_title = Das ist schon gezählt
failure_already_counted = Discord hat es zweimal zugestellt, es zählt einmal.
failure_bad_file_title = Diese Datei ist nicht nutzbar
failure_bad_file = { $name }: { $fault } Nichts wurde geändert.
failure_over_limit = es gibt mehr als { limit_amount }
failure_cause_disk_full = Der Datenträger des Bots ist voll.
failure_cause_disk = Der Bot kann seinen Datenträger nicht beschreiben oder lesen.
failure_cause_read_only = Der Bot kann nicht in seine Datenbank schreiben.
failure_cause_unreadable = Die Daten dieses Spiels sind nicht lesbar und bleiben, wie sie sind.
failure_cause_newer = Eine neuere Version des Bots hat dieses Spiel gespeichert.
failure_cause_bug = Der Fehler liegt beim Bot, nicht bei dir.

refusal_form_text_attached = Es steht im Anhang.
refusal_form_text_title = Was du geschrieben hast
