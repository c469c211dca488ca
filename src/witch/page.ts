import { hostGame } from '../app/GameHost';
import { witchModule } from './module';

export default hostGame(witchModule);
