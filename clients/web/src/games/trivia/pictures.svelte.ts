import { session } from '../../state/session.svelte';

/** A picture, fetched here because an `img` cannot carry the token. Make it while a component starts. */
export class FetchedPicture {
  url = $state<string>();
  hasFailed = $state(false);
  #tries = $state(0);

  constructor(idOf: () => string | undefined) {
    const wanted = $derived(idOf());
    $effect(() => {
      const id = wanted;
      void this.#tries;
      [this.url, this.hasFailed] = [undefined, false];
      if (!id) return;
      let isCurrent = true;
      // The browser's own `fetch` keeps it in the cache, and waits for a slow link.
      const fetched = session
        .browse((api) => api.GET('/pictures/{id}', { params: { path: { id } }, parseAs: 'blob', fetch }))
        .then((blob) => URL.createObjectURL(blob))
        .catch(() => undefined);
      void fetched.then((url) => isCurrent && ([this.url, this.hasFailed] = [url, !url]));
      return () => {
        isCurrent = false;
        void fetched.then((url) => url && URL.revokeObjectURL(url));
      };
    });
  }

  retry(): void {
    if (this.hasFailed) this.#tries++;
  }
}
