<!-- @component A button that asks for a file. The same file can be chosen again. -->
<script lang="ts">
  import Icon from '../pieces/Icon.svelte';

  interface Props {
    label: string;
    accept?: string;
    primary?: boolean;
    onfile: (file: File) => Promise<void>;
  }

  let { label, accept, primary = false, onfile }: Props = $props();

  async function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await onfile(file);
    if (input.files?.[0] === file) input.value = '';
  }
</script>

<label class={['button', { primary }]}>
  <Icon name="plus" />{label}
  <input type="file" class="unseen" {accept} onchange={(event) => take(event.currentTarget)} />
</label>

<style>
  label {
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
