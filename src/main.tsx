import { render } from 'solid-js/web';
import { App } from './app/App';
import { keepForOffline } from './app/offline/offline';
import './app/page/page.css';

const root = document.getElementById('app');
if (root) {
  render(() => {
    if (import.meta.env.PROD) {
      keepForOffline(import.meta.url);
    }
    return <App />;
  }, root);
}
