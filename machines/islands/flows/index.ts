export { playDialogMachine } from './dialog.machine';
export type { DialogEvent, DueDialog } from './dialog.machine';
export { discardMachine } from './discard.machine';
export { hintMachine } from './hint.machine';
export { layoutsOf, newGameMachine } from './new-game.machine';
export type { NewGameContext, NewGameEvent } from './new-game.machine';
export { offerMachine } from './offer.machine';
export {
  partyFor,
  range,
  seatCounts,
  USUAL_GROUP,
  whyNotSeats,
  withParty,
  withTidyNames,
} from './party';
export type { Group, Party } from './party';
export { pickingMachine } from './picking.machine';
export { replyMachine } from './reply.machine';
export { isSameScenario, scenariosMachine } from './scenarios.machine';
export type { Listing, ScenarioOption } from './scenarios.machine';
export { selectionMachine } from './selection.machine';
export type { TermsChange } from './terms';
export { tipsMachine } from './tips.machine';
export { toolMachine } from './tool.machine';
export type { ToolEvent } from './tool.machine';
