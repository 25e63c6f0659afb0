import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A push service or a chat service on loopback. It gives the queued `answers`, and then 201. */
export async function startReceiver() {
  const receiver = {
    origin: '',
    answers: [],
    requests: [],
    connections: 0,
    /** The requests since the last call. */
    take: () => receiver.requests.splice(0),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer(async (request, response) => {
    receiver.requests.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    const answer = receiver.answers.shift() ?? [201];
    if (answer === 'hang up') request.socket.destroy();
    else response.writeHead(...answer).end();
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  receiver.origin = `http://127.0.0.1:${server.address().port}`;
  return receiver;
}

/** A browser's side of a subscription. It decrypts by RFC 8291, without the library that encrypted. */
export function newDevice(endpoint) {
  const curve = createECDH('prime256v1');
  const [publicKey, auth] = [curve.generateKeys(), randomBytes(16)];
  return {
    subscription: { endpoint, keys: { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') } },
    read({ body }) {
      const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, sender]);
      const secret = Buffer.from(hkdfSync('sha256', curve.computeSecret(sender), auth, info, 32));
      const derive = (what, length) =>
        Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, length));
      const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
      cipher.setAuthTag(record.subarray(-16));
      const plain = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
      return JSON.parse(plain.subarray(0, plain.lastIndexOf(2)).toString());
    },
  };
}
