<script lang="ts">
  import Field from '../account/Field.svelte';
  import Form from '../account/Form.svelte';
  import type { Schemas } from '../api/types';
  import Dialog from '../pieces/Dialog.svelte';
  import { t } from '../state/messages.svelte';
  import { notify } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';

  interface Props {
    name: string;
    about: Omit<Schemas['NewReport'], 'text'>;
    /** The message that it is about. */
    quote?: string;
    onclose: () => void;
  }

  let { name, about, quote, onclose }: Props = $props();

  async function send(typed: (name: string) => string) {
    await session.act((api) => api.POST('/reports', { body: { ...about, text: typed('text').trim() } }));
    onclose();
    notify(t('report-sent'));
  }
</script>

<Dialog title={t('report-whom', { name })} {onclose}>
  {#if quote}<p class="wrapped"><q dir="auto">{quote}</q></p>{/if}
  <Form action={t('report-send')} tone="primary" {send}>
    <Field
      label={t('report-text')}
      name="text"
      autocomplete="off"
      autocapitalize="sentences"
      maxlength={500}
      required={false}
      help={t('report-help')}
    />
  </Form>
</Dialog>
