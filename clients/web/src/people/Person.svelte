<!-- @component Another player: the way to challenge, mute or report them. -->
<script lang="ts">
  import { labelled } from '../match/names';
  import GameTiles from '../pages/GameTiles.svelte';
  import Missing from '../pages/Missing.svelte';
  import Icon from '../pieces/Icon.svelte';
  import Pending from '../pieces/Pending.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { router } from '../state/router.svelte';
  import { session } from '../state/session.svelte';
  import Report from './Report.svelte';
  import { findPlayer, listMuted, setMuted } from './requests';

  const id = router.parts[1] ?? '';
  const player = new Loaded(() => findPlayer(id));
  const muted = new Loaded(listMuted);
  const isMuted = $derived(muted.value?.some((it) => it.id === id));
  let isReporting = $state(false);

  const toggleMute = async () => (muted.value = await setMuted(id, !isMuted));

  $effect(() => {
    if (id === session.id) router.replace('/records');
  });
</script>

<svelte:head><title>{t('challenge')} · Tapete</title></svelte:head>

{#if player.value}
  {const name = $derived(labelled(player.value, t))}
  <div class="stack">
    <h1 class="wrapped">{name}</h1>
    <div class="row">
      <button type="button" class="button" onclick={() => attempt(toggleMute())}>
        <Icon name={isMuted ? 'sound' : 'muted'} />
        <span class="wrapped">{t(isMuted ? 'web-unmute' : 'web-mute', { name })}</span>
      </button>
      <button type="button" class="button" onclick={() => (isReporting = true)}>
        <Icon name="flag" />{t('report')}
      </button>
    </div>
    <h2 class="wrapped">{t('challenge-whom', { name })}</h2>
    <GameTiles mode="online" rival={id} />
  </div>
  {#if isReporting}<Report {name} about={{ player_id: id }} onclose={() => (isReporting = false)} />{/if}
{:else if player.value === null}
  <Missing text={t('refused-no_such_player')} />
{:else}
  <Pending error={player.error} />
{/if}
