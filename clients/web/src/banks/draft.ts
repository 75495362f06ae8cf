// A bank as it is being written: anything may be missing, and the browser keeps it until it is saved.
import { randomHex } from '../api/client';
import type { Schemas } from '../api/types';
import { discard, recall, remember } from '../state/stored';

type Question = Schemas['Question'];

/** Stands for the id of a bank that has none yet. */
export const NEW = 'new';
export const MAX_OPTIONS = 6;
export const MAX_NAME = 60;

export interface Written extends Pick<Question, 'text' | 'category' | 'difficulty' | 'picture'> {
  /** Unique, which a file's ids need not be. */
  key: string;
  id: string;
  options: { text: string; isRight: boolean }[];
  explanation: string;
  seconds: number | null;
  keepsOrder: boolean;
}

export interface Draft {
  name: string;
  /** Of the bank when the draft began. */
  revision?: string;
  questions: Written[];
}

export function written(question: Question): Written {
  const { id, text, category, difficulty, picture, right, also_right = [] } = question;
  return {
    key: randomHex(6),
    id,
    text,
    category: category === 'general' ? '' : category,
    difficulty,
    picture,
    options: question.options.map((text, place) => ({
      text,
      isRight: [right, ...also_right].includes(place),
    })),
    explanation: question.explanation ?? '',
    seconds: question.seconds ?? null,
    keepsOrder: question.keep_order ?? false,
  };
}

export function blank(category = ''): Written {
  const options = ['', '', '', ''];
  return written({ id: '', text: '', category, difficulty: null, options, right: -1, explanation: null });
}

const tidy = (text: string) => text.normalize().trim().replace(/\s+/g, ' ');
const filled = ({ options }: Written) => options.filter(({ text }) => tidy(text));

/** One that was added and never touched is not saved, and stops nothing. */
export const isBlank = (it: Written): boolean => !tidy(it.text) && !filled(it).length && !it.picture;

export function finished(question: Written): Question {
  const { id, key, text, category, difficulty, picture, explanation, seconds, keepsOrder } = question;
  const options = filled(question);
  const [right = 0, ...also_right] = options.flatMap(({ isRight }, place) => (isRight ? [place] : []));
  const rest = { explanation, seconds: seconds ?? undefined, keep_order: keepsOrder };
  return {
    id: id || key,
    text,
    category,
    difficulty,
    picture,
    options: options.map(({ text }) => text),
    right,
    also_right,
    ...rest,
  };
}

/** What each question lacks, by its key, as the id of a message. */
export function needsOf(questions: Written[]): Map<string, string> {
  const [needs, wordings] = [new Map<string, string>(), new Set<string>()];
  for (const question of questions.filter((it) => !isBlank(it))) {
    const { key, text, picture, seconds } = question;
    const options = filled(question).map((option) => tidy(option.text));
    const wording = JSON.stringify([tidy(text).toLowerCase(), options.toSorted(), picture?.id]);
    const checks = {
      text: !tidy(text),
      options: options.length < 2,
      different: new Set(options).size < options.length,
      right: !filled(question).some(({ isRight }) => isRight),
      description: picture && !tidy(picture.description),
      time: seconds !== null && !(Number.isInteger(seconds) && seconds >= 5 && seconds <= 600),
      unique: wordings.has(wording),
    };
    const need = Object.entries(checks).find(([, fails]) => fails)?.[0];
    if (need) needs.set(key, `banks-needs-${need}`);
    wordings.add(wording);
  }
  return needs;
}

const keyOf = (id: string) => `bank-draft.${id}`;

export function recallDraft(id: string): Draft | undefined {
  const { name = '', revision, questions } = recall<Draft>(keyOf(id));
  return Array.isArray(questions) ? { name, revision, questions } : undefined;
}

export const hasDraft = (id: string): boolean => recallDraft(id) !== undefined;
export const keepDraft = (id: string, draft: Draft): void => remember(keyOf(id), draft);
export const discardDraft = (id: string): void => discard(keyOf(id));
