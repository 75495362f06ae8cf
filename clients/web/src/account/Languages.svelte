<script lang="ts">
  import Choice from '../pieces/Choice.svelte';
  import { speak, t } from '../state/messages.svelte';
  import { attempt } from '../state/notices.svelte';
  import { LANGUAGES, settings } from '../state/settings.svelte';
</script>

<Choice
  label={t('settings-language')}
  values={LANGUAGES}
  name={(it) => t(`language-${it}`)}
  chosen={[settings.language]}
  onpick={(it) => void attempt(speak(it))}
/>
