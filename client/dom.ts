/** Describes elements and patches the page to match, so a redraw keeps focus, scroll positions and typed text. */

type Listeners = { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void };

export interface Props {
  /** Among siblings, an element is reused only for a description with the same tag and key. */
  key?: string | undefined;
  on?: Listeners;
  /** Set as properties, and only when the element differs. Leave them out and the control is the user's alone. */
  value?: string;
  checked?: boolean;
  /** What a text box holds until the user types in it. */
  initial?: string;
  [attribute: string]: string | number | boolean | undefined | Listeners;
}

export interface Piece {
  tag: string;
  props: Props;
  children: (Piece | string)[];
  make?: () => Element;
}

export type Child = Piece | string | number | false | null | undefined | readonly Child[];

const drawn = new WeakMap<Node, Piece>();
const NOT_ATTRIBUTES = new Set(['key', 'on', 'value', 'checked']);

function flatten(child: Child, into: (Piece | string)[]): (Piece | string)[] {
  if (child === false || child === null || child === undefined || child === '') return into;
  if (typeof child !== 'object') into.push(String(child));
  else if ('tag' in child) into.push(child);
  else for (const each of child) flatten(each, into);
  return into;
}

/** `selector` is a tag with any classes, as in `button.primary`. Strings always become text nodes. */
export function h(selector: string, props: Props = {}, ...children: Child[]): Piece {
  const [tag = 'div', ...classes] = selector.split('.');
  const own = classes.length > 0 ? { ...props, class: classes.join(' ') } : props;
  return { tag, props: { ...own, key: props.key ?? selector }, children: flatten(children, []) };
}

/** An element that other code draws. It is made once for its key and then left alone. */
export function foreign(key: string, make: () => Element): Piece {
  return { tag: 'foreign', props: { key }, children: [], make };
}

function relay(event: Event): void {
  const on = event.currentTarget instanceof Node ? drawn.get(event.currentTarget)?.props.on : undefined;
  if (on) Reflect.get(on, event.type)?.(event);
}

function setAttribute(element: Element, name: string, value: Props[string]): void {
  // A custom property, since the Content-Security-Policy allows no `style` attribute.
  if (name.startsWith('--') && element instanceof HTMLElement) element.style.setProperty(name, String(value ?? ''));
  else if (typeof value === 'boolean' && !name.startsWith('aria-')) element.toggleAttribute(name, value);
  else if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name === 'initial' ? 'value' : name, String(value));
}

function update(element: Element, piece: Piece): void {
  const before = drawn.get(element);
  if (before === piece) return;
  drawn.set(element, piece);
  if (piece.make) return;
  const { props } = piece;
  for (const name in { ...before?.props, ...props }) {
    if (!NOT_ATTRIBUTES.has(name) && before?.props[name] !== props[name]) setAttribute(element, name, props[name]);
  }
  for (const type in props.on) element.addEventListener(type, relay);
  patchChildren(element, piece.children);
  for (const name of ['value', 'checked']) {
    if (props[name] !== undefined && Reflect.get(element, name) !== props[name])
      Reflect.set(element, name, props[name]);
  }
  if (piece.tag === 'option') setAttribute(element, 'value', props.value);
}

function identity(piece: Piece | string | undefined): string {
  return typeof piece === 'object' ? `${piece.tag} ${piece.props.key}` : '#text';
}

function patchChildren(parent: Element, children: (Piece | string)[]): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of parent.childNodes) {
    const id = node instanceof Element && !drawn.has(node) ? '#stranger' : identity(drawn.get(node));
    const alike = spare.get(id);
    if (alike) alike.push(node);
    else spare.set(id, [node]);
  }
  const reused = children.map((child) => spare.get(identity(child))?.shift());
  // Removing first means that survivors need not be moved, which would take their focus.
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let cursor = parent.firstChild;
  children.forEach((child, index) => {
    const node = reused[index] ?? create(child);
    if (typeof child !== 'string' && node instanceof Element) update(node, child);
    else if (typeof child === 'string' && node.textContent !== child) node.textContent = child;
    if (node === cursor) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  });
}

function create(child: Piece | string): ChildNode {
  if (typeof child === 'string') return document.createTextNode(child);
  return child.make?.() ?? document.createElement(child.tag);
}

export function render(parent: Element, ...children: Child[]): void {
  patchChildren(parent, flatten(children, []));
}

/** Many calls in one task draw once. Animation frames would stop in a hidden tab, whose title must still change. */
export function coalesced(draw: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      draw();
    });
  };
}

/** The text in the control that an event came from. */
export function typed({ target }: Event): string {
  const isBox = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isBox || target instanceof HTMLSelectElement ? target.value : '';
}

/** A handler for a form's `submit` that stays on the page and reads the form's controls by name. */
export function submitted(
  take: (read: (name: string) => string, form: HTMLFormElement) => void,
): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement)) return;
    const data = new FormData(form);
    take((name) => String(data.get(name) ?? ''), form);
  };
}
