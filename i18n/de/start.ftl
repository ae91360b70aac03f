cmd_start = Fang hier an: ein Kurzabenteuer, das das Spiel erklärt, oder eine neue Kampagne
start_playing = Losspielen
start_title = Ironsworn: Delve
start_title_again = Was nun?
start_what_it_is = Du schwörst einen Eid und gehst dafür an einen gefährlichen Ort. Der Bot würfelt und kennt die Regeln.
start_quick_delve = Kurzabenteuer
start_quick_delve_is = **Kurzabenteuer:** ein fertiger Held und ein kurzer Auftrag. Du musst vorher nichts lesen.
start_campaign = Neue Kampagne
start_campaign_is = **Neue Kampagne:** eigene Welt, Charaktere und erster Eid.
start_adds_to_the_game = Beides ergänzt dieses Spiel und ersetzt nichts.

quick_take_a_hero = Fertigen Helden nehmen
quick_heroes_title = Wer bist du?
quick_hero = **{ $name }**, { $approach ->
    [edge] flink
    [heart] mutig
    [shadow] listig
    [wits] klug
   *[iron] stark
}. { $line }
quick_heroes_note = Jede Wahl passt. Andere können dazustoßen, sobald du am Ort bist.
quick_hero_title = Du bist { $name }
quick_hero_stat = { approach_word } { $value }
quick_join = Mitspielen
quick_join_question = { $site }: Geht { $name } mit hinein und teilt den Eid?
quick_join_as = Als { $name } mitspielen
quick_joined_title = Die Gruppe wächst
quick_joined = { $name } kommt mit und teilt den Eid.

quick_hook_vow = Schwörst du es? **{ $vow }.**
quick_hook_sets_aside = Gehst du hinein, ruht der Ort { $name }. Du kannst später zurück.
quick_hook_accept = Schwören und hinein
quick_hook_another = Anderer Ort
quick_hook_choose = Ort wählen…

quick_begun_title = Hinein: { $name }
quick_begun = Wähle, wie du den nächsten Bereich durchquerst. So füllst du die Felder unten, bis du dein Ziel suchen kannst. Der erste Knopf ist nie verkehrt.
quick_vow = Dein Eid: **{ $vow }**
quick_denizens = Hier hausen: { $denizens }
quick_milestone = **Meilenstein:** Du { $milestone ->
    [halfway] bist tief drinnen
    [found] hast es gefunden
   *[out] bist draußen
}. Dein Eid: { $boxes } von 10 Feldern.
quick_guardian = { $name } versperrt dir den Rückweg.
quick_swear_quest = Den verlangten Eid schwören
quick_quest_name = Dem Dunkel vergelten, dass es mich gehen ließ

quick_closing_title = { $name }: { $ending ->
    [escaped] Du entkommst
    [gave_up] Du gibst auf
    [died] Du stirbst
    [lost] Du bist verloren
   *[left] Du gehst
}
quick_closing_counts = { $areas ->
    [one] { $areas } Bereich
   *[other] { $areas } Bereiche
} durchquert · { $dangers ->
    [one] { $dangers } Gefahr
   *[other] { $dangers } Gefahren
} · { $fights ->
    [one] { $fights } Kampf
   *[other] { $fights } Kämpfe
}
quick_closing_vow = Dein Eid war: **{ $name }**. Ein letzter Wurf zeigt, ob es wirklich getan ist: „Deinen Eid erfüllen“.
quick_closing_vow_open = Der Eid bleibt unerfüllt, bei { $boxes } von 10 Feldern: **{ $name }.**
quick_keep_playing = Weiterspielen
quick_keep_playing_is = Weiterspielen bietet ein neues Abenteuer oder eine Kampagne.
