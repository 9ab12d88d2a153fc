/** Positions are in a square of side 100, measured from its centre. */
export interface Seat {
  x: number;
  y: number;
  /** A share of a full turn, clockwise from the top. */
  turn: number;
}

export interface Seating {
  seats: Seat[];
  seatRadius: number;
  tableRadius: number;
}

export const MOST_AT_TABLE = 25;

const EDGE = 49;
const CROWD_TABLE_RADIUS = 27;

export function pointAt(turn: number, radius: number): Seat {
  const angle = 2 * Math.PI * turn;
  const rounded = (value: number): number => Math.round(100 * value) / 100;
  return { x: rounded(radius * Math.sin(angle)), y: rounded(-radius * Math.cos(angle)), turn };
}

function atTable(size: number): Seating {
  const seatRadius = Math.min(7.4, 124 / size);
  const seats = Array.from({ length: size }, (_, seat) => pointAt(seat / size, EDGE - 1 - seatRadius));
  return { seats, seatRadius, tableRadius: EDGE - 2.6 - 2 * seatRadius };
}

/** Concentric rows, numbered clockwise, so that jurors of one kind fill one sector. */
function inRows(size: number): Seating {
  const inner = CROWD_TABLE_RADIUS + 1;
  const rowCount = Math.ceil(Math.sqrt((size * (EDGE - inner)) / (Math.PI * (EDGE + inner))));
  const gap = (EDGE - inner) / rowCount;
  const radii = Array.from({ length: rowCount }, (_, row) => inner + (row + 0.5) * gap);
  const seatedBefore = (row: number): number =>
    Math.round((size * row * (2 * inner + row * gap)) / (rowCount * (EDGE + inner)));
  const seats = radii.flatMap((radius, row) => {
    const length = seatedBefore(row + 1) - seatedBefore(row);
    return Array.from({ length }, (_, place) => pointAt((place + 0.5) / length, radius));
  });
  return { seats: seats.sort((a, b) => a.turn - b.turn), seatRadius: 0.44 * gap, tableRadius: CROWD_TABLE_RADIUS };
}

export function seatingFor(size: number): Seating {
  return size <= MOST_AT_TABLE ? atTable(size) : inRows(size);
}

export interface PlaceCard {
  reliability: number;
  turn: number;
  /** Where its sector begins. */
  from: number;
}

const MOST_SECTORS = 6;

/** One card for each seat at a table; in a crowd, one for each kind of juror, if there are few kinds. */
export function placeCards(reliability: number[], { seats }: Seating): PlaceCard[] {
  const size = seats.length;
  if (size <= MOST_AT_TABLE)
    return seats.map(({ turn }, seat) => ({ reliability: reliability[seat], turn, from: turn }));
  const starts = reliability.flatMap((value, seat) => (value === reliability[seat - 1] ? [] : [seat]));
  if (starts.length > MOST_SECTORS) return [];
  return starts.map((start, kind) => ({
    reliability: reliability[start],
    turn: (start + (starts[kind + 1] ?? size)) / (2 * size),
    from: start / size,
  }));
}
