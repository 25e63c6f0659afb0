import type { Field, Quote } from '../../shared/forms.ts';
import type { View } from '../../shared/view.ts';
import type { Child, Piece } from '../dom.ts';
import type { Draft } from '../form/draft.ts';
import type { Visit } from '../table/visit.ts';

export interface PanelContext {
  draft: Draft;
  quote: Quote;
  view: View;
  visit: Visit;
  /** The generic control for any field. */
  generic(field: Field): Piece;
}

export interface PanelParts {
  /** Every field of the quote, known to the panel or not. They scroll, and are locked while an answer is sent. */
  fields: Child;
  /** Stays in sight under the fields. */
  summary?: Child;
}

/** Draws one kind of decision or offer. The form adds the remarks and the buttons. */
export type Panel = (context: PanelContext) => PanelParts;
