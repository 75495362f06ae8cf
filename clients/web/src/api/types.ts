// Short names for the types that `npm run types` generates from openapi.yaml.
import type { components } from '../../generated/schema';

export type { paths } from '../../generated/schema';
export type Schemas = components['schemas'];

/** A feed hands a patch on as the match that it leads to. */
export type Frame = Exclude<Schemas['ServerFrame'], { type: 'patch' }>;
export type GameInfo = Schemas['GameInfo'];
export type GameKey = Schemas['GameKey'];
export type Level = Schemas['Level'];
export type Match = Schemas['Match'];
export type Move = Schemas['Move'];
export type NewMatch = Schemas['NewMatch'];
export type NewSeat = Schemas['NewSeat'];
export type Player = Schemas['Player'];
export type Seat = Schemas['SeatView'];
export type Setup = Schemas['Setup'];
export type Suit = Schemas['Suit'];
export type Verdict = Schemas['Verdict'];

export type ActionOf<Key extends GameKey> = Extract<Move, { game: Key }>['action'];
export type OptionsOf<Key extends GameKey> = Required<NonNullable<Extract<Setup, { game: Key }>['options']>>;
export type ViewOf<Key extends GameKey> = Extract<Schemas['Table'], { game: Key }>['view'];
