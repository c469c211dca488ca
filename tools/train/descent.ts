/* Gradient descent on the islands' network, by Adam. The loss is the cross-entropy of the seats' chances. */
import {
  byId,
  emptyNetwork,
  FIRST_ROW,
  LAYERS,
  scoreOf,
  SHAPE,
  softmax,
  startPass,
} from '../../machines/islands';
import type { Lesson, Network, Pass } from '../../machines/islands';
import type { Random } from '../../machines/kit';

export interface Learner {
  readonly network: Network;
  /** Adam's running means of the gradient, and of its square. */
  readonly momentum: Network;
  readonly energy: Network;
  /** A running mean of the network, which is steadier than its latest state. */
  readonly average: Network;
}

const BATCH = 128;
const DECAY = { momentum: 0.9, energy: 0.995, average: 0.9996, weight: 0.01 };

function addToRow(layer: Float64Array, row: number, slopes: Float64Array, times: number): void {
  const start = row * slopes.length;
  for (let unit = 0; unit < slopes.length; unit += 1) {
    layer[start + unit] = (layer[start + unit] ?? 0) + times * (slopes[unit] ?? 0);
  }
}

const firstSlopes = new Float64Array(FIRST_ROW);
const secondSlopes = new Float64Array(SHAPE.second);

/** Adds one seat's part of the gradient, where `slope` is that of the loss by the seat's score. */
function propagate(network: Network, pass: Pass, slope: number, gradient: Network): void {
  for (let unit = 0; unit < SHAPE.second; unit += 1) {
    const output = Math.max(0, pass.second[unit] ?? 0);
    gradient.last[unit] = (gradient.last[unit] ?? 0) + slope * output;
    secondSlopes[unit] = output > 0 ? slope * (network.last[unit] ?? 0) : 0;
  }
  addToRow(gradient.second, SHAPE.first, secondSlopes, 1);
  for (let unit = 0; unit < SHAPE.first; unit += 1) {
    const output = pass.first[unit] ?? 0;
    let sum = 0;
    if (output > 0) {
      addToRow(gradient.second, unit, secondSlopes, output);
      for (let next = 0; next < SHAPE.second; next += 1) {
        sum += (secondSlopes[next] ?? 0) * (network.second[unit * SHAPE.second + next] ?? 0);
      }
    }
    firstSlopes[unit] = sum;
  }
  firstSlopes[SHAPE.first] = slope;
  addToRow(gradient.first, SHAPE.inputs, firstSlopes, 1);
  for (let input = 0; input < SHAPE.inputs; input += 1) {
    const value = pass.inputs[input] ?? 0;
    if (value !== 0) {
      addToRow(gradient.first, input, firstSlopes, value);
    }
  }
}

/** The summed loss of some lessons, and its gradient. */
export function gradientOf(
  network: Network,
  lessons: readonly Lesson[],
): { loss: number; gradient: Network } {
  const gradient = emptyNetwork();
  const passes: Pass[] = [];
  let loss = 0;
  for (const { inputs, chances } of lessons) {
    const stated = softmax(
      chances.map((_, seat) =>
        scoreOf(network, (passes[seat] ??= startPass(network)), [
          inputs.subarray(seat * SHAPE.inputs, (seat + 1) * SHAPE.inputs),
        ]),
      ),
    );
    chances.forEach((chance, seat) => {
      loss -= chance * Math.log(byId(stated, seat) + Number.EPSILON);
      propagate(network, byId(passes, seat), byId(stated, seat) - chance, gradient);
    });
  }
  return { loss, gradient };
}

function step(learner: Learner, gradient: Network, rate: number): void {
  for (const layer of LAYERS) {
    const [weights, momentum] = [learner.network[layer], learner.momentum[layer]];
    const [energy, average] = [learner.energy[layer], learner.average[layer]];
    gradient[layer].forEach((slope, at) => {
      const pull = DECAY.momentum * (momentum[at] ?? 0) + (1 - DECAY.momentum) * slope;
      const size = DECAY.energy * (energy[at] ?? 0) + (1 - DECAY.energy) * slope ** 2;
      const weight =
        (weights[at] ?? 0) * (1 - rate * DECAY.weight) - (rate * pull) / (Math.sqrt(size) + 1e-4);
      [momentum[at], energy[at], weights[at]] = [pull, size, weight];
      average[at] = DECAY.average * (average[at] ?? 0) + (1 - DECAY.average) * weight;
    });
  }
}

/** Goes through the lessons once, in a random order, and gives their mean loss. */
export function learn(
  learner: Learner,
  lessons: readonly Lesson[],
  rate: number,
  random: Random,
): number {
  const shuffled = lessons
    .map((lesson) => ({ lesson, place: random.float() }))
    .sort((one, other) => one.place - other.place)
    .map(({ lesson }) => lesson);
  let sum = 0;
  for (let start = 0; start < shuffled.length; start += BATCH) {
    const { loss, gradient } = gradientOf(learner.network, shuffled.slice(start, start + BATCH));
    sum += loss;
    step(learner, gradient, rate);
  }
  return sum / lessons.length;
}
