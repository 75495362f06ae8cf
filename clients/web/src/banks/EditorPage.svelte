<!-- @component Fetches the bank that the address names, and opens the editor on it. -->
<script lang="ts">
  import { hasStatus } from '../api/failure';
  import Pending from '../pieces/Pending.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { explain, t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { blank, hasDraft, NEW, written, type Draft } from './draft';
  import Editor from './Editor.svelte';
  import { openBank } from './requests';

  let reopenings = $state(0);

  async function open(id: string): Promise<{ id: string; stored: Draft } | { refusal: unknown }> {
    const empty = { id, stored: { name: t('banks-untitled'), questions: [blank()] } };
    if (id === NEW) return empty;
    try {
      const { bank, revision, questions } = await openBank(id);
      return { id, stored: { name: bank.name, revision, questions: questions.map(written) } };
    } catch (refusal) {
      // The draft of a bank that was removed elsewhere can still be saved as a new one.
      if (hasStatus(refusal, 404) && hasDraft(id)) return empty;
      if (hasStatus(refusal, 404) || hasStatus(refusal, 403)) return { refusal };
      throw refusal;
    }
  }

  const opened = new Loaded(() => {
    void reopenings;
    const id = router.parts[1] ?? NEW;
    return Promise.resolve(id).then(open);
  });
</script>

<svelte:head><title>{t('banks-editor')} · Tapete</title></svelte:head>

<div class="stack narrow">
  <p><a href="/questions">{t('banks-title')}</a></p>
  <h1>{t('banks-editor')}</h1>
  {#if !opened.value}
    <Pending error={opened.error} />
  {:else if 'refusal' in opened.value}
    <p role="alert">{explain(opened.value.refusal)}</p>
  {:else}
    {#key opened.value}<Editor {...opened.value} onstale={() => reopenings++} />{/key}
  {/if}
</div>
