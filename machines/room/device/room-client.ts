// In a file of its own, so that the build keeps it apart and a page fetches it only for a room.
export { Client } from 'colyseus.js';
