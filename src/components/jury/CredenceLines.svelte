<!-- Every juror's credence, round by round. Lines are solid for those who opened on yes, and dashed for no. -->
<script lang="ts">
  import type { JuryTrace } from '../../engine';
  import { describeOutcome, YES_AND_NO, type SideNames } from '../../figures/jury/narrate';
  import { clampRound, lastRound, sideOf } from '../../figures/jury/trace';

  interface Props {
    trace: JuryTrace;
    /** Lines stop at this round; by default they run to the end. */
    round?: number;
    /** A seat, counted from 0, whose line is drawn heavily. */
    picked?: number;
    names?: SideNames;
  }

  const MOST_LINES = 60;
  const MOST_TICKS = 10;

  const { trace, round = Infinity, picked, names = YES_AND_NO }: Props = $props();
  const size = $derived(trace.reliability.length);
  const at = $derived(clampRound(trace, round));
  const span = $derived(Math.max(1, lastRound(trace)));
  /** An even sample of a large jury. */
  const seats = $derived(
    [...trace.reliability.keys()].filter((seat) => seat === picked || seat % Math.ceil(size / MOST_LINES) === 0),
  );
  const ticks = $derived([...trace.rounds.keys()].filter((tick) => tick % Math.ceil(span / MOST_TICKS) === 0));
  const across = (step: number): number => (100 * step) / span;
  const down = (step: number, seat: number): string => (100 * (1 - trace.rounds[step].credence[seat])).toFixed(1);
  const pathOf = (seat: number): string =>
    `M${Array.from({ length: at + 1 }, (_, step) => `${across(step).toFixed(1)} ${down(step, seat)}`).join('L')}`;
</script>

<div class="credence-lines" role="img" aria-label="Each juror’s credence by round. {describeOutcome(trace, names)}">
  <div class="levels">
    <span class="ink-yes">sure of {names.yes}</span><span>50–50</span><span class="ink-no">sure of {names.no}</span>
  </div>
  <div class="field">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0H100M0 100H100" />
      <path class="fence" d="M0 50H100" />
      {#each seats as seat (seat)}
        <path class={[sideOf(trace.rounds[0].votes[seat]), { 'is-picked': seat === picked }]} d={pathOf(seat)} />
      {/each}
      {#each seats as seat (seat)}
        <path class="dot {sideOf(trace.rounds[at].votes[seat])}" d="M{across(at)} {down(at, seat)}v0.01" />
      {/each}
    </svg>
  </div>
  <span class="unit">Round</span>
  <div class="ticks">
    {#each ticks as tick (tick)}<span style:left="{across(tick)}%">{tick}</span>{/each}
  </div>
</div>

<style>
  .credence-lines {
    display: grid;
    grid-template: var(--lines-height, 12em) 1.3em / 3.6em minmax(0, 1fr);
    gap: 1.1em 0.7em;
    padding: 1.1em 0.6em 0 0;
    color: var(--muted);
    font-size: 0.87em;
    line-height: 1.1;
    text-align: right;
  }

  .levels {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
  }

  .levels span {
    display: grid;
    align-content: center;
    height: 0;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke-width: calc(1.4px * var(--stroke));
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: var(--rule);
  }

  .fence {
    stroke: var(--context);
    stroke-width: 1px;
  }

  .yes {
    stroke: var(--yes);
    opacity: 0.7;
  }

  .no {
    stroke: var(--no);
    stroke-dasharray: 5 3;
    opacity: 0.8;
  }

  .is-picked {
    stroke-width: calc(3.4px * var(--stroke));
    opacity: 1;
  }

  .dot {
    stroke-width: 7px;
    stroke-dasharray: none;
    stroke-linecap: round;
  }

  .ticks {
    position: relative;
  }

  .ticks span {
    position: absolute;
    translate: -50%;
  }
</style>
