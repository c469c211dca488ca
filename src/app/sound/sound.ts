import { createSignal, untrack } from 'solid-js';
import { settings } from '../settings/settings';

/** One voice of a sound. Times are in seconds, pitches in hertz. */
export interface Note {
  /** `noise` is filtered to a band around the pitch. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly pitch: number;
  readonly slideTo?: number;
  readonly at?: number;
  readonly length: number;
  /** How long it takes to reach full loudness. */
  readonly attack?: number;
  /** From 0 to 1. */
  readonly gain?: number;
}

const SILENCE = 0.0001;

const [isSoundBlocked, setSoundBlocked] = createSignal(false);
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

export { isSoundBlocked };

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index += 1) {
    samples[index] = Math.random() * 2 - 1;
  }
  return buffer;
}

function playNote(audio: AudioContext, note: Note, volume: number): void {
  const start = audio.currentTime + (note.at ?? 0);
  const end = start + note.length;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(
    (note.gain ?? 0.3) * volume,
    start + (note.attack ?? 0.004),
  );
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  envelope.connect(audio.destination);

  let source: AudioScheduledSourceNode;
  let voice: OscillatorNode | BiquadFilterNode;
  if (note.wave === 'noise') {
    source = new AudioBufferSourceNode(audio, {
      buffer: (noise ??= whiteNoise(audio)),
      loop: true,
    });
    voice = new BiquadFilterNode(audio, { type: 'bandpass' });
    source.connect(voice);
  } else {
    voice = new OscillatorNode(audio, { type: note.wave });
    source = voice;
  }
  voice.frequency.setValueAtTime(note.pitch, start);
  voice.frequency.exponentialRampToValueAtTime(note.slideTo ?? note.pitch, end);
  voice.connect(envelope);
  source.start(start);
  source.stop(end);
}

/**
 * iOS interrupts a context for a call or a locked screen. Resuming it may then fail, or leave its clock
 * frozen, so it is dropped, and the next sound makes a new one.
 */
function startAudio(): AudioContext {
  const audio = new AudioContext();
  let hasRun = audio.state === 'running';
  audio.onstatechange = () => {
    if (audio.state === 'running') {
      hasRun = true;
      setSoundBlocked(false);
    } else if (hasRun) {
      stopSound();
    } else {
      setSoundBlocked(true);
    }
  };
  return audio;
}

/** Browsers allow sound only after a tap or a key press, so call this from one. */
export function enableSound(): void {
  // Made in the tap, a new context may sound at once.
  stopSound();
  context = startAudio();
}

export function playSound(notes: readonly Note[]): void {
  const { muted, volume } = untrack(settings);
  if (notes.length === 0 || muted || volume === 0 || typeof AudioContext === 'undefined') {
    return;
  }
  if (navigator.userActivation?.hasBeenActive === false) {
    setSoundBlocked(true);
    return;
  }
  const isNew = context === undefined;
  const audio = (context ??= startAudio());
  // A new context takes a moment to start. Notes given to a blocked one would all sound later.
  if (isNew || audio.state === 'running') {
    notes.forEach((note) => playNote(audio, note, volume ** 2));
  } else {
    setSoundBlocked(true);
  }
}

/** Cuts off all that is sounding, and lets go of the audio device. */
export function stopSound(): void {
  if (context) {
    context.onstatechange = null;
    void context.close();
  }
  context = undefined;
  setSoundBlocked(false);
}
