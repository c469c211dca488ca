import { hostGame } from '../app/hosting/GameHost';
import { islandsModule } from './module';

export default hostGame(islandsModule);
