import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { guardTaps } from './match/taps';
import { speak } from './state/messages.svelte';
import { router } from './state/router.svelte';
import { session } from './state/session.svelte';
import { settings } from './state/settings.svelte';

void speak(settings.language).then(() => {
  session.open();
  router.open();
  guardTaps();
  mount(App, { target: document.body });
});
