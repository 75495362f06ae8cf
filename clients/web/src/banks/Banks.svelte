<!-- @component The page on which a player brings their own questions, and hosts a quiz with them. -->
<script lang="ts">
  import Confirm from '../pieces/Confirm.svelte';
  import Icon from '../pieces/Icon.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { listBanks, type Bank } from '../games/trivia/banks';
  import { hostQuiz } from '../games/trivia/hosting';
  import { categoryName } from '../games/trivia/wording';
  import { discardDraft, hasDraft, NEW } from './draft';
  import { exportBank, removeBank, saveTemplate } from './requests';
  import Upload from './Upload.svelte';

  let changes = $state(0);
  let doomed = $state.raw<Bank>();

  const banks = new Loaded(() => {
    void changes;
    return listBanks();
  });

  async function remove({ id }: Bank) {
    doomed = undefined;
    if (await attempt(removeBank(id))) discardDraft(id);
    changes++;
  }
</script>

<svelte:head><title>{t('banks-title')} · Tapete</title></svelte:head>

<div class="stack narrow">
  <h1>{t('banks-title')}</h1>
  <div class="panel stack">
    <p>{t('banks-intro')}</p>
    <Upload label={t('banks-choose')} onimport={() => changes++}>
      <a class="button" href="/questions/{NEW}">
        <Icon name="pencil" />{t(hasDraft(NEW) ? 'banks-go-on' : 'banks-write')}
      </a>
      <button type="button" class="button" onclick={() => attempt(saveTemplate())}>
        {t('banks-template')}
      </button>
    </Upload>
    <p class="help">{t('banks-private')}</p>
  </div>
  {#if !banks.value}
    <Pending error={banks.error} />
  {:else if !banks.value.length}
    <p class="soft">{t('banks-empty')}</p>
  {:else}
    <ul class="stack">
      {#each banks.value as bank (bank.id)}
        <li class="panel row">
          <div>
            <h2 class="clipped">{bank.name}</h2>
            <p class="help clipped">
              {t('banks-size', { count: bank.size })} · {bank.categories
                .map(({ name }) => categoryName(name))
                .join(', ')}
            </p>
            {#if hasDraft(bank.id)}<span class="tag">{t('banks-unsaved')}</span>{/if}
          </div>
          <button type="button" class="button primary" onclick={() => hostQuiz(bank)}>
            <Icon name="play" />{t('banks-host')}
          </button>
          <a class="button" href="/questions/{bank.id}">{t('banks-edit')}</a>
          <button type="button" class="button" onclick={() => attempt(exportBank(bank))}>
            {t('banks-export')}
          </button>
          <button type="button" class="button danger" onclick={() => (doomed = bank)}>
            {t('banks-remove')}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <button type="button" class="button" onclick={() => hostQuiz()}>
    <Icon name="play" />{t('banks-host-shipped')}
  </button>
</div>

{#if doomed}
  {const bank = $derived(doomed)}
  <Confirm
    title={t('banks-remove')}
    question={t('banks-remove-confirm', { name: bank.name })}
    no={t('cancel')}
    yes={t('banks-remove')}
    onyes={() => remove(bank)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  li div {
    flex: 1 1 100%;
    min-width: 0;
  }
</style>
