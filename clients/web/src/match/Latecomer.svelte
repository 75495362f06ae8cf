<!-- @component For someone who comes to a running quiz: a seat if it takes latecomers, and otherwise why not. -->
<script lang="ts">
  import { t } from '../state/messages.svelte';
  import SitDown from './SitDown.svelte';
  import type { Sitting } from './sitting.svelte';

  let { sitting }: { sitting: Sitting } = $props();
</script>

{#if sitting.match.late_joins}
  <div class="stack centred">
    <p>{t('web-late-join')}</p>
    <SitDown {sitting} />
  </div>
{:else if sitting.isClass}
  <div class="centred"><p>{t('refused-started')}</p></div>
{/if}

<style>
  div {
    gap: 0.5rem;
    margin-bottom: 0.75rem;
    padding: 0.75rem;
    border-radius: 0.9rem;
    background: var(--sunken);
  }
</style>
