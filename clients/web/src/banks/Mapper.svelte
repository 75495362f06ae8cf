<!-- @component Asks what a file does not say of itself: its sheet, its accents, its columns and its answers. -->
<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../state/messages.svelte';
  import type { Layout, Mapping } from './requests';

  interface Props {
    layout: Layout;
    mapping: Mapping;
    /** Why the file is refused as things stand. */
    reason?: string;
    onchange: (changes: Mapping) => void;
  }

  let { layout, mapping, reason, onchange }: Props = $props();

  type Role = Schemas['ColumnRole'];
  // prettier-ignore
  const ROLES: Role[] = [
    'skip', 'question', 'answer', 'wrong', 'option', 'options', 'explanation', 'category', 'difficulty', 'seconds',
    'kind', 'picture', 'id',
  ];
  const WAYS = ['text', 'letter', 'number', 'index'] as const;
  const AFRESH = { header_row: undefined, columns: undefined, answers: undefined };

  const roles = $derived(mapping.columns ?? layout.columns.map(({ role }) => role));
  const hasAnswers = $derived(layout.format === 'json' || roles.some((role) => role.startsWith('option')));

  let isOpen = $state(false);
  $effect(() => {
    if (reason) isOpen = true;
  });
</script>

{#if layout.sheets.length > 1}
  <label>
    <span class="label">{t('banks-sheet')}</span>
    <select class="input" bind:value={() => layout.sheet ?? 1, (sheet) => onchange({ ...AFRESH, sheet })}>
      {#each layout.sheets as name, place (place)}<option value={place + 1}>{name}</option>{/each}
    </select>
  </label>
{/if}

{#if layout.encodings.length}
  <fieldset>
    <legend class="label">{t('banks-encoding')}</legend>
    {#each layout.encodings as { encoding, sample, used } (encoding)}
      <label class="spelling">
        <input
          type="radio"
          name="encoding"
          checked={mapping.encoding ? mapping.encoding === encoding : used && reason !== 'unclear_encoding'}
          onchange={() => onchange({ encoding })}
        />
        {sample}
      </label>
    {/each}
  </fieldset>
{/if}

{#if layout.columns.length || hasAnswers}
  <details bind:open={isOpen}>
    <summary>{t('banks-adjust')}</summary>
    <div class="stack">
      {#if hasAnswers}
        <label>
          <span class="label">{t('banks-answers')}</span>
          <select
            class="input"
            bind:value={() => mapping.answers ?? '', (way) => onchange({ answers: way || undefined })}
          >
            <option value="">{t('banks-way-unsaid')}</option>
            {#each WAYS as way (way)}<option value={way}>{t(`banks-way-${way}`)}</option>{/each}
          </select>
        </label>
      {/if}
      {#if isOpen && ['csv', 'workbook'].includes(layout.format)}
        <label>
          <span class="label">{t('banks-header-row')}</span>
          <input
            class="input"
            type="number"
            min="0"
            value={layout.header_row}
            onchange={({ currentTarget }) =>
              onchange({ header_row: Math.max(0, Math.floor(Number(currentTarget.value))) })}
          />
        </label>
        <h2>{t('banks-columns')}</h2>
        {#each layout.columns as { heading, samples }, place (place)}
          <div>
            <label>
              <span class="label">{t('banks-column', { number: place + 1 })} {heading}</span>
              <select
                class="input"
                bind:value={
                  () => roles[place] ?? 'skip',
                  (role) =>
                    onchange({
                      header_row: layout.header_row,
                      columns: layout.columns.map((_, at) => (at === place ? role : (roles[at] ?? 'skip'))),
                    })
                }
              >
                {#each ROLES as role (role)}<option value={role}>{t(`banks-role-${role}`)}</option>{/each}
              </select>
            </label>
            <p class="help">{samples.filter(Boolean).join(' · ')}</p>
          </div>
        {/each}
      {/if}
    </div>
  </details>
{/if}

<style>
  fieldset {
    min-width: 0;
    border: 0;
  }
  label,
  .help {
    overflow-wrap: anywhere;
  }
  select {
    width: 100%;
    font: inherit;
  }
  summary {
    padding-block: 0.6rem;
    font-weight: 600;
    cursor: pointer;
  }
  .spelling {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.75rem;
  }
  .spelling input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    accent-color: var(--accent);
  }
</style>
