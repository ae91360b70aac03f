denizen_card_very_common = muy común
denizen_card_common = común
denizen_card_uncommon = poco común
denizen_card_rare = raro
denizen_card_unforeseen = imprevisto
denizen_card_about = Sobre { $name }
denizen_card_title = Moradores
denizen_card_blank = *vacío*
denizen_card_hint = Los puestos vacíos se llenan jugando, o con /denizen set.
denizen_card_roll = Morador al azar
site_card_risk_word = { $risk ->
    [low] bajo
    [medium] medio
   *[high] alto
}
denizen_card_risk = El riesgo es { site_card_risk_word }: aquí un enemigo suele ser { $foes }.
site_card_nature = { $nature } · { progress_per_mark } por zona · riesgo { site_card_risk_word }
site_card_former = más atrás: { $cards }
site_card_active = Activo
site_card_completed = Completado
site_card_set_aside = Aplazado
site_card_objective = Objetivo: { $objective }
site_card_objective_found = Objetivo hallado: { $objective }
site_card_found = Objetivo hallado
site_card_map = Mapa
site_card_return = Volver: { $name }
site_card_return_hint = Tira dos dados de desafío. El menor borra otras tantas casillas de progreso.
site_card_change_words = Cambiar nombre u objetivo
site_card_change_cards = Cambiar tema o dominio
site_card_pick_cards = **{ $name }** es ahora: { $nature }. Conserva rango y progreso.
site_card_pick_card = { $card_kind ->
    [theme] Un nuevo tema…
   *[domain] Un nuevo dominio…
}
site_card_list_title = Lugares
site_card_list_empty = Esta partida aún no tiene lugares. Entra en uno con `/discover-site`.
site_card_list_hint = /site return vuelve a uno. Cada regreso borra algo de progreso.
site_card_delete_title = ¿Eliminar este lugar?
site_card_delete_hint = /undo puede recuperarlo.
site_card_delete_confirm = Sí, eliminarlo
site_card_cancelled_title = Cancelado
site_card_cancelled = Nada ha cambiado.
track_list_empty = No hay ninguno abierto. `/track create` inicia un juramento, un combate, un viaje o un desafío de escena.
track_list_entry = **{ $name }** · { track_kind_word } { rank_word }
track_list_title = Contadores
track_list_menu = Pasar a uno
track_list_past_vows = Juramentos cumplidos y rotos
track_list_open_tracks = Contadores abiertos
track_list_past_vow = { $date } · { $ending }
track_list_no_past_vows = Aún no ha terminado ningún juramento.
scene_countdown = cuenta atrás { $boxes }/4
scene_beside = Desafío de escena: { $name } · { boxes_count } de progreso
scene_time_is_up = **{ $name }**: la cuenta atrás está llena. Toca Resolver la escena.
scene_continue = Volver: { $name }
scene_face_danger_outside = Afrontar el peligro fuera de la escena
scene_roll_was_outside = No contarla para la escena
optional_failure = Contador de fracasos
optional_failure_help = Cada fallo se marca. Con seis casillas, `/failure learn` los vuelve experiencia.
optional_threats = Amenazas
optional_threats_help = `/threat create` opone una amenaza a un juramento. Con diez de inminencia, el juramento se pierde.
optional_rarities = Rarezas
optional_rarities_help = `/asset advance` compra una, y `/asset edit rarity:` añade una tuya. Al empuñarla, su dado sustituye al de acción.
optional_assets = Habilidades de recursos
optional_assets_help = Si se activa, el bot las aplica y ofrece los vínculos, así que no los sumes en `adds`.
optional_threads = Unir hilos nuevos
optional_threads_help = Cada nuevo hilo público de este canal juega también esta partida.
optional_tips = Consejos
optional_tips_help = Un resultado explica cada idea del juego la primera vez que surge.
optional_card_free = Peligros sin cartas
optional_card_free_help = Todo peligro se lee en una sola tabla, sin tema ni dominio.
optional_title = Reglas opcionales
optional_switch = { $rule }: { $to ->
    [on] activar
   *[off] desactivar
}
optional_setting = **{ $name }: { $is_on ->
    [true] sí
   *[false] no
}.** { $help }
threat_card_against = **{ $name }**, contra { $vow }
threat_card_menace = Inminencia { $track }
threat_list_empty = No hay ninguna activa. `/threat create` inicia una.
threat_list_title = Amenazas
threat_list_advance = Avanzar: { $name }
threat_list_menu = Avanzar una amenaza…
failure_list_you = Tú
failure_list_hint = Una marca por fallo, y dos en un movimiento de progreso. Puedes aprender con seis casillas llenas.
failure_list_title = Contadores de fracasos
thread_join = Unirse a la partida del canal
thread_invite = Este hilo es una partida aparte. `/campaign join` trae aquí la de { $channel }.
thread_welcome = Este hilo juega la partida de { $channel }. `/campaign leave` los separa.
thread_joined_title = Unido a la campaña
thread_joined = Este hilo juega ahora la partida de { $channel }. La suya se guarda, y `/campaign leave` la recupera.
thread_joined_in_private = **Este hilo es privado, pero el canal lo verá todo** desde ahora: fichas, tiradas y notas.
thread_left_title = Fuera de la campaña
thread_left = Este hilo vuelve a ser una partida aparte. Lo jugado en la de { $channel } se queda allí.
thread_whose_game = **Esta es la partida de { $channel },** a la que se unió este hilo. Para la del hilo, usa antes `/campaign leave`.
thread_erased_with_channel = Esa era la partida de { $channel }. Este hilo vuelve a ser una partida aparte.
thread_unavailable_title = Aquí no hay hilos
thread_unavailable = Solo los canales de un servidor de Discord tienen hilos. Nada ha cambiado.
thread_not_a_thread_title = Esto no es un hilo
thread_not_a_thread = Úsalo en un hilo de este canal. `/settings threads:True` une cada nuevo hilo público.
thread_joined_already_title = Ya está unido
thread_joined_already = Este hilo juega la partida de { $channel }. `/campaign leave` los separa.
thread_apart_already_title = Este hilo es una partida aparte
thread_apart_already = No se ha unido a la de su canal, así que no hay nada que dejar.
thread_needs_a_manager_title = Hace falta Gestionar mensajes
thread_needs_a_manager = Este hilo es privado, y el canal vería todo lo que se juegue en él. Pide a un moderador que lo una.
thread_channel_setting_title = Ese ajuste es del canal
thread_channel_setting = Este hilo es una partida aparte. Ajusta `threads` en { $channel }, o únete antes a su partida.
sheet_from_another_game = origen: otra partida
sheet_from = origen: { $place }
sheet_from_import = origen: la importación de esta partida
sheet_suggestion = { $origin }; salud { $health }, entereza { $spirit }, { $xp } PX
sheet_bonds = Vínculos { $ticks }
sheet_named_bonds = Vínculos { $ticks }: { $names }
sheet_unnamed_bonds = { $unnamed ->
    [one] { $unnamed } marca no tiene nombre.
   *[other] { $unnamed } marcas no tienen nombre.
}
sheet_momentum = { $value } (máx. { $most }, reinicio { $reset })
sheet_shared_supply = { $value } en común
sheet_vows = Juramentos: { $vows }
sheet_vow = **{ $name }** ({ rank_word }, { $boxes }/10)
sheet_failure = Fracasos { $track }
sheet_next_roll = En la próxima tirada: { $bonuses }
sheet_played_by = Personaje de { $name }
sheet_bonus_opportunity = +1 si aprovecha la oportunidad
sheet_bonus_camp = +1 al viajar
sheet_bonus_compelled = +1 a Reunir información ya
sheet_bonus_vow = +1 al jurar ({ $source })
sheet_bonus_amends = +1 al jurar arreglar las cosas
sheet_bonus_oath = una repetición al jurar
sheet_bonus_favour = una repetición al Forjar un vínculo
sheet_bonus_last_chance = debe lograr un éxito al jurar, o perecer
sheet_bonus_other = +1 ({ $source })
sheet_source_opportunity = oportunidad
sheet_source_objective = objetivo
sheet_source_advantage = ventaja
sheet_source_aid = ayuda de { $name }
sheet_source_camp = preparación
sheet_source_tide = cambio de tornas
sheet_source_compelled = Persuadir
sheet_source_quest = misión
sheet_source_amends = enmienda
sheet_source_vow = juramento
sheet_bonds_title = Vínculos
sheet_name_bond = Nombrar un vínculo
sheet_add_bond = Añadir un vínculo
party_card_title = El grupo
party_card_supply = Suministros **{ $supply }**/5
party_card_leader = Líder: { $name }
party_card_no_sheets = /character create crea una ficha. El papel sirve igual.
party_card_meters = Impulso { $momentum } · Salud { $health } · Entereza { $spirit }
party_card_on_paper = Ficha en papel
party_card_next_roll = Próxima tirada: { $bonuses }
party_card_has_choice = Tiene algo que elegir
party_card_has_debt = Tiene algo que pagar
party_card_choices = Decisiones pendientes
asset_card_renamed = { $name } ({ $card })
asset_card_rarity = rareza: { $name }
asset_card_more_reminders = Quizá se apliquen más ({ $more }): `/asset show`
asset_card_used = #{ $number } usada
asset_card_ability = #{ $number }: { $text }
asset_card_burden = una debilidad
asset_card_not_ready = **no disponible**
asset_card_not_installed = Su carta no está instalada aquí.
asset_card_list_empty = Aún ninguno. `/asset add` pone uno en la ficha.
asset_card_list_title = Recursos
asset_card_first_ability = ¿Con qué habilidad empiezas?
asset_card_reminder = Recuerda { $ability }
oracle_card_title = Preguntar al oráculo: { $is_match ->
    [true] { $yes ->
        [true] Sí, con doble
       *[false] No, con doble
    }
   *[false] { $yes ->
        [true] Sí
       *[false] No
    }
}
oracle_card_roll = { odds_label }: salió **{ $roll }**, y hacía falta { $needed } o más.
oracle_card_match = *La respuesta es extrema, o trae un giro.*
oracle_card_worse = { $result } *(empeóralo)*
oracle_card_credit = Tabla { $credit }
oracle_card_again = Tirar de nuevo
oracle_card_reveal = Revelar uno con las cartas del lugar
homebrew_card_table = - { $name }: { $dice }, { $count } filas, de { $first } a { $last }
homebrew_card_table_of_one = - { $name }: { $dice }, 1 fila, { $row }
homebrew_card_credit_with_authors = del paquete casero { $pack }, de { $authors }
homebrew_card_credit = del paquete casero { $pack }
homebrew_card_replaces = En este servidor sustituye a { $names }.
homebrew_card_missing_tables = Tira en { $names }, que aún no tiene ningún paquete de aquí. Hasta entonces, esas tiradas se omiten.
homebrew_card_available = El autocompletado ya lo ofrece, solo en este servidor.
homebrew_card_left_out = Omitido: { $fault }
homebrew_card_left_out_file = El archivo adjunto tiene la lista completa.
homebrew_card_sample = Tirada de muestra en { $name }, { $roll }: **{ $result }**
homebrew_card_removed = Se quitó **{ $name }**. Un lugar que use sus cartas sigue siendo jugable, con las tablas generales.
homebrew_card_removed_title = Contenido casero eliminado
homebrew_card_list_empty = Este servidor no tiene. `/homebrew add` acepta un archivo con una tabla o un paquete.
homebrew_card_list_title = Contenido casero
reference_rarity = Potencia { $asset }, por { $cost } de experiencia.
reference_rarity_of_unknown_asset = Potencia un recurso, por { $cost } de experiencia.
reference_footer = { $kind ->
    [move] Movimiento
    [theme] Tema
    [domain] Dominio
    [asset] Recurso
    [foe] Enemigo
    [site] Lugar
   *[rarity] Rareza
}, { $credit }
reference_credit_adapted = a partir de las reglas de Shawn Tomkin, CC BY 4.0
reference_credit_own = en palabras del bot
reference_credit_non_commercial = de Shawn Tomkin, CC BY-NC-SA 4.0
reference_credit_official = de Shawn Tomkin, CC BY 4.0
reference_share = Compartir con la mesa
reference_features = Impresiones
reference_dangers = Peligros
reference_manual_ability = { $is_partly_applied ->
    [true] El bot aplica una parte. El resto lo aplicas tú.
   *[false] Recuerda: esto lo aplicas tú.
}
reference_asset_meter = Tiene { $name }, hasta { $most }.
reference_foe_rank = **Rango:** { rank_word }
reference_foe_features = **Rasgos:** { $items }
reference_foe_drives = **Motivaciones:** { $items }
reference_foe_tactics = **Tácticas:** { $items }
