setup_reroll = Tirar otra vez
setup_write = Escribirlo yo
setup_skip = Omitir
setup_join = Unirse
setup_resume = Seguir preparando
setup_resume_for = Seguir preparando ({ $name })
setup_make_a_character = Crear un personaje
setup_step = Un paso de la preparación
setup_campaign_ready = Empieza la campaña
setup_character_ready = { $name } ya puede partir
setup_no_character = No se creó ninguna ficha
stale_setup = Esa pregunta ya se respondió.
setup_truths_title = Las verdades de tu mundo
setup_truths_intro = Once verdades hacen tuyas estas Tierras de Hierro. No cambian ningún número, y cada una sugiere una misión. Tíralas todas, o elígelas y escríbelas una a una.
setup_truth_line = **{ $topic }:** { $truth }
setup_no_truth = *sin decidir*
setup_truths_kept = /lore list las tiene completas.
setup_roll_truths = { $all ->
    [true] Tirar todas las verdades
   *[false] Tirar el resto
}
setup_choose_truths = Elegir una a una
setup_keep_truths = Aceptar estas verdades
setup_topics_menu = Leer o cambiar un apartado…
setup_quest_starter = Idea de misión: { $quest }
setup_answer_number = Respuesta { $number } de { $count }
setup_take_truth = Esto es verdad
setup_all_topics = Todos los apartados
setup_answers_menu = Leer otra respuesta…
setup_form_truth = ¿Qué es verdad en tu mundo?
setup_name_title = Tu personaje
setup_name = Eres de los Ironsworn, que juran por el hierro y arrostran el peligro por cumplir su palabra. ¿Te llamas **{ $name }**?
setup_take_name = Soy { $name }
setup_skip_character = Omitir: mi ficha es de papel
setup_form_name = El nombre de tu personaje
setup_stats_title = Los atributos de { $name }
setup_stats = Casi toda tirada suma un atributo. Un personaje nuevo tiene 3, 2, 2, 1 y 1, en cualquier orden.
setup_stat_line = **{ approach_label } { $value }** · { $approach ->
    [edge] rapidez, agilidad, puntería
    [heart] valor, lealtad, encanto
    [iron] fuerza, cuerpo a cuerpo
    [shadow] sigilo, mentiras, astucia
   *[wits] saber, buen ojo
}
setup_take_stats = Aceptar atributos
setup_stat_menu = Elige el atributo que vale { $value }…
setup_unusual_stats = Un personaje nuevo suele tener 3, 2, 2, 1 y 1, en cualquier orden. `/character edit` cambia un atributo.
setup_asset_title = Recurso { $number } de { $count }: { $name }
setup_asset_marks = Empiezas con una habilidad (●), y compras las otras (○) con experiencia.
setup_choose_asset = Elegir otro
setup_asset_menus = Elige una carta para leerla. Después la tomas.
setup_take_with_ability = Tomar { $name } con #{ $number }
setup_take_in_mode = Tomar { $name }: { $mode }
setup_bond_title = Vínculo { $number } de { $count }
setup_bond = Un vínculo es un lugar o una persona por la que volverías. Ayuda cuando tratas con ella.
setup_take_bond = Vínculo con { $name }
setup_home_text = Un asentamiento que es tu hogar. Su problema: { $trouble }
setup_person_text = { $role }. Su meta: { $goal }
setup_vow_title = Tu juramento de trasfondo
setup_vow = Lo juraste hace mucho, y puede llevar toda la campaña. No requiere tirada.
setup_vow_ranks = Un juramento extremo se llena con unos veinte hitos, y uno épico, con cuarenta.
setup_take_vow = Tomarlo como { rank_word }
setup_incident_title = El detonante
setup_incident_vow = Tu juramento: **{ $vow }**
setup_incident = Esto no puede esperar. Tú lo juras, y todos tus aliados lo comparten.
setup_swear = { $rolls ->
    [true] Jurarlo como { rank_word }: +corazón
   *[false] Tomarlo como { rank_word }
}
setup_ask_oracles = Pedir un detonante a los oráculos
setup_incident_menu = Otro rango, o los oráculos…
setup_form_problem = ¿Qué ha ido mal?
setup_unnamed_vow = Llegar hasta el final de este problema
setup_rolled_incident = Un mensajero ha venido de { $place } a pedir ayuda. Su problema: { $trouble }
setup_rolled_vow = Acabar con el problema de { $place }
