export type Pixel = [x: number, y: number];

interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** How far from its mark a label may go, in lines; the side that was asked for comes first. */
const OFFSETS = [0.95, 1.4, -0.95, -1.4, 1.9, -1.9];

/** Whether any part of a curve, whose points run from left to right, passes through a box. */
function crosses(curve: Pixel[], box: Area): boolean {
  return curve.some(([x1, y1], at) => {
    const [x0, y0] = curve[Math.max(0, at - 1)];
    if (x1 < box.left || x0 > box.right) return false;
    const heightAt = (x: number): number => (x1 === x0 ? y1 : y0 + ((y1 - y0) * (x - x0)) / (x1 - x0));
    const ends = [heightAt(Math.max(x0, box.left)), heightAt(Math.min(x1, box.right))];
    return Math.max(...ends) > box.top && Math.min(...ends) < box.bottom;
  });
}

/** Finds each label a place near its mark: inside the chart, off other labels and, if it can, off the curves. */
export class LabelPlacer {
  private readonly taken: Area[] = [];

  constructor(
    private readonly area: Area,
    private readonly curves: Pixel[][],
    private readonly line: number,
  ) {}

  /** The left end of the label's middle line. `side` is −1 for above and +1 for below. */
  place([x, y]: Pixel, width: number, side: number, keepsSide = false): Pixel {
    const { area, line } = this;
    const left = Math.max(area.left + 4, Math.min(x - width / 2, area.right - width));
    const boxes = OFFSETS.filter((offset) => offset > 0 || !keepsSide).map((offset) => {
      const middle = y + side * offset * line;
      return { left, right: left + width, top: middle - 0.45 * line, bottom: middle + 0.45 * line };
    });
    const free = boxes.filter(
      (box) =>
        box.top > area.top - 1.2 * line &&
        box.bottom < area.bottom + 2 &&
        this.taken.every(
          (other) =>
            other.right < box.left || other.left > box.right || other.bottom < box.top || other.top > box.bottom,
        ),
    );
    const box =
      free.find((candidate) => !this.curves.some((curve) => crosses(curve, candidate))) ?? free[0] ?? boxes[0];
    this.taken.push(box);
    return [left, (box.top + box.bottom) / 2];
  }
}
