import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAllowed } from '../../../server/alerts/hosts.ts';
import { guessStyle, inert, webhookParcel } from '../../../server/alerts/webhook.ts';
import { readSettings } from '../../../server/settings.ts';

// Nothing here makes a connection.

test('a host is matched exactly, by scheme, name and port', () => {
  const { webhookHosts } = readSettings({
    WEBHOOK_HOSTS: 'Chat.Example.invalid, *.hooks.invalid, http://relay.invalid:8080',
  });
  const allowed = [
    'https://chat.example.invalid/a',
    'HTTPS://CHAT.example.invalid:443/a',
    'https://a.b.hooks.invalid/',
    'http://relay.invalid:8080/',
  ];
  const refused = [
    'http://chat.example.invalid/',
    'https://chat.example.invalid:8443/',
    'https://chat.example.invalid./',
    'https://a.chat.example.invalid/',
    'https://mychat.example.invalid/',
    'https://chat.example.invalid.other.invalid/',
    'https://chat.example.invalid@other.invalid/',
    'https://other.invalid\\@chat.example.invalid/',
    'https://other.invalid/#chat.example.invalid',
    'https://me:word@chat.example.invalid/',
    'https://hooks.invalid/',
    'https://myhooks.invalid/',
    'http://relay.invalid/',
    'https://relay.invalid:8080/',
  ];
  expect([...allowed, ...refused].filter((url) => isAllowed(webhookHosts, new URL(url)))).toEqual(allowed);
});

test('webhooks are off by default, push is not, and a bad list is named', () => {
  expect(readSettings({}).webhookHosts).toEqual([]);
  expect(readSettings({}).pushHosts.map(({ protocol }) => protocol)).toEqual(Array(4).fill('https:'));
  expect(readSettings({ PUSH_HOSTS: 'none' }).pushHosts).toEqual([]);
  for (const list of ['*', '*.invalid', '*.2.0.192', 'a.invalid/path', 'me@a.invalid', 'a.invalid,', 'a.invalid:99999'])
    expect(() => readSettings({ WEBHOOK_HOSTS: list }), list).toThrow('WEBHOOK_HOSTS must be none, or hosts such as');
  expect(() => readSettings({ SITE_URL: 'dune.invalid' })).toThrow('SITE_URL must be an origin');
});

test('no name can mention, link, format or start a line, and a plain one stays as it is', () => {
  const bits = [...'@＠<>!&#*_~`|[]():/.\\\n \u202e\u200b', 'everyone', 'channel', 'https', 'a.invalid'];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...bits), { maxLength: 12 }), (parts) => {
      expect(inert(parts.join(''))).not.toMatch(/[@＠<>#*_~`|[\]\\\n\u202e]|:\S|\.\w/);
    }),
    { seed: 11, numRuns: 500 },
  );
  for (const name of ["Muad'Dib", 'Dr. Yueh', 'Dune: Léto & 🐛...', 'پل']) expect(inert(name)).toBe(name);
});

test('each style also switches mentions off in its own way', () => {
  const sent = (style) => JSON.parse(webhookParcel(style, '<!channel> & @here', ['Line'], null).body);
  expect(sent('discord')).toEqual({
    content: 'Sietch: ＜!channel＞ & (at)here\nLine',
    allowed_mentions: { parse: [] },
    flags: 4,
  });
  expect(sent('slack')).toEqual({
    text: 'Sietch: ＜!channel＞ &amp; (at)here\nLine',
    link_names: false,
    unfurl_links: false,
  });
  expect(['/1/a', '/1/a/slack'].map((path) => guessStyle(new URL(path, 'https://a.invalid')))).toEqual([
    'discord',
    'slack',
  ]);
});
