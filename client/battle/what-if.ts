import './what-if.css';
import type { Field, Quote } from '../../shared/forms.ts';
import { isLeaderId, LEADERS } from '../../shared/leaders.ts';
import type { BattleView } from '../../shared/view.ts';
import { type DialogContent, openDialog } from '../dialog.ts';
import { type Child, coalesced, h, typed } from '../dom.ts';
import { Draft } from '../form/draft.ts';
import { fieldControl, ruledOut } from '../form/fields.ts';
import type { PanelContext } from '../panels/panel.ts';
import { alertOf, choices, labelled } from '../parts.ts';
import { battleTable } from '../table/battle.ts';
import type { Visit } from '../table/visit.ts';

type Entry = readonly [value: string, label: string, disabled?: boolean];

const NO_MAP = { aimedAt: undefined, aim(): void {} };

function entriesOf(field: Field): Entry[] | undefined {
  if (field.type === 'number') return field.allowed?.map((value) => [String(value), String(value)]);
  if (field.type !== 'one') return undefined;
  return field.options.map(({ value, label, disabled }) => {
    const name = isLeaderId(value) && !LEADERS[value].varies ? `${label} (${LEADERS[value].strength})` : label;
    return [value, disabled ? `${name}: ${disabled.reason}` : name, !!disabled];
  });
}

/** Both plans have to fit beside their result, so every choice is a drop-down. */
function control(field: Field, draft: Draft): Child {
  const entries = entriesOf(field);
  if (!entries) return fieldControl(field, draft, NO_MAP);
  const change = (event: Event): void =>
    draft.set(field, field.type === 'number' ? Number(typed(event)) : typed(event));
  const props = { name: field.name, value: String(draft.shown(field) ?? ''), on: { change } };
  return labelled(field.label, h('select', props, choices([['', 'Choose', true], ...entries])));
}

function column(name: string, title: string, draft: Draft): Child {
  const fields = draft.quote?.fields.filter(({ type }) => type !== 'some') ?? [];
  return h(
    'fieldset.supposed',
    { 'data-side': name },
    h('legend', {}, title),
    fields.map((field) => control(field, draft)),
    ruledOut(fields.flatMap((field) => (field.type === 'one' ? field.options : []))),
    alertOf(draft.complaint),
  );
}

/** A guess at the opposing plan, which the server judges against the plan being drafted. */
class Calculator {
  readonly guess: Draft;
  battle: BattleView | null = null;
  private readonly plan: Draft;
  private judged: Quote | null = null;

  constructor(plan: Draft, { line, changed }: Visit) {
    this.plan = plan;
    this.guess = new Draft(
      'what-if',
      {
        quote: async (_decision, guess) => {
          const reply = await line.query('what-if', { plan: plan.answer, guess });
          if (!reply) return null;
          this.battle = reply.ok ? reply.result.battle : null;
          return reply.ok ? reply.result.guess : { reason: reply.error.message, rule: reply.error.rule };
        },
        act: async () => ({ reason: 'A guess cannot be played.' }),
      },
      changed,
    );
  }

  /** Asks again whenever the plan has been quoted anew, for an edit, a change at the table or a reconnection. */
  follow(): void {
    if (!this.plan.settled || this.plan.quote === this.judged) return;
    this.judged = this.plan.quote;
    void this.guess.refresh();
  }

  content(): DialogContent {
    const { plan, guess, battle } = this;
    const flags = guess.quote?.fields.filter(({ type }) => type === 'some') ?? [];
    const body = h(
      'div.calculator',
      { 'aria-busy': !plan.settled || !guess.settled },
      h(
        'div.suppositions',
        {},
        column('own', 'Your plan', plan),
        column('guess', 'Suppose they play', guess),
        h(
          'div.supposed-events',
          {},
          flags.map((field) => control(field, guess)),
        ),
      ),
      h(
        'section.supposed-result',
        { 'aria-label': 'How it would end' },
        battle
          ? battleTable(battle, null, true)
          : h('p.hint', {}, 'Fill in both plans to see how the battle would end.'),
        h('small.hint', {}, 'Nobody else sees this. Cards played after the reveal could still change the result.'),
      ),
    );
    return { title: 'What if…', body };
  }
}

/** A guess lasts as long as the plan that it was made for. */
const calculators = new WeakMap<Draft, Calculator>();

export function openWhatIf({ draft, visit }: PanelContext): void {
  if (document.querySelector('[data-dialog="what-if"]')) return;
  const calculator = calculators.get(draft) ?? new Calculator(draft, visit);
  calculators.set(draft, calculator);
  const redraw = coalesced(() => {
    if (visit.desk.draft !== draft) dialog.close();
    else {
      calculator.follow();
      dialog.show(calculator.content());
    }
  });
  const dialog = openDialog({ name: 'what-if', closed: () => visit.watchers.delete(redraw) }, calculator.content());
  visit.watchers.add(redraw);
  redraw();
}
