<!-- @component The whole client as typed text. It acts on the table that the page shows, and tells what happens there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { onNews } from '../match/news.svelte';
  import { shown } from '../match/sitting.svelte';
  import { proposalText, rematchText, statusText, troubleText } from '../match/status';
  import Icon from '../pieces/Icon.svelte';
  import { explain, t } from '../state/messages.svelte';
  import { notices } from '../state/notices.svelte';
  import { mayShow, secrecy, stamped, type Stamp } from '../state/secrecy.svelte';
  import { Mistake, run } from './commands';

  const KEPT = 200;

  let { onclose }: { onclose: () => void } = $props();

  type Said = { text: string; tone?: string } & Stamp;

  let lines = $state.raw<(Said & { id: number })[]>([{ id: 0, text: t('console-welcome'), tone: 'plain' }]);
  let typed = $state('');
  let output = $state<HTMLElement>();
  let history: Said[] = [];
  let recalled = 0;

  const status = $derived(shown.sitting && (troubleText(shown.sitting) ?? statusText(shown.sitting)));
  const offer = $derived(shown.sitting && (proposalText(shown.sitting) ?? rematchText(shown.sitting)));

  function print({ text, tone = 'plain', lift }: Said) {
    lines = [...lines.slice(-KEPT), { id: (lines.at(-1)?.id ?? 0) + 1, text, tone, lift }];
  }

  onNews(
    () => shown.sitting,
    (fresh) => fresh.forEach(print),
  );
  $effect(() => {
    if (status) untrack(() => print({ text: status, tone: 'status' }));
  });
  $effect(() => {
    if (offer) untrack(() => print({ text: offer, tone: 'status' }));
  });
  $effect(() => {
    notices.divert = print;
    return () => (notices.divert = undefined);
  });
  // What the holder of a shared device has typed, or begun to type, goes with their turn.
  $effect(() => {
    if (secrecy.lift === undefined) return;
    return () => {
      history = history.filter(({ lift }) => lift === undefined);
      [typed, recalled] = ['', history.length];
    };
  });
  $effect(() => {
    // A long answer shows from its start.
    const last = lines.length && output?.lastElementChild;
    if (last instanceof HTMLElement) output?.scrollTo(0, last.offsetTop);
  });

  async function submit(event: Event) {
    event.preventDefault();
    const line = typed.trim();
    if (!line) return;
    [typed, recalled] = ['', history.push(stamped({ text: line }))];
    print(stamped({ text: `› ${line}`, tone: 'echo' }));
    await run(line).catch((error: unknown) =>
      print(stamped({ text: error instanceof Mistake ? error.message : explain(error), tone: 'bad' })),
    );
  }

  function onkeydown(event: KeyboardEvent) {
    // A game that listens to the whole window must not take these keys as its own.
    event.stopPropagation();
    if (event.key === 'Escape') onclose();
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    recalled = Math.max(0, Math.min(history.length, recalled + (event.key === 'ArrowUp' ? -1 : 1)));
    typed = history[recalled]?.text ?? '';
  }
</script>

<aside aria-label={t('web-console')}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div role="log" aria-label={t('web-console')} tabindex="0" bind:this={output}>
    {#each lines.filter(mayShow) as { id, text, tone } (id)}<p class={tone}>{text}</p>{/each}
  </div>
  <form onsubmit={submit}>
    <span aria-hidden="true">›</span>
    <input
      type="text"
      aria-label={t('console-input')}
      autocapitalize="none"
      autocomplete="off"
      spellcheck="false"
      bind:value={typed}
      {onkeydown}
      {@attach (input) => input.focus()}
    />
    <button type="submit" class="button quiet round" aria-label={t('console-send')}>
      <Icon name="check" />
    </button>
    <button type="button" class="button quiet round" aria-label={t('close')} onclick={onclose}>
      <Icon name="close" />
    </button>
  </form>
</aside>

<style>
  /* The table makes room. */
  :global(body):has(aside) {
    --console-height: 10rem;
  }
  aside {
    --focus: var(--gold);
    position: sticky;
    bottom: 0;
    z-index: 5;
    border-top: 2px solid var(--gold);
    background: #0a1410;
    color: #d5e6da;
    font:
      0.875rem/1.4 ui-monospace,
      monospace;
  }
  div {
    position: relative;
    height: 7.25rem;
    padding: 0.5rem 0.75rem 0;
    overflow-y: auto;
    outline-offset: -3px;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .echo {
    color: #fff;
    font-weight: 700;
  }
  .status {
    color: var(--gold);
  }
  .bad {
    color: #ff9d94;
  }
  form {
    display: flex;
    align-items: center;
    padding-left: 0.75rem;
  }
  input {
    flex: 1;
    width: 0;
    height: 2.25rem;
    margin-inline: 0.5rem;
    border-bottom: 1px solid #fff4;
    outline: 0;
    font-size: 1rem;
  }
  input:focus {
    border-color: var(--gold);
  }
  @media (min-width: 60rem) {
    aside {
      position: fixed;
      right: max(1rem, 50vw - 36.75rem);
      bottom: 0.75rem;
      width: 19.5rem;
      border: 1px solid var(--gold);
      border-radius: 0.75rem;
      box-shadow: 0 0.5rem 2rem #0007;
    }
    div {
      height: 15rem;
    }
  }
</style>
