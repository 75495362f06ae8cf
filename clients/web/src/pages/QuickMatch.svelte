<!-- @component One tap on a game seats the player opposite whoever else asks for it. -->
<script lang="ts">
  import { faceOf } from '../games/faces';
  import { listTiles } from '../games/registry';
  import Switch from '../pieces/Switch.svelte';
  import { seek } from '../setup/quick';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { changeSettings, settings } from '../state/settings.svelte';
  import { Single } from '../state/single.svelte';

  const id = $props.id();
  // The page's tiles keep the list of scripts fresh.
  const games = $derived(listTiles().filter(({ min_seats, max_seats }) => min_seats <= 2 && max_seats >= 2));
  const asking = new Single();
</script>

<section class="felt stack" aria-labelledby={id}>
  <div>
    <h2 {id}>{t('web-quick')}</h2>
    <p class="help">{t('web-quick-help')}</p>
  </div>
  <div class="games">
    {#each games as { id: game } (game)}
      {const { name, icon } = $derived(faceOf(game))}
      <button
        type="button"
        class="button"
        aria-disabled={asking.isBusy}
        onclick={() => asking.run(() => attempt(seek(game)))}
      >
        <img src={icon} alt="" width="120" height="120" />{name}
      </button>
    {/each}
  </div>
  <div class="programs">
    <Switch
      label={t('web-quick-programs')}
      checked={settings.meetsPrograms}
      onchange={(meetsPrograms) => changeSettings({ meetsPrograms })}
    />
  </div>
</section>

<style>
  section {
    gap: 0.6rem;
    padding: clamp(0.75rem, 2.4vw, 1.75rem);
    padding-bottom: clamp(0.3rem, 1.4vw, 1rem);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
  button {
    flex-direction: column;
    gap: 0;
    padding: 0.2rem 0.1rem 0.45rem;
    border-radius: 0.8rem;
    background: var(--sunken);
    font-size: clamp(0.72rem, 3.2vw, 0.82rem);
    overflow-wrap: anywhere;
  }
  img {
    width: clamp(3.25rem, 6.5vw, 5.5rem);
    height: auto;
    aspect-ratio: 1;
  }
  .programs {
    justify-self: end;
    font-size: 0.88rem;
  }
  @media (min-width: 60rem) {
    .games {
      grid-template-columns: repeat(9, minmax(0, 1fr));
    }
  }
</style>
