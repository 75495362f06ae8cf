<script lang="ts">
  import Followed from './Followed.svelte';
  import Hall from './Hall.svelte';
</script>

<Followed>
  {#snippet children(live, view)}<Hall {live} {view} />{/snippet}
</Followed>
