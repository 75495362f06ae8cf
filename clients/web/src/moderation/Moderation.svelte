<script lang="ts">
  import Missing from '../pages/Missing.svelte';
  import Choice from '../pieces/Choice.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import Invitations from './Invitations.svelte';
  import Log from './Log.svelte';
  import Members from './Members.svelte';
  import Reports from './Reports.svelte';

  let section = $state('reports');
  let search = $state('');

  function find(id: string) {
    [section, search] = ['players', id];
  }
</script>

<svelte:head><title>{t('web-moderation')} · Tapete</title></svelte:head>

{#if session.isModerator}
  <div class="stack narrow wrapped">
    <h1>{t('web-moderation')}</h1>
    <Choice
      label={t('moderation-section')}
      values={['reports', 'players', 'invitations', 'log']}
      name={(it) => t(`moderation-${it}`)}
      chosen={[section]}
      onpick={(it) => (section = it)}
    />
    {#if section === 'reports'}
      <Reports {find} />
    {:else if section === 'players'}
      <Members bind:search />
    {:else if section === 'invitations'}
      <Invitations />
    {:else}
      <Log />
    {/if}
  </div>
{:else}
  <Missing text={t('refused-not_moderator')} />
{/if}
