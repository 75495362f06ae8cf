export type SpanishSuit = 'coins' | 'cups' | 'swords' | 'batons';

export function isFrench(card: string): boolean {
  return /^([2-9AJQK]|10)[CDHS]$/.test(card);
}

export function readSpanish(card: string): { rank: number; suit: SpanishSuit } | undefined {
  const [, rank, suit] = /^([1-9]|1[0-2])-(coins|cups|swords|batons)$/.exec(card) ?? [];
  return suit ? { rank: Number(rank), suit: suit as SpanishSuit } : undefined;
}
