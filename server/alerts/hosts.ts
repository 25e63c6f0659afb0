/** The operator's lists of hosts that alerts may go to. */

export interface HostRule {
  /** As people are shown it. */
  text: string;
  protocol: string;
  hostname: string;
  port: string;
  /** If so, it is for the names under `hostname`, and not for that one. */
  below: boolean;
}

const RULE = /^(https?:\/\/)?(\*\.)?([\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])(:\d{1,5})?\/?$/i;

/** Reads `[http://][*.]host[:port]`. Without a scheme it means HTTPS, and without a port the scheme's own. */
export function parseHostRule(text: string): HostRule | null {
  const [, scheme = 'https://', star = '', name, given = ''] = RULE.exec(text) ?? [];
  if (name === undefined || !URL.canParse(scheme + name + given)) return null;
  const { protocol, hostname, host, port } = new URL(scheme + name + given);
  // A star needs a domain under it: neither an address nor all of `.com`.
  if (star && !/\.[a-z][^.]*$/.test(hostname)) return null;
  return {
    text: `${protocol === 'http:' ? 'http://' : ''}${star}${host}`,
    protocol,
    hostname,
    port,
    below: star !== '',
  };
}

export function isAllowed(rules: readonly HostRule[], url: URL): boolean {
  if (url.username || url.password) return false;
  return rules.some(
    ({ protocol, hostname, port, below }) =>
      url.protocol === protocol &&
      url.port === port &&
      (below ? url.hostname.endsWith(`.${hostname}`) : url.hostname === hostname),
  );
}
