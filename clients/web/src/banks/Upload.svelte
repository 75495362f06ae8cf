<!-- @component Takes a question file: shows how it reads, or why it does not, and imports it when told to. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Failure } from '../api/failure';
  import Switch from '../pieces/Switch.svelte';
  import { t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { MAX_NAME } from './draft';
  import FileButton from './FileButton.svelte';
  import Mapper from './Mapper.svelte';
  import { withPicturesSent } from './pictures';
  import Preview from './Preview.svelte';
  import { causeOf, layoutOf, upload, type BankImport, type Layout, type Mapping } from './requests';

  interface Props {
    label: string;
    /** The bank whose questions the file's take the place of. */
    replaces?: string;
    onimport: () => void;
    /** Buttons beside its own. */
    children?: Snippet;
  }

  let { label, replaces, onimport, children }: Props = $props();

  /** A larger file is not even read. The server has its own limit, which is usually lower. */
  const MAX_BYTES = 64 * 1024 * 1024;

  let file: Blob | undefined;
  /** Counts the requests, so that only the last one's answer is shown. */
  let asked = 0;
  let name = $state('');
  let mapping = $state.raw<Mapping>({});
  let layout = $state.raw<Layout>();
  let read = $state.raw<BankImport>();
  let refusal = $state.raw<unknown>();
  let isBusy = $state(false);

  async function whileBusy(work: (isLast: () => boolean) => Promise<void>) {
    const number = ++asked;
    const isLast = () => number === asked;
    isBusy = true;
    const error = await work(isLast).catch((error: unknown) => error);
    if (isLast()) [isBusy, refusal] = [false, error];
  }

  async function look(isLast: () => boolean) {
    if (!file) return;
    const terms = { ...mapping, replaces, dry_run: true };
    const [laid, tried] = await Promise.allSettled([layoutOf(file, mapping), upload(file, terms)]);
    if (!isLast()) return;
    if (laid.status === 'fulfilled') layout = laid.value;
    read = tried.status === 'fulfilled' ? tried.value : undefined;
    if (tried.status === 'rejected') throw tried.reason;
  }

  function choose(chosen: File) {
    [file, read, layout, refusal, mapping] = [
      undefined,
      undefined,
      undefined,
      undefined,
      { skip_mistakes: true },
    ];
    name = [...(chosen.name.replace(/\.\w+$/, '').trim() || t('banks-title'))].slice(0, MAX_NAME).join('');
    return whileBusy(async (isLast) => {
      if (chosen.size > MAX_BYTES) throw new Failure(413, 'too_large');
      // A copy, so that what is imported is what was shown, whatever happens to the file meanwhile.
      const copy = await withPicturesSent(new Blob([await chosen.arrayBuffer()]));
      if (!isLast()) return;
      file = copy;
      await look(isLast);
    });
  }

  function change(changes: Mapping) {
    mapping = { ...mapping, ...changes };
    void whileBusy(look);
  }

  function close() {
    asked++;
    [read, layout, refusal, isBusy] = [undefined, undefined, undefined, false];
  }

  function confirm(event: Event) {
    event.preventDefault();
    if (isBusy) return;
    void whileBusy(async () => {
      if (!file) return;
      // The preview has shown the doubtful ones first.
      const terms = { ...mapping, replaces, keep_doubts: true };
      const { bank } = await upload(file, { ...terms, name: replaces ? undefined : name.trim() });
      close();
      notify(t('banks-imported', { name: bank.name }));
      onimport();
    });
  }
</script>

<div class="row">
  <FileButton {label} primary={!read && !replaces} onfile={choose} />
  {@render children?.()}
</div>

{#if isBusy && !layout}<p class="soft" role="status">{t('banks-reading')}</p>{/if}
{#if refusal}<p class="refusal" role="alert">{causeOf(refusal)} {t('banks-refused')}</p>{/if}
{#if layout}
  <Mapper
    {layout}
    {mapping}
    reason={refusal instanceof Failure ? refusal.reason : undefined}
    onchange={change}
  />
{/if}
{#if read?.doubts.length || (mapping.skip_doubts && layout)}
  <Switch
    label={t('banks-skip-doubts')}
    checked={mapping.skip_doubts ?? false}
    onchange={(skip_doubts) => change({ skip_doubts })}
  />
{/if}

{#if read && !read.added}
  <p role="status">{t('banks-known', { name: read.bank.name })}</p>
{:else if read}
  <Preview {read}>
    <form class="row" onsubmit={confirm}>
      {#if replaces}
        <p>{t('banks-replace-help')}</p>
      {:else}
        <input
          class="input"
          type="text"
          required
          maxlength={MAX_NAME}
          aria-label={t('banks-name')}
          bind:value={name}
        />
      {/if}
      <button type="submit" class="button primary" disabled={isBusy}>
        {t(replaces ? 'banks-replace-do' : 'banks-import')}
      </button>
      <button type="button" class="button" onclick={close}>{t('cancel')}</button>
    </form>
  </Preview>
{/if}

<style>
  .refusal {
    color: var(--bad);
    font-weight: 700;
  }
  form .input {
    min-width: 10rem;
  }
</style>
