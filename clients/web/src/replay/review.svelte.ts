import { createOnce } from '../api/creating';
import type { Schemas } from '../api/types';
import { Loaded } from '../state/loaded.svelte';
import { router } from '../state/router.svelte';
import { session } from '../state/session.svelte';
import type { Reel } from './reel.svelte';

export type Judged = Schemas['ReviewedMove'];

export const isFault = ({ verdict }: Judged) => verdict === 'mistake' || verdict === 'blunder';

/** The review of the seat whose side a replay shows. Make it while a component starts. */
export class Reviewing {
  readonly loaded: Loaded<Schemas['Review']>;

  constructor(readonly reel: Reel) {
    this.loaded = new Loaded(() => {
      const params = { path: { id: reel.replay.id }, query: { seat: reel.side } };
      return session.ask((api) => api.GET('/matches/{id}/review', { params }));
    });
  }

  get review() {
    return this.loaded.value?.seat === this.reel.side ? this.loaded.value : undefined;
  }

  get moves(): Judged[] {
    return this.review?.moves ?? [];
  }

  /** That of the step on show. */
  get judged(): Judged | undefined {
    return this.moves.find(({ version }) => version === this.reel.step?.version);
  }

  /** After the last comes the first. */
  get nextFault(): Judged | undefined {
    const faults = this.moves.filter(isFault);
    return faults.find(({ version }) => version > (this.reel.step?.version ?? 0)) ?? faults[0];
  }

  show({ version }: Judged): void {
    this.reel.goTo(this.reel.replay.steps.findIndex((step) => step.version === version));
  }

  async retry({ version }: Judged): Promise<void> {
    const request = { params: { path: { id: this.reel.replay.id } }, body: { version } };
    const { id } = await createOnce((api, headers) =>
      api.POST('/matches/{id}/retry', { ...request, headers }),
    );
    router.go(`/m/${id}`);
  }
}
