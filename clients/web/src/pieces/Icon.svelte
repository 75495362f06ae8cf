<!-- @component A line icon, a little taller than the text around it. It is decoration: label whatever holds it. -->
<script lang="ts" module>
  const PATHS = {
    book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
    bot: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2',
    bracket: 'M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6',
    chat: 'M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z',
    check: 'M5 13l5 5 9-11',
    clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2',
    close: 'M6 6l12 12M18 6L6 18',
    console: 'M4 7l5 5-5 5M12 18h8',
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
    download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
    eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
    flag: 'M5 21V4M5 5h13l-3 4 3 4H5',
    hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
    leave: 'M10 4H5v16h5M10 12h11M17 8l4 4-4 4',
    minus: 'M6 12h12',
    more: 'M4 11v2h1v-2zM11.5 11v2h1v-2zM19 11v2h1v-2z',
    muted: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
    pause: 'M8 5v14M16 5v14',
    pencil: 'M4 20l1-5L16 4l4 4L9 19z',
    people: 'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20c0-7 14-7 14 0M16 4c4 1 4 6 0 7M19 15q3 2 3 5',
    play: 'M7 4l13 8-13 8z',
    plus: 'M6 12h12M12 6v12',
    again: 'M20 12a8 8 0 1 1-3-6l3 3M20 4v5h-5',
    send: 'M4 4l17 8-17 8 3-8zM7 12h6',
    settings: 'M4 7h8M16 7h4M4 17h4M12 17h8M14 4v6M10 14v6',
    shield: 'M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z',
    sound: 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q5 6 0 12',
    trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8',
    undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One of the icons above, or a game's own shapes on 24 by 24. */
  let { name, children }: { name?: IconName; children?: Snippet } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  {#if name}<path d={PATHS[name]} />{/if}{@render children?.()}
</svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
