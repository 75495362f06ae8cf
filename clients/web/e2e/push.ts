// A stand-in for a browser's push service, on loopback. It decrypts by RFC 8291, with none of the server's code.
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

export async function startPushService() {
  const [browser, auth, notices] = [createECDH('prime256v1'), randomBytes(16), []];
  const ownKey = browser.generateKeys();
  const derive = (key, salt, info, length) => Buffer.from(hkdfSync('sha256', key, salt, info, length));

  function decrypt(body) {
    const [salt, serverKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), ownKey, serverKey]);
    const secret = derive(browser.computeSecret(serverKey), auth, info, 32);
    const [key, nonce] = [
      ['aes128gcm', 16],
      ['nonce', 12],
    ].map(([name, length]) => derive(secret, salt, `Content-Encoding: ${name}\0`, length));
    const cipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }

  const server = createServer(async (request, response) => {
    notices.push(decrypt(await buffer(request)));
    response.writeHead(201).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const keys = { p256dh: ownKey.toString('base64url'), auth: auth.toString('base64url') };

  return {
    url,
    notices,
    close: () => server.close(),
    /** The browser subscribes here, and never asks its maker's service. */
    async serve({ page }) {
      await page.context().grantPermissions(['notifications']);
      await page.addInitScript(
        (json) => {
          const subscription = { toJSON: () => json, unsubscribe: async () => true };
          PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => subscription;
        },
        { endpoint: `${url}/laptop`, expirationTime: null, keys },
      );
    },
  };
}

/** Hands a notice to the page's real service worker, and gives the texts that are then on show. */
export async function deliver({ page }, notice) {
  const tools = await page.context().newCDPSession(page);
  const registered = new Promise((found) =>
    tools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && found(first),
    ),
  );
  await tools.send('ServiceWorker.enable');
  const { registrationId, scopeURL: origin } = await registered;
  await tools.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId,
    data: JSON.stringify(notice),
  });
  return () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
    );
}

/** A headless browser never hides a page by itself. */
export function setHidden({ page }, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
