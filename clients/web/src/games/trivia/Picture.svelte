<!-- @component A question's picture, in a box whose size does not wait for it. If it cannot be had, its description. -->
<script lang="ts">
  import { BASE } from '../../api/client';
  import type { Schemas } from '../../api/types';
  import { pictureInWords } from './wording';

  let { picture }: { picture: Schemas['Picture'] } = $props();

  let hasFailed = $state(false);
</script>

<svelte:window ononline={() => (hasFailed = false)} />

{#if hasFailed}
  <p>{pictureInWords(picture)}</p>
{:else}
  <img
    src="{BASE}/pictures/{picture.id}"
    alt={picture.description || pictureInWords(picture)}
    onerror={() => (hasFailed = true)}
  />
{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: var(--picture-height, min(14em, 26svh));
    margin-top: 0.4em;
    object-fit: contain;
  }
  p {
    margin-top: 0.4em;
    color: var(--soft);
    font-size: 0.85em;
    font-style: italic;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
