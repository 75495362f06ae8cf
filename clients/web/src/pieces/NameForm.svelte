<!-- @component A name, and then the way in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { explainName, t } from '../state/messages.svelte';
  import { Single } from '../state/single.svelte';
  import { knownName, takeName } from './naming';

  interface Props {
    action: string;
    /** Stands for an empty name. Without one, a name must be given. */
    placeholder?: string;
    /** Gives why it could not, if so. */
    enter: () => Promise<string>;
    children?: Snippet;
  }
  let { action, placeholder, enter, children }: Props = $props();

  const id = $props.id();
  const entering = new Single();
  let typed = $state(knownName());
  let fault = $state('');

  async function attempt(): Promise<string> {
    if (!placeholder && !typed.trim()) return t('web-name-needed');
    return (await takeName(typed).then(() => '', explainName)) || enter();
  }

  function submit(event: Event) {
    event.preventDefault();
    void entering.run(async () => (fault = await attempt()));
  }
</script>

<form onsubmit={submit}>
  <label class="label" for={id}>{t('settings-name-ask')}</label>
  <input
    {id}
    class="input"
    type="text"
    autocomplete="nickname"
    enterkeyhint="go"
    maxlength="32"
    {placeholder}
    aria-invalid={fault !== ''}
    bind:value={typed}
  />
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  <button type="submit" class="button primary large" aria-disabled={entering.isBusy}>{action}</button>
  {@render children?.()}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    width: min(24rem, 100%);
    margin-inline: auto;
    text-align: center;
  }
  .label {
    margin: 0;
  }
  input {
    font-size: 1.1rem;
    text-align: center;
  }
</style>
