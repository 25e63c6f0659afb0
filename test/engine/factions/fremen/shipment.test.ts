import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../../scenario.ts';

const position: Position = { factions: ['fremen', 'guild', 'emperor'], phase: 'shipment' };

test('FRE-3 any number arrive free, beyond Karama, but not in storm or a full stronghold', () => {
  const game = scenario({
    ...position,
    storm: 16,
    windows: true,
    hands: { guild: ['karama'] },
    forces: { guild: { 'sietch-tabr:14': 1 }, emperor: { 'sietch-tabr:14': 1 } },
  });
  for (const to of ['sietch-tabr:14', 'the-greater-flat:16', 'carthag:11'])
    game.refused('fremen', { to, forces: from('reserves', 1) });
  game.answer('fremen', { to: 'polar-sink', forces: from('reserves', 20) }).passWindows('guild.income');
  expect([game.forces('fremen', 'polar-sink'), game.spice('fremen'), game.spice('guild')]).toEqual([20, 10, 10]);
});

test('FRE-4 the reach is sixteen territories, and the storm cuts no route', () => {
  const reached = (storm: number) =>
    [
      ...new Set(
        scenario({ ...position, storm })
          .options('fremen', 'to')
          .map((to) => String(to).split(':')[0]),
      ),
    ].sort();
  expect(reached(5)).toEqual(
    'bight-of-the-cliff broken-land cielago-west false-wall-west funeral-plain habbanya-erg hagga-basin plastic-basin polar-sink rock-outcroppings sietch-tabr the-great-flat the-greater-flat tsimpo wind-pass wind-pass-north'.split(
      ' ',
    ),
  );
  expect(reached(15)).toEqual(expect.arrayContaining(['sietch-tabr', 'habbanya-erg']));
});
