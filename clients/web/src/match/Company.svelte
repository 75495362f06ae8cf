<!-- @component Tells what the others do away from the board: come, go, speak, or offer a rematch. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { onFresh } from '../pieces/fresh.svelte';
  import { play } from '../pieces/sound';
  import { t } from '../state/messages.svelte';
  import { notices, notify } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import { Attendance, seatChanges, type Change } from './company';
  import type { Sitting } from './sitting.svelte';

  /** A reload is no news. */
  const SETTLING_MS = 3000;

  let { sitting }: { sitting: Sitting } = $props();

  const { live } = untrack(() => sitting);
  const attendance = new Attendance();
  let before = untrack(() => ({ seats: sitting.seats }));
  let heard = $state('');

  function tell(changes: Change[]) {
    // In a class they would cover the question, and whatever else a notice has to say.
    if (changes.length && !sitting.isClass)
      notify(changes.map(({ what, name }) => t(`web-${what}`, { name })).join(' '));
  }

  $effect(() => {
    const now = { seats: sitting.seats };
    untrack(() => {
      const isSeated = ({ seats }: typeof now) => seats.some(({ player_id }) => player_id === session.id);
      if (session.id && isSeated(before) && !isSeated(now) && sitting.match.you_were_removed)
        notify(t('waiting-removed'));
      tell(seatChanges(before, now, session.id));
    });
    before = now;
  });

  $effect(() => {
    const connected = live.presence?.connected;
    if (!connected) return;
    attendance.greet(connected);
    const timer = setTimeout(() => {
      // Whoever accepts a rematch goes to another table.
      if (live.rematch.offer?.status !== 'playing') tell(attendance.changes(sitting, connected, session.id));
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (live.rematch.isOffered) untrack(() => play('turn'));
  });

  // The history is no news.
  let hasHistory = false;
  onFresh(
    () => ({ round: 0, items: live.chat.messages }),
    (messages) => {
      if (!hasHistory) return;
      const lines = messages.map(({ player, text }) => `${sitting.speakerName(player)}: ${text}`);
      lines.forEach((text) => notices.divert?.({ text, tone: 'plain' }));
      if (messages.every(({ player }) => player.id === session.id)) return;
      heard = notices.divert ? '' : lines.join(' ');
      play('chat');
    },
  );
  $effect(() => {
    hasHistory = live.chat.isLoaded;
  });
</script>

<p class="unseen" aria-live="polite">{heard}</p>
