<!-- @component The options of one of a tournament's games. -->
<script lang="ts">
  import { gameName } from '../games/faces';
  import Dialog from '../pieces/Dialog.svelte';
  import { settle, type Options } from '../setup/fields';
  import OptionField from '../setup/OptionField.svelte';
  import { optionFields, subjectOf, type Offer } from '../setup/start';
  import { t } from '../state/messages.svelte';

  interface Props {
    offer: Offer;
    options: Options;
    onchange: (options: Options) => void;
    onclose: () => void;
  }

  let { offer, options, onchange, onclose }: Props = $props();

  const setup = $derived(offer.game.setup ?? {});
  const fields = $derived(optionFields(offer));
  const values = $derived(settle(fields, options));
  const applies = (name: string, among: Options) => setup.applies?.(name as never, among as never) ?? true;

  function change(changes: Options) {
    const next = { ...values, ...changes };
    onchange(Object.fromEntries(Object.entries(next).filter(([name]) => applies(name, next))));
  }
</script>

<Dialog title={gameName(subjectOf(offer.info))} {onclose}>
  {#each fields as field (field.name)}
    {#if applies(field.name, values) && !setup.ownOptions?.includes(field.name)}
      <OptionField
        info={offer.info}
        {field}
        value={values[field.name]}
        onchange={(it) => change({ [field.name]: it })}
      />
    {/if}
  {/each}
  {#if setup.Options}<setup.Options options={values as never} party={{ seats: 2, rounds: 1 }} {change} />{/if}
  <button type="button" class="button primary" onclick={onclose}>{t('tournament-new-done')}</button>
</Dialog>
