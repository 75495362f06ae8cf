<!-- @component The game's screen, or at a shared device the curtain that stands for it between two turns. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../pieces/Icon.svelte';
  import PlayingCard from '../pieces/PlayingCard.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { secrecy } from '../state/secrecy.svelte';
  import { session } from '../state/session.svelte';
  import { Single } from '../state/single.svelte';
  import type { Clock } from './clock';
  import type { Sitting } from './sitting.svelte';
  import { troubleText } from './status';

  let { sitting, clock }: { sitting: Sitting; clock: Clock } = $props();

  const { live, game } = untrack(() => sitting);
  const { curtain } = live;
  const lifting = new Single();
  const next = $derived(sitting.nextHolder);
  const isBetweenTurns = $derived(
    sitting.isVeiled && sitting.match.status === 'playing' && sitting.own.length > 0,
  );

  /** The game chooses a message by the view of the seat that has just played, and can put nothing of it there. */
  const parting = new Loaded(async () => {
    const { fell } = curtain;
    if (!fell || !game.parting) return undefined;
    const params = { path: { id: live.id }, query: { seat: fell.seat } };
    const { table } = await session.ask((api) => api.GET('/matches/{id}', { params }));
    return { fell, id: table && game.parting(table.view) };
  });
  const news = $derived.by(() => {
    const { fell, id } = parting.value ?? {};
    const latest = sitting.isCaughtUp ? sitting.lines.slice(-2).map(({ text }) => text) : [];
    const isParting = id && fell && fell === curtain.fell && sitting.match.version <= fell.version + 1;
    return isParting ? [...latest.slice(-1), t(id, { name: sitting.seats[fell.seat]?.name ?? '' })] : latest;
  });

  /** Not the button: the key that ended one turn, pressed again, must not lift the curtain on the next. */
  const takeFocus = (element: HTMLElement) => {
    if (!(document.activeElement instanceof HTMLInputElement)) element.focus({ preventScroll: true });
  };

  $effect(() => {
    if (isBetweenTurns) untrack(() => curtain.putDown());
  });
  $effect(() => {
    void sitting.match.version;
    if (sitting.isVeiled) untrack(() => void curtain.look());
  });
  // With no link, no update will say that the turn is over.
  $effect(() => {
    if (live.isOffline && clock.remainingMs === 0) untrack(() => curtain.drop());
  });
</script>

{#if sitting.scene && sitting.showsBoard}
  <!-- Nothing that a screen keeps passes from one holder to the next. -->
  {#key secrecy.lift}
    <game.Screen
      {...sitting.scene}
      send={sitting.send}
      hint={sitting.hint}
      {clock}
      host={sitting.host}
      trouble={troubleText(sitting)}
    />
  {/key}
{:else}
  <div class="stack centred curtain" tabindex="-1" {@attach takeFocus}>
    <div class="news">
      {#each news as text, index (index)}<p>{text}</p>{/each}
    </div>
    <div class="backs"><PlayingCard /><PlayingCard /><PlayingCard /></div>
    <div class="lifting">
      {#if next !== undefined}
        <button
          type="button"
          class="button primary large"
          aria-disabled={lifting.isBusy}
          onclick={() => lifting.run(() => sitting.lift())}
        >
          <Icon name="eye" />{t('curtain-ready', { name: sitting.seats[next]?.name ?? '' })}
        </button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .stack {
    gap: 1.5rem;
    outline: 0;
    overflow-wrap: anywhere;
    animation: rise 0.25s;
  }
  .news {
    display: grid;
    align-content: end;
    min-height: 4.5rem;
    color: var(--soft);
  }
  .news > :last-child {
    color: var(--ink);
    font-size: 1.1rem;
    font-weight: 700;
  }
  .lifting {
    min-height: 3.25rem;
  }
  .backs {
    --card-width: 5.5rem;
    display: flex;
  }
  .backs > :global(:first-child) {
    transform: translate(45%, 6%) rotate(-14deg);
  }
  .backs > :global(:last-child) {
    transform: translate(-45%, 6%) rotate(14deg);
  }
</style>
