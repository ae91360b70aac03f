file_error_at = { $place }: { $cause }
file_line = Línea { $line }
file_line_and_column = Línea { $line }, columna { $column }
file_path_and_line = { $path } (línea { $line })
file_empty = El archivo está vacío.
file_too_large = El archivo supera el límite de 8 MiB.
file_not_utf8 = El archivo no es texto UTF-8, ni UTF-16 con BOM (línea { $line }). Guárdalo de nuevo como UTF-8.
file_cut_off = El archivo acaba antes de tiempo, como si estuviera cortado.
file_nested_too_deeply = Los datos tienen demasiados niveles.
file_invalid_json = No es JSON válido ({ $detail }).
file_invalid_toml = No es TOML válido ({ $detail }).
file_unexpected_value = Esto no se puede leer ({ $detail }).
json_too_large = Esto supera el límite de { $kib } KiB.
json_text_too_long = Un texto supera el límite de { $limit } bytes.
json_too_many_values = Esto supera el límite de { $limit } valores.
json_too_many_members = "{ $name }" supera el límite de { $limit } miembros.
json_duplicate_key = "{ $name }" aparece dos veces.
value_empty = el texto está vacío
value_too_long = el texto tiene { $length } caracteres, y el límite es { $limit }
value_out_of_range = { $value } no está entre { $min } y { $max }
value_not_an_id = { $value } no es un id
value_not_a_player_id = el id de un jugador debe ser un número entero
import_unnamed_file = el archivo
import_bad_gzip = Descomprimido, el archivo supera el límite de 48 MiB, o está dañado.
import_foreign = El archivo no es una partida exportada por delvebot. Crea una con `/export format:json`.
import_newer = Este archivo es de un delvebot más reciente. Tiene la versión de formato { $version }, y este bot lee hasta la { $newest }.
import_bad_version = El campo `version` debe ser un número entero desde 1.
import_sites_too_large = Los lugares superan el límite de { $mib } MiB en total.
import_too_many_entries = El diario supera el límite de { $limit } entradas.
import_too_many_players = La partida y su diario superan el límite de { $limit } jugadores.
import_impossible = El archivo contiene una partida imposible: { $why }.
export_journal_too_large = Con el diario, el archivo supera el límite de 48 MiB.
pack_formats = Envía una tabla en .csv, .md o .txt, un paquete en .toml, un .json de Datasworn, Dataforged o Foundry, o un .db de Foundry.
pack_not_text = El archivo no es texto. { pack_formats }
pack_unknown_extension = La extensión del archivo no es la de un paquete. { pack_formats }
pack_is_yaml = El archivo es YAML. Envía el JSON que generan con él las herramientas de Datasworn.
pack_is_workbook = El archivo es un libro de cálculo. Guarda la hoja como .csv y envíala.
pack_is_document = El archivo es un documento. Copia la tabla en un .txt, una fila por línea.
pack_is_archive = El archivo está comprimido: descomprímelo antes. { pack_formats }
pack_is_saved_game = El archivo es una partida guardada, que se carga con /import.
pack_json_comment = El archivo es JSON con un comentario, y JSON no los admite. Quítalo y envíalo de nuevo.
pack_unknown_json = El archivo es JSON, pero no de Datasworn, y no tiene tablas ni cartas de Foundry, Dataforged o Iron Journal. No se pueden leer campañas ni personajes de otras herramientas. { pack_formats }
pack_markdown_without_table = El archivo es Markdown sin tablas ni listas. Si tiene un resultado por línea, ponle la extensión .txt.
pack_datasworn_version = El archivo es de Datasworn { $version }, y solo se pueden leer las versiones 0.1 y 0.2.
pack_no_entries = El paquete está vacío: no tiene temas, dominios ni tablas.
pack_noncommercial = La licencia del paquete es no comercial, y DELVEBOT_NONCOMMERCIAL no está definida.
pack_place = { $kind ->
    [theme] Tema
    [domain] Dominio
    [table] Tabla
    [move] Movimiento
    [asset] Recurso
    [foe] Enemigo
    [site] Lugar
   *[rarity] Rareza
} "{ $name }"
pack_place_grouped_table = Tabla "{ $name }" de { $group }
pack_place_features = impresiones
pack_place_dangers = peligros
pack_place_modes = modos
pack_place_row = fila { $number }
pack_place_ability = habilidad { $number }
pack_duplicate = El archivo tiene dos con el mismo nombre.
pack_duplicate_table = Esta tabla aparece dos veces, y solo se conserva la primera.
pack_name_blank = El nombre necesita una letra o una cifra.
pack_foundry_other = "{ $name }" no es una tabla, un tema ni un dominio, y de Foundry no se lee nada más.
pack_missing_table = Se hace referencia a la tabla "{ $key }", que no existe.
pack_circular = Esta tabla lleva a una referencia circular, o a más de { $depth } niveles de tablas.
pack_always_rolls_again = Todas las filas vuelven a tirar, así que la tirada nunca acaba.
pack_fixed_ranges = Como las reglas actúan sobre estas tiradas, debe ser un d100 con filas que acaben en { $ends }.
pack_replaces_ignored = La tabla se carga, pero su `replaces` se ignora. { $cause }
pack_replaces_unsupported = La entrada "{ $key }" se carga, pero su `replaces` se ignora. Solo las tablas y los movimientos pueden sustituir a otros.
pack_bad_dice = "{ $text }" no son dados que se puedan tirar. Escríbelos como d100, 2d6+1, d66 o 1d6;1d6, con 10 dados como máximo.
pack_bad_digits = La fila { $number } no encaja con los dados. Dale un valor o un intervalo por dado, como 1;3-6 para 1d6;1d6.
pack_digits_overlap = Las filas se solapan: en la fila { $number } ya hay más intervalos que tiradas posibles.
pack_too_many_copies = Demasiadas filas tienen tiradas dispersas, como 1-6;1. Divide el archivo, o pon al final el dado del intervalo amplio.
pack_no_rollable_row = No puede salir ninguna fila. Da un intervalo al menos a una.
pack_weights_out_of_range = Los pesos deben sumar entre 1 y { $limit }.
pack_weight_count = `weights` necesita un número por fila. Números: { $count }. Filas: { $needed }.
pack_uneven_rows = { $count } filas no pueden repartirse un { $dice } por igual. Empieza cada fila con su intervalo.
pack_wrong_row_count = { $count ->
    [one] La lista tiene { $count } fila y necesita { $needed }.
   *[other] La lista tiene { $count } filas y necesita { $needed }.
}
pack_row_count_out_of_range = La tabla tiene { $count } filas y necesita de 1 a { $limit }.
pack_too_many_columns = La tabla tiene más de { $limit } columnas.
pack_row_needs_range = La fila { $number } necesita un intervalo, como en "1-20: texto", porque las demás lo tienen.
pack_cell_not_a_range = La fila { $number } tiene "{ $found }" donde va su intervalo. Escribe uno como 1-20, o -- si la fila nunca sale.
pack_range_is_date = "{ $found }" es una fecha donde va un intervalo. Las hojas de cálculo convierten los intervalos en fechas si la columna no es de texto: cámbiala y escríbelos de nuevo. Si de verdad es una fecha, titula su columna Result.
pack_range_backwards = El intervalo { $first }-{ $last } va al revés.
pack_name_the_dice = Si la tabla es para otros dados, indícalos, como d120: sobre los intervalos, o en `dice` o `formula`.
pack_range_outside = El intervalo { $first }-{ $last } se sale de las tiradas { $lowest }-{ $highest }. { pack_name_the_dice }
pack_gap = Hay un hueco antes de esta fila: ninguna tiene el { $roll }.
pack_gap_at_end = Hay un hueco al final: ninguna fila tiene el { $roll }. { pack_name_the_dice }
pack_overlap = Esta fila se solapa con la anterior en el { $roll }.
pack_row_empty = Esta fila no tiene texto.
pack_row_too_long = Esta fila tiene más de { $limit } caracteres.
pack_too_many_wordings = Esta fila tiene más de { $limit } variantes.
pack_too_many_wording_lists = `wordings` tiene más listas que impresiones la carta.
pack_unknown_denizen_row = Se indica que la fila { $number } tiene un morador, y esa fila no existe.
pack_ability_count = El recurso tiene { $count } habilidades y necesita de 1 a 3.
pack_too_many_modes = El recurso tiene { $count } modos, y el límite es { $limit }.
pack_unknown_starting_ability = El recurso empieza con la habilidad { $number }, que no tiene.
pack_too_many_clauses = La habilidad tiene { $count } cláusulas en una lista, y el límite es { $limit }.
pack_clause_too_long = La habilidad tiene una cláusula de más de { $limit } caracteres.
pack_when_too_long = La habilidad tiene un `when` de más de { $limit } caracteres.
pack_unknown_word = "{ $word }" no se entiende ahí.
pack_note_header = La línea "{ $line }" se leyó como encabezado, no como resultado. Si es un resultado, pon un encabezado encima.
pack_note_no_header = La línea "{ $line }" se leyó como resultado. Si es un encabezado, empiézala con Result.
pack_note_weights = El número de cada fila se leyó como su peso, así que un 2 sale el doble que un 1. Si es parte del texto, numera las filas.
pack_note_not_weights = Todas las filas son igual de probables, y la columna "{ $column }" se leyó como texto. Para que fije la probabilidad, titúlala Weight y da un número a cada fila.
pack_note_digits = Los dados se leen como cifras, sin sumarse: en un d66, un 3 y un 6 son 36.
pack_note_inferred_dice = No se indican dados, así que se dedujo { $dice } de los intervalos.
pack_note_never_rolled = { $count ->
    [one] La fila "{ $first }" no tiene tirada con estos dados, y nunca sale.
   *[other] { $count } filas no tienen tirada con estos dados, y nunca salen. La primera es "{ $first }".
}
pack_note_shortened = El nombre se acortó a { $limit } caracteres.
pack_roll_again = Tira de nuevo.
pack_limit_exceeded = { $cause } Un paquete puede tener { $tables } tablas y { $rows } filas.
pack_over_limit = El archivo tiene { $count } { $counted ->
    [theme] temas
    [domain] dominios
    [table] tablas
    [move] movimientos
    [asset] recursos
    [foe] enemigos
    [site] lugares
    [rarity] rarezas
    [bytes] bytes
    [lines] líneas
    [braces] pares de llaves
    [links] enlaces
    [string] bytes en un texto
    [sections] secciones y listas
    [tokens] palabras, signos y espacios
    [denizens] moradores en una carta
    [abilities] habilidades en un recurso
    [faults] entradas defectuosas
    [replacements] sustituciones
   *[rows] filas
}, y el límite es { $limit }.
pack_entry_taken = El paquete "{ $pack }" ya lo tiene. Quita ese paquete, o cambia el nombre de esta entrada.
pack_server_bytes = Con este archivo, los paquetes del servidor superarían su límite de 8 MiB en total.
pack_server_entries = Con este archivo, los paquetes del servidor superarían su límite de { $limit } tablas y otras entradas en total.
pack_server_rows = Con este archivo, los paquetes del servidor superarían su límite de { $limit } filas en total.
pack_added_title = Contenido casero añadido
pack_replaced_title = Contenido casero sustituido
pack_count = { $count } { $count ->
    [one] { content_kind }
   *[other] { $kind ->
        [theme] temas
        [domain] dominios
        [table] tablas
        [move] movimientos
        [asset] recursos
        [foe] enemigos
        [site] lugares
       *[rarity] rarezas
    }
}
pack_summary = { $counts }{ $withheld ->
    [0] {""}
   *[other] {" "}(se omite por licencia no comercial: { $withheld } más)
}{ $faulty ->
    [0] {""}
   *[other] {" "}(se omite por defectos: { $faulty })
}
pack_unreadable = Este paquete ya no se puede leer. Añade de nuevo su archivo para ver por qué.
