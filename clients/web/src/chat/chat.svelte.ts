import { createOnce } from '../api/creating';
import type { Player, Schemas } from '../api/types';
import { listMuted, setMuted } from '../people/requests';
import { session } from '../state/session.svelte';
import { recall, remember } from '../state/stored';

type Message = Schemas['ChatMessage'];

/** One table's chat. Requests throw a `Failure`. */
export class Chat {
  /** Oldest first. */
  messages = $state.raw<Message[]>([]);
  isEnabled = $state(true);
  muted = $state.raw<Player[]>([]);
  /** Unset until the history has come: what is in it is not news. */
  isLoaded = $state(false);
  /** The cursor of the messages before these. */
  earlier = $state<string | null>();
  #readUpTo = $state(0);
  #readings = 0;

  readonly unread = $derived(
    this.messages.filter(({ number, player }) => number > this.#readUpTo && player.id !== session.id).length,
  );

  constructor(private readonly id: string) {}

  get #params() {
    return { path: { id: this.id } };
  }

  /** Reads the latest page afresh, as messages may have been erased or muted. */
  async refresh(): Promise<void> {
    const [reading, known] = [++this.#readings, this.messages];
    const page = await session.ask((api) => api.GET('/matches/{id}/chat', { params: this.#params }));
    if (reading !== this.#readings) return;
    this.messages = this.messages.filter((message) => !known.includes(message));
    this.add(...page.items);
    [this.isEnabled, this.earlier] = [page.enabled, page.next];
    if (!this.isLoaded) this.#readUpTo = recallRead(this.id);
    this.isLoaded = true;
  }

  async readEarlier(): Promise<void> {
    const params = { ...this.#params, query: { after: this.earlier ?? undefined } };
    const page = await session.ask((api) => api.GET('/matches/{id}/chat', { params }));
    this.add(...page.items);
    this.earlier = page.next;
  }

  add(...messages: Message[]): void {
    const byNumber = [...this.messages, ...messages].sort((one, other) => one.number - other.number);
    this.messages = byNumber.filter(({ number }, index) => number !== byNumber[index - 1]?.number);
  }

  markRead(): void {
    const number = this.messages.at(-1)?.number;
    if (number === undefined) return;
    this.#readUpTo = number;
    remember('chat', { match: this.id, number });
  }

  async say(text: string): Promise<void> {
    const [params, body] = [this.#params, { text }];
    this.add(await createOnce((api, headers) => api.POST('/matches/{id}/chat', { params, body, headers })));
  }

  async enable(enabled: boolean): Promise<void> {
    await session.act((api) => api.PATCH('/matches/{id}/chat', { params: this.#params, body: { enabled } }));
    this.isEnabled = enabled;
  }

  /** For a moderator. */
  async erase(number: number): Promise<void> {
    const params = { path: { id: this.id, number } };
    await session.act((api) => api.DELETE('/moderation/matches/{id}/chat/{number}', { params }));
    await this.refresh();
  }

  async readMuted(): Promise<void> {
    this.muted = await listMuted();
  }

  async mute(id: string, isMuted: boolean): Promise<void> {
    this.muted = await setMuted(id, isMuted);
    await this.refresh();
  }
}

/** The last message that was read here before a reload. */
function recallRead(id: string): number {
  const { match, number = 0 } = recall<{ match: string; number: number }>('chat');
  return match === id ? number : 0;
}
