const lastPages = new Map<string, string>();

export function notePage(id: string): void {
  lastPages.set(id, location.pathname);
}

/** Where a tournament's match leads back to: a projector that showed one table goes on as a projector. */
export function pageOf(id: string): string {
  return lastPages.get(id) ?? `/t/${id}`;
}
