import { whole } from '../format';
import { quoted, type Parameter, type ParameterOptions } from './parameter';

export interface NumberRange {
  min: number;
  max: number;
  /** The slider's step. Typed values may lie between steps. */
  step: number;
  whole?: boolean;
}

interface NumberOptions extends ParameterOptions<number>, NumberRange {
  /** Where the slider stops, if not at even steps. */
  stops?: number[];
}

export interface NumberParameter extends Parameter<number>, NumberOptions {
  kind: 'number';
}

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([,.' ]\d{3})+$/;

/** Reads 0.7, 0,7, .7, 70% and 7/10 alike, and 1,001 where a whole number is due. NaN if it is none of these. */
function parseNumber(typed: string, isWhole = false): number {
  const text = typed.normalize('NFKC').replace('−', '-').trim();
  if (text.length > 40) return NaN;
  if (isWhole && GROUPED.test(text)) return Number(text.replace(/\D/g, ''));
  const parts = text.split(/[/⁄]/);
  if (parts.length === 2) return parseNumber(parts[0]) / parseNumber(parts[1]);
  const digits = text.replace(/\s*%$/, '');
  if (!DECIMAL.test(digits)) return NaN;
  const value = Number(digits.replace(',', '.'));
  return digits === text ? value : Number((value / 100).toPrecision(15));
}

export function readNumber(text: string, range: NumberRange): number {
  const value = parseNumber(text, range.whole);
  const allowed = range.whole
    ? `a whole number from ${whole(range.min)} to ${whole(range.max)}`
    : `a number from ${range.min} to ${range.max}`;
  if (Number.isNaN(value)) throw new RangeError(`${quoted(text)} is not a number. It must be ${allowed}.`);
  if (value < range.min || value > range.max || (range.whole && !Number.isInteger(value))) {
    const mayBePercent = !range.whole && range.max <= 1 && value > 1 && value <= 100;
    throw new RangeError(`It must be ${allowed}.${mayBePercent ? ` For a percentage, write ${value}%.` : ''}`);
  }
  return value + 0;
}

/** Thirds stay thirds, so that "⅔ of the jury" is exact and short. */
export function writeNumber(value: number): string {
  return value === 1 / 3 ? '1/3' : value === 2 / 3 ? '2/3' : String(value);
}

export function number(options: NumberOptions): NumberParameter {
  return { kind: 'number', ...options, encode: writeNumber, decode: (text) => readNumber(text, options) };
}

type Some<Required extends keyof NumberOptions> = Partial<NumberOptions> & Pick<NumberOptions, Required>;

export function count(options: Some<'label' | 'default' | 'min' | 'max'>): NumberParameter {
  return number({ step: 1, whole: true, ...options });
}

/** From 0 to 1. */
export function probability(options: Some<'label' | 'default'>): NumberParameter {
  return number({ min: 0, max: 1, step: 0.01, ...options });
}

/** Short of 0 and 1, as a deliberating juror's reliability and a mean trust must be. */
export function uncertainProbability(options: Some<'label' | 'default'>): NumberParameter {
  return probability({ min: 0.01, max: 0.99, ...options });
}

export function seed(options: Partial<NumberOptions> = {}): Parameter<number> {
  const hint = 'The same seed always gives the same luck.';
  return {
    ...count({ label: 'Seed', hint, default: 1, min: 0, max: 2 ** 32 - 1, place: 'more', ...options }),
    kind: 'seed',
  };
}

/** The round or step in view, for `Playback`. */
export function playhead(options: Some<'label' | 'default' | 'max'>): NumberParameter {
  return count({ min: 0, place: 'view', viewOnly: true, ...options });
}
