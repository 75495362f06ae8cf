<script lang="ts">
  import type { GameInfo } from '../api/types';
  import Choice from '../pieces/Choice.svelte';
  import Stepper from '../pieces/Stepper.svelte';
  import Switch from '../pieces/Switch.svelte';
  import { firstOf } from '../state/messages.svelte';
  import { clamp, type Field } from './fields';
  import { optionLabel, valueLabel } from './wording';

  interface Props {
    info: GameInfo;
    field: Field;
    value: unknown;
    onchange: (value: unknown) => void;
  }

  let { info, field, value, onchange }: Props = $props();

  const label = $derived(optionLabel(info, field.name));
  const help = $derived(firstOf([`${info.game}-help-${field.name}`]));
  const name = (item: unknown) => valueLabel(info, field.name, item);
</script>

{#if field.kind === 'switch'}
  <Switch {label} {help} checked={value === true} {onchange} />
{:else if field.kind === 'number'}
  {const { min, max } = $derived(field)}
  <Stepper {label} {help} {min} {max} value={clamp(value, min, max)} {onchange} />
{:else if field.kind === 'one'}
  <Choice {label} {help} {name} values={field.values} chosen={[value]} onpick={onchange} />
{:else if field.kind === 'many'}
  {const chosen = $derived(Array.isArray(value) ? (value as unknown[]) : [])}
  {const toggle = (item: unknown) =>
    onchange(chosen.includes(item) ? chosen.filter((other) => other !== item) : [...chosen, item])}
  <Choice {label} {help} {name} values={field.values} {chosen} multiple onpick={toggle} />
{/if}
