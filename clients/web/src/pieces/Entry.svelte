<!-- @component One row of a list of games or matches, with the game's icon. With `href`, all of it is a link. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { faceOf } from '../games/faces';
  import type { Subject } from '../games/registry';

  interface Props {
    game: Subject;
    href?: string;
    isUrgent?: boolean;
    /** Its lines. */
    children: Snippet;
    end?: Snippet;
  }

  let { game, href, isUrgent = false, children, end }: Props = $props();
</script>

<li>
  <svelte:element this={href ? 'a' : 'div'} class={['panel', { isUrgent }]} {href}>
    <img src={faceOf(game).icon} alt="" width="48" height="48" />
    <span>{@render children()}</span>
    {@render end?.()}
  </svelte:element>
</li>

<style>
  .panel {
    display: flex;
    align-items: center;
    gap: 0.65rem;
    height: 100%;
    padding: 0.5rem 0.65rem 0.5rem 0.5rem;
    line-height: 1.3;
    text-decoration: none;
  }
  .isUrgent,
  .panel[href]:hover {
    border-color: var(--accent);
  }
  .isUrgent {
    box-shadow: inset 4px 0 0 var(--accent);
  }
  img {
    border-radius: 0.6rem;
    background: var(--baize);
  }
  span {
    display: grid;
    flex: 1;
  }
</style>
