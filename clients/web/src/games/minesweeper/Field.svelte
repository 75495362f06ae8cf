<!-- @component The viewer's board. One too large for the screen scrolls, so that its cells can be hit. -->
<script lang="ts">
  import type { ActionOf } from '../../api/types';
  import type { Position } from '../../pieces/cell';
  import CellGrid from '../../pieces/CellGrid.svelte';
  import { isChord } from '../../pieces/keys';
  import type { ScreenProps } from '../contract';
  import { choose, hasEffect, lookAt, neighbours } from './board';
  import Square from './Square.svelte';

  type Action = ActionOf<'minesweeper'>;
  type Props = Pick<ScreenProps<'minesweeper'>, 'view' | 'canMove' | 'hint' | 'send' | 't'> & {
    tool: 'dig' | 'flag';
    isZoomed: boolean;
  };

  const PEEK_MS = 250;

  let { view, canMove, hint, send, t, tool, isZoomed }: Props = $props();

  let scroller = $state<HTMLElement>();
  let pressed = $state.raw<string[]>([]);
  let queue = Promise.resolve();

  const release = (cells: string[]) => (pressed = pressed.filter((cell) => !cells.includes(cell)));

  // Quick clicks wait their turn, and are weighed only then: a flood may have opened the cell meanwhile.
  function act(action: Action) {
    if (!canMove) return;
    const cells = { dig: [action.cell], flag: [], chord: neighbours(view, action.cell, '#') }[action.type];
    pressed = [...pressed, ...cells];
    queue = queue.then(async () => {
      if (!hasEffect(view, action)) return void setTimeout(() => release(cells), PEEK_MS);
      await send(action);
      release(cells);
    });
  }

  function describe(at: Position): string {
    const { kind, count = 0 } = lookAt(view, at);
    return t(`minesweeper-square-${kind}`, { count });
  }

  // A race may open, and a hint may point, outside the part that is in sight.
  const notable = $derived(hint?.cell ?? view.last);
  $effect(() => {
    void isZoomed;
    const target = notable && scroller?.querySelector(`[data-cell="${notable}"]`)?.getBoundingClientRect();
    const frame = scroller?.getBoundingClientRect();
    if (!target || !frame) return;
    const corner = scroller?.querySelector('.numbers .letter')?.getBoundingClientRect();
    const astray = (start: number, end: number, from: number, to: number) =>
      end <= from || start >= to ? (start + end - from - to) / 2 : 0;
    scroller?.scrollBy(
      astray(target.left, target.right, corner?.right ?? frame.left, frame.right),
      astray(target.top, target.bottom, corner?.bottom ?? frame.top, frame.bottom),
    );
  });
</script>

<div
  class={['scroller', { zoomed: isZoomed }]}
  style:--rows={view.rows}
  style:--across={view.columns}
  bind:this={scroller}
>
  <div class="field">
    <CellGrid
      rows={view.rows}
      columns={view.columns}
      label={t('web-board')}
      {describe}
      isEnabled={() => canMove}
      onpick={({ cell }) => act(choose(view, cell, tool))}
      onsecondary={({ cell }) => act(choose(view, cell, 'flag'))}
      onkey={({ cell }, event) =>
        event.key.toLowerCase() === 'f' && !isChord(event) && !event.repeat && act({ type: 'flag', cell })}
      hinted={hint?.cell}
      axes
    >
      {#snippet children(at)}
        <Square
          look={lookAt(view, at)}
          isLast={view.last === at.cell}
          isPressed={pressed.includes(at.cell)}
        />
      {/snippet}
    </CellGrid>
  </div>
</div>

<style>
  .scroller {
    --least: 1.15rem;
    --fitting: min((100cqw - 1.3rem) / var(--across), (var(--field-height) - 1.3rem) / var(--rows));
    max-width: 100%;
    max-height: var(--field-height);
    overflow: auto;
    isolation: isolate;
    scroll-padding: 1rem 0 0 1rem;
    scrollbar-color: var(--soft) #0003;
  }
  .zoomed {
    --least: 2.25rem;
  }
  .field {
    --gap: max(1px, 0.6rem / var(--across));
    --cell-radius: 10%;
    --axis-colour: var(--surface);
    --axis-layer: 3;
    width: calc(clamp(var(--least), var(--fitting), 7rem) * var(--across) + 1.25rem);
    padding: 0 0.25rem 0.25rem 0;
  }
</style>
