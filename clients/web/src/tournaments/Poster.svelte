<!-- @component The way in, for a room to read: the QR code, the address and the code. -->
<script lang="ts">
  import { isLoopback, linkTo } from '../match/link';
  import QrCode from '../pieces/QrCode.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';

  let { id, isLarge = false }: { id: string; isLarge?: boolean } = $props();

  const link = new Loaded(() => linkTo(id, 't'));
</script>

<div class={['poster', { isLarge }]}>
  {#if link.value && !isLoopback(link.value)}
    <div class="square"><QrCode text={link.value} /></div>
  {:else if link.value && isLarge}
    <p class="soft">{t('web-loopback')} <code>tapete --host 0.0.0.0</code></p>
  {/if}
  <div>
    <p class="code">
      <span class="unseen">{t('waiting-code')}</span><b>{id.slice(0, 5)}</b> <b>{id.slice(5)}</b>
    </p>
    {#if link.value}<p class="address wrapped">{link.value.replace(/^https?:\/\//, '')}</p>{/if}
  </div>
</div>

<style>
  .poster {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .square {
    flex: none;
    width: 5em;
  }
  .code {
    position: relative;
    color: var(--gold);
    font:
      1.45em / 1.1 ui-monospace,
      monospace;
    text-transform: uppercase;
  }
  .address {
    font-size: 0.55em;
  }
  .isLarge {
    flex-direction: column;
    justify-content: center;
    text-align: center;
  }
  .isLarge .square {
    width: 13em;
  }
  .isLarge .code {
    font-size: 2.7em;
  }
  .isLarge .address {
    font-size: 0.9em;
  }
  code {
    display: block;
  }
</style>
