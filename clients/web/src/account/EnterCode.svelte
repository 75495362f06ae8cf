<!-- @component Takes the code that another device shows, for one that cannot open its link. -->
<script lang="ts">
  import { t } from '../state/messages.svelte';
  import { router } from '../state/router.svelte';
  import { codeIn } from './codes';
  import Field from './Field.svelte';
  import Form from './Form.svelte';

  const go = async (typed: (name: string) => string) => router.go(`/move#${codeIn(typed('code'))}`);
</script>

<Form action={t('web-continue')} tone="primary" send={go}>
  <Field label={t('join-code')} name="code" autocomplete="off" help={t('account-move-code-help')} />
</Form>
