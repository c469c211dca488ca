/* What the lesson says in each state of its chart. Words between backticks are names from a chart. */
import type { StatePath } from '../../machines/kit';
import type { lessonMachine } from '../../machines/lesson';

export const TOPICS = {
  welcome: 'Statecharts in ten minutes',
  watching: 'States',
  sending: 'Events',
  guarding: 'Guards',
  delaying: 'Delays',
  invoking: 'Invoked children',
  stopping: 'Breakpoints',
  rewinding: 'Rewinding',
  testing: 'A model test',
  finished: 'You can read a statechart',
} as const;

export type Topic = keyof typeof TOPICS;
export type Step = Exclude<StatePath<typeof lessonMachine>, Topic> | 'welcome' | 'finished';

export interface Lines {
  readonly text: string;
  /** What the learner is to do. Without it, the topic is done. */
  readonly task?: string;
  /** The tiles to mark, or the start of the name of a control to mark. */
  readonly marks?: 'tile' | 'twins' | 'strangers' | { readonly control: string };
}

export const SCRIPT: Record<Step, Lines> = {
  welcome: {
    text: 'This is a real game, and the inspector shows the statechart that runs it. A statechart lists every situation that a program can be in, and every way from one to the next. You will drive this one, stop it, wind it back and break it. Nothing here is saved.',
  },
  'watching.turning': {
    text: 'A state is a situation in which the game waits. The lit box in the inspector is the active one: `flip.first`, in which no tile is turned yet. The dot says that `first` lies inside a larger state, `flip`.',
    task: 'Turn the marked tile, and watch the lit box.',
    marks: 'tile',
  },
  'watching.done': {
    text: 'The active state has changed, and the small map shows where it lies in the whole chart. After one picture it is `flip.second`. No flag says “one tile is up”: being in that state is how the game knows, so it can never be in two minds.',
  },
  'sending.composing': {
    text: 'Only an event makes a chart move. A click on a tile sends `FLIP`, and the arrow beside it is the transition that the event takes. An event can carry data: this one says which `square`.',
    task: 'Click FLIP in the inspector, pick a square in the form, and press Send.',
    marks: { control: 'Send FLIP' },
  },
  'sending.done': {
    text: 'The tile turned though nobody touched it. The screen only sends events and shows states, so a test, a bot or you can play in its place. On the way, the action `turnTile` changed the chart’s data, its context. The Context tab shows what changed.',
  },
  'guarding.pairing': {
    text: 'One event can lead to several states. A guard, written in square brackets, is a question that picks between them. After each tile the chart asks `[isBonus]`, `[isBomb]` and `[isSecondTile]` in turn, and takes the first that holds.',
    task: 'The two marked tiles are twins. Turn both.',
    marks: 'twins',
  },
  'guarding.reading': {
    text: 'The guard `[areTwins]` held, so the game is in `identify.asking`. From here `NAME` has two arrows: one if `[isRightName]`, and `[else]` the other. The inspector cannot say yet whether it holds, since that depends on the name that the event will carry.',
    task: 'Click the guard [isRightName] to see its code.',
    marks: { control: 'Its guard depends' },
  },
  'guarding.naming': {
    text: 'That is all a guard is: a small function of the context and the event, which answers true or false and changes nothing.',
    task: 'Pick any name in the game, right or wrong.',
  },
  'guarding.done': {
    text: 'The same event leads to `identify.right` or to `identify.wrong`, as the guard decides. Every `if` in the game’s flow is on the chart, where anyone can see it.',
  },
  'delaying.pausing': {
    text: 'Two unlike tiles show for a moment, and then turn back. That moment is a state too, but it passes too quickly to look at.',
    task: 'Press Pause in the inspector. It holds the clock, and you can still play.',
    marks: { control: 'Pause' },
  },
  'delaying.missing': {
    text: 'The clock is held, so no delay can run out.',
    task: 'Turn the two marked tiles, which are not twins.',
    marks: 'strangers',
  },
  'delaying.clearing': {
    text: 'Those two are twins, so the game asks for their name. It has to get past that before two more tiles can turn.',
    task: 'Pick their name, and then press Step.',
    marks: { control: 'Step' },
  },
  'delaying.stepping': {
    text: 'The game rests in `match.unlike`. The dashed label, `after showUnlike`, is a delay: a timer that starts when the state is entered. The other way out, `FLIP`, lets a quick player go on without waiting.',
    task: 'Press Step to let the delay run out.',
    marks: { control: 'Step' },
  },
  'delaying.done': {
    text: 'The tiles turned back. A delay belongs to its state, and leaving the state in any other way cancels it. So no stale timer can turn a tile back in the middle of your next move.',
  },
  'invoking.asking': {
    text: 'The inspector now shows `lobby`, a second chart, which gets a game on to the screen. Fetching a theme takes time and can fail, so the lobby hands that work to a child: it invokes an actor.',
    task: 'Ask for a new game: press EASY, MEDIUM or HARD.',
    marks: { control: 'New game on level' },
  },
  'invoking.holding': {
    text: 'In `loading`, the lobby has invoked `loadContent`, and the lesson is holding that child up. A child lives only as long as its state. It ends in one of two ways, `done` or `error`, and the chart has an arrow for each.',
    task: 'Choose how the child ends.',
  },
  'invoking.done': {
    text: 'The child’s ending arrived as an event, like any other: `done` leads on to a new deal, and `error` to `failed`, with its Retry. A child can be a whole chart too, which is how the wheel game runs each of its rounds.',
  },
  'stopping.setting': {
    text: 'When something goes wrong too fast to see, a breakpoint pauses the game as soon as it gets there. Every state and every event has a ring for one.',
    task: 'Click the ring to the left of FLIP.',
    marks: { control: 'Stop at FLIP' },
  },
  'stopping.playing': {
    text: 'The red dot is your breakpoint.',
    task: 'Turn the marked tile.',
    marks: 'strangers',
  },
  'stopping.done': {
    text: 'The game stopped by itself, and the status beside Step says why. Resume lets it go on. Under the Breakpoints tab you can add a condition, such as stopping only if the context’s `attempts` is over 3.',
  },
  'rewinding.leaving': {
    text: 'A pair has been found and named for you. The Timeline lists every event that did it, and the inspector has a snapshot from after each.',
    task: 'Press Back, or drag the slider to the left.',
    marks: { control: 'Back' },
  },
  'rewinding.returning': {
    text: 'This is the past, in the game and on the chart. The words above the slider name the event that led here. Try a few more steps back.',
    task: 'Then press Present.',
    marks: { control: 'Present' },
  },
  'rewinding.done': {
    text: 'The same events always lead to the same state, so a list of them is the whole game. That list is what Statecade saves, replays, and hands you when a test fails.',
  },
  'testing.ready': {
    text: 'A program can read a chart, and so find every path through it. A model test walks them all on a small board. It checks each against a model: the rules, written again in a few lines that share no code with the chart.',
    task: 'Run the test on the witch’s chart.',
  },
  'testing.running': { text: 'Walking every path…', task: 'Wait a moment.' },
  'testing.reporting': { text: '', task: 'Break a guard, and see whether the test notices.' },
  finished: {
    text: 'States, events, guards, delays and children are all that most charts use. Every flow in Statecade is one, this lesson included. For a machine of your own, run `statecade inspect FILE`.',
  },
};
