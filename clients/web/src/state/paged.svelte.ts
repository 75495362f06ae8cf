import { Loaded } from './loaded.svelte';

interface Page<Item> {
  items: Item[];
  next?: string | null;
}

/** A list that comes a page at a time. Make it while a component starts. */
export class Paged<Item> {
  readonly first: Loaded<Page<Item>>;
  #reloads = $state(0);
  #pages = $derived.by(() => (this.first.value ? [this.first.value] : []));

  readonly items = $derived(this.#pages.flatMap(({ items }) => items));
  readonly next = $derived(this.#pages.at(-1)?.next);

  /** It starts again when the state that `fetchPage` reads changes. */
  constructor(private readonly fetchPage: (after?: string) => Promise<Page<Item>>) {
    this.first = new Loaded(() => {
      void this.#reloads;
      return fetchPage();
    });
  }

  reload(): void {
    this.#reloads++;
  }

  async showMore(): Promise<void> {
    const after = this.next;
    if (!after) return;
    const page = await this.fetchPage(after);
    if (after === this.next) this.#pages = [...this.#pages, page];
  }
}
