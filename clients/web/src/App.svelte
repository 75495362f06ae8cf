<script lang="ts">
  import logo from './icon.svg';
  import Elsewhere from './pages/Elsewhere.svelte';
  import Fetched from './pages/Fetched.svelte';
  import Home from './pages/Home.svelte';
  import Missing from './pages/Missing.svelte';
  import { routeOf } from './pages/routes';
  import Icon from './pieces/Icon.svelte';
  import Notices from './pieces/Notices.svelte';
  import OwnName from './pieces/OwnName.svelte';
  import Pending from './pieces/Pending.svelte';
  import { allowSound } from './pieces/sound';
  import { keepSubscription } from './push/keeping.svelte';
  import { loadMessages, t } from './state/messages.svelte';
  import { notices } from './state/notices.svelte';
  import { router } from './state/router.svelte';
  import { session } from './state/session.svelte';
  import { changeSettings, settings } from './state/settings.svelte';

  const isAtDoor = $derived(session.isShutOut && router.parts[0] !== 'move');
  const route = $derived(routeOf(isAtDoor ? ['join'] : router.parts));
  const page = $derived(router.parts.slice(0, 2).join('/'));

  let main = $state<HTMLElement>();
  let hasConsole = $state(false);
  let isFirstPage = true;

  $effect(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.theme = settings.theme;
  });

  keepSubscription();

  // A new page starts a screen reader and the Tab key at its top, unless the console led there.
  $effect(() => {
    void page;
    if (!isFirstPage && !notices.divert) main?.focus({ preventScroll: true });
    isFirstPage = false;
  });
</script>

<svelte:window onclick={allowSound} onkeydown={allowSound} />

<header>
  <a class="brand" href="/"><img src={logo} alt="" width="30" height="30" /><span>Tapete</span></a>
  <Elsewhere />
  {#if !session.isShutOut}<OwnName />{/if}
  <button
    type="button"
    class="button quiet round"
    aria-label={t('web-sound')}
    aria-pressed={!settings.muted}
    title={t('web-sound')}
    onclick={() => changeSettings({ muted: !settings.muted })}
  >
    <Icon name={settings.muted ? 'muted' : 'sound'} />
  </button>
  {#if !session.isShutOut}<button
      type="button"
      class="button quiet round"
      aria-label={t('web-console')}
      aria-expanded={hasConsole}
      title={t('web-console')}
      onclick={() => (hasConsole = !hasConsole)}
    >
      <Icon name="console" />
    </button>{/if}
</header>

<main tabindex="-1" bind:this={main}>
  {#if session.isBanned || session.missed}
    {#await import('./account/Standing.svelte') then { default: Standing }}
      <Standing />
    {:catch error}
      <Pending {error} />
    {/await}
  {/if}
  {#key page}
    {#if route}
      {#key route}<Fetched {route} />{/key}
    {:else if page}
      <Missing text={t('web-no-page')} />
    {:else}
      <Home />
    {/if}
  {/key}
</main>

{#if hasConsole && !session.isShutOut}
  {#await Promise.all( [import('./console/Console.svelte'), loadMessages('console')] ) then [{ default: Console }]}
    <Console onclose={() => (hasConsole = false)} />
  {:catch error}
    <Pending {error} />
  {/await}
{/if}

<Notices />

<style>
  header,
  main {
    max-width: 76rem;
    margin-inline: auto;
    padding-inline: clamp(0.75rem, 2vw, 1.5rem);
  }
  header {
    display: flex;
    align-items: center;
    height: clamp(3rem, 6vw, 3.75rem);
  }
  main {
    padding-bottom: 1.25rem;
  }
  header > :global(.round) {
    width: 2.4rem;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    margin-right: auto;
    padding-right: 0.5rem;
    font: 600 1.35rem var(--display-font);
    text-decoration: none;
  }
  /* On a phone the word gives its room to a match that calls. */
  @media (width < 30rem) {
    header:has(:global(.elsewhere)) .brand span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
