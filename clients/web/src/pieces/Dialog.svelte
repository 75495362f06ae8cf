<!-- @component A modal sheet, open for as long as it is rendered. Esc and a click outside close it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../state/messages.svelte';
  import Icon from './Icon.svelte';
  import Notices from './Notices.svelte';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  const id = $props.id();
  let dialog = $state<HTMLDialogElement>();

  const opener = document.activeElement;

  // The browser gives the focus back only to a dialog that is closed, and not to one that is removed.
  $effect(() => () => {
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  });
  $effect(() => {
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('input[type=text]')?.focus();
  });
</script>

<dialog
  class="paper"
  aria-labelledby={id}
  bind:this={dialog}
  {onclose}
  onclick={(event) => event.target === dialog && dialog.close()}
>
  <div class="stack">
    <div class="row spread">
      <h2 {id}>{title}</h2>
      <button
        type="button"
        class="button quiet round"
        aria-label={t('close')}
        onclick={() => dialog?.close()}
      >
        <Icon name="close" />
      </button>
    </div>
    {@render children()}
  </div>
  <Notices />
</dialog>

<style>
  dialog {
    width: min(34rem, 100vw - 1.5rem);
    max-width: none;
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 1.5rem 4rem #0007;
    text-align: left;
    animation: rise 0.2s ease-out;
  }
  dialog::backdrop {
    background: #04140db3;
  }
  .stack {
    padding: 1rem 1.25rem 1.25rem;
  }
  .row {
    flex-wrap: nowrap;
  }
</style>
