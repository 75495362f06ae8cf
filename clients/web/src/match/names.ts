// Names for people who have no seat to be told apart by.
import type { Player } from '../api/types';
import type { Translate } from '../state/messages.svelte';

const ID_ENDING = 4;

const folded = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

/** Those of `players` who are called as this one is, this one too, once each and in their order. */
function namesakes(player: Player, players: Player[]): string[] {
  const alike = [...players, player].filter(({ name }) => folded(name) === folded(player.name));
  return [...new Set(alike.map(({ id }) => id))];
}

/** A player's name, which says so if it is a program's. */
export function labelled({ name, program }: { name: string; program?: boolean }, t: Translate): string {
  return program ? t('program-name', { name }) : name;
}

/** In a list, equal names end in the last characters of their players' ids. */
export function nameAmong(player: Player, players: Player[], t: Translate): string {
  const { id, name } = player;
  return namesakes(player, players).length > 1 ? t('tagged-name', { name, tag: id.slice(-ID_ENDING) }) : name;
}

/** In a chat, equal names among the `onlookers` are numbered in the order in which they spoke. */
export function onlookerName(player: Player, onlookers: Player[], t: Translate): string {
  const [name, alike] = [t('onlooker-name', { name: labelled(player, t) }), namesakes(player, onlookers)];
  return alike.length > 1 ? t('tagged-name', { name, tag: alike.indexOf(player.id) + 1 }) : name;
}
