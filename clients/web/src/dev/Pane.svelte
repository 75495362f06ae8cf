<!-- @component One seat's view of the bench's match, or the spectator's. -->
<script lang="ts">
  import type { ActionOf, Match, OptionsOf } from '../api/types';
  import type { Scene } from '../games/contract';
  import game from '../games/script';
  import { Clock } from '../match/clock';
  import { labelSeats } from '../match/seats';
  import { t } from '../state/messages.svelte';
  import { viewOf } from './bench.svelte';

  const LINES_SHOWN = 4;

  interface Props {
    match: Match;
    showsData: boolean;
    send: (action: ActionOf<'script'>) => Promise<boolean>;
  }

  let { match, showsData, send }: Props = $props();

  const title = $derived(match.you === null ? t('dev-spectator') : t('dev-seat', { seat: match.you }));
  const scene = $derived.by((): Scene<'script'> | undefined => {
    const view = viewOf(match);
    // By their numbers, which are what the script knows.
    const nameOf = (seat: number) => t('dev-seat', { seat });
    const seats = labelSeats(match, t, game.colours).map((it, seat) => ({ ...it, name: nameOf(seat) }));
    const options = match.setup.options as OptionsOf<'script'>;
    const choices = view?.moves.map((move) => ({ move })) ?? [];
    const canMove = Boolean(match.prompt);
    return (
      view && { match, view, options, seats, nameOf, you: match.you, isVeiled: false, canMove, choices, t }
    );
  });
</script>

<section class="stack" aria-label={title}>
  <div class="felt stack">
    <div class="row spread">
      <h2>{title}</h2>
      {#if match.prompt}<b class="tag awaited">{t('web-to-move')}</b>{/if}
      {#if match.result}<b class="tag">
          {t('dev-scores', { scores: JSON.stringify(scene?.view.data.scores) })}
        </b>{/if}
    </div>
    {#if scene}
      <ul class="row">
        {#each scene.seats as { name }, seat (seat)}
          {const note = $derived(game.seatNote(scene, seat))}
          {#if note}<li class="tag wrapped">
              <game.SeatMark view={scene.view} {seat} />{name} · {note}
            </li>{/if}
        {/each}
      </ul>
      <div class="screen">
        <game.Screen
          {...scene}
          view={{ ...scene.view, fault: null }}
          {send}
          hint={undefined}
          clock={new Clock(match)}
        />
      </div>
      {#if match.you === null}
        <ol class="help wrapped" aria-label={t('web-log')}>
          {#each game.narrate(scene).slice(-LINES_SHOWN).reverse() as { number, text } (number)}<li>
              {text}
            </li>{/each}
        </ol>
      {/if}
    {/if}
  </div>
  {#if showsData && scene}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <pre class="panel" tabindex="0">{Object.entries({ ...scene.view.data, moves: scene.view.moves })
        .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
        .join('\n')}</pre>
  {/if}
</section>

<style>
  .stack {
    gap: 0.4rem;
  }
  .felt {
    --screen-height: 28rem;
    padding: 0.6rem 0.75rem 0.9rem;
    border-width: 0.3rem;
    border-radius: 1.4rem;
  }
  .felt::before {
    content: none;
  }
  h2 {
    font-size: 1.1rem;
  }
  ul {
    gap: 0.25rem;
  }
  .awaited {
    background: var(--gold);
    color: var(--on-accent);
  }
  .screen {
    container-type: inline-size;
  }
  pre {
    max-height: 20rem;
    overflow-y: auto;
    font-size: 0.8rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
