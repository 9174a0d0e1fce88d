// Short chimes, made in the browser.

let sound;

const wake = () => (window.AudioContext ? (sound ??= new AudioContext()).resume().catch(() => {}) : null);

// Browsers allow sound only once the page has been touched.
export function allowSound() {
  for (const type of ["click", "keydown"]) addEventListener(type, wake, { once: true, capture: true });
}

export async function chime(firstHertz, secondHertz, seconds) {
  const askedAt = Date.now();
  await wake();
  // A browser that held it back until a touch would play it when it no longer means anything.
  if (sound?.state !== "running" || Date.now() - askedAt > 2000) return;
  const [tone, volume, now] = [sound.createOscillator(), sound.createGain(), sound.currentTime];
  tone.frequency.setValueAtTime(firstHertz, now);
  tone.frequency.setValueAtTime(secondHertz, now + seconds / 4);
  volume.gain.setValueAtTime(0.3, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + seconds);
  tone.connect(volume).connect(sound.destination);
  tone.start(now);
  tone.stop(now + seconds);
}
