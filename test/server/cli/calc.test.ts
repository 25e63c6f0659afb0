import { expect, test } from 'vitest';
import { sietch } from './sietch.ts';

const MOVE = '{"id":"a","from":"arrakeen:10","range":1,"storm":9,"blocked":[]}';
const REACHED = { id: 'a', reachable: ['imperial-basin:10', 'imperial-basin:11', 'old-gap:10', 'old-gap:11'] };

test('calc move reads a file as Windows saves it', () => {
  const { stdout, status } = sietch('calc move --json', Buffer.from(`\ufeff${MOVE}\r\n\r\n${MOVE}\r\n`, 'utf16le'));
  expect([status, JSON.parse(stdout)]).toEqual([0, [REACHED, REACHED]]);
});

test('calc battle answers with the totals and the bounty', () => {
  const aggressor = {
    faction: 'atreides',
    leader: 'gurney-halleck',
    dial: 3,
    kwisatzHaderach: true,
    weapon: 'chaumas',
  };
  const defender = { faction: 'guild', leader: 'staban-tuek', dial: 8.5, defense: 'shield' };
  expect(JSON.parse(sietch('calc battle', JSON.stringify({ id: 7, aggressor, defender })).stdout)).toEqual({
    id: 7,
    winner: 'aggressor',
    explosion: false,
    aggressorLeaderKilled: false,
    defenderLeaderKilled: true,
    aggressorTotal: 9,
    defenderTotal: 8.5,
    bounty: 5,
  });
});

test('calc names a bad line and its value, and answers nothing', () => {
  const { stdout, stderr, status } = sietch('calc move', `${MOVE}\n${MOVE.replace('arrakeen:10', 'caladan')}\n`);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/Line 2: .*"caladan" is not a space/);
});

test('RCC-EX1 RCC-8 calc battle knows the Stone Burner and the Mirror Weapon', () => {
  const aggressor = { faction: 'guild', leader: 'staban-tuek', dial: 6, undialed: 1 };
  const defender = { faction: 'emperor', leader: 'bashar', dial: 1, undialed: 3, weapon: 'stone-burner' };
  const lines = [
    { id: 1, aggressor, defender },
    { id: 2, aggressor, defender: { ...defender, stoneBurnerKills: false } },
    { id: 3, aggressor: { ...aggressor, weapon: 'mirror-weapon' }, defender: { ...defender, weapon: 'chaumas' } },
  ];
  const { stdout } = sietch('calc battle --json', lines.map((line) => JSON.stringify(line)).join('\n'));
  expect(JSON.parse(stdout)).toMatchObject([
    { winner: 'defender', aggressorTotal: 1, defenderTotal: 3, bounty: 7 },
    { winner: 'defender', aggressorTotal: 1, defenderTotal: 3, bounty: 0 },
    { winner: 'aggressor', aggressorTotal: 6, defenderTotal: 1, bounty: 7 },
  ]);
  const lacking = sietch(
    'calc battle',
    JSON.stringify({ id: 4, aggressor: { ...aggressor, undialed: undefined }, defender }),
  );
  expect(lacking.stderr).toContain('both sides must give their undialed forces');
});
