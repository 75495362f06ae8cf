<!-- @component A name, and then a seat. A made-up name would tell the host nothing, so one must be given. -->
<script lang="ts">
  import { explain, explainName, t } from '../state/messages.svelte';
  import { Single } from '../state/single.svelte';
  import { knownName, takeName } from '../tournaments/naming';
  import type { Sitting } from './sitting.svelte';

  let { sitting }: { sitting: Sitting } = $props();

  const id = $props.id();
  const joining = new Single();
  let typed = $state(knownName());
  let fault = $state('');

  /** Gives why it could not. */
  async function sit(): Promise<string> {
    if (!typed.trim()) return t('web-name-needed');
    const refusal = await takeName(typed).then(() => '', explainName);
    return refusal || sitting.live.join().then(() => '', explain);
  }

  function submit(event: Event) {
    event.preventDefault();
    void joining.run(async () => (fault = await sit()));
  }
</script>

<form onsubmit={submit}>
  <label class="label" for={id}>{t('settings-name-ask')}</label>
  <input
    {id}
    class="input"
    type="text"
    autocomplete="name"
    enterkeyhint="go"
    maxlength="32"
    aria-invalid={fault !== ''}
    bind:value={typed}
  />
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  <button type="submit" class="button primary large" aria-disabled={joining.isBusy}>{t('web-sit')}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    width: min(22rem, 100%);
  }
  .label {
    margin: 0;
  }
  input {
    font-size: 1.1rem;
    text-align: center;
  }
</style>
