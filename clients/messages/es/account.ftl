account-guest = Juegas sin cuenta. Añade un usuario y una contraseña para conservar tus récords y jugar desde otros dispositivos.
account-signed-in = Has iniciado sesión como { $login }.
account-program = Esta cuenta es de un programa: lleva esa etiqueta y se clasifica aparte.
account-player-id = Identificador: { $id }

account-login = Usuario
account-login-help = De 3 a 32 letras o cifras, sin espacios, tildes ni eñes. Solo lo ve quien modera.
account-password = Contraseña
account-password-help = Al menos 8 caracteres. Si la olvidas, solo puede restablecerla quien administra o modera este servidor.
account-password-again = Repite la contraseña
account-password-mismatch = Las dos contraseñas no coinciden.

account-way = ¿Qué quieres hacer?
account-create = Crear una cuenta
account-created = Ya tienes cuenta, con todos tus récords.
account-log-in-help = Las partidas y los récords que tienes ahora sin cuenta se conservan. Volverás a ellos al cerrar la sesión.
account-logged-in = Hola de nuevo, { $name }.
account-log-out = Cerrar sesión
account-logged-out = Has cerrado la sesión.
account-logged-out-untold = Has cerrado la sesión aquí, pero el servidor no ha respondido. Deja esta página abierta hasta que responda, o borra las cookies de este sitio.
account-as-guest = Jugar sin cuenta
account-device = { $client } en { $system }
account-terminal = Terminal

account-change-password = Cambiar la contraseña
account-current-password = Contraseña actual
account-new-password = Contraseña nueva
account-change-help = Se cerrará la sesión en tus otros dispositivos. Los tokens con nombre siguen valiendo.
account-changed = Has cambiado la contraseña.

## Devices and tokens

account-tokens = Dispositivos y tokens
account-token-first = Primer dispositivo
account-token-current = este dispositivo
account-token-login = sesión
account-token-named = token
account-token-revoke = Revocar
account-token-revoke-named = Revocar { $name }
account-token-revoked = { $name } ya no tiene acceso.
account-token-new = Nuevo token
account-token-name = ¿Para qué es?
account-token-help = Un token deja que otra aplicación juegue en tu nombre, pero no que gestione tu cuenta. Un programa que juega solo necesita su propio jugador.
account-token-shown-once = Copia el token ahora: no se vuelve a mostrar.
account-token-copy = Copiar

## Deleting

account-delete = Eliminar mi jugador
account-delete-help = Se borran tu nombre, tu usuario, tus tokens, tus mensajes y tus bancos de preguntas, sales de las clasificaciones y pierdes las partidas que tengas en curso. No se puede deshacer.
account-delete-confirm = Eliminar para siempre
account-deleted = Tu jugador se ha eliminado.

## Refusals

refused-bad_login = Un usuario tiene de 3 a 32 letras de la a a la z, cifras, puntos, guiones o guiones bajos.
refused-login_taken = Ese usuario ya es de otra persona.
refused-has_login = Ya tienes una cuenta.
refused-short_password = Una contraseña tiene al menos { $limit } caracteres.
refused-long_password = Una contraseña tiene { $limit } caracteres como mucho.
refused-password_is_login = La contraseña no puede ser igual que el usuario.
refused-wrong_login = El usuario o la contraseña no son correctos.
refused-wrong_password = Esa no es tu contraseña.
refused-too_many_tries = Demasiados intentos. Espera unos minutos.
refused-too_many_tokens = Tienes { $limit } tokens. Revoca alguno antes.
refused-named_token = Un token con nombre no puede hacer eso. Inicia sesión con tu contraseña.

## The door, and another device

account-door-welcome = Te han invitado a jugar
account-door-closed = A este servidor se entra con invitación
account-door-code = Invitación
account-door-help = Su código o su enlace. Pídesela a quien administra este servidor.
account-door-enter = Entrar
account-door-inside = Ya estás dentro, como { $name }.
account-door-unspent = No se ha gastado ninguna invitación.
account-way-invited = Usar una invitación
account-way-move = Venir de otro dispositivo
account-move = Otro dispositivo
account-move-offer = Jugar en otro dispositivo
account-move-help = Ábrelo en el otro dispositivo. Vale una vez, durante cinco minutos, y quien lo use pasa a ser tú.
account-move-code-help = En el dispositivo donde juegas ahora: Ajustes, Cuenta, Jugar en otro dispositivo.
account-move-brings = Con este código jugarás aquí como { $name }, con todas sus partidas y récords. Sigue solo si eres tú.
account-move-replaces = Este dispositivo juega ahora como { $name }, que quedará aparte con todas sus partidas y récords, y volverá cuando cierres la sesión.
account-move-confirm = Jugar como { $name }
account-move-leave = { $name } sigue en el dispositivo del que viniste. Si ya no lo tienes, crea antes una cuenta, o perderás a { $name }.
