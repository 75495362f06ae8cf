<!-- @component The options that depend on the bank: which one, its categories and how many of its questions. -->
<script lang="ts">
  import Choice from '../../pieces/Choice.svelte';
  import { Loaded } from '../../state/loaded.svelte';
  import { t } from '../../state/messages.svelte';
  import type { OptionsProps } from '../contract';
  import { listBanks, MAX_QUESTIONS, type Bank } from './banks';
  import { CATEGORIES, categoryName } from './wording';

  let { options, party, change }: OptionsProps<'trivia'> = $props();

  const USUAL_COUNTS = [3, 5, 10, 20];
  /** Over all its rounds and turns. */
  const MOST_IN_A_MATCH = 500;

  const banks = new Loaded(listBanks);
  const bankWith = (id: string | null) => banks.value?.find((it) => it.id === id);
  const bank = $derived(bankWith(options.bank));
  const categories = $derived(bank ? bank.categories.map(({ name }) => name) : [...CATEGORIES.keys()]);
  const chosen = $derived(categories.filter((name) => options.categories.includes(name)));
  const counts = $derived.by(() => {
    const most = mostOf(bank, chosen);
    // In turns each player gets so many, and a class has room for few.
    const usual = options.mode === 'turns' ? [1, 2, ...USUAL_COUNTS] : USUAL_COUNTS;
    return most ? [...usual.filter((count) => count < most), most] : usual;
  });

  // What was remembered may name a bank that has since been removed.
  $effect(() => {
    if (banks.value && options.bank && !bank) pickBank(null);
  });

  function sizeOf(from: Bank, names: string[]): number {
    const sizes = from.categories.filter(({ name }) => names.includes(name)).map(({ size }) => size);
    return sizes.length ? sizes.reduce((sum, size) => sum + size) : from.size;
  }

  /** How many of a bank's questions in these categories a round can ask. */
  function mostOf(from: Bank | undefined, names: string[]): number | undefined {
    return from && Math.min(sizeOf(from, names), MAX_QUESTIONS);
  }

  function turnsNote(): string {
    const [each, players] = [options.questions * party.rounds, party.seats];
    const [needed, count] = [
      each * players,
      Math.min(bank ? sizeOf(bank, chosen) : Infinity, MOST_IN_A_MATCH),
    ];
    const need = t('trivia-turns-need', { needed, each, players });
    return needed > count ? `${need} ${t('trivia-turns-lack', { count })}` : need;
  }

  function pickBank(id: string | null) {
    change({ bank: id, categories: [], questions: mostOf(bankWith(id), []) ?? 10 });
  }

  function toggle(name: string | null) {
    const others = chosen.filter((it) => it !== name);
    const names = name === null ? [] : others.length < chosen.length ? others : [...chosen, name];
    change({ categories: names, questions: mostOf(bank, names) ?? options.questions });
  }
</script>

<div>
  <Choice
    label={t('trivia-option-bank')}
    values={[null, ...(banks.value ?? []).map(({ id }) => id)]}
    name={(id) => bankWith(id)?.name ?? t('trivia-server-bank')}
    chosen={[options.bank ?? null]}
    onpick={pickBank}
  />
  <p class="help"><a href="/questions">{t('trivia-banks-manage')}</a></p>
</div>
<Choice
  label={t('trivia-option-questions')}
  help={options.mode === 'turns' ? turnsNote() : undefined}
  values={counts}
  name={String}
  chosen={[options.questions]}
  onpick={(questions) => change({ questions })}
/>
{#if categories.length > 1}
  <Choice
    label={t('trivia-option-categories')}
    values={[null, ...categories]}
    name={(it) => (it === null ? t('trivia-all-categories') : categoryName(it))}
    chosen={chosen.length ? chosen : [null]}
    multiple
    onpick={toggle}
  />
{/if}
