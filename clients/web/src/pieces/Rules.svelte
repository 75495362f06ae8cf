<!-- @component A button that opens a game's rules. -->
<script lang="ts">
  import { gameName, loadRules, rulesOf } from '../games/faces';
  import type { Subject } from '../games/registry';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';

  let { game }: { game: Subject } = $props();

  let isOpen = $state(false);
  const title = $derived(t('web-rules-of', { game: gameName(game) }));
</script>

<button
  type="button"
  class="button quiet round"
  aria-label={title}
  {title}
  onclick={async () => (isOpen = await attempt(loadRules(game)))}
>
  <Icon name="book" />
</button>

{#if isOpen}
  <Dialog {title} onclose={() => (isOpen = false)}>
    {#each rulesOf(game).split('\n') as paragraph, index (index)}<p class="wrapped">{paragraph}</p>{/each}
  </Dialog>
{/if}
