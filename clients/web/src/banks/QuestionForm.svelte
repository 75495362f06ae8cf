<!-- @component The fields of one question. -->
<script lang="ts">
  import { LETTERS } from '../games/trivia/naming';
  import { FetchedPicture } from '../games/trivia/pictures.svelte';
  import Icon from '../pieces/Icon.svelte';
  import Switch from '../pieces/Switch.svelte';
  import { t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { MAX_OPTIONS, type Written } from './draft';
  import FileButton from './FileButton.svelte';
  import { shrunk } from './pictures';
  import { addPicture, causeOf } from './requests';

  let { question = $bindable() }: { question: Written } = $props();

  const DIFFICULTIES = ['easy', 'medium', 'hard', 'very_hard'];

  let isSending = $state(false);

  async function attach(file: File) {
    // Another question may be open by the time that it arrives.
    const own = question;
    isSending = true;
    try {
      own.picture = { id: await addPicture(await shrunk(file)), description: own.picture?.description ?? '' };
    } catch (error) {
      notify(causeOf(error), 'bad');
    }
    isSending = false;
  }

  const file = new FetchedPicture(() => question.picture?.id);
</script>

<label>
  <span class="label">{t('banks-text')}</span>
  <textarea class="input" rows="3" maxlength="500" bind:value={question.text}></textarea>
</label>

{#if question.picture}
  {#if file.url}<img src={file.url} alt={question.picture.description} />{/if}
  <label>
    <span class="label">{t('banks-picture-description')}</span>
    <input class="input" type="text" maxlength="300" bind:value={question.picture.description} />
  </label>
{/if}
<div class="row">
  <FileButton
    label={t(question.picture ? 'banks-picture-change' : 'banks-picture-add')}
    accept="image/*"
    onfile={attach}
  />
  {#if isSending}<p class="soft" role="status">{t('banks-reading')}</p>{/if}
  {#if question.picture}
    <button type="button" class="button" onclick={() => (question.picture = undefined)}>
      {t('banks-picture-remove')}
    </button>
  {/if}
</div>

<fieldset>
  <legend class="label">{t('banks-options')}</legend>
  {#each question.options as option, place (place)}
    {const letter = $derived(LETTERS[place] ?? '')}
    <div class="option">
      <input type="checkbox" aria-label={t('banks-option-right', { letter })} bind:checked={option.isRight} />
      <input
        class="input"
        type="text"
        maxlength="200"
        placeholder={letter}
        aria-label={t('banks-option', { letter })}
        bind:value={option.text}
      />
      {#if question.options.length > 2}
        <button
          type="button"
          class="button quiet round"
          aria-label={t('banks-option-remove', { letter })}
          onclick={() => question.options.splice(place, 1)}
        >
          <Icon name="close" />
        </button>
      {/if}
    </div>
  {/each}
  {#if question.options.length < MAX_OPTIONS}
    <button
      type="button"
      class="button quiet"
      onclick={() => question.options.push({ text: '', isRight: false })}
    >
      <Icon name="plus" />{t('banks-option-add')}
    </button>
  {/if}
</fieldset>

<details>
  <summary>{t('banks-more')}</summary>
  <div class="stack">
    <label>
      <span class="label">{t('banks-time')}</span>
      <input class="input" type="number" min="5" max="600" bind:value={question.seconds} />
      <span class="help">{t('banks-time-help')}</span>
    </label>
    <Switch
      label={t('banks-keep-order')}
      help={t('banks-keep-order-help')}
      checked={question.keepsOrder}
      onchange={(checked) => (question.keepsOrder = checked)}
    />
    <label>
      <span class="label">{t('banks-explanation')}</span>
      <textarea class="input" rows="2" maxlength="1000" bind:value={question.explanation}></textarea>
    </label>
    <label>
      <span class="label">{t('banks-category')}</span>
      <input class="input" type="text" maxlength="80" bind:value={question.category} />
    </label>
    <label>
      <span class="label">{t('banks-difficulty')}</span>
      <select class="input" bind:value={question.difficulty}>
        <option value={null}>{t('banks-no-difficulty')}</option>
        {#each DIFFICULTIES as level (level)}<option value={level}>
            {t(`trivia-option-difficulty-${level}`)}
          </option>{/each}
      </select>
    </label>
  </div>
</details>

<style>
  fieldset {
    min-width: 0;
    border: 0;
  }
  .input {
    width: 100%;
    min-width: 0;
    color: inherit;
    font: inherit;
  }
  textarea {
    padding-block: 0.5rem;
    resize: vertical;
  }
  img {
    align-self: center;
    justify-self: center;
    max-width: 100%;
    max-height: 14rem;
    border-radius: 0.5rem;
  }
  .option {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }
  [type='checkbox'] {
    flex: none;
    width: 1.75rem;
    height: 1.75rem;
    accent-color: var(--accent);
  }
  summary {
    padding-block: 0.6rem;
    font-weight: 600;
    cursor: pointer;
  }
</style>
