journal_move = { $made ->
    [face_danger] { $outcome ->
        [strong] { $who } kam durch
        [weak] { $who } kam durch, doch nicht umsonst
       *[miss] Es ging übel aus für { $who }
    }
    [secure_an_advantage] { $outcome ->
        [strong] { $who } gewann die Oberhand
        [weak] { $who } fand einen kurzen Vorteil
       *[miss] Was { $who } versuchte, misslang
    }
    [aid_your_ally] { $outcome ->
        [strong] { $who } war eine große Hilfe
        [weak] { $who } half ein wenig
       *[miss] { $who } wollte helfen und scheiterte
    }
    [gather_information] { $outcome ->
        [strong] { $who } gewann Klarheit
        [weak] Was { $who } erfuhr, machte alles schwerer
       *[miss] { $who } stieß auf eine bittere Wahrheit
    }
    [heal] { $outcome ->
        [strong] { $who } versorgte die Wunden gut
        [weak] { $who } versorgte die Wunden, doch es dauerte
       *[miss] { $who } konnte gegen die Wunden nichts tun
    }
    [resupply] { $outcome ->
        [strong] { $who } füllte die Bündel
        [weak] { $who } kratzte etwas zusammen
       *[miss] { $who } fand nichts zu essen
    }
    [make_camp] { $outcome ->
        [strong] { $who } schlug ein Lager auf und ruhte gut
        [weak] { $who } lagerte unruhig
       *[miss] { $who } schlug ein Lager auf und fand keine Ruhe
    }
    [undertake_a_journey] { $outcome ->
        [strong] { $who } kam gut voran
        [weak] { $who } zog weiter, und die Bündel wurden leicht
       *[miss] { $who } wurde aufgehalten
    }
    [reach_your_destination] { $outcome ->
        [strong] Der Weg endete gut
        [weak] Der Weg endete in neuem Ärger
       *[miss] Der Weg hatte in die Irre geführt
    }
    [enter_the_fray] { $outcome ->
        [strong] { $who } war bereit
        [weak] { $who } war nur halb bereit
       *[miss] { $who } wurde überrumpelt
    }
    [strike] { $outcome ->
        [strong] { $who } traf hart
        [weak] { $who } traf und gab sich eine Blöße
       *[miss] { $who } verfehlte das Ziel
    }
    [clash] { $outcome ->
        [strong] { $who } gewann den Schlagabtausch
        [weak] { $who } teilte aus und steckte ein
       *[miss] { $who } unterlag
    }
    [end_the_fight] { $outcome ->
        [strong] { $who } machte ein Ende
        [weak] { $who } machte ein Ende, doch nicht umsonst
       *[miss] { $who } wollte ein Ende machen und verlor
    }
    [battle] { $outcome ->
        [strong] { $who } trug den Sieg davon
        [weak] { $who } siegte, doch nicht umsonst
       *[miss] { $who } wurde geschlagen
    }
    [endure_harm] { $outcome ->
        [strong] { $who } steckte den Treffer weg
        [weak] { $who } wurde verletzt und machte weiter
       *[miss] { $who } geriet ins Taumeln
    }
    [endure_stress] { $outcome ->
        [strong] { $who } behielt die Nerven
        [weak] { $who } hielt der Last stand
       *[miss] Die Last setzte { $who } zu
    }
    [companion_endure_harm] Der Begleiter von { $who } { $outcome ->
        [strong] wurde verletzt und fing sich
        [weak] war angeschlagen
       *[miss] wurde schwer verletzt
    }
    [face_death] { $outcome ->
        [strong] Der Tod schickte { $who } zurück
        [weak] Der Tod bot { $who } einen Handel an
       *[miss] Der Tod holte { $who }
    }
    [face_desolation] { $outcome ->
        [strong] { $who } hielt am Abgrund stand
        [weak] Am Abgrund sah { $who } Furchtbares
       *[miss] { $who } stürzte in den Abgrund
    }
    [swear_an_iron_vow] { $who } schwor auf Eisen{ $outcome ->
        [strong] {" "}und kannte den ersten Schritt
        [weak] , voller Fragen
       *[miss] , und sogleich war der Weg versperrt
    }
    [fulfill_your_vow] { $outcome ->
        [strong] { $who } brachte es zu Ende
        [weak] { $who } brachte es zu Ende, doch es steckte mehr dahinter
       *[miss] Für { $who } zerfiel alles
    }
    [compel] { $outcome ->
        [strong] { $who } setzte sich durch
        [weak] { $who } setzte sich durch und schuldete etwas dafür
       *[miss] { $who } wurde abgewiesen
    }
    [sojourn] { $outcome ->
        [strong] { $who } wurde herzlich aufgenommen
        [weak] { $who } fand etwas Hilfe
       *[miss] { $who } war nicht willkommen
    }
    [sojourn_focus] { $outcome ->
        [strong] Der Aufenthalt tat { $who } sehr gut
        [weak] Der Aufenthalt tat { $who } gut
       *[miss] Der Aufenthalt wurde { $who } verleidet
    }
    [resolve_the_scene] { $outcome ->
        [strong] { $who } schaffte es
        [weak] { $who } schaffte es, doch nicht umsonst
       *[miss] { $who } scheiterte und zahlte teuer
    }
    [draw_the_circle] { $who } trat { $outcome ->
        [strong] siegessicher in den Kreis
        [weak] in den Kreis
       *[miss] im Nachteil in den Kreis
    }
    [forge_a_bond] { $outcome ->
        [strong] { $who } gewann Vertrauen
        [weak] Erst verlangte man mehr von { $who }
       *[miss] { $who } wurde zurückgewiesen
    }
    [test_your_bond] { $outcome ->
        [strong] Die Probe festigte das Band von { $who }
        [weak] { $who } musste Treue beweisen
       *[miss] Das Band von { $who } hielt nicht
    }
    [write_your_epilogue] { $outcome ->
        [strong] Die Tage von { $who } endeten wie erhofft
        [weak] Das Leben von { $who } nahm eine ungeahnte Wendung
       *[miss] Was { $who } fürchtete, traf ein
    }
    [check_your_gear] { $outcome ->
        [strong] { $who } hatte genau das Richtige
        [weak] { $who } kramte das Nötige hervor
       *[miss] { $who } durchwühlte das Gepäck vergebens
    }
    [locate_your_objective] { $outcome ->
        [strong] { $who } ging geradewegs darauf zu
        [weak] { $who } fand die Stelle, und Ärger dazu
       *[miss] Es war nicht, wo { $who } dachte
    }
    [escape_the_depths] { $outcome ->
        [strong] { $who } fand hinaus
        [weak] { $who } fand hinaus, doch nicht umsonst
       *[miss] { $who } fand den Ausweg versperrt
    }
    [learn_from_your_failures] { $outcome ->
        [strong] { $who } beschloss, sich zu ändern
        [weak] { $who } lernte aus alledem
       *[miss] { $who } zog die falsche Lehre
    }
    [pay_the_price] { $who } zahlte den Preis
    [turn_the_tide] { $who } wagte alles, um das Blatt zu wenden
    [take_a_hiatus] { $party ->
        [true] Die Gruppe
       *[false] { $who }
    } ruhte lange
   *[other] { $outcome ->
        [strong] Es ging gut aus für { $who }
        [weak] Es ging nur halb gut aus für { $who }
       *[miss] Es ging übel aus für { $who }
    }
}
journal_manner = { $approach ->
    [edge] in Eile
    [shadow] auf leisen Sohlen
   *[wits] mit Umsicht
}
journal_oracle_answer = { $yes ->
    [true] Ja
   *[false] Nein
}{ $is_match ->
    [true] , mit einer Wendung
   *[false] {""}
}
journal_date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
journal_undated = Ohne Datum
journal_discovered = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} erreichte einen Ort: **{ $name }** ({ $nature }, { rank_word }).
journal_objective = Das Ziel: { $objective }
journal_returned_with_loss = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} kehrte zurück und hatte Boden gutzumachen: **{ $name }**.
journal_returned = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} kehrte zurück: **{ $name }**.
journal_left = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} verließ den Ort **{ $name }**.
journal_led = { $who } übernahm die Führung.
journal_delved = { $who } ging { journal_manner } voran{ $outcome ->
    [strong] , und der Weg tat sich auf
    [weak] , auf unsicherem Weg
   *[miss] {" "}und kam nicht weiter
} *({ outcome_word })*.
journal_lost_ground = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} verlor an Boden.
journal_went_deeper = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} drang tiefer vor.
journal_deepened = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} machte weiter, und der Ort erwies sich als { rank_word }.
journal_danger = **Gefahr:** { $text }
journal_denizen = { $party ->
    [true] Die Gruppe
   *[false] { $who }
} hatte eine Begegnung: **{ $name }**.
journal_opportunity = **Gelegenheit:** { $text }
journal_other_opportunity = **Oder vielmehr:** { $text }
journal_transition = { $card_kind ->
    [theme] Das Thema
   *[domain] Die Domäne
} wechselte zu **{ $name }**.
journal_found = { $party ->
    [true] **Die Gruppe fand das Ziel.**
   *[false] **{ $who } fand das Ziel.**
}
journal_unrolled_move = { journal_move }.
journal_unnamed_move = { journal_move } *({ outcome_word })*.
journal_rolled_move = { journal_move } *({ move_name }, { outcome_word }{ $burned ->
    [true] , mit verbranntem Momentum
   *[false] {""}
})*.
journal_own_move = { $who } setzte auf { $name }, und es { $outcome ->
    [strong] gelang
    [weak] gelang halb
   *[miss] misslang
} *({ outcome_word })*.
journal_aided = { $who } kam { $name } zu Hilfe.
journal_aid_rolled = { $outcome ->
    [strong] { $who } war { $name } eine große Hilfe
    [weak] { $who } half { $name } ein wenig
   *[miss] { $who } wollte { $name } helfen und scheiterte
} *({ move_name }, { outcome_word })*.
journal_price = Der Preis für { $who }: { $text }
journal_table_row = Die Folge: { $text }
journal_track_renamed = **{ $from }** hieß nun **{ $to }**.
journal_paid = Der Preis für { $who }: { $pick ->
    [out_harmed] Schaden
    [harm] Schaden
    [out_shaken] Stress
    [stress] Stress
    [out_late] kostbare Zeit
    [out_without] etwas blieb zurück
    [out_in_trouble] neuer Ärger
    [out_hunted] ein grollender Bewohner
    [new_threat] Schlimmeres nahte
    [collateral] etwas Wertvolles litt
    [lost_goal] ein Ziel entglitt
    [vengeance] jemand wollte Rache
   *[other] { $label }
}.
journal_meter_left = Danach hatte { $who } noch { $left } { meter_word }.
journal_hurt = { $who } wurde verletzt und hatte noch { $left } Leben.
journal_worn_down = { $who } war zermürbt und hatte noch { $left } { meter_word }.
journal_debility = { $who } war { $marked ->
    [true] nun
   *[false] nicht mehr
} { debility_word }.
journal_joined = { $party ->
    [true] **{ $who }** stieß zur Gruppe.
   *[false] So begann die Geschichte von **{ $who }**.
}
journal_track_begun = { $kind ->
    [fight] Es kam zum Kampf
    [scene] Eine Szenenprobe begann
    [journey] { $who } brach zu einer Reise auf
   *[vow] { $who } leistete einen Eid
}: **{ $name }** ({ rank_word }).
journal_milestone = Das war ein Meilenstein für den Eid **{ $name }**.
journal_foe_harmed = **{ $name }** nahm Schaden.
journal_track_marked = Es ging voran: **{ $name }**.
journal_threat = { $menace ->
    [0] Eine Bedrohung regte sich: **{ $name }**.
    [10] Die Bedrohung **{ $name }** hatte gesiegt.
   *[other] Die Bedrohung **{ $name }** rückte näher *({ $menace } von 10 Unheil)*.
}
journal_no_question = Das Orakel wurde befragt.
journal_asked = { $question } **{ journal_oracle_answer }.** *({ odds_word })*
journal_consulted = { $table }: **{ $result }**
journal_earned = { $who } erhielt { $xp } Erfahrung.
journal_learned = { $who } lernte dazu: **{ $name }**.
journal_bonded_with = { $who } { $is_rolled ->
    [true] knüpfte
   *[false] hatte
} ein Band zu **{ $name }**.
journal_bonded = { $who } knüpfte ein Band.
journal_bond_broken = Das Band zwischen { $who } und **{ $name }** riss.
journal_bond_lost = { $who } verlor ein Band.
journal_companion_died = **{ $name }** starb.
journal_perished = **Das war das Ende von { $who }.**
journal_vow_fulfilled = Der Eid **{ $name }** wurde erfüllt.
journal_vow_partly_fulfilled = Der Eid **{ $name }** wurde erfüllt, mehr oder weniger.
journal_vow_forsaken = Der Eid **{ $name }** wurde gebrochen.
journal_vow_ended = Der Eid **{ $name }** wurde beiseitegelegt.
journal_fight_lost = Der Kampf ging verloren: **{ $name }**.
journal_fight_won = Der Kampf war gewonnen: **{ $name }**.
journal_fight_ended = Der Kampf war vorbei: **{ $name }**.
journal_journey_completed = Die Reise war zu Ende: **{ $name }**.
journal_journey_ended = Die Reise ging nicht weiter: **{ $name }**.
journal_scene_won = **{ $name }** endete mit Erfolg.
journal_scene_failed = **{ $name }** endete im Scheitern.
journal_scene_ended = **{ $name }** endete ohne Entscheidung.
journal_countdown = Die Frist für **{ $name }** { $boxes ->
    [4] lief ab.
   *[other] stand bei { $boxes } von 4.
}
journal_pack = **{ $name }**: ein { $size ->
    [small] kleines
   *[large] großes
} Rudel ({ rank_word }).

journal_page_title = Tagebuch
journal_page_dates = { $first } bis { $last }
journal_page_empty = Noch ist nichts geschehen. Es schreibt sich beim Spielen von selbst, und `/note` fügt eigene Zeilen hinzu.
journal_page_earlier = Früher
journal_page_later = Später
journal_page_latest = Neuestes
journal_page_recent_title = Zuletzt
journal_page_resume = Ab deinem letzten Stand
journal_page_waiting = Was auf dich wartet

recap_vow = { $name } · { rank_word } · { $ticks }/40 Striche
recap_supply = Vorrat { $before } → **{ $after }**
recap_entered = Jetzt hier: { $name }, { ticks_count }
recap_left = Verlassen: { $name }
recap_track_begun = { $name }: { track_kind_word } begonnen, { ticks_count }
recap_track_ended = { $name }: { track_kind_word } beendet
recap_title = Stand der Dinge
recap_changes = Seit deiner letzten Aktion
recap_vows = Offene Eide
recap_waiting = Wartet auf dich
recap_more = und { $more } mehr
recap_leading = Du führst die Gruppe
recap_owed = Fällig: { $moves }
recap_choices = Zu wählen: { $choices }
