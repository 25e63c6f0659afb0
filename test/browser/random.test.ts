import { expect, test } from 'vitest';
import { openStore } from '../../db/store.ts';
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, seatAccess, seedFrom, waitingSeats } from '../../engine/index.ts';
import { Chance } from '../../engine/kernel/chance.ts';
import { seatPath } from '../../shared/codes.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { LAST_TURN } from '../../shared/phases.ts';
import { plant } from '../server/games.ts';
import { DESKTOP, PHONE } from './chromium.ts';
import { RandomDriver } from './random-driver.ts';
import { useSite } from './site.ts';
import { Survey } from './survey.ts';

const { RANDOM_GAMES, RANDOM_SEED = 'ci', RANDOM_SEATS = '4' } = process.env;
const FIRST_TURN = RANDOM_GAMES ? 0 : LAST_TURN;
const GAME_MS = 30 * 60_000;
const games = Array.from({ length: Number(RANDOM_GAMES ?? 2) }, (_, index) => ({
  name: `${RANDOM_SEED} ${index + 1}`,
  code: `GAME${String(1e4 + index)
    .slice(1)
    .replace(/\d/g, (digit) => 'ABCDEFGHJK'[digit])}`,
  viewport: index % 2 === 0 ? DESKTOP : PHONE,
}));
const paths = new Map<string, string>();

/** A game with every module and drawn factions, which bots have played up to the turn where the driver takes over. */
function begin(name: string) {
  const chance = Chance.from(name);
  for (let attempt = 0; attempt < 100; attempt++) {
    const seed = seedFrom(`${name} ${attempt}`);
    const factions = chance.shuffled(FACTION_IDS).slice(0, Number(RANDOM_SEATS));
    const seats = factions.map((faction, circle) => ({ faction, circle }));
    const { state, log } = createGame({ rules: 'advanced', modules: [...MODULE_IDS], seats }, seed);
    const bot = createBot('random', seed);
    while (!state.result && state.turn < FIRST_TURN)
      log.push(...apply(state, bot.act(seatAccess(state, waitingSeats(state)[0]))).log);
    if (!state.result) return { state, log, seed, factions };
  }
  throw new Error(`No game lasted to turn ${FIRST_TURN}.`);
}

const visit = useSite(async (server) => {
  const store = await openStore({ dataDir: await server.folder() });
  for (const { name, code } of games) {
    const game = begin(name);
    const [person, ...bots] = game.factions;
    const { tokens } = await plant({ store }, game, { code, bots, wakeAt: 1 });
    paths.set(name, seatPath(code, tokens[person]));
  }
  await store.close();
});

test.for(games)(
  'random controls finish game $name, with every module, at $viewport.width px',
  { timeout: GAME_MS },
  async ({ name, viewport }, { annotate }) => {
    const page = await visit(paths.get(name), viewport);
    const [driver, survey] = [new RandomDriver(page, name), new Survey(page)];
    await driver.finish(survey);
    await survey.finalScreen();
    expect(await page.locator('.result h2').innerText()).toMatch(/^Victory for \w/);
    expect(driver.confirmed).not.toEqual([]);
    const turn = await page.locator('.tracker .turn b').textContent();
    await annotate(
      `${driver.controlsWorked} controls, to turn ${turn}. Confirmed: ${[...new Set(driver.confirmed)].join(' ')}`,
    );
  },
);
