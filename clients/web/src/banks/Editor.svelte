<!-- @component A bank's questions as a list, of which one is open. Nothing reaches the bank until it is saved. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { randomHex } from '../api/client';
  import { Failure } from '../api/failure';
  import Confirm from '../pieces/Confirm.svelte';
  import Icon from '../pieces/Icon.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt, notify } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import * as drafts from './draft';
  import type { Draft, Written } from './draft';
  import QuestionForm from './QuestionForm.svelte';
  import { causeOf, exportBank, upload } from './requests';
  import Upload from './Upload.svelte';

  interface Props {
    id: string;
    /** As the server has it. */
    stored: Draft;
    /** Asks to be opened anew. */
    onstale: () => void;
  }

  const props: Props = $props();
  const { id, stored, onstale } = untrack(() => ({ ...props }));

  /** A draft that is changed back is no draft. */
  const substance = ({ name, questions }: Draft) =>
    JSON.stringify([name, questions.filter((it) => !drafts.isBlank(it)).map(drafts.finished)]);

  const first = drafts.recallDraft(id) ?? stored;
  let saved = $state(substance(stored));
  const draft = $state(first);
  let openKey = $state(id === drafts.NEW ? first.questions.at(-1)?.key : undefined);
  let deleted = $state.raw<{ question: Written; place: number }>();
  let refusal = $state.raw<{ text: string; reason?: string }>();
  let showsNeeds = $state(false);
  let isSaving = $state(false);
  let isDiscarding = $state(false);

  const isChanged = $derived(substance(draft) !== saved);
  const needs = $derived(showsNeeds ? drafts.needsOf(draft.questions) : undefined);

  $effect(() => {
    if (isChanged) drafts.keepDraft(id, draft);
    else drafts.discardDraft(id);
  });

  async function focus(selector: string) {
    await tick();
    document.querySelector<HTMLElement>(selector)?.focus();
  }

  function open(key: string) {
    openKey = key;
    void focus(`#question-${key} textarea`);
  }

  function insert(question: Written, place: number) {
    draft.questions.splice(place, 0, question);
    deleted = undefined;
    open(question.key);
  }

  async function move(from: number, to: number) {
    if (!Number.isInteger(to) || to < 0 || to === from) return;
    const focused = document.activeElement;
    draft.questions.splice(to, 0, ...draft.questions.splice(from, 1));
    await tick();
    if (focused instanceof HTMLElement) focused.focus();
  }

  function remove(question: Written, place: number) {
    draft.questions.splice(place, 1);
    deleted = { question, place };
    void focus('#restore');
  }

  function discard() {
    isDiscarding = false;
    drafts.discardDraft(id);
    onstale();
  }

  /** With no `revision`, it takes the place of whatever the bank has become. */
  async function save(terms: { replaces?: string; revision?: string }) {
    if (isSaving) return;
    const questions = draft.questions.filter((it) => !drafts.isBlank(it));
    const [lacking] = drafts.needsOf(questions).keys();
    [showsNeeds, refusal] = [
      Boolean(lacking),
      questions.length ? undefined : { text: t('banks-needs-questions') },
    ];
    if (lacking) open(lacking);
    if (lacking || refusal) return;
    draft.name = draft.name.trim() || t('banks-untitled');
    // A refusal names a question by its place.
    draft.questions = questions;
    const [sent, file] = [substance(draft), JSON.stringify({ questions: questions.map(drafts.finished) })];
    isSaving = true;
    try {
      const { bank, revision } = await upload(new Blob([file]), { ...terms, name: draft.name });
      [saved, draft.revision] = [sent, revision];
      notify(t('banks-imported', { name: bank.name }));
      if (bank.id === id) return;
      // What was typed meanwhile goes along.
      if (isChanged) drafts.keepDraft(bank.id, draft);
      saved = substance(draft);
      drafts.discardDraft(id);
      if (router.parts[1] === id) router.replace(`/questions/${bank.id}`);
    } catch (error) {
      refusal = { text: causeOf(error), reason: error instanceof Failure ? error.reason : undefined };
    } finally {
      isSaving = false;
    }
  }
</script>

<label>
  <span class="label">{t('banks-name')}</span>
  <input class="input name" type="text" maxlength={drafts.MAX_NAME} bind:value={draft.name} />
</label>

<ol class="stack">
  {#each draft.questions as question, place (question.key)}
    {const isOpen = $derived(question.key === openKey)}
    {const need = $derived(needs?.get(question.key))}
    <li class="panel stack" id="question-{question.key}">
      <button
        type="button"
        class="heading"
        aria-expanded={isOpen}
        onclick={() => (openKey = isOpen ? undefined : question.key)}
      >
        <b>
          {isOpen || !question.text.trim()
            ? t('banks-number', { number: place + 1 })
            : `${place + 1}. ${question.text}`}
        </b>
        {#if !isOpen}
          <span class="help clipped">
            {question.options
              .filter((it) => it.isRight)
              .map((it) => `✓ ${it.text}`)
              .join('  ')}
          </span>
        {/if}
      </button>
      {#if need}<p class="refusal" role={isOpen ? 'alert' : undefined}>{t(need)}</p>{/if}
      {#if isOpen}
        <QuestionForm bind:question={() => question, (it) => (draft.questions[place] = it)} />
        <div class="row">
          <button
            type="button"
            class="button"
            aria-disabled={place === 0}
            onclick={() => move(place, place - 1)}
          >
            {t('banks-up')}
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={place === draft.questions.length - 1}
            onclick={() => move(place, place + 1)}
          >
            {t('banks-down')}
          </button>
          <input
            class="input place"
            type="number"
            min="1"
            max={draft.questions.length}
            aria-label={t('banks-position')}
            value={place + 1}
            onchange={({ currentTarget }) => move(place, currentTarget.valueAsNumber - 1)}
          />
          <button
            type="button"
            class="button"
            onclick={() => insert({ ...$state.snapshot(question), id: '', key: randomHex(6) }, place + 1)}
          >
            {t('banks-duplicate')}
          </button>
          <button type="button" class="button danger" onclick={() => remove(question, place)}>
            {t('banks-delete')}
          </button>
        </div>
      {/if}
    </li>
  {/each}
</ol>

<button
  type="button"
  class="button"
  onclick={() => insert(drafts.blank(draft.questions.at(-1)?.category), draft.questions.length)}
>
  <Icon name="plus" />{t('banks-add')}
</button>

<div class="bar panel stack">
  {#if deleted}
    {const { question, place } = $derived(deleted)}
    <div class="row">
      <p role="status">{t('banks-deleted', { number: place + 1 })}</p>
      <button type="button" class="button" id="restore" onclick={() => insert(question, place)}>
        {t('banks-restore')}
      </button>
    </div>
  {/if}
  {#if refusal}
    <div class="row">
      <p class="refusal" role="alert">{refusal.text}</p>
      {#if refusal.reason === 'bank_changed'}
        <button type="button" class="button danger" onclick={() => save({ replaces: id })}>
          {t('banks-overwrite')}
        </button>
      {/if}
      {#if refusal.reason === 'bank_changed' || refusal.reason === 'no_such_bank'}
        <button type="button" class="button" onclick={() => save({})}>{t('banks-save-as-new')}</button>
      {/if}
    </div>
  {/if}
  <div class="row">
    <p class="help">{isChanged ? t('banks-draft-kept') : id === drafts.NEW ? '' : t('banks-saved')}</p>
    <button
      type="button"
      class="button primary"
      aria-disabled={isSaving}
      onclick={() => save(id === drafts.NEW ? {} : { replaces: id, revision: draft.revision })}
    >
      {t('banks-save')}
    </button>
  </div>
</div>

{#if isChanged}
  <button type="button" class="button danger" onclick={() => (isDiscarding = true)}>
    {t('banks-discard')}
  </button>
{/if}
{#if id !== drafts.NEW}
  <Upload label={t('banks-replace')} replaces={id} onimport={discard}>
    {#if !isChanged}
      <button type="button" class="button" onclick={() => attempt(exportBank({ id, name: draft.name }))}>
        <Icon name="download" />{t('banks-export')}
      </button>
    {/if}
  </Upload>
{/if}

{#if isDiscarding}
  <Confirm
    title={t('banks-discard')}
    question={t('banks-discard-confirm')}
    no={t('cancel')}
    yes={t('banks-discard')}
    onyes={discard}
    onclose={() => (isDiscarding = false)}
  />
{/if}

<style>
  .name {
    width: 100%;
  }
  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .place {
    width: 5rem;
  }
  .refusal {
    color: var(--bad);
    font-weight: 700;
  }
  .bar {
    position: sticky;
    bottom: 0;
    padding-block: 0.5rem;
  }
  .bar p {
    flex: 1 1 8rem;
    margin: 0;
  }
  /* So that what takes the focus is not under the bar. */
  li :global(*) {
    scroll-margin-bottom: 7rem;
  }
</style>
