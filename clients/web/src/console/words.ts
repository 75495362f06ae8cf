// Other names for the console's commands. Both languages' are always understood.

const SYNONYMS = {
  commands: ['help', '?', 'ayuda', 'ordenes', 'comandos'],
  rules: ['reglas'],
  game: ['juego'],
  newgame: ['nueva'],
  botmode: ['bots'],
  practice: ['practica', 'practicar'],
  automode: ['mirar'],
  online: ['buscar'],
  join: ['unirse', 'unirme', 'entrar'],
  myname: ['nombre'],
  setname: ['nombrar', 'renombrar'],
  chat: ['decir'],
  throwdice: ['dado'],
  throwdices: ['dados'],
  players: ['jugadores'],
  ready: ['listo', 'lista'],
  hint: ['pista'],
  undo: ['deshacer'],
  daily: ['diario', 'pasatiempo', 'pasatiempos'],
  replay: ['repeticion'],
  review: ['analizar', 'analisis'],
  rematch: ['revancha'],
  offerdraw: ['tablas', 'empate'],
  calloff: ['anular'],
  accept: ['agree', 'aceptar'],
  decline: ['rechazar'],
  withdraw: ['retirar'],
  leave: ['resign', 'abandonar'],
  quit: ['exit', 'home', 'salir', 'menu', 'inicio'],
  start: ['empezar'],
  pause: ['pausa', 'pausar'],
  resume: ['reanudar', 'seguir', 'continuar'],
  return: ['volver'],
};

const bare = (word: string) => word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** The command that a word stands for, or else the word. */
export function commandNamed(word: string): string {
  return Object.entries(SYNONYMS).find(([, others]) => others.includes(bare(word)))?.[0] ?? bare(word);
}

export const isYes = (word: string) => ['y', 'yes', 's', 'si'].includes(bare(word));
export const isNo = (word: string) => ['n', 'no'].includes(bare(word));
