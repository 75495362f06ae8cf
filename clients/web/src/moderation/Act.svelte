<!-- @component A moderator's button. With a `question` it asks first. -->
<script lang="ts">
  import type { Call } from '../api/client';
  import Confirm from '../pieces/Confirm.svelte';
  import { t } from '../state/messages.svelte';
  import { attempt, notify } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import { Single } from '../state/single.svelte';
  import type { Schemas } from '../api/types';
  import { actText } from './wording';

  interface Props {
    label: string;
    question?: string;
    call: Call<Schemas['LoggedAct']>;
    /** Also after a refusal, since another moderator may have come first. */
    ondone: () => void;
  }

  let { label, question, call, ondone }: Props = $props();

  const acting = new Single();
  let isAsking = $state(false);

  function act() {
    isAsking = false;
    void acting.run(async () => {
      await attempt(session.ask(call).then((logged) => notify(actText(logged))));
      ondone();
    });
  }
</script>

<button
  type="button"
  class={['button', { danger: question }]}
  aria-disabled={acting.isBusy}
  onclick={() => (question ? (isAsking = true) : act())}
>
  {label}
</button>
{#if isAsking}
  <Confirm
    title={label}
    {question}
    no={t('cancel')}
    yes={label}
    onyes={act}
    onclose={() => (isAsking = false)}
  />
{/if}
