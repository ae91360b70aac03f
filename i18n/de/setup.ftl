setup_reroll = Neu würfeln
setup_write = Selbst schreiben
setup_skip = Überspringen
setup_join = Mitspielen
setup_resume = Weiter einrichten
setup_resume_for = Weiter einrichten ({ $name })
setup_make_a_character = Charakter erstellen
setup_step = Ein Schritt der Einrichtung
setup_campaign_ready = Die Kampagne beginnt
setup_character_ready = { $name } ist bereit
setup_no_character = Kein Bogen wurde angelegt
stale_setup = Diese Frage ist beantwortet.

setup_truths_title = Die Wahrheiten deiner Welt
setup_truths_intro = Elf Wahrheiten machen diese Eisenlande zu deinen. Sie ändern keine Zahl, und jede regt einen Auftrag an. Würfle alle, oder wähle und schreibe sie einzeln.
setup_truth_line = **{ $topic }:** { $truth }
setup_no_truth = *offen*
setup_truths_kept = /lore list zeigt sie ganz.
setup_roll_truths = { $all ->
    [true] Alle würfeln
   *[false] Den Rest würfeln
}
setup_choose_truths = Einzeln wählen
setup_keep_truths = Diese behalten
setup_topics_menu = Ein Thema lesen oder ändern…
setup_quest_starter = Aufhänger: { $quest }
setup_answer_number = Antwort { $number } von { $count }
setup_take_truth = Das ist wahr
setup_all_topics = Alle Themen
setup_answers_menu = Andere Antwort lesen…
setup_form_truth = Was ist in deiner Welt wahr?

setup_name_title = Dein Charakter
setup_name = Du gehörst zu den Eisengeschworenen, die auf Eisen schwören und für ihr Wort in die Gefahr ziehen. Heißt du **{ $name }**?
setup_take_name = Ich bin { $name }
setup_skip_character = Mein Bogen ist auf Papier
setup_form_name = Der Name deines Charakters
setup_stats_title = Die Werte von { $name }
setup_stats = Fast jeder Wurf addiert einen davon. Ein neuer Charakter verteilt 3, 2, 2, 1 und 1.
setup_stat_line = **{ approach_label } { $value }** · { $approach ->
    [edge] Tempo, Gewandtheit, Schießen
    [heart] Mut, Treue, Charme
    [iron] Stärke, Nahkampf
    [shadow] Schleichen, Lüge, List
   *[wits] Wissen, scharfes Auge
}
setup_take_stats = Werte behalten
setup_stat_menu = Welcher Wert erhält die { $value }?
setup_unusual_stats = Ein neuer Charakter verteilt meist 3, 2, 2, 1 und 1. `/character edit` ändert einen Wert.
setup_asset_title = Ressource { $number } von { $count }: { $name }
setup_asset_marks = Du beginnst mit einer Fähigkeit (●) und kaufst die anderen (○) mit Erfahrung.
setup_choose_asset = Andere wählen
setup_asset_menus = Wähle eine Karte zum Lesen. Danach kannst du sie nehmen.
setup_take_with_ability = { $name } mit #{ $number } nehmen
setup_take_in_mode = { $name } nehmen: { $mode }
setup_bond_title = Band { $number } von { $count }
setup_bond = Ein Band verbindet dich mit Orten oder Menschen, für die du zurückkämst. Es hilft im Umgang mit ihnen.
setup_take_bond = Band zu { $name }
setup_home_text = Eine Heimatsiedlung. Ihre Not: { $trouble }
setup_person_text = { $role }. Ziel: { $goal }

setup_vow_title = Dein Lebenseid
setup_vow = Das hast du vor Langem geschworen, und es kann die ganze Kampagne dauern. Kein Wurf nötig.
setup_vow_ranks = Ein extremer Eid braucht etwa zwanzig Meilensteine, ein epischer vierzig.
setup_take_vow = { rank_label }en Eid annehmen
setup_incident_title = Der Auslöser
setup_incident_vow = Dein Eid: **{ $vow }**
setup_incident = Das kann nicht warten. Du schwörst den Eid, und alle Verbündeten teilen ihn.
setup_swear = { rank_label }en Eid { $rolls ->
    [true] schwören: +Herz würfeln
   *[false] annehmen
}
setup_ask_oracles = Auslöser per Orakel würfeln
setup_incident_menu = Anderer Rang, oder die Orakel…
setup_form_problem = Was ist geschehen?
setup_unnamed_vow = Dieser Not ein Ende machen
setup_rolled_incident = Ein Bote aus { $place } fleht um Hilfe. Die Not dort: { $trouble }
setup_rolled_vow = Die Not in { $place } beenden
