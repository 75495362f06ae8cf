<!-- @component A tournament's first three places. It is sized by its font. -->
<script lang="ts">
  import Podium from '../pieces/Podium.svelte';
  import { t } from '../state/messages.svelte';
  import { podiumOf } from './reading';
  import type { Tournament } from './types';
  import { nameOf, score } from './wording';

  let { view }: { view: Tournament } = $props();

  const steps = $derived(
    podiumOf(view).map(({ rank, rows }) => ({
      rank,
      names: rows.map((row) => nameOf(row)),
      figure:
        view.format === 'knockout'
          ? undefined
          : `${score(rows[0]?.points ?? 0)} ${t('tournament-figure-points-short')}`,
    })),
  );
</script>

<Podium label={t('tournament-podium')} {steps} more={(count) => t('tournament-and-more', { count })} />
