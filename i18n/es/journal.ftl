journal_move = { $made ->
    [face_danger] { $outcome ->
        [strong] { $who } salió adelante
        [weak] { $who } salió adelante, con un costo
       *[miss] A { $who } le fue mal
    }
    [secure_an_advantage] { $outcome ->
        [strong] { $who } tomó ventaja
        [weak] { $who } halló una breve ventaja
       *[miss] Lo que intentó { $who } no resultó
    }
    [aid_your_ally] { $outcome ->
        [strong] { $who } fue de gran ayuda
        [weak] { $who } ayudó un poco
       *[miss] { $who } quiso ayudar, en vano
    }
    [gather_information] { $outcome ->
        [strong] { $who } sacó algo en claro
        [weak] Lo que averiguó { $who } solo enturbió las cosas
       *[miss] { $who } dio con una verdad ingrata
    }
    [heal] { $outcome ->
        [strong] { $who } curó bien las heridas
        [weak] { $who } curó las heridas, y llevó su tiempo
       *[miss] { $who } nada pudo hacer por las heridas
    }
    [resupply] { $outcome ->
        [strong] { $who } llenó los fardos
        [weak] { $who } reunió algo a duras penas
       *[miss] { $who } no halló nada que comer
    }
    [make_camp] { $outcome ->
        [strong] { $who } acampó y descansó bien
        [weak] { $who } acampó con inquietud
       *[miss] { $who } acampó, y no halló descanso
    }
    [undertake_a_journey] { $outcome ->
        [strong] { $who } hizo buen camino
        [weak] { $who } siguió adelante, y los fardos menguaron
       *[miss] Algo le salió al paso a { $who }
    }
    [reach_your_destination] { $outcome ->
        [strong] El camino acabó bien
        [weak] El camino acabó en nuevos problemas
       *[miss] El camino llevaba a otra parte
    }
    [enter_the_fray] { $outcome ->
        [strong] { $who } estaba en guardia
        [weak] { $who } apenas tuvo tiempo de reaccionar
       *[miss] A { $who } le cayeron encima por sorpresa
    }
    [strike] { $outcome ->
        [strong] { $who } golpeó con fuerza
        [weak] { $who } golpeó, y abrió la guardia
       *[miss] { $who } erró el golpe
    }
    [clash] { $outcome ->
        [strong] { $who } ganó el lance
        [weak] { $who } dio un golpe y recibió otro
       *[miss] { $who } perdió el lance
    }
    [end_the_fight] { $outcome ->
        [strong] { $who } puso fin a la lucha
        [weak] { $who } puso fin a la lucha, no sin costo
       *[miss] { $who } quiso acabar, y perdió
    }
    [battle] { $outcome ->
        [strong] { $who } se alzó con la victoria
        [weak] { $who } venció, a un precio
       *[miss] { $who } sufrió una derrota
    }
    [endure_harm] { $outcome ->
        [strong] { $who } encajó el golpe en pie
        [weak] { $who } encajó el golpe y siguió
       *[miss] { $who } se tambaleó con el golpe
    }
    [endure_stress] { $outcome ->
        [strong] { $who } mantuvo la calma
        [weak] { $who } aguantó la tensión
       *[miss] La tensión hizo mella en { $who }
    }
    [companion_endure_harm] { $outcome ->
        [strong] El compañero de { $who } sufrió daño, y se repuso
        [weak] El compañero de { $who } quedó maltrecho
       *[miss] El compañero de { $who } quedó malherido
    }
    [face_death] { $outcome ->
        [strong] La Muerte dejó ir a { $who }
        [weak] La Muerte ofreció un trato a { $who }
       *[miss] La Muerte se llevó a { $who }
    }
    [face_desolation] { $outcome ->
        [strong] { $who } resistió al borde del abismo
        [weak] Al borde del abismo, { $who } vio algo atroz
       *[miss] { $who } cayó al abismo
    }
    [swear_an_iron_vow] { $outcome ->
        [strong] { $who } juró por el hierro, y supo por dónde empezar
        [weak] { $who } juró por el hierro, entre dudas
       *[miss] { $who } juró por el hierro, y al punto surgió un obstáculo
    }
    [fulfill_your_vow] { $outcome ->
        [strong] { $who } cumplió su palabra
        [weak] { $who } cumplió su palabra, y vio que había algo más
       *[miss] A { $who } todo se le vino abajo
    }
    [compel] { $outcome ->
        [strong] { $who } se salió con la suya
        [weak] { $who } se salió con la suya, y quedó en deuda
       *[miss] { $who } recibió una negativa
    }
    [sojourn] { $outcome ->
        [strong] { $who } halló una cálida acogida
        [weak] { $who } halló la poca ayuda que había
       *[miss] { $who } no halló acogida
    }
    [sojourn_focus] { $outcome ->
        [strong] La estancia le hizo mucho bien a { $who }
        [weak] La estancia le hizo algún bien a { $who }
       *[miss] La estancia se le agrió a { $who }
    }
    [resolve_the_scene] { $outcome ->
        [strong] { $who } lo logró
        [weak] { $who } lo logró, a un precio
       *[miss] { $who } no lo logró, y lo pagó caro
    }
    [draw_the_circle] { $outcome ->
        [strong] { $who } entró en el círculo con aplomo
        [weak] { $who } entró en el círculo
       *[miss] { $who } entró en el círculo en desventaja
    }
    [forge_a_bond] { $outcome ->
        [strong] { $who } se ganó su confianza
        [weak] Antes querían algo más de { $who }
       *[miss] Rechazaron a { $who }
    }
    [test_your_bond] { $outcome ->
        [strong] El vínculo de { $who } salió reforzado
        [weak] { $who } tuvo que probar su lealtad
       *[miss] El vínculo de { $who } no superó la prueba
    }
    [write_your_epilogue] { $outcome ->
        [strong] { $who } acabó sus días como esperaba
        [weak] La vida de { $who } dio un giro inesperado
       *[miss] Los temores de { $who } se cumplieron
    }
    [check_your_gear] { $outcome ->
        [strong] { $who } tenía justo lo necesario
        [weak] { $who } rebuscó hasta dar con ello
       *[miss] { $who } revolvió los fardos en vano
    }
    [locate_your_objective] { $outcome ->
        [strong] { $who } dio con ello sin rodeos
        [weak] { $who } dio con el sitio, y con problemas
       *[miss] No estaba donde { $who } creía
    }
    [escape_the_depths] { $outcome ->
        [strong] { $who } halló la salida
        [weak] { $who } halló una salida, a un precio
       *[miss] { $who } halló cerrada la salida
    }
    [learn_from_your_failures] { $outcome ->
        [strong] { $who } decidió cambiar
        [weak] { $who } aprendió de todo ello
       *[miss] { $who } sacó la lección equivocada
    }
    [pay_the_price] { $who } pagó el precio
    [turn_the_tide] { $who } lo arriesgó todo para cambiar las tornas
    [take_a_hiatus] { $party ->
        [true] El grupo
       *[false] { $who }
    } se tomó un largo descanso
   *[other] { $outcome ->
        [strong] A { $who } le fue bien
        [weak] A { $who } le fue bien solo a medias
       *[miss] A { $who } le fue mal
    }
}
journal_manner = { $approach ->
    [edge] con prisa
    [shadow] con sigilo
   *[wits] con ojo atento
}
journal_oracle_answer = { $is_match ->
    [true] { $yes ->
        [true] Sí, con un giro
       *[false] No, con un giro
    }
   *[false] { $yes ->
        [true] Sí
       *[false] No
    }
}
journal_date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }
journal_undated = Sin fecha
journal_subject = { $party ->
    [true] El grupo
   *[false] { $who }
}
journal_discovered = { journal_subject } descubrió **{ $name }** ({ $nature }, rango { rank_word }).
journal_objective = El objetivo: { $objective }
journal_returned_with_loss = { journal_subject } entró de nuevo en **{ $name }**, con terreno que recuperar.
journal_returned = { journal_subject } entró de nuevo en **{ $name }**.
journal_left = { journal_subject } dejó **{ $name }**.
journal_led = { $who } tomó el mando.
journal_delved = { $who } abrió la marcha { journal_manner }, { $outcome ->
    [strong] y el camino se despejó
    [weak] y el avance fue incierto
   *[miss] y no llegó a ninguna parte
} *({ outcome_word })*.
journal_lost_ground = { journal_subject } perdió terreno.
journal_went_deeper = { journal_subject } se adentró más.
journal_deepened = { journal_subject } siguió adelante, y el lugar resultó { rank_word }.
journal_danger = **Peligro:** { $text }
journal_denizen = { journal_subject } tuvo un encuentro: **{ $name }**.
journal_opportunity = **Oportunidad:** { $text }
journal_other_opportunity = **O más bien:** { $text }
journal_transition = El { card_kind_word } cambió a **{ $name }**.
journal_found = **{ journal_subject } halló el objetivo.**
journal_unrolled_move = { journal_move }.
journal_unnamed_move = { journal_move } *({ outcome_word })*.
journal_rolled_move = { $burned ->
    [true] { journal_move } *({ move_name }, { outcome_word }, quemando impulso)*.
   *[false] { journal_move } *({ move_name }, { outcome_word })*.
}
journal_own_move = { $who } recurrió a { $name }, { $outcome ->
    [strong] y funcionó
    [weak] y funcionó a medias
   *[miss] y salió mal
} *({ outcome_word })*.
journal_aided = { $who } acudió en ayuda de { $name }.
journal_aid_rolled = { $outcome ->
    [strong] { $who } fue de gran ayuda para { $name }
    [weak] { $who } ayudó un poco a { $name }
   *[miss] { $who } quiso ayudar a { $name }, en vano
} *({ move_name }, { outcome_word })*.
journal_price = El precio para { $who }: { $text }
journal_table_row = Lo que resultó: { $text }
journal_track_renamed = **{ $from }** pasó a llamarse **{ $to }**.
journal_paid = El precio para { $who }: { $pick ->
    [out_harmed] daño
    [harm] daño
    [out_shaken] estrés
    [stress] estrés
    [out_late] un retraso costoso
    [out_without] algo quedó atrás
    [out_in_trouble] otra complicación
    [out_hunted] un morador vengativo
    [new_threat] viene algo peor
    [collateral] algo querido sufre
    [lost_goal] se escapa una meta
    [vengeance] alguien busca venganza
   *[other] { $label }
}.
journal_meter_left = Eso dejó a { $who } con { $left } de { meter_word }.
journal_hurt = { $who } sufrió daño, y quedó con { $left } de salud.
journal_worn_down = El desgaste dejó a { $who } con { $left } de { meter_word }.
journal_debility = { $marked ->
    [true] { $who } cargó con una debilidad: { debility_word }.
   *[false] { $who } se libró de una debilidad: { debility_word }.
}
journal_joined = { $party ->
    [true] **{ $who }** se unió al grupo.
   *[false] Así empezó la historia de **{ $who }**.
}
journal_track_begun = { $kind ->
    [fight] Estalló un combate contra **{ $name }** ({ rank_word }).
    [scene] Empezó un desafío de escena: **{ $name }** ({ rank_word }).
    [journey] { $who } emprendió un viaje: **{ $name }** ({ rank_word }).
   *[vow] El juramento de { $who }: **{ $name }** ({ rank_word }).
}
journal_milestone = Fue un hito del juramento **{ $name }**.
journal_foe_harmed = **{ $name }** sufrió daño.
journal_track_marked = Hubo avances en **{ $name }**.
journal_threat = { $menace ->
    [0] Despertó una amenaza: **{ $name }**.
    [10] La amenaza **{ $name }** había vencido.
   *[other] La amenaza **{ $name }** se acercó *(inminencia { $menace } de 10)*.
}
journal_no_question = Se preguntó al oráculo.
journal_asked = { $question } **{ journal_oracle_answer }.** *({ odds_word })*
journal_consulted = { $table }: **{ $result }**
journal_earned = { $who } ganó { $xp } de experiencia.
journal_learned = { $who } gastó experiencia en **{ $name }**.
journal_bonded_with = { $is_rolled ->
    [true] { $who } forjó un vínculo con **{ $name }**.
   *[false] { $who } tenía un vínculo con **{ $name }**.
}
journal_bonded = { $who } creó un vínculo.
journal_bond_broken = El vínculo de { $who } con **{ $name }** se rompió.
journal_bond_lost = { $who } perdió un vínculo.
journal_companion_died = **{ $name }** murió.
journal_perished = **Ese fue el fin de { $who }.**
journal_vow_fulfilled = El juramento **{ $name }** se cumplió.
journal_vow_partly_fulfilled = El juramento **{ $name }** se cumplió, en cierto modo.
journal_vow_forsaken = El juramento **{ $name }** se rompió.
journal_vow_ended = El juramento **{ $name }** se dejó de lado.
journal_fight_lost = La victoria fue para **{ $name }**.
journal_fight_won = El combate contra **{ $name }** acabó en victoria.
journal_fight_ended = Así acabó el combate contra **{ $name }**.
journal_journey_completed = El viaje llegó a su fin: **{ $name }**.
journal_journey_ended = El viaje no fue más allá: **{ $name }**.
journal_scene_won = **{ $name }** acabó en éxito.
journal_scene_failed = **{ $name }** acabó en fracaso.
journal_scene_ended = **{ $name }** acabó sin decidirse.
journal_countdown = { $boxes ->
    [4] Se agotó el tiempo para **{ $name }**.
   *[other] En **{ $name }**, la cuenta atrás llegó a { $boxes } de 4.
}
journal_pack = **{ $name }**: era { $size ->
    [small] una banda pequeña
   *[large] una banda grande
} (rango { rank_word }).
journal_page_title = Diario
journal_page_dates = Del { $first } al { $last }
journal_page_empty = Aún no ha pasado nada. Se escribe solo mientras juegas, y `/note` añade tus propias líneas.
journal_page_earlier = Antes
journal_page_later = Después
journal_page_latest = Lo último
journal_page_recent_title = Lo reciente
journal_page_resume = Desde donde lo dejaste
journal_page_waiting = Lo que te espera
recap_vow = { $name } · { rank_word } · { $ticks }/40 marcas
recap_supply = Suministros { $before } → **{ $after }**
recap_entered = Ahora en { $name }, con { ticks_count }
recap_left = Quedó atrás: { $name }
recap_track_begun = { $name }: nuevo { track_kind_word }, con { ticks_count }
recap_track_ended = { $name }: el { track_kind_word } terminó
recap_title = La situación
recap_changes = Desde tu última acción
recap_vows = Juramentos abiertos
recap_waiting = Te espera
recap_more = y { $more } más
recap_leading = Guías al grupo
recap_owed = Pendiente: { $moves }
recap_choices = Por elegir: { $choices }
