banks-title = Tus preguntas
banks-template = Descargar la plantilla
banks-choose = Elegir un archivo
banks-empty = Todavía no tienes preguntas propias.
banks-size = { $count ->
    [one] 1 pregunta
   *[other] { $count } preguntas
}
banks-name = Nombre del banco
banks-preview = Comprueba que se ha leído bien
banks-known = Ya tienes estas preguntas, con el nombre «{ $name }».
banks-repeats = Preguntas repetidas que se descartan: { $count }.
banks-ignored = Columnas que se descartan: { $names }.
banks-import = Importar
banks-imported = Ya puedes jugar con «{ $name }».
banks-host = Organizar una partida
banks-remove = Borrar
banks-remove-confirm = ¿Borrar «{ $name }»? Las partidas empezadas seguirán adelante.
banks-refused = No se ha importado nada.
banks-at-row = Fila { $number }:
banks-at-question = Pregunta { $number }:
banks-intro = Escribe aquí tus preguntas, o sube un archivo: una hoja de cálculo, un JSON o uno de Kahoot, Blooket, Quizizz, Gimkit o Moodle.
banks-private = Solo tú puedes usarlas. Son de tu jugador, así que guarda el archivo o expórtalas.
banks-host-shipped = Usar las del servidor
banks-write = Escribir un cuestionario
banks-edit = Editar
banks-export = Exportar
banks-replace = Sustituir por un archivo
banks-replace-do = Sustituir
banks-replace-help = Las preguntas del archivo sustituyen a todas las de este banco, y a los cambios que no hayas guardado.
banks-unsaved = Cambios sin guardar
banks-go-on = Seguir con tu borrador

## La vista previa

banks-at-line = Línea { $number }:
banks-ignored-pictures = Las imágenes del libro se quedan fuera. Puedes añadirlas en el editor del navegador.
banks-ignored-sheets = Hojas que se descartan: { $names }.
banks-left-out = { $count ->
    [one] 1 pregunta se queda fuera
   *[other] { $count } preguntas se quedan fuera
}
banks-doubtful = { $count ->
    [one] Conviene revisar 1 pregunta
   *[other] Conviene revisar { $count } preguntas
}
banks-the-rest = Las demás
banks-skip-doubts = Dejar fuera las dudosas
banks-see-all = Ver todas las preguntas
banks-reading = Leyendo el archivo…
banks-has-picture = Con imagen
banks-seconds = { $count } s
banks-in-order = Opciones en este orden
banks-right = Correcta
banks-encoding = ¿Cuál está bien escrito?
banks-encoding-guessed = Comprueba las tildes: { $sample }
banks-sheet = Hoja
banks-adjust = Cambiar cómo se lee el archivo
banks-columns = Indica qué es cada columna
banks-column = Columna { $number }:
banks-header-row = Fila de la cabecera (0 si no hay)
banks-answers = ¿Cómo se indica la respuesta correcta?
banks-way-unsaid = Deducirlo del archivo
banks-way-text = Por su texto
banks-way-letter = Por su letra: la A es la primera
banks-way-number = Por su posición: la 1 es la primera
banks-way-index = Por su posición: la 0 es la primera
banks-role-skip = Descartarla
banks-role-question = La pregunta
banks-role-answer = La respuesta correcta
banks-role-wrong = Una respuesta incorrecta
banks-role-option = Una opción, correcta o no
banks-role-options = Todas las opciones, en una celda
banks-role-explanation = La explicación
banks-role-category = La categoría
banks-role-difficulty = La dificultad
banks-role-seconds = El tiempo en segundos
banks-role-kind = El tipo de pregunta
banks-role-picture = Un enlace a una imagen
banks-role-id = Un identificador

## El editor

banks-editor = Editar un cuestionario
banks-untitled = Mi cuestionario
banks-number = Pregunta { $number }
banks-text = Enunciado
banks-options = Opciones: marca las correctas
banks-option = Opción { $letter }
banks-option-right = La opción { $letter } es correcta
banks-option-remove = Quitar la opción { $letter }
banks-option-add = Añadir una opción
banks-add = Añadir una pregunta
banks-up = Subir
banks-down = Bajar
banks-position = Posición
banks-duplicate = Duplicar
banks-delete = Borrar
banks-deleted = Has borrado la pregunta { $number }.
banks-restore = Recuperarla
banks-more = Tiempo, explicación y más
banks-time = Segundos para responder
banks-time-help = De 5 a 600. Déjalo en blanco para usar el tiempo de la partida.
banks-keep-order = Mantener las opciones en este orden
banks-keep-order-help = Con una como «Todas las anteriores», lo mantienen siempre.
banks-category = Categoría
banks-explanation = Explicación, que se muestra con la respuesta
banks-no-difficulty = Ninguna
banks-difficulty = Dificultad
banks-picture-add = Añadir una imagen
banks-picture-change = Cambiar la imagen
banks-picture-remove = Quitar la imagen
banks-picture-description = Describe la imagen, para quien no pueda verla
banks-save = Guardar
banks-saved = Todo guardado
banks-draft-kept = Hay cambios sin guardar. Este navegador los conserva.
banks-discard = Descartar los cambios
banks-discard-confirm = ¿Descartar todo lo que has cambiado desde que guardaste?
banks-overwrite = Guardar lo mío encima
banks-save-as-new = Guardar como banco nuevo
banks-show-more = Mostrar { $count } más
banks-needs-text = Escribe el enunciado.
banks-needs-options = Necesita al menos dos opciones.
banks-needs-different = Hay dos opciones iguales.
banks-needs-right = Marca la opción correcta.
banks-needs-description = Describe la imagen.
banks-needs-time = El tiempo debe ser un número entero de 5 a 600.
banks-needs-unique = Una pregunta anterior dice lo mismo.
banks-needs-questions = Antes añade una pregunta.

## Por qué se rechaza un archivo, o una pregunta se queda fuera o es dudosa

banks-cause-too_large = El archivo es demasiado grande para este servidor. Divídelo en dos.
banks-cause-no_questions = El archivo no tiene preguntas.
banks-cause-bad_json = El archivo no es JSON válido.
banks-cause-open_quote = Hay unas comillas que no se cierran al final de su celda. Ciérralas o quítalas.
banks-cause-extra_cells = Hay más celdas que en la cabecera. Pon entre comillas el texto que lleve el separador.
banks-cause-split_cell = Parece que una coma parte una celda. Pon su texto entre comillas o quita el espacio tras la coma.
banks-cause-second_header = Es una segunda cabecera, con otras columnas. Importa cada hoja en un archivo aparte.
banks-cause-formula_error = Una celda tiene un error de la hoja de cálculo, como #¿NOMBRE?. Dale formato de texto y vuelve a escribirla.
banks-cause-mixed_answers = Indica todas las respuestas de la misma forma: con el texto de la opción, con su letra o con su número.
banks-cause-no_right_answer = Falta la respuesta correcta, o no es ninguna de las opciones.
banks-cause-bad_difficulty = La dificultad debe ser fácil, media, difícil o muy difícil, o quedar en blanco.
banks-cause-bad_question = Una pregunta necesita su enunciado y de 2 a 6 opciones distintas, sin textos demasiado largos.
banks-cause-conflicting_answers = La misma pregunta aparece antes con otra respuesta correcta.
banks-cause-unclear_encoding = Las tildes del archivo no se leen bien. Elige cómo se escribe, o guárdalo como «CSV UTF-8».
banks-cause-not_text = No es una hoja de cálculo ni un archivo de texto.
banks-cause-no_header = Ninguna fila da nombre a las columnas. Indica qué es cada una.
banks-cause-bad_header = Una columna debe ser la pregunta y otra la respuesta correcta, y las demás, o respuestas incorrectas u opciones. Indica qué es cada una.
banks-cause-bad_labels = Las columnas de opciones no empiezan en 1 o en A, o tienen saltos o repeticiones. Indica qué es cada una.
banks-cause-ambiguous_answer = La respuesta se puede leer de más de una forma. Indica cómo se señala la correcta.
banks-cause-bad_workbook = No se puede abrir esta hoja de cálculo: está dañada, tiene contraseña o es otro tipo de documento.
banks-cause-unpacks_too_large = Descomprimido, el archivo es demasiado grande para este servidor. Divídelo en dos.
banks-cause-no_such_sheet = El libro no tiene esa hoja.
banks-cause-bad_xml = El archivo no es XML válido.
banks-cause-open_brace = La llave que abre sus respuestas no se cierra.
banks-cause-two_questions = Tiene dos grupos de respuestas. Deja una línea en blanco entre preguntas.
banks-cause-typed_answer = Su respuesta se escribe, y aquí se elige entre opciones.
banks-cause-matching = Pide emparejar, ordenar o colocar varias cosas.
banks-cause-ungraded = No tiene respuesta correcta: es una encuesta, una redacción o una nota.
banks-cause-other_kind = No consiste en elegir entre opciones.
banks-cause-pictures_as_options = Sus opciones son imágenes.
banks-cause-too_many_options = Tiene más de 6 opciones.
banks-cause-too_long = Es demasiado larga: el enunciado admite 500 caracteres, y cada opción, 200.
banks-cause-split_number = Parece que una coma ha partido en dos celdas un número como 1,000. Ponlo entre comillas.
banks-cause-counted_from_one = Las respuestas se toman como posiciones, y la primera es la 1. Si es la 0, cambia cómo se lee el archivo.
banks-cause-date_cell = Una celda contiene una fecha. La hoja de cálculo también convierte en fecha 3/4 o 1-2.
banks-cause-several_needed = Pide marcar todas las correctas. Aquí puntúa cualquiera de ellas.
banks-cause-partial_credit = Da parte de la nota por una opción. Aquí se da toda o ninguna.
banks-cause-all_right = Todas las opciones son correctas.
banks-cause-letters_without_order = Una opción nombra otras por su letra, y el archivo no indica su orden.
banks-cause-picture_left_out = Se queda fuera una imagen o un vídeo. Puedes añadir una imagen en el editor.
banks-cause-picture_undescribed = Su imagen no tiene descripción. Añádela en el editor.
banks-cause-markup = Una fórmula o una tabla se muestra como texto sin formato.
banks-cause-bad_time = Su tiempo no está entre 5 y 600 segundos, así que se usa el de la partida.
banks-cause-explanation_cut = Su explicación se recorta a 1000 caracteres.
banks-cause-lost_letters = No se han podido leer algunas de sus letras.
banks-cause-bad_picture = No se puede leer esta imagen. Prueba con un JPEG o un PNG.
banks-cause-picture_too_large = La imagen es demasiado grande. Redúcela.
banks-cause-no_such_picture = Su imagen ya no está en el servidor. Vuelve a elegirla.
banks-cause-too_many_picture_bytes = Tus imágenes ocuparían demasiado. Quita algunas, o borra un banco que las tenga.
banks-cause-bank_changed = Este banco ha cambiado en otro sitio desde que lo abriste.
