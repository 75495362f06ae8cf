<script lang="ts">
  import { faceOf } from '../games/faces';
  import { listTiles } from '../games/registry';
  import { scripts, SCRIPTS_REFRESH_MS } from '../games/scripts.svelte';
  import Icon from '../pieces/Icon.svelte';
  import Pending from '../pieces/Pending.svelte';
  import Rules from '../pieces/Rules.svelte';
  import type { Mode } from '../setup/plan';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';

  /** With a `rival`, each leads to a challenge. */
  let { mode, rival }: { mode: Mode; rival?: string } = $props();

  const listing = new Loaded(scripts.refresh, SCRIPTS_REFRESH_MS);
</script>

<ul>
  {#each listTiles().filter(({ max_seats }) => !rival || max_seats > 1) as { id: game, min_seats: min, max_seats: max } (game)}
    {const { name, tagline, icon } = $derived(faceOf(game))}
    <li class="panel">
      <img src={icon} alt="" width="120" height="120" />
      <div>
        <h3><a href="/new/{game}/{mode}{rival ? `/${rival}` : ''}">{name}</a></h3>
        <p class="help">{tagline}</p>
        <div class="row spread">
          <span class="tag">
            <Icon name="people" />{min === max
              ? t('players-count', { count: min })
              : t('players-range', { min, max })}
          </span>
          <div class="rules"><Rules {game} /></div>
        </div>
      </div>
    </li>
  {/each}
</ul>
{#if !scripts.listed}<Pending error={listing.error} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.75rem;
  }
  li {
    position: relative;
    display: flex;
    gap: 0.85rem;
    padding: 0.5rem;
    transition: box-shadow 0.15s;
  }
  li:hover {
    border-color: var(--accent);
    box-shadow: 0 0.4rem 1rem #0002;
  }
  img {
    flex: none;
    width: clamp(6rem, 12vw, 7.5rem);
    height: auto;
    aspect-ratio: 1;
    border-radius: 0.65rem;
    background: radial-gradient(var(--baize) 30%, var(--baize-edge) 120%);
    object-fit: contain;
  }
  li > div {
    display: grid;
    flex: 1;
    grid-template-rows: auto 1fr auto;
    padding-top: 0.3rem;
    overflow-wrap: anywhere;
  }
  a {
    text-decoration: none;
  }
  /* The whole tile is the link. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .help {
    line-height: 1.3;
  }
  .spread {
    flex-wrap: nowrap;
    gap: 0;
  }
  .rules {
    position: relative;
    margin: -0.2rem;
  }
</style>
