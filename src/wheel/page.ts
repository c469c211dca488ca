import { hostGame } from '../app/hosting/GameHost';
import { wheelModule } from './module';

export default hostGame(wheelModule);
