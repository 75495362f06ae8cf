<!-- @component A name, and the player is in. -->
<script lang="ts">
  import { explainName, t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import { Single } from '../state/single.svelte';
  import type { LiveTournament } from './live.svelte';
  import { knownName, takeName } from './naming';

  let { live, isLate, onjoined }: { live: LiveTournament; isLate: boolean; onjoined?: () => void } = $props();

  const id = $props.id();
  const joining = new Single();
  let typed = $state(knownName());
  let fault = $state('');

  async function join() {
    try {
      await takeName(typed);
      fault = '';
    } catch (error) {
      fault = explainName(error);
      return;
    }
    await live.command('join');
    if (live.own) onjoined?.();
  }

  function submit(event: Event) {
    event.preventDefault();
    void joining.run(join);
  }
</script>

<form onsubmit={submit}>
  <label class="label" for={id}>{t('settings-name-ask')}</label>
  <input
    {id}
    class="input"
    type="text"
    autocomplete="nickname"
    maxlength="32"
    placeholder={session.name}
    aria-invalid={fault !== ''}
    bind:value={typed}
  />
  {#if fault}<p class="help fault" role="alert">{fault}</p>{/if}
  <button type="submit" class="button primary large" aria-disabled={joining.isBusy}>
    {t('tournament-join')}
  </button>
  {#if isLate}<p class="help">{t('tournament-join-late')}</p>{/if}
</form>

<style>
  form {
    display: grid;
    gap: 0.5rem;
    width: min(24rem, 100%);
    margin-inline: auto;
    text-align: center;
  }
  .label,
  .help {
    margin: 0;
  }
  input {
    font-size: 1.1rem;
    text-align: center;
  }
</style>
