import { expect, test } from 'vitest';
import { completeAtRandom } from '../../../engine/bots/random.ts';
import { allCards } from '../../../engine/core/treachery.ts';
import { kwisatz } from '../../../engine/factions/atreides/kwisatz-haderach.ts';
import { gameOf } from '../../../engine/games.ts';
import { seatAccess, whatIf } from '../../../engine/index.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { redeal } from '../../../engine/swap/redeal.ts';
import { CARDS } from '../../../shared/cards.ts';
import { PASS } from '../../../shared/forms.ts';
import { leadersOf } from '../../../shared/leaders.ts';
import { SKILL_IDS } from '../../../shared/skills.ts';
import { WORLDS } from '../../../shared/worlds.ts';
import { type Position, plan, scenario, type Table } from '../scenario.ts';

const DUEL: Position = {
  factions: ['emperor', 'guild'],
  phase: 'battle',
  forces: { emperor: { 'carthag:11': 5 }, guild: { 'carthag:11': 4 } },
};

function suppose(game: Table, seat, own, guess = {}) {
  const result = whatIf(game.state, seat, own, guess);
  if ('reason' in result) throw new Error(result.reason);
  return result;
}

test('BAT-17 BAT-23 the forecast gives the total, both kinds of loss and the public strength opposite', () => {
  const game = scenario({
    ...DUEL,
    rules: 'advanced',
    forces: { emperor: { 'carthag:11': { ordinary: 3, sardaukar: 1 } }, guild: { 'carthag:11': 4 } },
    spice: { guild: 0 },
  });
  expect(game.quote('emperor', plan('bashar', 1, { support: 0 })).forecast).toEqual({
    sum: [
      { label: 'dialed', amount: 1 },
      { label: 'leader', amount: 2 },
    ],
    total: 3,
    ifWon: [
      { ordinary: 0, sardaukar: 1 },
      { ordinary: 2, sardaukar: 0 },
    ],
    ifLost: [{ ordinary: 3, sardaukar: 1 }],
    winsTies: true,
    opponent: { faction: 'guild', troops: { ordinary: 4 }, highestDial: 4 },
  });
  expect(game.quote('guild').forecast).toMatchObject({ total: 0, ifWon: [], winsTies: false });
  expect(seatAccess(game.state, 'guild').quote(game.decisionOf('guild')).forecast).toBeUndefined();
});

test('HAW-1 the forecast of a defeat spares the forces that withdraw', () => {
  const game = scenario({ ...DUEL, modules: ['ecaz-cards'], hands: { emperor: ['harass-and-withdraw'] } });
  const { forecast } = game.quote('emperor', plan('bashar', 2, { defense: 'harass-and-withdraw' }));
  expect(forecast?.ifLost).toMatchObject([{ ordinary: 2 }]);
});

test('BAT-16 a what-if names the card that kills, and changes nothing', () => {
  const game = scenario({ ...DUEL, hands: { emperor: ['shield'] } });
  const before = JSON.stringify(game.state);
  const { battle } = suppose(game, 'emperor', plan('hasimir-fenring', 5, { defense: 'shield' }), {
    leader: 'master-bewt',
    weapon: 'chaumas',
    dial: 3,
  });
  expect(battle).toMatchObject({
    aggressor: { total: 5, killedBy: 'chaumas' },
    defender: { total: 6, leaderKilled: false },
    outcome: { winner: 'guild', bounty: 6 },
    rule: 'BAT-17',
  });
  expect(JSON.stringify(game.state)).toBe(before);
});

test('a what-if is the same whatever the opponent holds or has sealed', () => {
  const worlds = [
    scenario({ ...DUEL, rules: 'advanced' }),
    scenario({
      ...DUEL,
      rules: 'advanced',
      hands: { guild: ['lasgun', 'snooper'] },
      traitors: { guild: ['bashar'] },
      spice: { guild: 0 },
    }).answer('guild', plan('staban-tuek', 2, { weapon: 'lasgun' })),
  ];
  for (const guess of [{}, { weapon: 'lasgun', dial: 4 }, { 'they-call': ['yes'] }, { weapon: 'nonsense' }]) {
    const [one, other] = worlds.map((game) => JSON.stringify(suppose(game, 'emperor', plan('bashar', 1), guess)));
    expect(one).toBe(other);
  }
});

test('a what-if waits for a whole plan, says what is wrong with a guess, and is only for a side that plans', () => {
  const game = scenario({ ...DUEL, factions: ['emperor', 'guild', 'fremen'] });
  expect(suppose(game, 'emperor', { leader: 'bashar' }).battle).toBeNull();
  expect(suppose(game, 'emperor', plan('bashar', 1), { 'you-call': ['yes'] })).toMatchObject({
    battle: null,
    guess: { refusal: { rule: 'BAT-10', reason: 'Staban Tuek is not your traitor.' } },
  });
  expect(whatIf(game.state, 'fremen', {})).toEqual({ rule: 'BAT-6', reason: 'You are not making a battle plan.' });
});

test('ATR-5 a guess starts from what Prescience has shown', () => {
  const game = scenario({
    ...DUEL,
    factions: ['atreides', 'guild'],
    forces: { atreides: { 'carthag:11': 5 }, guild: { 'carthag:11': 4 } },
    hands: { guild: ['chaumas'] },
  });
  game.answer('atreides', { element: 'weapon' }).answer('guild', { weapon: 'chaumas' });
  expect(suppose(game, 'atreides', plan('duncan-idaho', 1)).battle?.aggressor.killedBy).toBe('chaumas');
});

const ARMED = ['ix-cards', 'ecaz-cards', 'leader-skills', 'homeworlds'];
const FIGHTERS = ['atreides', 'emperor', 'fremen', 'harkonnen', 'guild', 'tleilaxu'];
const SLOT_CARDS = ['reinforcements', 'harass-and-withdraw'];

/** Two armed and skilled sides, on Arrakis or on the defender's Homeworld, with Richese seated for its cards. */
function randomBattle(chance: Chance) {
  const [one, other] = chance.shuffled(FIGHTERS);
  const seating = { rules: chance.pick(['basic', 'advanced']), modules: ARMED, factions: [one, other, 'richese'] };
  const deck = allCards(gameOf(scenario({ ...seating, phase: 'battle' }).state));
  const cards = chance.shuffled(deck.filter((card) => CARDS[card].role !== 'special' || SLOT_CARDS.includes(card)));
  const skills = chance.shuffled(SKILL_IDS);
  const world = chance.happens(0.2) && Object.keys(WORLDS).find((id) => WORLDS[id].native === other);
  return scenario({
    ...seating,
    phase: 'battle',
    forces: world
      ? { [one]: { [world]: chance.between(1, 9) } }
      : { [one]: { 'carthag:11': chance.between(1, 6) }, [other]: { 'carthag:11': chance.between(1, 6) } },
    hands: { [one]: cards.slice(0, 4), [other]: cards.slice(4, 8) },
    traitors: {
      [one]: one === 'tleilaxu' ? [] : [chance.pick(leadersOf(other))],
      [other]: other === 'tleilaxu' ? [] : [chance.pick(leadersOf(one))],
    },
    skills: { [chance.pick(leadersOf(one))]: skills[0], [chance.pick(leadersOf(other))]: skills[1] },
    arrange: (game) =>
      seating.rules === 'advanced' && game.isSeated('atreides') && Object.assign(kwisatz(game), { losses: 7 }),
  });
}

/** What a decision after the reveal adds to a guess that has foreseen it. */
function foreseen(kind: string, isOwn: boolean, answer) {
  const ticked = (name: string, isSo: boolean) => (isSo ? { [name]: ['yes'] } : {});
  if (kind === 'battle.traitor') return ticked(isOwn ? 'you-call' : 'they-call', !answer.pass);
  if (kind === 'poison-tooth') return ticked('tooth-withheld', answer.pass);
  if (kind === 'stone-burner') return ticked('burner-kills', answer.effect === 'kill');
  if (kind === 'skills.diplomat-copy') return ticked('diplomat-copies', !answer.pass);
  return kind === 'harass-and-withdraw' ? answer : {};
}

test('BAT-12 BAT-17 a right guess gives the real result, in 100 random battles', () => {
  const chance = Chance.from('what if');
  const met = new Set();
  for (let round = 0; round < 100; round++) {
    const game = randomBattle(chance);
    const answerOf = (seat) => completeAtRandom((partial) => game.quote(seat, partial), chance);
    while (game.waitingFor !== 'battle.plan') game.answer(game.waitingOn[0], answerOf(game.waitingOn[0]));
    const [seat, other] = chance.shuffled(game.waitingOn);

    const before = structuredClone(game.state);
    const [own, guess] = [answerOf(seat), answerOf(other)];
    game.answer(seat, own).answer(other, guess);
    const fought = () => game.view().battle ?? game.view().lastBattle;
    while (!fought().outcome) {
      const [asked] = game.waitingOn;
      const kind = game.waitingFor;
      const answer = game.quote(asked).pass && chance.happens(0.3) ? PASS : answerOf(asked);
      Object.assign(guess, foreseen(kind, asked === seat, answer));
      game.answer(asked, answer);
    }
    const real = fought();
    expect(whatIf(before, seat, own, guess), `round ${round}`).toMatchObject({
      guess: { refusal: null },
      battle: real,
    });
    met.add(real.rule);
    for (const side of [real.aggressor, real.defender]) for (const { label } of side.sum) met.add(label);
  }
  expect([...met]).toEqual(expect.arrayContaining(['BAT-12', 'BAT-17', 'RCC-20', 'Homeworld', 'Kwisatz Haderach']));
});

test('SEC-1 no guess tells two deals apart, in 60 random battles', () => {
  const chance = Chance.from('any guess');
  let judged = 0;
  for (let round = 0; round < 60; round++) {
    const game = randomBattle(chance);
    const answerOf = (seat) => completeAtRandom((partial) => game.quote(seat, partial), chance);
    while (game.waitingFor !== 'battle.plan') game.answer(game.waitingOn[0], answerOf(game.waitingOn[0]));
    const [seat, other] = chance.shuffled(game.waitingOn);
    if (round % 2 === 0) game.answer(other, answerOf(other));
    const twin = redeal(gameOf(game.state), seat, chance);
    const own = answerOf(seat);
    completeAtRandom((guess) => {
      const result = suppose(game, seat, own, guess);
      expect(whatIf(twin.state, seat, own, guess), `round ${round}`).toEqual(result);
      if (result.battle) judged++;
      return result.guess;
    }, chance);
  }
  expect(judged).toBeGreaterThan(200);
});
