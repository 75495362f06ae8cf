<script lang="ts">
  import Languages from '../account/Languages.svelte';
  import Choice from '../pieces/Choice.svelte';
  import NameField from '../pieces/NameField.svelte';
  import Switch from '../pieces/Switch.svelte';
  import NoticeSwitch from '../push/NoticeSwitch.svelte';
  import { door } from '../state/door.svelte';
  import { t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';
  import { changeSettings, settings, THEMES } from '../state/settings.svelte';
</script>

<svelte:head><title>{t('menu-settings')} · Tapete</title></svelte:head>

<div class="stack narrow">
  <h1>{t('menu-settings')}</h1>
  <div class="panel stack">
    <NameField />
    <div class="row spread">
      <p class="clipped">{session.login ?? t('web-no-account')}</p>
      <a class="button" href="/account">{t('menu-account')}</a>
    </div>
    <Languages />
    <Choice
      label={t('web-theme')}
      values={THEMES}
      name={(it) => t(`web-theme-${it}`)}
      chosen={[settings.theme]}
      onpick={(theme) => changeSettings({ theme })}
    />
    <NoticeSwitch />
    <Switch
      label={t('web-sound')}
      checked={!settings.muted}
      onchange={(isOn) => changeSettings({ muted: !isOn })}
    />
    <Switch
      label={t('web-colour-blind')}
      help={t('web-colour-blind-help')}
      checked={settings.colourBlind}
      onchange={(colourBlind) => changeSettings({ colourBlind })}
    />
  </div>
  <p class="help">
    {#if !door.isClosed}<a href="/docs" target="_blank">{t('web-api')}</a> ·{/if}
    <a href="/licenses.txt" target="_blank">{t('web-licences')}</a>
  </p>
</div>
