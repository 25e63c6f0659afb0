import './chat.css';
import { factionName } from '../../shared/factions.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { TableSnapshot } from '../../shared/sync.ts';
import { allyOfSeat, type ChatLine, type PrivateChatLine, type TableSeat } from '../../shared/table.ts';
import { glyph } from '../art/index.ts';
import { type Child, h, type Piece, submitted, typed } from '../dom.ts';
import { button, factionEmblem, theirText, unseen } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import type { Channel, Conversations } from './conversations.ts';
import { drawnOnce, scroller } from './scroller.ts';
import { countBadge } from './tablist.ts';

interface Audience {
  channel: Channel;
  kind: 'table' | 'ally' | 'private';
  reader?: TableSeat;
}

const EVERYONE: Audience = { channel: 'table', kind: 'table' };

/**
 * The table, and each other person at it. The order never changes, so no button moves under the pointer. A seat that
 * has gone to a bot stays while there is something to read, or while it is chosen.
 */
function audiences({ table, view, you }: TableSnapshot, conversations: Conversations): Audience[] {
  const isInUse = (id: Channel): boolean => id === conversations.channel || conversations.lines(id).length > 0;
  const ally = allyOfSeat(table.seats, view, you);
  const readers = you === null ? [] : table.seats.filter(({ id, bot }) => id !== you && (!bot || isInUse(id)));
  return [
    EVERYONE,
    ...readers.map(
      (reader): Audience => ({ channel: reader.id, kind: reader.id === ally ? 'ally' : 'private', reader }),
    ),
  ];
}

export function unreadChat({ snapshot, papers }: Visit): number {
  if (!snapshot || !papers) return 0;
  const { conversations } = papers;
  return audiences(snapshot, conversations).reduce((sum, { channel }) => sum + conversations.unread(channel), 0);
}

function nameTag({ name, faction }: Pick<TableSeat, 'name' | 'faction'>): Piece {
  return h(
    'span.faction',
    { 'data-faction': faction ?? undefined },
    faction && factionEmblem(faction),
    theirText(name),
  );
}

const message = drawnOnce((line: ChatLine | PrivateChatLine) => {
  const time = new Date(line.at).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit' });
  const secrecy = 'to' in line && (line.allied ? ' · between allies' : ' · private');
  return h(
    'li',
    { key: String(line.index) },
    nameTag(line),
    h('span.hint', {}, ' ', h('time', {}, time), secrecy),
    h('p', { dir: 'auto' }, line.text),
  );
});

function picker(all: readonly Audience[], current: Audience, conversations: Conversations): Piece {
  const buttons = all.map(({ channel, kind, reader }) =>
    button(
      '.channel',
      [
        reader ? nameTag(reader) : [glyph('seats'), 'Everyone'],
        kind === 'ally' && h('span.badge', {}, ' ally'),
        reader?.faction && unseen(`, ${factionName(reader.faction)}`),
        countBadge(conversations.unread(channel), 'unread'),
      ],
      () => conversations.choose(channel),
      {
        key: String(channel),
        'aria-pressed': channel === current.channel,
        'data-faction': reader?.faction ?? undefined,
      },
    ),
  );
  return h('div.channels', { role: 'group', 'aria-label': 'Talk to' }, buttons);
}

function promise({ kind, reader }: Audience): Child {
  if (!reader) return [h('b', {}, 'Public.'), ' Everyone reads this, spectators too.'];
  const faction = reader.faction && ` (${factionName(reader.faction)})`;
  return [
    h('b', {}, kind === 'ally' ? 'To your ally.' : 'Private.'),
    ' Only ',
    theirText(reader.name),
    faction,
    ' reads this.',
  ];
}

function composer(audience: Audience, conversations: Conversations): Piece {
  const { channel, reader } = audience;
  // Each channel has a box of its own, so typing cannot carry on into another.
  return h(
    'form.composer',
    { key: String(channel), on: { submit: submitted(() => conversations.send(channel)) } },
    h('p.audience', { id: 'chat-audience' }, promise(audience)),
    h('input', {
      name: 'text',
      dir: 'auto',
      autocomplete: 'off',
      maxlength: LIMITS.chatLength,
      placeholder: reader ? 'Write in private' : 'Say something to the table',
      'aria-label': 'Chat message',
      'aria-describedby': 'chat-audience',
      value: conversations.draft(channel),
      on: { input: (event) => conversations.write(channel, typed(event)) },
    }),
    h('button', { type: 'submit' }, reader ? 'Whisper' : 'Send'),
  );
}

function whyNotWrite({ table, you }: TableSnapshot, { reader }: Audience): string | null {
  const seat = table.seats.find(({ id }) => id === you);
  if (table.closed) return 'The table is closed, so nobody can write.';
  if (!seat) return 'Only those with a seat can write.';
  if (reader?.bot) return 'A bot plays that seat now, and reads no messages.';
  return seat.muted ? 'The operator has muted you. You can still read and play.' : null;
}

/** While it is `inSight`, the chosen channel counts as read. */
export function chatPanel({ snapshot, papers, line }: Visit, inSight = true): Child {
  if (!snapshot || !papers) return null;
  const { conversations } = papers;
  const all = audiences(snapshot, conversations);
  const audience = all.find(({ channel }) => channel === conversations.channel) ?? EVERYONE;
  const { channel, kind, reader } = audience;
  if (inSight && !document.hidden) conversations.markRead(channel);
  const lines = conversations.lines(channel);
  const pending = conversations
    .pending(channel)
    .map((text) =>
      h(
        'li.unsent',
        {},
        h('span.hint', {}, line.delayed ? 'Not saved yet' : 'Sending…'),
        h('p', { dir: 'auto' }, text),
      ),
    );
  const barred = whyNotWrite(snapshot, audience);
  const silence = reader ? 'Nobody else can tell that you two are talking.' : 'Nothing has been said yet.';
  return h(
    'div.conversation',
    { 'data-audience': kind, 'data-faction': reader?.faction ?? undefined },
    all.length > 1 && picker(all, audience, conversations),
    scroller(reader ? `Private chat with ${reader.name}` : 'Table chat', conversations.history(channel), [
      lines.length + pending.length === 0 && h('p.hint', {}, silence),
      h('ol.messages', {}, lines.map(message), pending),
    ]),
    barred ? h('p.hint.composer', {}, barred) : composer(audience, conversations),
  );
}
