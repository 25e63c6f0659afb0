import type { ErrorResponse, Outcome } from '../../shared/protocol.ts';

const PATIENCE_MS = 15_000;

async function ask<Result>(path: string, request: RequestInit): Promise<Outcome<Result>> {
  try {
    const response = await fetch(path, { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return { ok: true, result: await response.json() };
    const { error }: Partial<ErrorResponse> = await response.json();
    if (error?.message) return { ok: false, error };
  } catch {
    // No answer, or a proxy's error page: both mean that our server was not reached.
  }
  return { ok: false, error: { code: 'unavailable', message: 'The server does not answer.' } };
}

export function get<Result>(path: string, headers: Record<string, string> = {}): Promise<Outcome<Result>> {
  return ask(path, { headers });
}

export function post<Result>(
  path: string,
  body: object,
  headers: Record<string, string> = {},
): Promise<Outcome<Result>> {
  return ask(path, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
}
