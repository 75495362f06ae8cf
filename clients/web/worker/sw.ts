// The service worker shows notices. It stores nothing, so the app that it serves is always the server's own.
const worker = self as unknown as ServiceWorkerGlobalScope;

interface Notice {
  match: string;
  language: string;
  text: string;
}

const UNREACHABLE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="3">
<title>Tapete</title>
<body style="padding: 20vh 1rem; background: #0f3d2c; color: #fdf8ec; font: 1.1rem system-ui; text-align: center">
<h1>Tapete</h1>
<p>Cannot reach the server. Trying again…</p>
<p lang="es">No hay conexión con el servidor. Reintentando…</p>`;

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

// An installed app has no button to reload with.
worker.addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') return;
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  event.respondWith(fetch(event.request).catch(() => new Response(UNREACHABLE, { status: 503, headers })));
});

worker.addEventListener('push', (event) => {
  const { match, language, text } = event.data?.json() as Notice;
  // It takes the place of the last one of its match, and still rings.
  const options = { body: text, lang: language, icon: '/icon-192.png', tag: match, renotify: true };
  event.waitUntil(worker.registration.showNotification('Tapete', options));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.tag));
});

/** A page that is at another table stays there, since going off it may pause or end something. */
async function openMatch(id: string): Promise<unknown> {
  const [path, pages] = [`/m/${encodeURIComponent(id)}`, await worker.clients.matchAll({ type: 'window' })];
  const showing = pages.find(({ url }) => new URL(url).pathname === path);
  return showing ? showing.focus() : worker.clients.openWindow(path);
}
