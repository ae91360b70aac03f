refusal_waiting = Eso debe esperar a que se resuelva esto.
refusal_waiting_for_leader = { refusal_waiting } Si { $name } no está, puede resolverlo el líder.
refusal_waiting_as_leader = { refusal_waiting } Si { $name } no está, puedes resolverlo tú, como líder.
refusal_not_your_choice = Esto lo decide **{ $name }**. { $leader_may ->
    [true] Si no está, toma el mando y decide en su lugar.
   *[false] No te impide seguir.
}
refusal_not_your_choice_title = No lo decides tú
refusal_unknown_card = No hay ningún { card_kind_word } llamado { $typed }. Prueba con { $known }.
refusal_unknown_card_title = No existe ese { card_kind_word }
listing_word = { $listing ->
    [lore] una entrada
    [site] un lugar
    [table] una tabla
    [topic] un apartado
    [pack] un paquete
    [track] un contador
    [character] un personaje
    [threat] una amenaza
    [asset] un recurso
   *[bond] un vínculo
}
refusal_name_taken = Ya hay aquí { listing_word } con el nombre **{ $name }**. Elige otro.
refusal_correct_by_hand = Corrige el resultado a mano, o acuerden deshacer con `/undo` todo lo posterior, empezando por lo último.
refusal_built_on = Lo que **{ $name }** hizo después depende de esa tirada. { refusal_correct_by_hand }
refusal_unrepeatable = La partida o su texto se ha sustituido desde esa tirada, así que no puede rehacerse igual. { refusal_correct_by_hand }
stale_status_follows = Esta es la situación.
stale_no_site = No hay un lugar activo: `/discover-site` entra en uno.
stale_title = Ese botón ha caducado
limit_amount = { $most } { $limit ->
    [lore] entradas de compendio
    [threats] amenazas
    [sites] lugares
    [characters] personajes por partida
    [waiting_characters] fichas de jugadores que aún no han jugado aquí
    [tracks] contadores abiertos
    [assets] recursos por ficha
    [choices] decisiones pendientes por jugador
    [effects] efectos a la vez
    [debts] deudas por jugador
    [packs] paquetes caseros
   *[players] jugadores
}
limit_advice = { $limit ->
    [lore] Haz sitio con `/lore remove`.
    [threats] Haz sitio con `/threat end`.
    [sites] Haz sitio con `/site delete`.
    [characters] Haz sitio con `/character delete` o `/party remove:`.
    [waiting_characters] Deja que hagan antes un movimiento, o usa `/party remove:`.
    [tracks] Haz sitio con `/track end`.
    [assets] Haz sitio con `/asset remove`.
    [choices] Resuelve algunas: `/party` lleva a ellas.
    [effects] Jugando no se llega a tantos. `/undo` o `/import` pueden sustituir esta partida.
    [debts] Paga algunas, o descártalas.
    [packs] Haz sitio con `/homebrew remove`.
   *[players] Haz sitio con `/party remove:`, o empieza otra partida en un hilo.
}
refusal_limit_title = Se alcanzó el límite
refusal_limit = El límite es de { limit_amount }. { limit_advice }
refusal_unlisted = No se pudo identificar { listing_word } con { $typed }.
refusal_pick_from_list = Escribe parte de un nombre y elige de la lista.
refusal_pick_from_built_in = { refusal_pick_from_list } Habrá más cuando el operador del bot instale el texto oficial.
refusal_pick_character = La lista contiene tus personajes de otros canales.
refusal_unlisted_title = No hay { listing_word } así
refusal_show_list = Ver la lista
refusal_missing_options_title = Falta algo
refusal_missing_options = Inténtalo de nuevo, indicando { $options }.
refusal_list_sites = Ver los lugares
refusal_rule_is_off = **{ $rule }** es una regla opcional, desactivada en esta partida. `/settings` la activa.
refusal_not_leader_title = Esta tirada es del líder
refusal_not_leader = **{ $name }** guía al grupo. Cualquiera puede tomar el mando.
refusal_waiting_title = Hay una decisión pendiente
refusal_answer_gone_title = Eso ya no es posible
refusal_answer_gone = Las cosas han cambiado desde que se ofreció. Esto es lo que queda.
refusal_not_your_button_title = Ese botón no es tuyo
refusal_not_your_button = Solo **{ $name }** puede usarlo.
refusal_not_your_momentum_title = No puedes gastarlo tú
refusal_not_your_momentum = Solo **{ $name }** puede quemar su impulso o usar una habilidad en su tirada. Como líder, puedes dejar el resultado así.
refusal_rule_is_off_title = Esa regla está desactivada
refusal_same_card_title = Es la misma carta dos veces
refusal_same_card = El segundo tema o dominio debe ser distinto del primero, que es { $name }.
refusal_nothing_to_map_title = Aún no hay mapa
refusal_nothing_to_map = Entra en un lugar con `/discover-site`. Su mapa crece mientras exploras.
refusal_already_there_title = Ya estás ahí
refusal_already_there = **{ $name }** es el lugar activo. Para uno nuevo, da otro nombre.
refusal_name_taken_title = Ese nombre ya se usa
refusal_already_found_title = Ya se halló el objetivo
refusal_already_found = Sal con `/escape-depths` o `/site leave`. Si vuelves, `/site edit objective:` le da otro.
refusal_nothing_to_undo_title = Nada que deshacer
refusal_nothing_to_undo = No consta ninguna acción anterior. Se deshacen 50 como máximo, sin tocar las notas ni los mensajes de otros jugadores.
refusal_nothing_to_redo_title = Nada que rehacer
refusal_nothing_to_redo = `/redo` repone lo que quitó `/undo`, mientras no haya otra acción.
refusal_settled_title = Esa acción ya es firme
refusal_settled = Es anterior a las últimas cinco acciones. Solo { $name }, o alguien con Gestionar mensajes, puede deshacerla ya.
refusal_removes_sheet_title = Eso eliminaría un personaje
refusal_removes_sheet = Solo { $name }, o alguien con Gestionar mensajes, puede hacerle eso a su ficha.
refusal_removes_words_title = Son palabras de otro jugador
refusal_removes_words = Solo { $name }, o alguien con Gestionar mensajes, puede quitarlas.
refusal_edits_unseated_words = Solo quien las escribió puede editarlas.
refusal_removes_unseated_words = Solo quien las escribió, o alguien con Gestionar mensajes, puede quitarlas.
refusal_needs_manage_messages_title = Hace falta Gestionar mensajes
refusal_needs_manage_messages = Afecta a otros jugadores. Pídeselo a alguien que tenga aquí el permiso Gestionar mensajes.
refusal_no_roll_title = No hay tirada que repetir
refusal_no_roll = No has tirado en las últimas 50 acciones de esta partida.
refusal_no_second_roll_title = No hay segunda tirada
refusal_no_second_roll = Tu último movimiento no pidió otra. Omite `second`.
refusal_rerolled_title = Una habilidad ya la repitió
refusal_rerolled = La elección de los dados repetidos dependía de la tirada original. Corrige el resultado a mano, o usa `/undo` y tira de nuevo con `dice`.
refusal_no_action_die_title = Esa tirada no tenía dado de acción
refusal_no_action_die = Una tirada de progreso solo tiene los dos dados de desafío.
refusal_built_on_title = El juego ha seguido
stale_other_game = Es de la partida que jugaba este hilo antes de que `/campaign` la cambiara, así que no se hizo nada.
stale_discovery = Desde que se publicó se ha descubierto un lugar.
stale_form = Ya enviaste ese formulario, o has seguido jugando desde que lo abriste.
stale_attempt = El grupo ya hizo su intento en esa zona.
stale_moment = Has hecho un movimiento desde que se publicó.
stale_last_action = Ha habido otra acción después. `/undo` deshace la última.
stale_choice = Esa decisión ya se tomó, o ha caducado.
stale_roll = Solo se puede cambiar tu última tirada.
stale_site = Ese lugar ya no existe.
stale_track = Ese contador se ha cerrado.
stale_threat = Esa amenaza ha terminado.
stale_asset = Ese recurso ya no está en la ficha.
stale_player = Ese jugador ha dejado la partida.
stale_text = Se ha quitado el paquete del que venía.
stale_file = Ese archivo ya no está en espera. Envíalo de nuevo.
stale_held = Ese comando ya se ejecutó, o lo ha sustituido otro posterior.
refusal_has_sheet = { $player } ya juega aquí con **{ $name }**. `/character give` o `/character delete` hace sitio.
refusal_blocked_title = Tienes la debilidad «{ debility_word }»
refusal_blocked = Con la debilidad «{ debility_word }» no puedes ganar { meter_word }. Cuando la historia lo permita, usa `/debility clear`.
refusal_ability_not_marked = La habilidad **{ $ability }** no está marcada. `/asset advance` la marca.
refusal_ability_not_ready = **{ $ability }** no está disponible, o no le queda salud.
refusal_ability_boasted = { $ability } depende de un equipo del que prescindiste por alarde. Lo recuperas al acabar el combate.
refusal_ability_used_in_fight = **{ $ability }** ya se usó en este combate.
refusal_ability_used = **{ $ability }** solo se puede usar una vez, y ya se usó.
refusal_ability_not_here = **{ $ability }** no se aplica a { $name } en esta situación, o con ese atributo.
refusal_read_assets = Leer tus recursos
refusal_too_few_failures = Hacen falta seis casillas llenas de fracasos.
refusal_no_track_title = No hay contadores abiertos
refusal_no_track_of_kind_title = No hay ningún { track_kind_word } abierto
refusal_no_track = Inicia uno con `/track create`. Para una tirada de progreso de un contador en papel, da a `/move` la opción `progress`.
refusal_which_ability_to_mark = Indica la opción `mark`.
refusal_no_own_sheet_title = No tienes ficha aquí
refusal_no_own_sheet = Crea una con `/character create`, o copia una con `/character bring`.
refusal_no_sheet_title = Sin ficha
refusal_no_sheet = Ese jugador no tiene ficha en esta partida. `/party` muestra quién tiene.
refusal_not_in_party_title = No está en el grupo
refusal_not_in_party = Ese jugador no está en esta partida. `/party` muestra quién está.
refusal_has_sheet_title = Un personaje por jugador
refusal_already_marked_title = Ya está marcada
refusal_already_marked = Ya tienes la debilidad «{ debility_word }», y solo se marca una vez.
refusal_not_marked_title = No está marcada
refusal_not_marked = No tienes la debilidad «{ debility_word }».
refusal_above_maximum_title = Supera su máximo
refusal_above_maximum = Ahora mismo ese medidor llega hasta { $most }.
refusal_too_little_experience_title = Falta experiencia
refusal_too_little_experience = Tienes { $xp } para gastar.
refusal_too_few_failures_title = Poco de lo que aprender
refusal_unusable_ability_title = Esa habilidad no se puede usar
refusal_which_ability_title = ¿Qué habilidad?
refusal_which_ability = Indica su número, como en «{ $name } 1».
refusal_which_companion_title = ¿Qué compañero?
refusal_which_companion = Indica la opción `companion`.
refusal_unknown_asset_title = No existe ese recurso
refusal_unknown_asset = Ninguna carta se llama { $typed }.
refusal_nothing_to_learn_title = Ya está marcada
refusal_nothing_to_learn = **{ $name }** ya tiene esa habilidad.
refusal_no_bond_counts_title = Aquí no cuenta un vínculo
refusal_no_bond_counts = Un vínculo no suma nada a { $name }.
refusal_named_bonds_title = Esos vínculos tienen nombre
refusal_named_bonds = Tus marcas incluyen vínculos con nombre: { $count }. `/bond remove` borra uno.
refusal_no_companion_title = Eso no es un compañero
refusal_no_companion = **{ $name }** no tiene una salud que esto pueda cambiar.
refusal_no_rarity_title = No tienes ninguna rareza
refusal_no_rarity = Añade una a un recurso con `/asset edit rarity:`.
refusal_rarity_title = No puedes tomar esa rareza
refusal_rarity_needs_asset = **{ $rarity }** potencia { $asset }, que no está en tu ficha. Toma antes ese recurso.
refusal_has_rarity = { $asset } ya tiene una rareza: **{ $rarity }**. `/asset edit rarity:none` la quita.
refusal_no_supply_title = Los fardos están vacíos
refusal_no_supply = Comprobar tu equipo requiere 1 o más de suministros, y el grupo tiene 0.
refusal_aid_self_title = Solo puedes ayudar a otros
refusal_aid_self = Indica otro jugador con `/aid-ally ally:`, o usa Crear una ventaja con `/move`.
refusal_nobody_to_aid_title = Nadie a quien ayudar
refusal_nobody_to_aid = Nadie más ha jugado aquí aún. Indica a alguien con `/aid-ally ally:`, o usa Crear una ventaja para ti.
refusal_already_aided_title = Ya ayudaste en esta tirada
refusal_already_aided = Cada cual ayuda una vez por tirada. Podrás ayudar de nuevo a **{ $name }** cuando haya tirado.
refusal_which_track_title = ¿Cuál?
refusal_which_track = Hay varios abiertos. Indica la opción `track`.
refusal_vow_shared_title = Ya es tu juramento
refusal_vow_shared = Compartes su experiencia, y el costo de romperlo.
refusal_no_threat_title = No hay amenazas activas
refusal_no_threat = Inicia una con `/threat create`.
refusal_which_threat_title = ¿Qué amenaza?
refusal_which_threat = Hay varias activas. Elige una.
refusal_threat_has_won_title = Su inminencia está al máximo
refusal_threat_has_won = **{ $name }** ha vencido. Toca Romper tu juramento, o usar `/threat end`.
refusal_no_initiative_title = No tienes la iniciativa
refusal_no_initiative = Golpear la requiere. Usa Contratacar, o Cambiar las tornas. Si te la dio un recurso, usa `/track edit initiative:true`.
refusal_quest_rank_title = Esa misión no vale tu vida
refusal_quest_rank = La misión que sigue a Afrontar la muerte o Afrontar la desolación debe ser formidable o extrema.
refusal_tide_turned_title = Ya cambiaste las tornas
refusal_tide_turned = Cada personaje puede hacerlo una vez por combate, haya los enemigos que haya.
refusal_no_countdown_title = Ese contador no tiene cuenta atrás
refusal_no_countdown = Solo la tiene un desafío de escena. `/track create kind:scene` inicia uno.
refusal_no_pack_title = Eso no puede ser una banda
refusal_pack_rank = Cada miembro de una banda es problemático o peligroso. A un enemigo mayor dale su propio contador.
refusal_no_new_pack = Una banda se forma una vez, al empezar su combate: usa `pack` al Entrar en liza con un enemigo nuevo. `/track edit` cambia el rango de un combate en curso.
refusal_ask_own_card = No, es una carta mía
refusal_ask_did_you_mean = ¿Quisiste decir una de estas?
refusal_ask_which_track = Hay varios abiertos. Elige uno.
refusal_ask_lead_and_roll = Guiar y tirar
misuse_dice =
    { $why } No se tiró nada.
    Escríbelos como números en el orden en que se tiran: el dado de acción, los dos de desafío y luego cada d100, como en `4 3 9 22`.
misuse_unfit_post = El bot no puede guardarlo: { $cause }.
misuse_unknown_command = No existe el comando { $typed }. `/help` los enumera todos.
misuse_misspelt_command = No existe el comando { $typed }. ¿Quisiste decir { $near }?
misuse_dice_not_a_number = { $typed } no es una cara de un dado.
misuse_dice_too_many = Se pueden escribir como máximo { $most } dados a la vez.
misuse_dice_impossible = El dado número { $position } es un d{ $sides }, y no puede dar { $face }.
misuse_unknown_move = No se pudo identificar un movimiento con { $typed }. Escribe parte de su nombre y elige de la lista.
misuse_unknown_option = No existe la opción { $typed }.
misuse_missing_option = Falta la opción `{ $option }`.
misuse_nothing_given = Indica al menos una opción que cambiar.
misuse_too_long = `{ $option }` tiene { $length } caracteres, y el límite es { $most }.
misuse_invalid = `{ $option }` debe ser { $expected }, no { $typed }.
misuse_which_table_title = ¿Qué tabla?
misuse_which_table = No se tiró nada para { $typed }. Los botones tiran los dados del bot.
misuse_more_tables = Estas son las más probables de { $count }. Escribe más del nombre para ver otra.
misuse_dice_title = Esos dados no son posibles
misuse_not_your_post_title = Ese mensaje no es tuyo
misuse_not_your_post = Cada jugador añade sus propias palabras, para poder borrarlas también.
misuse_unfit_post_title = Ese mensaje no se puede guardar
misuse_general_title = Así no se puede hacer
misuse_foreign_button_title = Ese botón no se reconoce
misuse_foreign_button = No es de esta versión del bot. Nada ha cambiado.
expects_text = un texto de hasta { $most } caracteres
expects_number = un número entero de { $least } a { $most }
expects_flag = `true` o `false`
expects_player = un jugador
expects_file = un archivo
expects_lookup = un nombre, con autocompletado
failure_partly_forgotten = Se te ha borrado de { $erased ->
    [one] { $erased } partida
   *[other] { $erased } partidas
}. En { $unfinished ->
    [one] { $unfinished } partida
   *[other] { $unfinished } partidas
} más no se pudieron leer o cambiar los datos, y quizá queden algunos tuyos. Inténtalo más tarde, o avisa al operador del bot, cuyo registro indica los canales.
failure_partly_forgotten_title = Borrado parcial
failure_title = Algo salió mal
failure_text = { $cause } Nada ha cambiado. Inténtalo de nuevo y, si sigue igual, da esta referencia al operador del bot: `{ $reference }`
failure_busy_title = El bot está ocupado
failure_busy = Nada ha cambiado. Inténtalo en un momento.
failure_done_late_title = Hecho
failure_done_late = Tardó un poco. Aquí va el resultado.
failure_already_counted_title = Eso ya se contó
failure_already_counted = Discord lo entregó dos veces, y cuenta una.
failure_bad_file_title = Ese archivo no se puede usar
failure_bad_file = { $name }: { $fault } Nada ha cambiado.
failure_over_limit = hay más de { limit_amount }
failure_cause_disk_full = El disco del bot está lleno.
failure_cause_disk = El bot no puede escribir en su disco, o leerlo.
failure_cause_read_only = El bot no puede escribir en su base de datos.
failure_cause_unreadable = Los datos de esta partida no se pueden leer, y se han dejado como están.
failure_cause_newer = Una versión más reciente del bot guardó esta partida.
failure_cause_bug = La culpa es del bot, no tuya.
refusal_form_text_attached = Está en el archivo adjunto.
refusal_form_text_title = Lo que escribiste
