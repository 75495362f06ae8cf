<!-- @component A moderator's way to their page, with how many reports await them. -->
<script lang="ts">
  import Icon from '../pieces/Icon.svelte';
  import { Loaded } from '../state/loaded.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';

  const reports = new Loaded(() => session.ask((api) => api.GET('/moderation/reports')), 15_000);
  const count = $derived(reports.value?.items.length);
</script>

<a class="button" href="/moderation">
  <Icon name="shield" />{t('web-moderation')}
  {#if count}<span class="tag">{t('web-moderation-reports', { count })}</span>{/if}
</a>

<style>
  a {
    grid-column: span 2;
  }
</style>
