import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { guardTaps } from './match/taps';
import { readServer } from './state/door.svelte';
import { speak } from './state/messages.svelte';
import { router } from './state/router.svelte';
import { session } from './state/session.svelte';
import { settings } from './state/settings.svelte';

/** How long a newcomer's first page waits to learn whether it must be the door. */
const DOOR_MS = 1500;

const doorKnown = session.token
  ? undefined
  : Promise.race([
      readServer().catch(() => undefined),
      new Promise((resolve) => setTimeout(resolve, DOOR_MS)),
    ]);

void Promise.all([speak(settings.language), doorKnown]).then(() => {
  session.open();
  router.open();
  guardTaps();
  mount(App, { target: document.body });
  // Browsers have none over plain http, or in some private windows.
  if ('serviceWorker' in navigator) navigator.serviceWorker.register('/sw.js').catch(() => undefined);
});
