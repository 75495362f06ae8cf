<!-- @component A name, and the player is in. -->
<script lang="ts">
  import NameForm from '../pieces/NameForm.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import type { LiveTournament } from './live.svelte';

  let { live, isLate, onjoined }: { live: LiveTournament; isLate: boolean; onjoined?: () => void } = $props();

  async function enter() {
    await live.command('join');
    if (live.own) onjoined?.();
    return '';
  }
</script>

<NameForm action={t('tournament-join')} placeholder={session.name} {enter}>
  {#if isLate}<p class="help">{t('tournament-join-late')}</p>{/if}
</NameForm>
