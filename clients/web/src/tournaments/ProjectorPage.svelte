<script lang="ts">
  import Followed from './Followed.svelte';
  import Projector from './Projector.svelte';
</script>

<Followed>
  {#snippet children(live, view)}<Projector {live} {view} />{/snippet}
</Followed>
