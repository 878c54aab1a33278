// A chime and a buzz. Some phones allow neither, so the page always shows the cue too.

/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page make sound only after a touch.
addEventListener("pointerup", () => (audio ??= new AudioContext()).resume());

/** @param {number[]} notes In hertz. */
export function cue(notes) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  const context = audio;
  if (context?.state !== "running") return;
  notes.forEach((frequency, place) => {
    const at = context.currentTime + place * 0.13;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const level = new GainNode(context);
    level.gain.setValueAtTime(0.15, at);
    level.gain.exponentialRampToValueAtTime(0.001, at + 0.5);
    tone.connect(level).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.5);
  });
}
