import { LIMITS } from '../../shared/limits.ts';
import { PHASE_NAMES } from '../../shared/phases.ts';
import type { ChatLine, LogLine } from '../../shared/table.ts';
import { type Child, h, type Piece, submitted } from '../dom.ts';
import type { History } from '../net/history.ts';
import { button, factionEmblem, ruleTag, spoken, theirText } from '../parts.ts';
import type { Visit } from '../table/visit.ts';

/** The same piece for the same lines lets a redraw skip them. */
const pieces = new WeakMap<object, Piece>();

function once<Source extends object>(source: Source, draw: (source: Source) => Piece): Piece {
  const piece = pieces.get(source) ?? draw(source);
  pieces.set(source, piece);
  return piece;
}

function logLine(line: LogLine): Piece {
  const secret = line.aside > 0;
  const props = { key: `${line.index}.${line.aside}`, 'data-private': secret };
  return h(
    'li',
    props,
    secret && h('span.badge', {}, 'private'),
    ' ',
    spoken(line),
    ' ',
    ruleTag(line.rule, { quiet: true }),
  );
}

function logGroups(lines: readonly LogLine[]): Piece {
  const groups = new Map<string, Piece[]>();
  for (const line of lines) {
    const heading = line.phase === 'setup' ? PHASE_NAMES.setup : `Turn ${line.turn} · ${PHASE_NAMES[line.phase]}`;
    const group = groups.get(heading) ?? [];
    group.push(once(line, logLine));
    groups.set(heading, group);
  }
  const sections = [...groups].map(([heading, items]) =>
    h('div.chapter', { key: heading }, h('h3.eyebrow', {}, heading), h('ol', {}, items)),
  );
  return h('div.entries', {}, sections);
}

function chatLines(lines: readonly ChatLine[]): Piece {
  const items = lines.map(({ index, name, faction, text, at }) =>
    h(
      'li',
      { key: String(index) },
      h('span.faction', { 'data-faction': faction ?? undefined }, faction && factionEmblem(faction), theirText(name)),
      h('time.hint', {}, ' ', new Date(at).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit' })),
      h('p', { dir: 'auto' }, text),
    ),
  );
  return h('ol.messages', { 'aria-live': 'polite' }, items);
}

function scroller(label: string, history: History<LogLine> | History<ChatLine>, body: Child): Piece {
  const older = button('.older', history.loading ? 'Loading…' : 'Show earlier', () => history.loadOlder());
  return h(
    'div.scroller',
    { role: 'region', 'aria-label': label, tabindex: 0 },
    h('div', {}, history.hasOlder && older, body),
  );
}

export function logPanel({ log }: Visit): Piece {
  return scroller('Game log', log, once(log.lines, logGroups));
}

function composer(visit: Visit): Piece {
  const submit = submitted(async (read, form) => {
    const text = read('text');
    const input = form.querySelector('input');
    if (text.trim() === '' || !input) return;
    input.value = '';
    if (!(await visit.send('chat', { text }))) input.value ||= text;
  });
  return h(
    'form.composer',
    { on: { submit } },
    h('input', {
      name: 'text',
      dir: 'auto',
      autocomplete: 'off',
      maxlength: LIMITS.chatLength,
      placeholder: 'Say something to the table',
      'aria-label': 'Chat message',
    }),
    h('button', { type: 'submit' }, visit.isSending('chat') ? 'Sending…' : 'Send'),
  );
}

export function chatPanel(visit: Visit): Child {
  const { chat, snapshot } = visit;
  const silence = chat.lines.length === 0 && h('p.hint', {}, 'Nothing has been said yet.');
  return [
    scroller('Table chat', chat, [silence, once(chat.lines, chatLines)]),
    snapshot?.you ? composer(visit) : h('p.hint.composer', {}, 'Only those with a seat can write.'),
  ];
}
