import {
  CODE_LENGTH,
  handoverPath,
  newToken,
  parseCode,
  seatPath,
  tablePath,
  tokenInLink,
} from '../../shared/codes.ts';
import { DEFAULT_COUNTDOWN_MS, LIMITS } from '../../shared/limits.ts';
import { allowedModules } from '../../shared/modules.ts';
import { plural } from '../../shared/names.ts';
import type { BotLevel } from '../../shared/options.ts';
import type { Terms } from '../../shared/presets.ts';
import type { CreateRequest, CreateResponse } from '../../shared/protocol.ts';
import { readBanner, readLobby } from '../../shared/sync.ts';
import type { TableSummary } from '../../shared/table.ts';
import { type Child, coalesced, h, type Piece, render, submitted } from '../dom.ts';
import { connectionBanner } from '../frame.ts';
import { saveProgress } from '../guide/progress.ts';
import { savedLevel, savedName, saveLevel, saveName } from '../memory.ts';
import { connect } from '../net/dial.ts';
import { post } from '../net/http.ts';
import { maintenanceBanner } from '../notices.ts';
import { alertOf, button, labelled, nameInput, picker } from '../parts.ts';
import { levelChoice } from '../table/levels.ts';
import { presetButtons } from '../table/modules.ts';
import { clockChoice, countdownNames, PACE_NAMES, RULE_SET_NAMES, VISIBILITY_NAMES } from '../table/options.ts';
import { publicTables } from './lists.ts';
import { myGamesPanel } from './my-games.ts';
import { botGame, firstGame, quickGame } from './quick-start.ts';
import { isDue, Roll } from './roll.ts';

type Errand = 'create' | 'join' | 'play' | 'learn' | 'watch';

export function openLobby(root: Element): void {
  const changed = coalesced(draw);
  let tables: TableSummary[] | null = null;
  let banner: string | null = null;
  let creating = false;
  let level = savedLevel();
  const chosen: Terms & Required<Pick<CreateRequest, 'visibility' | 'pace' | 'countdownMs' | 'clockMs'>> = {
    visibility: 'public',
    rules: 'basic',
    modules: [],
    factionPool: 'classic',
    pace: 'live',
    countdownMs: DEFAULT_COUNTDOWN_MS,
    clockMs: null,
  };
  const roll = new Roll(changed);
  let failure: { errand: Errand; reason: string } | null = null;
  const line = connect(
    '/api/lobby/join',
    {},
    {
      onState(state) {
        tables = readLobby(state);
        banner = readBanner(state);
        changed();
      },
      onStatus: changed,
    },
  );

  function go(code: string, token: string | null | undefined): void {
    location.assign(token ? seatPath(code, token) : tablePath(code));
  }

  function fail(errand: Errand, reason: string): void {
    failure = { errand, reason };
    creating = false;
    changed();
  }

  function failureOf(...errands: Errand[]): Child {
    return failure && errands.includes(failure.errand) && alertOf(failure);
  }

  async function create(errand: Errand, request: CreateRequest): Promise<void> {
    if (creating) return;
    creating = true;
    changed();
    const outcome = await post<CreateResponse>('/api/games', request);
    if (!outcome.ok) return fail(errand, outcome.error.message);
    // Only a name that the server has taken, since "Play now" uses it unasked.
    if (errand === 'create' && request.host) saveName(request.host.name);
    if (errand === 'learn') saveProgress(outcome.result.code, { on: true });
    go(outcome.result.code, request.host?.token);
  }

  function choose(change: Partial<typeof chosen>): void {
    Object.assign(chosen, change);
    changed();
  }

  function chooseLevel(picked: BotLevel): void {
    level = picked;
    saveLevel(level);
    changed();
  }

  function createForm(): Piece {
    const submit = submitted((read) => {
      const host = { name: read('name'), token: newToken() };
      const title = read('title').trim() || undefined;
      void create('create', { host, title, ...chosen });
    });
    const title = h('input', { name: 'title', dir: 'auto', maxlength: LIMITS.titleLength, placeholder: 'Optional' });
    return h(
      'form.panel.create',
      { on: { submit } },
      h('h2', {}, 'Open a table for friends'),
      h('div.settings', {}, labelled('Your name', nameInput(savedName())), labelled('Table name', title)),
      presetButtons(chosen, choose),
      h(
        'div.settings',
        {},
        labelled(
          'Who can find it',
          picker(VISIBILITY_NAMES, chosen.visibility, (visibility) => choose({ visibility })),
        ),
        labelled(
          'Rules',
          picker(RULE_SET_NAMES, chosen.rules, (rules) =>
            choose({ rules, modules: allowedModules(rules, chosen.modules) }),
          ),
        ),
        labelled(
          'Pace of the table',
          picker(PACE_NAMES, chosen.pace, (pace) => choose({ pace })),
        ),
        chosen.pace === 'live' &&
          labelled(
            'Length of a countdown',
            picker(countdownNames(chosen.countdownMs), String(chosen.countdownMs), (length) =>
              choose({ countdownMs: Number(length) }),
            ),
          ),
        clockChoice(chosen.clockMs ?? null, (clockMs) => choose({ clockMs })),
      ),
      failureOf('create'),
      h('button.primary', { type: 'submit', 'aria-disabled': creating }, 'Create table'),
    );
  }

  function joinForm(): Piece {
    const submit = submitted((read) => {
      const code = parseCode(read('code'));
      const key = tokenInLink(read('code'), 'handover');
      if (code && key) location.assign(handoverPath(code, key));
      else if (code) go(code, tokenInLink(read('code')));
      else fail('join', `That is neither a table's link nor a code of ${CODE_LENGTH} letters and digits.`);
    });
    const input = h('input', {
      name: 'code',
      required: true,
      autocomplete: 'off',
      spellcheck: 'false',
      placeholder: 'Code or link',
      'aria-label': 'Code or link',
    });
    return h(
      'form.panel.join',
      { on: { submit } },
      h('h2', {}, 'Have an invitation?'),
      h('div.joined', {}, input, h('button', { type: 'submit' }, 'Go')),
      failureOf('join'),
    );
  }

  function hero(): Piece {
    const pitch = 'The board game Dune for two to six players, in the browser, with no account and nothing to install.';
    function start(
      selector: string,
      label: string,
      detail: string,
      errand: Errand,
      request: () => CreateRequest,
    ): Piece {
      const face = [h('b', {}, label), ' ', h('small', {}, detail)];
      return button(selector, face, () => create(errand, request()), { key: label, 'aria-disabled': creating });
    }
    return h(
      'header.hero',
      {},
      h(
        'div.page',
        {},
        h('h1', {}, 'Sietch'),
        h('p.pitch', {}, pitch),
        h(
          'div.starts',
          {},
          start('.primary', 'Play now', `Against five ${level} bots`, 'play', () => quickGame(level)),
          start('', 'Learn to play', 'A guided first game', 'learn', firstGame),
        ),
        levelChoice('Level of bots', level, chooseLevel),
        h(
          'div.byways',
          {},
          h('a.button', { href: '/rules' }, 'Rules'),
          button('', 'Watch a bot game', () => create('watch', botGame(level)), { 'aria-disabled': creating }),
        ),
        failureOf('play', 'learn', 'watch'),
      ),
    );
  }

  function draw(): void {
    render(
      root,
      connectionBanner(line.state),
      line.state.status === 'refused' && h('p.connection', { role: 'alert' }, h('span', {}, line.state.cause)),
      maintenanceBanner(banner),
      hero(),
      h(
        'main.page.lobby',
        {},
        h('div.column', {}, myGamesPanel(roll, changed), publicTables(tables), joinForm()),
        createForm(),
      ),
    );
    const due = roll.entries.filter(isDue).length;
    document.title = due > 0 ? `● Your move in ${plural(due, 'game')} · Sietch` : 'Sietch';
  }

  roll.follow();
  draw();
}
