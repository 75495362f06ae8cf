<!-- @component A challenge, as whoever must answer it sees it. -->
<script lang="ts">
  import { gameName } from '../games/faces';
  import Emblem from '../match/Emblem.svelte';
  import type { Sitting } from '../match/sitting.svelte';
  import { termsOf } from '../setup/wording';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import { Single } from '../state/single.svelte';
  import { setMuted } from './requests';

  let { sitting, name }: { sitting: Sitting; name: string } = $props();

  const { match } = $derived(sitting);
  const answering = new Single();
  const answer = (work: () => Promise<unknown>) => answering.run(() => attempt(work()));

  /** A mute declines all of that player's challenges. */
  async function block() {
    await setMuted(match.creator_id, true);
    router.go('/');
  }
</script>

<Emblem game={match.setup} />
<h2>{t('challenge-received', { name, game: gameName(match.setup) })}</h2>
<p class="soft">{termsOf(match)}</p>
<div class="row centred">
  <button type="button" class="button large" onclick={() => answer(() => sitting.leave())}>
    {t('rematch-decline')}
  </button>
  <button type="button" class="button primary large" onclick={() => answer(() => sitting.live.join())}>
    {t('rematch-accept')}
  </button>
</div>
<button type="button" class="button quiet" onclick={() => answer(block)}>{t('challenge-block')}</button>
