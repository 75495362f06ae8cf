<!-- @component A question's picture, in a box whose size does not wait for it. If it cannot be had, its description. -->
<script lang="ts">
  import type { Schemas } from '../../api/types';
  import { FetchedPicture } from './pictures.svelte';
  import { pictureInWords } from './wording';

  let { picture }: { picture: Schemas['Picture'] } = $props();

  const file = new FetchedPicture(() => picture.id);
</script>

<svelte:window ononline={() => file.retry()} />

{#if file.hasFailed}
  <p>{pictureInWords(picture)}</p>
{:else if file.url}
  <img src={file.url} alt={picture.description || pictureInWords(picture)} />
{:else}
  <div></div>
{/if}

<style>
  div,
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
