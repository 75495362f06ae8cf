<!-- @component The messages, the field to write one, and the ways to have fewer. What is on show counts as read. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Player, Schemas } from '../api/types';
  import { nameAmong } from '../match/names';
  import type { Sitting } from '../match/sitting.svelte';
  import Report from '../people/Report.svelte';
  import Icon from '../pieces/Icon.svelte';
  import Switch from '../pieces/Switch.svelte';
  import { explain, t } from '../state/messages.svelte';
  import { session } from '../state/session.svelte';

  let { sitting }: { sitting: Sitting } = $props();

  let typed = $state('');
  let fault = $state('');
  /** The message whose speaker's name was clicked, with the name that they have here. */
  let chosen = $state.raw<Pick<Schemas['ChatMessage'], 'number' | 'player' | 'text'>>();
  let isReporting = $state(false);
  let list = $state<HTMLElement>();

  const { match, seats, own, isCreator } = $derived(sitting);
  const { chat } = $derived(sitting.live);
  const isHost = $derived(isCreator && !seats.some(({ player_id }) => player_id === session.id));
  const isSilenced = $derived(match.status === 'playing' && !own.length && !isHost);
  const refusal = $derived.by(() => {
    if (match.you_were_removed) return t('refused-removed');
    if (!chat.isEnabled) return t('refused-chat_off');
    return isSilenced ? t('refused-spectator') : undefined;
  });
  const newest = $derived(chat.messages.at(-1)?.number);
  const seatOf = ({ id }: Player) => seats.find(({ player_id, local }) => player_id === id && !local);

  /** The fault stays beside the field, where the message can be mended. */
  async function report(work: Promise<unknown>): Promise<boolean> {
    fault = await work.then(() => '', explain);
    return !fault;
  }

  async function send(event: Event) {
    event.preventDefault();
    const text = typed.trim();
    if (!text) return;
    typed = '';
    if (!(await report(chat.say(text)))) typed ||= text;
  }

  function mute({ id }: Player, isMuted: boolean) {
    chosen = undefined;
    list?.focus();
    void report(chat.mute(id, isMuted));
  }

  function erase(number: number) {
    void report(chat.erase(number));
    chosen = undefined;
    list?.focus();
  }

  $effect(() => void untrack(() => chat.readMuted()).catch(() => undefined));
  $effect(() => {
    if (newest === undefined) return;
    untrack(() => chat.markRead());
    list?.scrollTo(0, list.scrollHeight);
  });
</script>

<div class="stack">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="messages" role="group" aria-label={t('web-chat-messages')} tabindex="0" bind:this={list}>
    {#if chat.earlier}
      <button type="button" class="link" onclick={() => report(chat.readEarlier())}>
        {t('web-chat-earlier')}
      </button>
    {/if}
    {#each chat.messages as { number, player, text } (number)}
      {const seat = $derived(seatOf(player))}
      {const name = $derived(sitting.speakerName(player))}
      <p class="said" style:--colour={seat?.colour}>
        {#if player.id === session.id}
          <b>{name}</b>
        {:else}
          <button
            type="button"
            onclick={() =>
              (chosen =
                chosen?.number === number ? undefined : { number, text, player: { ...player, name } })}
          >
            <b>{name}</b>
          </button>
        {/if}
        <span dir="auto">{text}</span>
      </p>
    {:else}
      {#if !refusal}<p class="soft">{t('web-chat-empty')}</p>{/if}
    {/each}
  </div>

  {#if chosen}
    {const { player, number, text } = $derived(chosen)}
    <div class="row">
      <button type="button" class="button" onclick={() => mute(player, true)}>
        <Icon name="muted" /><span class="wrapped">{t('web-mute', { name: player.name })}</span>
      </button>
      <button type="button" class="button" onclick={() => (isReporting = true)}>
        <Icon name="flag" />{t('report')}
      </button>
      {#if session.isModerator}
        <button type="button" class="button danger" onclick={() => erase(number)}>
          {t('web-chat-erase')}
        </button>
      {/if}
    </div>
    {#if isReporting}
      <Report
        name={player.name}
        about={{ player_id: player.id, match: match.id, message: number }}
        quote={text}
        onclose={() => (isReporting = false)}
      />
    {/if}
  {/if}

  {#if refusal}
    <p class="help">{refusal}</p>
  {:else}
    <form class="row" onsubmit={send}>
      <input
        class="input"
        type="text"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t('web-chat-write')}
        placeholder={t('web-chat-write')}
        bind:value={typed}
      />
      <button type="submit" class="button round" aria-label={t('web-chat-send')}><Icon name="send" /></button>
    </form>
  {/if}
  {#if fault}<p class="help fault" role="alert">{fault}</p>{/if}

  {#if chat.muted.length}
    <details>
      <summary class="link">{t('web-muted', { count: chat.muted.length })}</summary>
      {#each chat.muted as player (player.id)}
        <button type="button" class="link wrapped" onclick={() => mute(player, false)}>
          {t('web-unmute', { name: nameAmong(player, chat.muted, t) })}
        </button>
      {/each}
    </details>
  {/if}
  {#if isCreator}
    <Switch
      label={t('web-chat-allow')}
      checked={chat.isEnabled}
      onchange={(isOn) => report(chat.enable(isOn))}
    />
  {/if}
</div>

<style>
  .stack {
    gap: 0.35rem;
    font-size: 0.9rem;
  }
  .messages {
    max-height: var(--chat-height, 40svh);
    overflow-y: auto;
  }
  .said {
    margin: 0.3rem 0;
    padding-left: 0.6rem;
    border-left: 3px solid var(--colour, var(--line));
    overflow-wrap: anywhere;
  }
  .said button {
    margin-right: 0.1em;
    text-align: left;
  }
  .said button:hover,
  .link {
    text-decoration: underline;
  }
  .link {
    display: block;
    max-width: 100%;
    padding-block: 0.3rem;
    color: var(--soft);
    text-align: left;
    cursor: pointer;
  }
  /* Anything smaller makes a phone zoom in. */
  input {
    font-size: 1rem;
  }
</style>
