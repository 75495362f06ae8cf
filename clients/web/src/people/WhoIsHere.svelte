<script lang="ts">
  import Switch from '../pieces/Switch.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import PeopleList from './PeopleList.svelte';
  import { listMuted } from './requests';

  const REFRESH_MS = 5000;

  const people = new Loaded(
    async () => (session.token ? session.ask((api) => api.GET('/people')) : undefined),
    REFRESH_MS,
  );
  const muted = new Loaded(listMuted);
  let isListed = $derived(people.value?.listed ?? true);

  async function list(listed: boolean) {
    isListed = listed;
    const change = async () =>
      (people.value = await session.act((api) => api.PUT('/me/listing', { body: { listed } })));
    if (!(await attempt(change()))) isListed = !listed;
  }
</script>

<section class="panel stack">
  <h2>{t('people-here')}</h2>
  {#if people.value?.items.length}
    <p class="help">{t('people-help')}</p>
    <PeopleList players={people.value.items} />
  {:else if people.value}
    <p class="soft">{t('people-nobody')}</p>
  {:else if !session.token}
    <div class="row">
      <button type="button" class="button" onclick={() => list(true)}>{t('web-people-show')}</button>
    </div>
  {/if}
  <Switch label={t('people-listed')} checked={isListed} onchange={list} />
  {#if muted.value?.length}
    <details>
      <summary>{t('web-muted', { count: muted.value.length })}</summary>
      <PeopleList players={muted.value} />
    </details>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 0.75rem clamp(0.75rem, 2.4vw, 2.3rem);
  }
  p {
    margin: 0;
  }
  summary {
    padding-block: 0.5rem;
    color: var(--soft);
    cursor: pointer;
  }
</style>
