/** An alert as a chat service takes it. */
import type { WebhookStyle } from '../../shared/alerts.ts';
import type { Parcel } from './post.ts';

/** From an ASCII sign to its full-width twin, which looks alike and means nothing to a chat service. */
const FULL_WIDTH = 0xfee0;
const SUPPRESS_EMBEDS = 4;

/** Somebody's words, made unable to mention, link, format or start a line, whatever the receiver makes of its flags. */
export function inert(text: string): string {
  return text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[@\uff20\ufe6b]/g, '(at)')
    .replace(/[.\u3002\uff0e\uff61](?=[^\s.])/g, '. ')
    .replace(/[<>*_~`|\\[\]#]|:(?! )/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH));
}

export function guessStyle({ hostname, pathname }: URL): WebhookStyle {
  return /(^|\.)slack\.com$/.test(hostname) || pathname.endsWith('/slack') ? 'slack' : 'discord';
}

function slackEscaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** What people wrote in `lines` must be inert already. */
export function webhookParcel(style: WebhookStyle, title: string, lines: string[], link: string | null): Parcel {
  const text = [`Sietch: ${inert(title)}`, ...lines, ...(link ? [link] : [])].join('\n');
  const message =
    style === 'discord'
      ? { content: text, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }
      : { text: slackEscaped(text), link_names: false, unfurl_links: false };
  return { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(message) };
}
