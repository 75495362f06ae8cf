<!-- @component Fetches a finished match's replay, and its game. -->
<script lang="ts">
  import { Failure } from '../api/failure';
  import { hashOf, loadGame } from '../games/registry';
  import { scripts } from '../games/scripts.svelte';
  import Missing from '../pages/Missing.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { readCode } from '../setup/plan';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
  import { fetchReplay } from './file';
  import Viewer from './Viewer.svelte';

  const REFUSALS = new Map([
    [403, 'replay-private'],
    [404, 'problem-not_found'],
    [409, 'replay-unfinished'],
  ]);

  const id = readCode(router.parts[1] ?? '');

  /** Or the id of the message that says why there is none. */
  async function load() {
    if (!id) return 'join-bad-code';
    try {
      const replay = await fetchReplay(id);
      const hash = hashOf(replay.setup);
      if (hash && replay.script && !scripts.files.has(hash))
        scripts.files.set(hash, { words: replay.script.words });
      const [finished, game] = await Promise.all([
        session.ask((api) => api.GET('/matches/{id}', { params: { path: { id } } })),
        loadGame(replay.setup.game),
      ]);
      return game ? { replay, finished, game } : 'web-no-screen';
    } catch (error) {
      if (error instanceof Failure && error.reason === 'sealed') return 'refused-sealed';
      const refusal = error instanceof Failure && REFUSALS.get(error.status);
      if (!refusal) throw error;
      return refusal;
    }
  }

  const loaded = new Loaded(load);
</script>

{#if typeof loaded.value === 'string'}
  <Missing text={t(loaded.value)} />
{:else if loaded.value}
  <Viewer {...loaded.value} isReview={router.parts[2] === 'review'} />
{:else}
  <Pending error={loaded.error} />
{/if}
