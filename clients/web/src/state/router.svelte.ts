/** The address, as the parts of its path and what follows its `#`. */
class Router {
  #path = $state(location.pathname);
  hash = $state(location.hash);
  readonly parts = $derived(this.#path.split('/').filter(Boolean));

  /** Takes over the back button and the clicks on the app's own links. */
  open(): void {
    addEventListener('popstate', () => this.#read());
    addEventListener('click', (event) => {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      const isPlain = !(event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
      if (!link || !isPlain || link.origin !== location.origin) return;
      if (link.target || link.hasAttribute('download') || event.defaultPrevented) return;
      event.preventDefault();
      this.go(link.pathname);
    });
  }

  go(path: string): void {
    if (path !== location.pathname + location.hash) history.pushState(null, '', path);
    this.#read();
    scrollTo(0, 0);
  }

  replace(path: string): void {
    history.replaceState(null, '', path);
    this.#read();
  }

  #read(): void {
    [this.#path, this.hash] = [location.pathname, location.hash];
  }
}

export const router = new Router();
