import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { paymentCut, paymentMade } from '../../../core/payments.ts';
import { BANK, setAsideSpice, transferSpice } from '../../../core/spice.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { passiveHolder } from '../effects.ts';

const rule = 'SKL-21';
const LEAST = 5;
const CUT = 2;

interface Levy {
  payer: FactionId;
  recipient: FactionId;
  isSetAside: boolean;
}

const used = new Mark('bureaucrat-used', 'phase');
/** The spice in question is kept from its recipient, who could otherwise spend it before the holder has chosen. */
const withheld = new Mark('bureaucrat-withheld', 'phase');

function withhold(game: Game, { recipient, isSetAside }: Levy): void {
  withheld.add(game, undefined, CUT);
  if (isSetAside) game.faction(recipient).bribes -= CUT;
  else transferSpice(game, recipient, BANK, CUT);
}

function release(game: Game, { recipient, isSetAside }: Levy): void {
  if (isSetAside) setAsideSpice(game, BANK, recipient, CUT);
  else transferSpice(game, BANK, recipient, CUT);
}

function canDivert(game: Game, faction: FactionId): boolean {
  return !used.isSet(game) && passiveHolder(game, 'bureaucrat') === faction;
}

const divert = defineDecision<boolean, Levy>('skills.bureaucrat', {
  rule,
  title: (_game, { payer, recipient }) =>
    `Bureaucrat: send ${CUT} spice of the payment from ${nameOf(payer)} to ${nameOf(recipient)} to the bank`,
  about: (_game, { recipient }) => [{ topic: 'bureaucrat', faction: recipient }],
  isForegone: (game, seat) => !canDivert(game, seat),
  form(form, game, seat) {
    if (form.passes('Let it go') || !canDivert(game, seat)) return false;
    form.confirm(`Send ${CUT} to the bank`);
    form.note('You may do so once a phase. If you let this payment go, you keep the use.');
    return true;
  },
  resolve(game, faction, diverts, levy) {
    withheld.add(game, undefined, -CUT);
    if (!diverts) {
      release(game, levy);
      return;
    }
    used.add(game);
    const template = 'The Bureaucrat of {faction} sends {amount} spice of the payment to {other} to the bank.';
    game.log(rule, template, { faction, other: levy.recipient, amount: CUT });
    if (!levy.isSetAside) paymentCut.fire(game, { recipient: levy.recipient, amount: CUT });
  },
});

/** SKL-21 and SKL-22. */
export const bureaucrat: Plugin = [
  paymentMade.add((game, { from, to, amount, isSetAside = false }) => {
    const holder = passiveHolder(game, 'bureaucrat');
    if (!holder || used.isSet(game) || amount < LEAST || from === holder || to === holder || to === BANK) return;
    const levy: Levy = { payer: from, recipient: to, isSetAside };
    withhold(game, levy);
    // Of a secret price the table learns no more than this.
    const template = '{faction} has paid {other} {amount} spice or more, so the Bureaucrat may step in.';
    game.reveal(null, 'SKL-22', template, { faction: from, other: to, amount: LEAST });
    game.next(divert.ask(holder, levy));
  }),
  publicNotes.add((game) =>
    used.isSet(game) ? [note('table', 'bureaucrat', rule, 'The Bureaucrat has been used this phase.')] : undefined,
  ),
  invariants.add((game) =>
    withheld.count(game) === CUT * divert.outstanding(game).length
      ? []
      : ['The spice held for the Bureaucrat does not agree with the pending steps.'],
  ),
];
