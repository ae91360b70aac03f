cmd_start = Empieza aquí: una exploración rápida que enseña el juego, o una nueva campaña
start_playing = Empezar a jugar
start_title = Ironsworn: Delve
start_title_again = ¿Y ahora?
start_what_it_is = Haces un juramento, y vas a un lugar peligroso para cumplirlo. El bot tira los dados y conoce las reglas.
start_quick_delve = Exploración rápida
start_quick_delve_is = **Exploración rápida:** un héroe ya hecho y una aventura corta. No hay que leer nada antes.
start_campaign = Nueva campaña
start_campaign_is = **Nueva campaña:** crea tu mundo, tus personajes y tu primer juramento.
start_adds_to_the_game = Ambas se suman a esta partida, sin sustituir nada.
quick_take_a_hero = Tomar un héroe ya hecho
quick_heroes_title = ¿Quién eres?
quick_hero = **{ $name }**, { $approach ->
    [edge] veloz
    [heart] valiente
    [shadow] sutil
    [wits] sagaz
   *[iron] fuerte
}. { $line }
quick_heroes_note = Cualquiera sirve. Tus amigos podrán unirse cuando llegues al lugar.
quick_hero_title = Eres { $name }
quick_hero_stat = { approach_word } { $value }
quick_join = Unirse
quick_join_question = ¿Entra { $name } en { $site }, y comparte el juramento?
quick_join_as = Unirse como { $name }
quick_joined_title = El grupo crece
quick_joined = { $name } se une a la exploración y comparte el juramento.
quick_hook_vow = ¿Lo juras? **{ $vow }.**
quick_hook_sets_aside = Si entras, se aplaza { $name }. Podrás volver más tarde.
quick_hook_accept = Jurarlo y entrar
quick_hook_another = Otro lugar
quick_hook_choose = Elegir un lugar…
quick_begun_title = Entras en { $name }
quick_begun = Elige cómo cruzas la próxima zona. Cruzar zonas llena las casillas de abajo, hasta que puedas hallar tu objetivo. El primer botón siempre es buena opción.
quick_vow = Tu juramento: **{ $vow }**
quick_denizens = Aquí viven: { $denizens }
quick_milestone = **Hito:** { $milestone ->
    [halfway] ya estás muy adentro
    [found] lo has hallado
   *[out] has salido
}. Tu juramento lleva { $boxes } de 10 casillas.
quick_guardian = { $name } te cierra el camino de vuelta.
quick_swear_quest = Jurar la misión que exige
quick_quest_name = Pagar a la oscuridad por dejarme ir
quick_closing_title = { $ending ->
    [escaped] Logras dejar atrás { $name }
    [gave_up] Abandonas { $name }
    [died] Mueres en { $name }
    [lost] Te pierdes en { $name }
   *[left] Dejas { $name }
}
quick_closing_counts = { $areas ->
    [one] 1 zona cruzada
   *[other] { $areas } zonas cruzadas
} · { $dangers ->
    [one] 1 peligro
   *[other] { $dangers } peligros
} · { $fights ->
    [one] 1 combate
   *[other] { $fights } combates
}
quick_closing_vow = Tu juramento: **{ $name }**. Queda una tirada para saber si de verdad está hecho: Cumplir tu juramento.
quick_closing_vow_open = El juramento sigue sin cumplir, con { $boxes } de 10 casillas: **{ $name }.**
quick_keep_playing = Seguir jugando
quick_keep_playing_is = Seguir jugando ofrece otra aventura o una campaña.
