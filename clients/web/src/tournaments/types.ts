import type { Schemas } from '../api/types';

export type Tournament = Schemas['Tournament'];
export type NewTournament = Schemas['NewTournament'];
export type Format = Schemas['TournamentFormat'];
export type Standing = Schemas['Standing'];
export type Table = Schemas['TournamentTable'];
