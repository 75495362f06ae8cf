// A Tapete bot: `node dist/bot.js CODE` joins that table or tournament, and plays to the end.
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import createClient from 'openapi-fetch';
import type { components, paths } from './generated/schema.js';

type Schemas = components['schemas'];

const baseUrl = `${process.env.TAPETE_URL?.replace(/\/$/, '') ?? 'http://localhost:5678'}/api/v1`;
/** A stream has a heartbeat every 10 s, so a longer silence is a dead link. */
const SILENCE_MS = 25_000;

/** The place for your strategy. `match.table.view` has the game's own types once `match.table.game` is tested. */
function choose(match: Schemas['Match'], { choices }: Schemas['Prompt']): Schemas['Move'] {
  if (!choices.length) quit(`${match.setup.game} lists no choices: build its moves in choose()`);
  return choices[randomInt(choices.length)];
}

function quit(why: string): never {
  console.error(why);
  process.exit(1);
}

/** Throws what is worth another try, and quits on the rest. */
function accepted<Reply>(reply: { data?: Reply; error?: Schemas['Problem']; response: Response }): Reply {
  const { data, error, response } = reply;
  if (data) return data;
  if (response.status === 429 || response.status >= 500) throw new Error('the server is busy');
  return quit(error?.detail ?? response.statusText);
}

const id = process.argv[2] ?? quit('usage: node dist/bot.js CODE');
const params = { path: { id } };
const body = { name: 'TypeScript bot', program: true };
const token =
  process.env.TAPETE_TOKEN ??
  accepted(await createClient<paths>({ baseUrl }).POST('/players', { body })).token;
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const isOver = (status: Schemas['Status']): boolean => status === 'finished' || status === 'abandoned';
const entered = await api.POST('/tournaments/{id}/join', { params, body: {} });
const isTournament = entered.response.status !== 404;

/** The match, or in a tournament each of the bot's, as it stands and after each change. */
async function* follow(): AsyncGenerator<Schemas['Match']> {
  const link = new AbortController();
  const silence = globalThis.setTimeout(() => link.abort(), SILENCE_MS);
  try {
    const options = { parseAs: 'stream', signal: link.signal } as const;
    const stream = await (isTournament
      ? api.GET('/me/stream', options)
      : api.GET('/matches/{id}/stream', { params, ...options }));
    const parser = new EventSourceParserStream({ onComment: () => silence.refresh() });
    for await (const { event, data } of accepted(stream)!
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(parser)) {
      silence.refresh();
      if (event === 'match') yield JSON.parse(data);
    }
  } finally {
    clearTimeout(silence);
  }
}

/** Until the stream ends. Says how the match did, if it is over. */
async function play(): Promise<string | undefined> {
  for await (const match of follow()) {
    const { status, result, you, prompt } = match;
    if (isOver(status) && !isTournament) return result?.seats[you ?? -1]?.outcome ?? status;
    if (!prompt) continue;
    const move = { prompt: prompt.id, move: choose(match, prompt) };
    const reply = await api.POST('/matches/{id}/moves', { params: { path: { id: match.id } }, body: move });
    // With several seats awaited, a prompt can show again just after it was answered.
    if (reply.response.status !== 409) accepted(reply);
  }
}

/** After any failure it opens the stream again, which brings back a prompt that is still unanswered. */
async function keepPlaying(): Promise<string> {
  for (;;) {
    const outcome = await play().catch((error) => console.error(`reconnecting (${error})`));
    if (outcome) return outcome;
    await setTimeout(randomInt(500, 1500));
  }
}

async function finalRank(tournament: Schemas['Tournament']): Promise<string> {
  while (!isOver(tournament.status)) {
    await setTimeout(2000);
    tournament = (await api.GET('/tournaments/{id}', { params }).catch(() => null))?.data ?? tournament;
  }
  const own = tournament.standings.find((row) => row.entrant === tournament.you);
  return own ? `rank ${own.rank}` : tournament.status;
}

if (!isTournament)
  accepted(await api.POST('/matches/{id}/join', { params, body: { entropy: randomUUID() } }));
const ends = [keepPlaying(), ...(isTournament ? [finalRank(accepted(entered))] : [])];
process.stdout.write(`${id}: ${await Promise.race(ends)}\n`, () => process.exit());
