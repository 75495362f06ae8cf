<!-- @component A name to change: the player's own, unless another is given. -->
<script lang="ts">
  import { explainName, t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';

  interface Props {
    label?: string;
    name?: string;
    rename?: (name: string) => Promise<void>;
    onsaved?: () => void;
  }

  let { label, name, rename, onsaved }: Props = $props();

  const id = $props.id();
  let typed = $derived(name ?? session.name);
  let fault = $state('');

  async function save(event: Event) {
    event.preventDefault();
    try {
      await (rename ? rename(typed) : session.rename(typed));
      fault = '';
      if (!rename) notify(t('web-name-saved', { name: session.name }));
      onsaved?.();
    } catch (error) {
      fault = explainName(error);
    }
  }
</script>

<form onsubmit={save}>
  <label class="label" for={id}>{label ?? t('settings-name')}</label>
  <div class="row">
    <input
      {id}
      autocomplete="nickname"
      onfocus={(event) => event.currentTarget.select()}
      class="input"
      type="text"
      maxlength="32"
      aria-invalid={fault !== ''}
      bind:value={typed}
    />
    <button type="submit" class="button">{t('web-save')}</button>
  </div>
  {#if fault}<p class="help fault" role="alert">{fault}</p>{/if}
</form>
