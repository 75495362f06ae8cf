// How any game is named and pictured. What a script says is shown only as text, and its icon only as an image.
import { loadMessages, t } from '../state/messages.svelte';
import { settings } from '../state/settings.svelte';
import { hashOf, idOf, isCompiled, type Subject } from './registry';
import { scripts, wordIn } from './scripts.svelte';

export interface Face {
  name: string;
  tagline: string;
  icon: string | undefined;
}

const icons = import.meta.glob<string>('./*/icon.svg', { query: '?url', import: 'default', eager: true });
const sought = new Set<string>();

/** Once, unless it fails. A game that is no longer listed is still known by a match's hash. */
function seek(id: string, hash: string | undefined): void {
  const what = `${settings.language} ${hash ?? id}`;
  if (sought.has(what)) return;
  sought.add(what);
  scripts
    .refresh()
    .then(() => (hash && !scripts.listed?.some(({ key }) => key === id) ? scripts.fetch(hash) : undefined))
    .catch(() => sought.delete(what));
}

/** A script reads as its key until its name has arrived. */
export function faceOf(subject: Subject): Face {
  const [id, hash] = [idOf(subject), hashOf(subject)];
  if (isCompiled(id))
    return { name: t(`${id}-name`), tagline: t(`${id}-tagline`), icon: icons[`./${id}/icon.svg`] };

  const listed = scripts.listed?.find(({ key }) => key === id);
  const file = (hash && scripts.files.get(hash)) || (listed ? undefined : scripts.files.get(id));
  if (!file && !listed) seek(id, hash);
  const svg = file?.icon ?? listed?.icon;
  return {
    name: wordIn(file?.words, 'name') ?? listed?.name ?? id.replaceAll('_', ' '),
    tagline: (file ? wordIn(file.words, 'tagline') : listed?.tagline) ?? '',
    icon: svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : icons['./script/icon.svg'],
  };
}

export function gameName(subject: Subject): string {
  return faceOf(subject).name;
}

export function loadRules(subject: Subject): Promise<void> {
  const id = idOf(subject);
  return isCompiled(id) ? loadMessages(id) : scripts.fetch(hashOf(subject) ?? id);
}

/** A paragraph a line, after `loadRules`. */
export function rulesOf(subject: Subject): string {
  const id = idOf(subject);
  if (isCompiled(id)) return t(`${id}-rules`);
  return wordIn(scripts.files.get(hashOf(subject) ?? id)?.words, 'rules') ?? t('web-no-rules');
}
