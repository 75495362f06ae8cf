<!-- @component The keys on the screen, and those of a real keyboard. -->
<script lang="ts">
  import { isForTable } from '../../pieces/keys';
  import { t } from '../../state/messages.svelte';
  import { letterOf, markOf, type Guess } from './words';

  interface Props {
    guesses: Guess[];
    /** That of the words. */
    language: string;
    isEnabled: boolean;
    hasDraft: boolean;
    onletter: (letter: string) => void;
    onerase: () => void;
    onenter: () => void;
  }

  let { guesses, language, isEnabled, hasDraft, onletter, onerase, onenter }: Props = $props();

  const rows = $derived(['qwertyuiop', language === 'es' ? 'asdfghjklñ' : 'asdfghjkl', 'zxcvbnm']);

  function onkeydown(event: KeyboardEvent) {
    if (!isEnabled || !isForTable(event)) return;
    // An English keyboard has its semicolon where a Spanish one has the Ñ.
    const letter = event.key === ';' ? 'ñ' : letterOf(event.key);
    if (letter && rows.join('').includes(letter)) onletter(letter);
    else if (event.key === 'Backspace') onerase();
    else if (event.key === 'Enter' && hasDraft) onenter();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<!-- Whoever can press Tab can type the letters, so only Enter is a stop. -->
<div class="keyboard" role="group" aria-label={t('wordle-keyboard')}>
  {#each rows as letters, row (letters)}
    <div>
      {#if row === rows.length - 1}
        <button type="button" class="wide" aria-disabled={!isEnabled} onclick={() => isEnabled && onenter()}>
          {t('wordle-enter')}
        </button>
      {/if}
      {#each letters as letter (letter)}
        {const mark = $derived(markOf(letter, guesses))}
        <button
          type="button"
          tabindex="-1"
          data-key={letter}
          data-mark={mark}
          aria-label={mark && `${letter}, ${t(`wordle-mark-${mark}`)}`}
          aria-disabled={!isEnabled}
          onclick={() => isEnabled && onletter(letter)}
        >
          {letter}
        </button>
      {/each}
      {#if row === rows.length - 1}
        <button
          type="button"
          class="wide"
          tabindex="-1"
          aria-disabled={!isEnabled}
          onclick={() => isEnabled && onerase()}
        >
          {t('wordle-erase')}
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .keyboard {
    display: grid;
    gap: 0.3rem;
    width: min(100%, 34rem);
  }
  .keyboard > div {
    display: flex;
    gap: clamp(2px, 0.7cqw, 0.3rem);
  }
  button {
    flex: 1 1 0;
    min-width: 0;
    height: clamp(2.75rem, var(--screen-height) * 0.085, 3.3rem);
    border-radius: 0.4rem;
    background-color: var(--cream);
    box-shadow: 0 2px 0 #0005;
    color: #14201a;
    font-size: 1.05rem;
    font-weight: 700;
    text-transform: uppercase;
    touch-action: manipulation;
    user-select: none;
  }
  button:active {
    translate: 0 1px;
  }
  .wide {
    flex-grow: 1.7;
    font-size: clamp(0.72rem, 2cqw, 0.9rem);
    text-transform: none;
  }
  [aria-disabled='true'] {
    opacity: 0.6;
  }
</style>
