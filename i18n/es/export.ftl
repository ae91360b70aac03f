export_danger = Peligro
export_opportunity = Oportunidad
export_oracle = El oráculo
export_objective_found = El objetivo, hallado
export_back_in_unknown_site = De nuevo en las profundidades
export_back_in_site = De nuevo en { $name }
export_vow_ended = El fin de un juramento: { $name }
export_fight = Un combate: { $name }
export_after_fight = Tras el combate
export_scene = Un desafío de escena: { $name }
export_returned = El regreso: { $name }
export_afterwards = Después
export_named_sojourn = Una estancia: { $name }
export_sojourn = Una estancia
export_named_journey = Un viaje: { $name }
export_journey = Un viaje
export_beginning = Cómo empezó
export_answer = **{ journal_oracle_answer }.** *({ odds_word })*
export_delved_again = { $who } hizo aquí lo mismo *({ outcome_word })*.
export_party = Los aliados
export_tally = { $outcome ->
    [strong] { $count ->
        [one] un éxito total
       *[other] { $count } éxitos totales
    }
    [weak] { $count ->
        [one] un éxito parcial
       *[other] { $count } éxitos parciales
    }
   *[miss] { $count ->
        [one] un fallo
       *[other] { $count } fallos
    }
}
export_who = { $who }
export_run_fighting = { export_who } { $trend ->
    [well] { $people ->
        [one] llevó
       *[other] llevaron
    } la mejor parte en la lucha
    [badly] { $people ->
        [one] llevó
       *[other] llevaron
    } la peor parte en la lucha
   *[mixed] { $people ->
        [one] devolvió
       *[other] devolvieron
    } golpe por golpe
} *({ $tally })*.
export_run_travelling = { export_who } { $trend ->
    [well] { $people ->
        [one] dejó
       *[other] dejaron
    } atrás las leguas
    [badly] { $people ->
        [one] sufrió
       *[other] sufrieron
    } un revés tras otro en el camino
   *[mixed] { $people ->
        [one] siguió
       *[other] siguieron
    } viaje a duras penas
} *({ $tally })*.
export_run_other = { export_who } { $people ->
    [one] afrontó
   *[other] afrontaron
} una prueba tras otra, { $trend ->
    [well] con buena fortuna
    [badly] con mala fortuna
   *[mixed] con suerte desigual
} *({ $moves }: { $tally })*.
export_run_attempts = { export_who } { $people ->
    [one] buscó
   *[other] buscaron
} más de una vez por dónde seguir *({ $tally })*.
export_area = «{ $area }»
export_run_areas = { export_who } { $people ->
    [one] llegó
   *[other] llegaron
} aquí pasando por { $areas } *({ $tally })*.
export_run_many_areas = { export_who } { $people ->
    [one] llegó
   *[other] llegaron
} aquí pasando por otras { $count } zonas *({ $tally })*.
export_run_milestones = Un hito siguió a otro en el juramento **{ $name }**.
export_default_title = Un diario de exploraciones
export_credit = Escrito por delvebot. { help_credit }
export_cast = Los personajes
export_truths = Las verdades de este mundo
export_status = La situación
export_played_by = personaje de { $player }
export_lost = cayó el { $date }
export_site_caption = { $nature }, rango { rank_word }
export_track_caption = { track_kind_word } { rank_word }
export_threat_caption = amenaza
export_menace = inminencia { $menace } de 10
export_stats = Filo { $edge }, corazón { $heart }, hierro { $iron }, sombra { $shadow }, mente { $wits }
export_meters = Impulso { $momentum }, salud { $health }, entereza { $spirit }, suministros { $supply }, experiencia { $xp }
export_bonds = Vínculos: { $names }
export_assets = Recursos: { $names }
export_gear = Equipo: { $gear }
export_empty = Aún no ha pasado nada.
transfer_contents = { $sites ->
    [one] { $sites } lugar
   *[other] { $sites } lugares
}, { $characters ->
    [one] { $characters } personaje
   *[other] { $characters } personajes
} y { $entries ->
    [one] { $entries } entrada de diario
   *[other] { $entries } entradas de diario
}
transfer_story_too_long = Este diario es demasiado largo para un solo relato. En `/export format:json` cabe más.
transfer_forgot_player = Se te ha borrado de { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}. Si vuelves a jugar, empiezas de cero.
transfer_too_large_title = El archivo sería demasiado grande
transfer_too_large = Aquí el límite es de { $kib } KiB. La partida está intacta, y el operador del bot puede hacer una copia.
transfer_unreadable_title = El archivo no podría volver a importarse
transfer_unreadable = Por eso no se escribió. { $why } La partida está intacta, y el operador del bot puede hacer una copia.
transfer_markdown_hint = Se abre en Obsidian, o en cualquier editor de texto.
transfer_json_hint = `/import` lo acepta, en cualquier canal y cualquier delvebot.
transfer_exported = Contiene { $contents }. { $hint }
transfer_exported_title = Exportación
transfer_import_question = El archivo contiene { $contents }. Sustituye todo lo que hay aquí: lugares, personajes y diario. `/undo` puede recuperarlos.
transfer_import_question_title = ¿Sustituir esta partida?
transfer_import_confirm = Sí, sustituirla
transfer_imported_title = Partida importada
transfer_imported = Tiene { $contents }.
transfer_terminal_characters = Algunos personajes se crearon en una terminal. Toma el tuyo con `/character bring`.
transfer_forget_player_question = Esto borra, en **todas** las partidas de este bot, tu nombre, tus personajes, tus atributos, tus palabras y toda mención tuya. Lo que hiciste queda en los diarios como obra de alguien. Los mensajes que ya están en Discord se quedan. No se puede deshacer.
transfer_forget_player_title = ¿Borrar tus datos?
transfer_forget_player_confirm = Sí, olvídame
transfer_forgot_player_title = Datos borrados
transfer_game_changed = La partida ha cambiado desde la pregunta, así que no se borró nada.
transfer_forget_game_title = ¿Borrar esta partida?
transfer_forget_game_question = Esto borra sus lugares, todos los personajes, su diario y su historial de acciones. No se puede deshacer: guarda antes una copia con `/export`.
transfer_forget_game_confirm = Sí, borrar la partida
transfer_forgot_game_title = Partida borrada
transfer_forgot_game = { $name } borró para siempre la partida de este canal. `/discover-site` inicia otra.
