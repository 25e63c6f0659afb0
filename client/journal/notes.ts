import { LIMITS } from '../../shared/limits.ts';
import { type Child, h, typed } from '../dom.ts';
import type { Visit } from '../table/visit.ts';
import type { Notebook } from './notebook.ts';

function stateOf(notebook: Notebook, connected: boolean): [state: 'saved' | 'saving' | 'unsaved', words: string] {
  const excess = notebook.length - LIMITS.notesLength;
  const copy = notebook.backedUp ? 'Kept on this device' : 'Keep this page open';
  if (notebook.saved) return ['saved', notebook.merged ? 'Saved, merged with your other device' : 'Saved'];
  if (excess > 0) return ['unsaved', `Too long to save. ${copy} until you shorten it.`];
  if (notebook.failure) return ['unsaved', `Not saved: ${notebook.failure}`];
  return connected ? ['saving', 'Saving…'] : ['unsaved', `${copy} until the connection is back.`];
}

export function notesPanel({ papers, line, snapshot }: Visit): Child {
  if (!papers) return null;
  const { notebook } = papers;
  const [state, words] = stateOf(notebook, line.state.status === 'open');
  return [
    h('textarea', {
      dir: 'auto',
      readonly: snapshot?.table.closed,
      placeholder: 'Only you can read these notes. They follow your seat to other devices.',
      'aria-label': 'Private notes',
      'aria-describedby': 'notes-state',
      value: notebook.text,
      on: { input: (event) => notebook.write(typed(event)) },
    }),
    h(
      'p.saving',
      { id: 'notes-state', 'data-state': state },
      // Only trouble is read out: the other states change with every few keys.
      h('span', { key: String(state === 'unsaved'), role: state === 'unsaved' ? 'alert' : undefined }, words),
      h('span.hint', {}, ` ${notebook.length} / ${LIMITS.notesLength}`),
    ),
  ];
}
