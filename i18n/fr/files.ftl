file_error_at = { $place } : { $cause }
file_line = Ligne { $line }
file_line_and_column = Ligne { $line }, colonne { $column }
file_path_and_line = { $path } (ligne { $line })
file_empty = Le fichier est vide.
file_too_large = Le fichier dépasse la limite de 8 Mio.
file_not_utf8 = Le fichier n’est ni en UTF-8, ni en UTF-16 avec BOM (ligne { $line }). Réenregistrez-le en UTF-8.
file_cut_off = Le fichier finit trop tôt, comme s’il était tronqué.
file_nested_too_deeply = Les données sont trop imbriquées.
file_invalid_json = Ce n’est pas du JSON valide ({ $detail }).
file_invalid_toml = Ce n’est pas du TOML valide ({ $detail }).
file_unexpected_value = Ceci est illisible ({ $detail }).
json_too_large = Ceci dépasse la limite de { $kib } Kio.
json_text_too_long = Un texte dépasse la limite de { $limit } octets.
json_too_many_values = Ceci dépasse la limite de { $limit } valeurs.
json_too_many_members = « { $name } » dépasse la limite de { $limit } membres.
json_duplicate_key = « { $name } » apparaît deux fois.
value_empty = le texte est vide
value_too_long = le texte a { $length } caractères, et la limite est de { $limit }
value_out_of_range = { $value } n’est pas entre { $min } et { $max }
value_not_an_id = { $value } n’est pas un identifiant
value_not_a_player_id = l’identifiant d’un joueur doit être un entier
import_unnamed_file = le fichier
import_bad_gzip = Le fichier décompressé dépasse la limite de 48 Mio, ou il est abîmé.
import_foreign = Ce fichier n’est pas une partie exportée par delvebot. `/export format:json` en crée une.
import_newer = Ce fichier vient d’un delvebot plus récent. Son format est en version { $version }, et ce bot lit jusqu’à la version { $newest }.
import_bad_version = La `version` du fichier doit être un entier, à partir de 1.
import_sites_too_large = Les sites dépassent la limite de { $mib } Mio au total.
import_too_many_entries = Le journal dépasse la limite de { $limit } entrées.
import_too_many_players = La partie et son journal dépassent la limite de { $limit } joueurs.
import_impossible = Le fichier contient une partie impossible : { $why }.
export_journal_too_large = Avec le journal, le fichier dépasse la limite de 48 Mio.
pack_formats = Envoyez une table en .csv, .md ou .txt, un pack en .toml, un .json Datasworn, Dataforged ou Foundry, ou un .db Foundry.
pack_not_text = Le fichier n’est pas du texte. { pack_formats }
pack_unknown_extension = L’extension du fichier n’est pas celle d’un pack. { pack_formats }
pack_is_yaml = Le fichier est en YAML. Envoyez le JSON qu’en tirent les outils de Datasworn.
pack_is_workbook = Le fichier est un classeur. Enregistrez la feuille en .csv et envoyez-la.
pack_is_document = Le fichier est un document. Copiez la table dans un fichier .txt, un résultat par ligne.
pack_is_archive = Le fichier est une archive : décompressez-la d’abord. { pack_formats }
pack_is_saved_game = Le fichier est une partie enregistrée, à donner à /import.
pack_json_comment = Le fichier est du JSON avec un commentaire, ce que JSON interdit. Retirez le commentaire et renvoyez-le.
pack_unknown_json = Le fichier est du JSON, mais pas du Datasworn, et n’a ni table ni carte de Foundry, Dataforged ou Iron Journal. La campagne ou le personnage d’un autre outil ne peut être lu. { pack_formats }
pack_markdown_without_table = Le fichier est du Markdown sans table ni liste. S’il a un résultat par ligne, terminez son nom par .txt.
pack_datasworn_version = Le fichier est en version { $version } de Datasworn, et seules 0.1 et 0.2 sont lisibles.
pack_no_entries = Le pack est vide : il n’a ni thème, ni domaine, ni table.
pack_noncommercial = La licence du pack est non commerciale, et DELVEBOT_NONCOMMERCIAL n’est pas défini.
pack_place = { $kind ->
    [theme] Thème
    [domain] Domaine
    [table] Table
    [move] Action
    [asset] Atout
    [foe] Ennemi
    [site] Site
   *[rarity] Rareté
} « { $name } »
pack_place_grouped_table = Table « { $name } » du groupe { $group }
pack_place_features = caractéristiques
pack_place_dangers = dangers
pack_place_modes = modes
pack_place_row = ligne { $number }
pack_place_ability = capacité { $number }
pack_duplicate = Le fichier en contient deux du même nom.
pack_duplicate_table = Cette table apparaît deux fois, et seule la première est gardée.
pack_name_blank = Le nom doit contenir une lettre ou un chiffre.
pack_foundry_other = « { $name } » n’est ni une table, ni un thème, ni un domaine, et rien d’autre n’est lu de Foundry.
pack_missing_table = La table « { $key } » est citée, mais n’existe pas.
pack_circular = Cette table mène à une référence circulaire, ou à des tables imbriquées sur plus de { $depth } niveaux.
pack_always_rolls_again = Chaque ligne fait relancer : un jet ne finit donc jamais.
pack_fixed_ranges = Comme les règles dépendent de ces jets, il faut un d100 dont les lignes finissent à { $ends }.
pack_replaces_ignored = La table est chargée, mais son `replaces` est ignoré. { $cause }
pack_replaces_unsupported = L’entrée « { $key } » est chargée, mais son `replaces` est ignoré. Seules les tables et les actions peuvent en remplacer d’autres.
pack_bad_dice = « { $text } » ne désigne pas des dés à lancer. Écrivez-les comme d100, 2d6+1, d66 ou 1d6;1d6, avec 10 dés au plus.
pack_bad_digits = La ligne { $number } ne correspond pas aux dés. Donnez une face ou une plage par dé, comme 1;3-6 pour 1d6;1d6.
pack_digits_overlap = Les lignes se chevauchent : à la ligne { $number }, il y a plus de plages que de résultats possibles.
pack_too_many_copies = Trop de lignes de ce fichier ont des résultats épars, comme 1-6;1. Scindez le fichier, ou mettez en dernier le dé à large plage.
pack_no_rollable_row = Aucune ligne ne peut sortir. Donnez une plage à l’une au moins.
pack_weights_out_of_range = La somme des poids doit être entre 1 et { $limit }.
pack_weight_count = `weights` demande un nombre par ligne. Nombres : { $count }. Lignes : { $needed }.
pack_uneven_rows = { $count } lignes ne peuvent se partager également un { $dice }. Commencez chaque ligne par sa plage.
pack_wrong_row_count = La liste a { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}, et il en faut { $needed }.
pack_row_count_out_of_range = La table a { $count } lignes, et il en faut de 1 à { $limit }.
pack_too_many_columns = La table a plus de { $limit } colonnes.
pack_row_needs_range = Il faut une plage à la ligne { $number }, comme « 1-20: texte », car les autres en ont une.
pack_cell_not_a_range = La ligne { $number } a « { $found } » à la place de sa plage. Écrivez une plage comme 1-20, ou -- pour une ligne qui ne sort jamais.
pack_range_is_date = « { $found } » est une date, là où il faut une plage. Un tableur change les plages en dates si leur colonne n’est pas au format texte : réglez-le et retapez-les. Si c’est bien une date, intitulez sa colonne Result.
pack_range_backwards = La plage { $first }-{ $last } est à l’envers.
pack_name_the_dice = Si la table est pour d’autres dés, nommez-les, comme d120 : au-dessus des plages, ou dans `dice` ou `formula`.
pack_range_outside = La plage { $first }-{ $last } sort des résultats { $lowest }-{ $highest }. { pack_name_the_dice }
pack_gap = Il y a un trou avant cette ligne : aucune n’a { $roll }.
pack_gap_at_end = Il y a un trou à la fin : aucune ligne n’a { $roll }. { pack_name_the_dice }
pack_overlap = Cette ligne chevauche la précédente à { $roll }.
pack_row_empty = Cette ligne n’a pas de texte.
pack_row_too_long = Cette ligne dépasse { $limit } caractères.
pack_too_many_wordings = Cette ligne a plus de { $limit } formulations.
pack_too_many_wording_lists = `wordings` a plus de listes que la carte n’a de caractéristiques.
pack_unknown_denizen_row = La ligne { $number } est censée avoir un habitant, mais elle n’existe pas.
pack_ability_count = L’atout a { $count } capacités, et il en faut de 1 à 3.
pack_too_many_modes = L’atout a { $count } modes, et la limite est de { $limit }.
pack_unknown_starting_ability = L’atout commence avec la capacité { $number }, qu’il n’a pas.
pack_too_many_clauses = La capacité a { $count } clauses dans une liste, et la limite est de { $limit }.
pack_clause_too_long = La capacité a une clause de plus de { $limit } caractères.
pack_when_too_long = La capacité a un `when` de plus de { $limit } caractères.
pack_unknown_word = « { $word } » n’est pas compris à cet endroit.
pack_note_header = La ligne « { $line } » a été lue comme un en-tête, et non un résultat. Si c’en est un, mettez un en-tête au-dessus.
pack_note_no_header = La ligne « { $line } » a été lue comme un résultat. Si c’est un en-tête, commencez-la par Result.
pack_note_weights = Le nombre de chaque ligne a été lu comme son poids : un 2 sort deux fois plus qu’un 1. S’il fait partie du texte, numérotez les lignes.
pack_note_not_weights = Toutes les lignes ont la même chance, et la colonne « { $column } » a été lue comme du texte. Pour qu’elle fixe les chances, intitulez-la Weight et donnez un nombre à chaque ligne.
pack_note_digits = Les dés sont lus comme des chiffres, sans addition : sur un d66, un 3 et un 6 font 36.
pack_note_inferred_dice = Aucun dé n’est nommé : { $dice } a été déduit des plages.
pack_note_never_rolled = { $count ->
    [one] La ligne « { $first } » n’a aucun résultat sur ces dés, et ne sort jamais.
   *[other] { $count } lignes n’ont aucun résultat sur ces dés, et ne sortent jamais. La première est « { $first } ».
}
pack_note_shortened = Le nom a été réduit à { $limit } caractères.
pack_roll_again = Relancez.
pack_limit_exceeded = { $cause } Un pack peut avoir { $tables } tables et { $rows } lignes.
pack_over_limit = Le fichier a { $count } { $counted ->
    [theme] thèmes
    [domain] domaines
    [table] tables
    [move] actions
    [asset] atouts
    [foe] ennemis
    [site] sites
    [rarity] raretés
    [bytes] octets
    [lines] lignes de texte
    [braces] paires d’accolades
    [links] renvois
    [string] octets dans un texte
    [sections] sections et listes
    [tokens] mots, signes et espaces
    [denizens] habitants sur une carte
    [abilities] capacités sur un atout
    [faults] entrées fautives
    [replacements] remplacements
   *[rows] lignes de table
}, et la limite est de { $limit }.
pack_entry_taken = Le pack « { $pack } » l’a déjà. Retirez ce pack, ou renommez cette entrée.
pack_server_bytes = Avec ce fichier, les packs du serveur dépasseraient leur limite de 8 Mio au total.
pack_server_entries = Avec ce fichier, les packs du serveur dépasseraient leur limite de { $limit } tables et autres entrées au total.
pack_server_rows = Avec ce fichier, les packs du serveur dépasseraient leur limite de { $limit } lignes au total.
pack_added_title = Contenu maison ajouté
pack_replaced_title = Contenu maison remplacé
pack_count = { $count } { $kind ->
    [theme] { $count ->
        [one] thème
       *[other] thèmes
    }
    [domain] { $count ->
        [one] domaine
       *[other] domaines
    }
    [table] { $count ->
        [one] table
       *[other] tables
    }
    [move] { $count ->
        [one] action
       *[other] actions
    }
    [asset] { $count ->
        [one] atout
       *[other] atouts
    }
    [foe] { $count ->
        [one] ennemi
       *[other] ennemis
    }
    [site] { $count ->
        [one] site
       *[other] sites
    }
   *[rarity] { $count ->
        [one] rareté
       *[other] raretés
    }
}
pack_summary = { $counts }{ $withheld ->
    [0] {""}
   *[other] {" "}({ $withheld } de moins pour licence non commerciale)
}{ $faulty ->
    [0] {""}
   *[other] {" "}({ $faulty } de moins pour cause d’erreur)
}
pack_unreadable = Ce pack n’est plus lisible. Ajoutez de nouveau son fichier pour savoir pourquoi.
