/** A request that the server turned down or, with status 0, never answered. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail = '',
    /** The rule that was broken, and the number that it sets. */
    readonly reason?: string,
    readonly limit?: number,
  ) {
    super(detail || code);
  }

  /** The body may be anything: a proxy answers for a server that is down. */
  static of(status: number, body: unknown): Failure {
    const fields: Record<string, unknown> = typeof body === 'object' ? { ...body } : {};
    const text = (value: unknown) => (typeof value === 'string' ? value : undefined);
    const { code, detail, reason, limit } = fields;
    const number = typeof limit === 'number' ? limit : undefined;
    return new Failure(status, text(code) ?? 'unavailable', text(detail), text(reason), number);
  }

  /** Whether the same request may do better later. */
  get isPassing(): boolean {
    return [0, 502, 503, 504].includes(this.status);
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof Failure && error.status === status;
}

export function isTokenRefused(error: unknown): error is Failure {
  return hasStatus(error, 401);
}

/** Doubles up to 5 s, spread out so that a restarted server is not met by everyone at once. */
export function backOffMs(attempt: number): number {
  return Math.min(250 * 2 ** attempt, 5000) * (0.75 + Math.random() / 2);
}

const twiceMore = (attempt: number): boolean => attempt < 2;

/** Repeats a request that is safe to repeat, until it is answered or `goOn` says no. */
export async function insist<T>(request: () => Promise<T>, goOn = twiceMore): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Failure && error.isPassing && goOn(attempt))) throw error;
      await new Promise((resolve) => setTimeout(resolve, backOffMs(attempt)));
    }
  }
}
