<!-- @component What moves a quiz on: one button that closes the question and then goes on, and one that ends it all. -->
<script lang="ts">
  import Confirm from '../../pieces/Confirm.svelte';
  import Icon from '../../pieces/Icon.svelte';
  import { isChord } from '../../pieces/keys';
  import { Single } from '../../state/single.svelte';
  import type { ScreenProps } from '../contract';

  /** A press this soon after the button changed was meant for what it said before. */
  const STARTLE_MS = 700;
  /** What a presenter's remote control sends. */
  const ONWARD_KEYS = ['PageDown', 'ArrowRight'];

  let { scene, isProjected = false }: { scene: ScreenProps<'trivia'>; isProjected?: boolean } = $props();

  const { match, host, t } = $derived(scene);
  const action = $derived(match.can_host?.find((it) => it !== 'end'));
  const ordering = new Single();
  let settled = $state<typeof action>();
  let isEnding = $state(false);
  const isReady = $derived(settled === action && !ordering.isBusy);

  $effect(() => {
    const shown = action;
    const timer = setTimeout(() => (settled = shown), STARTLE_MS);
    return () => clearTimeout(timer);
  });

  function moveOn() {
    if (action && host && isReady) void ordering.run(() => host(action));
  }

  function end() {
    isEnding = false;
    void host?.('end');
  }

  function onkeydown(event: KeyboardEvent) {
    if (isProjected && !isEnding && !event.repeat && !isChord(event) && ONWARD_KEYS.includes(event.key))
      moveOn();
  }
</script>

<svelte:window {onkeydown} />

{#if action && host}
  <button type="button" class="button primary" aria-disabled={!isReady} onclick={moveOn}>
    <Icon name={action === 'close' ? 'check' : 'play'} />{t(`trivia-host-${action}`)}
  </button>
  <button type="button" class="button" onclick={() => (isEnding = true)}>{t('trivia-host-end')}</button>
  {#if isEnding}
    <Confirm
      title={t('trivia-host-end')}
      question={t('trivia-host-end-confirm')}
      no={t('cancel')}
      yes={t('trivia-host-end')}
      onyes={end}
      onclose={() => (isEnding = false)}
    />
  {/if}
{/if}

<style>
  .button {
    font-size: 0.9rem;
  }
  .primary {
    min-width: 12.5rem;
  }
</style>
