const SEAT_COLOURS = ['#ffd166', '#6fe0cb', '#ff9e85', '#c7b0ff', '#8ecbff', '#ffa6d5'];

export function seatColour(seat: number): string | undefined {
  return SEAT_COLOURS[seat % SEAT_COLOURS.length];
}
