help_credit = Ironsworn e Ironsworn: Delve son obra de Shawn Tomkin (<https://ironswornrpg.com>), y se usan bajo CC BY 4.0 (<https://creativecommons.org/licenses/by/4.0/>). El texto oficial procede de Datasworn. Este bot no es oficial.
help_topic_site = El lugar
help_topic_party = El grupo
help_topic_moves = Movimientos y contadores
help_topic_story = La historia
help_topic_reference = Oráculos y consulta
help_welcome_title = Ironsworn: Delve
help_welcome =
    Un juego narrativo sobre adentrarse en lugares peligrosos, a solas o con amigos. Tú eliges qué hace tu héroe, y el bot tira los dados.
    ¿Primera vez? Pulsa **Empezar a jugar** o escribe { $start }. Una exploración rápida te da un héroe y te enseña jugando.
help_any_time_title = En cualquier momento
help_any_time =
    { $status } muestra la situación.
    { $undo } deshace un error.
    { $rules } explica un término o movimiento.
    { $oracle } da una idea.
help_veteran_title = Si ya conoces el juego
help_veteran = { $discover } entra sin más en un lugar, y { $create } crea una ficha.
help_topics_below = Cada apartado de abajo enumera sus comandos.
help_about_title = Créditos y privacidad
help_page = Página { $page } de { $pages }
help_other_topic = Otro apartado
help_overview = Resumen
help_official_text = El texto oficial de Ironsworn y Delve.
help_built_in_text = El texto integrado, con movimientos adaptados de los libros. El operador puede añadir el de los libros con `delvebot content install`.
help_stored =
    Los lugares, las fichas, el diario y las últimas 50 acciones de cada partida, con los id y nombres de Discord de sus jugadores, y el contenido casero de este servidor. El bot no lee mensajes. { $forget_me } y { $forget_game } borran para siempre.
    Una partida también se borra { $days } días después de que Discord avise al bot de que su canal se eliminó o de que el bot salió del servidor. Discord nunca avisa en un MD, un servidor que no añadió el bot o un canal que el bot no ve: esas partidas quedan hasta que se use allí { $forget_game }.
help_stored_title = Qué se guarda
help_text_title = Texto en uso
