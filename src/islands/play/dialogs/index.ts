export { DiscardDialog } from './DiscardDialog';
export { EndScreen } from './EndScreen';
export { OfferDialog } from './OfferDialog';
export { PickDialog } from './PickDialog';
export { StealDialog } from './StealDialog';
export { TradeDialog } from './TradeDialog';
