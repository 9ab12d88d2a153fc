import type { Parameter, Parameters } from './parameters/parameter';

export function entriesOf<Settings>(parameters: Parameters<Settings>): [keyof Settings & string, Parameter<unknown>][] {
  return Object.entries(parameters) as [keyof Settings & string, Parameter<unknown>][];
}

/** The defaults, with some changes laid over them. Throws on a change that a link could not carry. */
export function settingsOf<Settings>(parameters: Parameters<Settings>, changes: Partial<Settings> = {}): Settings {
  const unknown = Object.keys(changes).find((name) => !Object.hasOwn(parameters, name));
  if (unknown) throw new RangeError(`There is no parameter called “${unknown}”.`);
  const pairs = entriesOf(parameters).map(([name, parameter]) => [
    name,
    name in changes ? parameter.decode(parameter.encode(changes[name])) : parameter.default,
  ]);
  return Object.fromEntries(pairs) as Settings;
}

/** Equal for two settings exactly when their jobs are the same. */
export function workKey<Settings>(parameters: Parameters<Settings>, settings: Settings): string {
  const computed = entriesOf(parameters).filter(([, parameter]) => !parameter.viewOnly);
  return JSON.stringify(computed.map(([name, parameter]) => parameter.encode(settings[name])));
}
