content_roll_twice = Tira dos veces; se aplican ambas.
content_feature_unusual = Algo que no debería estar aquí
content_feature_new_theme = El ambiente del lugar empieza a cambiar
content_feature_new_domain = El camino se abre a un terreno distinto
content_feature_repeated = { $feature }. Novedad: { $detail }
content_aspect_and_focus = { $aspect } + { $focus }
content_partial_die = d{ $sides } (desde { $least })
content_theme_features = Impresiones del tema
content_theme_dangers = Peligros del tema
content_domain_features = Impresiones del dominio
content_domain_dangers = Peligros del dominio
content_site_name_places = Nombre de lugar: Lugar
content_homebrew = contenido casero
content_kind = { $kind ->
    [theme] tema
    [domain] dominio
    [table] tabla
    [move] movimiento
    [asset] recurso
    [foe] enemigo
    [site] lugar
   *[rarity] rareza
}
content_kind_in_pack = { content_kind } de { $pack }
content_asset_companion = Compañero
content_asset_path = Senda
content_asset_combat_talent = Talento de combate
content_asset_ritual = Ritual
content_set_aspect_focus = Aspecto + Foco
content_set_action_theme = Acción + Tema
content_set_character = Personaje
content_set_settlement = Asentamiento
content_set_threat = Amenaza
content_set_trap = Trampa: Suceso + Componente
content_set_combat_event = Suceso de combate: Método + Blanco
content_set_site_name = Nombre de lugar
content_set_monstrosity = Monstruosidad
content_caption = { $caption ->
    [name] Nombre
    [role] Papel
    [goal] Meta
    [descriptor] Rasgo
    [trouble] Problema
    [place] Paraje
    [kind] Tipo
    [aim] Si nadie la frena
   *[sign] Primera señal
}
content_captioned = { $result } ({ $caption ->
    [name] nombre
    [role] papel
    [goal] meta
    [descriptor] rasgo
    [trouble] problema
    [place] paraje
    [kind] tipo
    [aim] si nadie la frena
   *[sign] primera señal
})
