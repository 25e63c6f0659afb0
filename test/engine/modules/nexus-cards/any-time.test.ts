import { expect, test } from 'vitest';
import { PASS } from '../../../../shared/forms.ts';
import { plan, scenario } from '../../scenario.ts';

const ASK = 'nexus.ask-traitors';
const FIELD = { 'red-chasm:7': 2 };

test('NEX-11 TRE-14 an any-time card is offered at each ordinary decision of a turn, but not at the traitor call', () => {
  const game = scenario({
    factions: ['guild', 'harkonnen', 'atreides'],
    modules: ['nexus-cards'],
    phase: 'charity',
    through: 'mentat',
    spice: { atreides: 0 },
    forces: { guild: FIELD, harkonnen: FIELD },
    traitors: { guild: ['duncan-idaho'], harkonnen: ['thufir-hawat'] },
    nexusCards: { guild: 'guild', atreides: 'ecaz' },
  });
  const offered = new Set<string>();
  const withheld = new Set<string>();
  while (game.waitingFor && game.waitingFor !== 'test.halt') {
    const [kind, seat] = [game.waitingFor, game.waitingOn[0]];
    (game.offers('atreides').includes(ASK) ? offered : withheld).add(kind);
    if (game.offers(seat).includes('nexus.guild-cunning')) game.play(seat, 'nexus.guild-cunning');
    else if (kind === 'battle.plan') game.answer(seat, plan(seat === 'guild' ? 'staban-tuek' : 'feyd-rautha', 0));
    else game.answer(seat, game.quote(seat).pass ? PASS : {});
  }
  expect([...withheld]).toEqual(['battle.traitor']);
  expect([...offered]).toEqual(
    expect.arrayContaining(['auction.bid', 'revival.ready', 'shipment.ship', 'battle.plan', 'mentat.ready']),
  );
});
