import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { seatAccess } from '../../../engine/index.ts';
import { revealed, table } from '../cards/richese/battle/armed.ts';
import type { Table } from '../scenario.ts';

const choice = (game: Table) => createBot('easy', 'test').act(seatAccess(game.state, 'emperor'))?.answer;

test('it dials nothing beside a Stone Burner, and kills a stronger leader', () => {
  expect(choice(table({ hands: { emperor: ['stone-burner'] } }))).toMatchObject({ weapon: 'stone-burner', dial: 0 });
  expect(choice(revealed({ weapon: 'stone-burner' }, {}))).toEqual({ effect: 'kill' });
});

test('it plays a Mirror Weapon, and holds the Portable Snooper back until it sees a poison', () => {
  expect(choice(table({ hands: { emperor: ['mirror-weapon', 'portable-snooper'] } }))).toMatchObject({
    weapon: 'mirror-weapon',
    defense: 'none',
  });
  const facing = (weapon: 'chaumas' | 'stunner') =>
    choice(revealed({}, { weapon }, { windows: true, hands: { emperor: ['portable-snooper'], guild: [weapon] } }));
  expect([facing('chaumas')?.pass, facing('stunner')?.pass]).toEqual([undefined, true]);
});
