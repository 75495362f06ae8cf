<!-- @component How others reach a table, a tournament or the server: its code, its link and the link as a QR code. -->
<script lang="ts">
  import { copyText } from '../pieces/clipboard';
  import Icon from '../pieces/Icon.svelte';
  import QrCode from '../pieces/QrCode.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { isLoopback, linkTo, type Section } from './link';

  let { id, section, help }: { id: string; section?: Section; help?: string } = $props();

  const link = new Loaded(() => linkTo(id, section));
  const half = $derived(Math.ceil(id.length / 2));
  const isUnreachable = $derived(link.value !== undefined && isLoopback(link.value));
</script>

<div>
  <p class="soft">{help ?? t('waiting-share')}</p>
  <p class="code">
    <span class="unseen">{t('waiting-code')}</span><b>{id.slice(0, half)}</b><b>{id.slice(half)}</b>
  </p>
</div>
{#if isUnreachable}
  <p class="closed">{t('web-loopback')} <code>tapete --host 0.0.0.0</code></p>
{:else}
  <div class="square"><QrCode text={link.value} /></div>
{/if}
<div class="row link">
  <input
    class="input"
    type="text"
    readonly
    aria-label={t('waiting-link')}
    value={link.value}
    onfocus={(event) => event.currentTarget.select()}
  />
  <button type="button" class="button primary" onclick={() => link.value && copyText(link.value)}>
    <Icon name="copy" />{t('web-copy')}
  </button>
</div>

<style>
  .code {
    position: relative;
    font:
      clamp(1.7rem, 9cqw, 3rem) / 1.3 ui-monospace,
      monospace;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  b + b {
    margin-left: 0.4em;
  }
  .square {
    width: clamp(8rem, 28cqw, 13rem);
  }
  .link {
    width: min(28rem, 100%);
  }
  .closed {
    max-width: 28rem;
    padding: 0.6rem 0.8rem;
    border: 1px dashed var(--gold);
    border-radius: 0.7rem;
    background: var(--sunken);
    font-size: 0.88rem;
  }
  code {
    display: block;
    margin-top: 0.3rem;
    font-weight: 700;
    user-select: all;
  }
</style>
