import { hostGame } from '../app/hosting/GameHost';
import { witchModule } from './module';

export default hostGame(witchModule);
