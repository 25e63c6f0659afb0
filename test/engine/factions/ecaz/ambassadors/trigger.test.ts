import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import { passUntil } from '../../../play-on.ts';
import { from, type Position } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { layTerror } from '../../moritani/terror.ts';
import { E, embassy, met, onMap, pile, readers, TO_CARTHAG } from './embassy.ts';

const H = 'harkonnen';
const BG = 'bene-gesserit';
const ASK = 'ecaz.ambassador';
const allied: Partial<Position> = { allies: [[E, 'emperor']] };

test('ECA-10 ECA-11 Ecaz triggers before the entrant moves on, and Karama has no chance', () => {
  const game = met('emperor', { windows: true, hands: { harkonnen: ['karama'] } });
  expect([game.waitingFor, game.waitingOn]).toEqual([ASK, [E]]);
  game.answer(E);
  expect([game.spice(E), game.waitingFor, game.waitingOn]).toEqual([15, 'shipment.move', [H]]);
  expect(game.log.flatMap(({ rule, facts }) => (facts.use ? [[rule, facts.use]] : []))).toEqual([
    ['ECA-14', 'emperor'],
  ]);
});

test('ECA-11 a declined token stays', () => {
  const game = met('emperor').pass(E);
  expect([onMap(game), game.spice(E), game.waitingFor]).toEqual([{ carthag: 'emperor' }, 10, 'shipment.move']);
});

test('ECA-11 no trigger comes from Ecaz, its ally or the faction shown', () => {
  expect(met('emperor', { factions: [E, H] }).waitingFor).toBe('shipment.move');
  expect(met('emperor', { allies: [[E, H]] }).waitingFor).toBe('shipment.move');
  expect(met(H).waitingFor).toBe('shipment.move');
});

test('ECA-11 advisors set off nothing, unless they arrive as fighters', () => {
  const moved = () =>
    embassy(
      { placed: { carthag: 'emperor' } },
      {
        rules: 'advanced',
        factions: [BG, E, H],
        forces: { [BG]: { 'hagga-basin:12': { advisor: 2 } }, harkonnen: { 'hagga-basin:12': 1, 'carthag:11': 1 } },
      },
    )
      .pass(BG)
      .pass(BG)
      .answer(BG, { from: 'hagga-basin', to: 'carthag:11' });
  expect(moved().pass(BG).waitingFor).toBe('shipment.ship');
  expect(moved().answer(BG).waitingFor).toBe(ASK);
});

test('ECA-12 the ally makes the choices with its own pieces, and alone sees what is shown', () => {
  const landed = met('guild', allied).answer(E, { user: 'emperor' }).answer('emperor', { to: 'arrakeen:10' });
  expect([landed.forces('emperor', 'arrakeen'), landed.forces(E, 'reserves'), onMap(landed)]).toEqual([4, 20, {}]);
  const seen = met('atreides', { ...allied, hands: { harkonnen: ['lasgun'] } });
  expect(readers(seen.answer(E, { user: 'emperor' }).answer('emperor'), 'Lasgun')).toEqual(['emperor']);
});

test("ECA-12 ECA-21 Ecaz learns nothing of its ally's spice, and a declined gift comes back", () => {
  const game = met('richese', { ...allied, spice: { emperor: 2 } });
  expect(game.options(E, 'user')).toEqual([E, 'emperor']);
  expect(game.answer(E, { user: 'emperor' }).refused('emperor').rule).toBe('ECA-21');
  game.pass('emperor').refused(E, { user: 'emperor' });
  expect(game.answer(E).hand(E)).toHaveLength(1);
});

test('ECA-13 after Karama, Ecaz takes the effect itself or leaves the token', () => {
  const stopped = () => {
    const game = met('emperor', { ...allied, windows: true, hands: { harkonnen: ['karama'] } });
    return cancel(game.answer(E, { user: 'emperor' }), H, 'ecaz.ambassador-gift');
  };
  stopped().refused(E, { user: 'emperor' });
  const taken = stopped().answer(E);
  expect([taken.spice(E), onMap(taken)]).toEqual([15, {}]);
  expect(onMap(stopped().pass(E))).toEqual({ carthag: 'emperor' });
});

test('ECA-15 the Ecaz token returns, the Bene Gesserit token leaves the game, and others are used', () => {
  expect(pile(met(E).answer(E, { option: 'duke' }), 'supply')).toContain(E);
  expect(pile(met('emperor').answer(E), 'used')).toEqual(['emperor']);
  const game = met(BG).answer(E, { copy: 'emperor' });
  expect([...pile(game, 'supply'), ...pile(game, 'pool'), ...pile(game, 'used')]).not.toContain(BG);
});

test('ECA-16 the last of a set brings a new one once it is resolved, wherever the Ecaz token is', () => {
  const layout = { supply: [], used: ['atreides', 'choam', 'fremen', 'ixians'], placed: { arrakeen: E } } as const;
  const game = met('guild', { factions: [H, E, BG] }, { ...layout, supply: [], used: [...layout.used] });
  game.answer(E, { to: 'red-chasm:7' });
  expect([game.waitingFor, pile(game, 'supply')]).toEqual(['bene-gesserit.accompany', []]);
  game.pass(BG);
  expect([pile(game, 'supply').length, pile(game, 'pool').length, pile(game, 'used')]).toEqual([5, 5, []]);
});

test('ECA-16 a token still on the board holds up the new set', () => {
  const game = met('emperor', {}, { supply: [], placed: { arrakeen: 'choam' } }).answer(E);
  expect(pile(game, 'supply')).toEqual([E]);
});

test('MOR-31 a move is an entry even beside forces already there, and merely being there is not', () => {
  const game = embassy(
    { placed: { carthag: 'emperor' } },
    { forces: { harkonnen: { 'carthag:11': 1, 'hagga-basin:12': 1 } } },
  );
  expect(game.pass(H).waitingFor).toBe('shipment.move');
  expect(game.answer(H, { from: 'hagga-basin', to: 'carthag:11' }).waitingFor).toBe(ASK);
});

test('MOR-32 a worm ride is an entry', () => {
  const game = embassy(
    { placed: { carthag: 'emperor' } },
    {
      factions: ['fremen', E, H],
      phase: 'spice-blow',
      lastBlows: ['red-chasm:7'],
      spiceDeck: ['shai-hulud', 'old-gap:10'],
      forces: { fremen: { 'red-chasm:7': 4 } },
    },
  );
  game.ready().answer('fremen', { to: 'carthag:11', forces: from('red-chasm:7', 4) });
  expect(game.answer(E).spice(E)).toBe(15);
});

const crowded = (terror: Parameters<typeof layTerror>[1], more: Partial<Position> = {}): Partial<Position> => ({
  rules: 'advanced',
  factions: [H, E, 'moritani', BG],
  arrange: (game) => layTerror(game, terror),
  ...more,
});

test('MOR-33 intrusion, Ambassador, Terror, spiritual advisor, and then the entrant', () => {
  const game = met('emperor', crowded({ carthag: 'robbery' }, { forces: { [BG]: { 'carthag:11': 1 } } }));
  const asked = Array.from({ length: 5 }, () => {
    const kind = game.waitingFor;
    game.pass();
    return kind;
  });
  expect(asked).toEqual(['bene-gesserit.flip', ASK, 'moritani.terror', 'bene-gesserit.accompany', 'shipment.move']);
});

test('MOR-32 MOR-34 an entry that an effect causes runs in full before the first resumes', () => {
  for (const [token, answer] of [
    ['guild', { to: 'arrakeen:10' }],
    ['fremen', { to: 'arrakeen:10' }],
  ] as const) {
    const forces = { ecaz: { 'red-chasm:7': 2 }, [BG]: { 'arrakeen:10': 1 } };
    const game = met(token, crowded({ carthag: 'robbery', arrakeen: 'sabotage' }, { forces })).answer(E, answer);
    const titles: (string | undefined)[] = [];
    while (game.waitingFor !== 'shipment.move') {
      if (game.waitingFor !== 'bene-gesserit.accompany') titles.push(game.view().waiting?.title);
      game.pass();
    }
    expect(titles).toEqual([
      'Become advisors in Arrakeen',
      'Ecaz meets a Terror token in Arrakeen',
      'Harkonnen meets a Terror token in Carthag',
    ]);
  }
});

test('MOR-32 MOR-34 Sneak Attack sets off the Ambassador that was left for the first entrant', () => {
  const game = met('emperor', crowded({ carthag: 'sneak-attack' })).pass(E);
  game.answer('moritani', { play: 'reveal' }).answer('moritani');
  expect(game.answer(E).story()).toContain('Ecaz uses the Emperor Ambassador in Carthag, as Moritani enters.');
});

test('MOR-35 the Guild Ambassador is a shipment for advisors and Heighliners, but not with Fremen', () => {
  const landed = (user: FactionId) => {
    const game = embassy(
      { placed: { carthag: 'guild' } },
      {
        factions: [H, E, BG, 'ixians', 'fremen', 'guild'],
        modules: ['tech-tokens'],
        allies: [[E, 'fremen']],
        forces: { harkonnen: { 'hagga-basin:12': 1 } },
      },
    );
    game.pass(H).answer(H, { to: 'carthag:11' });
    if (user !== E) game.answer(E, { user });
    const asked = game.answer(user, { to: 'arrakeen:10' }).waitingFor;
    passUntil(game);
    return [asked, game.spice('ixians'), game.spice('guild'), game.spice(user)];
  };
  expect(landed(E)).toEqual(['bene-gesserit.accompany', 11, 10, 10]);
  expect(landed('fremen')).toEqual(['shipment.ship', 10, 10, 10]);
});

test('MOR-12 the Aftermath bars the Guild Ambassador, and not the Fremen one', () => {
  const after = (token: 'guild' | 'fremen') =>
    embassy(
      { placed: { carthag: token } },
      crowded(
        { arrakeen: 'atomics' },
        { factions: [H, E, 'moritani'], forces: { ecaz: { 'red-chasm:7': 1 }, harkonnen: { 'hagga-basin:12': 1 } } },
      ),
    )
      .answer(H, { ...TO_CARTHAG, to: 'arrakeen:10' })
      .answer('moritani', { play: 'reveal' })
      .answer(H, { from: 'hagga-basin', to: 'carthag:11' });
  expect(after('guild').options(E, 'to')).not.toContain('arrakeen:10');
  expect(after('fremen').options(E, 'to')).toContain('arrakeen:10');
});
