moderation-section = Ver
moderation-reports = Denuncias
moderation-players = Jugadores
moderation-invitations = Invitaciones
moderation-log = Registro
moderation-operator = la administración del servidor

## Reports

moderation-no-reports = No hay denuncias abiertas.
moderation-wrote = Escribió:
moderation-reported-by = Denuncia de { $name } · { $time }
moderation-see-player = Ver su ficha
moderation-see-match = Ver la partida
moderation-close = Cerrar la denuncia

## Players

moderation-search = Nombre, usuario o identificador
moderation-no-players = Nadie se llama así.
moderation-guest = Sin cuenta
moderation-moderator = modera
moderation-banned = con expulsión
moderation-online = Está aquí ahora
moderation-seen = Última visita: { $time }
moderation-came = Llegó: { $time }
moderation-invited = Llegó: { $time }, con invitación de { $name }
moderation-rename = Cambiar el nombre
moderation-ban = Expulsar
moderation-unban = Readmitir
moderation-ban-confirm = ¿Expulsar a { $name }? Perderá las partidas que está jugando, y dejará de valer la invitación con la que entró.
moderation-reset = Restablecer la contraseña
moderation-reset-confirm = { $name } tendrá una contraseña nueva, y se cerrarán todas sus sesiones.
moderation-reset-guest = Aún no tiene cuenta, así que elige tú el usuario.
moderation-reset-done = Dáselos a { $name }. No se volverán a mostrar.
moderation-end = Terminar la partida
moderation-end-confirm = ¿Terminar esta partida para todos, sin resultado?

## Invitations

moderation-open-server = Este servidor está abierto: cualquiera puede entrar sin invitación.
moderation-uses = Para cuántas personas
moderation-life = Válida durante
moderation-invite = Crear una invitación
moderation-show = Ver su enlace
moderation-no-invitations = Ahora no hay ninguna invitación válida.
moderation-invitation = { $used } de { $uses } usos · Creada por { $name } · Hasta: { $time }

## The log: moderation-did-<act>

moderation-no-log = Todavía no se ha hecho nada.
moderation-did-rename = Nombre cambiado: ahora es { $name }.
moderation-did-ban = Expulsión de { $name }.
moderation-did-unban = Readmisión de { $name }.
moderation-did-reset_password = Contraseña de { $name } restablecida.
moderation-did-erase_message = Mensaje de { $name } borrado en la partida { $match }.
moderation-did-end_match = Partida { $match } terminada.
moderation-did-invite = Invitación { $code } creada.
moderation-did-revoke_invitation = Invitación { $code } revocada.
moderation-did-close_report = Denuncia sobre { $name } cerrada.
moderation-did-promote = { $name } pasa a moderar.
moderation-did-demote = { $name } deja de moderar.
