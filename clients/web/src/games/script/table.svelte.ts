import type { ScreenProps } from '../contract';
import { isPickable, spareMoves, spotsOf, targetsOf, type Spot } from './scene';
import { argumentsOf, wordingOf } from './wording';

/** A scene as one viewer handles it: what can be pressed, and the piece that they have picked. */
export class Table {
  #pick = $state.raw<{ key: string; id?: string | null; prompt?: number }>();
  /** The last move that was sent from here. */
  sent: string | undefined;

  constructor(private readonly props: () => ScreenProps<'script'>) {}

  readonly scene = $derived.by(() => this.props().view.scene);
  readonly canMove = $derived.by(() => this.props().canMove);
  readonly hint = $derived.by(() => this.props().hint?.move);
  readonly wording = $derived.by(() => wordingOf(this.props()));
  readonly parts = $derived(spotsOf(this.scene));
  readonly spare = $derived.by(() =>
    this.canMove ? spareMoves(this.scene, this.parts, this.props().view.moves) : [],
  );
  readonly #reach = $derived(targetsOf(this.scene, this.parts));
  /** The number of the latest line that tells of a `die`, so that a throw of the same face shows too. */
  readonly lastThrow = $derived.by(
    () => this.props().view.recent.findLast(({ what }) => 'die' in argumentsOf(what.text))?.number,
  );

  /** Others may move meanwhile, so it holds only while that piece is there and the prompt is the same. */
  readonly picked = $derived.by(() => {
    const pick = this.#pick;
    if (!pick || !this.canMove || pick.prompt !== this.props().match.prompt?.id) return undefined;
    return this.parts
      .flat()
      .find(({ key, item }) => key === pick.key && item.id === pick.id && isPickable(item));
  });
  readonly targets = $derived(this.#reach.get(this.picked?.key ?? ''));

  /** The piece that a hint names, and where it goes. */
  readonly hinted = $derived.by(() => {
    if (this.hint === undefined) return [];
    const pressed = this.parts.flat().filter(({ item }) => item.move === this.hint && !isPickable(item));
    const put = [...this.#reach].flatMap(([key, targets]) =>
      [...targets].flatMap(([target, move]) => (move === this.hint ? [key, target] : [])),
    );
    return [...pressed.map(({ key }) => key), ...put];
  });

  nameOf(seat: number): string {
    return this.props().nameOf(seat);
  }

  /** What pressing it would do. */
  useOf({ key, item }: Spot): 'put' | 'pick' | 'move' | undefined {
    if (!this.canMove) return undefined;
    if (this.targets?.has(key)) return 'put';
    return isPickable(item) ? 'pick' : item.move == null ? undefined : 'move';
  }

  /** Anything but a target puts the picked piece back. */
  press(spot: Spot): void {
    const [{ key, item }, use] = [spot, this.useOf(spot)];
    const move = use === 'put' ? this.targets?.get(key) : use === 'move' ? item.move : undefined;
    const picks = use === 'pick' && this.picked?.key !== key;
    this.#pick = picks ? { key, id: item.id, prompt: this.props().match.prompt?.id } : undefined;
    if (move != null) this.send(move);
  }

  putBack(): void {
    this.#pick = undefined;
  }

  send(move: string): void {
    this.sent = move;
    void this.props().send({ move });
  }
}
